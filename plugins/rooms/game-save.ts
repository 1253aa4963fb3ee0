// Saves all the levels of a game and its instance into one table, so that they may refer to each other.
import { STATE } from '../actors/actor-state.js';
import { Actor } from '../actors/actor.js';
import type { Rooms, SavedGame } from '../actors/rooms.js';
import type { Level, RoomSetup } from '../level/level.js';
import { checkTimers, fillLevels, LevelRestore } from '../level/saves/level-restore.js';
import { mapLandmarksOf, withExact, writeLevel, type LevelState } from '../level/saves/level-save.js';
import { demand, whileReading } from '../level/saves/save-format.js';
import { SaveReader } from '../level/saves/save-reader.js';
import { SaveWriter } from '../level/saves/save-writer.js';
import { Timers, type PendingTimer } from '../level/timers.js';
import { Controller } from '../systems/controller/controller.js';
import type { TiledMap } from '../tiled/model.js';
import type { Absence } from './absences.js';
import { Party, type SavedParty } from './party.js';
import { findDoubles, isSteered, PLAYER_RULES } from './players.js';
import type { Sending } from './sending.js';

export const GAME_FORMAT = 'levelkit-game';
export const EDGE_RULES: readonly Rooms['edgeTravel'][] = ['any', 'all', 'never'];

const scopeOf = (key: string): string => `${key}: `;

/** What a save holds of a `RoomKeeper`. */
export interface Game {
  /** The last is the one that runs. */
  readonly levels: readonly Level[];
  /** By key, the maps that the game has been on. An actor or a field may refer to one whose level is forgotten. */
  readonly homes: Map<string, TiledMap>;
  readonly party: Party;
  readonly seed: number;
  readonly edgeTravel: Rooms['edgeTravel'] | undefined;
  readonly isForgotten: boolean;
  readonly clock: Timers;
  readonly absences: WeakMap<Level, Absence>;
  readonly sendings: readonly Sending[];
}

type GameTime = Pick<Game, 'clock' | 'absences' | 'sendings'>;

/** What a save holds of a game's time. */
interface SavedClock {
  readonly step: number;
  readonly timers: readonly PendingTimer[];
  /** By the key of the level. */
  readonly absences: ReadonlyMap<string, Absence | undefined>;
  readonly sendings: readonly Sending[];
}

function savedClockOf({ clock, levels, absences, sendings }: Game): SavedClock {
  clock.checkSavable();
  const byKey = new Map(levels.map((level) => [level.key, absences.get(level)]));
  return { step: clock.step, timers: clock.save(), absences: byKey, sendings };
}

/** Version 1 has no clock. The game has run for as long as its levels have, and all count as just left. */
function clockOfVersion1(restores: readonly LevelRestore[]): SavedClock {
  const step = restores.reduce((sum, { state }) => sum + state.step, 0);
  const absences = new Map(restores.slice(0, -1).map(({ level }) => [level.key, { since: step, leftOut: [] }]));
  return { step, timers: [], absences, sendings: [] };
}

function readClock(saved: SavedClock, levels: readonly Level[]): GameTime {
  const { step, timers, sendings } = saved;
  const clock = Object.assign(new Timers(), { step });
  const absences = new WeakMap<Level, Absence>();
  checkTimers(step, timers);
  clock.restore(timers, levels[0].setup.warn);
  for (const level of levels) {
    const absence = saved.absences.get(level.key);
    demand(!absence || (absence.since <= step && Array.isArray(absence.leftOut)), 'when a level was left');
    if (absence) absences.set(level, absence);
  }
  demand(
    sendings.every(({ actor, key }) => actor instanceof Actor && typeof key === 'string'),
    'the actors that are sent',
  );
  return { clock, absences, sendings };
}

export function writeGame(game: Game): SavedGame {
  const { levels, homes, party, seed, edgeTravel, isForgotten } = game;
  const { registry, isRendered, instance, gameVersion = 0 } = levels[0].setup;
  const writer = new SaveWriter(registry, isRendered);
  for (const [key, map] of homes) {
    for (const [name, value] of mapLandmarksOf(map)) writer.names.set(value, ['map', scopeOf(key) + name]);
  }
  const headers = levels.map((level) => ({ key: level.key, ...writeLevel(level, writer, scopeOf(level.key)) }));
  if (instance) writer.writeGiven('instance', instance);
  const own = {
    gameVersion,
    seed,
    edgeTravel,
    isForgotten,
    homes: [...homes.keys()],
    party: writer.write(party.save(), 'party'),
    clock: writer.write(savedClockOf(game), 'clock'),
  };
  const graph = writer.finish(GAME_FORMAT);
  return { ...graph, ...own, levels: withExact(headers, levels, writer, graph) };
}

/** Moves the players of a level that the game no longer has into another, with their timers. */
function rescue(from: LevelState, party: SavedParty, to: LevelRestore): void {
  const { state, placed } = to;
  const isPlayer = (actor: Actor): boolean => isSteered(actor) || party.steered.includes(actor);
  const players = from.actors.filter((actor) => isPlayer(actor) && !from.leaving.includes(actor));
  const starts = new Map([...findDoubles(placed, players)].map(([own, player]) => [player, own[STATE].object?.pose]));
  const { x = 0, y = 0, width = 0, height = 0 } = to.level.bounds ?? {};
  for (const player of players) {
    const start = starts.get(player) ?? starts.values().next().value ?? { x: x + width / 2, y: y + height / 2 };
    Object.assign(player[STATE], { id: --state.lastId, x: start.x, y: start.y });
    player[STATE].endInterpolation();
  }
  const timers = from.timers.filter(({ owner }) => owner && players.includes(owner));
  for (const timer of timers) timer.due += state.step - from.step;
  state.actors.push(...players);
  state.players = from.players && { ...from.players, hasTravelled: true };
  state.timers.push(...timers);
}

/** Version 1 does not tell who has been where. If all have been everywhere, no return destroys a player. */
function partyOfVersion1(restores: readonly LevelRestore[]): SavedParty {
  const players = restores.flatMap(({ state }) => state.actors).filter((actor) => actor.has(Controller));
  return { steered: [], visitors: new Map(restores.map(({ level }) => [level.key, players])), arrival: undefined };
}

/** Throws unless a saved party holds nothing but actors. */
function checkParty({ steered, visitors, arrival }: SavedParty): void {
  const members = [steered, arrival?.carried ?? [], ...visitors.values()].flat();
  demand(
    members.every((each) => each instanceof Actor),
    'its players',
  );
}

/**
 * Makes and fills the levels of a save, and calls no hook. The game instance is left as it is until `fillInstance`.
 * `mapOf` is undefined for a key that is not loaded.
 */
export function readGame(
  saved: SavedGame,
  create: (room: RoomSetup) => Level,
  mapOf: (key: string) => TiledMap | undefined,
): Game & { readonly fillInstance: () => void } {
  return whileReading(() => {
    const keys = new Set(saved.levels.map(({ key }) => key));
    demand(
      Number.isFinite(saved.seed) && keys.size === saved.levels.length && Array.isArray(saved.homes),
      'its levels',
    );
    const running = saved.levels[keys.size - 1];
    const loaded = saved.levels.filter(({ key }) => mapOf(key));
    // With no level left, the host says which key it lacks.
    const headers = loaded.length > 0 ? loaded : [running];
    const levels = headers.map(({ key, seed, blank }) => create({ key, seed, blank }));
    const { setup } = levels[0];
    const reader = new SaveReader(saved, setup);
    if (setup.instance) reader.given.set('instance', setup.instance);
    const homes = new Map<string, TiledMap>();
    for (const key of new Set([...(saved.homes as readonly string[]), ...keys])) {
      const map = mapOf(key);
      if (map) homes.set(key, map);
      else reader.lostScopes.push(scopeOf(key));
      for (const [name, value] of map ? mapLandmarksOf(map) : []) reader.names.set(scopeOf(key) + name, value);
      if (!map && keys.has(key)) setup.warn(`The save has the level "${key}", which is not loaded. It is passed over.`);
    }
    const restores = levels.map((level, at) => new LevelRestore(level, headers[at], reader, scopeOf(level.key)));
    let party: Party;
    let time: GameTime;
    let fillInstance: () => void;
    try {
      reader.readAll();
      for (const restore of restores) restore.read();
      let savedParty = saved.party === undefined ? partyOfVersion1(restores) : (reader.read(saved.party) as SavedParty);
      checkParty(savedParty);
      if (!headers.includes(running)) {
        rescue(reader.read(running.state) as LevelState, savedParty, restores[restores.length - 1]);
        savedParty = { ...savedParty, arrival: undefined };
      }
      party = new Party(savedParty);
      time = readClock(
        saved.clock === undefined ? clockOfVersion1(restores) : (reader.read(saved.clock) as SavedClock),
        levels,
      );
      fillLevels(restores, reader, {
        players: PLAYER_RULES,
        homes: homes.values(),
        hasLostLevels: headers.length < keys.size,
      });
    } finally {
      fillInstance = reader.takeBack();
    }
    return {
      ...time,
      levels,
      homes,
      party,
      seed: saved.seed,
      edgeTravel: EDGE_RULES.find((rule) => rule === saved.edgeTravel),
      isForgotten: saved.isForgotten && headers.includes(running),
      fillInstance,
    };
  });
}
