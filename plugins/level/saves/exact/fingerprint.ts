// An exact section holds indexes and linked lists, which no reader can check one by one. So it is used only if its
// seal shows that the save is as it was written, and its fingerprint that the game is.
import type { SavedGraph } from '../../../actors/saved-level.js';
import { systemsOf } from '../../../actors/system.js';
import { hash, hashOfText } from '../../../geometry/hash.js';
import { isObject } from '../../../state/is-object.js';
import type { TiledMap } from '../../../tiled/model.js';
import type { Level } from '../../level.js';
import { mapIdentity, mixNumber, routeSourceOf } from '../../replays/checksum.js';

/** The version in package.json. Each release may keep other books. */
export const SUITE_VERSION = '0.1.0';

/** Members of the map's model that name files, repeat others, or are hashed by `mapIdentity`. */
const NOT_CONTENT = new Set(['file', 'place', 'image', 'parent', 'properties', 'chunks', 'tileset', 'terrainSets']);

const mapHashes = new WeakMap<TiledMap, number>();

/** Adds data to a hash. The order of an object's keys, which a database may change, does not count. */
export function hashOfData(value: unknown, sum: number = 1, skipped?: ReadonlySet<string>): number {
  if (typeof value === 'number') return (value | 0) === value ? hash(sum ^ value) + 1 : hash(mixNumber(sum, value));
  if (typeof value === 'boolean' || value === null) return hash(sum + Number(value) + (value === null ? 7 : 5));
  if (!isObject(value)) return typeof value === 'string' ? hashOfText(value, sum + 2) : sum;
  if (Array.isArray(value) || value instanceof Map) {
    const items: readonly unknown[] = Array.isArray(value) ? value : [...value];
    for (let at = 0; at < items.length; at++) sum = hashOfData(items[at], sum, skipped);
    return hash(sum + 3);
  }
  // The value of a property of the type `file` is a path, which differs between a server and a disk.
  const keys = Object.keys(value).filter(
    (key) => value[key] !== undefined && !skipped?.has(key) && value.type !== 'file',
  );
  for (const key of keys.sort()) sum = hashOfData(value[key], hashOfText(key, sum), skipped);
  return hash(sum + 4);
}

export function hashOfTable({ shapes, entries }: SavedGraph): number {
  return hashOfData([shapes, entries]);
}

export function hashOfMap(map: TiledMap): number {
  if (!mapHashes.has(map)) mapHashes.set(map, hashOfData([mapIdentity(map), { ...map, objects: [] }], 1, NOT_CONTENT));
  return mapHashes.get(map) as number;
}

/** A hash of the versions of suite and game, the map, the source of routes, and each actor's fields and systems. */
export function fingerprintOf({ map, simulation, setup }: Level): number {
  let sum = hashOfData([SUITE_VERSION, setup.gameVersion ?? 0, hashOfMap(map), routeSourceOf(simulation)]);
  const kinds = new Map<unknown, number>();
  for (const { actor, blueprint, id } of simulation.lifecycle.living()) {
    if (!kinds.has(blueprint))
      kinds.set(blueprint, hashOfData([blueprint.at(0)?.keys, systemsOf(actor).map(({ name }) => name)]));
    sum = hash(hash(sum ^ id) + (kinds.get(blueprint) as number));
  }
  return sum;
}
