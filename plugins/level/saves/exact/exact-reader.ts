// Puts the engine's bookkeeping back, over what an ordinary restore has made of it.
import { STATE } from '../../../actors/actor-state.js';
import { Actor } from '../../../actors/actor.js';
import { DATA_TYPES, prototypeOf } from '../../../actors/blueprint.js';
import type { ExactSection, SavedValue } from '../../../actors/saved-level.js';
import { systemsOf, type SystemDefinition } from '../../../actors/system.js';
import { keptOf, type Derives } from '../../../state/kept.js';
import type { Level } from '../../level.js';
import { putContents } from '../contents.js';
import { demand, indexIn } from '../save-format.js';
import type { SaveReader } from '../save-reader.js';
import { enginePartsOf, madeSystemsOf, stateKeysOf } from './engine-parts.js';
import { fingerprintOf, hashOfData } from './fingerprint.js';
import { isObject } from '../../../state/is-object.js';

const PROTOTYPES = new Map([...DATA_TYPES].map(([prototype, type]) => [type, prototype as object | null]));

/** An entry's values, with each run written out, and each `[]` replaced by what the entry `before` has there. */
function unpack(entry: readonly SavedValue[], before: readonly SavedValue[]): SavedValue[] {
  const values: SavedValue[] = [];
  for (let at = 1; at < entry.length; at++) {
    const isRun = isObject(entry[at]) && (entry[at] as readonly unknown[])[0] === '*';
    const value = entry[isRun ? at - 1 : at];
    const isDitto = Array.isArray(value) && value.length === 0;
    const count = isRun ? (entry[at] as readonly number[])[1] : 1;
    for (let each = 0; each < count; each++) values.push(isDitto ? before[values.length] : value);
  }
  return values;
}

/** Makes the systems that the saved level had, also those whose last actor was gone. */
function makeSystems(level: Level, names: readonly string[], reader: SaveReader): void {
  const classes = [...level.setup.registry.variants.values()].map(({ Class }): unknown => Class);
  const known = new Set<SystemDefinition>(
    [...classes, ...reader.constructors.savable.values()].flatMap((Class) =>
      typeof Class === 'function' ? systemsOf(Object(Class.prototype) as object) : [],
    ),
  );
  for (const name of names) {
    for (const { uses = [] } of madeSystemsOf(level.simulation).keys()) for (const used of uses) known.add(used);
    for (const definition of known) if (definition.name === name) level.system(definition);
  }
}

/** Reads the whole section, and changes nothing. Returns what puts it into the level. Throws if it does not fit. */
function prepare(level: Level, section: ExactSection, reader: SaveReader): () => void {
  const { simulation } = level;
  const { byPath, classes } = enginePartsOf(simulation);
  const shapes = section.shapes.map((shape) => {
    const [type, ...keys] = shape.split(',');
    const prototype = PROTOTYPES.has(type) ? PROTOTYPES.get(type) : classes.get(type);
    return { type, keys, prototype, last: [] as SavedValue[] };
  });
  const entries = section.entries.map((entry) => {
    const shape = shapes[entry[0] as number];
    const { type, keys, prototype, last } = shape;
    return { type, keys, prototype, values: (shape.last = unpack(entry, last)) };
  });
  const objects: (object | undefined)[] = entries.map(({ type }) => byPath.get(type.replace(/^part /, '')));
  const reused = new Set<unknown>();
  // The records that the ordinary restore has constructed are used again: those of `Object.create` make a slower step.
  const spares = new Map<unknown, Set<object>>();
  for (const prototype of classes.values()) if (!keptOf(prototype)?.isValue) spares.set(prototype, new Set());
  // Other parts may share a part's array, so what a part holds is filled in place wherever it fits.
  entries.forEach(({ type, keys, values }, index) => {
    if (!type.startsWith('part ')) return;
    const part = objects[index];
    demand(part ? keys.join() === stateKeysOf(part, simulation).join() : false, type);
    keys.forEach((key, at) => {
      const held: unknown = Reflect.get(part as object, key);
      const entry = indexIn(values[at]) ?? -1;
      for (const item of Array.isArray(held) ? (held as unknown[]) : [])
        spares.get(prototypeOf(item))?.add(item as object);
      if (entry < 0 || objects[entry] || prototypeOf(held) !== entries[entry].prototype || reused.has(held)) return;
      const isFree = DATA_TYPES.has(prototypeOf(held)) && !Object.isFrozen(held) && !reader.has(held);
      if (ArrayBuffer.isView(held) ? (held as Uint8Array).length !== entries[entry].values.length : !isFree) return;
      objects[entry] = held as object;
      reused.add(held);
    });
  });
  const unused = new Map([...spares].map(([prototype, records]) => [prototype, [...records].reverse()]));
  entries.forEach(({ type, prototype, values }, index) => {
    if ((objects[index] ??= unused.get(prototype)?.pop())) return;
    if (type === 'Actor') {
      const actor = new Actor();
      Object.assign(actor[STATE], { x: values[0], y: values[1], isDestroyed: true, host: simulation.lifecycle });
      objects[index] = actor;
      return;
    }
    demand(prototype !== undefined, type);
    const isList = prototype && DATA_TYPES.has(prototype) && Symbol.iterator in prototype;
    const List = prototype?.constructor as new (length?: number) => object;
    objects[index] = isList
      ? new List(...('BYTES_PER_ELEMENT' in List ? [values.length] : []))
      : (Object.create(prototype) as object);
  });
  const read = (value: SavedValue): unknown => {
    if (!isObject(value)) return value;
    const tagged = value as readonly (string | number)[];
    const tag = tagged[0];
    if (typeof tag === 'number') return objects[tag];
    return tag === 'state'
      ? (read(tagged.slice(1)) as Actor)[STATE]
      : reader.read(tag === 'saved' ? [tagged[1]] : value);
  };
  const contents = entries.map(({ values }) => values.map(read));
  const fill = (index: number): void => {
    const [{ type, keys }, object, items] = [entries[index], objects[index] as object, contents[index]];
    if (type.startsWith('part ')) keys.forEach((key, at) => Reflect.set(object, key, items[at]));
    else if (Array.isArray(object)) {
      object.length = 0;
      for (const item of items) object.push(item);
    } else if (object instanceof Map) {
      object.clear();
      for (let at = 0; at < items.length; at += 2) object.set(items[at], items[at + 1]);
    } else if (Symbol.iterator in object && keys.length === 0) putContents(object, { fields: [], items });
    else keys.forEach((key, at) => ((object as Record<string, unknown>)[key] = items[at]));
  };
  return (): void => {
    // A part comes before what it holds, and is filled after it: a field that packs its state copies it as it is set.
    for (let index = entries.length - 1; index >= 0; index--) fill(index);
    const [{ links }, cast] = [section, simulation.lifecycle.living()];
    for (let at = 0; at < links.length; at += 3) {
      const { actor } = cast[links[at]];
      Reflect.set(actor, Object.getOwnPropertySymbols(actor)[links[at + 1]], objects[links[at + 2]]);
    }
    for (const part of byPath.values()) (part as Partial<Derives>).afterRewind?.();
  };
}

/**
 * Gives a level that was just filled the bookkeeping of the saved one. It does nothing if the save was changed in any
 * way, or is of another game or suite. `tableHash` gives the hash of the portable table.
 */
export function readExact(level: Level, exact: ExactSection, reader: SaveReader, tableHash: () => number): void {
  let apply: () => void;
  try {
    const { seal, ...content } = exact;
    if (content.fingerprint !== fingerprintOf(level) || seal !== hashOfData(content, tableHash())) return;
    makeSystems(level, exact.systems, reader);
    apply = prepare(level, exact, reader);
  } catch {
    // The portable table is whole without the section.
    return;
  }
  apply();
}
