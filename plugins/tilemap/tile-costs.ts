import { LevelKitError } from '../errors/levelkit-error.js';
import type { TileCosts } from '../pathfinding/search/cell-costs.js';
import type { Tile, TiledMap, Tileset } from '../tiled/model.js';
import { findSetting } from '../tiled/properties.js';

function costProperty({ id, properties }: Tile, tileset: Tileset, file: string): number | undefined {
  const value = findSetting(properties, 'Cost')?.[1];
  if (value === undefined) return undefined;
  const cost = typeof value === 'string' ? Number(value) : value;
  if (typeof cost === 'number' && cost >= 1) return cost;
  throw new LevelKitError(
    `The property Cost is ${JSON.stringify(value)}, but must be a number of at least 1. ` +
      'Give the cheapest ground the cost 1, and other ground more.',
    { file, part: `tileset "${tileset.name}", tile ${id}` },
  );
}

/** The costs of a map's cells: that of the topmost tile that has one, by its class or its property `Cost`, else 1. */
export function tileCosts(map: TiledMap): TileCosts {
  return (byClass) => {
    const costs = new Map<Tile | undefined, number>();
    for (const tileset of map.tilesets) {
      for (const tile of tileset.tiles.values()) {
        const ownCost = costProperty(tile, tileset, map.file);
        const cost = byClass.get(tile.className) ?? ownCost;
        if (cost !== undefined) costs.set(tile, cost);
      }
    }
    const layers = costs.size === 0 ? [] : map.layers.filter((layer) => layer.kind === 'tiles').reverse();
    return (x, y) => {
      for (const layer of layers) {
        const tile = map.tileOf(layer.gidAt(x, y));
        const cost = costs.get(tile?.tileset.tiles.get(tile.id));
        if (cost !== undefined) return cost;
      }
      return 1;
    };
  };
}
