export { PathGrid, type PathGridOptions, type PathGridRules, type TilemapLayerLike } from './path-grid.js';
export type { Paths } from './paths.js';
export type { Routes } from './routes.js';
export type { CostOptions, FindOptions } from './search/cell-costs.js';
