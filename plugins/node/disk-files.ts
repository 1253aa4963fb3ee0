// Reading and writing the disk.
import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join, posix, resolve } from 'node:path';
import { LevelKitError, messageOf } from '../errors/levelkit-error.js';
import { checkFileSize, type FileSource } from '../files/file-source.js';
import { normalizePath } from '../files/paths.js';
import { SharedLoads } from '../files/shared-loads.js';

/** An absolute path with forward slashes. */
export function absolutePath(...parts: string[]): string {
  return normalizePath(resolve(...parts));
}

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

/** Reads files from the disk. Decoded tilesets and templates are cached, so make a new instance to see later saves. */
export class DiskFiles implements FileSource {
  /** Every path that `read` was asked for. */
  readonly requested: Set<string> = new Set();
  /** The requested paths at which there was no file. */
  readonly missing: Set<string> = new Set();
  private readonly loads: SharedLoads = new SharedLoads();

  async read(path: string): Promise<Uint8Array | null> {
    this.requested.add(path);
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
      if (code === 'ENOENT' || code === 'ENOTDIR') {
        this.missing.add(path);
        return null;
      }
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

/**
 * A file's text, for telling its kind or finding a line; empty if it cannot be read. No encoding is refused here, not
 * even UTF-16, so that such a file reaches its parser, which reports the fault.
 */
export async function peekText(path: string): Promise<string> {
  const bytes = await new DiskFiles().read(path).catch(() => null);
  return new TextDecoder().decode(bytes ?? undefined).replaceAll('\0', '');
}

/**
 * Replaces a file, so that a reader finds either the old one or the whole new one. It is synchronous so that no signal
 * handler can run, and end the process, while the temporary file exists.
 */
export function writeAtomically(path: string, bytes: Uint8Array): void {
  const temporary = join(dirname(path), `.levelkit-${randomUUID()}.tmp`);
  try {
    try {
      writeFileSync(temporary, bytes, { flag: 'wx', flush: true });
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
  } catch (cause) {
    const problem = `The file cannot be written (${messageOf(cause)}). Check the folder's permissions and free space.`;
    throw new LevelKitError(problem, { file: path }, { cause });
  }
}
