/** Where in a user's files a problem lies. */
export interface Place {
  readonly file?: string;
  /** Counted from 1. */
  readonly line?: number;
  /** The part of the file, such as `layer "Ground"` or `object 6`. */
  readonly part?: string;
}

/** Writes a problem as `file:line: part: problem`, leaving out what is not known. */
export function describeProblem(problem: string, { file, line, part }: Place = {}): string {
  const position = file !== undefined && line !== undefined ? `${file}:${line}` : file;
  return [position, part, problem].filter(Boolean).join(': ');
}

/** The one error that the suite throws. Its message names the file, the place in it, what is wrong and what to do. */
export class LevelKitError extends Error {
  override readonly name: string = 'LevelKitError';

  constructor(
    /** The message without its place. */
    readonly problem: string,
    readonly place: Place = {},
    options?: ErrorOptions,
  ) {
    super(describeProblem(problem, place), options);
  }
}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
