import * as Phaser from 'phaser';
import type { Warn } from '../../errors/warnings.js';
import { Topology } from '../../geometry/looping.js';
import type { Point } from '../../geometry/shapes.js';
import { isCollisionLayer, type Layer, type MapObject, type ObjectLayer, type TileRef } from '../../tiled/model.js';
import type { LevelTiles } from '../../tilemap/level-tiles.js';
import { Background } from './background.js';
import { BakedLayers } from './baking/baked-layers.js';
import { CameraViews, type Camera } from './camera-views.js';
import { DrawnLook } from './drawn-look.js';
import { Depths, isSortedLayer } from './layer-style.js';
import type { MapImages } from './map-images.js';
import { MapTextures } from './map-textures.js';
import { PlainObjects } from './objects/plain-objects.js';
import { TileFrames } from './objects/tile-frames.js';
import type { MapContext } from './map-context.js';
import type { SortedTiles } from './sorted/sorted-tiles.js';
import { TileArt } from './tile-art.js';

/** Which parts of a map are drawn. */
export interface DrawingOptions {
  /** Draws the tile and text objects that are no actors. Default true. */
  readonly objects?: boolean;
  /** Gives the cameras the map's background colour. Default true. */
  readonly background?: boolean;
  /** Moves layers by their parallax factors. Default true. */
  readonly parallax?: boolean;
  /** Draws a visible Collision tile layer like any other. Default false. */
  readonly collision?: boolean;
}

/** What a `MapView` needs besides the map. */
export interface MapViewOptions extends DrawingOptions, Pick<MapContext, 'drawText'> {
  /** Whether an object is drawn by an actor, and so not by the view. */
  readonly isActor: (object: MapObject) => boolean;
  readonly warn: Warn;
  /** Needed if a layer has `YSort`. */
  readonly SortedTiles: typeof SortedTiles | undefined;
  /** The ids of the cameras that ignore the map, as Phaser's bit mask. */
  readonly cameraFilter: number;
}

/** Draws a map in a scene, all but its actors. It owns every texture and game object that it makes. */
export class MapView {
  private readonly context: MapContext;
  private readonly looks: ReadonlyMap<Layer, DrawnLook>;
  private readonly baked: BakedLayers;
  private readonly sorted: readonly SortedTiles[];
  private readonly objects: readonly PlainObjects[];
  private readonly tiles: TileFrames;
  private readonly background: Background;
  /** An invisible stand-in for the map. A camera that ignores it also ignores the objects that are created later. */
  readonly marker: Phaser.GameObjects.Zone;

  constructor(scene: Phaser.Scene, tiles: LevelTiles, images: MapImages, options: MapViewOptions) {
    const { isActor, warn, objects = true, background = true, parallax = true, collision = false } = options;
    const { map } = tiles;
    this.looks = new Map(map.layers.map((layer) => [layer, new DrawnLook(tiles, layer)]));
    const topology = new Topology(tiles.geometry);
    const context = (this.context = {
      scene,
      map,
      tiles,
      lookOf: this.lookOf.bind(this),
      topology,
      warn,
      drawText: options.drawText,
      art: new TileArt(images, warn, map.file),
      textures: new MapTextures(scene.sys.game),
      depths: new Depths(map.layers),
      views: new CameraViews(parallax ? map.parallaxOrigin : undefined, topology),
    });
    this.marker = new Phaser.GameObjects.Zone(scene, 0, 0).setVisible(false).setDepth(-1).addToDisplayList();
    this.marker.cameraFilter = options.cameraFilter;
    this.baked = new BakedLayers(context, collision, options.cameraFilter);
    const { SortedTiles } = options;
    this.sorted = SortedTiles ? map.layers.filter(isSortedLayer).map((layer) => new SortedTiles(context, layer)) : [];
    this.tiles = new TileFrames(context);
    this.objects = map.layers.flatMap((layer) => {
      const isDrawn = objects && layer.kind === 'objects' && !isCollisionLayer(layer);
      return isDrawn ? new PlainObjects(context, layer, isActor) : [];
    });
    this.background = new Background(background ? map.backgroundColor : undefined);
    this.background.applyTo(scene.cameras.main);
  }

  /** How a layer is drawn. The result is the same object in every frame. */
  lookOf(layer: Layer): DrawnLook {
    return this.looks.get(layer) as DrawnLook;
  }

  /** Takes up the layers' visibility, opacity and tint. Call it before anything is placed for a frame. */
  refreshLooks(): void {
    for (const look of this.looks.values()) look.refresh();
  }

  /** Prepares a frame. Call it after the cameras have moved, and sort by depth afterwards. `timeMs` is level time. */
  draw(cameras: readonly Camera[], timeMs: number): void {
    const watching = cameras.filter(({ id, visible }) => visible && !(this.marker.cameraFilter & id));
    for (const camera of watching) if (camera.transparent) this.background.applyTo(camera);
    this.baked.prepare(watching, timeMs, this.marker.cameraFilter);
    for (const sorted of this.sorted) {
      this.baked.setCameraFilter(sorted.layer, this.marker.cameraFilter | sorted.draw(watching, timeMs));
    }
    for (const objects of this.objects) objects.draw(watching, timeMs);
  }

  /**
   * The depth of the `index`th thing in an object layer (undefined: above every layer) whose bottom edge is at `y`.
   * It is negative, so the game's own objects, at 0, lie on top.
   */
  depthIn(layer: ObjectLayer | undefined, y: number, index: number): number {
    return this.context.depths.within(layer, y, index);
  }

  /** How far parallax shifts a layer for a camera, by default the main one. The result is valid until the next call. */
  parallaxShift(layer: Layer, camera: Camera = this.context.scene.cameras.main): Readonly<Point> {
    return this.context.views.parallaxShift(camera, layer);
  }

  /** Gives a sprite the picture that a tile shows at `timeMs`. It leaves flips and scale alone. */
  showTile(sprite: Phaser.GameObjects.Sprite | Phaser.GameObjects.Image, tile: TileRef, timeMs: number): void {
    const frame = this.tiles.at(tile, timeMs);
    if (sprite.frame !== frame) sprite.setTexture(frame.texture.key, frame.name);
  }

  /** Frees all that the view made, and gives the cameras their own colours back. */
  destroy(): void {
    for (const objects of this.objects) objects.destroy();
    for (const sorted of this.sorted) sorted.destroy();
    this.baked.destroy();
    this.marker.destroy();
    this.background.destroy();
    this.context.textures.destroy();
  }
}
