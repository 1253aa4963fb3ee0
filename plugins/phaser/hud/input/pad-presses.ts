import type { ButtonControl, MenuCommand } from '../../../widgets/focus/button-control.js';
import { PAD_SHORTCUTS } from '../../../widgets/format/shortcuts.js';
import { connectedPads } from '../../input/connected-pads.js';

/** By the index of a standard gamepad's button. */
const COMMANDS: Readonly<Partial<Record<number, MenuCommand>>> = {
  0: 'confirm',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

/** The left stick moves the focus once it is tilted this far, and again after it has come back below `STICK_OFF`. */
const STICK_ON = 0.6;
const STICK_OFF = 0.4;

/** Gives the buttons the gamepad presses that are meant for them. */
export class PadPresses {
  /** The buttons, as `pad:button`, and the sticks that were down at the last poll. */
  private down: Set<string> = new Set();

  /** `claimed` is where the levels learn which presses are not theirs. */
  constructor(
    private readonly control: ButtonControl,
    private readonly claimed: Set<string>,
  ) {
    // What is held now is held from play.
    this.poll(false);
  }

  get isIdle(): boolean {
    return this.claimed.size === 0;
  }

  /** Call it once a frame, before the levels read the gamepads. While not enabled, it acts on no new press. */
  poll(isEnabled: boolean): void {
    const before = this.down;
    const pads = connectedPads();
    const fresh: (() => void)[] = [];
    this.down = new Set();
    for (const { index: pad, buttons, axes } of pads) {
      buttons.forEach(({ pressed }, index): void => {
        if (!pressed) return;
        const source = `${pad}:${index}`;
        this.down.add(source);
        if (!before.has(source)) fresh.push((): void => this.onPress(index, source));
      });
      const [x = 0, y = 0] = axes;
      const stick = `${pad}:stick`;
      if (Math.hypot(x, y) < (before.has(stick) ? STICK_OFF : STICK_ON)) continue;
      this.down.add(stick);
      const way = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
      if (!before.has(stick)) fresh.push((): void => void this.control.take(way, stick));
    }
    for (const source of this.claimed) {
      if (this.down.has(source)) continue;
      this.claimed.delete(source);
      // Unplugging a gamepad is no press.
      if (pads.some(({ index }): boolean => source.startsWith(`${index}:`))) this.control.release(source);
      else this.control.hold(source, undefined);
    }
    if (isEnabled) for (const act of fresh) act();
  }

  private onPress(index: number, source: string): void {
    const button = this.control.shortcutTarget(PAD_SHORTCUTS.at(index));
    if (button || this.control.take(COMMANDS[index], source)) this.claimed.add(source);
    button?.press();
  }
}
