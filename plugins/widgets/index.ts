export type * from './elements/kinds.js';
export type { Extent, Inset } from './format/value-forms.js';
export type * from './widget-types.js';
