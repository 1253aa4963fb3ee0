/** Work that pauses after each row, so that its caller can spread it over frames. It yields the share that is done. */
export type Steps<Result> = Generator<number, Result, void>;

/** Takes all the steps at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
