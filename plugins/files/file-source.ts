import { LevelKitError } from '../errors/levelkit-error.js';

/** The most that any file may hold. */
export const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Where files come from: the disk or a server. Paths have forward slashes and are not URL-encoded. */
export interface FileSource {
  /** The file's bytes, or null if there is no such file. Any other failure is a `LevelKitError`. */
  read(path: string): Promise<Uint8Array | null>;
  /** Calls `make` once for a path and kind, so that what several maps share is read and decoded once. */
  once<T>(kind: string, path: string, make: () => Promise<T>): Promise<T>;
  /** The path of a file that differs from a missing one only in letter case, where the source can tell. */
  findInOtherCase?(path: string): Promise<string | undefined>;
}

/** Refuses a file past `MAX_FILE_BYTES`. A source calls it as soon as it knows the size. */
export function checkFileSize(size: number, file: string): void {
  if (size > MAX_FILE_BYTES) throw new LevelKitError('The file is larger than the limit of 64 MB. Split it.', { file });
}

/** Says what to do about a file that is missing. `namedBy` is the file that refers to it. */
export async function adviceOnMissing(source: FileSource, path: string, namedBy?: string): Promise<string> {
  const found = await source.findInOtherCase?.(path);
  const check = namedBy === undefined ? 'Check the path' : `${namedBy} names it: check the path there`;
  return found === undefined ? `${check}, and its letter case.` : `${found} differs only in letter case. ${check}.`;
}

/** Reads a file that has to exist. `namedBy` is the file that refers to it. */
export async function requireFile(source: FileSource, path: string, namedBy?: string): Promise<Uint8Array> {
  const bytes = await source.read(path);
  if (bytes) return bytes;
  throw new LevelKitError(`The file was not found. ${await adviceOnMissing(source, path, namedBy)}`, { file: path });
}
