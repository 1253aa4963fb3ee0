// What the webpack and Vite plugins make of their options and of the environment.
import { isAbsolute, posix, relative, resolve } from 'node:path';
import { normalizePath } from '../../files/paths.js';
import { absolutePath } from '../disk-files.js';
import { ENV_FILE } from '../names/env-file.js';

/** The options of the bundler plugin. Paths are relative to webpack's `context` or Vite's `root`. */
export interface BundlerOptions {
  /** The folder that holds the maps and widget files. Default: `public`, or Vite's `publicDir`. */
  readonly folder?: string;
  /** Where that folder lies in the site. Default: where it lies in `public`, or else the site's root. */
  readonly to?: string;
  /** The `.tiled-project` file whose class defaults apply, if the game loads one. */
  readonly project?: string;
  /** The module that exports the game's actors and `assets`, for typed names. It is run in Node. Default: none. */
  readonly game?: string;
  /** The file that the game's typed names are written to, or false for none. Default `levelkit-env.d.ts`. */
  readonly names?: string | false;
}

/** The bundler's logger. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
}

/** A path relative to a folder; undefined if it lies outside. Symbolic links are not resolved. */
export function pathWithin(folder: string, path: string): string | undefined {
  const subpath = relative(folder, path).replaceAll('\\', '/');
  return isAbsolute(subpath) || /^\.\.(?:\/|$)/.test(subpath) ? undefined : subpath;
}

/** The folder of maps and widget files that the bundler plugin watches and builds caches for. */
export class LevelFolder {
  readonly path: string;
  readonly to: string;
  readonly project: string | undefined;
  readonly game: string | undefined;
  readonly envFile: string | undefined;

  constructor(
    { folder, to, project, game, names = ENV_FILE }: BundlerOptions,
    root: string,
    publicFolder: string = 'public',
  ) {
    this.path = absolutePath(root, folder ?? publicFolder);
    this.to = normalizePath(to ?? pathWithin(resolve(root, publicFolder), this.path) ?? '').replace(/^\//, '');
    this.project = project && absolutePath(root, project);
    this.game = game && absolutePath(root, game);
    this.envFile = names ? absolutePath(root, names) : undefined;
  }

  /** The path that a file of the folder has in the built site. */
  inSite(file: string): string {
    return posix.join(this.to, posix.relative(this.path, file));
  }
}

/** Whether the environment variable `LEVELKIT_DEBUG` asks for debug mode. */
function isDebugAskedFor(): boolean {
  return !/^(?:0|false|no|off|)$/i.test(process.env.LEVELKIT_DEBUG?.trim() ?? '');
}

/**
 * The constants that the plugin in the page reads, as code for a bundler's `define`. Without a dev server's `stream`,
 * the bundler drops the code that would listen to it.
 */
export function pageConstants(stream?: string): Record<string, string> {
  return {
    __LEVELKIT_DEBUG__: String(isDebugAskedFor()),
    __LEVELKIT_STREAM__: JSON.stringify(stream ?? false),
  };
}
