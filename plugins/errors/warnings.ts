import { describeProblem, type Place } from './levelkit-error.js';

/** Reports a problem that the game can run with. */
export type Warn = (problem: string, place?: Place) => void;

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
