import type { Size } from './layout.js';
import { wrapText, type MeasureWidth } from './wrap-text.js';

/** A font at one size, ready to measure with. Lengths are in pixels. */
export interface Typeface {
  /** Its CSS `font` value. Typefaces with the same one measure alike. */
  readonly css: string;
  readonly ascent: number;
  readonly lineHeight: number;
  readonly measure: MeasureWidth;
}

/** A text broken into lines. */
export interface TextBlock extends Size {
  readonly text: string;
  readonly typeface: Typeface;
  readonly maxWidth: number;
  readonly lines: readonly { readonly text: string; readonly width: number }[];
}

/** The characters that have a direction of their own, and of those the ones that are written from right to left. */
const STRONG = /[\p{L}\u200e\u200f\u061c]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A text's base direction as HTML's `dir="auto"` finds it: that of its first letter or direction mark. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(STRONG.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';
}

function breakText(text: string, typeface: Typeface, maxWidth: number): TextBlock {
  const { measure, lineHeight } = typeface;
  const lines = wrapText(text, maxWidth, measure).map((line): TextBlock['lines'][number] => {
    return { text: line, width: measure(line) };
  });
  const width = lines.reduce((widest, line): number => Math.max(widest, line.width), 0);
  return { text, typeface, maxWidth, lines, width, height: lines.length * lineHeight };
}

/** Keeps an element's lines, so that its text is measured again only when the text, font or width changes. */
export class TextBlockCache {
  private whole?: TextBlock;
  private wrapped?: TextBlock;

  get(text: string, typeface: Typeface, maxWidth: number): TextBlock {
    if (this.whole?.text !== text || this.whole.typeface.css !== typeface.css) {
      this.whole = breakText(text, typeface, Infinity);
      this.wrapped = undefined;
    }
    if (this.whole.width <= maxWidth + 1e-6) return this.whole;
    if (!this.wrapped || Math.abs(this.wrapped.maxWidth - maxWidth) > 1e-6) {
      this.wrapped = breakText(text, typeface, maxWidth);
    }
    return this.wrapped;
  }
}
