import { fileURLToPath } from 'node:url';
import type { GameInstance } from '../actors/game-instance.js';
import type { ActorKinds } from '../actors/registry.js';
import { createLevel, GameRegistry } from '../systems/game-registry.js';
import type { Strategies } from '../systems/chase/strategies/strategy.js';
import { consoleWarnings, refuse } from '../errors/warnings.js';
import { normalizePath } from '../files/paths.js';
import { Input } from '../input/input.js';
import { blankLevelFiles, readLevelFiles } from '../level/level-files.js';
import type { Level } from '../level/level.js';
import { restoreLevel, withSave } from '../level/saves/level-save.js';
import type { SavedLevel } from '../actors/saved-level.js';
import type { BlankSize } from '../tiled/blank-map.js';
import { mapDataBytes, type MapData } from '../tiled/map-data.js';
import { DiskFiles } from './disk-files.js';

/** How `openLevel` runs a level. */
export interface OpenLevelOptions {
  /** The actor classes and variants, by their name in Tiled. */
  readonly actors?: ActorKinds;
  /** Your own strategies for `Chase`, by their name in Tiled. */
  readonly strategies?: Strategies;
  readonly instance?: GameInstance;
  /** The `.tiled-project` file whose class defaults apply. */
  readonly project?: string | URL;
  /** Makes an unknown class or property an error instead of a warning. Default false. */
  readonly strict?: boolean;
  /** Seeds the level's random source. Default 0, so that runs repeat. */
  readonly seed?: number;
  /** Starts with the map's tilesets, layers and properties, but no tiles or objects, at this size in tiles. */
  readonly blank?: BlankSize;
  /** Starts from what `level.save` gave, or its JSON text, with the seed and blank size that it had. */
  readonly saved?: SavedLevel | string;
  /** The classes and constants that saves refer to, by a name of your choice. */
  readonly savable?: Readonly<Record<string, unknown>>;
  /** Where a map that is given as data finds its tilesets and templates. Default: the working directory. */
  readonly folder?: string | URL;
}

function pathOf(file: string | URL): string {
  return normalizePath(typeof file === 'string' ? file : fileURLToPath(file));
}

/** Starts a level without a browser, for tools, tests and servers. It reads no images; call `step` to run it. */
export async function openLevel(map: string | URL | MapData, options: OpenLevelOptions = {}): Promise<Level> {
  const { actors = {}, strategies = {}, savable = {}, instance, project, strict = false, folder = '.' } = options;
  const { seed = 0, blank, saved } = withSave(options);
  const warn = consoleWarnings();
  const registry = new GameRegistry();
  registry.registerAll(actors);
  registry.registerSavable(savable);
  registry.strategies.registerAll(strategies);
  const isFile = typeof map === 'string' || map instanceof URL;
  const path = isFile ? pathOf(map) : `${pathOf(folder) || '.'}/(map data)`;
  const bytes = isFile ? undefined : mapDataBytes(map, path);
  const files = await readLevelFiles(path, new DiskFiles(), warn, project && pathOf(project), bytes);
  const level = createLevel({
    ...(blank ? blankLevelFiles(files, blank) : files),
    registry,
    input: new Input(strict ? refuse : warn),
    seed,
    strict,
    warn,
    instance,
  });
  if (saved) restoreLevel(level, saved);
  level.begin();
  return level;
}
