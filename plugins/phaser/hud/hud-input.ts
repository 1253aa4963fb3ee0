import type * as Phaser from 'phaser';
import type { Point } from '../../geometry/shapes.js';
import { isControl, MOUSE_BUTTONS } from '../../input/control-names.js';
import { scrollByViews } from '../../widgets/elements/scroll.js';
import type { WidgetElement } from '../../widgets/elements/widget-element.js';
import { isDirection, type ButtonFocus, type MenuCommand } from '../../widgets/focus/button-focus.js';
import { shortcutOf, shortcutsOfKey } from '../../widgets/format/shortcuts.js';
import { scrollAxisOf, Y } from '../../widgets/layout/box.js';
import type { Devices, HudListener } from '../input/devices.js';
import { isTyping } from '../input/key-reader.js';
import type { KeyPress, PadButtonPress, Press, StickPress } from '../input/presses.js';
import type { DomMirror } from './dom-mirror.js';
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
  PageUp: 'pageUp',
  PageDown: 'pageDown',
  'Pad.Up': 'up',
  'Pad.Down': 'down',
  'Pad.Left': 'left',
  'Pad.Right': 'right',
  'Pad.A': 'confirm',
};

/** By code. In a player's own HUD these move the focus too, as another player may have the arrows. */
const WASD: Readonly<Partial<Record<string, MenuCommand>>> = { KeyW: 'up', KeyA: 'left', KeyS: 'down', KeyD: 'right' };

/** Phaser's names and codes of the keys that a menu takes. */
const MENU_KEYS = { UP: 38, DOWN: 40, LEFT: 37, RIGHT: 39, ENTER: 13, SPACE: 32, TAB: 9 };

/** The left stick moves the focus once it is tilted this far, and again after it has come back below `STICK_OFF`. */
const STICK_ON = 0.6;
const STICK_OFF = 0.4;

/** A direction that a gamepad holds repeats after the first time, and then at the second; both are in ms. */
const REPEAT_DELAY = 400;
const REPEAT_INTERVAL = 80;

/** How far the right stick scrolls at full tilt, in views a ms. */
const STICK_SCROLL = 0.002;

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

function directionOf({ x, y }: StickPress): 'left' | 'right' | 'up' | 'down' {
  return Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
}

/** The name under which a level would hear a press; none for a stick that is barely tilted. */
function controlOf(press: Press): string | undefined {
  if (press.device === 'key') return isControl(press.code) ? press.code : undefined;
  if (press.device === 'padButton') return `Pad.${press.name}`;
  if ('id' in press) return press.beganOnCanvas ? MOUSE_BUTTONS[press.device === 'touch' ? 0 : press.id] : undefined;
  if (press.device !== 'stick' || Math.hypot(press.x, press.y) < STICK_ON) return undefined;
  return `Pad.${press.name}${directionOf(press).replace(/./, (first): string => first.toUpperCase())}`;
}

/** Decides which presses the HUDs take, and works the buttons by those of keys and gamepads. */
export class HudInput implements HudListener {
  /** The presses in a direction. One that is still down when the menu closes goes back to the game, and steers. */
  private readonly steering: Set<Press> = new Set();
  /** What a held key does again each time that it repeats. */
  private readonly repeats: WeakMap<Press, MenuCommand> = new WeakMap();
  /** The gamepads' presses that have moved the focus and not yet come back, with the ms until they do so again. */
  private readonly padRepeats: Map<Press, number> = new Map();
  /** The right sticks that move a scroll. */
  private readonly scrolling: Set<StickPress> = new Set();
  /** The presses that began during a wait for the next control, and whether each has ended one. They do nothing else. */
  private readonly awaited: WeakMap<Press, boolean> = new WeakMap();
  /** Those who wait for the next control, with their scenes. */
  readonly waiting: Map<(control: string) => void, Phaser.Scene> = new Map();

  constructor(
    private readonly game: Phaser.Game,
    private readonly devices: Devices,
    private readonly focus: ButtonFocus,
    private readonly pointers: HudPointers,
    private readonly mirror: DomMirror,
    private readonly belongsToOnePlayer: boolean,
  ) {}

  take(press: Press): boolean {
    if (!this.game.input.enabled || press.device === 'button') return false;
    const wasEditing = this.focus.editing !== undefined;
    this.mirror.stopEditing(this.focus);
    if (this.waiting.size > 0) {
      this.offerToWaiting(press);
      return true;
    }
    if (wasEditing && controlOf(press) === 'Pad.B') return true;
    if (['Escape', 'Pad.B'].includes(controlOf(press) ?? '') && this.cancelDrags()) return true;
    if (!('id' in press)) this.focus.isPointing = true;
    if (press.device === 'key') return this.takeKey(press);
    if (press.device === 'padButton')
      return this.takeButton(press, [`Pad.${press.name}`], COMMANDS[`Pad.${press.name}`]);
    return press.device === 'stick' ? this.takeStick(press) : this.pointers.take(press);
  }

  change(press: Press): void {
    if (this.awaited.has(press)) {
      if (!this.awaited.get(press)) this.offerToWaiting(press);
    } else if ('id' in press) this.pointers.change(press);
    else if (press.device === 'stick' && !this.scrolling.has(press)) this.tilt(press);
    else if (press.device === 'key' && this.repeats.has(press)) this.command(this.repeats.get(press), press);
  }

  end(press: Press, isCancelled: boolean): void {
    for (const presses of [this.steering, this.padRepeats, this.scrolling as Set<Press>]) presses.delete(press);
    if ('id' in press) this.pointers.end(press, isCancelled);
    else if (isCancelled) this.focus.hold(press, undefined);
    else {
      const button = this.focus.release(press);
      if (button) this.press(button);
    }
  }

  /** Presses a control as a key or a screen reader does. The level's control that it stands for is tapped. */
  press(button: WidgetElement): void {
    const { control, disabled } = button.attributes;
    if (!this.game.input.enabled || disabled || !button.isVisible) return;
    if (control) {
      const tap: Press = { device: 'button', control, player: this.focus.player };
      this.devices.begin(tap, true);
      this.devices.end(tap, false);
    }
    button.press();
  }

  /** Acts on a screen reader's click, which picks up and puts down as Enter does. */
  activate(element: WidgetElement): void {
    const { drag } = this.focus;
    if (!this.game.input.enabled) return;
    drag?.moveTo(element);
    if (drag) drag.drop();
    else if (!this.focus.pickUp(element)) this.press(element);
  }

  /** Whether Tab moves through the HUD's controls. Outside a menu, a game that reads Tab keeps it. */
  takesTab(): boolean {
    const usesTab = (keyboard: Keyboard): boolean => usesKey(keyboard, 'TAB', MENU_KEYS.TAB);
    return this.focus.hasMenu || !(this.devices.isPolledByLevel('Tab') || activeKeyboards(this.game).some(usesTab));
  }

  onWheel(point: Point, delta: Point): boolean {
    return this.game.input.enabled && this.pointers.onWheel(point, delta);
  }

  onHover(): void {
    this.pointers.onHover();
  }

  update(ms: number): void {
    const { focus, padRepeats } = this;
    focus.forgetHidden();
    this.pointers.update(ms);
    for (const stick of this.scrolling) {
      const { scroll } = focus;
      if (scroll) scrollByViews(scroll, stick[(scrollAxisOf(scroll.node) ?? Y).start] * STICK_SCROLL * ms);
    }
    for (const [press, wait] of padRepeats) {
      padRepeats.set(press, wait > ms ? wait - ms : REPEAT_INTERVAL);
      if (wait <= ms) this.command(this.repeats.get(press), press);
    }
    if (this.steering.size + this.scrolling.size === 0 || focus.hasMenu || focus.scroll || focus.drag) return;
    for (const press of [...this.steering, ...this.scrolling]) this.devices.giveBack(press);
    for (const presses of [this.steering, this.scrolling, padRepeats]) presses.clear();
  }

  /** Returns whether there was a drag. */
  private cancelDrags(): boolean {
    const drags = this.focus.host.huds().flatMap(({ overlay }) => overlay.drag ?? []);
    for (const drag of drags) drag.cancel();
    return drags.length > 0;
  }

  private offerToWaiting(press: Press): void {
    const control = controlOf(press);
    this.awaited.set(press, control !== undefined);
    if (!control) return;
    for (const resolve of this.waiting.keys()) resolve(control);
    this.waiting.clear();
  }

  /** Carries out a command. After a key that moves the focus, the page's focus follows. */
  private command(command: MenuCommand | undefined, press: Press): boolean {
    if (press.device === 'key' && (press.leavesHud ||= this.mirror.leavesBy(command, this.focus))) return true;
    const before = this.focus.drag?.target ?? this.focus.focused;
    if (!this.focus.take(command, press)) return false;
    const focused = this.focus.drag?.target ?? this.focus.focused;
    const isTab = command === 'next' || command === 'previous';
    if (press.device === 'key' && (isTab || focused !== before)) this.mirror.focus(focused);
    return true;
  }

  private takeKey(press: KeyPress): boolean {
    if (press.isForPage || press.key === 'Shift' || !this.game.input.keyboard?.enabled) return false;
    const { focused } = this.focus;
    if (focused?.kind === 'input' && isTyping(press.key)) {
      focused.press();
      return true;
    }
    let command = COMMANDS[shortcutOf(press.key) ?? ''] ?? (this.belongsToOnePlayer ? WASD[press.code] : undefined);
    if (command === 'next' && !this.takesTab()) command = undefined;
    else if (command === 'next' && press.hasShift) command = 'previous';
    return this.takeButton(press, shortcutsOfKey(press.key, press.code), command);
  }

  /** Presses the button of the first of `shortcuts` that has one, or else carries out the command. */
  private takeButton(press: KeyPress | PadButtonPress, shortcuts: string[], command: MenuCommand | undefined): boolean {
    const button = shortcuts.map((shortcut) => this.focus.shortcutTarget(shortcut)).find(Boolean);
    if (button) {
      this.press(button);
      return true;
    }
    if (!this.command(command, press)) return false;
    if (command && command !== 'confirm') this.repeats.set(press, command);
    if (isDirection(command)) {
      this.steering.add(press);
      if (press.device === 'padButton') this.padRepeats.set(press, REPEAT_DELAY);
    }
    return true;
  }

  private takeStick(press: StickPress): boolean {
    if (press.name === 'RightStick') {
      if (this.focus.scroll) this.scrolling.add(press);
      return this.scrolling.has(press);
    }
    // Without a menu the player plays on, and a button that Tab has focused lets go.
    if (!this.focus.hasMenu && !this.focus.scroll && !this.focus.drag) return this.focus.take(undefined, press);
    this.steering.add(press);
    this.tilt(press);
    return true;
  }

  private tilt(press: StickPress): void {
    const tilt = Math.hypot(press.x, press.y);
    if (tilt < STICK_OFF) this.padRepeats.delete(press);
    if (tilt < STICK_ON) return;
    this.repeats.set(press, directionOf(press));
    if (this.padRepeats.has(press)) return;
    this.padRepeats.set(press, REPEAT_DELAY);
    this.command(directionOf(press), press);
  }
}
