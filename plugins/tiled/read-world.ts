import { requireFile, type FileSource } from '../files/file-source.js';
import { normalizePath } from '../files/paths.js';
import { parseDocument } from './documents.js';
import type { Fields } from './fields.js';
import type { World, WorldMap } from './world.js';

/** The most maps that a world may have. */
const MAX_WORLD_MAPS = 4096;

/** Gives the records of the maps that a world's patterns stand for. */
export type ExpandPatterns = (world: Fields) => Promise<readonly Fields[]>;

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
