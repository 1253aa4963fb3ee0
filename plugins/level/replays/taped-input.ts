import type { InputFrame, RecordedControl } from '../../actors/recording.js';
import type { Place } from '../../errors/levelkit-error.js';
import type { Point } from '../../geometry/shapes.js';
import { splitPadNumber } from '../../input/control-names.js';
import { Input, type ControlChange, type ControlEvent } from '../../input/input.js';
import { linkFields } from '../../input/linked-fields.js';
import { KEPT, type Kept } from '../../state/kept.js';

/** The frame of a step in which nothing is down. */
export const NO_INPUT: InputFrame = [0, [], [], []];

/** Where a `TapedInput` gets its frames. */
export interface FrameSource {
  readonly controls: readonly RecordedControl[];
  /** Where the pointer is for the game. */
  pointer(): Readonly<Point>;
  /** The next step's frame, and the pointer's place at each of its changes. */
  next(): [InputFrame, Readonly<Point>[]];
}

/**
 * `level.input` of a level that records or replays. It shows the game nothing but the step's frame, so that both see
 * the same by construction. What the game reports goes to the devices' input, and is in the next recorded frame.
 */
export class TapedInput extends Input {
  static override readonly [KEPT]: Kept = { fields: ['frame', 'devices'] };
  private frame: InputFrame = NO_INPUT;

  constructor(
    readonly devices: Input,
    private readonly source: FrameSource,
  ) {
    super(undefined, devices.bindings);
    linkFields(this.pointer, ['x', 'y'], () => source.pointer(), devices.pointer);
    linkFields<Input, { isTouch: boolean }>(this, ['isTouch'], () => ({ isTouch: this.frame[0] > 1 }), devices);
  }

  override isHeld(control: string): boolean {
    return this.frame[2].some(this.matcher(control)) || this.wasPressed(control);
  }

  override wasPressed(control: string): boolean {
    return this.frame[1].some(this.matcher(control));
  }

  override wasReleased(control: string): boolean {
    return this.frame[1].map((change) => ~change).some(this.matcher(control));
  }

  override value(control: string): number {
    const matches = this.matcher(control);
    const values = this.frame[3].flatMap(([index, value]) => (matches(index) ? value : []));
    return values.length > 0 ? Math.max(...values) : Number(this.isHeld(control));
  }

  override press(control: string, key?: string): void {
    this.devices.press(control, key);
  }

  override release(control: string): void {
    this.devices.release(control);
  }

  override push(control: string, value: number): void {
    this.devices.push(control, value);
  }

  override releaseAll(): void {
    this.devices.releaseAll();
  }

  override catchUpWithDevices(): void {
    this.devices.catchUpWithDevices();
  }

  override check(name: string, place?: Place): void {
    this.devices.check(name, place);
  }

  override beginStep(): ControlChange[] {
    const [frame, places] = this.source.next();
    this.frame = frame;
    return frame[1].map((change, index) =>
      Object.assign(this.eventAt(Math.max(change, ~change), places[index]), { isPress: change >= 0 }),
    );
  }

  override held(): ControlEvent[] {
    return this.frame[2].map((index) => this.eventAt(index, this.source.pointer()));
  }

  private eventAt(index: number, place: Readonly<Point>): ControlEvent {
    const [control, pad, key, source] = this.source.controls[index];
    return linkFields({ control, key, pad, ...(source && { source }) }, ['x', 'y'], () => place, { x: 0, y: 0 });
  }

  /** Tells whether a name stands for the control of an index. A negative index is that of none. */
  private matcher(name: string): (index: number) => boolean {
    this.devices.poll(name);
    const { control, pad } = splitPadNumber(name);
    const { controls } = this.source;
    return (index) => index >= 0 && controls[index][0] === control && (pad === 0 || controls[index][1] === pad);
  }
}
