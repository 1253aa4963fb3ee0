// What the writer and the reader of saves agree on.
import { lineageOf } from '../../actors/properties/property-types.js';
import { Random } from '../../actors/random.js';
import type { Registry } from '../../actors/registry.js';
import type { SavedGraph } from '../../actors/saved-level.js';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { refuse } from '../../errors/warnings.js';
import { PendingTimer } from '../timers.js';

export const SAVE_VERSION = 1;

/** The members of `ActorState` that follow the map object in an actor's entry. */
export const ACTOR_STATE = [
  ...['id', 'className', 'isPlaying', 'x', 'y', 'previousX', 'previousY', 'inputX', 'inputY', 'impulseX', 'impulseY'],
  ...['defaultWidth', 'defaultHeight', 'hiddenBy', 'components', 'waiting'],
] as const;

export const TYPED_ARRAYS: readonly (new (values: never) => object)[] = [
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];

/** The classes and constants that a save refers to by name. */
export function savableOf(registry: Registry): Map<string, unknown> {
  return new Map([...registry.savable(), ['levelkit.Timer', PendingTimer], ['levelkit.Random', Random]]);
}

/** The `static unsaved` of an object's class, with those of its bases and mixins. */
export function unsavedOf(prototype: object): string[] {
  return lineageOf(prototype.constructor).flatMap((link) => (link as { unsaved?: string[] }).unsaved ?? []);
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

/** Takes a save or its JSON text, and throws unless it has this format and a version that can be read. */
export function parseSave<T extends SavedGraph>(given: T | string, format: string): T {
  const saved = (typeof given === 'string' ? whileReading((): unknown => JSON.parse(given.trim())) : given) as T | null;
  if (saved?.format !== format) refuse(`This is no save of the format "${format}". Give what save() returned.`);
  if (saved.version === SAVE_VERSION) return saved;
  return refuse(`The save has version ${saved.version}, and this game reads ${SAVE_VERSION}. Update the game.`);
}
