import { readFile, stat } from 'node:fs/promises';
import { LevelKitError, messageOf } from '../errors/levelkit-error.js';
import { checkFileSize, type FileSource } from '../files/file-source.js';
import { SharedLoads } from '../files/shared-loads.js';

/** Reads files from the disk. What it has decoded it keeps, so make a new one to see later changes. */
export class DiskFiles implements FileSource {
  private readonly loads: SharedLoads = new SharedLoads();

  async read(path: string): Promise<Uint8Array | null> {
    try {
      checkFileSize((await stat(path)).size, path);
      return await readFile(path);
    } catch (cause) {
      if (cause instanceof LevelKitError) throw cause;
      if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw new LevelKitError(`The file cannot be read: ${messageOf(cause)}`, { file: path }, { cause });
    }
  }

  once<T>(kind: string, path: string, make: () => Promise<T>): Promise<T> {
    return this.loads.once(kind, path, make);
  }
}
