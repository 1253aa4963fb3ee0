import type { Size } from '../../../geometry/shapes.js';
import type { LayerLook, TiledMap, TileFrame, TileRef } from '../../../tiled/model.js';
import { blankPixels, colorize } from '../pixels.js';
import type { TileArt } from '../tile-art.js';
import { bitmapOfTile, scaleToFit, toBitmap, type TileBitmap } from './tile-bitmap.js';

/** What a gid paints: one bitmap, or one for each frame of its animation. */
export interface GidBitmaps {
  readonly frames: readonly TileBitmap[];
  readonly animation: readonly TileFrame[] | undefined;
}

/** How far any tile of a layer may reach from the top left of its cell, in pixels. */
export interface Reach {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Makes the bitmap of each gid once for each tint and opacity. */
export class TileBitmaps {
  private readonly byColoring: Map<string, Map<number, GidBitmaps>> = new Map();

  constructor(
    private readonly map: TiledMap,
    private readonly art: TileArt,
  ) {}

  /** Widens a reach to take in a tile. */
  extend(reach: Reach, tile: TileRef): void {
    const { map } = this;
    const own = this.art.cutout(tile.tileset, tile.id);
    if (!own) return;
    const box = this.boxOf(tile, own);
    const [scaleX, scaleY] = scaleToFit(own, box, tile);
    const [x, y] = [tile.tileset.tileOffset.x * scaleX, tile.tileset.tileOffset.y * scaleY + map.tileHeight];
    const [width, height] =
      tile.flipDiagonal && map.orientation !== 'hexagonal' ? [box.height, box.width] : [box.width, box.height];
    // A turned hexagon sticks out all round, and other slanted cells may start between two pixels.
    const slack =
      map.orientation === 'hexagonal' ? Math.max(width, height) / 2 : Number(map.orientation !== 'orthogonal');
    reach.left = Math.min(reach.left, Math.floor(x - slack));
    reach.right = Math.max(reach.right, Math.ceil(x + width + slack));
    reach.top = Math.min(reach.top, Math.floor(y - height - slack));
    reach.bottom = Math.max(reach.bottom, Math.ceil(y + slack));
  }

  /** Gives the bitmaps of a layer by gid. */
  of({ tint, opacity }: LayerLook): (gid: number) => GidBitmaps {
    const coloring = JSON.stringify([tint, opacity]);
    const bitmaps = this.byColoring.get(coloring) ?? new Map<number, GidBitmaps>();
    this.byColoring.set(coloring, bitmaps);
    return (gid: number): GidBitmaps => {
      let bitmap = bitmaps.get(gid | 0);
      if (!bitmap) {
        const { frames, animation } = this.make(gid);
        bitmap = {
          frames: frames.map((frame) => toBitmap(colorize(frame, tint, opacity), frame.x, frame.y)),
          animation,
        };
        bitmaps.set(gid | 0, bitmap);
      }
      return bitmap;
    };
  }

  private make(gid: number): GidBitmaps {
    const { map, art } = this;
    const nothing = toBitmap(blankPixels(0, 0), 0, 0);
    const tile = map.tileOf(gid);
    const own = tile && art.cutout(tile.tileset, tile.id);
    if (!own) return { frames: [nothing], animation: undefined };
    const { tileset, id } = tile;
    const box = this.boxOf(tile, own);
    const animation = tileset.tiles.get(id)?.animation ?? [];
    const cutouts = animation.length > 0 ? animation.map(({ tileId }) => art.cutout(tileset, tileId)) : [own];
    return {
      frames: cutouts.map((cutout) => (cutout ? bitmapOfTile(map, tile, cutout, box) : nothing)),
      animation: animation.length > 1 ? animation : undefined,
    };
  }

  /** The size that a tile is drawn at. */
  private boxOf({ tileset }: TileRef, own: Size): Size {
    return tileset.tileRenderSize === 'grid' ? { width: this.map.tileWidth, height: this.map.tileHeight } : own;
  }
}
