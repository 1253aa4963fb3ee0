import { isCollisionLayer, type ImageLayer, type TiledMap, type TileLayer } from '../../../tiled/model.js';
import type { Camera } from '../camera-views.js';
import { blendModeOf } from '../layer-style.js';
import type { MapContext } from '../map-context.js';
import { BakedLayerGroup, type LayerGroupOptions } from './baked-layer-group.js';
import { ChunkBaker, ChunkCache } from './chunk-cache.js';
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

/** Groups the layers that can be baked together: they share their parallax, and no object layer lies between them. */
function groupsOf(map: TiledMap, showsCollision: boolean): BakedLayer[][] {
  const groups: BakedLayer[][] = [];
  let below: BakedLayer | undefined;
  for (const layer of map.layers) {
    if (isCollisionLayer(layer) && !showsCollision) continue;
    if (layer.kind === 'objects') below = undefined;
    if (layer.kind === 'objects' || !layer.visible || layer.opacity <= 0) continue;
    const { parallax, blendMode } = layer;
    const isAlike = below?.parallax.x === parallax.x && below.parallax.y === parallax.y;
    if (isAlike && blendMode === 'normal' && below?.blendMode === 'normal') groups[groups.length - 1].push(layer);
    else groups.push([layer]);
    below = layer;
  }
  return groups;
}

/** A map's tile and image layers in a scene. */
export class BakedLayers {
  private readonly groups: readonly BakedLayerGroup[];
  private readonly baker: ChunkBaker;
  private readonly options: LayerGroupOptions;

  constructor(context: MapContext, showsCollision: boolean) {
    const { scene, map, art, topology, depths, warn } = context;
    const { game } = scene.sys;
    const bitmaps = new TileBitmaps(map, art);
    const painterOf = (layer: BakedLayer): Painter | [] => {
      if (layer.kind === 'tiles') return tileLayerPainter(map, layer, bitmaps, topology);
      const image = layer.image && art.images.get(layer.image);
      return image ? imageLayerPainter(layer, image, topology) : [];
    };
    this.baker = new ChunkBaker(map, new ChunkTextures(game, context.textures), game.config.antialias);
    // This canvas is redrawn in every frame, so unlike our other canvases it belongs on the GPU.
    const joinCanvas = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    this.options = { views: context.views, joinCanvas, density: MAX_DENSITY };
    this.groups = groupsOf(map, showsCollision).map((layers) => {
      const group = new BakedLayerGroup(
        scene,
        layers[0],
        new ChunkCache(this.baker, layers.flatMap(painterOf)),
        this.options,
      );
      group.setDepth(depths.of(layers[0])).setBlendMode(blendModeOf(layers[0], game, warn));
      return group.addToDisplayList();
    });
  }

  /** Begins a frame. The layer groups draw themselves when Phaser renders them. */
  prepare(cameras: readonly Camera[], timeMs: number): void {
    const { baker, groups, options } = this;
    baker.timeMs = timeMs;
    if (++baker.textures.frame % FRAMES_BETWEEN_RELEASES === 0) {
      baker.textures.releaseStale();
      for (const group of groups) group.chunks.prune();
    }
    // With many layer groups on a large screen, a camera that zooms out gets coarser chunks sooner.
    let screenPixels = 0;
    for (const { width, height } of cameras) screenPixels += width * height;
    const affordable = Math.sqrt(TEXTURE_BUDGET / (BYTES_PER_TEXEL * screenPixels * groups.length));
    options.density = Math.max(1, Math.min(affordable, MAX_DENSITY));
  }

  destroy(): void {
    for (const group of this.groups) group.destroy();
    this.baker.textures.destroy();
  }
}
