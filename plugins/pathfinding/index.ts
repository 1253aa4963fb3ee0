export {
  type HexLayout,
  PathGrid,
  type PathGridOptions,
  type PathGridRules,
  type TilemapLayerLike,
} from './path-grid.js';
export type { Paths } from './paths.js';
export type { CellInRange, Routes } from './routes.js';
export type { CostOptions, FindOptions } from './search/cell-costs.js';
export type { ViewOptions } from './search/field-of-view.js';
