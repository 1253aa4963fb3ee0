/** Holds back what the game's code throws until a round of calls is done, so that no other listener misses its call. */
export class FirstError {
  private readonly held: unknown[] = [];

  hold(error: unknown): void {
    if (this.held.length === 0) this.held.push(error);
  }

  attempt(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.hold(error);
    }
  }

  /** Throws the first error since the last call, if there was one. */
  rethrow(): void {
    if (this.held.length > 0) throw this.held.pop();
  }
}

/** Makes every call, and then throws the first error among them. */
export function callAll(...calls: (() => void)[]): void {
  const error = new FirstError();
  for (const call of calls) error.attempt(call);
  error.rethrow();
}
