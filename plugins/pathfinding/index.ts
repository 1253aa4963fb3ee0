export {
  type HexLayout,
  PathGrid,
  type PathGridOptions,
  type PathGridRules,
  type TilemapLayerLike,
} from './path-grid.js';
export type { Paths } from './paths.js';
export type { CellInRange, FindOptions, Routes } from './routes.js';
export type { CostOptions } from './search/cell-costs.js';
export type { ViewOptions } from './search/field-of-view.js';
