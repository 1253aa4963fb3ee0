import { STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import { classOf, DATA_TYPES, prototypeOf, unsavedOf } from '../../actors/blueprint.js';
import { SURROUNDINGS } from '../../actors/game-instance.js';
import { methodOf } from '../../actors/hooks.js';
import { lineageOf } from '../../actors/properties/property-types.js';
import type { Registry } from '../../actors/registry.js';
import type { SavedGraph, SavedShape, SavedValue } from '../../actors/saved-level.js';
import { refuse } from '../../errors/warnings.js';
import { LINKED } from '../../input/linked-fields.js';
import { isObject } from '../../state/is-object.js';
import { propertiesText } from './corrected-properties.js';
import { isOrdinary } from './given-object.js';
import { Origins, type Origin } from './origins.js';
import { ACTOR_STATE, checkLengths, savableOf, SAVE_VERSION } from './save-format.js';

/** An object that has its place in the table, and where it was first met, for messages. */
interface Met {
  readonly value: object;
  readonly index: number;
  readonly holder: Met | undefined;
  readonly key: string | number;
  /** The actor or given object whose fields lead here; undefined for what only the engine's state reaches. */
  readonly root: object | undefined;
  draft: Draft | undefined;
  /** The entry, but for its shape's index and its owner. */
  entry: SavedValue[] | undefined;
}

/** A shape before the origin of its objects is known, with all their keys. */
interface Draft {
  readonly shape: SavedShape;
  readonly keys: readonly PropertyKey[] | undefined;
  /** By the part that an object is like, the shape that was last finished from the draft. */
  readonly finished: Map<unknown, Partial<Origin> & { readonly index: number }>;
}

const UNDEFINED: SavedValue = ['undefined'];
/** What messages call the values that begin an actor's entry. */
const ACTOR_LABELS = ['object', 'properties', ...ACTOR_STATE];
const REGISTER = 'Register it by name: savable: { … } among the options, or actors.registerSavable({ … }).';
const LEAVE_OUT = 'list the field in "static unsaved".';
/** A use of a private field, and not of a private method, in a class's source. Nothing else shows that a class has one. */
const PRIVATE_FIELD = /this\.(#[\w$]+)(?![\w$(])/;

/** Turns values into a save's table. It only reads them, and walks them breadth first, so no chain is too long. */
export class SaveWriter {
  /** What is saved as a tag and a name, and not by its content. */
  readonly names: Map<unknown, readonly [tag: 'savable' | 'map', name: string]> = new Map();
  /** The actors of the levels that are saved. */
  private readonly members: Set<Actor> = new Set();
  private readonly met: Map<unknown, Met> = new Map();
  private readonly given: Map<unknown, string> = new Map();
  private readonly origins: Origins;
  private readonly shapes: Map<string, number> = new Map();
  private readonly lastDrafts: Map<unknown, Draft> = new Map();
  /** By its text, the list that holds the properties of some objects, so that the save has them once. */
  private readonly properties: Map<string, string[]> = new Map();
  private current: Met | undefined;

  constructor(
    private readonly registry: Registry,
    /** Whether a value is a Phaser object, which is left out. */
    private readonly isRendered?: (value: object) => boolean,
  ) {
    const savable = savableOf(registry);
    for (const [name, value] of savable) this.names.set(value, ['savable', name]);
    this.origins = new Origins(registry, savable);
  }

  /** Saves an actor of a level. Any other actor is restored as a destroyed one. */
  writeMember(actor: Actor): void {
    this.members.add(actor);
    this.write(actor, '');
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
    if (value === undefined) return UNDEFINED;
    if (typeof value === 'bigint') return ['bigint', String(value)];
    const name = this.names.get(value);
    if (name) return name;
    const { current: holder } = this;
    const isActor = value instanceof Actor;
    if (isActor && !this.met.has(value) && this.nameOfActor(value) === undefined) {
      refuse(`Its class cannot be found again by a restore. ${REGISTER}`, value[STATE].place);
    }
    if (isActor && holder?.root && !value[STATE].isDestroyed && !this.members.has(value)) {
      const problem = `holds the actor "${value.name}", which is in no level of this save.`;
      this.fail(`${problem} Save the whole game with rooms.save(), or ${LEAVE_OUT}`, holder, key);
    }
    let met = this.met.get(value);
    if (!met) {
      if (this.isRendered?.(value)) return [];
      const isRoot = isActor ? this.members.has(value) : this.given.has(value);
      const root = isRoot ? value : isActor ? undefined : holder?.root;
      met = { value, index: this.met.size, holder, key, root, draft: undefined, entry: undefined };
      this.met.set(value, met);
      if (isActor) this.origins.addOwner(value, 'actor', this.nameOfActor(value) as string);
      else if (isRoot) this.origins.addOwner(value, 'given', this.given.get(value) as string);
    }
    return [met.index];
  }

  /** What stands for an object that has a name or is in the table; undefined for any other. */
  find(object: object): readonly (string | number)[] | undefined {
    const met = this.met.get(object);
    return met ? [met.index] : this.names.get(object);
  }

  /** The table of all that was written. Throws at a value that cannot be saved. */
  finish(format: string): SavedGraph {
    const functions: Met[] = [];
    let described = 0;
    for (const met of this.met.values()) {
      this.current = met;
      if (typeof met.value === 'function') functions.push(met);
      else this.describe(met.value);
      // A function comes last, as its owner may be met after it.
      while (described < functions.length && met.index === this.met.size - 1) {
        this.current = functions[described++];
        this.describeFunction(this.current.value);
      }
    }
    const entries = [...this.met.values()].map((met) => this.entryOf(met));
    const shapes = [...this.shapes.keys()].map((text) => JSON.parse(text) as SavedShape);
    return { format, version: SAVE_VERSION, outlines: this.origins.outlines(), shapes, entries };
  }

  private nameOfActor(actor: Actor): string | undefined {
    return this.registry.nameOf(actor) ?? this.names.get(actor.constructor)?.[1];
  }

  private describe(value: object): void {
    const prototype = prototypeOf(value) as object | null;
    const type = DATA_TYPES.get(prototype);
    if (!isObject(value)) this.fail(`is a symbol, which cannot be saved. Register it as savable, or ${LEAVE_OUT}`);
    if (type === undefined) this.describeInstance(value, prototype as object);
    else if (type === 'object' || type === 'dictionary') this.record({ type }, [], value);
    else if (Array.isArray(value)) {
      const keys = Reflect.ownKeys(value);
      const isDense = keys.length === value.length + 1 && keys.at(-1) === 'length';
      if (isDense) this.record({ type }, value);
      else this.record({ type: 'sparse' }, [value.length], value);
    } else {
      const extra: PropertyKey | undefined = ArrayBuffer.isView(value)
        ? undefined
        : Reflect.ownKeys({ ...value }).at(0);
      if (extra !== undefined)
        this.fail(`is a ${type} with the field "${String(extra)}", which cannot be saved. Move that out.`);
      if (value instanceof Map) this.record({ type }, [...(value as Map<0, 0>)].flat());
      else if (value instanceof Date) this.record({ type }, [Number(value)]);
      else if (value instanceof RegExp) this.record({ type }, [value.source, value.flags, value.lastIndex]);
      else this.record({ type }, value as unknown as []);
    }
  }

  private describeInstance(value: object, prototype: object): void {
    if (value instanceof Actor) {
      const state = value[STATE];
      if (this.members.has(value)) checkLengths(value);
      const text = propertiesText(state.object);
      if (text && !this.properties.has(text)) this.properties.set(text, [text]);
      const head = ACTOR_STATE.map((key): unknown => state[key]);
      // The layer that hides a carried actor is of another map, and is never shown for it.
      if (!this.names.has(state.hiddenBy)) head[ACTOR_STATE.indexOf('hiddenBy')] = undefined;
      const shape = { type: 'actor', name: this.nameOfActor(value) };
      this.record(shape, [state.object, this.properties.get(text) ?? null, ...head], value);
    } else if (this.given.has(value)) this.record({ type: 'given', name: this.given.get(value) }, [], value);
    else {
      const name = this.names.get(classOf(prototype))?.[1];
      // A component or a journey may be met before the owner whose constructor made it.
      const owner: unknown = Object.getOwnPropertyDescriptor(value, 'owner')?.value;
      if (isObject(owner)) this.write(owner, 'owner');
      const ownersName = isObject(owner) && !(owner instanceof Actor) && this.names.get(owner.constructor)?.[1];
      if (ownersName) this.origins.addOwner(owner, 'instance', ownersName);
      const origin = this.origins.of(value);
      const label = classOf(prototype)?.name ?? 'derived object';
      if (!isOrdinary(value) && !(origin?.tie === 'made' && origin.owner === owner)) {
        this.fail(`is a ${label}, which cannot be saved. Replace it, or ${LEAVE_OUT}`);
      }
      if (name !== undefined) this.origins.addOwner(value, 'instance', name);
      else if (!origin) this.fail(`is a ${label}, a class that a restore cannot find. ${REGISTER} Or ${LEAVE_OUT}`);
      this.record({ type: 'instance', name }, [], value);
    }
  }

  private describeFunction(value: object): void {
    const origin = this.origins.of(value);
    if (origin) {
      // A closure may use the object that held it, even if no field holds that any more.
      if (origin.holder) this.write(origin.holder, 'holder');
      this.record({ type: 'function' }, []);
      return;
    }
    const { name } = value as () => void;
    const owner = [...this.met.keys()].find((each) => methodOf(prototypeOf(each), name) === value);
    if (owner) this.record({ type: 'method', name }, [owner]);
    else {
      const remedy = `Make it a method, register it as savable, or ${LEAVE_OUT}`;
      this.fail(`is a function that was made in play, which cannot be saved. ${remedy}`);
    }
  }

  /** Gives the current object its entry: some values, and then the fields of `object`. */
  private record(shape: SavedShape, head: Iterable<unknown>, object?: object): void {
    const entry: SavedValue[] = [0];
    const labels = shape.type === 'actor' ? ACTOR_LABELS : undefined;
    for (const value of head) entry.push(this.write(value, labels?.[entry.length - 1] ?? entry.length - 1));
    const draft = this.draftFor(shape, object);
    for (const key of draft.shape.keys ?? []) {
      const field = Object.getOwnPropertyDescriptor(object, key) as { get?: () => unknown; value?: unknown };
      if (field.get && !(LINKED in field.get))
        this.fail(`has its own getter "${key}", which cannot be saved. Move it to a class.`);
      const value: unknown = field.get ? field.get() : field.value;
      const isMethod = typeof value === 'function' && methodOf(prototypeOf(object), value.name) === value;
      entry.push(isMethod ? ['method', value.name] : this.write(value, key));
    }
    const met = this.current as Met;
    met.draft = draft;
    met.entry = entry;
  }

  /** Checking the keys of each object would double the time, so the last draft of each kind is kept. */
  private draftFor(shape: SavedShape, object: object | undefined): Draft {
    const keys = object && [...Object.keys(object), ...Object.getOwnPropertySymbols(object)];
    const prototype = prototypeOf(object) ?? null;
    const kind = DATA_TYPES.has(prototype) ? (keys?.[0] ?? shape.type) : prototype;
    const last = this.lastDrafts.get(kind);
    const isAlike = last?.shape.type === shape.type && last.shape.name === shape.name;
    if (isAlike && last.keys?.length === keys?.length && !keys?.some((key, at) => key !== last.keys?.[at])) return last;
    const unsaved = [STATE, SURROUNDINGS, ...this.unsavedIn(prototype)];
    const saved = keys?.filter((key) => !unsaved.includes(key) && {}.propertyIsEnumerable.call(object, key));
    const symbol = saved?.find((key) => typeof key === 'symbol');
    if (symbol)
      this.fail(`has a field keyed by ${String(symbol)}, which cannot be saved. Give it a name, or ${LEAVE_OUT}`);
    const draft = { shape: { ...shape, keys: saved as string[] | undefined }, keys, finished: new Map() };
    this.lastDrafts.set(kind, draft);
    return draft;
  }

  private unsavedIn(prototype: object | null): readonly PropertyKey[] {
    if (!prototype || DATA_TYPES.has(prototype)) return [];
    const unsaved: PropertyKey[] = unsavedOf(prototype);
    const hidden = PRIVATE_FIELD.exec((lineageOf(prototype.constructor) as (() => void)[]).join())?.[1];
    if (hidden && !unsaved.some((key) => typeof key === 'string' && key.startsWith('#'))) {
      this.fail(`has the private field ${hidden}, which no save can read. Drop the #, or ${LEAVE_OUT}`);
    }
    return unsaved;
  }

  /** Completes an entry, now that all owners are known. */
  private entryOf(met: Met): SavedValue[] {
    const { value, draft, entry } = met as Met & { draft: Draft; entry: SavedValue[] };
    const origin = this.origins.of(value);
    if (origin?.tie) entry.splice(1, 0, [(this.met.get(origin.owner) as Met).index]);
    const part = origin?.source.blueprint[origin.part];
    const known = draft.finished.get(part);
    let index = known?.tie === origin?.tie && known?.source === origin?.source ? known?.index : undefined;
    if (index === undefined) {
      const text = JSON.stringify({ ...draft.shape, like: origin && this.origins.use(origin), tie: origin?.tie });
      index = this.shapes.get(text) ?? this.shapes.size;
      this.shapes.set(text, index);
      draft.finished.set(part, { index, tie: origin?.tie, source: origin?.source });
    }
    entry[0] = index;
    return entry;
  }

  /** Throws an error that names the actor and the fields that lead to an object, or to one `field` of it. */
  private fail(problem: string, at: Met | undefined = this.current, field?: string | number): never {
    const path = field === undefined ? [] : [field];
    let met = at;
    for (; met && !(met.value instanceof Actor); met = met.holder) path.push(met.key);
    const subject = path.length > 0 ? `The field "${path.reverse().slice(0, 12).join('.')}"` : 'It';
    return refuse(`${subject} ${problem}`, (met?.value as Actor | undefined)?.[STATE].place);
  }
}
