import { unsavedOf } from '../../actors/blueprint.js';
import { hash } from '../../geometry/hash.js';
import type { Rect } from '../../geometry/shapes.js';
import type { Classed, TiledMap, TileLayer } from '../../tiled/model.js';
import { leavesOf } from '../../tiled/properties.js';
import type { TileChange } from '../../tilemap/level-tiles.js';
import type { Simulation } from '../simulation.js';

/** Scratch space in which a number is read as two words. */
const FLOAT = new Float64Array(1);
const WORDS = new Int32Array(FLOAT.buffer);

/** Adds 32 bits to a hash. Each step can be undone, so a change of one word always changes the result. */
function mix(sum: number, word: number): number {
  return Math.imul(~((sum << 13) | (sum >>> 19)) ^ word, 0x9e3779b1);
}

/** Adds all the bits of a number to a hash. */
export function mixNumber(sum: number, value: number): number {
  // Engines give NaN different bits.
  FLOAT[0] = value === value ? value : Number.MAX_VALUE;
  return mix(sum, WORDS[0] ^ Math.imul(WORDS[1], 0x85ebca6b));
}

function mixText(sum: number, text: string): number {
  for (let index = 0; index < text.length; index++) sum = mix(sum, text.charCodeAt(index));
  return mix(sum, 0);
}

/** The paths in all of a map's properties that are files. */
export function pathsOf(map: TiledMap): string[] {
  const tiles = map.tilesets.flatMap((tileset) => [...tileset.tiles.values()]);
  const owners: Classed[] = [map, ...map.layers, ...map.objects, ...map.tilesets, ...tiles];
  const properties = owners.flatMap(({ typedProperties }) => [...typedProperties.values()].flatMap(leavesOf));
  return properties.flatMap(({ type, value }) => (type === 'file' ? value : []));
}

/** What a checksum takes of a file's path, whose folders differ between a server and a page. */
export const withoutFolders = (text: string): string => text.slice(text.lastIndexOf('/') + 1);

const toHex = (sum: number): string => (hash(sum) >>> 0).toString(16).padStart(8, '0');

/** A hash of a map's size, tiles and objects. It leaves out paths, which differ between a server and a disk. */
export function mapIdentity({ tileBounds, tileWidth, tileHeight, layers, objects }: TiledMap): string {
  const placed = objects.map(({ className, x, y, width, height, rotation }) => [
    className,
    x,
    y,
    width,
    height,
    rotation,
  ]);
  let sum = mixText(0, [tileBounds.width, tileBounds.height, tileWidth, tileHeight, placed].join());
  for (const layer of layers) {
    for (const { gids } of layer.kind === 'tiles' ? layer.chunks : []) for (const gid of gids) sum = mix(sum, gid);
  }
  return toHex(sum);
}

/** Where a level's routes come from. Unlike `level.paths.source`, it sets no pathfinding up. */
export function routeSourceOf({ paths }: Simulation): 'cache' | 'live' {
  return paths.parts?.paths.source ?? 'live';
}

/** Hashes a level's state. */
export class Checksum {
  /** A hash of the cells that differ from the loaded map. The order of the edits does not matter to it. */
  private edits: number = 0;
  /** The last text at each place among an object's fields, and its hash. Actors of a class share most of theirs. */
  private readonly texts: string[] = [];
  private readonly textHashes: number[] = [];
  /** By class, the names that it lists in `static unsaved`. Symbols are never hashed, and would only slow the loop. */
  private readonly unsaved: Map<unknown, readonly string[]> = new Map();
  /** Set in the replay of a recording of version 1, whose checksums take each text whole. */
  private readonly keepsFolders: boolean;
  private paths: ReadonlySet<string> | undefined;

  constructor(private readonly simulation: Simulation) {
    const { tiles, setup } = simulation;
    this.keepsFolders = setup.tape?.data.version === 1;
    const toggleChange = ({ layer, cells }: TileChange): void => {
      this.toggle(tiles.map.layers.indexOf(layer.source as TileLayer), cells, layer.requireCells());
    };
    for (const { layer, runs } of tiles.edits()) {
      const loaded = tiles.map.layers[layer] as TileLayer;
      for (const [x, y, width] of runs) {
        for (const gids of [loaded, tiles.cellsOf(loaded)]) this.toggle(layer, { x, y, width, height: 1 }, gids);
      }
    }
    tiles.listeners.add({ beforeChange: toggleChange, afterChange: toggleChange });
  }

  take(): string {
    const { simulation } = this;
    let sum = mixText(
      mix(mix(this.edits, simulation.timers.step), simulation.random.state[0]),
      routeSourceOf(simulation),
    );
    // Player 1 alone adds nothing, as in recordings of version 1.
    const players = simulation.players.numbers.join();
    if (players !== '1') sum = mixText(sum, players);
    for (const { actor, object, components, isDestroyed, x, y, impulseX, impulseY } of simulation.lifecycle.everyone) {
      if (isDestroyed) continue;
      sum = this.mixFields(mixNumber(mixNumber(mixNumber(mixNumber(sum, x), y), impulseX), impulseY), actor, !object);
      for (const component of components) sum = this.mixFields(sum, component);
    }
    return toHex(sum);
  }

  /** The `name` of an actor that was spawned from code is left out: it defaults to its class's, which a minifier changes. */
  private mixFields(sum: number, fields: object, isSpawned: boolean = false): number {
    const { texts, textHashes } = this;
    let unsaved = this.unsaved.get(fields.constructor);
    if (!unsaved) {
      unsaved = unsavedOf(fields).filter((key) => typeof key === 'string');
      this.unsaved.set(fields.constructor, unsaved);
    }
    const hasUnsaved = unsaved.length > 0;
    let place = 0;
    for (const key in fields) {
      const value: unknown = fields[key as keyof object];
      if (hasUnsaved && unsaved.includes(key)) continue;
      if (typeof value === 'number') sum = mixNumber(sum, value);
      else if (typeof value === 'boolean') sum = mix(sum, value ? 1 : 2);
      else if (typeof value === 'string' && !(isSpawned && key === 'name')) {
        if (texts[place] !== value) {
          texts[place] = value;
          textHashes[place] = mixText(0, this.isPath(value) ? withoutFolders(value) : value);
        }
        sum = mix(sum, textHashes[place++]);
      }
    }
    return sum;
  }

  /** A path from another map, which a carried actor may hold, is known only by its extension. */
  private isPath(text: string): boolean {
    if (this.keepsFolders || !text.includes('/')) return false;
    return /\.[a-z]\w*$/i.test(text) || (this.paths ??= new Set(pathsOf(this.simulation.tiles.map))).has(text);
  }

  /** Takes the tiles of some cells into `edits`, or out again. */
  private toggle(layer: number, cells: Readonly<Rect>, gids: Pick<TileLayer, 'gidAt'>): void {
    for (let y = cells.y; y < cells.y + cells.height; y++) {
      for (let x = cells.x; x < cells.x + cells.width; x++) {
        this.edits ^= hash(mix(mix(mix(layer, x), y), gids.gidAt(x, y)));
      }
    }
  }
}
