import { LevelKitError } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import type { FileSource } from '../files/file-source.js';
import { cachePathOf } from '../files/paths.js';
import { blankMap, type BlankSize } from '../tiled/blank-map.js';
import { readMap } from '../tiled/read-map.js';
import type { TiledMap } from '../tiled/model.js';
import { mapGeometry, type MapGeometry } from '../tilemap/map-geometry.js';

/** What is read from disk or server for a level. Every start of the level shares it. */
export interface LevelFiles {
  readonly map: TiledMap;
  readonly geometry: MapGeometry;
  /** The bytes of its `.pfd`, if there is one. The development tools may bring it later. */
  cache: Uint8Array | null;
  /** The size of a level that starts blank. */
  readonly blank?: BlankSize;
}

/**
 * Reads a map, with its walls and its path cache. A cache that cannot be read only warns: live search takes over.
 * `bytes` is a map that was given as data, which has no cache.
 */
export async function readLevelFiles(
  path: string,
  files: FileSource,
  warn: Warn,
  project?: string,
  bytes?: Uint8Array,
): Promise<LevelFiles> {
  const reading = bytes ? null : files.read(cachePathOf(path)).catch((error: unknown) => error as LevelKitError);
  const map = await readMap(path, files, { warn, project, bytes });
  const geometry = mapGeometry(map, warn);
  const cache = await reading;
  if (!(cache instanceof LevelKitError)) return { map, geometry, cache };
  warn(`${cache.problem} The level runs on live search.`, cache.place);
  return { map, geometry, cache: null };
}

/** The files of a level that starts blank. Loading the map has given its warnings already. */
export function blankLevelFiles(files: LevelFiles, size: BlankSize): LevelFiles {
  const map = blankMap(files.map, size);
  return {
    map,
    geometry: mapGeometry(map, (): void => undefined),
    cache: null,
    blank: { width: map.width, height: map.height },
  };
}
