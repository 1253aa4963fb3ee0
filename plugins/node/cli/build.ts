import { availableParallelism, constants } from 'node:os';
import { resolve } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { consoleWarnings, type Warn } from '../../errors/warnings.js';
import { cachePathOf } from '../../files/paths.js';
import { isImpossible, MAX_CACHE_BYTES, MAX_CACHE_CELLS } from '../../pathfinding/cache/estimate-cache.js';
import { readMap } from '../../tiled/read-map.js';
import { listingPathOf } from '../../tiled/world.js';
import {
  cacheTargetOf,
  examineCache,
  refreshCache,
  type CacheTarget,
  type LackingCache,
} from '../cache/refresh-cache.js';
import { DiskFiles, writeAtomically } from '../disk-files.js';
import { formatBytes, formatCount, formatSeconds } from '../format-numbers.js';
import { findFiles, isWorldFile, MAPS_AND_WORLDS, type FoundFile } from '../find-files.js';
import { isRuleMap, RULE_MAP_NOTE } from '../rule-maps.js';
import { readDiskWorld, storedListing } from '../worlds.js';
import { EXIT_FAILED, EXIT_OK, printError, wrongUsage, type Command } from './command.js';
import { ProgressLine } from './progress-line.js';

const MAX_THREADS = 256;
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const LIMITS = `${formatCount(MAX_CACHE_CELLS, 'walkable cell')} or ${MAX_CACHE_BYTES / 1e6} MB`;

const HELP = `Usage: levelkit build [options] PATH...

Writes the path cache of each Tiled map beside it: stage1.tmx gets stage1.pfd.
A PATH is a map, a world, or a folder to search. A cache that is fresh is left alone.
A world with patterns gets the list of their maps: land.world gets land.world.json.

Options:
  --check         Write nothing; fail if a cache is missing, stale or damaged
  --force         Build past ${LIMITS} too
  --threads N     Use at most N worker threads (default: one for each core)
  --project FILE  Take class defaults from this .tiled-project, as the game does
  -h, --help      Show this help

Exit codes: 0 done, 1 a map or a check failed, 2 wrong usage, 130 interrupted.`;

interface BuildSettings {
  readonly check: boolean;
  readonly force: boolean;
  readonly threads: number;
  readonly project?: string;
  readonly signal: AbortSignal;
}

/** Groups the maps by their .pfd file: a map and its export in another format have the same one. */
function groupByCache(maps: readonly FoundFile[]): Iterable<FoundFile[]> {
  const ignoresCase = process.platform === 'win32' || process.platform === 'darwin';
  const groups = new Map<string, FoundFile[]>();
  for (const map of maps) {
    const path = resolve(cachePathOf(map.path));
    const key = ignoresCase ? path.toLowerCase() : path;
    groups.set(key, [...(groups.get(key) ?? []), map]);
  }
  return groups.values();
}

/** One run of `levelkit build`. What goes well is printed to stdout, and each failure to stderr. */
class BuildRun {
  hasFailed: boolean = false;
  private readonly files: DiskFiles = new DiskFiles();
  private readonly warn: Warn = consoleWarnings();

  constructor(private readonly settings: BuildSettings) {}

  async run(paths: readonly string[]): Promise<void> {
    const found = await findFiles(paths, MAPS_AND_WORLDS, (error, path) => this.fail(error, path));
    const maps = found.filter(({ path }) => !isWorldFile(path));
    for (const world of found.filter(({ path }) => isWorldFile(path))) {
      for (const path of await this.refreshWorld(world.path)) {
        if (!maps.some((map) => resolve(map.path) === resolve(path))) maps.push({ path, isNamed: false });
      }
    }
    for (const group of groupByCache(maps)) {
      const targets = await this.readTargets(group);
      if (this.settings.signal.aborted) return;
      if (targets.size === 0) continue;
      const [target, ...others] = targets.values();
      const names = [...targets.keys()].join(' and ');
      if (others.every(({ grid }) => isDeepStrictEqual(grid, target.grid))) await this.refresh(names, target);
      else this.fail(`These maps differ, but would share ${target.path}. Rename one, or export it again.`, names);
    }
  }

  /** Lists the maps of a world's patterns, and returns the paths of all its maps. */
  private async refreshWorld(path: string): Promise<string[]> {
    try {
      const { maps, listing } = await readDiskWorld(path, this.files, this.warn);
      const target = listingPathOf(path);
      if (listing !== undefined && listing !== (await storedListing(path))) {
        if (this.settings.check) this.fail(`It is missing or stale. Run "levelkit build" on ${path}.`, target);
        else {
          writeAtomically(target, Buffer.from(listing));
          console.log(`${path}: built ${target}`);
        }
      }
      return maps.map((map) => map.path);
    } catch (error) {
      this.fail(error, path);
      return [];
    }
  }

  /** The grid and cache path of each map that can have a cache, by the map's path. */
  private async readTargets(maps: readonly FoundFile[]): Promise<Map<string, CacheTarget>> {
    const targets = new Map<string, CacheTarget>();
    for (const { path, isNamed } of maps) {
      if (!isNamed && (await isRuleMap(path, this.files))) {
        console.log(`${path}: ${RULE_MAP_NOTE}`);
        continue;
      }
      try {
        const map = await readMap(path, this.files, { warn: this.warn, project: this.settings.project });
        if (isNamed || !map.tiling.isHexagonal) targets.set(path, cacheTargetOf(map, this.warn));
        else console.log(`${path}: skipped: it is hexagonal, and such maps search live`);
      } catch (error) {
        this.fail(error, path);
      }
    }
    return targets;
  }

  private async refresh(name: string, target: CacheTarget): Promise<void> {
    const { settings } = this;
    const started = performance.now();
    const progress = new ProgressLine(name);
    try {
      const cache = settings.check
        ? await examineCache(target, settings)
        : await refreshCache(target, { ...settings, onProgress: (state) => progress.show(state) }).finally(() =>
            progress.clear(),
          );
      if (cache.state === 'declined') {
        this.decline(name, target, cache);
      } else if (cache.state === 'due') {
        const force = settings.force ? ' --force' : '';
        this.fail(
          `${cache.problem ?? 'The path cache is missing.'} Run "levelkit build${force}" on ${name}.`,
          target.path,
        );
      } else if (cache.state === 'fresh') {
        console.log(`${name}: ${target.path} is fresh`);
      } else {
        const seconds = formatSeconds((performance.now() - started) / 1000);
        console.log(`${name}: built ${target.path}, ${formatBytes(cache.bytes.length)}, in ${seconds}`);
      }
    } catch (error) {
      if (!settings.signal.aborted) this.fail(error, name);
    }
  }

  /** Reports a map past the limits. That fails only under --force, or if a stale or damaged cache remains. */
  private decline(name: string, target: CacheTarget, { estimate, problem }: LackingCache<'declined'>): void {
    const { threads, force } = this.settings;
    const time = formatSeconds(estimate.seconds / Math.min(threads, availableParallelism()));
    const figures = `${formatCount(estimate.cells, 'walkable cell')}, an estimated ${formatBytes(estimate.fileBytes)} and ${time} to build`;
    const reason = isImpossible(estimate)
      ? 'That is too large to load, even with --force.'
      : `The limit is ${LIMITS}; --force builds it anyway.`;
    const message = `declined: ${figures}. ${reason} Without a cache the level runs on live search.`;
    if (force) this.fail(message, name);
    else console.log(`${name}: ${message}`);
    if (problem !== undefined) this.fail(`${problem} It is not rebuilt, so delete it.`, target.path);
  }

  private fail(error: unknown, file: string): void {
    printError(error, file);
    this.hasFailed = true;
  }
}

/** Runs `work` with a signal that Ctrl-C and its like abort, with the exit code as reason. A second one kills. */
async function interruptibly(work: (signal: AbortSignal) => Promise<number>): Promise<number> {
  const controller = new AbortController();
  const abort = (name: NodeJS.Signals): void => controller.abort(128 + constants.signals[name]);
  for (const name of INTERRUPTS) process.once(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of INTERRUPTS) process.off(name, abort);
  }
}

export const build: Command = {
  name: 'build',
  summary: 'Write the path cache (.pfd) of each map',
  help: HELP,
  async run(args: string[]): Promise<number> {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        check: { type: 'boolean', default: false },
        force: { type: 'boolean', default: false },
        threads: { type: 'string', default: `${Math.min(availableParallelism(), MAX_THREADS)}` },
        project: { type: 'string' },
      },
    });
    const threads = Number(values.threads);
    if (!Number.isInteger(threads) || threads < 1 || threads > MAX_THREADS) {
      return wrongUsage(`--threads takes a whole number from 1 to ${MAX_THREADS}, not "${values.threads}".`, 'build');
    }
    if (positionals.length === 0 || positionals.includes('')) return wrongUsage('Name a map or a folder.', 'build');

    return interruptibly(async (signal) => {
      const run = new BuildRun({ ...values, threads, signal });
      await run.run(positionals);
      if (!signal.aborted) return run.hasFailed ? EXIT_FAILED : EXIT_OK;
      console.error('Interrupted. Each cache that was not finished is as it was.');
      return Number(signal.reason);
    });
  },
};
