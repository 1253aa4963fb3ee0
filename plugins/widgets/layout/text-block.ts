import type { Size } from '../../geometry/shapes.js';
import { ICON_MARK } from './bidi.js';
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
  /** The width of each `ICON_MARK`; 0 in a text without icons. */
  readonly iconSize: number;
  /** `start` is where a line starts in `text`. */
  readonly lines: readonly { readonly text: string; readonly start: number; readonly width: number }[];
}

function breakText(text: string, typeface: Typeface, iconSize: number, maxWidth: number): TextBlock {
  const withIcons = (line: string): number =>
    line.split(ICON_MARK).reduce((sum, words): number => sum + iconSize + typeface.measure(words), -iconSize);
  const measure = iconSize > 0 ? withIcons : typeface.measure;
  let end = 0;
  const lines = wrapText(text, maxWidth, measure).map((line): TextBlock['lines'][number] => {
    const start = text.indexOf(line, end);
    end = start + line.length;
    return { text: line, start, width: measure(line) };
  });
  const width = lines.reduce((widest, line): number => Math.max(widest, line.width), 0);
  return { text, typeface, maxWidth, iconSize, lines, width, height: lines.length * typeface.lineHeight };
}

/** Splits a block into pages of whole lines that fit a height. No page but the first starts with an empty line. */
export function pagesOf(block: TextBlock, height: number): TextBlock[] {
  const { lineHeight } = block.typeface;
  const perPage = Math.max(1, Math.floor(height / lineHeight + 1e-6));
  const pages: TextBlock[] = [];
  for (let first = 0; first < block.lines.length;) {
    const lines = block.lines.slice(first, (first += perPage));
    pages.push({ ...block, lines, height: lines.length * lineHeight });
    while (block.lines.at(first)?.text.trim() === '') first++;
  }
  return pages;
}

/** Keeps an element's lines, so that its text is measured again only when the text, font or width changes. */
export class TextBlockCache {
  /** What `get` last gave. */
  latest?: TextBlock = undefined;
  private whole?: TextBlock;
  private wrapped?: TextBlock;

  get(text: string, typeface: Typeface, maxWidth: number, iconSize: number = 0): TextBlock {
    if (this.whole?.text !== text || this.whole.typeface.css !== typeface.css || this.whole.iconSize !== iconSize) {
      this.whole = breakText(text, typeface, iconSize, Infinity);
      this.wrapped = undefined;
    }
    if (this.whole.width <= maxWidth + 1e-6) return (this.latest = this.whole);
    if (!this.wrapped || Math.abs(this.wrapped.maxWidth - maxWidth) > 1e-6) {
      this.wrapped = breakText(text, typeface, iconSize, maxWidth);
    }
    return (this.latest = this.wrapped);
  }
}
