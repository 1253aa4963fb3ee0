import { suggestName } from '../errors/nearest-name.js';

const words = (list: string): string[] => list.trim().split(/\s+/);
const numbered = (prefix: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index): string => `${prefix}${first + index}`);
const joined = (prefixes: string, suffixes: string): string[] =>
  words(prefixes).flatMap((prefix): string[] => words(suffixes).map((suffix): string => prefix + suffix));

const DIRECTIONS = 'Left Right Up Down';

/** The buttons of a standard gamepad, by their index. */
export const PAD_BUTTONS: readonly string[] = words(`A B X Y LeftBumper RightBumper LeftTrigger RightTrigger
  Select Start LeftStick RightStick Up Down Left Right Home`);

/** The controls of the mouse buttons, by `MouseEvent.button`. */
export const MOUSE_BUTTONS: readonly string[] = ['Pointer', 'PointerMiddle', 'PointerRight'];

/** The values of `KeyboardEvent.code` in the W3C's UI Events, and the few that Firefox names otherwise. */
const KEY_CODES = [
  ...joined('Key', 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z'),
  ...numbered('Digit', 0, 9),
  ...numbered('Numpad', 0, 9),
  ...numbered('F', 1, 24),
  ...numbered('Lang', 1, 5),
  ...joined('Arrow', DIRECTIONS),
  ...joined('Alt Bracket Control Meta OS Shift NumpadParen', 'Left Right'),
  ...joined('Numpad', 'Add Backspace Clear ClearEntry Comma Decimal Divide Enter Equal Hash Multiply Star Subtract'),
  ...joined('NumpadMemory', 'Add Clear Recall Store Subtract'),
  ...joined('Browser', 'Back Favorites Forward Home Refresh Search Stop'),
  ...joined('Media', 'PlayPause Select Stop TrackNext TrackPrevious'),
  ...joined('AudioVolume Volume', 'Down Mute Up'),
  ...words(`Backquote Backslash Comma Equal IntlBackslash IntlRo IntlYen Minus Period Quote Semicolon Slash
    Backspace CapsLock ContextMenu Enter Space Tab Convert KanaMode NonConvert Delete End Help Home Insert PageDown
    PageUp NumLock Escape Fn FnLock PrintScreen ScrollLock Pause Eject LaunchApp1 LaunchApp2 LaunchMail Power Sleep
    WakeUp Hyper Super Turbo Abort Resume Suspend Again Copy Cut Find Open Paste Props Select Undo Hiragana Katakana`),
];

/** Every control's name, with `Pad.` standing for the numbered gamepads too. */
export const CONTROL_NAMES: ReadonlySet<string> = new Set([
  ...KEY_CODES,
  ...MOUSE_BUTTONS,
  'SecondTouch',
  ...joined('Drag. Pad.LeftStick Pad.RightStick', DIRECTIONS),
  ...PAD_BUTTONS.map((button): string => `Pad.${button}`),
]);

export function isControl(name: string): boolean {
  return CONTROL_NAMES.has(splitPadNumber(name).control);
}

export function isNameList(value: unknown): value is readonly string[] {
  return Array.isArray(value) && value.every((name) => typeof name === 'string');
}

/** Says that a name is no control, and what to do. `actions` are further names that may have been meant. */
export function describeUnknownControl(name: string, actions: Iterable<string> = []): string {
  const advice = 'Name a key by its KeyboardEvent.code, such as KeyW, or write Pointer, Pad.A or Drag.Left.';
  return `There is no control "${name}". ${advice}${suggestName(name, [...actions, ...CONTROL_NAMES])}`;
}

/** Splits a name such as `Pad2.A` into `Pad.A` and 2. The number is 0 for a name that has none. */
export function splitPadNumber(name: string): { control: string; pad: number } {
  const match = /^Pad([1-9]\d*)(\..*)$/.exec(name);
  return match ? { control: `Pad${match[2]}`, pad: Number(match[1]) } : { control: name, pad: 0 };
}

/** A control that is reported as `Pad.A` is the first gamepad's. */
export function withPadNumber(name: string): string {
  return name.startsWith('Pad.') ? `Pad1${name.slice(3)}` : name;
}

const KEY_SETS: ReadonlyMap<string, readonly string[]> = new Map([
  ['WASD', joined('Key', 'W A S D')],
  ['Arrows', joined('Arrow', DIRECTIONS)],
  ['Drag', joined('Drag.', DIRECTIONS)],
]);

/** The controls that a player gets by a name: all of `Pad2`, the four of `WASD`, `Arrows` or `Drag`, or else the one. */
export function controlsClaimedBy(name: string): readonly string[] {
  if (!/^Pad[1-9]\d*$/.test(name)) return KEY_SETS.get(name) ?? [name];
  return [...CONTROL_NAMES].filter((each) => each.startsWith('Pad.')).map((each) => name + each.slice(3));
}
