import { LevelKitError } from '../errors/levelkit-error.js';

/** Makes a canvas in main memory, from where pixels are read and uploaded fastest. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new LevelKitError('The browser has no memory left for a canvas. Use fewer or smaller pictures.');
  return context;
}
