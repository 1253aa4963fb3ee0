import type { Layer, TiledMap, TileFrame, TileLayer, TileRef } from '../../../tiled/model.js';
import { tilesOn } from '../../../tilemap/used-tiles.js';
import { blankPixels, colorize } from '../pixels.js';
import type { TileArt } from '../tile-art.js';
import { scaleToFit, stampOfTile, toStamp, type Size, type TileBitmap } from './tile-bitmap.js';

/** What a gid paints: one stamp, or one for each frame of its animation. */
export interface TileStamp {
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

/** Makes the stamp of each gid once for each tint and opacity. */
export class TileBitmaps {
  private readonly byColoring: Map<string, Map<number, TileStamp>> = new Map();

  constructor(
    private readonly map: TiledMap,
    private readonly art: TileArt,
  ) {}

  reachOf(layer: TileLayer): Reach {
    const { map } = this;
    const reach = { left: 0, top: 0, right: 1, bottom: 1 };
    for (const tile of tilesOn(map, layer)) {
      const own = this.art.cutout(tile.tileset, tile.id);
      if (!own) continue;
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
    return reach;
  }

  /** Gives the stamps of a layer by gid. */
  of({ tint, opacity }: Layer): (gid: number) => TileStamp {
    const coloring = JSON.stringify([tint, opacity]);
    const stamps = this.byColoring.get(coloring) ?? new Map<number, TileStamp>();
    this.byColoring.set(coloring, stamps);
    return (gid: number): TileStamp => {
      let stamp = stamps.get(gid | 0);
      if (!stamp) {
        const { frames, animation } = this.make(gid);
        stamp = { frames: frames.map((frame) => toStamp(colorize(frame, tint, opacity), frame.x, frame.y)), animation };
        stamps.set(gid | 0, stamp);
      }
      return stamp;
    };
  }

  private make(gid: number): TileStamp {
    const { map, art } = this;
    const nothing = toStamp(blankPixels(0, 0), 0, 0);
    const tile = map.tileOf(gid);
    const own = tile && art.cutout(tile.tileset, tile.id);
    if (!own) return { frames: [nothing], animation: undefined };
    const { tileset, id } = tile;
    const box = this.boxOf(tile, own);
    const animation = tileset.tiles.get(id)?.animation ?? [];
    const cutouts = animation.length > 0 ? animation.map(({ tileId }) => art.cutout(tileset, tileId)) : [own];
    return {
      frames: cutouts.map((cutout) => (cutout ? stampOfTile(map, tile, cutout, box) : nothing)),
      animation: animation.length > 1 ? animation : undefined,
    };
  }

  /** The size that a tile is drawn at. */
  private boxOf({ tileset }: TileRef, own: Size): Size {
    return tileset.tileRenderSize === 'grid' ? { width: this.map.tileWidth, height: this.map.tileHeight } : own;
  }
}
