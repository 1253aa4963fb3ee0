import { affectsLayout, COMMON_ATTRIBUTES, GAP } from '../format/attributes.js';
import { COUNT } from '../format/value-forms.js';
import type { Widget } from '../widget-types.js';
import type { RowWidget } from './boxes.js';
import type { ElementKind } from './element-kind.js';

/** A `list`. Its `children` are its rows, one for each item. */
export interface ListWidget extends Widget, Pick<RowWidget, 'gap'> {
  /** How many rows stand side by side, as the cells of a grid. Default 1. */
  columns: number;
}

/** @internal */
export const LIST: ElementKind = {
  specs: { ...COMMON_ATTRIBUTES, gap: GAP, columns: affectsLayout(COUNT, 1) },
  holds: 'elements',
};
