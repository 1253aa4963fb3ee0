import { STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import {
  blankInstance,
  blueprintOf,
  isLike,
  isObject,
  markOf,
  partAt,
  type Blueprint,
  type Part,
} from '../../actors/blueprint.js';
import { methodOf } from '../../actors/hooks.js';
import { lineageOf } from '../../actors/properties/property-types.js';
import type { Registry } from '../../actors/registry.js';
import type { SavedGraph, SavedShape, SavedValue } from '../../actors/saved-level.js';
import { refuse } from '../../errors/warnings.js';
import { LINKED } from '../../input/linked-fields.js';
import { ACTOR_STATE, savableOf, SAVE_VERSION, TYPED_ARRAYS, unsavedOf } from './save-format.js';

/** An object that has its place in the table, and where it was first met, for messages. */
interface Met {
  readonly value: object;
  readonly index: number;
  readonly holder: Met | undefined;
  readonly key: string | number;
}

/** A shape with its index, an object's keys, and those of them that are saved. */
interface Shaped {
  readonly shape: SavedShape;
  readonly index: number;
  readonly keys: readonly string[] | undefined;
  readonly saved: readonly string[];
}

const LISTS = [Set, ...TYPED_ARRAYS];
const REGISTER = 'Register it by name: savable: { … } among the options, or actors.registerSavable({ … }).';
const LEAVE_OUT = 'list the field in "static unsaved".';
/** A use of a private field, and not of a private method, in a class's source. */
const PRIVATE_FIELD = /this\.(#[\w$]+)(?![\w$(])/;

/** Turns values into a save's table. It only reads them, and walks them breadth first, so no chain is too long. */
export class SaveWriter {
  /** What is saved as a tag and a name, and not by its content. */
  readonly names: Map<unknown, readonly [tag: 'savable' | 'map', name: string]> = new Map();
  private readonly met: Map<unknown, Met> = new Map();
  private readonly homes: Map<unknown, readonly [owner: Met, part: Part]> = new Map();
  private readonly given: Map<unknown, string> = new Map();
  private readonly shapes: Map<string, number> = new Map();
  private readonly lastShapes: Map<unknown, Shaped> = new Map();
  private current: Met | undefined;

  constructor(
    private readonly registry: Registry,
    /** Whether a value is a Phaser object, which is left out. */
    private readonly isRendered?: (value: object) => boolean,
  ) {
    for (const [name, value] of savableOf(registry)) this.names.set(value, ['savable', name]);
  }

  /** Saves the fields of an object that a restore does not make but is given, such as the game instance. */
  writeGiven(name: string, object: object): SavedValue {
    this.names.delete(object);
    this.given.set(object, name);
    return this.write(object, name);
  }

  /** What stands for a value in the save. An object's content is read by `finish`. `key` names the value in messages. */
  write(value: unknown, key: string | number): SavedValue {
    if (typeof value === 'number') {
      return Object.is(value, -0) ? ['number', '-0'] : Number.isFinite(value) ? value : ['number', String(value)];
    }
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (value === undefined) return ['undefined'];
    if (typeof value === 'bigint') return ['bigint', String(value)];
    const name = this.names.get(value);
    if (name) return name;
    let met = this.met.get(value);
    if (!met) {
      if (this.isRendered?.(value)) return [];
      this.met.set(value, (met = { value, index: this.met.size, holder: this.current, key }));
      this.noteParts(met);
    }
    return [met.index];
  }

  /** The table of all that was written. Throws at a value that cannot be saved. */
  finish(format: string): SavedGraph {
    const entries: SavedValue[][] = [];
    for (const met of this.met.values()) entries.push(this.entryOf((this.current = met).value));
    const shapes = [...this.shapes.keys()].map((text) => JSON.parse(text) as SavedShape);
    return { format, version: SAVE_VERSION, shapes, entries };
  }

  private blueprintFor(value: object): Blueprint {
    if (value instanceof Actor) return value[STATE].blueprint;
    const Class = (markOf(value) as object | null)?.constructor as new () => object;
    if (this.given.has(value)) return blueprintOf(Class, value);
    if (!this.names.has(Class)) return [];
    return blueprintOf(Class).length > 0 ? blueprintOf(Class) : blueprintOf(Class, blankInstance(Class));
  }

  /** Finds the values in an object that are still like those its constructor made. */
  private noteParts(owner: Met): void {
    for (const part of this.blueprintFor(owner.value).slice(1)) {
      const value = partAt(owner.value, part.path);
      if (isLike(value, part, owner.value instanceof Actor) && !this.homes.has(value))
        this.homes.set(value, [owner, part]);
    }
  }

  private entryOf(value: object): SavedValue[] {
    const prototype = markOf(value) as object | null;
    if (prototype === Object.prototype) return this.entry({ type: 'object' }, [], value);
    if (prototype === null) return this.entry({ type: 'dictionary' }, [], value);
    if (prototype === Array.prototype) {
      const { length } = value as unknown[];
      const keys = Object.keys(value);
      const isDense = keys.length === length && (length === 0 || keys[length - 1] === String(length - 1));
      return isDense ? this.entry({ type: 'Array' }, value as []) : this.entry({ type: 'sparse' }, [length], value);
    }
    if (prototype === Map.prototype) return this.entry({ type: 'Map' }, [...(value as Map<0, 0>)].flat());
    if (prototype === Date.prototype) return this.entry({ type: 'Date' }, [Number(value)]);
    if (value instanceof RegExp) return this.entry({ type: 'RegExp' }, [value.source, value.flags, value.lastIndex]);
    const List = LISTS.find((each) => each.prototype === prototype);
    return List ? this.entry({ type: List.name }, value as []) : this.instanceEntry(value, prototype);
  }

  private instanceEntry(value: object, prototype: object): SavedValue[] {
    const blueprint = this.blueprintFor(value);
    const made = blueprint.at(0)?.keys;
    if (value instanceof Actor) {
      const state = value[STATE];
      const name = this.registry.nameOf(value) ?? this.names.get(value.constructor)?.[1];
      if (name === undefined) refuse(`Its class cannot be found again by a restore. ${REGISTER}`, state.place);
      const parts = blueprint.filter(({ keys }) => keys.includes('owner')).map(({ path }) => path);
      const head = [state.object, ...ACTOR_STATE.map((key): unknown => Reflect.get(state, key))];
      return this.entry({ type: 'actor', name, made, parts }, head, value);
    }
    if (this.given.has(value)) return this.entry({ type: 'given', name: this.given.get(value), made }, [], value);
    // A component or a journey may be met before the owner whose constructor made it.
    const { owner } = value as { owner?: unknown };
    this.write(owner, 'owner');
    const [home, part] = this.homes.get(value) ?? [];
    if (!isObject(value)) {
      if (home) return this.entry({ type: 'part', path: part?.path }, [home.value]);
      return this.fail(`is a ${typeof value}, which cannot be saved. Register it as savable, or ${LEAVE_OUT}`);
    }
    // A promise, a weak map and their like have content that no field shows.
    const isOrdinary = Object.prototype.toString.call(value) === '[object Object]';
    if (home && (isOrdinary || owner === home.value)) {
      return this.entry({ type: 'part', path: part?.path, made: part?.keys }, [home.value], value);
    }
    const name = this.names.get(prototype.constructor)?.[1];
    if (name !== undefined && isOrdinary) return this.entry({ type: 'instance', name, made }, [], value);
    const remedy = isOrdinary
      ? `a class that a restore cannot find. ${REGISTER} Or`
      : 'which cannot be saved. Replace it, or';
    return this.fail(`is a ${prototype.constructor.name}, ${remedy} ${LEAVE_OUT}`);
  }

  /** An entry of some values, and then the fields of `object`. */
  private entry(shape: SavedShape, head: Iterable<unknown>, object?: object): SavedValue[] {
    const entry: SavedValue[] = [0];
    const labels = shape.type === 'actor' ? ACTOR_STATE : undefined;
    for (const value of head) entry.push(this.write(value, labels?.at(entry.length - 2) ?? entry.length - 1));
    const keys = object && Object.keys(object);
    const shaped = this.shapeFor(shape, keys, markOf(object));
    entry[0] = shaped.index;
    for (const key of shaped.saved) {
      const field = Object.getOwnPropertyDescriptor(object, key) as { get?: () => unknown; value?: unknown };
      if (field.get && !(LINKED in field.get))
        this.fail(`has its own getter "${key}", which cannot be saved. Move it to a class.`);
      const value: unknown = field.get ? field.get() : field.value;
      const isMethod = typeof value === 'function' && methodOf(markOf(object), value.name) === value;
      entry.push(isMethod ? ['method', value.name] : this.write(value, key));
    }
    return entry;
  }

  /** Finds or adds a shape. Writing its text for each object would double the time, so the last of each kind is kept. */
  private shapeFor(shape: SavedShape, keys: readonly string[] | undefined, prototype: unknown): Shaped {
    const kind = shape.path ?? shape.made ?? keys?.[0] ?? shape.type;
    const last = this.lastShapes.get(kind);
    const isAlike = last?.shape.type === shape.type && last.shape.name === shape.name;
    if (isAlike && last.keys?.length === keys?.length && !keys?.some((key, at) => key !== last.keys?.[at])) return last;
    const unsaved = prototype ? this.unsavedIn(prototype) : [];
    const [saved, made] = [keys, shape.made].map((all) => all?.filter((key) => !unsaved.includes(key)));
    const text = JSON.stringify({ ...shape, keys: saved, made });
    const shaped = { shape, keys, saved: saved ?? [], index: this.shapes.get(text) ?? this.shapes.size };
    this.shapes.set(text, shaped.index);
    this.lastShapes.set(kind, shaped);
    return shaped;
  }

  private unsavedIn(prototype: object): readonly string[] {
    if (prototype === Object.prototype) return [];
    const unsaved = unsavedOf(prototype);
    const hidden = PRIVATE_FIELD.exec((lineageOf(prototype.constructor) as (() => void)[]).join())?.[1];
    if (hidden && !unsaved.some((key) => key.startsWith('#'))) {
      this.fail(`has the private field ${hidden}, which no save can read. Drop the #, or ${LEAVE_OUT}`);
    }
    return unsaved;
  }

  /** Throws an error that names the actor and the field that lead to the current object. */
  private fail(problem: string): never {
    const path: (string | number)[] = [];
    let met = this.current;
    for (; met && !(met.value instanceof Actor); met = met.holder) path.push(met.key);
    const subject = path.length > 0 ? `The field "${path.reverse().slice(0, 12).join('.')}"` : 'It';
    return refuse(`${subject} ${problem}`, (met?.value as Actor | undefined)?.[STATE].place);
  }
}
