import { affectsLayout, affectsLook, ALIGN, COMMON_ATTRIBUTES, VALIGN } from '../format/attributes.js';
import * as forms from '../format/value-forms.js';
import type { PlacedElement } from '../hud-model.js';
import { directionOf } from '../layout/bidi.js';
import { ALIGNMENTS, type Font } from '../layout/layout.js';
import type { TextBlock } from '../layout/text-block.js';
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
}

/** @internal What a text says, with `ICON_MARK` for each icon. */
export function wordsOf(element: WidgetElement): string {
  return isRich(element)
    ? stretchesOf(element)
        .map(({ text }): string => text)
        .join('')
    : element.attributes.text;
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
function inksOf(element: WidgetElement, words: string, fgcolor: string, display: Display): Ink[] | undefined {
  const end = revealedLength(words, element.attributes.reveal);
  if (!isRich(element) && end === words.length) return undefined;
  let next = 0;
  return stretchesOf(element).map(({ text, color, icon }): Ink => {
    const from = next;
    next += text.length;
    const bitmap = icon && display.bitmap(icon, icon.attributes.file, icon.attributes.texture, icon.attributes.frame);
    return { from, to: Math.min(next, end), color: color || fgcolor, bitmap };
  });
}

/** Every line starts on a whole pixel. */
function paint({ node, content, font }: PlacedElement, look: Look, display: Display): Picture | undefined {
  if (!wordsOf(node)) return undefined;
  const block = measureText(node, font, node.attributes.wrap ? content.width : Infinity, display);
  const inks = inksOf(node, block.text, look.fgcolor, display);
  const across = ALIGNMENTS[node.attributes.align];
  const sink = look.isSunk ? Math.max(1, Math.round(font.size / 20)) : 0;
  // Glyphs reach past their line: italics, stacked accents, and those of a fallback font.
  const reach = Math.ceil(font.size * 0.4);
  const [width, height] = [Math.ceil(block.width) + 2 * reach, Math.ceil(block.height) + 2 * reach];
  return {
    x: Math.round(content.x + (content.width - block.width) * across),
    y: Math.round(content.y + (content.height - block.height) * ALIGNMENTS[node.attributes.valign]) + sink,
    area: { x: -reach, y: -reach, width, height },
    inputs: [block, across, look.fgcolor, ...(inks ?? []).flatMap(({ to, color, bitmap }) => [to, color, bitmap])],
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
  },
  holds: 'text',
  measure: measureText,
  paint,
};
