// What the writer and the reader of saves agree on.
import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import { DATA_TYPES } from '../../actors/blueprint.js';
import { Random } from '../../actors/random.js';
import type { Registry } from '../../actors/registry.js';
import type { SavedGraph, SavedValue } from '../../actors/saved-level.js';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { refuse } from '../../errors/warnings.js';
import { PendingTimer } from '../timers.js';
import { fromVersion1 } from './version-1.js';

export const SAVE_VERSION = 2;

/** The members of `ActorState` that follow the map object and its properties in an actor's entry. */
export const ACTOR_STATE = [
  ...['id', 'className', 'isPlaying', 'x', 'y', 'previousX', 'previousY', 'inputX', 'inputY', 'impulseX', 'impulseY'],
  ...['defaultWidth', 'defaultHeight', 'hiddenBy', 'components', 'waiting'],
] as const;

/** The greatest length or speed in a save, in pixels. Far beyond it, a search of the cells between two points never ends. */
const LONGEST = 1e9;
/** On a looping map a body is sought in every repeat of the map that it covers. */
const MOST_LAPS = 16;
const FASTEST = 1e4;
const STATE_LENGTHS = ['x', 'y', 'previousX', 'previousY', 'inputX', 'inputY', 'impulseX', 'impulseY'] as const;
const BODY_LENGTHS = [
  'width',
  'height',
  'colliderOffsetX',
  'colliderOffsetY',
  'colliderWidth',
  'colliderHeight',
  'radius',
];

/** Throws if an actor's place, size or speed is out of range. A save and a restore both ask, so they agree. */
export function checkLengths(actor: Actor): void {
  const state = actor[STATE];
  const check = (key: string, value: unknown = Reflect.get(actor, key), limit: number = LONGEST): void => {
    if (typeof value !== 'number' || Math.abs(value) <= limit) return;
    throw state.error(`Its ${key} is ${value}, which no save may hold. The limit is ${limit}.`);
  };
  state.checkPose();
  for (const key of STATE_LENGTHS) check(key, state.finite(state[key], key));
  for (const key of ['velocityX', 'velocityY']) check(key);
  if (!('collides' in actor)) return;
  const { isLooping, bounds } = state.level;
  const limit = isLooping && bounds ? MOST_LAPS * Math.max(bounds.width, bounds.height) : LONGEST;
  for (const key of BODY_LENGTHS) check(key, undefined, limit);
}

/** Throws if a level's pace is out of range. A frame runs as many more steps as the time scale says. */
export function checkPace({ timeScale }: { readonly timeScale: number }): void {
  if (!(timeScale >= 0 && timeScale <= FASTEST))
    refuse(`The level's timeScale is ${timeScale}. A save holds 0 to ${FASTEST}.`);
}

/** The type that a save gives the objects of a prototype. */
export function typeOf(prototype: unknown): string {
  return DATA_TYPES.get(prototype) ?? (prototype === Function.prototype ? 'function' : 'instance');
}

/** The classes and constants that a save refers to by name. */
export function savableOf(registry: Registry): Map<string, unknown> {
  return new Map([...registry.savable(), ['levelkit.Timer', PendingTimer], ['levelkit.Random', Random]]);
}

/** By class or constant, its name among the savable ones. */
export function namesOf(savable: ReadonlyMap<string, unknown>): ReadonlyMap<unknown, string> {
  return new Map([...savable].map(([name, value]) => [value, name]));
}

/** The index of the entry that a value refers to; undefined for any other value. */
export function indexIn(value: SavedValue): number | undefined {
  return Array.isArray(value) && typeof value[0] === 'number' ? value[0] : undefined;
}

/** Throws unless something that a save must have holds. `whileReading` gives the error its message. */
export function demand(condition: unknown, what: string): asserts condition {
  if (!condition) throw new TypeError(`It lacks ${what}.`);
}

/** Runs a part of a restore. Data of the wrong form fails there in any number of ways, which all become one error. */
export function whileReading<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof LevelKitError) throw cause;
    throw new LevelKitError(`The save is cut short or damaged. Use another. (${messageOf(cause)})`, {}, { cause });
  }
}

/** Takes a save or its JSON text, and gives it in today's version. Throws unless it has this format and a known version. */
export function parseSave<T extends SavedGraph>(given: T | string, format: string): T {
  const saved = (typeof given === 'string' ? whileReading((): unknown => JSON.parse(given.trim())) : given) as T | null;
  if (saved?.format !== format) refuse(`This is no save of the format "${format}". Give what save() returned.`);
  if (saved.version === 1) return whileReading(() => fromVersion1(saved) as T);
  if (saved.version === SAVE_VERSION) return saved;
  return refuse(`The save has version ${saved.version}, and this game reads ${SAVE_VERSION}. Update the game.`);
}
