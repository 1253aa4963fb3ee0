import { PAD_BUTTONS } from '../../input/control-names.js';
import { DEAD_ZONE } from '../../input/sticks.js';
import type { PadButtonPress, PressSink, StickPress } from './presses.js';

const STICKS = ['LeftStick', 'RightStick'] as const;

/** The share of a trigger's travel that counts as none. */
const TRIGGER_DEAD_ZONE = 0.05;

/** An axis that stays at its centre for this many readings belongs to a stick. A pedal only passes through. */
const CENTERED_READINGS = 10;

/** A page that is not secure, or a frame without the permission, has no gamepads. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

function valueOf(button: GamepadButton | undefined): number {
  return button ? button.value || Number(button.pressed) : 0;
}

/** One gamepad, from when it is plugged in. */
class Pad {
  /** By button index, and after those by stick. */
  private readonly presses: Map<number, PadButtonPress | StickPress> = new Map();
  /**
   * Where the browser does not know a device's layout, an axis may be a pedal or throttle that rests at one end, and a
   * button may be a switch. So the side on which an axis is first seen counts as the centre until the axis has stayed
   * at the centre, and a button that is first seen down counts as up until it has been up.
   */
  private readonly restingSides: number[];
  private readonly centeredReadings: number[];
  private readonly switchedOn: boolean[];

  constructor(
    { mapping, axes, buttons }: Gamepad,
    private readonly number: number,
    private readonly sink: PressSink,
  ) {
    const isUnknown = mapping === '';
    this.restingSides = axes.map((value): number =>
      isUnknown && Math.abs(value) > DEAD_ZONE / 2 ? Math.sign(value) : 0,
    );
    this.centeredReadings = axes.map((): number => 0);
    this.switchedOn = buttons.map((button): boolean => isUnknown && valueOf(button) > TRIGGER_DEAD_ZONE);
  }

  read({ axes, buttons }: Gamepad, isNew: boolean): void {
    const { number: pad } = this;
    PAD_BUTTONS.forEach((name, index): void => {
      const value = valueOf(buttons.at(index));
      const isDown = value > TRIGGER_DEAD_ZONE;
      this.switchedOn[index] &&= isDown;
      if (isDown && !this.switchedOn[index]) this.hold(index, { device: 'padButton', pad, name, value }, isNew);
      else this.end(index, false);
    });
    STICKS.forEach((name, stick): void => {
      const [x, y] = [this.readAxis(axes, 2 * stick), this.readAxis(axes, 2 * stick + 1)];
      const slot = PAD_BUTTONS.length + stick;
      if (Math.hypot(x, y) > DEAD_ZONE) this.hold(slot, { device: 'stick', pad, name, x, y }, isNew);
      else this.end(slot, false);
    });
  }

  cancelAll(): void {
    for (const slot of this.presses.keys()) this.end(slot, true);
  }

  private readAxis(axes: readonly number[], index: number): number {
    const value = axes.at(index) ?? 0;
    this.centeredReadings[index] = Math.abs(value) <= DEAD_ZONE / 2 ? this.centeredReadings[index] + 1 : 0;
    if (this.centeredReadings[index] >= CENTERED_READINGS) this.restingSides[index] = 0;
    return Math.sign(value) === this.restingSides[index] ? 0 : value;
  }

  private hold(slot: number, reading: PadButtonPress | StickPress, isNew: boolean): void {
    const press = this.presses.get(slot);
    if (press) this.sink.change(Object.assign(press, reading));
    else {
      this.presses.set(slot, reading);
      this.sink.begin(reading, isNew);
    }
  }

  private end(slot: number, isCancelled: boolean): void {
    const press = this.presses.get(slot);
    this.presses.delete(slot);
    if (press) this.sink.end(press, isCancelled);
  }
}

/** Reads the gamepads, which send no events. */
export class PadReader {
  /** By `Gamepad.index`. */
  private readonly pads: Map<number, Pad> = new Map();

  constructor(private readonly sink: PressSink) {}

  /** Reports what has changed since the last call. `isNew` is as for `PressSink.begin`. */
  poll(isNew: boolean): void {
    const connected = connectedPads();
    for (const [index, pad] of this.pads) {
      if (connected.some((gamepad): boolean => gamepad.index === index)) continue;
      this.pads.delete(index);
      pad.cancelAll();
    }
    for (const gamepad of connected) {
      const pad = this.pads.get(gamepad.index) ?? new Pad(gamepad, gamepad.index + 1, this.sink);
      this.pads.set(gamepad.index, pad);
      pad.read(gamepad, isNew);
    }
  }

  cancelAll(): void {
    for (const pad of this.pads.values()) pad.cancelAll();
  }
}
