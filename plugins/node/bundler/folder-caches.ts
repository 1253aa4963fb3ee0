import { access, constants, realpath } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describeProblem, LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { ignoreWarning } from '../../errors/warnings.js';
import { cachePathOf } from '../../files/paths.js';
import type { Grid } from '../../pathfinding/grid/grid.js';
import { readMap } from '../../tiled/read-map.js';
import { listingPathOf } from '../../tiled/world.js';
import { buildOnThreads } from '../cache/build-on-threads.js';
import { cacheTargetOf, examineCache, refreshCache, type CacheTarget } from '../cache/refresh-cache.js';
import { findFiles, isWorldFile, MAP_FILES, MAPS_AND_WORLDS, type FileKind } from '../find-files.js';
import { DiskFiles } from '../disk-files.js';
import { isRuleMap } from '../rule-maps.js';
import { readDiskWorld } from '../worlds.js';
import { pathWithin, type LevelFolder, type Log } from './plugin-options.js';

/** A running build of one cache. `bytes` is undefined if the grid is past the limits or a later save aborted it. */
interface Job {
  readonly grid: Grid;
  readonly stop: AbortController;
  readonly bytes: Promise<Uint8Array | undefined>;
}

/** Keeps the path caches of a folder's maps fresh. */
export class FolderCaches {
  /** By map, the files that it was last read from: itself, its tilesets and templates, and the project. */
  readonly sources: Map<string, ReadonlySet<string>> = new Map();
  /** By path, the caches that could not be saved beside their maps. */
  readonly inMemory: Map<string, Uint8Array> = new Map();
  private readonly jobs: Map<string, Job> = new Map();
  private isClosed: boolean = false;

  constructor(
    private readonly folder: LevelFolder,
    private readonly log: Log,
  ) {}

  async findMaps(kind: FileKind = MAP_FILES): Promise<string[]> {
    const found = await findFiles([this.folder.path], kind, (error, path) =>
      this.log.warn(`${path}: ${messageOf(error)}`),
    );
    if (found.at(0)?.isNamed) {
      this.log.warn(`${this.folder.path} is not a folder. Set the plugin's option "folder" to where the maps are.`);
      return [];
    }
    return found.map(({ path }) => path);
  }

  /** By path in the site: the fresh cache of every map that can have one, and the listings of worlds. Throws if a file is broken. */
  async forSite(): Promise<Map<string, Uint8Array>> {
    const caches = new Map<string, Uint8Array>();
    const grids = new Map<string, Grid>();
    for (const map of await this.findMaps(MAPS_AND_WORLDS)) {
      if (isWorldFile(map)) {
        const listing = await this.listingOf(map);
        if (listing) caches.set(this.folder.inSite(listingPathOf(map)), listing);
        continue;
      }
      const target = await this.read(map);
      if (!target) continue;
      if (!isDeepStrictEqual(grids.get(target.path) ?? target.grid, target.grid)) {
        const problem = `Another map differs from this one, but would share ${target.path}. Rename one, or export it again.`;
        throw new LevelKitError(problem, { file: map });
      }
      grids.set(target.path, target.grid);
      const bytes = await this.startBuild(target);
      if (bytes) caches.set(this.folder.inSite(target.path), bytes);
    }
    return caches;
  }

  /** The file that lists the maps of a world's patterns; undefined if it has none. Throws if the world is broken. */
  async listingOf(world: string): Promise<Uint8Array | undefined> {
    // A browser sees only the listing, so the game cannot give a pattern's warning itself.
    const { listing } = await readDiskWorld(world, new DiskFiles(), (problem, place) =>
      this.log.warn(describeProblem(problem, place)),
    );
    return listing === undefined ? undefined : Buffer.from(listing);
  }

  /** Rebuilds a map's cache if it is stale, and resolves to whether the map now has one. Throws if the map is broken. */
  async refresh(map: string): Promise<boolean> {
    const target = await this.read(map);
    return target !== undefined && (await this.startBuild(target)) !== undefined;
  }

  /** Stops the build for a map that has been deleted. */
  forget(map: string): void {
    if (this.sources.delete(map)) this.jobs.get(cachePathOf(map))?.stop.abort();
  }

  close(): void {
    this.isClosed = true;
    for (const { stop } of this.jobs.values()) stop.abort();
  }

  /** Reads a map's grid. Undefined for a map without paths, and if a later save has started another read. */
  private async read(path: string): Promise<CacheTarget | undefined> {
    const files = new DiskFiles();
    this.sources.set(path, files.requested);
    if (await isRuleMap(path, files)) return undefined;
    // The game prints a map's warnings when it loads the map, so the plugin does not repeat them.
    const map = await readMap(path, files, { warn: ignoreWarning, project: this.folder.project });
    if (map.tiling.isHexagonal || this.sources.get(path) !== files.requested) return undefined;
    try {
      return cacheTargetOf(map, ignoreWarning);
    } catch (error) {
      // A level that never asks for a route runs all the same.
      this.log.warn(`No path cache is built. ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Joins the running build of this cache if it is for the same grid. Otherwise aborts it and starts another. */
  private async startBuild(target: CacheTarget): Promise<Uint8Array | undefined> {
    if (this.isClosed) return undefined;
    const { path, grid } = target;
    const earlier = this.jobs.get(path);
    if (earlier && !earlier.stop.signal.aborted && isDeepStrictEqual(earlier.grid, grid)) return earlier.bytes;
    earlier?.stop.abort();
    const stop = new AbortController();
    const bytes = this.build(target, stop.signal)
      .catch((error: unknown): undefined => {
        if (!stop.signal.aborted) throw error;
      })
      .finally(() => {
        if (this.jobs.get(path)?.stop === stop) this.jobs.delete(path);
      });
    this.jobs.set(path, { grid, stop, bytes });
    return bytes;
  }

  private async build(target: CacheTarget, signal: AbortSignal): Promise<Uint8Array | undefined> {
    const { path, grid } = target;
    const name = this.folder.inSite(path);
    // One core is left to the server and the game.
    const options = { signal, threads: Math.max(1, availableParallelism() - 1) };
    this.inMemory.delete(path);
    const cache = await ((await this.maySave(path)) ? refreshCache : examineCache)(target, options);
    if (cache.state === 'declined') {
      const advice = cache.problem === undefined ? '' : ' The file that is there is of no use: delete it.';
      this.log.warn(`${name} is past the limits of "levelkit build", so its level runs on live search.${advice}`);
      return undefined;
    }
    if (cache.state === 'built') this.log.info(`Built ${name}`);
    if (cache.state !== 'due') return cache.bytes;
    const bytes = await buildOnThreads(grid, cache.estimate, options);
    signal.throwIfAborted();
    this.inMemory.set(path, bytes);
    this.log.info(`Built ${name} in memory, as its folder is read-only or lies outside ${this.folder.path}`);
    return bytes;
  }

  /** Whether a cache's directory is writable and really in the folder. A linked file is safe: saving replaces the link. */
  private async maySave(path: string): Promise<boolean> {
    try {
      await access(dirname(path), constants.W_OK);
      return pathWithin(await realpath(this.folder.path), await realpath(dirname(path))) !== undefined;
    } catch {
      return false;
    }
  }
}
