import type { LevelFiles } from '../../../level/level-files.js';
import { mapGrid } from '../../../tilemap/map-grid.js';
import { buildSteps } from '../../../pathfinding/cache/build-cache.js';
import { estimateSteps, isWithinLimits } from '../../../pathfinding/cache/estimate-cache.js';
import { runSlice, type Sliced } from '../../../pathfinding/sliced-work.js';
import { isFreshCache } from '../running-levels.js';

/** How long a frame works on caches, in milliseconds. */
const SLICE_MS = 3;

/** Builds a level's cache. The result is undefined if the cache is past the limits of `levelkit build`. */
function* cacheSteps({ map, geometry }: LevelFiles): Sliced<Uint8Array | undefined, number> {
  const grid = mapGrid(map, geometry);
  const estimating = estimateSteps(grid);
  let estimate = estimating.next();
  for (; !estimate.done; estimate = estimating.next()) yield 0;
  return isWithinLimits(estimate.value) ? yield* buildSteps(grid) : undefined;
}

/** Builds missing and stale path caches in the page, a slice in each frame. */
export class PageBuilds {
  /** The panel's line about the build, for each level that has been added. */
  readonly notes: Map<LevelFiles, string> = new Map();
  private readonly builds: { readonly assets: LevelFiles; readonly steps: ReturnType<typeof cacheSteps> }[] = [];

  constructor(private readonly onBuilt: (cache: Uint8Array, assets: LevelFiles) => void) {}

  /** Queues a build for a level that can have routes, once. The level added last is built first. */
  add(assets: LevelFiles): void {
    if (this.notes.has(assets)) return;
    this.notes.set(assets, '');
    if (!assets.map.tiling.isHexagonal && !isFreshCache(assets.cache, assets))
      this.builds.push({ assets, steps: cacheSteps(assets) });
  }

  work(): void {
    const build = this.builds.at(-1);
    if (!build) return;
    const { assets, steps } = build;
    const step = runSlice(steps, performance.now() + SLICE_MS);
    if (!step.done) {
      this.notes.set(assets, `building ${Math.floor(100 * step.value)}%`);
      return;
    }
    this.builds.pop();
    this.notes.set(assets, step.value ? 'built for the next start' : 'past the limits');
    if (step.value) this.onBuilt(step.value, assets);
  }
}
