// The files of a new game, from the starter's source in example-game/starter.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath } from '../../files/paths.js';

/** What a new game is made with. */
export interface StarterOptions {
  /** The name of its package, and of its save slots. */
  readonly name: string;
  readonly phaser: keyof typeof PHASER_RANGES;
  readonly online: boolean;
  /** The path of the packed phaser-levelkit in the game's folder. */
  readonly tarball: string;
}

const PHASER_RANGES = { '3': '^3.90.0', '4': '^4.0.0' };

/** What stands for the game's name in the starter's source. */
const SOURCE_NAME = 'levelkit-starter';
/** `main.online.ts` is an online game's `main.ts`, and is left out of any other. */
const ONLINE = /\.online(?=\.)/;
/** What running the starter in its own folder leaves there. */
const LEFT_BY_RUNNING = /^(?:node_modules|dist|package-lock\.json|levelkit-env\.d\.ts)$|\.(?:pfd|tiled-session)$/;
/** Not in the starter's folder, as npm packs no file of this name. */
const GITIGNORE = 'node_modules\ndist\n*.pfd\n*.tiled-session\n';

type Manifest = Record<'scripts' | 'dependencies' | 'devDependencies', Record<string, string>>;

function pathsIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !LEFT_BY_RUNNING.test(name))
    .flatMap((name) => {
      const path = join(folder, name);
      return statSync(path).isDirectory() ? pathsIn(path).map((inner) => normalizePath(`${name}/${inner}`)) : [name];
    });
}

function manifestOf(source: string, { name, phaser, online, tarball }: StarterOptions): string {
  const read = (file: string): Manifest => JSON.parse(readFileSync(join(source, file), 'utf8')) as Manifest;
  const manifest = { ...read('package.json'), name };
  const added = online ? read('package.online.json') : undefined;
  Object.assign(manifest.dependencies, { phaser: PHASER_RANGES[phaser], 'phaser-levelkit': `file:${tarball}` });
  for (const list of ['scripts', 'dependencies', 'devDependencies'] as const)
    Object.assign(manifest[list], added?.[list]);
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** The content of each file, by its path in the game's folder. */
export function starterFiles(source: string, options: StarterOptions): Map<string, string | Uint8Array> {
  const paths = pathsIn(source);
  const chosen = [
    ...paths.filter((path) => !ONLINE.test(path)),
    ...paths.filter((path) => options.online && ONLINE.test(path)),
  ];
  const files = new Map<string, string | Uint8Array>();
  for (const path of chosen) {
    const bytes = readFileSync(join(source, path));
    files.set(
      path.replace(ONLINE, ''),
      path.endsWith('.ts') ? String(bytes).replaceAll(SOURCE_NAME, options.name) : bytes,
    );
  }
  return files.set('package.json', manifestOf(source, options)).set('.gitignore', GITIGNORE);
}

/** A name that npm takes, from that of a folder: `Mon Château` gives `mon-chateau`. */
export function packageNameOf(folderName: string): string {
  const plain = folderName.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (
    plain
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 100) ?? 'game'
  );
}
