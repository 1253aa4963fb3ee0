export * from './model.js';
export { shapeOf } from './object-shape.js';
