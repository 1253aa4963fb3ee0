import type * as Phaser from 'phaser';
import { isDirection, type ButtonFocus, type MenuCommand } from '../../widgets/focus/button-focus.js';
import { shortcutOf, shortcutsOfKey } from '../../widgets/format/shortcuts.js';
import type { Devices, HudListener } from '../input/devices.js';
import type { KeyPress, PadButtonPress, Press, StickPress } from '../input/presses.js';
import type { HudPointers } from './hud-pointers.js';

/** By shortcut name. */
const COMMANDS: Readonly<Partial<Record<string, MenuCommand>>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'confirm',
  Space: 'confirm',
  Tab: 'next',
  'Pad.Up': 'up',
  'Pad.Down': 'down',
  'Pad.Left': 'left',
  'Pad.Right': 'right',
  'Pad.A': 'confirm',
};

/** Phaser's names and codes of the keys that a menu takes. */
const MENU_KEYS = { UP: 38, DOWN: 40, LEFT: 37, RIGHT: 39, ENTER: 13, SPACE: 32, TAB: 9 };

/** The left stick moves the focus once it is tilted this far, and again after it has come back below `STICK_OFF`. */
const STICK_ON = 0.6;
const STICK_OFF = 0.4;

type Keyboard = Phaser.Input.Keyboard.KeyboardPlugin;

/** The keyboards of the running scenes. A scene may be configured without input. */
function activeKeyboards({ scene: { scenes } }: Phaser.Game): Keyboard[] {
  return scenes.flatMap(({ sys, input }: { sys: Phaser.Scenes.Systems; input?: Phaser.Input.InputPlugin }) =>
    sys.settings.active && input?.keyboard?.enabled ? input.keyboard : [],
  );
}

/** Whether a scene listens for one key or, with no name, for all. */
function hasKeyListener(keyboard: Keyboard, name?: string): boolean {
  return ['keydown', 'keyup'].some((type): boolean => keyboard.listenerCount(name ? `${type}-${name}` : type) > 0);
}

function usesKey(keyboard: Keyboard, name: string, code: number): boolean {
  return keyboard.keys.at(code) !== undefined || hasKeyListener(keyboard, name);
}

/** Whether a level or a running scene listens for the keys that a menu would take. */
export function listensForMenuKeys(game: Phaser.Game, devices: Devices): boolean {
  const listens = (keyboard: Keyboard): boolean =>
    hasKeyListener(keyboard) ||
    Object.entries(MENU_KEYS).some(([name, code]): boolean => usesKey(keyboard, name, code));
  return devices.isHeardByLevel() || activeKeyboards(game).some(listens);
}

/** Decides which presses the HUDs take, and works the buttons by those of keys and gamepads. */
export class HudInput implements HudListener {
  /** The presses in a direction. One that is still down when the menu closes goes back to the game, and steers. */
  private readonly steering: Set<Press> = new Set();
  /** What a held key does again each time that it repeats. */
  private readonly repeats: WeakMap<Press, MenuCommand> = new WeakMap();
  /** The sticks that have moved the focus, and have not yet come back. */
  private readonly tilted: WeakSet<StickPress> = new WeakSet();

  constructor(
    private readonly game: Phaser.Game,
    private readonly devices: Devices,
    private readonly focus: ButtonFocus,
    private readonly pointers: HudPointers,
  ) {}

  take(press: Press): boolean {
    if (!this.game.input.enabled) return false;
    if (press.device === 'key') return this.takeKey(press);
    if (press.device === 'padButton')
      return this.takeButton(press, [`Pad.${press.name}`], COMMANDS[`Pad.${press.name}`]);
    return press.device === 'stick' ? this.takeStick(press) : this.pointers.take(press);
  }

  change(press: Press): void {
    if ('id' in press) this.pointers.change(press);
    else if (press.device === 'stick') this.tilt(press);
    else if (press.device === 'key' && this.repeats.has(press)) this.focus.take(this.repeats.get(press), press);
  }

  end(press: Press, isCancelled: boolean): void {
    this.steering.delete(press);
    if ('id' in press) this.pointers.end(press, isCancelled);
    else if (isCancelled) this.focus.hold(press, undefined);
    else this.focus.release(press);
  }

  onHover(): void {
    this.pointers.onHover();
  }

  update(): void {
    this.focus.forgetHidden();
    this.pointers.update();
    if (this.steering.size === 0 || this.focus.hasMenu) return;
    for (const press of this.steering) this.devices.giveBack(press);
    this.steering.clear();
  }

  private takeKey(press: KeyPress): boolean {
    if (press.isForPage || press.key === 'Shift' || !this.game.input.keyboard?.enabled) return false;
    let command = COMMANDS[shortcutOf(press.key) ?? ''];
    if (command === 'next' && !this.focus.hasMenu && this.listensForTab()) command = undefined;
    else if (command === 'next' && press.hasShift) command = 'previous';
    return this.takeButton(press, shortcutsOfKey(press.key, press.code), command);
  }

  /** Presses the button of the first of `shortcuts` that has one, or else carries out the command. */
  private takeButton(press: KeyPress | PadButtonPress, shortcuts: string[], command: MenuCommand | undefined): boolean {
    const button = shortcuts.map((shortcut) => this.focus.shortcutTarget(shortcut)).find(Boolean);
    button?.press();
    if (button) return true;
    if (!this.focus.take(command, press)) return false;
    if (command && command !== 'confirm') this.repeats.set(press, command);
    if (isDirection(command)) this.steering.add(press);
    return true;
  }

  private takeStick(press: StickPress): boolean {
    if (press.name !== 'LeftStick') return false;
    // Without a menu the player plays on, and a button that Tab has focused lets go.
    if (!this.focus.hasMenu) return this.focus.take(undefined, press);
    this.steering.add(press);
    this.tilt(press);
    return true;
  }

  private tilt(press: StickPress): void {
    const { x, y } = press;
    const tilt = Math.hypot(x, y);
    if (tilt < STICK_OFF) this.tilted.delete(press);
    if (tilt < STICK_ON || this.tilted.has(press)) return;
    this.tilted.add(press);
    this.focus.take(Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down', press);
  }

  private listensForTab(): boolean {
    const usesTab = (keyboard: Keyboard): boolean => usesKey(keyboard, 'TAB', MENU_KEYS.TAB);
    return this.devices.isPolledByLevel('Tab') || activeKeyboards(this.game).some(usesTab);
  }
}
