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

/** Reads a `.world` file, but not its maps. */
export async function readWorld(path: string, files: FileSource, expand: ExpandPatterns): Promise<World> {
  const world = parseDocument(await requireFile(files, path), path, 'world');
  const records = [...world.list('maps'), ...(world.list('patterns').length > 0 ? await expand(world) : [])];
  if (records.length === 0 || records.length > MAX_WORLD_MAPS) {
    world.fail(`The world has ${records.length} maps. Give it from 1 to ${MAX_WORLD_MAPS}.`);
  }
  const maps = new Map<string, WorldMap>();
  for (const record of records) {
    const fileName = normalizePath(record.string('fileName')) || record.refuse('fileName', 'the path of a map');
    const map = { fileName, key: fileName.replace(/\.[^./]*$/, ''), path: record.path('fileName') };
    const earlier = maps.get(map.key);
    // A map that is listed and fits a pattern too lies where the list puts it.
    if (!earlier) maps.set(map.key, { ...map, ...record.named(`map "${fileName}"`).point('') });
    else if (earlier.path !== map.path) {
      world.fail(
        `${earlier.fileName} and ${fileName} would both have the key "${map.key}". Take one out of the world.`,
      );
    }
  }
  return [...maps.values()];
}

/** Refuses a world's map whose key holds the map of another `file`. */
export function checkWorldKey({ key, path }: WorldMap, file: string | undefined): void {
  if (file !== path) refuse(`Its key in the world is "${key}", which ${file} has already. Rename one.`, { file: path });
}
