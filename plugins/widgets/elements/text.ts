import { affectsLayout, ALIGN, COMMON_ATTRIBUTES, VALIGN } from '../format/attributes.js';
import * as forms from '../format/value-forms.js';
import type { PlacedElement } from '../hud-model.js';
import { ALIGNMENTS, type Font } from '../layout/layout.js';
import { directionOf, type TextBlock } from '../layout/text-block.js';
import type { Look } from '../painting/box-picture.js';
import { cssColor, type Picture } from '../painting/picture.js';
import type { Widget } from '../widget-types.js';
import type { ColumnWidget, RowWidget } from './boxes.js';
import type { Display, ElementKind } from './element-kind.js';
import type { WidgetElement } from './widget-element.js';

/** A `text`. */
export interface TextWidget extends Widget, Pick<RowWidget, 'align'>, Pick<ColumnWidget, 'valign'> {
  /** What it says. Text from code is shown as it is, braces included. */
  get text(): string;
  set text(value: string | number);
  /** Breaks lines to fit its width, or else the room that it has. Default false. */
  wrap: boolean;
}

function measure(element: WidgetElement, font: Font, maxWidth: number, display: Display): TextBlock {
  return element.textBlocks.get(element.attributes.text, display.typeface(font), maxWidth);
}

/** Every line starts on a whole pixel. */
function paint({ node, content, font }: PlacedElement, look: Look, display: Display): Picture | undefined {
  if (!node.attributes.text) return undefined;
  const block = measure(node, font, node.attributes.wrap ? content.width : Infinity, display);
  const across = ALIGNMENTS[node.attributes.align];
  const sink = look.isSunk ? Math.max(1, Math.round(font.size / 20)) : 0;
  // Glyphs reach past their line: italics, stacked accents, and those of a fallback font.
  const reach = Math.ceil(font.size * 0.4);
  const [width, height] = [Math.ceil(block.width) + 2 * reach, Math.ceil(block.height) + 2 * reach];
  return {
    x: Math.round(content.x + (content.width - block.width) * across),
    y: Math.round(content.y + (content.height - block.height) * ALIGNMENTS[node.attributes.valign]) + sink,
    area: { x: -reach, y: -reach, width, height },
    inputs: [block, across, look.fgcolor],
    paint(context: CanvasRenderingContext2D): void {
      const { css, ascent, lineHeight } = block.typeface;
      context.font = css;
      context.fillStyle = cssColor(look.fgcolor);
      context.textAlign = 'left';
      context.direction = directionOf(block.text);
      block.lines.forEach((line, row): void => {
        const left = Math.round((block.width - line.width) * across);
        context.fillText(line.text, left, Math.round(ascent + row * lineHeight));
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
  },
  holds: 'text',
  measure,
  paint,
};
