import * as Phaser from 'phaser';
import type { Point } from '../../geometry/shapes.js';
import { activeElementOf, isAround } from './page-focus.js';
import type { PointerPress, PressSink } from './presses.js';

/** The bit of each mouse button in `MouseEvent.buttons`, by `MouseEvent.button`. */
const BUTTON_BITS: readonly number[] = [1, 4, 2];

/** A touch is the second of a double tap if it begins this soon after the first ended, and this near, in CSS pixels. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_DISTANCE = 30;

/** The mouse events that a browser makes up for a tap come within this many ms of it. */
const TAP_ECHO_MS = 1000;

/** The CSS pixels in a wheel's unit, by `WheelEvent.deltaMode`: a pixel, a line or a page. */
const WHEEL_UNITS: readonly number[] = [1, 32, 400];

/** Where the pointers report. */
export interface PointerSink extends PressSink {
  /** Without a level, a finger beside the canvas and the context menu are left to the page. */
  readonly hasLevel: boolean;
  /** The reader's `hover` has changed. */
  onHover(): void;
  /** Returns whether the HUD takes a turn of the wheel. */
  onWheel(point: Point, delta: Point): boolean;
}

type ClientPoint = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** Where a point of the browser's window lies on a canvas, in the canvas's pixels. */
export function canvasPoint(canvas: HTMLCanvasElement, { clientX, clientY }: ClientPoint): Point {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return { x: ((clientX - left) * canvas.width) / width, y: ((clientY - top) * canvas.height) / height };
}

/**
 * Reads the mouse and the fingers from the window, before Phaser does. Phaser ignores an event whose default is
 * prevented, so no scene sees a press that the HUD has, not even by polling a pointer.
 */
export class PointerReader {
  /** Where the mouse is while it is over the canvas, in the canvas's pixels. */
  hover?: Point;
  /** The last place of the mouse, or of a finger that the HUD does not have. */
  readonly latest: Point & { isTouch: boolean } = { x: 0, y: 0, isTouch: false };
  private readonly buttons: Map<number, PointerPress> = new Map();
  private readonly fingers: Map<number, PointerPress> = new Map();
  /** The last finger that came up, unless the mouse has been used since. */
  private lastLift?: ClientPoint & { readonly time: number };

  constructor(
    private readonly game: Phaser.Game,
    private readonly sink: PointerSink,
    signal: AbortSignal,
  ) {
    const active = { signal, capture: true, passive: false };
    const passive = { ...active, passive: true };
    addEventListener('pointerdown', (event): void => this.onPointer(event), passive);
    addEventListener('pointermove', (event): void => this.onPointer(event), passive);
    addEventListener('mousedown', (event): void => this.onMouseDown(event), active);
    addEventListener('mousemove', (event): void => this.onMouseMove(event), passive);
    addEventListener('mouseout', (): void => void (this.hover = undefined), passive);
    addEventListener('mouseup', (event): void => this.onMouseUp(event), active);
    // On the canvas alone, as an active listener slows the page's own scrolling.
    game.canvas.addEventListener('wheel', (event): void => this.onWheel(event), active);
    game.canvas.addEventListener('contextmenu', (event): void => this.onContextMenu(event), active);
    addEventListener('touchstart', (event): void => this.onTouchStart(event), active);
    addEventListener('touchmove', (event): void => this.onTouchMove(event), passive);
    addEventListener('touchend', (event): void => this.onTouchEnd(event, false), passive);
    addEventListener('touchcancel', (event): void => this.onTouchEnd(event, true), passive);
  }

  cancelAll(): void {
    for (const press of [...this.buttons.values(), ...this.fingers.values()]) this.end(press, true);
  }

  /** A real mouse sends a pointer event before each mouse event. */
  private onPointer({ pointerType }: PointerEvent): void {
    if (pointerType === 'mouse') this.lastLift = undefined;
  }

  private onMouseDown(event: MouseEvent): void {
    if (!this.isOnCanvas(event) || this.isTapEcho(event) || event.button >= BUTTON_BITS.length) return;
    // A button that goes down anew has come up unseen.
    this.end(this.buttons.get(event.button), true);
    const point = canvasPoint(this.game.canvas, event);
    const isRepeatClick = event.detail > 1;
    if (!this.begin({ device: 'mouse', id: event.button, ...point, beganOnCanvas: true, isRepeatClick })) return;
    event.preventDefault();
    // That also keeps the browser from giving the keyboard to the game, so it is done here.
    const active = activeElementOf(this.game.canvas);
    if (active instanceof HTMLElement && !isAround(active, this.game.canvas)) active.blur();
    window.focus();
  }

  private onMouseMove(event: MouseEvent): void {
    if (this.isTapEcho(event)) return;
    const point = this.isOnCanvas(event) ? canvasPoint(this.game.canvas, event) : undefined;
    if (point) Object.assign(this.latest, point, { isTouch: false });
    this.hover = document.pointerLockElement ? undefined : point;
    this.sink.onHover();
    for (const press of this.buttons.values()) {
      if (event.buttons & BUTTON_BITS[press.id]) this.move(press, event);
      else this.end(press, true);
    }
  }

  private onMouseUp(event: MouseEvent): void {
    const press = this.buttons.get(event.button);
    this.move(press, event);
    if (this.end(press, false)) event.preventDefault();
  }

  /** The right button is a control of the level. */
  private onContextMenu(event: Event): void {
    if (this.sink.hasLevel) event.preventDefault();
  }

  /** Under Ctrl, the wheel zooms the page. */
  private onWheel(event: WheelEvent): void {
    const { canvas } = this.game;
    const scale = (WHEEL_UNITS[event.deltaMode] * canvas.width) / canvas.clientWidth;
    const delta = { x: event.deltaX * scale, y: event.deltaY * scale };
    if (!event.ctrlKey && this.sink.onWheel(canvasPoint(canvas, event), delta)) event.preventDefault();
  }

  private onTouchStart(event: TouchEvent): void {
    const beganOnCanvas = this.isOnCanvas(event);
    if (!beganOnCanvas && !this.isBesideCanvas(event)) return;
    for (const touch of Array.from(event.changedTouches)) {
      this.end(this.fingers.get(touch.identifier), true);
      const point = canvasPoint(this.game.canvas, touch);
      const isRepeatClick = this.isSecondTap(touch, event.timeStamp);
      const isHuds = this.begin({ device: 'touch', id: touch.identifier, ...point, beganOnCanvas, isRepeatClick });
      // Beside the canvas, the drag would scroll the page.
      if ((isHuds || !beganOnCanvas) && event.cancelable) event.preventDefault();
    }
  }

  private onTouchMove(event: TouchEvent): void {
    for (const touch of Array.from(event.changedTouches)) this.move(this.fingers.get(touch.identifier), touch);
  }

  private onTouchEnd(event: TouchEvent, isCancelled: boolean): void {
    for (const touch of Array.from(event.changedTouches)) {
      const press = this.fingers.get(touch.identifier);
      if (press) this.lastLift = { clientX: touch.clientX, clientY: touch.clientY, time: event.timeStamp };
      this.move(press, touch);
      this.end(press, isCancelled);
    }
  }

  private begin(press: PointerPress): boolean {
    this.pressesOf(press).set(press.id, press);
    const isHuds = this.sink.begin(press, true);
    if (!isHuds) this.follow(press);
    return isHuds;
  }

  private move(press: PointerPress | undefined, to: ClientPoint): void {
    if (press && !this.sink.change(Object.assign(press, canvasPoint(this.game.canvas, to)))) this.follow(press);
  }

  private end(press: PointerPress | undefined, isCancelled: boolean): boolean {
    return press !== undefined && this.pressesOf(press).delete(press.id) && this.sink.end(press, isCancelled);
  }

  private pressesOf({ device }: PointerPress): Map<number, PointerPress> {
    return device === 'mouse' ? this.buttons : this.fingers;
  }

  private follow({ x, y, device }: PointerPress): void {
    Object.assign(this.latest, { x, y, isTouch: device === 'touch' });
  }

  private isSecondTap({ clientX, clientY }: Touch, time: number): boolean {
    const first = this.lastLift;
    if (!first || time - first.time > DOUBLE_TAP_MS) return false;
    return Math.hypot(clientX - first.clientX, clientY - first.clientY) <= DOUBLE_TAP_DISTANCE;
  }

  /**
   * Whether the browser has made up a mouse event for a tap, as it does with Phaser's `touch.capture` off. Where Phaser
   * reads no touches at all, a scene hears of the tap by nothing else.
   */
  private isTapEcho({ timeStamp }: MouseEvent): boolean {
    const { lastLift } = this;
    return !!lastLift && timeStamp - lastLift.time < TAP_ECHO_MS && this.game.config.inputTouch;
  }

  private isOnCanvas(event: Event): boolean {
    return event.composedPath().at(0) === this.game.canvas;
  }

  /** Whether an event is on the bare ground of the game's parent. The page's body is that only if the game is scaled to it. */
  private isBesideCanvas(event: Event): boolean {
    if (!this.sink.hasLevel) return false;
    const { canvas, scale, config } = this.game;
    const target = event.composedPath().at(0);
    if (!config.inputTouch) return false;
    if (canvas.parentElement !== document.body) return target === canvas.parentElement;
    const isScaled = scale.scaleMode !== Phaser.Scale.ScaleModes.NONE;
    return isScaled && (target === document.body || target === document.documentElement);
  }
}
