// Restores levels through one `SaveReader`, into the game and the maps as they are today.
import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import { prototypeOf } from '../../actors/blueprint.js';
import type { LevelHeader, SavedLevel } from '../../actors/saved-level.js';
import { refuse } from '../../errors/warnings.js';
import type { Layer, MapObject, TiledMap } from '../../tiled/model.js';
import type { Level } from '../level.js';
import { assignmentContext, makeMapActors, pointAtStandIns } from '../make-actors.js';
import { areSeats, LONE_PLAYER } from '../players.js';
import type { PendingTimer } from '../timers.js';
import { correctProperties } from './corrected-properties.js';
import { readExact } from './exact/exact-reader.js';
import { hashOfTable } from './exact/fingerprint.js';
import { keyOf, landmarksOf, LOOKS, mapName, stateOf, type LayerState, type LevelState } from './level-save.js';
import { findShift, NO_SHIFT, type MapShift } from './map-survey.js';
import { checkLengths, checkPace, demand, whileReading } from './save-format.js';
import { SaveReader } from './save-reader.js';

/** Over a year of play. Steps are counted in 32 bits. */
const LAST_STEP = 2 ** 31 - 1;
/** The most calls that a repeating timer may be owed, which it makes in one step. */
const MOST_OWED_CALLS = 1e4;

/** Throws unless a saved clock's step and its timers are in range. */
export function checkTimers(step: number, timers: readonly PendingTimer[]): void {
  const isInRange = ({ due, interval }: PendingTimer): boolean =>
    (step + 1 - due) / interval <= MOST_OWED_CALLS && 1 / interval <= MOST_OWED_CALLS;
  demand(Number.isInteger(step) && step >= 0 && step <= LAST_STEP && timers.every(isInRange), 'timers in range');
}

/** What a restore knows of players. `level/` itself knows no mixin. */
export interface PlayerRules {
  /** Whether a saved actor stays although its object is gone. */
  outlivesObject(actor: Actor, saved: readonly Actor[]): boolean;
  /** The saved actor that a new object's actor would double, if there is one. */
  findOriginal(newcomer: Actor, saved: readonly Actor[]): Actor | undefined;
}

/** One level of a restore. It is new, and was made with its header's seed and blank size. */
export class LevelRestore {
  /** The actors that the map makes today. */
  readonly placed: readonly Actor[];
  readonly shift: MapShift;
  /** Set by `read`. */
  state!: LevelState;
  /** The actors of the objects that are new since the save. */
  newcomers: Actor[] = [];

  constructor(
    readonly level: Level,
    readonly header: LevelHeader,
    private readonly reader: SaveReader,
    scope: string = '',
  ) {
    const { map, simulation, setup } = level;
    demand(typeof header.map === 'string' && header.seed === level.random.seed, 'a map or a seed');
    demand(Number.isFinite(header.gameVersion), 'a game version');
    const place = { file: map.file };
    if (header.map !== mapName(map)) {
      refuse(
        `The save is of the map "${header.map}". Start that one or, if it was renamed, set the save's "map".`,
        place,
      );
    }
    const shift = header.survey ? findShift(header.survey, map) : NO_SHIFT;
    const problem = 'The map has changed size since the save, and how far its content has moved cannot be told.';
    if (!shift) setup.warn(`${problem} Saved actors and edits keep their coordinates.`, place);
    this.shift = shift ?? NO_SHIFT;
    level.savedShift = this.shift.pixels;
    level.savedVersion = header.gameVersion;
    for (const [name, value] of landmarksOf(level, scope)) reader.names.set(name, value);
    reader.lazyNames.set(`${scope}paths`, () => level.paths);
    this.placed = makeMapActors(map, setup.registry, simulation.lifecycle, simulation.reportUnknown);
    for (const actor of this.placed) {
      actor[STATE].change({ isDestroyed: true });
      reader.mapActors.set(actor[STATE].object, actor);
    }
  }

  /** Takes the level's state from the reader, once that has read all. */
  read(): void {
    const { level, reader } = this;
    const { map } = level;
    const state = (this.state = reader.read(this.header.state) as LevelState);
    const { present, next } = (state.players ??= LONE_PLAYER);
    demand(areSeats(present) && areSeats(next), 'its players');
    for (const [key, value] of Object.entries(stateOf(level))) {
      const saved: unknown = Reflect.get(state, key);
      demand(typeof saved === typeof value && prototypeOf(saved) === prototypeOf(value), key);
    }
    const { step, lastId } = state;
    demand(
      [step, -lastId].every((count) => Number.isInteger(count) && count >= 0 && count <= LAST_STEP),
      'counts in range',
    );
    checkPace(state);
    checkTimers(step, state.timers);
    const known = new Set(state.objects);
    const added = new Set<unknown>(map.objects.filter((object, index) => !known.has(keyOf(map, object, index))));
    this.newcomers = this.placed.filter((actor) => added.has(actor[STATE].object) && !reader.actors.has(actor));
    const { x, y } = this.shift.pixels;
    if (x === 0 && y === 0) return;
    for (const { [STATE]: each } of state.actors) {
      each.x += x;
      each.y += y;
      each.previousX += x;
      each.previousY += y;
    }
  }

  /** Fills the level, and calls no hook; `level.begin` starts play. */
  fill(): void {
    const { level, state, reader } = this;
    const { lifecycle, tiles, timers, systems, players, dispatch } = level.simulation;
    players.roster = state.players ?? LONE_PLAYER;
    lifecycle.lastId = state.lastId;
    timers.step = state.step;
    for (const layer of state.layers) this.fillLayer(layer);
    for (const actor of [...new Set(state.actors), ...this.newcomers])
      if (!reader.removed.has(actor)) this.enrol(actor);
    for (const layer of state.revealed) if (layer) tiles.reveal(layer.source as Layer);
    systems.restore(state.systems);
    timers.restore(
      state.timers.filter(({ owner }) => !owner?.isDestroyed),
      level.setup.warn,
    );
    dispatch.restore(state.releases);
    level.random.state[0] = state.random;
    ({ isPaused: level.isPaused, timeScale: level.timeScale } = state);
    if (state.ambient !== undefined) level.ambient = state.ambient;
    level.restored = { states: [...lifecycle.everyone], leaving: state.leaving };
  }

  private fillLayer({ layer, look, runs, tiles }: LayerState): void {
    if (!layer) return;
    const { map, setup } = this.level;
    for (const key of LOOKS) if (key in look) Reflect.set(layer, key, look[key]);
    const { x: left, y: top, width, height } = map.tileBounds;
    for (let at = 0; at < runs.length; at += 4) {
      const [start, y, length] = [runs[at] + this.shift.cells.x, runs[at + 1] + this.shift.cells.y, runs[at + 2]];
      const tile = tiles.get(runs[at + 3]);
      const gid = !tile ? 0 : (tile.tileset as unknown) ? map.gidOf(tile) : undefined;
      const x = Math.max(start, left);
      const kept = gid === undefined || y < top || y >= top + height ? 0 : Math.min(start + length, left + width) - x;
      if (kept > 0) layer.fill({ x, y, width: kept, height: 1 }, gid);
      if (kept < length) setup.warn('The save has tiles or cells that are gone from the map.', layer.source.place);
    }
  }

  /** Gives an actor to its systems, and then undoes what their `add` did to its saved fields. */
  private enrol(actor: Actor): void {
    const state = actor[STATE];
    const { previousX, previousY } = state;
    const fields = actor as unknown as Record<string, unknown>;
    const keys = this.reader.actors.get(actor)?.keys ?? [];
    const values = keys.map((key) => fields[key]);
    demand(state.isDestroyed, 'a level of its own for an actor');
    checkLengths(actor);
    state.change({ isDestroyed: false });
    this.level.simulation.lifecycle.enrol(state);
    keys.forEach((key, at) => Object.is(fields[key], values[at]) || Reflect.set(actor, key, values[at]));
    if (state.isPlaying && state.body >= 0) Object.assign(state, { previousX, previousY });
  }
}

/** What a save has beside the levels that are restored. */
export interface RestoreOptions {
  readonly players?: PlayerRules;
  /** Further maps that saved actors may come from. */
  readonly homes?: Iterable<TiledMap>;
  /** Whether levels of the save are passed over. */
  readonly hasLostLevels?: boolean;
}

/** Notes the actors whose classes had objects at the save, and have neither objects nor a registration today. */
function removeRetired(restores: readonly LevelRestore[], reader: SaveReader): void {
  const retired = new Set(restores.flatMap(({ header }) => header.survey?.classes ?? []));
  for (const { level } of restores) for (const { className } of level.map.objects) retired.delete(className.trim());
  for (const [actor, { name }] of reader.actors) {
    if (reader.constructors.variantOf(name) || !(retired.has(name) || reader.removed.has(actor))) continue;
    reader.removed.add(actor);
    restores[0].level.setup.warn(`The save has actors of the class "${name}", which is gone. They are passed over.`);
  }
}

/** Leaves out each newcomer that would double a saved player, who stands in for it. Returns the objects of those. */
function dropDoubles(
  restore: LevelRestore,
  reader: SaveReader,
  actors: Map<MapObject, Actor>,
  findOriginal: (newcomer: Actor) => Actor | undefined,
): Set<MapObject> {
  const { map, setup } = restore.level;
  const replaced = new Set<MapObject>();
  restore.newcomers = restore.newcomers.filter((newcomer) => {
    const original = findOriginal(newcomer);
    if (!original) return true;
    const object = newcomer[STATE].object as MapObject;
    reader.removed.delete(original);
    original[STATE].object ??= object;
    actors.set(object, original);
    replaced.add(object);
    return false;
  });
  pointAtStandIns(restore.newcomers, replaced, assignmentContext(map, actors, setup.warn));
  return replaced;
}

/** Brings the saved actors into line with today's objects, and fills the levels. Each has had `read`. */
export function fillLevels(restores: readonly LevelRestore[], reader: SaveReader, options: RestoreOptions): void {
  const { players, homes = [], hasLostLevels } = options;
  const saved = restores.flatMap(({ state }) => state.actors);
  removeRetired(restores, reader);
  for (const actor of reader.removed) if (players?.outlivesObject(actor, saved)) reader.removed.delete(actor);
  // What only the engine's state reaches may have gone with the actors and levels that are passed over.
  const states = hasLostLevels || reader.removed.size > 0 ? [] : restores.map(({ header }) => header.state);
  reader.requireNames(new Set(saved.filter((actor) => !reader.removed.has(actor))), states);

  const actors = new Map(reader.mapActors as Map<MapObject, Actor>);
  for (const { [STATE]: state } of reader.actors.keys()) if (state.object) actors.set(state.object, state.actor);
  const replaced = new Set<MapObject>();
  const shifts = new Map([...homes].map((map) => [map, NO_SHIFT]));
  for (const restore of restores) {
    const { level, state, shift } = restore;
    const doubled = dropDoubles(restore, reader, actors, (newcomer) => players?.findOriginal(newcomer, saved));
    for (const object of doubled) replaced.add(object);
    for (const actor of state.actors) actor[STATE].host = level.simulation.lifecycle;
    shifts.set(level.map, shift);
  }

  const { lifecycle } = restores[restores.length - 1].level.simulation;
  for (const [actor, { name, properties }] of reader.actors) {
    const { object } = actor[STATE];
    actor[STATE].host ??= lifecycle;
    if (!object || properties === undefined || replaced.has(object)) continue;
    const variant = reader.constructors.variantOf(name);
    const [map, shift] = [...shifts].find(([each]) => each.object(object.id) === object) ?? [];
    if (!variant || !map || !shift) continue;
    correctProperties(actor, variant, properties, shift.pixels, assignmentContext(map, actors, refuse));
  }
  for (const restore of restores) restore.fill();
  let tableHash: number | undefined;
  for (const { level, header } of hasLostLevels ? [] : restores) {
    if (header.exact) readExact(level, header.exact, reader, () => (tableHash ??= hashOfTable(reader.graph)));
  }
}

/** Fills a new level from its own save. Throws if the save cannot be restored. */
export function restoreLevel(level: Level, saved: SavedLevel, players?: PlayerRules): void {
  whileReading(() => {
    const reader = new SaveReader(saved, level.setup);
    const restore = new LevelRestore(level, saved, reader);
    reader.readAll();
    restore.read();
    fillLevels([restore], reader, { players });
  });
}
