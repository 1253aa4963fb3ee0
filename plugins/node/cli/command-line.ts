import { LevelKitError } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import { ownManifest } from '../own-package.js';
import { build } from './build.js';
import { check } from './check.js';
import { EXIT_FAILED, EXIT_OK, EXIT_USAGE, wrongUsage, type Command } from './command.js';
import { init } from './init.js';
import { inspect } from './inspect.js';
import { types } from './types.js';

const COMMANDS: readonly Command[] = [init, build, inspect, check, types];

const HELP = `Usage: levelkit COMMAND [options]

Commands:
${COMMANDS.map(({ name, summary }) => `  ${name.padEnd(15)}${summary}`).join('\n')}

Options:
  -h, --help     Show this help, or after a command, that command's
  -v, --version  Show the version`;

function isParseArgsError(error: unknown): error is TypeError {
  return error instanceof TypeError && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
}

/** Runs `levelkit` with these arguments, and resolves to the exit code. */
export async function runCommandLine(args: string[]): Promise<number> {
  if (args.length === 0) {
    console.error(HELP);
    return EXIT_USAGE;
  }
  const command = COMMANDS.find(({ name }) => name === args[0]);
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (options.includes('--help') || options.includes('-h')) {
    console.log(command?.help ?? HELP);
    return EXIT_OK;
  }
  if (options.includes('--version') || options.includes('-v')) {
    console.log(ownManifest().version);
    return EXIT_OK;
  }
  if (!command) {
    const names = COMMANDS.map(({ name }) => name);
    return wrongUsage(`There is no command "${args[0]}".${suggestName(args[0], names)}`);
  }

  try {
    return await command.run(args.slice(1));
  } catch (error) {
    if (isParseArgsError(error)) return wrongUsage(error.message, command.name);
    if (!(error instanceof LevelKitError)) throw error;
    console.error(error.message);
    return EXIT_FAILED;
  }
}
