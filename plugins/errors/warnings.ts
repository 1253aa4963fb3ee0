import { describeProblem, LevelKitError, type Place } from './levelkit-error.js';

/** Reports a problem that the game can run with. */
export type Warn = (problem: string, place?: Place) => void;

/** A `Warn` that throws, for where a problem is not to be run with. */
export function refuse(problem: string, place?: Place): never {
  throw new LevelKitError(problem, place);
}

/** A `Warn` that says nothing, for where the problem is reported elsewhere. */
export const ignoreWarning = (): void => undefined;

/** Makes a `Warn` that writes each problem of a file to the console once, wherever else in the file it recurs. */
export function consoleWarnings(): Warn {
  const seen = new Set<string>();
  return (problem: string, place?: Place): void => {
    const key = describeProblem(problem, { file: place?.file });
    if (seen.has(key)) return;
    seen.add(key);
    console.warn(`LevelKit: ${describeProblem(problem, place)}`);
  };
}
