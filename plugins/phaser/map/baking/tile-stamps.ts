import type { Layer, TiledMap, TileFrame } from '../../../tiled/model.js';
import { blankPixels, colorize } from '../pixels.js';
import type { TileArt } from '../tile-art.js';
import { stampOfTile, toStamp, type Size, type Stamp } from './stamp.js';

/** What a gid paints: one stamp, or one for each frame of its animation. */
export interface TileStamp {
  readonly frames: readonly Stamp[];
  readonly animation: readonly TileFrame[] | undefined;
}

/** How far any tile of a map may reach from the top left of its cell, in pixels. */
export interface Reach {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Makes the stamp of each gid once for each tint and opacity. */
export class TileStamps {
  readonly reach: Reach = { left: 0, top: 0, right: 1, bottom: 1 };
  private readonly byColoring: Map<string, Map<number, TileStamp>> = new Map();

  constructor(
    private readonly map: TiledMap,
    private readonly art: TileArt,
  ) {
    for (const tileset of map.tilesets) {
      const sizes: Size[] = tileset.image
        ? [{ width: tileset.tileWidth, height: tileset.tileHeight }]
        : [...tileset.tiles.values()].flatMap(
            ({ image, imageRect }) => imageRect ?? (image && art.images.get(image)) ?? [],
          );
      for (const size of sizes) {
        const box = tileset.tileRenderSize === 'grid' ? { width: map.tileWidth, height: map.tileHeight } : size;
        const { x, y } = tileset.tileOffset;
        this.extendReach(box, (x * box.width) / size.width, (y * box.height) / size.height);
      }
    }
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
    const box = tileset.tileRenderSize === 'grid' ? { width: map.tileWidth, height: map.tileHeight } : own;
    const animation = tileset.tiles.get(id)?.animation ?? [];
    const cutouts = animation.length > 0 ? animation.map(({ tileId }) => art.cutout(tileset, tileId)) : [own];
    return {
      frames: cutouts.map((cutout) => (cutout ? stampOfTile(map, tile, cutout, box) : nothing)),
      animation: animation.length > 1 ? animation : undefined,
    };
  }

  private extendReach({ width, height }: Size, offsetX: number, offsetY: number): void {
    const { reach, map } = this;
    // A diagonal flip swaps the sides, and a turned hexagon sticks out all round.
    const side = Math.max(width, height);
    const slack = map.orientation === 'orthogonal' ? 0 : map.orientation === 'hexagonal' ? side / 2 : 2;
    reach.left = Math.min(reach.left, Math.floor(offsetX - slack));
    reach.right = Math.max(reach.right, Math.ceil(offsetX + side + slack));
    reach.top = Math.min(reach.top, Math.floor(map.tileHeight + offsetY - side - slack));
    reach.bottom = Math.max(reach.bottom, Math.ceil(map.tileHeight + offsetY + slack));
  }
}
