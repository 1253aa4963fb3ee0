import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import { cachePathOf } from '../../files/paths.js';
import { mapGeometry } from '../../tilemap/map-geometry.js';
import { mapGrid } from '../../tilemap/map-grid.js';
import {
  estimateSteps,
  isImpossible,
  isWithinLimits,
  type CacheEstimate,
} from '../../pathfinding/cache/estimate-cache.js';
import { PathCache } from '../../pathfinding/cache/path-cache.js';
import type { Grid } from '../../pathfinding/grid/grid.js';
import type { TiledMap } from '../../tiled/model.js';
import { DiskFiles, writeAtomically } from '../disk-files.js';
import { buildOnThreads, type ThreadOptions } from './build-on-threads.js';
import { finishInSlices } from './finish-in-slices.js';

/** A map's grid, and the path of its .pfd file. */
export interface CacheTarget {
  readonly path: string;
  readonly grid: Grid;
}

/** A .pfd file that matches its map's grid. */
export interface FreshCache {
  readonly state: 'fresh' | 'built';
  readonly bytes: Uint8Array;
}

/** A .pfd file that is missing, stale or damaged: `due` if a build would write it, `declined` if past the limits. */
export interface LackingCache<State extends 'due' | 'declined'> {
  readonly state: State;
  readonly estimate: CacheEstimate;
  /** Why the existing file cannot be used; undefined if the file is missing. */
  readonly problem?: string;
}

export interface RefreshOptions extends ThreadOptions {
  /** Builds past the limits too. */
  readonly force?: boolean;
}

/** Throws for a map that can have no cache, such as a hexagonal one. */
export function cacheTargetOf(map: TiledMap, warn: Warn): CacheTarget {
  if (/\.pfd$/i.test(map.file)) {
    throw new LevelKitError('The path cache would replace the map. Rename the map to .tmx or .tmj.', {
      file: map.file,
    });
  }
  return { path: cachePathOf(map.file), grid: mapGrid(map, mapGeometry(map, warn)) };
}

/** Says what `refreshCache` would do. Writes nothing. */
export async function examineCache(
  { path, grid }: CacheTarget,
  { force = false, signal }: RefreshOptions = {},
): Promise<FreshCache | LackingCache<'due'> | LackingCache<'declined'>> {
  let problem: string | undefined;
  try {
    const bytes = await new DiskFiles().read(path);
    if (bytes) {
      PathCache.open(bytes, grid);
      return { state: 'fresh', bytes };
    }
  } catch (error) {
    if (!(error instanceof LevelKitError)) throw error;
    problem = error.problem;
  }
  const estimate = await finishInSlices(estimateSteps(grid), signal);
  const isDue = force ? !isImpossible(estimate) : isWithinLimits(estimate);
  return { state: isDue ? 'due' : 'declined', estimate, problem };
}

/** Builds and saves a cache, unless it is fresh or declined. If aborted it rejects, and the old file stays as it was. */
export async function refreshCache(
  target: CacheTarget,
  options: RefreshOptions = {},
): Promise<FreshCache | LackingCache<'declined'>> {
  const found = await examineCache(target, options);
  if (found.state !== 'due') return found;
  const bytes = await buildOnThreads(target.grid, found.estimate, options);
  options.signal?.throwIfAborted();
  writeAtomically(target.path, bytes);
  return { state: 'built', bytes };
}
