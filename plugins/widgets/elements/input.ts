import type { Size } from '../../geometry/shapes.js';
import { affectsLayout, affectsLook, COMMON_ATTRIBUTES, STRING_KEY } from '../format/attributes.js';
import { COLOR, COUNT, INSET, LENGTH, TEXT } from '../format/value-forms.js';
import type { PlacedElement } from '../hud-model.js';
import { directionOf } from '../layout/bidi.js';
import type { Look } from '../painting/box-picture.js';
import { clippedPicture, cssColor, type Picture } from '../painting/picture.js';
import { CONTROL_ATTRIBUTES, lookOf, type ControlWidget } from './control.js';
import type { Display, ElementKind } from './element-kind.js';
import { wordsIn } from './text.js';

/** An `input`. */
export interface InputWidget extends ControlWidget {
  /** Its text. Default empty. */
  value: string;
  /** What shows, dimmed, while it is empty. Default none. */
  placeholder: string;
  /** The key of a string that stands in for `placeholder`. Default none. */
  placeholderstring: string;
  /** The most UTF-16 code units that the player can type. Default 10,000. */
  maxlength: number;
}

/** While the player types, the page's own field shows the text, with the caret and an input method's marks. */
function paint(placed: PlacedElement, { fgcolor }: Look, display: Display): Picture | undefined {
  const { node, font } = placed;
  const { value } = node.attributes;
  const placeholder = wordsIn(node, 'placeholder');
  const text = String(value) || placeholder;
  if (!text || node.owner.focus.editing === node) return undefined;
  const { css, ascent, lineHeight } = display.typeface(font);
  return clippedPicture(placed, [value, placeholder, fgcolor, css], (context, width, height): void => {
    context.font = css;
    context.fillStyle = cssColor(fgcolor);
    context.globalAlpha = value ? 1 : 0.5;
    context.direction = directionOf(text);
    context.fillText(text, context.direction === 'rtl' ? width : 0, Math.round((height - lineHeight) / 2 + ascent));
  });
}

/** @internal */
export const INPUT: ElementKind = {
  specs: {
    ...COMMON_ATTRIBUTES,
    ...CONTROL_ATTRIBUTES,
    padding: affectsLayout(INSET, Object.freeze({ top: 1, right: 1.5, bottom: 1, left: 1.5 })),
    bdwidth: affectsLayout(LENGTH, 0.25),
    radius: affectsLook(LENGTH, 1),
    bgcolor: affectsLook(COLOR, '#90000000'),
    bdcolor: affectsLook(COLOR, '#70ffffff'),
    value: affectsLook(TEXT, ''),
    placeholder: affectsLook(TEXT, ''),
    placeholderstring: STRING_KEY,
    maxlength: affectsLook(COUNT, 10_000),
  },
  holds: 'nothing',
  measure: (_input, font, _maxWidth, display): Size => ({
    width: 9 * font.size,
    height: display.typeface(font).lineHeight,
  }),
  paint,
  behaviour: { role: 'textbox', look: lookOf, press: (input): void => input.owner.focus.edit(input) },
};
