// Saves a level through a `SaveWriter`. Several levels may share one.
import type { LevelHeader, SavedGraph, SavedLevel } from '../../actors/saved-level.js';
import { refuse } from '../../errors/warnings.js';
import { MOST_PLAYERS } from '../../input/frames.js';
import type { Layer, MapObject, TiledMap, TileRef, TileUse } from '../../tiled/model.js';
import { LevelLayer } from '../../tilemap/level-layer.js';
import type { LevelTiles } from '../../tilemap/level-tiles.js';
import type { Level } from '../level.js';
import { writeExact } from './exact/exact-writer.js';
import { hashOfTable } from './exact/fingerprint.js';
import type { Roster } from '../players.js';
import { surveyOf } from './map-survey.js';
import { checkPace, parseSave } from './save-format.js';
import { SaveWriter } from './save-writer.js';

const FORMAT = 'levelkit-level';
export const LOOKS = ['visible', 'opacity', 'tint'] as const;

/** What play has changed in a layer. */
export interface LayerState {
  readonly layer: LevelLayer | null;
  readonly look: Partial<Record<(typeof LOOKS)[number], unknown>>;
  /** Four numbers for each `TileRun`. */
  readonly runs: readonly number[];
  /** The tile of each gid in `runs`, as an edit of the map's tilesets renumbers them. */
  readonly tiles: ReadonlyMap<number, TileUse>;
}

export type LevelState = ReturnType<typeof stateOf>;

/** The name of a map's file, without folder and extension. */
export function mapName({ file }: TiledMap): string {
  return file.replace(/[?#][^/]*$/, '').replace(/^.*\/|\.\w+$/g, '');
}

/** An object's id or, in a file without ids, its place in the file. */
export function keyOf(map: TiledMap, object: MapObject, index: number): number {
  return object.id > 0 && map.object(object.id) === object ? object.id : -1 - index;
}

function layersOf(tiles: LevelTiles): Set<LevelLayer> {
  const layers = new Set(tiles.map.layers.map((source) => tiles.layerOf(source)));
  for (const { parent } of layers) if (parent) layers.add(parent);
  return layers;
}

/** The objects and tilesets of a map, by their names in a save. */
export function mapLandmarksOf(map: TiledMap): [name: string, value: unknown][] {
  return [
    ...map.objects.map((object, index): [string, unknown] => [`object ${keyOf(map, object, index)}`, object]),
    ...map.tilesets.map((tileset): [string, unknown] => [`tileset ${tileset.name}`, tileset]),
  ];
}

/** What belongs to a level or its map, and so is saved by name. `scope` tells apart the levels of one save. */
export function landmarksOf(level: Level, scope: string): Map<string, unknown> {
  const { map, actors, collision, input, random, simulation } = level;
  const { instance } = level.setup;
  const paths = simulation.paths.parts?.paths;
  const landmarks = new Map<string, unknown>();
  const add = (name: string, value: unknown): void => {
    if (landmarks.has(scope + name)) add(`${name}+`, value);
    else if (value) landmarks.set(scope + name, value);
  };
  for (const [name, value] of Object.entries({ level, map, actors, collision, input, random, instance, paths })) {
    add(name, value);
  }
  for (let player = 1; player <= MOST_PLAYERS; player++) add(`input ${player}`, input.of(player));
  for (const [name, value] of mapLandmarksOf(map)) add(name, value);
  for (const layer of layersOf(simulation.tiles)) {
    const key = layer.source.id || layer.name;
    add(`layer ${key}`, layer);
    // After a reload in development, the map has newer layers than the tiles.
    add(`loaded layer ${key}`, map.layers[simulation.tiles.map.layers.indexOf(layer.source as Layer)] ?? layer.source);
  }
  return landmarks;
}

function layerStateOf(tiles: LevelTiles, layer: LevelLayer): LayerState {
  const loaded = new LevelLayer(tiles, layer.source);
  const changed = LOOKS.filter((key) => layer[key] !== loaded[key]);
  const runs = layer.cells?.runs() ?? [];
  const used = new Map<number, TileUse>();
  for (const [, , , gid] of runs) {
    if (gid === 0 || used.has(gid)) continue;
    const { tileset, id, flipX, flipY, flipDiagonal, rotate120 } = tiles.map.tileOf(gid) as TileRef;
    used.set(gid, { tileset, id, flipX, flipY, flipDiagonal, rotate120 });
  }
  return { layer, look: Object.fromEntries(changed.map((key) => [key, layer[key]])), runs: runs.flat(), tiles: used };
}

/** A level's own state, as the portable table holds it. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `LevelState` is derived from it.
export function stateOf({ simulation, map, random, isPaused, timeScale, setup, restored }: Level) {
  const { lifecycle, tiles, timers, players, dispatch, systems } = simulation;
  const states = lifecycle.everyone.filter((state) => !state.isDestroyed || state.isPlaying);
  return {
    actors: states.map(({ actor }) => actor),
    /** The destroyed actors that still wait for `onEndPlay`. */
    leaving: [...(restored?.leaving ?? []), ...states.filter((state) => state.isDestroyed).map(({ actor }) => actor)],
    /** The objects that have had their actors. */
    objects: map.objects.flatMap((each, index) => (setup.registry.find(each.className) ? keyOf(map, each, index) : [])),
    lastId: lifecycle.lastId,
    step: timers.step,
    random: random.state[0],
    isPaused,
    timeScale,
    ...(simulation.ambient !== undefined && { ambient: simulation.ambient }),
    timers: timers.save(),
    /** Undefined in version 1. */
    players: players.roster as Roster | undefined,
    releases: dispatch.save(),
    layers: [...layersOf(tiles)].map((layer) => layerStateOf(tiles, layer)),
    revealed: [...tiles.revealed].map((source) => tiles.layerOf(source) as LevelLayer | null),
    systems: systems.save(),
  };
}

/** Writes a level. The values are read by the writer's `finish`, so write all levels of a save before that. */
export function writeLevel(level: Level, writer: SaveWriter, scope: string = ''): LevelHeader {
  const { map, seed, blank, gameVersion = 0 } = level.setup;
  if (level.simulation.isStopped) refuse('The level has ended. Save it earlier, or in onLevelEnd.', { file: map.file });
  for (const [name, value] of landmarksOf(level, scope)) writer.names.set(value, ['map', name]);
  level.simulation.checkSavable();
  const state = stateOf(level);
  checkPace(state);
  for (const actor of state.actors) writer.writeMember(actor);
  return {
    map: mapName(map),
    seed,
    ...(blank && { blank }),
    // Until a restored level is shown, no `onRestore` has brought it up to date.
    gameVersion: (level.restored && level.savedVersion) ?? gameVersion,
    survey: surveyOf(map),
    state: writer.write(state, 'level'),
  };
}

/** Adds their exact sections to the headers of levels that are between two steps, once the writer has finished. */
export function withExact<T extends LevelHeader>(
  headers: readonly T[],
  levels: readonly Level[],
  writer: SaveWriter,
  graph: SavedGraph,
): T[] {
  const tableHash = hashOfTable(graph);
  return levels.map((level, index) => {
    const { isStepping, lifecycle } = level.simulation;
    const isAtRest =
      !isStepping &&
      !level.restored?.leaving.length &&
      !lifecycle.everyone.some((each) => each.isDestroyed && each.isPlaying);
    const exact = isAtRest && writeExact(level, writer, tableHash);
    return exact ? { ...headers[index], exact } : headers[index];
  });
}

export function saveLevel(level: Level): SavedLevel {
  const writer = new SaveWriter(level.setup.registry, level.setup.isRendered);
  const header = writeLevel(level, writer);
  const graph = writer.finish(FORMAT);
  return { ...graph, ...withExact([header], [level], writer, graph)[0] };
}

/** The options of a start, with the save parsed and with its seed and blank size. */
export function withSave<T extends { readonly saved?: SavedLevel | string }>(options: T): T & { saved?: SavedLevel } {
  if (options.saved === undefined) return options as T & { saved?: SavedLevel };
  const saved = parseSave(options.saved, FORMAT);
  return { ...options, saved, seed: saved.seed, blank: saved.blank };
}
