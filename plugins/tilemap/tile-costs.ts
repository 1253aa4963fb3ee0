import { LevelKitError } from '../errors/levelkit-error.js';
import type { CostAt, TileCosts } from '../pathfinding/search/cell-costs.js';
import type { Tile, Tileset } from '../tiled/model.js';
import { findSetting } from '../tiled/properties.js';
import type { LevelTiles, TileChange } from './level-tiles.js';

function costProperty({ id, properties }: Tile, tileset: Tileset, file: string): number | undefined {
  const value = findSetting(properties, 'Cost')?.[1];
  if (value === undefined) return undefined;
  const cost = typeof value === 'string' ? Number(value) : value;
  if (typeof cost === 'number' && cost > 0) return cost;
  throw new LevelKitError(
    `The property Cost is ${JSON.stringify(value)}, but must be a number above 0. Plain ground costs 1.`,
    { file, part: `tileset "${tileset.name}", tile ${id}` },
  );
}

/** Keeps the answers of `costAt` for the cells of the map, until their tiles change. */
function remembering(tiles: LevelTiles, costAt: CostAt): CostAt {
  const { x: left, y: top, width, height } = tiles.map.tileBounds;
  const known = new Float64Array(width * height);
  const indexOf = (x: number, y: number): number => (y - top) * width + x - left;
  tiles.listeners.add({
    afterChange({ cells }: TileChange): void {
      for (let y = cells.y; y < cells.y + cells.height; y++) {
        known.fill(0, indexOf(cells.x, y), indexOf(cells.x + cells.width, y));
      }
    },
  });
  const remembered: CostAt = (x, y) => (known[indexOf(x, y)] ||= costAt(x, y));
  return Object.assign(remembered, { least: costAt.least });
}

/** The costs of a level's cells: that of the topmost tile that has one, by its class or its property `Cost`, else 1. */
export function tileCosts(tiles: LevelTiles): TileCosts {
  const { map } = tiles;
  let ownCosts: Map<Tile, number | undefined> | undefined;
  const costsBy: TileCosts = (byClass) => {
    ownCosts ??= new Map(
      map.tilesets.flatMap((set) =>
        [...set.tiles.values()].map((tile) => [tile, costProperty(tile, set, map.file)] as const),
      ),
    );
    const costs = new Map<Tile | undefined, number>();
    for (const [tile, ownCost] of ownCosts) {
      const cost = byClass.get(tile.className) ?? ownCost;
      if (cost !== undefined) costs.set(tile, cost);
    }
    if ([...costs.values()].every((cost) => cost === 1)) return null;
    const layers = map.layers.flatMap((layer) => (layer.kind === 'tiles' ? tiles.cellsOf(layer) : [])).reverse();
    // 0 stands for a tile that has no cost.
    const byGid = new Map<number, number>();
    const costAt: CostAt = (x, y) => {
      for (const layer of layers) {
        const gid = layer.gidAt(x, y);
        if (gid === 0) continue;
        let cost = byGid.get(gid);
        if (cost === undefined) {
          const tile = map.tileOf(gid);
          byGid.set(gid, (cost = costs.get(tile?.tileset.tiles.get(tile.id)) ?? 0));
        }
        if (cost > 0) return cost;
      }
      return 1;
    };
    return Object.assign(costAt, { least: Math.min(1, ...new Set(costs.values())) });
  };
  let usual: CostAt | null | undefined;
  return (byClass) => {
    if (byClass.size > 0) return costsBy(byClass);
    if (usual !== undefined) return usual;
    const costAt = costsBy(byClass);
    return (usual = costAt && remembering(tiles, costAt));
  };
}
