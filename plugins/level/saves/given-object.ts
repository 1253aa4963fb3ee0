// A restore constructs the actors anew, but is given the game instance. So the instance's first state is kept, and a
// restore goes back to that in place of running the constructor.
import { DATA_TYPES, locateParts, noteMade, unsavedOf, type Blueprint } from '../../actors/blueprint.js';
import { contentsOf, emptyLike, putContents, type Contents } from './contents.js';

interface FirstState {
  readonly blueprint: Blueprint;
  readonly parts: readonly object[];
  readonly contents: readonly (Contents | undefined)[];
}

const firstStates = new WeakMap<object, FirstState>();

/** Keeps an object's state at the first call, which is taken for what its constructor made. */
export function noteGiven(given: object): FirstState {
  let first = firstStates.get(given);
  if (!first) {
    const blueprint = noteMade(given, given);
    const parts = locateParts(given, blueprint) as object[];
    const isKept = (part: object, index: number): boolean =>
      !blueprint[index].isUnsaved && (DATA_TYPES.has(blueprint[index].prototype) || isOrdinary(part));
    const contents = parts.map((part, index) => (isKept(part, index) ? contentsOf(part) : undefined));
    firstStates.set(given, (first = { blueprint, parts, contents }));
  }
  return first;
}

/** Whether an object has nothing but its fields, unlike a promise, a weak map and their kind. */
export function isOrdinary(value: unknown): boolean {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/**
 * Puts a given object back as it first was, and returns its parts. `isShared` tells what is not the object's to change,
 * and `willChange` hears of each object before it changes.
 */
export function renewGiven(
  given: object,
  isShared: (value: object) => boolean,
  willChange: (object: object) => void,
): object[] {
  const { blueprint, parts, contents } = noteGiven(given);
  // A part may be a constant of the game, so it is replaced by a copy unless a closure or an unsaved field needs itself.
  const hasClosures = blueprint.some(({ prototype }) => prototype === Function.prototype);
  const isLeft: boolean[] = [];
  const renewed = new Map<unknown, object>();
  blueprint.forEach(({ holder, prototype }, index) => {
    const part = parts[index];
    isLeft[index] = index > 0 && (isLeft[holder] || !contents[index] || isShared(part));
    const staysItself = (index === 0 || hasClosures || unsavedOf(prototype).length > 0) && !Object.isFrozen(part);
    renewed.set(part, isLeft[index] || staysItself ? part : emptyLike(part));
  });
  return [...renewed.values()].map((part, index) => {
    if (isLeft[index]) return part;
    willChange(part);
    putContents(part, contents[index] as Contents, (value) => renewed.get(value) ?? value);
    return part;
  });
}
