export type { FindOptions } from './search/cell-costs.js';
export type { Paths } from './paths.js';
