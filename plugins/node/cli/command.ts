import { describeProblem, LevelKitError, messageOf } from '../../errors/levelkit-error.js';

export const EXIT_OK = 0;
/** A file is broken, or a check failed. */
export const EXIT_FAILED = 1;
/** The command line is wrong. */
export const EXIT_USAGE = 2;

/** A subcommand of `levelkit`. To add one, list it in command-line.ts. */
export interface Command {
  readonly name: string;
  /** Its line in `levelkit --help`. */
  readonly summary: string;
  /** All of `levelkit NAME --help`. */
  readonly help: string;
  /** Resolves to the exit code. What `parseArgs` throws is reported as wrong usage, and a LevelKitError as a failure. */
  run(args: string[]): Promise<number>;
}

/** Says what is wrong with the command line, and returns the exit code for that. */
export function wrongUsage(problem: string, commandName?: string): number {
  const program = commandName === undefined ? 'levelkit' : `levelkit ${commandName}`;
  console.error(`${program}: ${problem}\nSee "${program} --help".`);
  return EXIT_USAGE;
}

/** Prints an error, with the file's name in front unless the message already has it. */
export function printError(error: unknown, file: string): void {
  const isNamed = error instanceof LevelKitError && error.place.file === file;
  console.error(isNamed ? error.message : describeProblem(messageOf(error), { file }));
}
