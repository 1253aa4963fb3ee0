import type { Place } from '../../errors/levelkit-error.js';
import { refuse } from '../../errors/warnings.js';
import type { Point } from '../../geometry/shapes.js';

/** Space on each side, in percent of the screen's height. */
export interface Inset {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** Percent of the screen's height, or `auto` to fit the content, or `fill` to take all the room on offer. */
export type Extent = number | 'auto' | 'fill';

/** A way to write an attribute's value. */
export interface ValueForm<T> {
  /** Ends the sentence "Write …". */
  readonly accepted: string;
  /** The value, or undefined if the text does not have this form. */
  readonly parse: (text: string) => T | undefined;
}

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** The largest size or shift, in percent of the screen's height. */
const MAX_LENGTH = 1e6;

function parseNumber(text: string, least: number, most: number = MAX_LENGTH): number | undefined {
  const value = DECIMAL.test(text.trim()) ? Number(text) : NaN;
  return value >= least && value <= most ? value : undefined;
}

function parseNumbers(text: string): number[] {
  const values = text.split(',').map((part): number | undefined => parseNumber(part, -MAX_LENGTH));
  return values.every((value) => value !== undefined) ? values : [];
}

export const TEXT: ValueForm<string> = { accepted: 'a string or a number', parse: (text: string): string => text };

export const NUMBER: ValueForm<number> = {
  accepted: 'a number, such as 2.5',
  parse: (text: string): number | undefined => parseNumber(text, -Number.MAX_VALUE, Number.MAX_VALUE),
};

export const LENGTH: ValueForm<number> = {
  accepted: "a number from 0 to 1000000, such as 2.5: percent of the screen's height",
  parse: (text: string): number | undefined => parseNumber(text, 0),
};

export const COUNT: ValueForm<number> = {
  accepted: 'a whole number from 1 to 10000',
  parse: (text: string): number | undefined => (/^\s*\+?\d+\s*$/.test(text) ? parseNumber(text, 1, 10_000) : undefined),
};

/** One of a few words, in any letter case. */
export function choiceOf<T extends string>(...words: T[]): ValueForm<T> {
  return {
    accepted: `one of ${words.join(', ')}`,
    parse: (text: string): T | undefined => words.find((word): boolean => word === text.trim().toLowerCase()),
  };
}

export const EXTENT: ValueForm<Extent> = {
  accepted: `auto, fill or ${LENGTH.accepted}`,
  parse: (text: string): Extent | undefined => LENGTH.parse(text) ?? choiceOf('auto', 'fill').parse(text),
};

export const FLAG: ValueForm<boolean> = {
  accepted: 'true or false',
  parse(text: string): boolean | undefined {
    const word = choiceOf('true', '1', 'false', '0').parse(text);
    return word && (word === 'true' || word === '1');
  },
};

export const VECTOR: ValueForm<Readonly<Point>> = {
  accepted: 'two numbers, x and y, such as 50,100',
  parse(text: string): Readonly<Point> | undefined {
    const values = parseNumbers(text);
    return values.length === 2 ? Object.freeze({ x: values[0], y: values[1] }) : undefined;
  },
};

export const INSET: ValueForm<Inset> = {
  accepted: '1 number (all sides), 2 (top and bottom, left and right) or 4 (top, right, bottom, left)',
  parse(text: string): Inset | undefined {
    const values = parseNumbers(text);
    const [top, right = top, bottom = top, left = right] = values;
    return [1, 2, 4].includes(values.length) ? Object.freeze({ top, right, bottom, left }) : undefined;
  },
};

/** Gives each colour one spelling: lower case, and without an alpha of ff. */
export const COLOR: ValueForm<string> = {
  accepted: '#RRGGBB or #AARRGGBB, with alpha first',
  parse(text: string): string | undefined {
    const color = text.trim().toLowerCase();
    return /^#(?:[\da-f]{2}){3,4}$/.test(color) ? color.replace(/^#ff(?=.{6})/, '#') : undefined;
  },
};

export const TRANSPARENT = '#00000000';

/** The opacity of a parsed colour, from 0 to 1. */
export function alphaOf(color: string): number {
  // Most elements have no background, and each is asked after every change.
  if (color === TRANSPARENT) return 0;
  return color.length === 7 ? 1 : parseInt(color.slice(1, 3), 16) / 255;
}

export const NAME: ValueForm<string> = { accepted: 'a name', parse: (text: string): string => text.trim() };

export const NAMES: ValueForm<readonly string[]> = {
  accepted: 'names with commas between them',
  parse: (text: string): readonly string[] => Object.freeze(text.split(',').map(NAME.parse).filter(isGiven)),
};

function isGiven(name: string | undefined): name is string {
  return !!name;
}

const MAX_NESTING = 64;
const MAX_JOINED_ITEMS = 1_000_000;

/** Gives an array back if joining it ends, and soon: `join` recurses, and writes a shared array at each use. */
function joinable(items: readonly unknown[], place: Place | undefined): readonly unknown[] {
  const fail = (fault: string): never => refuse(`A value ${fault}. Give a text or a number.`, place);
  let count = 0;
  const check = (array: readonly unknown[], depth: number): void => {
    if (depth > MAX_NESTING) fail(`has arrays that nest deeper than the limit of ${MAX_NESTING} levels`);
    if ((count += array.length) > MAX_JOINED_ITEMS) fail('has more than the limit of 1,000,000 items');
    for (const item of array) {
      if (Array.isArray(item)) check(item, depth + 1);
      else if (typeof item === 'symbol' || typeof (item ?? '').toString !== 'function')
        fail('has an item with no text');
    }
  };
  check(items, 1);
  return items;
}

/** A value from code as a file would write it, so that both are checked alike. Undefined if a file could not. */
export function writeValue(value: unknown, place?: Place): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null) return undefined;
  if (Array.isArray(value)) return joinable(value, place).map(String).join();
  const { x, y, top = 0, right = 0, bottom = 0, left = 0 } = value as Partial<Point & Inset>;
  if ('x' in value) return joinable([x, y], place).join();
  const isInset = ['top', 'right', 'bottom', 'left'].some((side): boolean => side in value);
  return isInset ? joinable([top, right, bottom, left], place).join() : undefined;
}
