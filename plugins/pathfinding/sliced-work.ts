/** Work that yields wherever it may be put off until later. What it yields tells how far it has come. */
export type Sliced<Result, Progress = void> = Generator<Progress, Result, void>;

/** How long `SlicedJobs` may hold the thread at a time, in milliseconds. */
const SLICE_MS = 2;

/** Works until the work is done, or until its first yield past the deadline, which is a time by `performance.now()`. */
export function runSlice<Result, Progress>(
  work: Sliced<Result, Progress>,
  deadline: number,
): IteratorResult<Progress, Result> {
  for (;;) {
    const state = work.next();
    if (state.done || (deadline < Infinity && performance.now() >= deadline)) return state;
  }
}

/** Does all the work at once. */
export function finish<Result>(work: Sliced<Result, unknown>): Result {
  return runSlice(work, Infinity).value as Result;
}

interface Job {
  /** Works up to the job's next yield. */
  advance(): void;
  cancel(): void;
}

/** Runs jobs in turns, so that a short one waits for no long one. It uses timers, so jobs finish whether or not a level steps. */
export class SlicedJobs {
  private readonly jobs: Set<Job> = new Set();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasEnded: boolean = false;

  get isBusy(): boolean {
    return this.jobs.size > 0;
  }

  /** Resolves with the result, or with null after `end`. Rejects with the signal's reason. */
  run<Result>(work: Iterator<void, Result, void>, signal?: AbortSignal): Promise<Result | null> {
    return new Promise((resolve, reject: (reason: unknown) => void) => {
      signal?.throwIfAborted();
      const close = <Value>(report: (value: Value) => void, value: Value): void => {
        this.jobs.delete(job);
        signal?.removeEventListener('abort', abort);
        report(value);
      };
      const abort = (): void => close(reject, signal?.reason);
      const job: Job = {
        advance: () => {
          try {
            const state = work.next();
            if (state.done) close(resolve, state.value);
          } catch (error) {
            close(reject, error);
          }
        },
        cancel: () => close(resolve, null),
      };
      signal?.addEventListener('abort', abort);
      this.jobs.add(job);
      if (this.hasEnded) job.cancel();
      this.schedule();
    });
  }

  /** Cancels all jobs, and those that come later. */
  end(): void {
    this.hasEnded = true;
    clearTimeout(this.timer);
    for (const job of this.jobs) job.cancel();
  }

  private schedule(): void {
    if (this.jobs.size > 0) this.timer ??= setTimeout(() => this.advanceJobs());
  }

  private advanceJobs(): void {
    const deadline = performance.now() + SLICE_MS;
    for (const job of this.jobs) {
      // A job goes to the back of the set, where this loop comes to it again.
      this.jobs.delete(job);
      this.jobs.add(job);
      job.advance();
      if (performance.now() >= deadline) break;
    }
    this.timer = undefined;
    this.schedule();
  }
}
