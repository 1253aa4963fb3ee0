import type * as Phaser from 'phaser';
import type { Point } from '../../../geometry/shapes.js';
import type { ButtonControl } from '../../../widgets/focus/button-control.js';
import type { WidgetElement } from '../../../widgets/elements/widget-element.js';
import type { GameScreen } from '../game-screen.js';

const MOUSE = 'mouse';

/**
 * Gives the buttons their clicks and touches. It hears each event before Phaser, which ignores one whose default is
 * prevented. So no scene sees the press, not even by polling a pointer, and a paused scene's buttons work.
 */
export class PointerPresses {
  /** The button on which the mouse or each finger went down. */
  private readonly claimed: Map<string, WidgetElement> = new Map();
  /** Where the mouse is, while it is over the canvas. */
  private mouse?: Point;
  /** The canvas's cursor from before a button was hovered. */
  private plainCursor?: string;

  constructor(
    private readonly game: Phaser.Game,
    private readonly control: ButtonControl,
    private readonly screen: GameScreen,
    private readonly buttonAt: (point: Point) => WidgetElement | undefined,
    signal: AbortSignal,
  ) {
    const { canvas } = game;
    const options = { signal, capture: true, passive: false };
    canvas.addEventListener('mousedown', (event): void => this.onMouseDown(event), options);
    canvas.addEventListener('mousemove', (event): void => this.onMouseMove(event), options);
    canvas.addEventListener('mouseleave', (): void => this.hoverAt(undefined), options);
    addEventListener('mouseup', (event): void => this.onMouseUp(event), options);
    for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
      canvas.addEventListener(type, (event): void => this.onTouch(event), options);
    }
    signal.addEventListener('abort', (): void => this.setCursor(false));
  }

  get isIdle(): boolean {
    return this.claimed.size === 0;
  }

  /** Call it once a frame: buttons come and go under a mouse that stands still. */
  update(): void {
    this.hoverAt(this.mouse);
  }

  private onMouseDown(event: MouseEvent): void {
    if (event.button !== 0 || document.pointerLockElement) return;
    this.claimed.delete(MOUSE);
    this.control.hold(MOUSE, undefined);
    if (!this.start(MOUSE, this.screen.pointAt(event))) return;
    event.preventDefault();
    // That also keeps the browser from giving the keyboard to the game.
    if (document.activeElement instanceof HTMLElement && !document.activeElement.contains(this.game.canvas)) {
      document.activeElement.blur();
    }
    window.focus();
  }

  private onMouseMove(event: MouseEvent): void {
    const before = this.control.hovered;
    this.hoverAt(document.pointerLockElement ? undefined : this.screen.pointAt(event));
    const { hovered } = this.control;
    if (hovered && hovered !== before) this.control.moveWithinMenu(hovered);
  }

  private onMouseUp(event: MouseEvent): void {
    if (event.button !== 0 || !this.claimed.has(MOUSE)) return;
    event.preventDefault();
    this.end(MOUSE, this.screen.pointAt(event));
  }

  private onTouch(event: TouchEvent): void {
    for (const touch of Array.from(event.changedTouches)) {
      const source = `touch ${touch.identifier}`;
      const point = this.screen.pointAt(touch);
      // Phaser takes no notice of the moves and the end of a finger whose start it has not seen.
      if (event.type === 'touchstart') {
        if (this.start(source, point) && event.cancelable) event.preventDefault();
      } else if (event.type === 'touchmove') this.drag(source, point);
      else this.end(source, event.type === 'touchend' ? point : undefined);
    }
  }

  private hoverAt(point: Point | undefined): void {
    this.mouse = point;
    const button = point && this.buttonAt(point);
    this.control.hovered = button;
    this.setCursor(button?.settings.disabled === false);
    this.drag(MOUSE, point);
  }

  private setCursor(isOverButton: boolean): void {
    const { style } = this.game.canvas;
    if (isOverButton === (this.plainCursor !== undefined)) return;
    const plain = style.cursor;
    // The game may have set a cursor of its own meanwhile.
    if (isOverButton || plain === 'pointer') style.cursor = this.plainCursor ?? 'pointer';
    this.plainCursor = isOverButton ? plain : undefined;
  }

  /** Returns whether there is a button at the point. A disabled one takes the press too, and does nothing. */
  private start(source: string, point: Point): boolean {
    const button = this.buttonAt(point);
    if (!button) return false;
    this.claimed.set(source, button);
    this.control.hold(source, button);
    this.control.moveWithinMenu(button);
    return true;
  }

  private drag(source: string, point: Point | undefined): void {
    const button = this.claimed.get(source);
    if (button) this.control.hold(source, point && this.buttonAt(point) === button ? button : undefined);
  }

  private end(source: string, point: Point | undefined): void {
    const button = this.claimed.get(source);
    this.claimed.delete(source);
    this.control.hold(source, undefined);
    if (button && point && this.buttonAt(point) === button) button.press();
  }
}
