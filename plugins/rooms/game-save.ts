// Saves all the levels of a game and its instance into one table, so that they may refer to each other.
import type { SavedGame } from '../actors/rooms.js';
import type { Level, RoomSetup } from '../level/level.js';
import { readLevel, writeLevel } from '../level/saves/level-save.js';
import { whileReading } from '../level/saves/save-format.js';
import { demand, SaveReader } from '../level/saves/save-reader.js';
import { SaveWriter } from '../level/saves/save-writer.js';
import { Controller } from '../systems/controller/controller.js';
import type { TiledMap } from '../tiled/model.js';

export const GAME_FORMAT = 'levelkit-game';

/** Names the objects of the maps that actors have been carried from, as their levels may have been forgotten since. */
function objectsOf(homes: ReadonlyMap<string, TiledMap>): [name: string, object: object][] {
  return [...homes].flatMap(([key, { objects }]) =>
    objects.map((object): [string, object] => [`${key}: object ${object.id}`, object]),
  );
}

function copyOf(object: object): object {
  return Object.setPrototypeOf({ ...object }, Reflect.getPrototypeOf(object)) as object;
}

/** Writes levels, of which the last is the one that runs. */
export function writeGame(
  levels: readonly Level[],
  homes: ReadonlyMap<string, TiledMap>,
): Omit<SavedGame, 'seed' | 'isForgotten'> {
  const { registry, isRendered, instance } = levels[0].setup;
  const writer = new SaveWriter(registry, isRendered);
  for (const [name, object] of objectsOf(homes)) writer.names.set(object, ['map', name]);
  const headers = levels.map((level) => ({ key: level.key, ...writeLevel(level, writer, `${level.key}: `) }));
  if (instance) writer.writeGiven('instance', instance);
  return { ...writer.finish(GAME_FORMAT), levels: headers, homes: [...homes.keys()] };
}

/** Makes and fills the levels of a save. No hook runs. A rehearsal fills a copy of the game instance, and so changes nothing. */
export function readGame(
  saved: SavedGame,
  create: (room: RoomSetup) => Level,
  homes: ReadonlyMap<string, TiledMap>,
  isRehearsal: boolean,
): Level[] {
  return whileReading(() => {
    const levels = saved.levels.map(({ key, seed, blank }) => create({ key, seed, blank }));
    demand(Number.isFinite(saved.seed) && new Set(levels.map(({ key }) => key)).size === levels.length, 'its levels');
    const { registry, warn, instance } = levels[0].setup;
    const reader = new SaveReader(saved, registry, warn, isRehearsal);
    if (instance) reader.given.set('instance', isRehearsal ? copyOf(instance) : instance);
    for (const [name, object] of objectsOf(homes)) reader.names.set(name, object);
    const fills = levels.map((level, index) => readLevel(level, saved.levels[index], reader, `${level.key}: `));
    reader.readAll();
    // A player outlives the object that it once started from.
    for (const actor of reader.removed) if (actor.has(Controller)) reader.removed.delete(actor);
    for (const fill of fills) fill();
    return levels;
  });
}
