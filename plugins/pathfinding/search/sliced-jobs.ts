/** Work that yields wherever it may be put off until later. */
export type Sliced<Result> = Generator<void, Result, void>;

/** About a tenth of a millisecond of searching. */
export const CELLS_BETWEEN_YIELDS = 128;

/** How long the jobs of a level may hold the thread at a time, in milliseconds. */
const SLICE_MS = 2;

interface Job {
  /** Works up to the next yield. */
  advance(): void;
  cancel(): void;
}

/** Runs jobs in the order they came, a slice at a time, on timers: so they finish whether or not the level steps. */
export class SlicedJobs {
  private readonly jobs: Set<Job> = new Set();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasEnded: boolean = false;

  /** Resolves with the result, or with null after `end`. Rejects with the signal's reason. */
  run<Result>(work: Sliced<Result>, signal?: AbortSignal): Promise<Result | null> {
    return new Promise((resolve, reject: (reason: unknown) => void) => {
      signal?.throwIfAborted();
      const settle = <Value>(report: (value: Value) => void, value: Value): void => {
        this.jobs.delete(job);
        signal?.removeEventListener('abort', abort);
        report(value);
      };
      const abort = (): void => settle(reject, signal?.reason);
      const job: Job = {
        advance: () => {
          try {
            const progress = work.next();
            if (progress.done) settle(resolve, progress.value);
          } catch (error) {
            settle(reject, error);
          }
        },
        cancel: () => settle(resolve, null),
      };
      signal?.addEventListener('abort', abort);
      this.jobs.add(job);
      if (this.hasEnded) job.cancel();
      this.schedule();
    });
  }

  end(): void {
    this.hasEnded = true;
    clearTimeout(this.timer);
    for (const job of this.jobs) job.cancel();
  }

  private schedule(): void {
    if (this.jobs.size > 0) this.timer ??= setTimeout(() => this.runSlice());
  }

  private runSlice(): void {
    const deadline = performance.now() + SLICE_MS;
    for (const job of this.jobs) {
      while (this.jobs.has(job) && performance.now() < deadline) job.advance();
      if (this.jobs.has(job)) break;
    }
    this.timer = undefined;
    this.schedule();
  }
}
