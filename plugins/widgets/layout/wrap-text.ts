import { splitGraphemes } from 'unicode-segmenter/grapheme';

/** The width of a line of text, in pixels. */
export type MeasureWidth = (text: string) => number;

/** Pixels by which a line may be too long, so that rounding in the layout never breaks a text that fits. */
const TOLERANCE = 0.01;

const SPACE = /^[ \t\u200b\u3000]/;
/** What a line may break before and after without a space. */
const STANDS_ALONE = /[\p{sc=Han}\u3001-\u30ff\uff01-\uff9f\p{Emoji_Presentation}\ufe0f]/u;
/** Japanese line-breaking rules (kinsoku): closing marks, small kana and the like never start a line. */
const NEVER_FIRST =
  /^[\p{Pe}\p{Pf}!?,.:;%、。，．：；！？％・…‥ー〜～々ゝゞヽヾぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡､ｧ-ｰ]/u;
const NEVER_LAST = /^[\p{Ps}\p{Pi}$¥￥]/u;
const NO_BREAK = /^[\u00a0\u202f\u2060]/;

/** A run of a script that puts no spaces between its words. */
const UNSPACED_RUN = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
/** In those scripts: the vowels that stand before their consonant, and the signs that stack the next one. */
const LEANS_FORWARD = /[\p{Logical_Order_Exception}\u17d2\u1039]$/u;
/** The Thai and Lao vowels that stand after their consonant, and the marks that repeat or shorten a word. */
const LEANS_BACK = /^[ะาๅๆฯະາຽໆຯ]/;

function splitsSyllable(before: string, after: string): boolean {
  return LEANS_FORWARD.test(before) || LEANS_BACK.test(after);
}

/** The offsets at which the browser's dictionary finds a new word in a run without spaces. Firefox has none before 125. */
function unspacedWordStarts(paragraph: string): Set<number> {
  const starts = new Set<number>();
  let segmenter: Intl.Segmenter | undefined;
  for (const run of 'Segmenter' in Intl ? paragraph.matchAll(UNSPACED_RUN) : []) {
    // eslint-disable-next-line levelkit/browser-floor -- The loop is empty in a browser that lacks it.
    segmenter ??= new Intl.Segmenter('th', { granularity: 'word' });
    for (const { index } of segmenter.segment(run[0])) if (index > 0) starts.add(run.index + index);
  }
  return starts;
}

function canBreakBetween(before: string, after: string): boolean {
  if (SPACE.test(after) || NEVER_FIRST.test(after) || NEVER_LAST.test(before)) return false;
  if (NO_BREAK.test(before) || NO_BREAK.test(after)) return false;
  const isAfterHyphen = /^[-–—]/.test(before) && /^\p{L}/u.test(after);
  return isAfterHyphen || SPACE.test(before) || STANDS_ALONE.test(before) || STANDS_ALONE.test(after);
}

/** The greatest count from 1 to `most` that `fits`, or else 1. An exponential search, as measuring is costly. */
function longestFit(most: number, fits: (count: number) => boolean): number {
  let [low, high] = [1, 16];
  while (high <= most && fits(high)) [low, high] = [high, high * 2];
  for (high = Math.min(high, most + 1); high - low > 1;) {
    const middle = (low + high) >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function wrapParagraph(paragraph: string, fits: (line: string) => boolean): string[] {
  if (fits(paragraph)) return [paragraph];
  const characters = [...splitGraphemes(paragraph)];
  const between = (from: number, to: number): string => characters.slice(from, to).join('');
  const pastSpaces = (from: number): number => {
    while (from < characters.length && SPACE.test(characters[from])) from++;
    return from;
  };
  const wordStarts = unspacedWordStarts(paragraph);
  let offset = 0;
  const offsets = characters.map(({ length }): number => (offset += length) - length);
  const keepsSyllable = (at: number): boolean => !splitsSyllable(characters[at - 1], characters[at]);
  const keepsWord = (at: number): boolean =>
    canBreakBetween(characters[at - 1], characters[at]) || (wordStarts.has(offsets[at]) && keepsSyllable(at));
  const lines: string[] = [];
  for (let start = 0; start < characters.length;) {
    const count = longestFit(characters.length - start, (tried): boolean => fits(between(start, start + tried)));
    // Spaces hang past the end of a line.
    const full = pastSpaces(start + count);
    const firstWord = pastSpaces(start);
    const lastBreak = (isAllowed: (at: number) => boolean): number | undefined => {
      for (let at = full; at > firstWord; at--) if (at === characters.length || isAllowed(at)) return at;
      return undefined;
    };
    // A word that is longer than a line breaks where it has to.
    const end = lastBreak(keepsWord) ?? lastBreak(keepsSyllable) ?? full;
    lines.push(between(start, end).trimEnd());
    start = end;
  }
  return lines;
}

/** Breaks a text at its line feeds, and wherever else it must to be no wider than `maxWidth`. */
export function wrapText(text: string, maxWidth: number, measure: MeasureWidth): string[] {
  const fits = (line: string): boolean => maxWidth === Infinity || measure(line) <= maxWidth + TOLERANCE;
  return text.split(/\r\n?|\n/).flatMap((paragraph): string[] => wrapParagraph(paragraph, fits));
}
