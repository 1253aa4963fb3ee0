import { posix } from 'node:path';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { ignoreWarning } from '../../errors/warnings.js';
import { requireFile } from '../../files/file-source.js';
import type { NameKind } from '../../files/game-names.js';
import { normalizePath } from '../../files/paths.js';
import { readMap } from '../../tiled/read-map.js';
import { parseWidgets } from '../../widgets/format/parse-widgets.js';
import { DiskFiles, peekText, writeAtomically } from '../disk-files.js';
import { findFiles, GAME_FILES, isWidgetFile, isWorldFile } from '../find-files.js';
import { isRuleMap } from '../rule-maps.js';
import type { GameExports } from '../types/import-actors.js';
import { readDiskWorld } from '../worlds.js';
import { addedNames, assetsOf, namesInCode } from './code-names.js';
import { ENV_HEADING, envText } from './env-text.js';
import { namesInMap, namesInWidgets, type HudNames, type Names } from './file-names.js';

export const ENV_FILE = 'levelkit-env.d.ts';

/** What one map, world or widget file defines. */
interface Definitions {
  readonly names?: Names;
  readonly hud?: HudNames;
  /** The files that it was read from. */
  readonly sources: ReadonlySet<string>;
}

/** The file that a URL of the game's `assets` leads to: of those whose path it ends in or is the end of, the closest. */
function fileAt(url: unknown, paths: Iterable<string>): string | undefined {
  if (typeof url !== 'string') return undefined;
  const wanted = decodeURIComponent(new URL(url.replace(/%(?![\da-f]{2})/gi, '%25'), 'file:///').pathname);
  const distance = (path: string): number => Math.abs(path.length + 1 - wanted.length);
  return [...paths]
    .filter((path) => wanted.endsWith(`/${path}`) || `/${path}`.endsWith(wanted))
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
}

/** Writes `levelkit-env.d.ts`. Each map and widget file is read once, until `forget` tells of a save. */
export class EnvFile {
  /** By path in the folder. */
  private readonly read: Map<string, Definitions> = new Map();

  constructor(
    readonly path: string,
    private readonly folder: string,
    private readonly project?: string,
  ) {}

  /** Drops all that was read from a file. */
  forget(file: string): void {
    for (const [path, { sources }] of this.read) if (sources.has(file)) this.read.delete(path);
  }

  /** Brings the file up to date. Throws, and leaves the file as it is, if one of the game's files is broken. */
  async write(game?: GameExports): Promise<void> {
    const files = new Map<string, Definitions>();
    for (const { path, isNamed } of await findFiles([this.folder], GAME_FILES, ignoreWarning)) {
      if (isNamed) continue;
      const inside = normalizePath(posix.relative(this.folder, path));
      const definitions = this.read.get(inside) ?? (await this.readFile(path));
      files.set(inside, definitions);
      // A world's patterns find other maps as those come and go.
      if (!isWorldFile(path)) this.read.set(inside, definitions);
    }
    const text = envText(this.namesOf(files, game), this.hudsOf(files, game));
    const old = (await peekText(this.path)).replaceAll('\r\n', '\n');
    if (old !== '' && !old.startsWith(ENV_HEADING)) {
      throw new LevelKitError('LevelKit did not write this file, so it is left alone. Move it.', { file: this.path });
    }
    if (text !== old) writeAtomically(this.path, Buffer.from(text));
  }

  /** Gives none of the file's warnings: the game and `levelkit check` do. */
  private async readFile(path: string): Promise<Definitions> {
    const files = new DiskFiles();
    const sources = files.requested;
    if (isWorldFile(path)) {
      const { maps } = await readDiskWorld(path, files, ignoreWarning);
      return { sources, names: { level: maps.flatMap(({ key, shortKeys }) => [key, ...shortKeys]) } };
    }
    if (await isWidgetFile(path)) {
      return { sources, hud: namesInWidgets(parseWidgets(await requireFile(files, path), path, ignoreWarning).root) };
    }
    if (await isRuleMap(path, files)) return { sources };
    return { sources, names: namesInMap(await readMap(path, files, { warn: ignoreWarning, project: this.project })) };
  }

  private namesOf(files: ReadonlyMap<string, Definitions>, game: GameExports | undefined): Names {
    const inMaps = [...files].flatMap(([path, { names }]) => (names && !isWorldFile(path) ? [names] : []));
    const inCode = game ? namesInCode(game) : {};
    const worlds = game ? [...assetsOf(game, 'worlds').values()] : [];
    const inWorlds = worlds.map((url) => files.get(fileAt(url, files.keys()) ?? '')?.names);
    const all: Partial<Record<NameKind, string[]>> = {};
    for (const names of [...inMaps, inCode, ...inWorlds, game && addedNames(game)]) {
      for (const [kind, list] of Object.entries(names ?? {})) (all[kind as NameKind] ??= []).push(...new Set(list));
    }
    // Only a part of these names is known, and a list that lacks some would refuse code that is right.
    if (!game) delete all.collisionLayer;
    if (inWorlds.includes(undefined)) delete all.level;
    return all;
  }

  /** By key or, if the game declares no keys, by path. */
  private hudsOf(files: ReadonlyMap<string, Definitions>, game?: GameExports): Map<string, HudNames | undefined> {
    const byPath = new Map([...files].flatMap(([path, { hud }]) => (hud ? [[path, hud] as const] : [])));
    if (!game?.assets) return byPath;
    const keys = [...assetsOf(game, 'widgets'), ...(addedNames(game).widget ?? []).map((key) => [key] as const)];
    return new Map(keys.map(([key, url]) => [key, byPath.get(fileAt(url, byPath.keys()) ?? '')]));
  }
}
