import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder of this package: a clone of its repository, or an installed copy. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL('../..', import.meta.url));

/** This package's package.json. */
export function ownManifest(): { version: string; files: string[] } {
  return JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as ReturnType<typeof ownManifest>;
}
