import type * as Phaser from 'phaser';
import type { Warn } from '../../errors/warnings.js';
import type { Topology } from '../../geometry/looping.js';
import type { Layer, TiledMap } from '../../tiled/model.js';
import type { LevelTiles } from '../../tilemap/level-tiles.js';
import type { CameraViews } from './camera-views.js';
import type { DrawnLook } from './drawn-look.js';
import type { Depths } from './layer-style.js';
import type { MapTextures } from './map-textures.js';
import type { TileArt } from './tile-art.js';
import type { drawText } from './objects/draw-text.js';

/** What the parts that draw a map in a scene share. */
export interface MapContext {
  readonly scene: Phaser.Scene;
  readonly map: TiledMap;
  readonly tiles: LevelTiles;
  readonly lookOf: (layer: Layer) => DrawnLook;
  readonly topology: Topology;
  readonly art: TileArt;
  /** Undefined for a map with no text. */
  readonly drawText: typeof drawText | undefined;
  readonly textures: MapTextures;
  readonly depths: Depths;
  readonly views: CameraViews;
  readonly warn: Warn;
}
