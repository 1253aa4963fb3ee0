import { readdir, readFile, stat } from 'node:fs/promises';
import { posix } from 'node:path';
import { LevelKitError, messageOf } from '../errors/levelkit-error.js';
import { checkFileSize, type FileSource } from '../files/file-source.js';
import { SharedLoads } from '../files/shared-loads.js';

/** The path as the disk spells it, if it exists in any letter case. */
async function spellingOnDisk(path: string): Promise<string | undefined> {
  if (await stat(path).catch(() => null)) return path;
  const { dir, base } = posix.parse(path);
  if (base === '') return undefined;
  const folder = dir && (await spellingOnDisk(dir));
  if (folder === undefined) return undefined;
  const names = await readdir(folder || '.').catch(() => []);
  const name = names.find((candidate) => candidate.toLowerCase() === base.toLowerCase());
  return name && posix.join(folder, name);
}

/** Reads files from the disk. What it has decoded it keeps, so make a new one to see later changes. */
export class DiskFiles implements FileSource {
  private readonly loads: SharedLoads = new SharedLoads();

  async read(path: string): Promise<Uint8Array | null> {
    try {
      const status = await stat(path);
      if (!status.isFile()) {
        const kind = status.isDirectory() ? 'a folder' : 'a device or a pipe';
        throw new LevelKitError(`This is ${kind}, not a file. Check the path.`, { file: path });
      }
      checkFileSize(status.size, path);
      return await readFile(path);
    } catch (cause) {
      if (cause instanceof LevelKitError) throw cause;
      const { code } = cause as NodeJS.ErrnoException;
      if (code === 'ENOENT' || code === 'ENOTDIR') return null;
      throw new LevelKitError(`The file cannot be read: ${messageOf(cause)}`, { file: path }, { cause });
    }
  }

  once<T>(kind: string, path: string, make: () => Promise<T>): Promise<T> {
    return this.loads.once(kind, path, make);
  }

  async findInOtherCase(path: string): Promise<string | undefined> {
    const found = await spellingOnDisk(path);
    return found === path ? undefined : found;
  }
}
