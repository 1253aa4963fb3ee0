// A save can name an object that a constructor makes by where the constructor puts it, so its class needs no registration.
import { STATE, type ActorState } from './actor-state.js';

/** The keys that lead from an object to one of its parts. `['', class name, index]` is a component that no field holds. */
export type PartPath = readonly string[];

/** An instance of a class, or a function, that a constructor has made. */
export interface Part {
  readonly path: PartPath;
  /** See `markOf`. */
  readonly mark: unknown;
  /** The part's own fields. */
  readonly keys: readonly string[];
}

/** A newly made object, and then its parts. It holds none of them, so it keeps no level in memory. */
export type Blueprint = readonly Part[];

/** How many of the objects in a new object are searched for parts. */
const MOST_SEARCHED = 2000;

/** A memo, by class or variant. */
const blueprints = new WeakMap<object, Blueprint>();

/** The functions that constructors have put in fields. Another of the same source may have closed over other values. */
const madeFunctions = new WeakSet();

/** Whether a value is an object, and no function. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** What tells whether a value is like a part: an object's prototype, or a function's name and source text. */
export function markOf(value: unknown): unknown {
  return typeof value === 'function' ? value.name + String(value) : isObject(value) && Object.getPrototypeOf(value);
}

/** An actor's components; none for any other object. */
function componentsOf(owner: object): readonly object[] {
  return (owner as { [STATE]?: ActorState })[STATE]?.components ?? [];
}

/** The value at the end of a path. It follows own data fields only, so no path leads to a prototype. */
export function partAt(owner: object, path: PartPath): unknown {
  if (path[0] !== '') {
    return path.reduce<unknown>((at, key) => isObject(at) && Object.getOwnPropertyDescriptor(at, key)?.value, owner);
  }
  const components = componentsOf(owner);
  const listed = components.at(Number(path[2]));
  const component = [listed, ...components].find((each) => each?.constructor.name === path[1]) ?? listed;
  return component && partAt(component, path.slice(3));
}

/** The blueprint of a class or variant, which is taken from the first object that is given for it. */
export function blueprintOf(kind: object, made?: object): Blueprint {
  const known = blueprints.get(kind);
  if (!made) return known ?? [];
  const blueprint = known ?? findParts(made);
  if (!known) blueprints.set(kind, blueprint);
  for (const part of blueprint) {
    const value = isOwnFunction(part) && partAt(made, part.path);
    if (typeof value === 'function') madeFunctions.add(value);
  }
  return blueprint;
}

/** Notes what a constructor has just made, so that a save knows those very objects and closures. */
export function noteMade(made: object, kind: object = made.constructor): void {
  blueprintOf(kind, made);
}

function isOwnFunction({ mark, path }: Part): boolean {
  return typeof mark === 'string' && path.length === 1;
}

/** Whether a value can stand for a part. `isSeen` says that `blueprintOf` was given the owner when that was new. */
export function isLike(value: unknown, part: Part, isSeen: boolean): boolean {
  return markOf(value) === part.mark && (!isSeen || !isOwnFunction(part) || madeFunctions.has(value as object));
}

function findParts(made: object): Blueprint {
  const paths = new Map<object, PartPath>([[made, []]]);
  const visit = (value: unknown, path: PartPath): void => {
    const isNew = markOf(value) && !paths.has(value as object) && !(STATE in (value as object));
    if (isNew && paths.size < MOST_SEARCHED) paths.set(value as object, path);
  };
  const blueprint: Part[] = [];
  for (const [value, path] of paths) {
    const mark = markOf(value);
    const keys = isObject(value) && !ArrayBuffer.isView(value) ? Object.keys(value) : [];
    if (mark !== Object.prototype && mark !== Array.prototype) blueprint.push({ path, mark, keys });
    for (const key of keys) if (key) visit(partAt(value, [key]), [...path, key]);
    componentsOf(value).forEach((each, index) => visit(each, ['', each.constructor.name, String(index)]));
  }
  return blueprint;
}

/** An instance with its class's defaults, or without if the constructor cannot do without its arguments. */
export function blankInstance(Class: new () => object): object {
  try {
    return new Class();
  } catch {
    return Object.create(Class.prototype as object) as object;
  }
}
