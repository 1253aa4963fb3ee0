import { parseArgs } from 'node:util';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { consoleWarnings } from '../../errors/warnings.js';
import { normalizePath } from '../../files/paths.js';
import { DiskFiles, writeAtomically } from '../disk-files.js';
import { customTypesOf } from '../types/custom-types.js';
import { importActors } from '../types/import-actors.js';
import { isTypesFile, TYPES_FILE } from '../types/types-file.js';
import { EXIT_OK, wrongUsage, type Command } from './command.js';

const HELP = `Usage: levelkit types [options] MODULE

Writes the actors that a module exports, with their fields, defaults and enums, as
custom types for Tiled. Import the file in Tiled's Custom Types Editor.
MODULE is TypeScript or JavaScript. It is run, so it cannot import Phaser.

Options:
  -o, --out FILE  Where to write (default: ${TYPES_FILE})
  -h, --help      Show this help

Exit codes: 0 done, 1 the module or the file failed, 2 wrong usage.`;

async function checkReplaceable(file: string): Promise<void> {
  const old = await new DiskFiles().read(file);
  if (!old || old.length === 0 || isTypesFile(old)) return;
  throw new LevelKitError('This is not a types file, so it is left alone. Name another with --out.', { file });
}

export const types: Command = {
  name: 'types',
  summary: "Write the game's actors as custom types for Tiled",
  help: HELP,
  async run(args: string[]): Promise<number> {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { out: { type: 'string', short: 'o', default: TYPES_FILE } },
    });
    const [module, out] = [normalizePath(positionals.at(0) ?? ''), normalizePath(values.out)];
    if (positionals.length !== 1 || module === '') return wrongUsage('Name one module.', 'types');
    if (out === '') return wrongUsage('--out takes the name of a file.', 'types');

    await checkReplaceable(out);
    const cast = await importActors(module);
    const list = customTypesOf(cast, consoleWarnings());
    writeAtomically(out, Buffer.from(`${JSON.stringify(list, null, 4)}\n`));
    console.log(`${module}: wrote ${out}, with ${[...cast.kinds.keys()].join(', ')}`);
    return EXIT_OK;
  },
};
