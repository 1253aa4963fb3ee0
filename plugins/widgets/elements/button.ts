import type { Size } from '../../geometry/shapes.js';
import { affectsLook, ALIGN, VALIGN } from '../format/attributes.js';
import { NAME } from '../format/value-forms.js';
import type { Font } from '../layout/layout.js';
import { CONTROL_ATTRIBUTES, lookOf, type ControlWidget } from './control.js';
import type { Display, ElementKind } from './element-kind.js';
import { measureText, TEXT, wordsOf, type TextWidget } from './text.js';
import type { WidgetElement } from './widget-element.js';

/** A `button`. */
export interface ButtonWidget extends TextWidget, ControlWidget {
  /** An action or control of the level, such as `jump` or `ArrowLeft`, which is down while a pointer holds the button. Default none. */
  control: string;
}

/** @internal */
export const BUTTON: ElementKind = {
  ...TEXT,
  specs: {
    ...TEXT.specs,
    ...CONTROL_ATTRIBUTES,
    align: { ...ALIGN, initial: 'center' },
    valign: { ...VALIGN, initial: 'center' },
    control: affectsLook(NAME, ''),
  },
  mayHoldBoxes: true,
  measure(button: WidgetElement, font: Font, maxWidth: number, display: Display): Size {
    const hasOnlyBoxes = button.parts.some(({ definition }): boolean => !definition.isInline) && !wordsOf(button);
    return hasOnlyBoxes ? { width: 0, height: 0 } : measureText(button, font, maxWidth, display);
  },
  behaviour: { role: 'button', press: (button): void => button.emit('press'), look: lookOf },
};
