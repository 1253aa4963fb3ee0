// What the two painters of light maps share. Both shade by one formula, which `webgl-painter.ts` explains.
import type * as Phaser from 'phaser';
import type { Point, Rect } from '../../geometry/shapes.js';
import type { Lamp } from './lamp.js';

/** A shadow's edge is blurred over this many rays to each side. */
export const BLUR_RAYS = 4;
/** The outer part of a cone's angle, over which its light fades. */
export const CONE_FADE = 0.45;

/** A lamp, or one of its copies on a looping level. */
export interface Spot extends Readonly<Point> {
  readonly lamp: Lamp;
}

/** What a light map shows. */
export interface Lighting {
  /** The part of the world that the whole texture covers. */
  readonly area: Readonly<Rect>;
  /** As `0xRRGGBB`. */
  readonly ambient: number;
  readonly spots: readonly Spot[];
  /** How far light reaches into a wall, in pixels, so that the wall's face is seen. */
  readonly wallDepth: number;
}

/** Paints light maps: textures by which the picture of the world is multiplied. */
export interface LightPainter {
  /** How many pixels of the screen a texel spans. */
  readonly texelSize: number;
  /** `texture` is made from a canvas. */
  paint(texture: Phaser.Textures.Texture, lighting: Lighting): void;
  destroy?(): void;
}

/** The red (0), green (1) or blue (2) of `0xRRGGBB`, from 0 to 1. */
export function channelOf(color: number, channel: number): number {
  return ((color >> (16 - 8 * channel)) & 255) / 255;
}
