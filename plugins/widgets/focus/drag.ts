import type { Point, Rect } from '../../geometry/shapes.js';
import { scrollBy, scrollsAround } from '../elements/scroll.js';
import { ancestry, asWidget, type WidgetElement } from '../elements/widget-element.js';
import type { HudModel } from '../hud-model.js';
import { scrollAxisOf, Y } from '../layout/box.js';
import { isInReach, targetAt, targetStops, zoneOf } from './drop-targets.js';
import { buttonToward, elementAt, shownArea } from './find-buttons.js';

/** The share of a scroll's view, at each end, in which a drag scrolls it; and the speed at the very end, in views a ms. */
const EDGE = 0.18;
const EDGE_SPEED = 0.002;

/** How far up and right of its target an element that keys carry is drawn, as a share of its shorter side. */
const LIFT = 0.3;

/** What a drag needs to know of the game. */
export interface DragHost {
  /** The HUDs that it may end in, from the bottom to the top. */
  huds(): readonly HudModel[];
  /** Presses a button as a key does. */
  press(button: WidgetElement): void;
  /** Tells a screen reader of a step of a drag that no pointer leads. */
  announce?(step: DragStep, source: WidgetElement): void;
}

/** A moment of a drag that a screen reader announces. */
export type DragStep = 'pickedUp' | 'dropped' | 'putBack';

/** The list whose row an element is or lies in. */
function listOf(element: WidgetElement): WidgetElement | undefined {
  return ancestry(element.parent).find(({ rows }): boolean => !!rows);
}

/** An element on its way from being picked up to being put down. Its HUD's overlay holds the drag while it lasts. */
export class Drag {
  /** What it would be dropped on. */
  target?: WidgetElement;
  /** Where the element was on the screen when it was picked up. */
  private readonly home: Rect;

  /** `pointer` is followed as it moves on from `start`. Without one, keys or a screen reader lead the drag. */
  constructor(
    readonly source: WidgetElement,
    private readonly host: DragHost,
    readonly pointer?: { readonly start: Point; readonly now: Point },
  ) {
    const { bounds, owner } = source;
    this.home = { ...bounds, x: bounds.x + (owner.shift?.x ?? 0), y: bounds.y + (owner.shift?.y ?? 0) };
    owner.overlay.drag = this;
    if (pointer) return;
    this.target = source;
    host.announce?.('pickedUp', source);
  }

  private get isOver(): boolean {
    return this.source.owner.overlay.drag !== this;
  }

  /** Where the element is drawn on the screen. */
  get area(): Rect {
    const { home, pointer, target } = this;
    if (pointer) {
      const { start, now } = pointer;
      return { ...home, x: home.x + Math.round(now.x - start.x), y: home.y + Math.round(now.y - start.y) };
    }
    const zone = target && zoneOf(target);
    const { x, y, width, height } = zone ? shownArea(zone) : home;
    const lift = LIFT * Math.min(home.width, home.height);
    return { ...home, x: x + (width - home.width) / 2 + lift, y: y + (height - home.height) / 2 - lift };
  }

  /** The targets that keys go through. */
  get stops(): WidgetElement[] {
    return [...new Set([...targetStops(this.host.huds()), this.source])];
  }

  /** Called once a frame. Ends the drag if its element has gone, and scrolls what a pointer is at the end of. */
  update(ms: number): void {
    const { source, pointer } = this;
    const huds = this.host.huds();
    const isShown = source.isVisible && huds.some((hud): boolean => hud === source.owner);
    if (!isShown || !source.attributes.draggable || source.attributes.disabled) this.cancel();
    else if (pointer) {
      for (const scroll of scrollsAround(elementAt(huds, pointer.now)?.node)) {
        const { start, size } = scrollAxisOf(scroll.node) ?? Y;
        const view = shownArea(scroll);
        const offCenter = (pointer.now[start] - view[start]) / view[size] - 0.5;
        const depth = Math.max(0, Math.abs(offCenter) - 0.5 + EDGE) / EDGE;
        if (depth > 0) scrollBy(scroll, Math.sign(offCenter) * depth * EDGE_SPEED * ms * view[size]);
      }
      this.target = targetAt(huds, pointer.now);
    } else if (!this.target?.isVisible) this.moveTo(source);
    // A dialog has opened, and needs the keys.
    else if (!isInReach(huds, this.target)) this.cancel();
  }

  moveTo(target: WidgetElement): void {
    this.target = target;
    target.scrollIntoView();
  }

  /** Goes to the next target in a direction, or by a count in the order of the file. */
  step(way: Point | number): void {
    const { stops } = this;
    const at = stops.indexOf(this.target ?? this.source);
    const zones = stops.map(zoneOf);
    const from = zones.at(at);
    const placed = zones.filter((zone) => zone !== undefined);
    const next = typeof way === 'number' ? at + way : from ? zones.indexOf(buttonToward(placed, from, way)) : 0;
    this.moveTo(stops[(next + stops.length) % stops.length]);
  }

  cancel(): void {
    this.end('putBack', this.source);
  }

  /** Emits `drop` on the target. Keys that put the element down where it was press it, as a click does. */
  drop(): void {
    this.update(0);
    const { source, target, pointer } = this;
    if (this.isOver) return;
    const from = listOf(source);
    const isHome = !!target && ancestry(source).includes(target) && (target === source || target.parent === from);
    if (!target || isHome) {
      this.cancel();
      if (!pointer) this.host.press(source);
      return;
    }
    this.end('dropped', target);
    const to = target.rows ? target : listOf(target);
    target.emit('drop', {
      item: source.item,
      index: source.row?.index ?? -1,
      source: asWidget(source),
      from: from && asWidget(from),
      to: to && asWidget(to),
      toIndex: target.rows?.length ?? target.row?.index ?? -1,
    });
  }

  private end(step: DragStep, focused: WidgetElement): void {
    const { source } = this;
    if (this.isOver) return;
    source.owner.overlay.drag = undefined;
    if (this.pointer) return;
    source.owner.focus.moveTo(focused.definition.behaviour ? focused : source);
    this.host.announce?.(step, source);
  }
}
