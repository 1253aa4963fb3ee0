import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { GameInstance } from '../actors/game-instance.js';
import type { ActorKinds } from '../actors/registry.js';
import type { Rooms } from '../actors/rooms.js';
import type { SavedLevel } from '../actors/saved-level.js';
import { createLevel, GameRegistry } from '../systems/game-registry.js';
import type { Strategies } from '../systems/chase/strategies/strategy.js';
import { suggestKey } from '../errors/nearest-name.js';
import { consoleWarnings, refuse, type Warn } from '../errors/warnings.js';
import { normalizePath } from '../files/paths.js';
import { InputSource } from '../input/input-source.js';
import { Input } from '../input/input.js';
import { LocalInput } from '../input/local-input.js';
import { blankLevelFiles, readLevelFiles, type LevelFiles } from '../level/level-files.js';
import type { Level } from '../level/level.js';
import { withTape, type ReplayOptions } from '../level/replays/tape.js';
import { SyncTest } from '../level/rewinding/sync-test.js';
import { withSave } from '../level/saves/level-save.js';
import { RoomKeeper, type GameContents } from '../rooms/room-keeper.js';
import type { BlankSize } from '../tiled/blank-map.js';
import { mapDataBytes, type MapData } from '../tiled/map-data.js';
import { checkWorldKey, type World } from '../tiled/world.js';
import { DiskFiles } from './disk-files.js';
import { readDiskWorld } from './worlds.js';

/** How `openLevel` runs a level. */
export interface OpenLevelOptions extends ReplayOptions {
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
  /** After each step, rewinds this many and runs them again. The first difference is an error. Default 0: no test. */
  readonly syncTest?: number;
  /** A number that saves carry, so that `onRestore` can tell old data by `level.savedVersion`. Default 0. */
  readonly gameVersion?: number;
  /** Where a map that is given as data finds its tilesets and templates. Default: the working directory. */
  readonly folder?: string | URL;
}

/** What `openGame` loads, and how it starts the first level. */
export interface OpenGameOptions extends OpenLevelOptions {
  /** Maps by key. */
  readonly levels?: Readonly<Record<string, string | URL | MapData>>;
  /** `.world` files by key. Each of their maps is loaded under its file's name, without the extension. */
  readonly worlds?: Readonly<Record<string, string | URL>>;
  /** The key of a level. */
  readonly firstLevel: string;
}

/** A game of several levels, without a browser. */
export interface OpenGame extends Rooms {
  /** The level that runs. A travel replaces it, so call `game.current.step()`. */
  readonly current: Level;
  /** Ends all the levels. */
  stop(): void;
}

function pathOf(file: string | URL): string {
  return normalizePath(typeof file === 'string' ? file : fileURLToPath(file));
}

const isFile = (map: string | URL | MapData): map is string | URL => typeof map === 'string' || map instanceof URL;

/** Makes a game on maps that are loaded. Its first level waits for `start`. `onUnknownControl` replaces that warning. */
export type LoadedGame = (
  options: OpenGameOptions,
  onUnknownControl?: Warn,
) => { rooms: RoomKeeper; start: () => Level };

/** Loads a game's maps and registers its classes, for any number of games. */
export async function loadGame(options: Omit<OpenGameOptions, 'instance'>): Promise<LoadedGame> {
  const { actors = {}, strategies = {}, savable = {}, levels = {}, worlds = {}, project, folder = '.' } = options;
  const warn = consoleWarnings();
  const registry = new GameRegistry();
  registry.registerAll(actors);
  registry.registerSavable(savable);
  registry.strategies.registerAll(strategies);
  const disk = new DiskFiles();
  const loaded = new Map<string, LevelFiles>();
  const load = async (key: string, map: string | URL | MapData): Promise<void> => {
    const path = isFile(map) ? pathOf(map) : `${pathOf(folder) || '.'}/(map data)`;
    const bytes = isFile(map) ? undefined : mapDataBytes(map, path);
    loaded.set(key, await readLevelFiles(path, disk, warn, project && pathOf(project), bytes));
  };
  for (const [key, map] of Object.entries(levels)) await load(key, map);
  const loadedWorlds: World[] = [];
  for (const file of Object.values(worlds)) {
    const { maps } = await readDiskWorld(pathOf(file), disk, warn);
    loadedWorlds.push(maps);
    for (const map of maps) {
      if (!loaded.has(map.key)) await load(map.key, map.path);
      checkWorldKey(map, loaded.get(map.key)?.map.file);
    }
  }
  return (given, onUnknownControl = given.strict ? refuse : warn) => {
    const { firstLevel, instance, strict = false, gameVersion, syncTest } = given;
    const { seed = 0, blank, saved, tape } = withSave(withTape(given));
    const input = new Input(new InputSource(new LocalInput(onUnknownControl)));
    const startSyncTest = syncTest ? (level: Level): SyncTest => new SyncTest(level, syncTest) : undefined;
    const shared = { registry, input, strict, warn, instance, gameVersion, startSyncTest };
    const rooms = new RoomKeeper({
      contents: (): GameContents => ({ keys: [...loaded.keys()], registry, gameVersion }),
      worlds: (): World[] => loadedWorlds,
      filesOf: (key): LevelFiles | undefined => loaded.get(key),
      create: (room): Level => {
        const advice = (): string => `List it in openGame's levels.${suggestKey(room.key, loaded.keys())}`;
        const files = loaded.get(room.key) ?? refuse(`No level is loaded under the key "${room.key}". ${advice()}`);
        return createLevel({ ...room, ...shared, ...(room.blank ? blankLevelFiles(files, room.blank) : files) });
      },
    });
    return { rooms, start: (): Level => rooms.start(firstLevel, { seed, blank, saved, tape }) };
  };
}

async function open(options: OpenGameOptions): Promise<{ rooms: RoomKeeper; first: Level }> {
  const { rooms, start } = (await loadGame(options))(options);
  return { rooms, first: start() };
}

/** Starts a game of several levels without a browser. It reads no images; call `current.step` to run it. */
export async function openGame(options: OpenGameOptions): Promise<OpenGame> {
  return (await open(options)).rooms as OpenGame;
}

/** Starts a level without a browser, for tools, tests and servers. It reads no images; call `step` to run it. */
export async function openLevel(map: string | URL | MapData, options: OpenLevelOptions = {}): Promise<Level> {
  const key = isFile(map) ? posix.parse(pathOf(map)).name : 'level';
  return (await open({ ...options, levels: { [key]: map }, firstLevel: key })).first;
}
