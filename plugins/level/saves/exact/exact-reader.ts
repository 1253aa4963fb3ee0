// Puts the engine's bookkeeping back, over what an ordinary restore has made of it.
import { STATE } from '../../../actors/actor-state.js';
import { Actor } from '../../../actors/actor.js';
import { DATA_TYPES, prototypeOf } from '../../../actors/blueprint.js';
import type { ExactSection, SavedValue } from '../../../actors/saved-level.js';
import { systemsOf, type SystemDefinition } from '../../../actors/system.js';
import { isObject } from '../../../state/is-object.js';
import { keptOf, type Derives } from '../../../state/kept.js';
import type { Level } from '../../level.js';
import type { Simulation } from '../../simulation.js';
import { putContents } from '../contents.js';
import { demand, indexIn } from '../save-format.js';
import type { SaveReader } from '../save-reader.js';
import { enginePartsOf, PART, stateKeysOf, type EngineParts } from './engine-parts.js';
import { fingerprintOf, hashOfData } from './fingerprint.js';

const PROTOTYPES = new Map([...DATA_TYPES].map(([prototype, type]) => [type, prototype as object | null]));

/** What the entries of one kind share. */
interface Shape {
  readonly type: string;
  readonly keys: readonly string[];
  /** Undefined for a part, for an actor, and for a class that the level does not know. */
  readonly prototype: object | null | undefined;
  /** For the shape of a part, the level's own. */
  readonly part: object | undefined;
}

interface Entry {
  readonly shape: Shape;
  readonly values: readonly SavedValue[];
}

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
    for (const { uses = [] } of level.simulation.systems.made.keys()) for (const used of uses) known.add(used);
    for (const definition of known) if (definition.name === name) level.system(definition);
  }
}

/** Throws if the section has a part that the level lacks, or whose state is declared otherwise. */
function entriesOf(section: ExactSection, { byPath, classes }: EngineParts, simulation: Simulation): Entry[] {
  const shapes = section.shapes.map((text): Shape => {
    const [type, ...keys] = text.split(',');
    const part = type.startsWith(PART) ? byPath.get(type.slice(PART.length)) : undefined;
    demand(!part || keys.join() === stateKeysOf(part, simulation).join(), type);
    return { type, keys, part, prototype: PROTOTYPES.has(type) ? PROTOTYPES.get(type) : classes.get(type) };
  });
  const lastValues = shapes.map((): SavedValue[] => []);
  return section.entries.map((entry) => {
    const index = entry[0] as number;
    return { shape: shapes[index], values: (lastValues[index] = unpack(entry, lastValues[index])) };
  });
}

/** By entry, an object of the level that can be filled in place; undefined where there is none. */
function findInLevel(entries: readonly Entry[], { classes }: EngineParts, reader: SaveReader): (object | undefined)[] {
  const objects = entries.map(({ shape }) => shape.part);
  const reused = new Set<unknown>();
  // The records that the ordinary restore has constructed are used again: those of `Object.create` make a slower step.
  const records = new Map<unknown, Set<object>>();
  for (const prototype of classes.values()) if (!keptOf(prototype)?.isValue) records.set(prototype, new Set());
  // Other parts may share a part's array, so what a part holds is filled in place wherever it fits.
  for (const { shape, values } of entries) {
    const { part, keys } = shape;
    if (!part) continue;
    keys.forEach((key, at) => {
      const held: unknown = Reflect.get(part, key);
      const index = indexIn(values[at]) ?? -1;
      if (Array.isArray(held)) for (const item of held as object[]) records.get(prototypeOf(item))?.add(item);
      if (index < 0 || objects[index] || prototypeOf(held) !== entries[index].shape.prototype || reused.has(held))
        return;
      const fits = ArrayBuffer.isView(held)
        ? (held as Uint8Array).length === entries[index].values.length
        : DATA_TYPES.has(prototypeOf(held)) && !Object.isFrozen(held) && !reader.has(held);
      if (fits) reused.add((objects[index] = held as object));
    });
  }
  const unused = new Map([...records].map(([prototype, set]) => [prototype, [...set].reverse()]));
  return entries.map(({ shape }, index) => objects[index] ?? unused.get(shape.prototype)?.pop());
}

/** An empty object for an entry. */
function make({ shape: { type, prototype }, values }: Entry, { lifecycle }: Simulation): object {
  if (type === 'Actor') {
    const actor = new Actor();
    Object.assign(actor[STATE], { x: values[0], y: values[1], isDestroyed: true, host: lifecycle });
    return actor;
  }
  demand(prototype !== undefined, type);
  if (!prototype || !DATA_TYPES.has(prototype) || !(Symbol.iterator in prototype))
    return Object.create(prototype) as object;
  const List = prototype.constructor as new (length?: number) => object;
  return 'BYTES_PER_ELEMENT' in List ? new List(values.length) : new List();
}

function fill(object: object, keys: readonly string[], items: readonly unknown[]): void {
  if (Array.isArray(object)) {
    object.length = 0;
    for (const item of items) object.push(item);
  } else if (object instanceof Map) {
    object.clear();
    for (let at = 0; at < items.length; at += 2) object.set(items[at], items[at + 1]);
  } else if (keys.length === 0 && Symbol.iterator in object) putContents(object, { fields: [], items });
  else for (let at = 0; at < keys.length; at++) (object as Record<string, unknown>)[keys[at]] = items[at];
}

/** Reads the whole section, and changes nothing. Returns what puts it into the level. Throws if it does not fit. */
function prepare({ simulation }: Level, section: ExactSection, reader: SaveReader): () => void {
  const parts = enginePartsOf(simulation);
  const entries = entriesOf(section, parts, simulation);
  const objects = findInLevel(entries, parts, reader).map((found, index) => found ?? make(entries[index], simulation));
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

  return (): void => {
    // A part comes before what it holds, and is filled after it: a field that packs its state copies it as it is set.
    for (let index = entries.length - 1; index >= 0; index--)
      fill(objects[index], entries[index].shape.keys, contents[index]);
    const [{ links }, cast] = [section, simulation.lifecycle.living()];
    for (let at = 0; at < links.length; at += 3) {
      const { actor } = cast[links[at]];
      Reflect.set(actor, Object.getOwnPropertySymbols(actor)[links[at + 1]], objects[links[at + 2]]);
    }
    for (const part of parts.byPath.values()) (part as Partial<Derives>).afterRewind?.();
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
