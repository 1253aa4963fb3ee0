export type { Extent, Inset } from './value-forms.js';
export type * from './widget-types.js';
