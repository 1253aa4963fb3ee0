// The order of a line's parts on the screen, after Unicode's bidirectional algorithm (UAX #9) without its embeddings.
// A canvas orders a whole line by itself, but does not say where a part of it has gone.

/** The characters that have a direction of their own, and of those the ones that are written from right to left. */
const STRONG = /[\p{L}\u200e\u200f\u061c]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** A number with its signs, or any other character with its marks. */
const TOKEN = /([#\p{Sc}]*\p{Nd}+(?:[-+.,:/]\p{Nd}+)*[%°\p{Sc}]*)|.\p{M}*/gsu;

/** Stands in a text for an icon. */
export const ICON_MARK = '\ufffc';

/** A stretch of a line that is written in one direction, or one icon. */
export interface BidiRun {
  text: string;
  /** Where it starts in the line. */
  readonly start: number;
  /** Odd from right to left. */
  readonly level: number;
}

/** A text's base direction as HTML's `dir="auto"` finds it: that of its first letter or direction mark. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(STRONG.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';
}

/** The runs of a line, from left to right. */
export function visualRuns(line: string, direction: 'ltr' | 'rtl'): BidiRun[] {
  const base = direction === 'rtl' ? 1 : 0;
  const tokens = [...line.matchAll(TOKEN)];
  // 1 for right to left. A number sides with the last letter before it, and the rest has no side yet.
  let last = base;
  const sides = tokens.map(([text, number]): number | undefined => {
    if (number) return last;
    return STRONG.test(text) ? (last = directionOf(text) === 'rtl' ? 1 : 0) : undefined;
  });
  const runs: BidiRun[] = [];
  const brackets: number[] = [];
  let [before, next] = [base, 0];
  tokens.forEach(({ 0: text, 1: number, index: start }, at): void => {
    while (next < at || (next < sides.length && sides[next] === undefined)) next++;
    // A closing bracket sides with its opening one, and any other sign with its neighbours if they agree.
    const own = sides[at] ?? (/\p{Pe}/u.test(text) ? brackets.pop() : undefined);
    const side = own ?? (before === (sides[next] ?? base) ? before : base);
    if (/\p{Ps}/u.test(text)) brackets.push(side);
    before = own ?? before;
    const level = number && side ? 2 : side || 2 * base;
    const run = runs.at(-1);
    if (run?.level === level && !run.text.startsWith(ICON_MARK) && !text.startsWith(ICON_MARK)) run.text += text;
    else runs.push({ text, start, level });
  });
  for (const level of [2, 1]) {
    for (let from = 0, to = 0; from < runs.length; from = ++to) {
      while (to < runs.length && runs[to].level >= level) to++;
      runs.splice(from, to - from, ...runs.slice(from, to).reverse());
    }
  }
  return runs;
}
