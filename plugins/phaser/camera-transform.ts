import type * as Phaser from 'phaser';
import { phaser3MatrixOf, phaser4MatrixOf } from './internals.js';

export type Camera = Phaser.Cameras.Scene2D.Camera;

/** Marks a camera that shows a further player of a split screen what the main one shows the first. */
export const PLAYER_VIEW: unique symbol = Symbol('player view');

/** Takes a point to (ax + cy + e, bx + dy + f). */
export interface Transform {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

/** From the world to the game's canvas. Phaser 4 has the scroll in its matrix; Phaser 3 applies it to each object. */
export function worldToCanvas(camera: Camera): Transform {
  return phaser4MatrixOf(camera) ?? moved(phaser3MatrixOf(camera), -camera.scrollX, -camera.scrollY);
}

/** The transform that first moves a point by `x` and `y`. */
export function moved({ a, b, c, d, e, f }: Transform, x: number, y: number): Transform {
  return { a, b, c, d, e: a * x + c * y + e, f: b * x + d * y + f };
}
