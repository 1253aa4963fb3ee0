import { LevelKitError } from '../errors/levelkit-error.js';

/** The most XML elements, or JSON objects and lists, in a file. Each costs many times its bytes in memory. */
export const MAX_ELEMENTS = 250_000;

/** Counts the pieces of one kind in a file, and refuses the file as soon as they pass their limit. */
export class MarkupLimit {
  private count: number = 0;

  constructor(
    private readonly limit: number,
    /** What is counted, in the plural. */
    private readonly noun: string,
    private readonly file: string,
  ) {}

  add(count: number): void {
    this.count += count;
    if (this.count <= this.limit) return;
    const problem = `The file holds more than the limit of ${this.limit} ${this.noun}. Split it.`;
    throw new LevelKitError(problem, { file: this.file });
  }

  /** Counts the matches of a global pattern. */
  addMatches(text: string, pattern: RegExp): void {
    for (pattern.lastIndex = 0; pattern.test(text);) this.add(1);
  }
}
