export type { FindOptions } from './find/cell-costs.js';
export type { Paths } from './paths.js';
