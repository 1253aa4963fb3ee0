import { NAMES, type ValueForm } from './value-forms.js';

/** The buttons of the standard gamepad, by index. */
export const PAD_BUTTONS: readonly string[] = 'A B X Y L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right'
  .split(' ')
  .map((name): string => `Pad${name}`);

const KEYS = 'Escape Enter Space Tab Backspace Delete Insert Home End PageUp PageDown Pause';
const WORDS = [...`${KEYS} ArrowUp ArrowDown ArrowLeft ArrowRight`.split(' '), ...PAD_BUTTONS];

/** The shortcut that stands for a `KeyboardEvent.key`, or that a file means by a name in any letter case. */
export function shortcutOf(name: string): string | undefined {
  if (name === ' ') return 'Space';
  if (/^(?:.|f[1-9]|f1[0-2])$/iu.test(name)) return name.toUpperCase();
  return WORDS.find((word): boolean => word.toLowerCase() === name.toLowerCase());
}

export const SHORTCUTS: ValueForm<readonly string[]> = {
  accepted: `a list of single characters, F1 to F12, ${WORDS.join(', ')}`,
  parse(text: string): readonly string[] | undefined {
    const names = NAMES.parse(text)?.map(shortcutOf);
    return names?.every((name) => name !== undefined) ? Object.freeze(names) : undefined;
  },
};
