import { isAbsolute, posix, relative, resolve } from 'node:path';
import { normalizePath } from '../../files/paths.js';

/** The options of the bundler plugin. Paths are relative to webpack's `context` or Vite's `root`. */
export interface BundlerOptions {
  /** The folder that holds the maps and widget files. Default: `public`, or Vite's `publicDir`. */
  readonly folder?: string;
  /** Where that folder lies in the site. Default: where it lies in `public`, or else the site's root. */
  readonly to?: string;
  /** The `.tiled-project` file whose class defaults apply, if the game loads one. */
  readonly project?: string;
}

/** An absolute path with forward slashes, as all paths of the bundler plugin are. */
export function absolutePath(...parts: string[]): string {
  return normalizePath(resolve(...parts));
}

/** The way from a folder to a path in it; undefined if the path is outside. It does not follow links. */
export function pathWithin(folder: string, path: string): string | undefined {
  const way = relative(folder, path).replaceAll('\\', '/');
  return isAbsolute(way) || /^\.\.(?:\/|$)/.test(way) ? undefined : way;
}

/** The folder that the bundler plugin looks after. */
export class LevelFolder {
  readonly path: string;
  readonly to: string;
  readonly project: string | undefined;

  constructor({ folder, to, project }: BundlerOptions, root: string, publicFolder: string = 'public') {
    this.path = absolutePath(root, folder ?? publicFolder);
    this.to = normalizePath(to ?? pathWithin(resolve(root, publicFolder), this.path) ?? '').replace(/^\//, '');
    this.project = project && absolutePath(root, project);
  }

  /** The path that one of its files has in the built site. */
  inSite(file: string): string {
    return posix.join(this.to, posix.relative(this.path, file));
  }
}
