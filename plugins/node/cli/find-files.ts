import { readdir, realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { normalizePath } from '../../files/paths.js';

/** Hidden files and folders, installed packages and a bundler's copies. */
const PASSED_OVER = /^(?:\..*|node_modules|bower_components|dist)$/;

/** A file for a command to work on. */
export interface FoundFile {
  readonly path: string;
  /** The command line names this very file, and not just a folder around it. */
  readonly isNamed: boolean;
}

export interface FileKind {
  /** Such as `Tiled maps`. */
  readonly plural: string;
  /** Whether a file in a folder is of this kind. */
  includes(path: string): Promise<boolean>;
}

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

/** Whatever cannot be looked at counts as a file, whose reader will say what is wrong. */
async function isFolder(path: string): Promise<boolean> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isDirectory() ?? false;
}
