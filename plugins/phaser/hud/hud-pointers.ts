import type * as Phaser from 'phaser';
import type { Point } from '../../geometry/shapes.js';
import type { WidgetElement } from '../../widgets/elements/widget-element.js';
import type { ButtonFocus } from '../../widgets/focus/button-focus.js';
import type { PointerReader } from '../input/pointer-reader.js';
import type { PointerPress } from '../input/presses.js';

/** Works the buttons by the mouse and by touch. */
export class HudPointers {
  /** The button on which each press went down. */
  private readonly targets: Map<PointerPress, WidgetElement> = new Map();
  /** The buttons that were there when the last press began. */
  private buttonsAtLastPress: WeakSet<WidgetElement> = new WeakSet();
  /** The canvas's own cursor, while a button's is shown. */
  private savedCursor?: string;

  constructor(
    private readonly game: Phaser.Game,
    private readonly reader: PointerReader,
    private readonly focus: ButtonFocus,
    private readonly buttonAt: (point: Point) => WidgetElement | undefined,
  ) {}

  /** Takes any press on a button. A disabled one does nothing, nor does one that appeared within a double click. */
  take(press: PointerPress): boolean {
    const isPrimary = press.device === 'touch' || (press.id === 0 && !document.pointerLockElement);
    if (!isPrimary || !press.beganOnCanvas) return false;
    const earlier = this.buttonsAtLastPress;
    this.buttonsAtLastPress = new WeakSet(this.focus.reachable);
    const button = this.buttonAt(press);
    if (!button) return false;
    if (press.isRepeatClick && !earlier.has(button) && this.buttonsAtLastPress.has(button)) return true;
    this.targets.set(press, button);
    this.focus.hold(press, button);
    this.focus.moveWithinMenu(button);
    return true;
  }

  /** A button looks pressed only while the pointer that went down on it is over it. */
  change(press: PointerPress): void {
    this.focus.hold(press, this.targetUnder(press));
  }

  end(press: PointerPress, isCancelled: boolean): void {
    const button = this.targetUnder(press);
    this.targets.delete(press);
    this.focus.hold(press, undefined);
    if (!isCancelled) button?.press();
  }

  /** A menu's focus follows the mouse from button to button. */
  onHover(): void {
    const before = this.focus.hovered;
    this.update();
    const { hovered } = this.focus;
    if (hovered && hovered !== before) this.focus.moveWithinMenu(hovered);
  }

  /** Called once a frame, as buttons come and go under a mouse that stands still. */
  update(): void {
    const { hover } = this.reader;
    const button = hover && this.buttonAt(hover);
    this.focus.hovered = button;
    this.setCursor(button?.attributes.disabled === false);
    for (const press of this.targets.keys()) this.change(press);
  }

  setCursor(isOverButton: boolean): void {
    if (isOverButton === (this.savedCursor !== undefined)) return;
    const { style } = this.game.canvas;
    const { cursor } = style;
    // The game may have set a cursor of its own meanwhile.
    if (isOverButton || cursor === 'pointer') style.cursor = this.savedCursor ?? 'pointer';
    this.savedCursor = isOverButton ? cursor : undefined;
  }

  private targetUnder(press: PointerPress): WidgetElement | undefined {
    const button = this.targets.get(press);
    return button && this.buttonAt(press) === button ? button : undefined;
  }
}
