// Paints a text that has spans or icons, or is only partly revealed.
import { splitGraphemes } from 'unicode-segmenter/grapheme';
import type { WidgetElement } from '../elements/widget-element.js';
import { directionOf, ICON_MARK, visualRuns } from '../layout/bidi.js';
import type { TextBlock } from '../layout/text-block.js';
import type { Bitmap } from './bitmap.js';
import { cssColor } from './picture.js';

/** Words in one colour, or an icon. */
export interface Stretch {
  readonly text: string;
  /** Empty for the colour of the whole text. */
  readonly color: string;
  readonly icon?: WidgetElement;
}

/** What to paint between two places in a text. */
export interface Ink {
  readonly from: number;
  readonly to: number;
  readonly color: string;
  readonly bitmap?: Bitmap;
}

/** Whether a text shows its string, or its spans and icons. Text from code takes their place. */
export function isRich({ parts, overrides, translations }: WidgetElement): boolean {
  return !!(translations?.spans.text ?? parts.at(0)?.definition.isInline) && !overrides.has('text');
}

export function stretchesOf(element: WidgetElement, color: string = ''): Stretch[] {
  if (element.kind === 'icon') return [{ text: ICON_MARK, color, icon: element }];
  if (!isRich(element)) return [{ text: element.attributes.text.replaceAll(ICON_MARK, '\ufffd'), color }];
  const string = element.translations?.spans.text;
  return (string ? [string] : element.parts).flatMap((child): Stretch[] => {
    const { show, fgcolor } = child.attributes;
    return show ? stretchesOf(child, fgcolor || color) : [];
  });
}

/** Where a share of a text's characters ends, in code units. An emoji, or a letter with its accents, is one character. */
export function revealedLength(text: string, share: number): number {
  if (share >= 1) return text.length;
  const characters = [...splitGraphemes(text)];
  return characters.slice(0, Math.max(0, Math.floor(share * characters.length + 1e-9))).join('').length;
}

/**
 * Paints a line from `left`. Each run is drawn whole, once for each colour and clipped to that colour's part, so that
 * letters join and kern as in a plain text, and none moves as more is revealed.
 */
export function paintLine(
  context: CanvasRenderingContext2D,
  block: TextBlock,
  row: number,
  left: number,
  baseline: number,
  inks: readonly Ink[],
): void {
  const { typeface, iconSize, height: reach } = block;
  const line = block.lines[row];
  for (const { text, start, level } of visualRuns(line.text, directionOf(block.text))) {
    const isIcon = text.startsWith(ICON_MARK);
    const width = isIcon ? iconSize : typeface.measure(text);
    /** How far from `left` a place in the run lies. Its ends reach out, as glyphs do. */
    const edgeAt = (at: number): number => {
      const advance = at <= 0 ? -reach : at >= text.length ? width + reach : typeface.measure(text.slice(0, at));
      return level % 2 ? width - advance : advance;
    };
    context.direction = level % 2 ? 'rtl' : 'ltr';
    for (const { from, to, color, bitmap } of inks) {
      const [first, end] = [from - line.start - start, to - line.start - start];
      if (end <= Math.max(0, first) || first >= (isIcon ? 1 : text.length)) continue;
      if (!isIcon) {
        const [a, b] = [first, end].map((at): number => Math.round(left + edgeAt(at)));
        context.save();
        context.beginPath();
        context.rect(a, -reach, b - a, 3 * reach);
        context.clip();
        context.fillStyle = cssColor(color);
        context.fillText(text, left, baseline);
        context.restore();
      } else if (bitmap) {
        const scale = iconSize / Math.max(bitmap.width, bitmap.height);
        const size = { width: Math.round(bitmap.width * scale), height: Math.round(bitmap.height * scale) };
        const x = Math.round(left + (iconSize - size.width) / 2);
        const y = Math.round(baseline - typeface.ascent + (typeface.lineHeight - size.height) / 2);
        bitmap.draw(context, { x: 0, y: 0, width: bitmap.width, height: bitmap.height }, { x, y, ...size });
      }
    }
    left += width;
  }
}
