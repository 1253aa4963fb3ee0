import type { Warn } from '../../errors/warnings.js';
import type { TileFrame, Tileset } from '../../tiled/model.js';
import { tilesAlong } from '../../tiled/tilesets.js';
import type { MapImages } from './map-images.js';
import type { Cutout } from './pixels.js';

/** Which frame of an animation shows at a time. As in Tiled, a frame of no duration stays for good. */
export function frameIndexAt(frames: readonly TileFrame[], timeMs: number): number {
  let period = 0;
  for (const { duration } of frames) period += duration > 0 ? duration : Infinity;
  let index = 0;
  for (let rest = timeMs % period; frames[index].duration > 0 && rest >= frames[index].duration; index++) {
    rest -= frames[index].duration;
  }
  return index;
}

/** Finds the pixels of each tile. */
export class TileArt {
  constructor(
    readonly images: MapImages,
    private readonly warn: Warn,
    private readonly mapFile: string,
  ) {}

  /** The part of an image that is a tile. If there is none, it warns. */
  cutout(tileset: Tileset, id: number): Cutout | undefined {
    const cutout = tileset.image ? this.fromSheet(tileset, id) : this.fromCollection(tileset, id);
    if (cutout && cutout.width > 0 && cutout.height > 0) return cutout;
    const image = tileset.image ?? tileset.tiles.get(id)?.image;
    const cause =
      image && !this.images.has(image)
        ? `whose image ${image.source} did not load, so they are not drawn. Check its path`
        : `that are not in ${tileset.image?.source ?? 'the collection'}. Replace them in Tiled`;
    const problem = `The map uses tiles of the tileset "${tileset.name}" ${cause}.`;
    this.warn(problem, { file: this.mapFile, part: `tile ${id}` });
    return undefined;
  }

  private fromSheet(tileset: Tileset, id: number): Cutout | undefined {
    const { image, tileWidth: width, tileHeight: height, margin, spacing } = tileset;
    const decoded = image && this.images.get(image);
    if (!decoded) return undefined;
    const columns = tilesAlong(tileset, decoded.width, width);
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return columns > 0 && y + height <= decoded.height ? { pixels: decoded.pixels(), x, y, width, height } : undefined;
  }

  private fromCollection(tileset: Tileset, id: number): Cutout | undefined {
    const tile = tileset.tiles.get(id);
    const decoded = tile?.image && this.images.get(tile.image);
    if (!decoded) return undefined;
    const { x, y, width, height } = tile.imageRect ?? { x: 0, y: 0, width: Infinity, height: Infinity };
    const size = { width: Math.min(width, decoded.width - x), height: Math.min(height, decoded.height - y) };
    return { pixels: decoded.pixels(), x, y, ...size };
  }
}
