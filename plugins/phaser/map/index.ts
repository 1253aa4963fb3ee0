export type { DrawingOptions } from './map-view.js';
