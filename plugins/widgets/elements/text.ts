import {
  affectsLayout,
  affectsLook,
  ALIGN,
  COMMON_ATTRIBUTES,
  STRING_KEY,
  VALIGN,
  type Translatable,
} from '../format/attributes.js';
import * as forms from '../format/value-forms.js';
import type { PlacedElement } from '../hud-model.js';
import { directionOf, ICON_MARK } from '../layout/bidi.js';
import { ALIGNMENTS, type Font } from '../layout/layout.js';
import { pagesOf, type TextBlock } from '../layout/text-block.js';
import type { Look } from '../painting/box-picture.js';
import { cssColor, type Picture } from '../painting/picture.js';
import { isRich, paintLine, revealedLength, stretchesOf, type Ink } from '../painting/rich-text.js';
import type { Widget } from '../widget-types.js';
import type { ColumnWidget, RowWidget } from './boxes.js';
import type { Display, ElementKind } from './element-kind.js';
import type { WidgetElement } from './widget-element.js';

/** A `text`. */
export interface TextWidget extends Widget, Pick<RowWidget, 'align'>, Pick<ColumnWidget, 'valign'> {
  /** What it says. Text from code is shown as it is, braces included, in place of any spans and icons. */
  get text(): string;
  set text(value: string | number);
  /** Breaks lines to fit its width, or else the room that it has. Default false. */
  wrap: boolean;
  /** The share of its characters that is drawn, from 0 to 1. All of them keep their places. Default 1. */
  reveal: number;
  /** The key of a string that it shows in place of its own words. Default none. */
  string: string;
  /** Which page it shows of a text that is too tall for it, from 1. `reveal` then goes by that page. Default 0: all the text. */
  page: number;
  /** How many pages its text fills; 1 without `page`. */
  readonly pageCount: number;
}

/** @internal What a text says, with `ICON_MARK` for each icon. */
export function wordsOf(element: WidgetElement): string {
  return isRich(element)
    ? stretchesOf(element)
        .map(({ text }): string => text)
        .join('')
    : element.attributes.text;
}

/** @internal The words of an attribute, or of the string that stands in for it, without icons. */
export function wordsIn(element: WidgetElement, name: Exclude<Translatable, 'text'>): string {
  const span = element.translations?.spans[name];
  return span ? wordsOf(span).replaceAll(ICON_MARK, '') : element.attributes[name];
}

/** @internal The pages of a text as it was last measured. */
export function pagesIn({ node, content }: PlacedElement): readonly TextBlock[] {
  const block = node.textBlocks.latest;
  return !block ? [] : node.attributes.page ? pagesOf(block, content.height) : [block];
}

/** @internal The page that a text shows, which is the last if `page` is past that, and where its words start and end. */
export function shownPage(placed: PlacedElement): { block: TextBlock; start: number; end: number } {
  const pages = pagesIn(placed);
  const at = Math.max(0, Math.min(placed.node.attributes.page, pages.length) - 1);
  const block = pages[at];
  return { block, start: at && block.lines[0].start, end: pages.at(at + 1)?.lines[0].start ?? Infinity };
}

/** @internal */
export function measureText(element: WidgetElement, font: Font, maxWidth: number, display: Display): TextBlock {
  return element.textBlocks.get(
    wordsOf(element),
    display.typeface(font),
    maxWidth,
    isRich(element) ? Math.round(font.size) : 0,
  );
}

/** The colours and icons of the part of a text that is revealed; undefined for a plain text that shows whole. */
function inksOf(element: WidgetElement, end: number, fgcolor: string, display: Display): Ink[] | undefined {
  if (!isRich(element) && element.attributes.reveal >= 1) return undefined;
  let next = 0;
  return stretchesOf(element).map(({ text, color, icon }): Ink => {
    const from = next;
    next += text.length;
    const bitmap = icon && display.bitmap(icon, icon.attributes.file, icon.attributes.texture, icon.attributes.frame);
    return { from, to: Math.min(next, end), color: color || fgcolor, bitmap };
  });
}

/** Every line starts on a whole pixel. */
function paint(placed: PlacedElement, look: Look, display: Display): Picture | undefined {
  const { node, content, font } = placed;
  if (!wordsOf(node)) return undefined;
  const whole = measureText(node, font, node.attributes.wrap ? content.width : Infinity, display);
  const { block, start, end } = shownPage(placed);
  const revealed = start + revealedLength(whole.text.slice(start, end), node.attributes.reveal);
  const inks = inksOf(node, revealed, look.fgcolor, display);
  const across = ALIGNMENTS[node.attributes.align];
  const sink = look.isSunk ? Math.max(1, Math.round(font.size / 20)) : 0;
  // Glyphs reach past their line: italics, stacked accents, and those of a fallback font.
  const reach = Math.ceil(font.size * 0.4);
  const [width, height] = [Math.ceil(block.width) + 2 * reach, Math.ceil(block.height) + 2 * reach];
  return {
    x: Math.round(content.x + (content.width - block.width) * across),
    y: Math.round(content.y + (content.height - block.height) * ALIGNMENTS[node.attributes.valign]) + sink,
    area: { x: -reach, y: -reach, width, height },
    inputs: [
      whole,
      start,
      end,
      across,
      look.fgcolor,
      ...(inks ?? []).flatMap(({ to, color, bitmap }) => [to, color, bitmap]),
    ],
    paint(context: CanvasRenderingContext2D): void {
      const { css, ascent, lineHeight } = block.typeface;
      context.font = css;
      context.fillStyle = cssColor(look.fgcolor);
      context.textAlign = 'left';
      context.direction = directionOf(block.text);
      block.lines.forEach((line, row): void => {
        const left = Math.round((block.width - line.width) * across);
        const baseline = Math.round(ascent + row * lineHeight);
        if (inks) paintLine(context, block, row, left, baseline, inks);
        else context.fillText(line.text, left, baseline);
      });
    },
  };
}

/** @internal */
export const TEXT: ElementKind = {
  specs: {
    ...COMMON_ATTRIBUTES,
    align: ALIGN,
    valign: VALIGN,
    text: affectsLayout(forms.TEXT, ''),
    wrap: affectsLayout(forms.FLAG, false),
    reveal: affectsLook(forms.NUMBER, 1),
    string: STRING_KEY,
    page: { ...affectsLayout(forms.COUNT, 0), unfilled: 1 },
  },
  holds: 'text',
  measure: measureText,
  paint,
};
