import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { buildSteps } from '../../pathfinding/cache/build-cache.js';
import { BLOCK_ROWS, joinBlocks, type Block } from '../../pathfinding/cache/cache-file.js';
import type { CacheEstimate } from '../../pathfinding/cache/estimate-cache.js';
import type { Grid } from '../../pathfinding/grid/grid.js';
import { finishInSlices } from './finish-in-slices.js';

/** Up to this many open cells, a cache is built on the calling thread: starting workers would take as long. */
const FEW_CELLS = 2500;

/** How far a build has come. */
export interface BuildProgress {
  /** From 0 to 1. */
  readonly share: number;
  readonly secondsLeft: number;
}

export interface ThreadOptions {
  /** The most worker threads to use. Default: one for each core. */
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: BuildProgress) => void;
}

/** Builds a cache on worker threads, with the same bytes as `buildSteps`. No thread outlives the promise. */
export async function buildOnThreads(
  grid: Grid,
  estimate: CacheEstimate,
  { threads = availableParallelism(), signal, onProgress }: ThreadOptions,
): Promise<Uint8Array> {
  signal?.throwIfAborted();
  if (estimate.cells <= FEW_CELLS) return finishInSlices(buildSteps(grid), signal);

  const blockCount = Math.ceil(estimate.cells / BLOCK_ROWS);
  const threadCount = Math.min(threads, blockCount);
  const expectedSeconds = estimate.seconds / Math.min(threadCount, availableParallelism());
  const started = performance.now();
  const blocks: Block[] = [];
  let begun = 0;
  let done = 0;

  function report(): void {
    const share = done / blockCount;
    const elapsed = (performance.now() - started) / 1000;
    // Rows differ in cost, so the pace of the first few misleads: the estimate counts as a tenth of the work.
    onProgress?.({ share, secondsLeft: ((1 - share) * (elapsed + expectedSeconds / 10)) / (share + 1 / 10) });
  }

  async function keepBusy(worker: Worker): Promise<void> {
    // Each worker gets its own signal, as Node warns of a leak when one signal has more than ten listeners.
    const options = { signal: signal && AbortSignal.any([signal]) };
    while (begun < blockCount) {
      const index = begun++;
      worker.postMessage(index);
      [blocks[index]] = (await once(worker, 'message', options)) as [Block];
      done++;
      report();
    }
  }

  report();
  const { width, height, isLooping, directions, blocked } = grid;
  const workerData: Grid = { width, height, isLooping, directions, blocked };
  const script = new URL('build-worker.js', import.meta.url);
  // Some of the host's own options, such as --input-type, would stop a worker from starting.
  const workers = Array.from({ length: threadCount }, () => new Worker(script, { workerData, execArgv: [] }));
  try {
    await Promise.all(workers.map(keepBusy));
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return joinBlocks(grid, blocks);
}
