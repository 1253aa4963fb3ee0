// The entry `phaser-levelkit/paths`: routes on a grid of your own, with neither Phaser nor Tiled.
export { LevelKitError, type Place } from './errors/levelkit-error.js';
export type { Point } from './geometry/shapes.js';
export {
  type HexLayout,
  PathGrid,
  type PathGridOptions,
  type PathGridRules,
  type TilemapLayerLike,
} from './pathfinding/path-grid.js';
export type { CellInRange, FindOptions, Routes } from './pathfinding/routes.js';
export type { CostOptions } from './pathfinding/search/cell-costs.js';
export type { ViewOptions } from './pathfinding/search/field-of-view.js';
