import { PAD_BUTTONS } from '../../input/control-names.js';
import { NAMES, type ValueForm } from './value-forms.js';

const PAD_SHORTCUTS: readonly string[] = PAD_BUTTONS.map((name) => `Pad.${name}`);

const KEYS = 'Escape Enter Space Tab Backspace Delete Insert Home End PageUp PageDown Pause';
const WORDS = [...`${KEYS} ArrowUp ArrowDown ArrowLeft ArrowRight`.split(' '), ...PAD_SHORTCUTS];

/** The shortcut that stands for a `KeyboardEvent.key`, or that a file means by a name in any letter case. */
export function shortcutOf(name: string): string | undefined {
  if (name === ' ') return 'Space';
  if (/^(?:.|f[1-9]|f1[0-2])$/iu.test(name)) return name.toUpperCase();
  const fold = (text: string): string => text.replace('.', '').toLowerCase();
  return WORDS.find((word): boolean => fold(word) === fold(name));
}

/**
 * The shortcuts that a key stands for, the first before the second. A key that types in another script, as on a Cyrillic
 * layout or under an input method, also stands for the Latin letter at its place.
 */
export function shortcutsOfKey(key: string, code: string): string[] {
  const isOtherScript = key === 'Process' || /^(?!\p{sc=Latin})[\p{L}\p{M}]/u.test(key);
  const latin = isOtherScript ? /^(?:Key|Digit)(.)$/.exec(code)?.[1] : undefined;
  return [shortcutOf(key), latin].filter((shortcut) => shortcut !== undefined);
}

export const SHORTCUTS: ValueForm<readonly string[]> = {
  accepted: `a list of single characters, F1 to F12, ${WORDS.join(', ')}`,
  parse(text: string): readonly string[] | undefined {
    const names = NAMES.parse(text)?.map(shortcutOf);
    return names?.every((name) => name !== undefined) ? Object.freeze(names) : undefined;
  },
};
