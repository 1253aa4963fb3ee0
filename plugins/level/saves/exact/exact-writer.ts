// Writes the engine's bookkeeping, as its parts declare it, into a table of its own. What the portable table has
// already, such as an actor or an order, is referred to there.
import { ActorState } from '../../../actors/actor-state.js';
import { Actor } from '../../../actors/actor.js';
import { DATA_TYPES, prototypeOf } from '../../../actors/blueprint.js';
import type { ExactSection, SavedValue } from '../../../actors/saved-level.js';
import { isObject } from '../../../state/is-object.js';
import { keptOf } from '../../../state/kept.js';
import type { Level } from '../../level.js';
import type { SaveWriter } from '../save-writer.js';
import { enginePartsOf, PART, stateKeysOf } from './engine-parts.js';
import { fingerprintOf, hashOfData } from './fingerprint.js';

/** Shorter runs of one value take less room as they are. */
const SHORTEST_RUN = 4;

/** Stands for the value that the record before, of the same shape, has in this field. */
const DITTO: SavedValue = [];

/** Adds values to an entry, and a run of one value as the value and `['*', further count]`. */
function packRuns(entry: SavedValue[], items: ArrayLike<unknown>, write: (value: unknown) => SavedValue): SavedValue[] {
  for (let at = 0, end = 1; at < items.length; at = end++) {
    const item = items[at];
    while (end < items.length && Object.is(items[end], item)) end++;
    const saved = item === DITTO ? DITTO : write(item);
    if (end - at >= SHORTEST_RUN) entry.push(saved, ['*', end - at - 1]);
    else for (let each = at; each < end; each++) entry.push(saved);
  }
  return entry;
}

/**
 * A level's exact section, given the writer that has finished its portable table, and that table's hash. Undefined if
 * the bookkeeping holds something of the game's that the portable table does not.
 */
export function writeExact(level: Level, portable: SaveWriter, tableHash: number): ExactSection | undefined {
  const { simulation } = level;
  const { byPath, classes, systems } = enginePartsOf(simulation);
  const paths = new Map([...byPath].map(([path, part]) => [part, path]));
  const classNames = new Map<unknown, string>([...classes].map(([name, prototype]) => [prototype, name]));
  const stateful = [...paths.keys()].filter((part) => stateKeysOf(part, simulation).length > 0);
  const indexes = new Map(stateful.map((part, index) => [part, index]));
  const shapes: string[] = [];
  const lastOfType = new Map<string, { shape: number; keys: readonly string[]; values: readonly unknown[] }>();
  const write = (value: unknown): SavedValue => {
    const isPrimitive = typeof value !== 'object' && typeof value !== 'function' && typeof value !== 'symbol';
    if (isPrimitive || value === null) return portable.write(value, '');
    if (!(value instanceof ActorState)) return refer(value as object);
    return ['state', ...(refer(value.actor) as (string | number)[])];
  };
  const refer = (object: object): SavedValue => {
    const index = indexes.get(object);
    if (index !== undefined) return [index];
    const saved = portable.find(object);
    if (saved) return typeof saved[0] === 'number' ? ['saved', saved[0]] : saved;
    indexes.set(object, indexes.size);
    return [indexes.size - 1];
  };
  const shapeOf = (shape: string): number => (shapes.includes(shape) ? shapes.indexOf(shape) : shapes.push(shape) - 1);
  const entry = (type: string, items: ArrayLike<unknown>): SavedValue[] => packRuns([shapeOf(type)], items, write);
  const fields = (type: string, keys: readonly string[], values: readonly unknown[]): SavedValue[] => {
    const last = lastOfType.get(type);
    const isAlike = last?.keys.length === keys.length && keys.every((key, at) => key === last.keys[at]);
    const shape = isAlike ? last.shape : shapeOf([type, ...keys].join());
    lastOfType.set(type, { shape, keys, values });
    return packRuns(
      [shape],
      isAlike ? values.map((value, at) => (Object.is(value, last.values[at]) ? DITTO : value)) : values,
      write,
    );
  };

  const entries: SavedValue[][] = [];
  for (const object of indexes.keys()) {
    const prototype = prototypeOf(object) ?? null;
    const [path, type] = [paths.get(object), DATA_TYPES.get(prototype) ?? classNames.get(prototype)];
    if (path !== undefined) {
      const keys = stateKeysOf(object, simulation);
      const values = keys.map((key): unknown => Reflect.get(object, key));
      entries.push(fields(PART + path, keys, values));
    } else if (object instanceof Actor) {
      // An actor that has left the level lingers in the books for a step or two, and only its place counts there.
      entries.push(entry('Actor', [object.x, object.y]));
    } else if (type === undefined || !isObject(object) || object instanceof Date || object instanceof RegExp) {
      return undefined;
    } else if (object instanceof Map) entries.push(entry(type, [...(object as Map<0, 0>)].flat()));
    else if (object instanceof Set) entries.push(entry(type, [...object]));
    else if (Array.isArray(object) || ArrayBuffer.isView(object)) entries.push(entry(type, object as unknown[]));
    else {
      const [keys, values]: [string[], unknown[]] = [Object.keys(object), Object.values(object)];
      for (const key of keptOf(prototype)?.derived ?? []) if (keys.includes(key)) values[keys.indexOf(key)] = undefined;
      entries.push(fields(type, keys, values));
    }
  }
  // A system may leave its record with an actor, under a symbol.
  const links = simulation.lifecycle.living().flatMap(({ actor }, index) =>
    Object.getOwnPropertySymbols(actor).flatMap((key, at) => {
      const entry = indexes.get(Reflect.get(actor, key) as object);
      return entry === undefined ? [] : [index, at, entry];
    }),
  );
  const content = { fingerprint: fingerprintOf(level), systems, links, shapes, entries };
  return { ...content, seal: hashOfData(content, tableHash) };
}
