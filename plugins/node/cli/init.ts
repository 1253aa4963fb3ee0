import { existsSync, lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { normalizePath } from '../../files/paths.js';
import { absolutePath } from '../disk-files.js';
import { packSelf } from '../init/pack-self.js';
import { packageNameOf, starterFiles } from '../init/starter-files.js';
import { ENV_FILE, EnvFile } from '../names/env-file.js';
import { ownManifest, PACKAGE_ROOT } from '../own-package.js';
import { importActors } from '../types/import-actors.js';
import { EXIT_OK, wrongUsage, type Command } from './command.js';
import { writeCustomTypes } from './types.js';

const HELP = `Usage: levelkit init [options] [FOLDER]

Writes a small game that runs: Vite, TypeScript, a Tiled project, two rooms, a HUD,
a save slot and a test. FOLDER is made if need be; the default is the current one.
If one of the game's files is there already, nothing is written.

Options:
  --online        Make it a game for two, with a server
  --phaser N      Phaser 3 or 4 (default: 3)
  -h, --help      Show this help

Exit codes: 0 done, 1 a file is in the way or cannot be written, 2 wrong usage.`;

/** Whether anything is at a path, a broken link too, or a file is where one of its folders would be. */
function isTaken(path: string): boolean {
  try {
    lstatSync(path);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR';
  }
}

function refuseTaken(folder: string, paths: readonly string[]): void {
  const taken = paths.filter((path) => isTaken(join(folder, path)));
  if (taken.length === 0) return;
  const listed = taken.slice(0, 3).join(', ') + (taken.length > 3 ? ` and ${taken.length - 3} more` : '');
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  const problem = isFolder ? `The game would overwrite ${listed}` : 'This is not a folder';
  throw new LevelKitError(`${problem}, so nothing is written. Name a new folder.`, { file: folder });
}

function writeNew(path: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: 'wx' });
  } catch (cause) {
    throw new LevelKitError(`The file cannot be written: ${messageOf(cause)}`, { file: path }, { cause });
  }
}

/** A path as one word of a shell's command. */
function quoted(path: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", String.raw`'\''`)}'`;
}

export const init: Command = {
  name: 'init',
  summary: 'Write a small game to start from',
  help: HELP,
  async run(args: string[]): Promise<number> {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { online: { type: 'boolean', default: false }, phaser: { type: 'string', default: '3' } },
    });
    const { online, phaser } = values;
    const given = positionals.at(0) ?? '.';
    if (positionals.length > 1 || given.trim() === '') {
      return wrongUsage('Name one folder. Put a name with spaces in quotes.', 'init');
    }
    if (phaser !== '3' && phaser !== '4') return wrongUsage(`--phaser takes 3 or 4, not "${phaser}".`, 'init');

    const folder = absolutePath(normalizePath(given));
    const tarball = `vendor/phaser-levelkit-${ownManifest().version}.tgz`;
    const name = packageNameOf(basename(folder));
    const files = starterFiles(join(PACKAGE_ROOT, 'example-game/starter'), { name, phaser, online, tarball });
    refuseTaken(folder, [...files.keys(), tarball, ENV_FILE]);
    for (const [path, content] of files.set(tarball, packSelf())) writeNew(join(folder, path), content);

    const game = await importActors(`${folder}/src/game.ts`);
    await writeCustomTypes(game, `${folder}/game.tiled-project`);
    await new EnvFile(`${folder}/${ENV_FILE}`, `${folder}/public`).write(game);
    const steps = [...(folder === absolutePath() ? [] : [`cd ${quoted(folder)}`]), 'npm install', 'npm start'];
    console.log(`Wrote the game to ${folder}. To play it:\n\n  ${steps.join('\n  ')}\n`);
    return EXIT_OK;
  },
};
