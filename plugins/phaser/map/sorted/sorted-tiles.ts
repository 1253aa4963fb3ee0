import * as Phaser from 'phaser';
import { wrap } from '../../../geometry/looping.js';
import type { Point, Rect } from '../../../geometry/shapes.js';
import { WHITE } from '../../../tiled/colors.js';
import type { TileLayer } from '../../../tiled/model.js';
import type { TileChange, TileListener } from '../../../tilemap/level-tiles.js';
import { tilesIn } from '../../../tilemap/used-tiles.js';
import { moved, worldToCanvas } from '../../camera-transform.js';
import { type CellField, cellsShowingIn } from '../baking/cell-walks.js';
import { TileBitmaps } from '../baking/tile-bitmaps.js';
import { areaInView, type Camera } from '../camera-views.js';
import { blendModeOf } from '../layer-style.js';
import type { MapContext } from '../map-context.js';
import { frameIndexAt } from '../tile-art.js';
import { GidPictures } from './gid-pictures.js';

/** A camera that sees more cells than this, as a minimap may, shows the layer baked and unsorted. */
const MOST_CELLS = 256 * 256;
/** In pixels: the least difference in y that depths tell apart. */
const NUDGE = 1 / 8;
/** Ties in y go by layer, and then by one of this many columns. */
const COLUMNS = 2 ** 14;

/** A tile in view. `x` and `y` are where its cell's top left is drawn. */
interface Placed extends Point {
  readonly image: Phaser.GameObjects.Image;
  readonly gid: number;
}

/** The tiles that one camera sees. */
interface TilesInView {
  /** An image for each tile, and then the spare ones, which are hidden. */
  readonly images: Phaser.GameObjects.Image[];
  animated: Placed[];
  /** All that the images were placed by, as text. */
  key: string;
}

/** A tile layer with `YSort`. Each tile in view is an image, which Phaser sorts with the actors by depth. */
export class SortedTiles implements TileListener {
  private readonly views: Map<Camera, TilesInView> = new Map();
  private readonly field: CellField;
  private readonly bitmaps: TileBitmaps;
  private readonly blendMode: Phaser.BlendModes;
  private pictures: GidPictures;
  private edits: number = 0;

  constructor(
    private readonly context: MapContext,
    readonly layer: TileLayer,
  ) {
    const { map, tiles, art, topology, scene, warn } = context;
    const offset = { x: Math.round(layer.offset.x), y: Math.round(layer.offset.y) };
    const reach = { left: 0, top: 0, right: 1, bottom: 1 };
    this.field = { cells: topology.loop ? undefined : map.tileBounds, offset, reach };
    this.bitmaps = new TileBitmaps(map, art);
    this.blendMode = blendModeOf(layer, scene.sys.game, warn);
    this.pictures = new GidPictures(context, WHITE);
    for (const tile of tilesIn(map, tiles.cellsOf(layer).chunks)) this.bitmaps.extend(reach, tile);
    tiles.listeners.add(this);
  }

  afterChange({ layer, gid }: TileChange): void {
    if (layer.source !== this.layer) return;
    this.edits++;
    const tile = this.context.map.tileOf(gid);
    if (tile) this.bitmaps.extend(this.field.reach, tile);
  }

  /** Prepares a frame. Returns the ids of the cameras that it draws for, as Phaser's bit mask. */
  draw(cameras: readonly Camera[], timeMs: number): number {
    const { context, views } = this;
    const look = context.lookOf(this.layer);
    // Only WebGL can tint a game object.
    const bakedTint = 'gl' in context.scene.sys.renderer ? WHITE : look.tint;
    if (bakedTint !== this.pictures.tint) {
      this.pictures.destroy();
      this.pictures = new GidPictures(context, bakedTint);
    }
    let served = 0;
    for (const camera of cameras) if (look.visible && this.drawFor(camera, timeMs)) served |= camera.id;
    for (const camera of views.keys()) if (!(served & camera.id) || !cameras.includes(camera)) this.drop(camera);
    return served;
  }

  destroy(): void {
    this.context.tiles.listeners.delete(this);
    for (const camera of this.views.keys()) this.drop(camera);
    this.pictures.destroy();
  }

  /** Returns false if the camera sees too much. */
  private drawFor(camera: Camera, timeMs: number): boolean {
    const { context, layer } = this;
    const shift = context.views.layerShift(camera, layer);
    const area = areaInView(camera, moved(worldToCanvas(camera), shift.x, shift.y));
    const cells = cellsShowingIn(context.map, area, this.field);
    if (!(cells.width * cells.height <= MOST_CELLS)) return false;
    let view = this.views.get(camera);
    if (!view) this.views.set(camera, (view = { images: [], animated: [], key: '' }));
    const { alpha, tint } = context.lookOf(layer);
    const key = JSON.stringify([cells, shift, alpha, tint, this.edits]);
    if (key !== view.key) this.place(view, camera, cells, shift);
    view.key = key;
    for (const { image, gid, x, y } of view.animated) {
      const { frames, animation = [] } = this.pictures.bitmapsOf(gid);
      this.pictures.show(image, frames[frameIndexAt(animation, timeMs)], x, y);
    }
    return true;
  }

  private place(view: TilesInView, camera: Camera, cells: Readonly<Rect>, shift: Readonly<Point>): void {
    const { context, layer, pictures } = this;
    const { tiling, tileBounds: bounds } = context.map;
    const { images } = view;
    const { offset } = this.field;
    const { alpha, tint } = context.lookOf(layer);
    const gids = context.tiles.cellsOf(layer);
    // On a looping map, a tile sorts by the lap that it is drawn on, as actors do.
    const depthAt = this.depthsOfCells(shift.y - context.views.parallaxShift(camera, layer).y);
    let shown = 0;
    view.animated = [];
    for (let row = cells.y; row < cells.y + cells.height; row++) {
      for (let column = cells.x; column < cells.x + cells.width; column++) {
        const gid = gids.gidAt(wrap(column, bounds.x, bounds.width), wrap(row, bounds.y, bounds.height));
        if (gid === 0) continue;
        const corner = tiling.cornerOf(column, row);
        const [x, y] = [Math.round(corner.x) + offset.x + shift.x, Math.round(corner.y) + offset.y + shift.y];
        const image = (images[shown++] ??= this.addImage(camera));
        const { frames, animation } = pictures.bitmapsOf(gid);
        if (animation) view.animated.push({ image, gid, x, y });
        else pictures.show(image, frames[0], x, y);
        image.setAlpha(alpha).setTint(tint === pictures.tint ? WHITE : tint);
        image.setDepth(depthAt(column, row));
      }
    }
    // Some spare images stay, as Phaser searches its display list for each one that is destroyed.
    for (const image of images.splice(2 * shown)) image.destroy();
    for (const image of images.slice(shown)) image.setVisible(false);
  }

  /**
   * A square cell sorts by its bottom edge, just behind an actor that stands on that line. Any other sorts by its centre,
   * which is level with its widest part. The layer's own offset does not count, so that layers can be stacked as storeys.
   */
  private depthsOfCells(lapY: number): (column: number, row: number) => number {
    const { depths, map } = this.context;
    const { tiling } = map;
    const host = depths.sortedWith.get(this.layer);
    const fromCenter = (tiling.isSquare ? tiling.tileHeight / 2 - NUDGE : NUDGE) + (host?.offset.y ?? 0) + lapY;
    const middle = ([...depths.sortedWith.keys()].indexOf(this.layer) + 0.5) * COLUMNS;
    const way = tiling.isSquare && map.renderOrder.includes('left') ? -1 : 1;
    return (column, row) =>
      depths.within(host, tiling.centerOf(column, row).y + fromCenter, middle + ((way * column) % (COLUMNS / 2)));
  }

  private addImage(camera: Camera): Phaser.GameObjects.Image {
    const image = new Phaser.GameObjects.Image(this.context.scene, 0, 0, '__DEFAULT');
    image.cameraFilter = ~camera.id;
    return image.setName(this.layer.name).setOrigin(0).setBlendMode(this.blendMode).addToDisplayList();
  }

  private drop(camera: Camera): void {
    for (const image of this.views.get(camera)?.images ?? []) image.destroy();
    this.views.delete(camera);
  }
}
