import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';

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
