import {
  isCollisionLayer,
  type GroupLayer,
  type ImageLayer,
  type Layer,
  type LayerLook,
  type TileLayer,
} from '../../../tiled/model.js';
import type { TileChange, TileListener } from '../../../tilemap/level-tiles.js';
import type { Camera } from '../camera-views.js';
import { blendModeOf } from '../layer-style.js';
import type { MapContext } from '../map-context.js';
import { BakedLayerGroup, type LayerGroupOptions } from './baked-layer-group.js';
import { ChunkBaker } from './chunk-baker.js';
import { ChunkCache } from './chunk-cache.js';
import { ChunkTextures, TEXTURE_BUDGET } from './chunk-textures.js';
import { imageLayerPainter, tileLayerPainter } from './painters.js';
import type { Painter } from './chunk-raster.js';
import { TileBitmaps } from './tile-bitmaps.js';

type BakedLayer = TileLayer | ImageLayer;

/** Just short of 2, so that a zoom of exactly one half gets chunks of half the size. */
const MAX_DENSITY = 1.99;
/** Texture memory for each texel in view: 4 bytes, and half as much again as chunks stick out of the view. */
const BYTES_PER_TEXEL = 6;
const FRAMES_BETWEEN_RELEASES = 30;

const PLAIN: LayerLook = { visible: true, opacity: 1 };

/** A group of layers with what paints it. */
interface Baking {
  readonly group: BakedLayerGroup;
  readonly painters: ReadonlyMap<Layer | GroupLayer, Painter>;
  readonly layers: readonly BakedLayer[];
  /** Whether the group is one layer whose look the renderer applies. */
  readonly isLive: boolean;
}

/**
 * Groups the layers that can be baked together: they share their parallax, no object layer lies between them, and the
 * game has changed the look of none. A layer with `YSort` stays alone.
 */
function groupsOf({ map, lookOf, depths }: MapContext, showsCollision: boolean): BakedLayer[][] {
  const groups: BakedLayer[][] = [];
  let below: BakedLayer | undefined;
  for (const layer of map.layers) {
    if (isCollisionLayer(layer) && !showsCollision) continue;
    const { isLive } = lookOf(layer);
    const isAlone = isLive || depths.sortedWith.has(layer);
    if (layer.kind === 'objects' || isAlone) below = undefined;
    if (layer.kind === 'objects' || (!isLive && (!layer.visible || layer.opacity <= 0))) continue;
    const { parallax, blendMode } = layer;
    const isAlike = below?.parallax.x === parallax.x && below.parallax.y === parallax.y;
    if (isAlike && blendMode === 'normal' && below?.blendMode === 'normal') groups[groups.length - 1].push(layer);
    else groups.push([layer]);
    below = isAlone ? undefined : layer;
  }
  return groups;
}

/** A map's tile and image layers in a scene. */
export class BakedLayers implements TileListener {
  private bakings: readonly Baking[] = [];
  /** How many layers were live when the groups were made. */
  private liveLayers: number = -1;
  private readonly baker: ChunkBaker;
  private readonly bitmaps: TileBitmaps;
  private readonly options: LayerGroupOptions;

  constructor(
    private readonly context: MapContext,
    private readonly showsCollision: boolean,
    cameraFilter: number,
  ) {
    const { scene, map, art, tiles } = context;
    const { game } = scene.sys;
    this.bitmaps = new TileBitmaps(map, art);
    this.baker = new ChunkBaker(map, new ChunkTextures(game, context.textures), game.config.antialias);
    // This canvas is redrawn in every frame, so unlike our other canvases it belongs on the GPU.
    const joinCanvas = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    this.options = { views: context.views, joinCanvas, density: MAX_DENSITY };
    this.regroup(cameraFilter);
    tiles.listeners.add(this);
  }

  afterChange({ layer, cells, gid }: TileChange): void {
    for (const { group, painters } of this.bakings) {
      const painter = painters.get(layer.source);
      painter?.noteTile?.(gid);
      const area = group.chunks.isEmpty ? undefined : painter?.areaOf?.(cells);
      if (area) group.chunks.outdate(area, this.context.topology.loop);
    }
  }

  /** Begins a frame. The layer groups draw themselves when Phaser renders them. New ones get `cameraFilter`. */
  prepare(cameras: readonly Camera[], timeMs: number, cameraFilter: number): void {
    this.regroup(cameraFilter);
    const { baker, bakings, options } = this;
    for (const { group, layers, isLive } of bakings) {
      const { visible, alpha, tint } = this.context.lookOf(layers[0]);
      if (isLive) group.setVisible(visible).setAlpha(alpha).setTint(tint);
    }
    baker.timeMs = timeMs;
    if (++baker.textures.frame % FRAMES_BETWEEN_RELEASES === 0) {
      baker.textures.releaseStale();
      for (const { group } of bakings) group.chunks.prune();
    }
    // With many layer groups on a large screen, a camera that zooms out gets coarser chunks sooner.
    let screenPixels = 0;
    for (const { width, height } of cameras) screenPixels += width * height;
    const affordable = Math.sqrt(TEXTURE_BUDGET / (BYTES_PER_TEXEL * screenPixels * bakings.length));
    options.density = Math.max(1, Math.min(affordable, MAX_DENSITY));
  }

  /** Hides a layer that has a group of its own from these cameras, as Phaser's bit mask, and shows it to all others. */
  setCameraFilter(layer: Layer, cameraFilter: number): void {
    for (const { group, layers } of this.bakings) if (layers[0] === layer) group.cameraFilter = cameraFilter;
  }

  destroy(): void {
    this.context.tiles.listeners.delete(this);
    for (const { group } of this.bakings) group.destroy();
    this.baker.textures.destroy();
  }

  /** Gives each layer that has become live a group of its own. The groups that this leaves whole keep their chunks. */
  private regroup(cameraFilter: number): void {
    const { context } = this;
    const liveLayers = context.map.layers.reduce((count, layer) => count + Number(context.lookOf(layer).isLive), 0);
    if (liveLayers === this.liveLayers) return;
    this.liveLayers = liveLayers;
    const old = this.bakings;
    this.bakings = groupsOf(context, this.showsCollision).map((layers) => {
      const { isLive } = context.lookOf(layers[0]);
      const isSame = (other: Baking): boolean =>
        other.isLive === isLive && other.layers[0] === layers[0] && other.layers.length === layers.length;
      return old.find(isSame) ?? this.addGroup(layers, isLive, cameraFilter);
    });
    for (const { group } of old.filter((baking) => !this.bakings.includes(baking))) {
      group.chunks.clear();
      group.destroy();
    }
  }

  private addGroup(layers: readonly BakedLayer[], isLive: boolean, cameraFilter: number): Baking {
    const { context } = this;
    const { scene, art, topology, depths, warn } = context;
    const painters = new Map<Layer, Painter>();
    for (const layer of layers) {
      const look = isLive ? PLAIN : layer;
      const image = layer.kind === 'image' && layer.image && art.images.get(layer.image);
      if (layer.kind === 'tiles') painters.set(layer, tileLayerPainter(context, layer, look, this.bitmaps));
      else if (image) painters.set(layer, imageLayerPainter(layer, look, image, topology));
    }
    const [lowest] = layers;
    const group = new BakedLayerGroup(scene, lowest, new ChunkCache(this.baker, [...painters.values()]), this.options);
    group
      .setDepth(depths.of(lowest))
      .setBlendMode(blendModeOf(lowest, scene.sys.game, warn))
      .addToDisplayList();
    group.cameraFilter = cameraFilter;
    return { group, painters, layers, isLive };
  }
}
