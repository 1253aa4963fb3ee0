import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { consoleWarnings } from '../../errors/warnings.js';
import { normalizePath } from '../../files/paths.js';
import { absolutePath, DiskFiles, writeAtomically } from '../disk-files.js';
import { ENV_FILE, EnvFile } from '../names/env-file.js';
import { customTypesOf } from '../types/custom-types.js';
import { importActors, type GameExports } from '../types/import-actors.js';
import { mergeTypes } from '../types/merge-types.js';
import { emptyTypesFile, formatTypesFile, parseTypesFile, TYPES_FILE } from '../types/types-file.js';
import { EXIT_OK, wrongUsage, type Command } from './command.js';

const HELP = `Usage: levelkit types [options] MODULE

Writes the actors that a module exports, with their fields, defaults and enums, as
custom types for Tiled. Import the file in Tiled's Custom Types Editor.
It also writes the names in the module, the maps and the widget files as types for
TypeScript.
MODULE is TypeScript or JavaScript. It is run, so it cannot import Phaser.

Options:
  -o, --out FILE  The types file or .tiled-project to update. The designer's own
                  types and edits in it are kept (default: ${TYPES_FILE})
  --names FILE    The file of TypeScript's types (default: ${ENV_FILE})
  --folder DIR    Where the maps and widget files are (default: public, else .)
  --project FILE  Take class defaults from this .tiled-project, as the game does
  -h, --help      Show this help

Exit codes: 0 done, 1 the module or the file failed, 2 wrong usage.`;

/** Brings a types file or a Tiled project up to date with the game's actors. */
export async function writeCustomTypes(game: GameExports, out: string): Promise<ReturnType<typeof mergeTypes>> {
  const warn = consoleWarnings();
  const generated = customTypesOf(game, warn);
  const bytes = await new DiskFiles().read(out);
  const stored = bytes?.length ? parseTypesFile(bytes, out) : emptyTypesFile(out);
  const merged = mergeTypes(stored.types, generated, out, warn);
  writeAtomically(out, formatTypesFile({ ...stored, types: merged.types }));
  return merged;
}

export const types: Command = {
  name: 'types',
  summary: "Write the game's types, for Tiled and for TypeScript",
  help: HELP,
  async run(args: string[]): Promise<number> {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        out: { type: 'string', short: 'o', default: TYPES_FILE },
        names: { type: 'string', default: ENV_FILE },
        folder: { type: 'string', default: existsSync('public') ? 'public' : '.' },
        project: { type: 'string' },
      },
    });
    const [module, out] = [normalizePath(positionals.at(0) ?? ''), normalizePath(values.out)];
    if (positionals.length !== 1 || module === '') return wrongUsage('Name one module.', 'types');
    if (out === '') return wrongUsage('--out takes the name of a file.', 'types');
    if (values.names.trim() === '') return wrongUsage('--names takes the name of a file.', 'types');
    const folder = absolutePath(normalizePath(values.folder));
    if (!existsSync(folder)) return wrongUsage(`There is no folder "${values.folder}".`, 'types');

    const game = await importActors(module);
    const merged = await writeCustomTypes(game, out);
    console.log(`${module}: wrote ${out}, with ${[...game.kinds.keys()].join(', ')}`);
    if (merged.kept.length > 0) console.log(`Kept the file's own types: ${merged.kept.join(', ')}`);
    if (merged.removed.length > 0) console.log(`Removed, as the code no longer has them: ${merged.removed.join(', ')}`);
    const names = normalizePath(values.names);
    await new EnvFile(names, folder, values.project && normalizePath(values.project)).write(game);
    console.log(`Wrote ${names}`);
    return EXIT_OK;
  },
};
