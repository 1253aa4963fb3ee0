import { affectsLayout, ALIGN, COMMON_ATTRIBUTES, GAP, VALIGN } from '../format/attributes.js';
import { choiceOf, EXTENT } from '../format/value-forms.js';
import type { Widget } from '../widget-types.js';
import type { ElementKind } from './element-kind.js';

/** The `widget` at the root. */
export interface RootWidget extends Widget {
  /** What all lengths are percent of: the screen's `height`, or its `shorter` side. Default `height`. */
  unit: 'height' | 'shorter';
}

/** An `hbox`. */
export interface RowWidget extends Widget {
  /** Space between children. Default 0. */
  gap: number;
  /** Where content stands in spare width. Default `left`; `center` for a button. */
  align: 'left' | 'center' | 'right';
}

/** A `vbox`. */
export interface ColumnWidget extends Widget, Pick<RowWidget, 'gap'> {
  /** Where content stands in spare height. Default `top`; `center` for a button. */
  valign: 'top' | 'center' | 'bottom';
}

const FILL = affectsLayout(EXTENT, 'fill');
const UNIT = affectsLayout(choiceOf('height', 'shorter'), 'height');

/** @internal The `widget` at the root. */
export const ROOT: ElementKind = {
  specs: { ...COMMON_ATTRIBUTES, width: FILL, height: FILL, unit: UNIT },
  holds: 'elements',
};

/** @internal */
export const HBOX: ElementKind = {
  specs: { ...COMMON_ATTRIBUTES, gap: GAP, align: ALIGN },
  holds: 'elements',
  flow: 'x',
};

/** @internal */
export const VBOX: ElementKind = {
  specs: { ...COMMON_ATTRIBUTES, gap: GAP, valign: VALIGN },
  holds: 'elements',
  flow: 'y',
};
