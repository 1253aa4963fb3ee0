import type * as Phaser from 'phaser';
import { contains, type Point } from '../../geometry/shapes.js';
import { scrollBarOf, scrollBy, scrollsAround } from '../../widgets/elements/scroll.js';
import { ancestry, type WidgetElement } from '../../widgets/elements/widget-element.js';
import type { ButtonFocus } from '../../widgets/focus/button-focus.js';
import { Drag } from '../../widgets/focus/drag.js';
import { buttonNear, elementAt, hoverTargetAt, panelAt } from '../../widgets/focus/find-buttons.js';
import type { HudModel, PlacedElement } from '../../widgets/hud-model.js';
import { scrollAxisOf, X, Y } from '../../widgets/layout/box.js';
import { tooltipHolder } from '../../widgets/overlay/tooltip.js';
import type { Devices } from '../input/devices.js';
import type { ButtonPress, PointerPress } from '../input/presses.js';

/** In CSS pixels: a press that moves this far is a drag, and a finger finds any button as if it were this thick. */
const DRAG_SLOP = 8;
const FINGER_SIZE = 44;

/** A finger that rests this many ms hovers, and then drags an element in place of scrolling. */
const LONG_PRESS = 400;

/** A scroll that a finger flings slows down by this time constant in ms, and stops below this many CSS pixels a ms. */
const GLIDE_MS = 300;
const LEAST_SPEED = 0.05;

/** A scroll whose content is dragged, or glides on. */
interface Motion {
  readonly scroll: PlacedElement;
  /** In pixels since the last frame, and in pixels a ms. */
  moved: number;
  speed: number;
}

/** What a press has hold of. */
interface Grip {
  readonly start: Point;
  /** What it presses if it ends there. */
  button?: WidgetElement;
  /** What it may drag, the innermost first. */
  readonly scrolls: readonly PlacedElement[];
  /** Once it drags a slider, a bar or a scroll's content: brings that to where the press is. */
  drag?: () => void;
  motion?: Motion;
  /** The element that it picks up once it moves, and then the drag of that. */
  draggable?: WidgetElement;
  carried?: Drag;
  /** The ms since it began. */
  age: number;
}

/** Where a point of the screen lies in the layout of an element's HUD. */
function inLayout({ x, y }: Point, { owner: { shift } }: WidgetElement): Point {
  return { x: x - (shift?.x ?? 0), y: y - (shift?.y ?? 0) };
}

/** The drag of a scroll's bar, if a press is on it. A press beside the thumb brings the thumb's middle there. */
function barDragOf(scroll: PlacedElement, press: Point): (() => void) | undefined {
  const bar = scrollBarOf(scroll);
  const at = inLayout(press, scroll.node);
  if (!bar || !contains(bar.track, at)) return undefined;
  const { start, size } = scrollAxisOf(scroll.node) ?? Y;
  const grab = contains(bar.thumb, at) ? at[start] - bar.thumb[start] : bar.thumb[size] / 2;
  return (): void => {
    const now = scrollsAround(scroll.node).at(0);
    const { track, thumb } = (now && scrollBarOf(now)) ?? bar;
    const distance = inLayout(press, scroll.node)[start] - grab - thumb[start];
    scrollBy(scroll, (distance * (now ?? scroll).travel) / Math.max(1, track[size] - thumb[size]));
  };
}

/** Works the controls and the scrolls by the mouse and by touch. */
export class HudPointers {
  private readonly grips: Map<PointerPress, Grip> = new Map();
  private glide?: Motion;
  /** The level's controls that buttons hold down, by name. */
  private readonly controls: Map<string, ButtonPress> = new Map();
  /** The buttons that were there when the last press began. */
  private buttonsAtLastPress: WeakSet<WidgetElement> = new WeakSet();
  /** The HUDs of the last frame. */
  private pointedHuds: readonly HudModel[] = [];
  /** The canvas's own cursor, while a button's is shown. */
  private savedCursor?: string;

  /** `huds` gives the HUDs from the bottom to the top, and `isCovered` whether the game has the pointer at a point of an element all the same. */
  constructor(
    private readonly game: Phaser.Game,
    private readonly devices: Devices,
    private readonly focus: ButtonFocus,
    private readonly huds: () => readonly HudModel[],
    private readonly isCovered: (element: WidgetElement, point: Point) => boolean,
  ) {}

  /** Canvas pixels in one CSS pixel. */
  private get density(): number {
    const { canvas } = this.game;
    return canvas.width / (canvas.clientWidth || canvas.width);
  }

  /**
   * Takes any press on a control, on a panel, or on a scroll that can move. A disabled control does nothing, nor does one that
   * appeared within a double click, or that glides past.
   */
  take(press: PointerPress): boolean {
    const isPrimary = press.device === 'touch' || (press.id === 0 && !document.pointerLockElement);
    if (!isPrimary || !press.beganOnCanvas) return false;
    const earlier = this.buttonsAtLastPress;
    this.buttonsAtLastPress = new WeakSet(this.focus.reachable.map(({ node }): WidgetElement => node));
    const found = this.buttonAt(press);
    const scrolls = this.scrollsAt(press);
    this.focus.drag?.cancel();
    this.focus.isPointing = false;
    const isOnTooltip = press.device === 'touch' && tooltipHolder(this.hoverTargetAt(press))?.parent;
    if (!found && scrolls.length === 0 && !isOnTooltip) {
      const panel = panelAt(this.huds(), press);
      return !!panel && !this.isCovered(panel.node, press);
    }
    const drag = scrolls.map((scroll) => barDragOf(scroll, press)).find(Boolean);
    const stopsGlide = scrolls.some((scroll): boolean => scroll.node === this.glide?.scroll.node);
    if (stopsGlide) this.glide = undefined;
    const isNew = found && press.isRepeatClick && !earlier.has(found) && this.buttonsAtLastPress.has(found);
    const button = drag || stopsGlide || isNew ? undefined : found;
    const draggable = ancestry(button).find(({ attributes }): boolean => attributes.draggable && !attributes.disabled);
    const grip: Grip = { start: { x: press.x, y: press.y }, button, scrolls, drag, draggable, age: 0 };
    this.grips.set(press, grip);
    // In a scroll, a finger on a slider may be about to scroll.
    if (press.device === 'mouse' || scrolls.length === 0) grip.drag ??= this.slideOf(press, button);
    if (button) this.focus.moveWithinMenu(button);
    this.change(press);
    return true;
  }

  change(press: PointerPress): void {
    const grip = this.grips.get(press);
    if (!grip) return;
    grip.drag ??= this.dragOf(press, grip);
    grip.drag?.();
    this.hold(press, grip);
  }

  end(press: PointerPress, isCancelled: boolean): void {
    const grip = this.grips.get(press);
    // A long press was for the tooltip.
    const isClick = grip && !grip.drag && !isCancelled && !(this.isLong(press, grip) && tooltipHolder(grip.button));
    const button = isClick ? this.heldBy(press, grip) : undefined;
    if (press.device === 'touch' && !isCancelled) this.glide = grip?.motion ?? this.glide;
    this.grips.delete(press);
    this.focus.hold(press, undefined);
    this.holdControls();
    this.slideOf(press, button)?.();
    button?.press();
    if (isCancelled) grip?.carried?.cancel();
    else grip?.carried?.drop();
  }

  /** Moves the innermost scroll at a point by some pixels. Returns whether there is one. */
  onWheel(point: Point, delta: Point): boolean {
    const scroll = this.scrollsAt(point).at(0);
    if (!scroll) return false;
    this.glide = undefined;
    // Most wheels turn one way only.
    scrollBy(scroll, (scrollAxisOf(scroll.node) === X && delta.x) || delta.y);
    return true;
  }

  /** A menu's focus follows the mouse from button to button. */
  onHover(): void {
    const before = this.focus.hovered;
    this.focus.isPointing = false;
    this.hover();
    const { hovered, editing } = this.focus;
    if (hovered && hovered !== before && !editing) this.focus.moveWithinMenu(hovered);
  }

  /** Called once a frame, as buttons come and go under a pointer that stands still. */
  update(ms: number): void {
    this.hover();
    for (const [press, grip] of this.grips) {
      this.hold(press, grip);
      grip.age += ms;
      const { motion } = grip;
      if (motion && ms > 0) Object.assign(motion, { speed: (motion.speed + motion.moved / ms) / 2, moved: 0 });
    }
    this.point(ms);
    const { glide } = this;
    if (!glide) return;
    const { node } = glide.scroll;
    const before = node.read('position');
    if (Math.abs(glide.speed) > LEAST_SPEED * this.density) scrollBy(glide.scroll, glide.speed * ms);
    glide.speed *= Math.exp(-ms / GLIDE_MS);
    if (node.read('position') === before || !node.isVisible) this.glide = undefined;
  }

  setCursor(isOverButton: boolean): void {
    if (isOverButton === (this.savedCursor !== undefined)) return;
    const { style } = this.game.canvas;
    const { cursor } = style;
    // The game may have set a cursor of its own meanwhile.
    if (isOverButton || cursor === 'pointer') style.cursor = this.savedCursor ?? 'pointer';
    this.savedCursor = isOverButton ? cursor : undefined;
  }

  /** Moves the drags on, and tells each HUD what the player points at: by a long press, the focus or the mouse. */
  private point(ms: number): void {
    const { focus } = this;
    const huds = this.huds();
    const grips = [...this.grips];
    const finger = grips.find(([press, grip]): boolean => this.isLong(press, grip))?.[0];
    const focused = focus.isPointing && !finger ? focus.focused : undefined;
    const isBusy = focus.drag ?? grips.some(([, { drag }]): boolean => !!drag);
    const pointed = isBusy ? undefined : (focused ?? this.hoverTargetAt(finger ?? this.devices.pointers.hover));
    // A HUD that has been hidden still has its drag to end and its `leave` to emit.
    for (const hud of new Set([...this.pointedHuds, ...huds])) {
      hud.overlay.drag?.update(ms);
      hud.overlay.pointAt(pointed?.owner === hud ? pointed : undefined, finger ? Infinity : ms);
    }
    this.pointedHuds = huds;
  }

  /** Whether a press is a finger that has rested. One that holds down a level's control is there for play. */
  private isLong(press: PointerPress, { age, drag, button }: Grip): boolean {
    return press.device === 'touch' && age >= LONG_PRESS && !drag && !button?.attributes.control;
  }

  private hoverTargetAt(point: Point | undefined): WidgetElement | undefined {
    const target = point && hoverTargetAt(this.huds(), point);
    return target && !this.isCovered(target, point) ? target : undefined;
  }

  private hover(): void {
    const { hover } = this.devices.pointers;
    const isDragging = [...this.grips.values()].some(({ drag }): boolean => !!drag);
    const button = hover && !isDragging ? this.buttonAt(hover) : undefined;
    this.focus.hovered = button;
    this.setCursor(button?.attributes.disabled === false);
  }

  /** The control at a point. A finger also finds the nearest small one. */
  private buttonAt(point: Point | PointerPress): WidgetElement | undefined {
    let button = elementAt(this.huds(), point)?.node;
    if (!button?.definition.behaviour) {
      const isFinger = 'device' in point && point.device === 'touch';
      button = isFinger ? buttonNear(this.focus.reachable, point, FINGER_SIZE * this.density)?.node : undefined;
    }
    return button && !this.isCovered(button, point) ? button : undefined;
  }

  private scrollsAt(point: Point): PlacedElement[] {
    return scrollsAround(elementAt(this.huds(), point)?.node).filter(
      ({ node }): boolean => !this.isCovered(node, point),
    );
  }

  private slideOf(press: PointerPress, slider: WidgetElement | undefined): (() => void) | undefined {
    const behaviour = slider?.definition.behaviour;
    if (!slider || !behaviour?.slide) return undefined;
    return (): void => {
      if (slider.isVisible && !slider.attributes.disabled) behaviour.slide?.(slider, inLayout(press, slider).x);
    };
  }

  /** The drag that a press becomes once it has moved: of its slider, its draggable element, or the innermost scroll that goes its way. */
  private dragOf(press: PointerPress, grip: Grip): (() => void) | undefined {
    const { start, scrolls, draggable } = grip;
    const [across, down] = [Math.abs(press.x - start.x), Math.abs(press.y - start.y)];
    if (Math.max(across, down) < DRAG_SLOP * this.density) return undefined;
    const slide = across > down ? this.slideOf(press, grip.button) : undefined;
    if (slide) return slide;
    const along = scrolls.find(({ node }): boolean => scrollAxisOf(node) === (across > down ? X : Y));
    const isSwipe = along && press.device === 'touch' && !this.isLong(press, grip);
    if (draggable && !isSwipe && !draggable.owner.overlay.drag) {
      const carried = (grip.carried = new Drag(draggable, this.focus.host, { start, now: press }));
      grip.button = undefined;
      return (): void => carried.update(0);
    }
    const scroll = along ?? scrolls.at(0);
    if (!scroll) return undefined;
    const axis = (scrollAxisOf(scroll.node) ?? Y).start;
    const motion = (grip.motion = { scroll, moved: 0, speed: 0 });
    grip.button = undefined;
    let last = start[axis];
    return (): void => {
      scrollBy(scroll, last - press[axis]);
      motion.moved += last - press[axis];
      last = press[axis];
    };
  }

  /**
   * A button is held only while the pointer that went down on it is over it, and a slider until it is let go. A finger
   * may roll from one of the level's controls to the next, as on a direction pad.
   */
  private heldBy(press: PointerPress, { button, drag }: Grip): WidgetElement | undefined {
    if (!button || drag) return button;
    const under = this.buttonAt(press);
    return under === button || (button.attributes.control && under?.attributes.control) ? under : undefined;
  }

  private hold(press: PointerPress, grip: Grip): void {
    this.focus.hold(press, this.heldBy(press, grip));
    this.holdControls();
  }

  /** Puts down the level's controls whose buttons are held, and lets the others go. */
  private holdControls(): void {
    const { controls, devices } = this;
    const held = [...this.grips].map(([press, grip]) => this.heldBy(press, grip)?.attributes);
    const names = held.flatMap((button) => (button?.control && !button.disabled ? button.control : []));
    for (const [name, press] of controls) if (!names.includes(name) && controls.delete(name)) devices.end(press, false);
    for (const control of names) {
      if (controls.has(control)) continue;
      const press: ButtonPress = { device: 'button', control, player: this.focus.player };
      controls.set(control, press);
      devices.begin(press, true);
    }
  }
}
