// Saves a level through a `SaveWriter`, and restores one through a `SaveReader`. Several levels may share either.
import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import { markOf } from '../../actors/blueprint.js';
import type { LevelHeader, SavedLevel } from '../../actors/saved-level.js';
import { refuse } from '../../errors/warnings.js';
import type { Layer, MapObject, TiledMap, TileRef, TileUse } from '../../tiled/model.js';
import { LevelLayer } from '../../tilemap/level-layer.js';
import type { LevelTiles } from '../../tilemap/level-tiles.js';
import type { Level } from '../level.js';
import { makeMapActors } from '../make-actors.js';
import { parseSave, whileReading } from './save-format.js';
import { demand, SaveReader } from './save-reader.js';
import { SaveWriter } from './save-writer.js';

const FORMAT = 'levelkit-level';
const LOOKS = ['visible', 'opacity', 'tint'] as const;

/** What play has changed in a layer. */
interface LayerState {
  readonly layer: LevelLayer | null;
  readonly look: Partial<Record<(typeof LOOKS)[number], unknown>>;
  /** Four numbers for each `TileRun`. */
  readonly runs: readonly number[];
  /** The tile of each gid in `runs`, as an edit of the map's tilesets renumbers them. */
  readonly tiles: ReadonlyMap<number, TileUse>;
}

type LevelState = ReturnType<typeof stateOf>;

/** The name of a map's file, without folder and extension. */
export function mapName({ file }: TiledMap): string {
  return file.replace(/[?#][^/]*$/, '').replace(/^.*\/|\.\w+$/g, '');
}

/** An object's id or, in a file without ids, its place in the file. */
function keyOf(map: TiledMap, object: MapObject, index: number): number {
  return object.id > 0 && map.object(object.id) === object ? object.id : -1 - index;
}

function layersOf(tiles: LevelTiles): Set<LevelLayer> {
  const layers = new Set(tiles.map.layers.map((source) => tiles.layerOf(source)));
  for (const { parent } of layers) if (parent) layers.add(parent);
  return layers;
}

/** What belongs to a level or its map, and so is saved by name. `scope` tells apart the levels of one save. */
function landmarksOf(level: Level, scope: string): Map<string, unknown> {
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
  map.objects.forEach((object, index) => add(`object ${keyOf(map, object, index)}`, object));
  for (const tileset of map.tilesets) add(`tileset ${tileset.name}`, tileset);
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

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `LevelState` is derived from it.
function stateOf({ simulation, map, random, isPaused, timeScale, setup }: Level) {
  const { lifecycle, tiles, timers, dispatch, systems } = simulation;
  const states = lifecycle.everyone.filter((state) => !state.isDestroyed || state.isPlaying);
  return {
    actors: states.map(({ actor }) => actor),
    /** The destroyed actors that still wait for `onEndPlay`. */
    leaving: states.filter((state) => state.isDestroyed).map(({ actor }) => actor),
    /** The objects that have had their actors. */
    objects: map.objects.flatMap((each, index) => (setup.registry.find(each.className) ? keyOf(map, each, index) : [])),
    lastId: lifecycle.lastId,
    step: timers.step,
    random: random.state[0],
    isPaused,
    timeScale,
    timers: timers.save(),
    releases: dispatch.save(),
    layers: [...layersOf(tiles)].map((layer) => layerStateOf(tiles, layer)),
    revealed: [...tiles.revealed].map((source) => tiles.layerOf(source) as LevelLayer | null),
    systems: systems.save(),
  };
}

/** Writes a level. The values are read by the writer's `finish`, so write all levels of a save before that. */
export function writeLevel(level: Level, writer: SaveWriter, scope: string = ''): LevelHeader {
  const { map, seed, blank } = level.setup;
  if (level.simulation.isStopped) refuse('The level has ended. Save it earlier, or in onLevelEnd.', { file: map.file });
  for (const [name, value] of landmarksOf(level, scope)) writer.names.set(value, ['map', name]);
  const state = stateOf(level);
  for (const actor of state.actors) writer.write(actor, '');
  return { map: mapName(map), seed, ...(blank && { blank }), state: writer.write(state, 'level') };
}

export function saveLevel(level: Level): SavedLevel {
  const writer = new SaveWriter(level.setup.registry, level.setup.isRendered);
  const header = writeLevel(level, writer);
  const { shapes, entries, ...kind } = writer.finish(FORMAT);
  return { ...kind, ...header, shapes, entries };
}

/** The options of a start, with the save parsed and with its seed and blank size. */
export function withSave<T extends { readonly saved?: SavedLevel | string }>(options: T): T & { saved?: SavedLevel } {
  if (options.saved === undefined) return options as T & { saved?: SavedLevel };
  const saved = parseSave(options.saved, FORMAT);
  return { ...options, saved, seed: saved.seed, blank: saved.blank };
}

function restoreLayer({ layer, look, runs, tiles }: LayerState, { map, setup }: Level): void {
  if (!layer) return;
  for (const key of LOOKS) if (key in look) Reflect.set(layer, key, look[key]);
  const { x: left, y: top, width, height } = map.tileBounds;
  for (let at = 0; at < runs.length; at += 4) {
    const [start, y, length, savedGid] = runs.slice(at, at + 4);
    const tile = tiles.get(savedGid);
    const gid = !tile ? 0 : (tile.tileset as unknown) ? map.gidOf(tile) : undefined;
    const x = Math.max(start, left);
    const kept = gid === undefined || y < top || y >= top + height ? 0 : Math.min(start + length, left + width) - x;
    if (kept > 0) layer.fill({ x, y, width: kept, height: 1 }, gid);
    if (kept < length) setup.warn('The save has tiles or cells that are gone from the map.', layer.source.place);
  }
}

/**
 * Readies a new level, made with the header's seed and blank size, for the reader's `readAll`. The function that it
 * returns then fills the level, and calls no hook; `level.begin` starts play. Call all three within `whileReading`.
 */
export function readLevel(level: Level, header: LevelHeader, reader: SaveReader, scope: string = ''): () => void {
  const { map, simulation } = level;
  const { lifecycle, tiles, timers, systems } = simulation;
  demand(typeof header.map === 'string' && header.seed === level.random.seed, 'a map or a seed');
  if (header.map !== mapName(map)) {
    refuse(`The save is of the map "${header.map}". Start that one or, if it was renamed, set the save's "map".`, {
      file: map.file,
    });
  }
  for (const [name, value] of landmarksOf(level, scope)) reader.names.set(name, value);
  reader.lazyNames.set(`${scope}paths`, () => level.paths);
  const placed = makeMapActors(map, level.setup.registry, lifecycle, simulation.reportUnknown);
  for (const actor of placed) {
    actor[STATE].isDestroyed = true;
    reader.mapActors.set(actor[STATE].object, actor);
  }
  const form = stateOf(level);
  return (): void => {
    const state = reader.read(header.state) as LevelState;
    for (const [key, value] of Object.entries(form)) {
      const saved: unknown = Reflect.get(state, key);
      demand(typeof saved === typeof value && markOf(saved) === markOf(value), key);
    }
    for (const actor of reader.actors.keys()) actor[STATE].host ??= lifecycle;
    const known = new Set(state.objects);
    const added = new Set<unknown>(map.objects.filter((object, index) => !known.has(keyOf(map, object, index))));
    const newcomers = placed.filter((actor) => added.has(actor[STATE].object) && !reader.actors.has(actor));
    const actors = [...state.actors.filter((actor) => !reader.removed.has(actor)), ...newcomers];

    lifecycle.lastId = state.lastId;
    timers.step = state.step;
    for (const layer of state.layers) restoreLayer(layer, level);
    for (const actor of actors) enrol(actor, level, reader);
    for (const layer of state.revealed) if (layer) tiles.reveal(layer.source as Layer);
    systems.restore(state.systems);
    timers.restore(state.timers, level.setup.warn);
    simulation.dispatch.restore(state.releases);
    level.random.state[0] = state.random;
    ({ isPaused: level.isPaused, timeScale: level.timeScale } = state);
    level.restored = { states: [...lifecycle.everyone], leaving: state.leaving };
  };
}

/** Gives an actor to its systems, and then undoes what their `add` did to its saved fields. */
function enrol(actor: Actor, { simulation }: Level, reader: SaveReader): void {
  const state = actor[STATE];
  const { previousX, previousY } = state;
  state.isDestroyed = false;
  simulation.lifecycle.enrol(state);
  reader.actors.get(actor)?.();
  if (state.isPlaying && state.body >= 0) Object.assign(state, { previousX, previousY });
}

/** Fills a new level from its own save. Throws if the save cannot be restored. */
export function restoreLevel(level: Level, saved: SavedLevel): void {
  whileReading(() => {
    const reader = new SaveReader(saved, level.setup.registry, level.setup.warn);
    const fill = readLevel(level, saved, reader);
    reader.readAll();
    fill();
  });
}
