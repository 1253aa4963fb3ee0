import { setImmediate } from 'node:timers/promises';
import { runSlice, type Sliced } from '../../pathfinding/sliced-work.js';

/** How long the work holds the thread at a time, in milliseconds. */
const SLICE_MS = 10;

/** Does all the work, with pauses in which a server can answer. Rejects with the signal's reason. */
export async function finishInSlices<Result>(work: Sliced<Result, unknown>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    const state = runSlice(work, performance.now() + SLICE_MS);
    if (state.done) return state.value;
    await setImmediate();
    signal?.throwIfAborted();
  }
}
