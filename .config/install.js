// Installs the npm packages if any is missing, so that `npm start` and `npm test` work straight after a clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { dependencies, devDependencies } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const names = Object.keys({ ...dependencies, ...devDependencies });

if (!names.every((name) => existsSync(new URL(`node_modules/${name}/package.json`, root)))) {
  console.error('Installing the npm packages. This happens once.');
  execSync('npm ci --include=dev --ignore-scripts', { cwd: root, stdio: 'inherit' });
}
