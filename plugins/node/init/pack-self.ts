import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { ownManifest, PACKAGE_ROOT } from '../own-package.js';

/** The tarball of this very package. It is packed from a copy without scripts, since an installed one cannot build. */
export function packSelf(): Uint8Array {
  const manifest = ownManifest();
  const copy = mkdtempSync(join(tmpdir(), 'levelkit-pack-'));
  try {
    for (const name of [...manifest.files, 'README.md', 'LICENSE']) {
      const path = join(PACKAGE_ROOT, name);
      const filter = (inner: string): boolean => basename(inner) !== 'node_modules';
      if (existsSync(path)) cpSync(path, join(copy, name), { recursive: true, filter });
    }
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: undefined }, null, 2));
    execSync('npm pack . --loglevel error --no-update-notifier', { cwd: copy, stdio: 'pipe' });
    return readFileSync(join(copy, readdirSync(copy).find((name) => name.endsWith('.tgz')) ?? 'the tarball'));
  } catch (cause) {
    throw new LevelKitError(`"npm pack" failed. Check that npm runs. ${messageOf(cause)}`, {}, { cause });
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
