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
/** Chunks stick out of a view, so it takes about this many bytes for each texel in it. */
const BYTES_PER_TEXEL = 6;
const FRAMES_BETWEEN_RELEASES = 30;

/** Sorts the layers to be drawn into runs that can share an image: nothing comes between them, and they move as one. */
function runsOf(map: TiledMap, showsCollision: boolean): BakedLayer[][] {
  const runs: BakedLayer[][] = [];
  let below: BakedLayer | undefined;
  for (const layer of map.layers) {
    if (isCollisionLayer(layer) && !showsCollision) continue;
    if (layer.kind === 'objects') below = undefined;
    if (layer.kind === 'objects' || !layer.visible || layer.opacity <= 0) continue;
    const { parallax, blendMode } = layer;
    const isAlike = below?.parallax.x === parallax.x && below.parallax.y === parallax.y;
    if (isAlike && blendMode === 'normal' && below?.blendMode === 'normal') runs[runs.length - 1].push(layer);
    else runs.push([layer]);
    below = layer;
  }
  return runs;
}

/** A map's tile and image layers in a scene. */
export class BakedLayers {
  private readonly bands: readonly BakedLayerGroup[];
  private readonly bakery: ChunkBaker;
  private readonly settings: LayerGroupOptions;

  constructor(stage: MapContext, showsCollision: boolean) {
    const { scene, map, art, loop, depths, warn } = stage;
    const { game } = scene.sys;
    const stamps = new TileBitmaps(map, art);
    const painterOf = (layer: BakedLayer): Painter | [] => {
      if (layer.kind === 'tiles') return tileLayerPainter(map, layer, stamps, loop);
      const picture = layer.image && art.images.get(layer.image);
      return picture ? imageLayerPainter(layer, picture, loop) : [];
    };
    this.bakery = new ChunkBaker(map, new ChunkTextures(game, stage.textures), game.config.antialias);
    // The mosaic is redrawn in every frame, so unlike our other canvases it belongs on the GPU.
    const mosaic = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    this.settings = { views: stage.views, mosaic, density: MAX_DENSITY };
    this.bands = runsOf(map, showsCollision).map((run) => {
      const band = new BakedLayerGroup(
        scene,
        run[0],
        new ChunkCache(this.bakery, run.flatMap(painterOf)),
        this.settings,
      );
      band.setDepth(depths.of(run[0])).setBlendMode(blendModeOf(run[0], game, warn));
      return band.addToDisplayList();
    });
  }

  /** Begins a frame. The bands draw themselves when Phaser renders them. */
  prepare(cameras: readonly Camera[], timeMs: number): void {
    const { bakery, bands, settings } = this;
    bakery.timeMs = timeMs;
    if (++bakery.pages.frame % FRAMES_BETWEEN_RELEASES === 0) {
      bakery.pages.releaseStale();
      for (const band of bands) band.chunks.prune();
    }
    // With many bands on a large screen, a camera that zooms out gets coarser chunks sooner.
    let screenPixels = 0;
    for (const { width, height } of cameras) screenPixels += width * height;
    const affordable = Math.sqrt(TEXTURE_BUDGET / (BYTES_PER_TEXEL * screenPixels * bands.length));
    settings.density = Math.max(1, Math.min(affordable, MAX_DENSITY));
  }

  destroy(): void {
    for (const band of this.bands) band.destroy();
    this.bakery.pages.destroy();
  }
}
