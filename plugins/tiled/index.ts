export type { BlankSize } from './blank-map.js';
export type { MapData } from './map-data.js';
export * from './model.js';
export { shapeOf } from './object-shape.js';
