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

function setText(text: string, typeface: Typeface, maxWidth: number): TextBlock {
  const { measure, lineHeight } = typeface;
  const lines = wrapText(text, maxWidth, measure).map((line): TextBlock['lines'][number] => {
    return { text: line, width: measure(line) };
  });
  const width = lines.reduce((widest, line): number => Math.max(widest, line.width), 0);
  return { text, typeface, maxWidth, lines, width, height: lines.length * lineHeight };
}

/** Keeps an element's text as it was last set, so that it is measured again only when it changes. */
export class TextBlockCache {
  private whole?: TextBlock;
  private wrapped?: TextBlock;

  get(text: string, typeface: Typeface, maxWidth: number): TextBlock {
    if (this.whole?.text !== text || this.whole.typeface.css !== typeface.css) {
      this.whole = setText(text, typeface, Infinity);
      this.wrapped = undefined;
    }
    if (this.whole.width <= maxWidth + 1e-6) return this.whole;
    if (!this.wrapped || Math.abs(this.wrapped.maxWidth - maxWidth) > 1e-6) {
      this.wrapped = setText(text, typeface, maxWidth);
    }
    return this.wrapped;
  }
}
