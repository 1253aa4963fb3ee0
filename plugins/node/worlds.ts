// Worlds on disk, where a folder can be listed for their patterns.
import { readdir } from 'node:fs/promises';
import { posix } from 'node:path';
import { runInNewContext } from 'node:vm';
import { messageOf } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import type { FileSource } from '../files/file-source.js';
import type { Fields } from '../tiled/fields.js';
import { readWorld } from '../tiled/read-world.js';
import { listingPathOf, type World } from '../tiled/world.js';
import { peekText } from './disk-files.js';
import { MAP_FILES } from './find-files.js';

/** In milliseconds. A pattern that takes longer on a folder's names backtracks without end. */
const LONGEST_MATCH = 2000;

/** A world as it was read from disk. */
export interface DiskWorld {
  readonly maps: World;
  /** The text of the file that lists the maps of its patterns; undefined if it has no patterns. */
  readonly listing: string | undefined;
}

/** The matches of a pattern's `regexp` in some names, in their order. */
function matchAll(pattern: Fields, names: readonly string[]): (RegExpExecArray | null)[] {
  const source = pattern.string('regexp');
  try {
    const regexp = new RegExp(source);
    // With an empty alternative it matches anything, and so tells its number of captures.
    if (new RegExp(`|${source}`).exec('')?.length !== 3) throw new Error('It needs two captures, for x and y');
    const options = { timeout: LONGEST_MATCH };
    return runInNewContext('names.map((name) => regexp.exec(name))', { names, regexp }, options) as RegExpExecArray[];
  } catch (error) {
    return pattern.fail(`The pattern "${source}" cannot be used: ${messageOf(error)}. Correct it.`);
  }
}

/** Tiled's own format first, then its JSON one, then any other. */
function rankOf(fileName: string): number {
  return /\.tmx$/i.test(fileName) ? 0 : /\.tmj$/i.test(fileName) ? 1 : 2;
}

/** The files that are no export of another, which would have the same name but for its extension. */
function withoutExports<File extends { readonly fileName: string }>(files: readonly File[]): File[] {
  const originals = new Map<string, File>();
  for (const file of files) {
    const { name } = posix.parse(file.fileName);
    const rival = originals.get(name);
    if (!rival || rankOf(file.fileName) < rankOf(rival.fileName)) originals.set(name, file);
  }
  return [...originals.values()];
}

/** The maps beside a world that its patterns stand for, as records of its list `maps`. */
async function expandPatterns(world: Fields, warn: Warn): Promise<object[]> {
  const folder = posix.dirname(world.place.file);
  const names = (await readdir(folder)).sort();
  const records: object[] = [];
  for (const pattern of world.list('patterns')) {
    const found: { fileName: string; x: number; y: number }[] = [];
    for (const [index, match] of matchAll(pattern, names).entries()) {
      const fileName = names[index];
      if (!match || !(await MAP_FILES.includes(posix.join(folder, fileName)))) continue;
      const x = Number(match[1]) * pattern.number('multiplierX', 1) + pattern.number('offsetX', 0);
      const y = Number(match[2]) * pattern.number('multiplierY', 1) + pattern.number('offsetY', 0);
      if (Number.isNaN(x + y)) pattern.fail(`The pattern captures no numbers in ${fileName}. Correct it.`);
      found.push({ fileName, x, y });
    }
    if (found.length === 0) {
      const problem = `The pattern "${pattern.string('regexp')}" matches no map in the world's folder.`;
      warn(`${problem} Correct it, or take it out.`, pattern.place);
    }
    records.push(...withoutExports(found));
  }
  return records;
}

/** Reads a `.world` file, and expands its patterns by the files that lie beside it. */
export async function readDiskWorld(path: string, files: FileSource, warn: Warn): Promise<DiskWorld> {
  let listing: string | undefined;
  const maps = await readWorld(path, files, async (world) => {
    const records = await expandPatterns(world, warn);
    listing = `${JSON.stringify({ type: 'world', maps: records }, null, 2)}\n`;
    return records.map((record) => world.inner(record, 'patterns'));
  });
  return { maps, listing };
}

/** The text of the listing that lies beside a world; empty if there is none. Git may have changed its line ends. */
export async function storedListing(worldPath: string): Promise<string> {
  return (await peekText(listingPathOf(worldPath))).replaceAll('\r', '');
}
