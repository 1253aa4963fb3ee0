// Installs the package as its users do, in a temporary folder outside the checkout.
import { exec } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../docs/pages.js';

const NOT_SOURCE = /^(?:\.git|node_modules|dist|site)$/;

/** Without the variables by which `npm test` or a git hook would tie a command to the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:npm_config_local_prefix|npm_package_.*|GIT_(?:DIR|INDEX_FILE|WORK_TREE)|NODE_ENV)$/i.test(name),
  ),
);

/** Runs a command line, and gives what it prints. If it fails, the error has all of that. */
export function run(command: string, cwd: string) {
  return new Promise<string>((resolve, reject) => {
    exec(command, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    );
  });
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

function copySources(folder: string) {
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !NOT_SOURCE.test(relative(ROOT, path)) });
}

/** Commits the working tree to a new repository, and gives its URL. It has no dist/: installing has to build that. */
export async function makeRepository(folder: string) {
  copySources(folder);
  const identity = '-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await run(`git init -q && git add -A && git ${identity} commit -q --no-verify -m package`, folder);
  return `git+${pathToFileURL(folder)}`;
}

/** Packs the last build, and gives the file. It works on a copy, as npm may build again while other tests read dist/. */
export async function makeTarball(folder: string) {
  copySources(folder);
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const printed = await run('npm pack --ignore-scripts', folder);
  return join(folder, printed.trim().split('\n').at(-1)!);
}

/** Makes a project with the package from `source`, and the release of Phaser that the other tests run on. */
export async function install(folder: string, source: string, phaser: number) {
  const { version } = JSON.parse(
    readFileSync(join(ROOT, `node_modules/phaser${phaser === 3 ? '' : phaser}/package.json`), 'utf8'),
  );
  writeFiles(folder, { 'package.json': '{ "name": "game", "private": true, "type": "module" }' });
  await run(`npm install --prefer-offline --no-audit --no-fund "${source}" phaser@${version}`, folder);
}
