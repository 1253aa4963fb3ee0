import { STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import { blankInstance, classOf, DATA_TYPES, prototypeOf, unsavedOf } from '../../actors/blueprint.js';
import { methodOf, type Hooks } from '../../actors/hooks.js';
import type { SavedGraph, SavedShape, SavedValue } from '../../actors/saved-level.js';
import { refuse } from '../../errors/warnings.js';
import { isObject } from '../../state/is-object.js';
import type { MapObject } from '../../tiled/model.js';
import type { LevelSetup } from '../level.js';
import { Constructors, type Maker } from './constructors.js';
import { contentsOf, copyDefaults, putContents, setOwnField, type Contents } from './contents.js';
import { renewGiven } from './given-object.js';
import { KeptPhaserObjects } from './kept-phaser-objects.js';
import { fillCollection, isPresent, MISSING, orUndefined } from './missing.js';
import { pathOf } from './outlines.js';
import { ACTOR_STATE, demand, indexIn, savableOf } from './save-format.js';

type Entry = readonly SavedValue[];

/** What a restore knows of a saved actor, beside its fields. */
export interface SavedActor {
  /** The name of its class or variant. */
  readonly name: string;
  /** The fields that the save has set. */
  readonly keys: readonly string[];
  /** The properties that its object had, as `propertiesText` gives them; undefined if the save does not tell. */
  readonly properties: string | undefined;
}

/** How the entries of one shape fill an object of today's class. */
interface Plan {
  readonly maker: Maker | undefined;
  /** The index of today's part that the shape is like; undefined if the constructor makes none any more. */
  readonly part: number | undefined;
  /** For each saved field, its key; undefined if it is passed over. */
  readonly keys: readonly (string | undefined)[];
  /** The keys that are not passed over. */
  readonly taken: readonly string[];
  /** The fields that the game had deleted, and those that the save does not set. */
  readonly deleted: readonly string[];
  readonly defaulted: readonly string[];
}

/** Turns a save's table back into objects. It makes them all first and then fills them, so they may refer to each other. */
export class SaveReader {
  /** What the levels that are restored, and their maps, have by name. */
  readonly names: Map<string, unknown> = new Map();
  /** Those that are set up at their first use. */
  readonly lazyNames: Map<string, () => unknown> = new Map();
  /** How the names begin that belong to levels which the game no longer has. */
  readonly lostScopes: string[] = [];
  /** The objects to fill for `writeGiven`, by name. */
  readonly given: Map<string, object> = new Map();
  /** The actors that the maps make today. A saved actor is filled into its object's, which has the properties set. */
  readonly mapActors: Map<unknown, Actor> = new Map();
  /** Each actor of the save. It is destroyed until a level takes it. */
  readonly actors: Map<Actor, SavedActor> = new Map();
  /** The actors whose objects are no longer in their maps. */
  readonly removed: Set<Actor> = new Set();
  readonly constructors: Constructors;
  private readonly objects: unknown[] = [];
  private readonly plans: Map<SavedShape, Plan> = new Map();
  private readonly parts: Map<unknown, readonly unknown[]> = new Map();
  /** By entry, a name that it needs and that is not registered. */
  private readonly needs: Map<number, string> = new Map();
  private readonly rendered: KeptPhaserObjects;
  /** What the given objects and their parts held before they were filled. */
  private readonly changed: Map<object, Contents> = new Map();
  /** The entry that is being read. */
  private at: number = -1;

  constructor(
    readonly graph: SavedGraph,
    private readonly setup: Pick<LevelSetup, 'registry' | 'warn' | 'isRendered'>,
  ) {
    this.rendered = new KeptPhaserObjects(graph, setup.isRendered);
    this.constructors = new Constructors(setup.registry, savableOf(setup.registry), this.given, setup.warn);
  }

  /** Makes and fills all objects. Call it once, within `whileReading`, when `names` and `given` are complete. */
  readAll(): void {
    const { entries } = this.graph;
    const isShared = (value: object): boolean =>
      this.rendered.includes(value) || this.constructors.classNames.has(value);
    entries.forEach((entry, index) => {
      const { type, name = '' } = this.shapeOf(entry);
      if (type !== 'given') return;
      const given = this.given.get(name) ?? refuse(`The save has a game ${name}, and the game has none.`);
      this.rendered.find(index, given);
      this.parts.set(
        given,
        renewGiven(given, isShared, (object) => this.willChange(object)),
      );
    });
    entries.forEach((_, index) => this.objectAt(index));
    entries.forEach((entry, index) => this.fill((this.at = index), entry));
    for (const [index, key, value] of this.rendered.extras) {
      if (isObject(this.objects[index])) setOwnField(this.objects[index], key, value);
    }
    this.at = -1;
  }

  /** Puts the given objects back as they were before `readAll`, and returns what fills them again. */
  takeBack(): () => void {
    const filled = [...this.changed.keys()].map((object) => [object, contentsOf(object)] as const);
    for (const [object, contents] of this.changed) putContents(object, contents);
    return (): void => {
      for (const [object, contents] of filled) putContents(object, contents);
    };
  }

  /** Throws if the given objects, the actors that stay in the game, or some further values reach an unregistered name. */
  requireNames(staying: ReadonlySet<Actor>, values: readonly SavedValue[]): void {
    if (this.needs.size === 0) return;
    const { entries } = this.graph;
    const isRoot = (index: number): boolean =>
      staying.has(this.objects[index] as Actor) || this.shapeOf(entries[index]).type === 'given';
    const reached = new Set([
      ...[...entries.keys()].filter(isRoot),
      ...values.flatMap((value) => indexIn(value) ?? []),
    ]);
    for (const index of reached) {
      const name = this.needs.get(index);
      if (name !== undefined) refuse(`The save needs "${name}", which is not registered. Register it first.`);
      for (const next of entries[index].map(indexIn)) {
        if (next !== undefined && !(this.objects[next] instanceof Actor)) reached.add(next);
      }
    }
  }

  /** The value that `SaveWriter.write` was given. What a map no longer has is null. */
  read(value: SavedValue | undefined): unknown {
    return orUndefined(this.valueOf(value));
  }

  /** Whether an object is one of the save's. */
  has(object: unknown): boolean {
    return this.objects.includes(object);
  }

  private valueOf(value: SavedValue | undefined): unknown {
    demand(value !== undefined, 'a value');
    if (!isObject(value)) return value;
    const [tag] = value as readonly unknown[];
    const [, text] = value as readonly string[];
    if (typeof tag === 'number') return this.objectAt(tag);
    if (tag === 'number') return Number(text);
    if (tag === 'bigint') return BigInt(text);
    if (tag === 'undefined') return undefined;
    if (tag === 'savable') return this.constructors.savable.get(text) ?? this.lack(text);
    if (tag !== 'map') {
      demand(value.length === 0, 'a known tag');
      return this.rendered.byPlace.get(value) ?? MISSING;
    }
    const named = this.names.get(text) ?? this.lazyNames.get(text)?.();
    if (!named && !this.isLost(value)) this.setup.warn(`The save refers to "${text}", which is gone from the map.`);
    return named ?? null;
  }

  /** Whether a name of a map's belongs to a level that the game no longer has. */
  private isLost(value: SavedValue): boolean {
    return this.lostScopes.some((scope) => (value as readonly string[])[1].startsWith(scope));
  }

  /** Notes that the entry which is being read needs a name that is not registered. */
  private lack(name: string): typeof MISSING {
    this.needs.set(this.at, name);
    return MISSING;
  }

  private shapeOf(entry: Entry): SavedShape {
    return this.graph.shapes[entry[0] as number];
  }

  private willChange(object: object): void {
    if (!this.changed.has(object)) this.changed.set(object, contentsOf(object));
  }

  /** The object of an entry, which is made at the first call: an owner comes before its parts. */
  private objectAt(index: number): unknown {
    if (this.objects[index] === undefined) {
      const entry = this.graph.entries[index] as Entry | undefined;
      demand(entry, 'an object');
      const outer = this.at;
      this.at = index;
      this.objects[index] = MISSING;
      this.objects[index] = this.make(entry, this.shapeOf(entry));
      this.at = outer;
    }
    return this.objects[index];
  }

  private make(entry: Entry, shape: SavedShape): unknown {
    const { type, name, tie } = shape;
    if (type === 'actor') return this.makeActor(entry, shape);
    if (type === 'given') return this.given.get(name as string);
    if (type === 'method') return this.methodOf(this.valueOf(entry[1]), name as string);
    const { maker, part, defaulted } = this.planOf(shape);
    const data = this.makeData(type, entry, tie ? 2 : 1);
    const owner = tie && this.valueOf(entry[1]);
    const own = maker && part && isObject(owner) ? this.partsOf(maker, owner)[part] : undefined;
    if (tie === 'made' && maker && part && own && this.canFill(own, maker, part, data, name)) {
      if (type !== 'function' && maker.outline.type === 'given') this.willChange(own);
      if (isObject(data) && !shape.keys) putContents(own, contentsOf(data));
      return own;
    }
    if (name !== undefined) return this.constructors.instanceOf(name) ?? this.lack(name);
    const object = data ?? this.makeLikePart(shape);
    const model = defaulted.length > 0 ? (own ?? maker?.spare[part as number]) : undefined;
    if (object !== MISSING && isObject(model)) copyDefaults(object, model, defaulted);
    return object;
  }

  /** A new instance of an unregistered class, which is known by the part of a constructor that a shape is like. */
  private makeLikePart(shape: SavedShape): object | typeof MISSING {
    const { type, like } = shape;
    demand(like, 'a known type');
    const { maker, part } = this.planOf(shape);
    const outline = this.graph.outlines[like[0]];
    const kin = type === 'instance' ? (part ?? maker?.matches.get(outline.parts[like[1]].kin ?? -1)) : undefined;
    if (!maker) return type === 'instance' ? this.lack(outline.name) : MISSING;
    if (!kin) {
      this.setup.warn(`The class "${outline.name}" no longer makes "${pathOf(outline, like[1])}", which the save has.`);
      return MISSING;
    }
    const { prototype } = maker.blueprint[kin];
    const Class = classOf(prototype);
    return Class ? blankInstance(Class) : (Object.create(prototype) as object);
  }

  /** Whether a part of a new owner can become the saved object itself. A constant of the game is never changed. */
  private canFill(
    own: object,
    maker: Maker,
    part: number,
    data: object | undefined,
    name: string | undefined,
  ): boolean {
    if (typeof own === 'function') return true;
    const isConstant = Object.isFrozen(own) || (maker.outline.type !== 'given' && own === maker.spare[part]);
    if (isConstant || this.constructors.classNames.has(own) || this.rendered.includes(own)) return false;
    if (name !== undefined) return own.constructor === (this.constructors.savable.get(name) ?? own.constructor);
    if (ArrayBuffer.isView(own)) return own.byteLength === (data as ArrayBufferView).byteLength;
    return !(own instanceof RegExp) || (data instanceof RegExp && String(own) === String(data));
  }

  private partsOf(maker: Maker, owner: object): readonly unknown[] {
    if (!this.parts.has(owner)) this.parts.set(owner, maker.partsOf(owner));
    return this.parts.get(owner) as unknown[];
  }

  /** An empty container, or a whole date, pattern or typed array; undefined for any other type. */
  private makeData(type: string, entry: Entry, first: number): object | undefined {
    if (type === 'object') return {};
    if (type === 'Array' || type === 'sparse') return [];
    if (type === 'dictionary') return Object.create(null) as object;
    if (type === 'Map') return new Map();
    if (type === 'Set') return new Set();
    if (type === 'instance' || type === 'function') return undefined;
    const items = entry
      .slice(first)
      .map((value) => (indexIn(value) === undefined ? this.read(value) : NaN)) as string[];
    if (type === 'Date') return new Date(Number(items[0]));
    if (type === 'RegExp') return Object.assign(new RegExp(items[0], items[1]), { lastIndex: items[2] });
    const [prototype] = [...DATA_TYPES].find(([, each]) => each === type) ?? [];
    return prototype ? new (prototype.constructor as new (items: unknown) => object)(items) : undefined;
  }

  private makeActor(entry: Entry, shape: SavedShape): Actor {
    const { name = '' } = shape;
    const { maker } = this.planOf(shape);
    const object = indexIn(entry[1]) === undefined ? this.read(entry[1]) : undefined;
    const placed = this.mapActors.get(object);
    const fits = placed?.[STATE].className === name && !this.actors.has(placed);
    const actor = (fits ? placed : (maker?.make() ?? new Actor())) as Actor;
    demand(actor instanceof Actor, 'a class');
    if (!maker) this.lack(name);
    actor[STATE].change({ isDestroyed: true });
    actor[STATE].object = (object ?? undefined) as MapObject | undefined;
    if (object === null && !this.isLost(entry[1])) this.removed.add(actor);
    this.actors.set(actor, { name, keys: [], properties: undefined });
    if (maker && actor[STATE].blueprint.length > 1) this.rendered.find(this.at, actor);
    return actor;
  }

  private methodOf(object: unknown, name: string): unknown {
    const method = methodOf(prototypeOf(object), name);
    if (!method) this.setup.warn(`The save has the method "${name}", which its class has lost.`);
    return method ?? MISSING;
  }

  private planOf(shape: SavedShape): Plan {
    let plan = this.plans.get(shape);
    if (!plan) {
      const { keys = [], like, type } = shape;
      const outline = like && this.graph.outlines[like[0]];
      const maker = outline && this.constructors.makerOf(outline);
      const part = like && maker?.matches.get(like[1]);
      const today = part === undefined ? undefined : maker?.blueprint[part];
      // Version 1 does not tell which keys a plain object was made with, so it has gained none.
      const made = (today && like && (outline?.parts[like[1]].keys ?? today.keys)) ?? [];
      const unsaved = unsavedOf(today?.prototype);
      const isClass = ['actor', 'instance', 'given'].includes(type);
      const lost = made.filter((key) => isClass && keys.includes(key) && !today?.keys.includes(key));
      for (const key of lost) {
        const holder = [outline?.name, outline && pathOf(outline, like[1])].filter(Boolean).join('.');
        this.setup.warn(`The save has the field "${key}", which "${holder}" has lost. It is passed over.`);
      }
      const taken = keys.filter((key) => !lost.includes(key) && !unsaved.includes(key));
      plan = {
        taken,
        maker,
        part,
        keys: keys.map((key) => (taken.includes(key) ? key : undefined)),
        deleted: made.filter((key) => !keys.includes(key) && !unsaved.includes(key)),
        defaulted:
          today?.keys.filter((key) => unsaved.includes(key) || !(made.includes(key) || keys.includes(key))) ?? [],
      };
      this.plans.set(shape, plan);
    }
    return plan;
  }

  private fill(index: number, entry: Entry): void {
    const object = this.objects[index];
    if (!isObject(object)) return;
    const shape = this.shapeOf(entry);
    const { type } = shape;
    let at = shape.tie ? 2 : 1;
    if (type === 'Array' || type === 'Set' || type === 'Map') {
      const items: unknown[] = [];
      while (at < entry.length) items.push(this.valueOf(entry[at++]));
      fillCollection(object, items);
    } else if (type === 'actor') at = this.fillState(object as unknown as Actor, entry, this.planOf(shape));
    else if (type === 'sparse') putContents(object, { fields: [], items: this.read(entry[at++]) });
    if (!shape.keys) return;
    const { keys, deleted, defaulted } = this.planOf(shape);
    // A record that a constructor made takes the saved order of keys too.
    const fields: [string, unknown][] | undefined =
      shape.tie && type !== 'instance' && type !== 'sparse' ? [] : undefined;
    for (const key of deleted) Reflect.deleteProperty(object, key);
    for (const key of keys) {
      const saved = entry[at++];
      if (key === undefined) continue;
      const isMethod = Array.isArray(saved) && saved[0] === 'method';
      const value = isMethod ? this.methodOf(object, saved[1] as string) : this.valueOf(saved);
      if (fields && (isPresent(value) || Object.hasOwn(object, key)))
        fields.push([key, isPresent(value) ? value : object[key]]);
      else if (isPresent(value)) setOwnField(object, key, value);
    }
    if (!fields) return;
    for (const key of defaulted) if (Object.hasOwn(object, key)) fields.push([key, object[key]]);
    putContents(object, { fields, items: undefined });
  }

  /** The components of a saved list that the game still has, and then those that it has gained. */
  private componentsIn(saved: SavedValue, gained: readonly Hooks[]): unknown[] {
    const list = this.graph.entries[indexIn(saved) as number];
    const components: unknown[] = [];
    for (let at = this.shapeOf(list).tie ? 2 : 1; at < list.length; at++) {
      const component = this.valueOf(list[at]);
      if (isObject(component)) components.push(component);
    }
    components.push(...gained);
    return components;
  }

  /** The components that an actor's constructor makes today, and did not make when the game was saved. */
  private gainedComponents(actor: Actor, maker: Maker): Hooks[] {
    const parts = this.partsOf(maker, actor);
    const old = [...maker.matches.values()].map((part) => parts[part]);
    return actor[STATE].components.filter((component) => parts.includes(component) && !old.includes(component));
  }

  /** Fills the engine's side of an actor, and returns where its fields begin. */
  private fillState(actor: Actor, entry: Entry, { maker, taken }: Plan): number {
    const state = actor[STATE];
    const gained = maker && state.components.length > 0 ? this.gainedComponents(actor, maker) : [];
    // An object of a map that is not in the save is copied into it.
    if (indexIn(entry[1]) !== undefined) state.object = this.read(entry[1]) as MapObject;
    const properties = indexIn(entry[2]);
    this.actors.set(actor, {
      name: this.shapeOf(entry).name as string,
      keys: taken,
      properties:
        properties === undefined ? (entry[2] === null ? '' : undefined) : (this.graph.entries[properties][1] as string),
    });
    ACTOR_STATE.forEach((key, at) => {
      const saved = entry[3 + at];
      const value = key === 'components' || key === 'waiting' ? this.componentsIn(saved, gained) : this.read(saved);
      demand(key === 'hiddenBy' || typeof value === typeof state[key], key);
      Reflect.set(state, key, value);
    });
    return 3 + ACTOR_STATE.length;
  }
}
