import { PAD_BUTTONS } from '../../input/control-names.js';
import { DEAD_ZONE } from '../../input/sticks.js';
import type { PadButtonPress, PressSink, StickPress } from './presses.js';
import { UnmappedAxis } from './unmapped-axis.js';

const STICKS = ['LeftStick', 'RightStick'] as const;

/** The share of a trigger's travel that counts as none. */
const TRIGGER_DEAD_ZONE = 0.05;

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
  /** Empty where the browser knows the device's layout. */
  private readonly unmappedAxes: readonly UnmappedAxis[];
  /** On a device of unknown layout a button may be a switch: one that is first seen down counts as up until it has been up. */
  private readonly switchedOn: boolean[];

  constructor(
    { mapping, axes, buttons }: Gamepad,
    readonly number: number,
    private readonly sink: PressSink,
  ) {
    const isUnknown = mapping === '';
    this.unmappedAxes = isUnknown ? axes.map((value, index) => new UnmappedAxis(value, index)) : [];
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
    return this.unmappedAxes.at(index)?.tiltAt(value) ?? value;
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
  /** By number, the gamepad that last had it. */
  private readonly holders: Map<number, Pick<Gamepad, 'id' | 'index'>> = new Map();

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
      const pad = this.pads.get(gamepad.index) ?? new Pad(gamepad, this.numberFor(gamepad), this.sink);
      this.pads.set(gamepad.index, pad);
      pad.read(gamepad, isNew);
    }
  }

  cancelAll(): void {
    for (const pad of this.pads.values()) pad.cancelAll();
  }

  /**
   * A gamepad that returns has its number again, and so its player. Any other gets the lowest that is free. The
   * browser's index will not do: a lone gamepad may have any.
   */
  private numberFor({ id, index }: Gamepad): number {
    const taken = new Set([...this.pads.values()].map(({ number }): number => number));
    const alike = [...this.holders].filter(([number, holder]) => !taken.has(number) && holder.id === id);
    let [number] = alike.find(([, holder]) => holder.index === index) ?? alike.at(0) ?? [1];
    while (taken.has(number)) number++;
    this.holders.set(number, { id, index });
    return number;
  }
}
