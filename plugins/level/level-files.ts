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

/** Reads a map's path cache, which a hexagonal map cannot have. One that cannot be read only warns: live search takes over. */
export async function readPathCache(map: TiledMap, files: FileSource, warn: Warn): Promise<Uint8Array | null> {
  try {
    return map.tiling.isHexagonal ? null : await files.read(cachePathOf(map.file));
  } catch (error) {
    if (!(error instanceof LevelKitError)) throw error;
    warn(`${error.problem} The level runs on live search.`, error.place);
    return null;
  }
}

/** Reads a map, with its walls and its path cache. `bytes` is a map that was given as data, which has no cache. */
export async function readLevelFiles(
  path: string,
  files: FileSource,
  warn: Warn,
  project?: string,
  bytes?: Uint8Array,
): Promise<LevelFiles> {
  const map = await readMap(path, files, { warn, project, bytes });
  return { map, geometry: mapGeometry(map, warn), cache: bytes ? null : await readPathCache(map, files, warn) };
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
