import { refuse } from '../errors/warnings.js';
import { requireFile, type FileSource } from '../files/file-source.js';
import { normalizePath } from '../files/paths.js';
import type { Point } from '../geometry/shapes.js';
import { parseDocument } from './documents.js';
import type { Fields } from './fields.js';

/** The most maps that a world may have. */
const MAX_WORLD_MAPS = 4096;

/** A map of a world. `x` and `y` are where the map's own 0, 0 lies, in pixels. */
export interface WorldMap extends Readonly<Point> {
  /** As the world names the file. */
  readonly fileName: string;
  /** The key of its level: `fileName` without the extension. */
  readonly key: string;
  /** For a map outside the world's folder, other names for `key`: `../maps/inn` is also `maps/inn` and `inn`. */
  readonly shortKeys: readonly string[];
  readonly path: string;
}

/** The maps of a `.world` file, in the order of the file. */
export type World = readonly WorldMap[];

/** Gives the records of the maps that a world's patterns stand for. */
export type ExpandPatterns = (world: Fields) => Promise<readonly Fields[]>;

/** Where the maps that a world's patterns stand for are listed, for browsers, which cannot list a folder. */
export function listingPathOf(worldPath: string): string {
  return `${worldPath}.json`;
}

function keysOf(fileName: string, prefix: string): Pick<WorldMap, 'key' | 'shortKeys'> {
  const key = fileName.replace(/\.[^./]*$/, '');
  const inner = key.replace(/^(?:\.\.\/)+/, '');
  const shortKeys = inner === key ? [] : [inner, inner.slice(inner.lastIndexOf('/') + 1)];
  return { key: prefix + key, shortKeys: shortKeys.map((shortKey) => prefix + shortKey) };
}

/** Reads a `.world` file, but not its maps. `prefix` goes in front of their keys. */
export async function readWorld(
  path: string,
  files: FileSource,
  expand: ExpandPatterns,
  prefix: string = '',
): Promise<World> {
  const world = await parseDocument(await requireFile(files, path), path, 'world');
  const listed = world.list('maps');
  const records = [...listed, ...(world.list('patterns').length > 0 ? await expand(world) : [])];
  if (records.length === 0 || records.length > MAX_WORLD_MAPS) {
    world.fail(`The world has ${records.length} maps. Give it from 1 to ${MAX_WORLD_MAPS}.`);
  }
  const maps = new Map<string, WorldMap>();
  for (const [index, record] of records.entries()) {
    const fileName = normalizePath(record.string('fileName')) || record.refuse('fileName', 'the path of a map');
    const map = { fileName, ...keysOf(fileName, prefix), path: record.path('fileName') };
    const earlier = maps.get(map.key);
    // What a pattern finds gives way to a listed map, which it may be or be an export of.
    if (!earlier) maps.set(map.key, { ...map, ...record.named(`map "${fileName}"`).point('') });
    else if (earlier.path !== map.path && index < listed.length) {
      world.fail(
        `${earlier.fileName} and ${fileName} would both have the key "${map.key}". Take one out of the world.`,
      );
    }
  }
  return [...maps.values()];
}

/** The key of the one map of the worlds that has `name` as a short key, or else `name`. */
export function fullKeyOf(name: string, worlds: Iterable<World>): string {
  const maps = [...worlds].flat().filter(({ shortKeys }) => shortKeys.includes(name));
  return maps.length > 0 && maps.every(({ key }) => key === maps[0].key) ? maps[0].key : name;
}

/** Refuses a world's map whose key holds the map of another `file`. */
export function checkWorldKey({ key, path }: WorldMap, file: string | undefined): void {
  if (file !== path) refuse(`Its key in the world is "${key}", which ${file} has already. Rename one.`, { file: path });
}
