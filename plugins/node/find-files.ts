// Finds the maps and widget files in folders, for the commands and the bundler plugin.
import { readdir, realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { LevelKitError } from '../errors/levelkit-error.js';
import { normalizePath } from '../files/paths.js';
import { peekText } from './disk-files.js';

/** Hidden files and folders, installed packages and a bundler's copies. */
const PASSED_OVER = /^(?:\..*|node_modules|bower_components|dist)$/;

/** A file for a command to work on. */
export interface FoundFile {
  readonly path: string;
  /** True if an argument names the file itself, false if it was found in a folder. */
  readonly isNamed: boolean;
}

/** Which of a folder's files a search is for. */
export interface FileKind {
  /** Such as `Tiled maps`. */
  readonly plural: string;
  /** Whether a file in a folder is of this kind. */
  includes(path: string): Promise<boolean>;
}

/** A map that does not parse still counts, so that it is reported rather than passed over. */
function isJsonMap(text: string): boolean {
  if (!/"layers"\s*:/.test(text)) return false;
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null && 'layers' in value && 'tilewidth' in value;
  } catch {
    return /"(?:tilewidth|tilelayer|infinite)"/.test(text);
  }
}

/** Tiled's own extensions always mean a map; a .json or .xml file is one if its content says so. */
export const MAP_FILES: FileKind = {
  plural: 'Tiled maps',
  async includes(path: string): Promise<boolean> {
    if (/\.json$/i.test(path)) return isJsonMap(await peekText(path));
    if (/\.xml$/i.test(path)) return /<map\s[^<>]*\btilewidth\s*=/.test(await peekText(path));
    return /\.tm[xj]$/i.test(path);
  },
};

/** Whether a text's first element is `<widget>`. The text need not be well-formed. */
export function isWidgetText(text: string): boolean {
  return /<(?![?!])([^\s/>]*)/.exec(text.replace(/<!--[^]*?(?:-->|$)/g, ''))?.[1].toLowerCase() === 'widget';
}

export async function isWidgetFile(path: string): Promise<boolean> {
  return /\.xml$/i.test(path) && isWidgetText(await peekText(path));
}

export const isWorldFile = (path: string): boolean => /\.world$/i.test(path);

export const MAPS_AND_WORLDS: FileKind = {
  plural: MAP_FILES.plural,
  includes: async (path: string): Promise<boolean> => isWorldFile(path) || (await MAP_FILES.includes(path)),
};

export const GAME_FILES: FileKind = {
  plural: 'Tiled maps or widget files',
  includes: async (path: string): Promise<boolean> => (await MAPS_AND_WORLDS.includes(path)) || isWidgetFile(path),
};

/**
 * The files that the arguments name, and those of one kind in the folders that they name, each once. An argument that
 * leads to no file, or a folder that cannot be read, is reported and does not stop the others.
 */
export async function findFiles(
  args: readonly string[],
  kind: FileKind,
  onError: (error: unknown, path: string) => void,
): Promise<FoundFile[]> {
  async function walk(folder: string, visited: Set<string>): Promise<string[]> {
    const paths: string[] = [];
    try {
      const real = await realpath(folder);
      if (visited.has(real)) return [];
      visited.add(real);
      for (const name of (await readdir(folder)).sort()) {
        if (PASSED_OVER.test(name)) continue;
        const path = normalizePath(`${folder.replace(/\/$/, '')}/${name}`);
        if (await isFolder(path)) paths.push(...(await walk(path, visited)));
        else if (await kind.includes(path)) paths.push(path);
      }
    } catch (error) {
      onError(error, folder);
    }
    return paths;
  }

  const found = new Map<string, FoundFile>();
  for (const path of args.map((arg) => normalizePath(arg) || '.')) {
    if (!(await isFolder(path))) {
      found.set(resolve(path), { path, isNamed: true });
      continue;
    }
    const paths = await walk(path, new Set());
    if (paths.length === 0) onError(new LevelKitError(`The folder holds no ${kind.plural}. Check the path.`), path);
    for (const inside of paths) {
      if (!found.has(resolve(inside))) found.set(resolve(inside), { path: inside, isNamed: false });
    }
  }
  return [...found.values()];
}

/** A path that cannot be examined counts as a file, so that reading it reports the fault. */
async function isFolder(path: string): Promise<boolean> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isDirectory() ?? false;
}
