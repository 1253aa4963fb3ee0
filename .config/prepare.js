// Builds the package unless a finished build is there. npm runs `prepare` twice for an install from git, and once more
// after `prepack`, which always builds.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const root = new URL('..', import.meta.url);

// The last step of a build writes this file.
if (!existsSync(new URL('dist/index.cjs', root))) execSync('npm run prepack', { cwd: root, stdio: 'inherit' });
