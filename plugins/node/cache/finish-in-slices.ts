import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../../pathfinding/cache/steps.js';

/** How long the work holds the thread at a time, in milliseconds. */
const SLICE_MS = 10;

/** Takes all the steps, with pauses in which a server can answer. Rejects with the signal's reason. */
export async function finishInSlices<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  for (let deadline = performance.now() + SLICE_MS; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    await setImmediate();
    signal?.throwIfAborted();
    deadline = performance.now() + SLICE_MS;
  }
}
