// What a reload does to a level's layers and tiles, and what play has done to them that has to outlast it.
import { intersectionOf } from '../../../geometry/shapes.js';
import type { Chunk, GroupLayer, Layer, TiledMap, TileLayer } from '../../../tiled/model.js';
import { lookups } from '../../../tiled/read-map.js';
import type { LevelLayer } from '../../../tilemap/level-layer.js';
import type { LevelTiles } from '../../../tilemap/level-tiles.js';

/** A text that changes when anything of a map does, except which tiles its cells hold. */
function fingerprint(map: TiledMap): string {
  const firstGids = map.tilesets.map((tileset) =>
    map.gidOf({ tileset, id: tileset.image ? 0 : [...tileset.tiles.keys()][0] }),
  );
  return JSON.stringify([map, firstGids], (key, value: unknown) => {
    if (value instanceof Map) return [...value];
    if (key === 'tileset') return map.tilesets.findIndex((tileset) => tileset === value);
    // A property may have these names too, but `typedProperties` lists it again.
    return key === 'chunks' || key === 'place' ? undefined : value;
  });
}

/** Visits the cells of some chunks that lie within a map's bounds. On an infinite map that is far fewer than all. */
function forEachCell({ tileBounds }: TiledMap, chunks: readonly Chunk[], visit: (x: number, y: number) => void): void {
  for (const chunk of chunks) {
    const { x: left, y: top, width, height } = intersectionOf(chunk, tileBounds);
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) visit(x, y);
  }
}

/** Whether two versions of a map differ in nothing but their cells, so that edits can turn one into the other. */
export function differOnlyInCells(before: TiledMap, after: TiledMap): boolean {
  return fingerprint(before) === fingerprint(after);
}

/** Makes each cell that a reload has changed an edit. Returns the saved map, with the objects that the actors have. */
export function editCells(tiles: LevelTiles, before: TiledMap, after: TiledMap): TiledMap {
  const layers = after.layers.map((saved, index) => {
    const earlier = before.layers[index];
    if (saved.kind !== 'tiles' || earlier.kind !== 'tiles') return earlier;
    const layer = tiles.layerOf(tiles.map.layers[index]);
    forEachCell(after, [...earlier.chunks, ...saved.chunks], (x, y) => {
      if (saved.gidAt(x, y) !== earlier.gidAt(x, y)) layer.setTile(x, y, saved.gidAt(x, y));
    });
    return saved;
  });
  return { ...after, layers, ...lookups(after.file, after, layers) };
}

/** Hands the layers of a level over to the tiles of a newly saved map, with what play has changed in them. */
export class LayerHandover {
  private readonly unclaimed: Set<LevelLayer> = new Set();
  /** For each tile layer, makes play's edits again. */
  private readonly edits: ((tiles: LevelTiles) => void)[] = [];
  private readonly revealed: Layer[] = [];

  /** `before` is the map as it was last saved. */
  constructor(
    private readonly old: LevelTiles,
    private readonly before: TiledMap,
  ) {
    for (const source of old.map.layers) {
      for (let layer: LevelLayer | undefined = old.layerOf(source); layer; layer = layer.parent)
        this.unclaimed.add(layer);
    }
  }

  /** The level's layer that a saved one is the new version of: by its id, or else by its name. */
  readonly claim: (saved: Layer | GroupLayer) => LevelLayer | undefined = (saved) => {
    const alike = [...this.unclaimed].filter(({ source }) => source.kind === saved.kind);
    const layer =
      alike.find(({ source }) => saved.id > 0 && source.id === saved.id) ??
      alike.find(({ name }) => name === saved.name);
    if (!layer) return undefined;
    this.unclaimed.delete(layer);
    const index = this.old.map.layers.indexOf(layer.source as Layer);
    if (this.old.revealed.has(layer.source as Layer)) this.revealed.push(saved as Layer);
    if (saved.kind === 'tiles') this.noteEdits(layer, this.before.layers[index] as TileLayer, saved);
    return layer;
  };

  /** Makes play's edits again, except in the cells that the reload has changed too, and with tiles that are gone. */
  restoreEdits(tiles: LevelTiles): void {
    for (const edit of this.edits) edit(tiles);
  }

  /** Shows the new actors of the hidden layers that play has shown. */
  restoreRevealed(tiles: LevelTiles): void {
    for (const layer of this.revealed) tiles.reveal(layer);
  }

  private noteEdits(layer: LevelLayer, earlier: TileLayer, saved: TileLayer): void {
    const cells = layer.requireCells();
    this.edits.push((tiles): void => {
      const renumbered = (gid: number): number | undefined => {
        const tile = this.before.tileOf(gid);
        return tile ? tiles.map.gidOf(tile) : 0;
      };
      forEachCell(tiles.map, cells.chunks, (x, y) => {
        const [played, had] = [cells.gidAt(x, y), earlier.gidAt(x, y)];
        const gid = played !== had && renumbered(had) === saved.gidAt(x, y) ? renumbered(played) : undefined;
        if (gid !== undefined) layer.setTile(x, y, gid);
      });
    });
  }
}
