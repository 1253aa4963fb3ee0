// The elements that stand inside a text.
import { affectsLook } from '../format/attributes.js';
import { COLOR } from '../format/value-forms.js';
import type { Widget } from '../widget-types.js';
import type { ElementKind } from './element-kind.js';
import { IMAGE, type ImageWidget } from './image.js';
import { TEXT, type TextWidget } from './text.js';

type InlineWidget = Pick<Widget, 'kind' | 'name' | 'show'>;

/** A `span`: a stretch of a text in a colour of its own. */
export interface SpanWidget extends InlineWidget, Pick<TextWidget, 'text' | 'string' | 'count' | 'fgcolor'> {}

/** An `icon`: a picture that stands in a text as a character does. */
export interface IconWidget extends InlineWidget, Pick<ImageWidget, 'file' | 'texture' | 'frame'> {}

const { show, count, text, string } = TEXT.specs;
const { file, texture, frame } = IMAGE.specs;

/** @internal */
export const SPAN: ElementKind = {
  specs: { show, text, string, count, fgcolor: affectsLook(COLOR, '') },
  holds: 'text',
  isInline: true,
};

/** @internal */
export const ICON: ElementKind = { specs: { show, file, texture, frame }, holds: 'nothing', isInline: true };
