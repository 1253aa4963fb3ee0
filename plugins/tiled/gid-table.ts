import type { FileSource } from '../files/file-source.js';
import type { Fields } from './fields.js';
import { pngSize } from './images.js';
import type { Chunk, TileRef, Tileset, TileUse } from './model.js';
import type { ObjectTile } from './objects.js';
import { loadTileset, tilesOnSheet, type LoadedTileset, type Reading } from './tilesets.js';

export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
const ROTATE_120 = 0x10000000;
/** A gid without its four flags. */
const TILE_BITS = 0x0fffffff;

/** The size of the cache of gids that were found good; a power of two. */
const CHECKED_SLOTS = 4096;

interface NumberedTileset extends LoadedTileset {
  readonly firstGid: number;
}

/** A use of a gid, as a message names it. */
interface Use {
  readonly gid: number;
  readonly user: Fields;
  readonly where: string;
}

function failUse({ gid, user, where }: Use, nearest?: NumberedTileset): never {
  const detail = nearest ? `: "${nearest.tileset.name}" has no tile ${gid - nearest.firstGid}` : '';
  return user.fail(
    `The gid ${gid}${where} is in no tileset${detail}. In Tiled, replace the tile or restore its tileset.`,
  );
}

/** The tilesets of a map or a template, by the gids that it gives their tiles. */
export class GidTable {
  private readonly tiles: Map<number, TileRef> = new Map();
  private readonly checked: Uint32Array = new Uint32Array(CHECKED_SLOTS);
  /** For each sheet, the highest use past the tiles that its file states. */
  private readonly doubts: Map<NumberedTileset, Use> = new Map();

  private constructor(
    /** By rising first gid. */
    private readonly entries: readonly NumberedTileset[],
    private readonly isHexagonal: boolean,
  ) {}

  /** Loads the tilesets of `entries`, side by side. */
  static async load(entries: readonly Fields[], reading: Reading, isHexagonal: boolean): Promise<GidTable> {
    const loads = entries.map(async (entry) => ({
      firstGid: entry.integer('firstgid', 1, 1),
      ...(await loadTileset(entry, reading)),
    }));
    return new GidTable(
      (await Promise.all(loads)).sort((a, b) => a.firstGid - b.firstGid),
      isHexagonal,
    );
  }

  get tilesets(): Tileset[] {
    return this.entries.map((entry) => entry.tileset);
  }

  /** The tile that a gid with its flags stands for: the same object each time. */
  tileOf(gid: number): TileRef | undefined {
    const known = this.tiles.get(gid);
    if (known) return known;
    const entry = this.entryOf(gid & TILE_BITS);
    if (!entry) return undefined;
    const { tileset, records, firstGid } = entry;
    const id = (gid & TILE_BITS) - firstGid;
    const stated = tileset.tiles.get(id);
    const tile: TileRef = {
      tileset,
      id,
      width: stated?.imageRect?.width ?? (records.get(id)?.number('imagewidth', 0) || tileset.tileWidth || 1),
      height: stated?.imageRect?.height ?? (records.get(id)?.number('imageheight', 0) || tileset.tileHeight || 1),
      flipX: (gid & FLIP_X) !== 0,
      flipY: (gid & FLIP_Y) !== 0,
      flipDiagonal: (gid & FLIP_DIAGONAL) !== 0,
      rotate120: this.isHexagonal && (gid & ROTATE_120) !== 0,
      className: stated?.className ?? '',
      properties: stated?.properties ?? {},
      typedProperties: stated?.typedProperties ?? new Map(),
    };
    this.tiles.set(gid, tile);
    return tile;
  }

  /** The gid of a tile, which may come from another map that has the same tileset; undefined if there is none. */
  gidOf({ tileset, id, flipX, flipY, flipDiagonal, rotate120 }: TileUse): number | undefined {
    const isAlike = ({ name, image }: Tileset): boolean =>
      name === tileset.name && image?.source === tileset.image?.source;
    const entry =
      this.entries.find((each) => each.tileset === tileset) ?? this.entries.find((each) => isAlike(each.tileset));
    if (!entry) return undefined;
    const gid = entry.firstGid + id;
    const isOnSheet = id < entry.sheetTiles || gid <= (this.doubts.get(entry)?.gid ?? 0);
    if (this.entryOf(gid) !== entry || !(entry.tileset.image ? isOnSheet : entry.records.has(id))) return undefined;
    const flips = (flipX ? FLIP_X : 0) + (flipY ? FLIP_Y : 0) + (flipDiagonal ? FLIP_DIAGONAL : 0);
    return gid + flips + (rotate120 ? ROTATE_120 : 0);
  }

  /** The tile that an object's record names, if any. */
  objectTile(object: Fields): ObjectTile | undefined {
    const gid = object.integer('gid', 0);
    if ((gid & TILE_BITS) === 0) return undefined;
    const { records, alignment } = this.check({ gid: gid & TILE_BITS, user: object, where: '' });
    const tile = this.tileOf(gid);
    return tile && { tile, record: records.get(tile.id), alignment };
  }

  /** Refuses gids that are in no tileset, and empties the cells that hold only flags. */
  checkChunk({ x, y, width, gids }: Chunk, layer: Fields): void {
    const { checked } = this;
    for (let index = 0; index < gids.length; index++) {
      const gid = gids[index] & TILE_BITS;
      if (gid === 0) gids[index] = 0;
      else if (checked[gid & (CHECKED_SLOTS - 1)] !== gid) {
        this.check({ gid, user: layer, where: ` in cell ${x + (index % width)}, ${y + Math.floor(index / width)}` });
        checked[gid & (CHECKED_SLOTS - 1)] = gid;
      }
    }
  }

  /**
   * Refuses the gids past the end of a sheet. A picture may have grown since its tileset was saved, and Tiled then
   * uses all of it, so the picture has the last word. It is read in no other case.
   */
  async settleDoubts(files: FileSource): Promise<void> {
    for (const [entry, use] of this.doubts) {
      const { image } = entry.tileset;
      const bytes = image && (image.bytes ?? (await files.read(image.source)));
      const size = bytes && pngSize(bytes);
      if (!size || use.gid - entry.firstGid >= tilesOnSheet(entry.tileset, size.width, size.height))
        failUse(use, entry);
    }
  }

  private entryOf(gid: number): NumberedTileset | undefined {
    return this.entries.findLast((entry) => entry.firstGid <= gid);
  }

  private check(use: Use): NumberedTileset {
    const entry = this.entryOf(use.gid) ?? failUse(use);
    const id = use.gid - entry.firstGid;
    const isStated = entry.tileset.image ? id < entry.sheetTiles : entry.records.has(id);
    if (isStated) return entry;
    if (!entry.tileset.image) failUse(use, entry);
    if (use.gid > (this.doubts.get(entry)?.gid ?? 0)) this.doubts.set(entry, use);
    return entry;
  }
}
