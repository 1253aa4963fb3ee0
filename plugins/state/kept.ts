// How a class of the engine declares what of it is state: whatever decides a later step. Snapshots, the sync test and
// exact saves all start at a level's `Simulation` and follow these declarations. A class with none is state throughout.

/** The key of a class's `Kept`, a static field. */
export const KEPT: unique symbol = Symbol('kept');

/** What is state in the instances of a class. */
export interface Kept {
  /**
   * For a part, which lives as long as its level or system: the fields that are state, or that lead to further parts.
   * Its other fields are constant, scratch, or caches that change only speed. A field may be an accessor that packs the state.
   */
  readonly fields?: readonly string[];
  /** For a part: further fields that are state, but that a save holds in its portable form. They may hold closures. */
  readonly portable?: readonly string[];
  /** For a part: by name, the classes of the records and values that its fields may hold. A save makes them without their constructors. */
  readonly classes?: Readonly<Record<string, abstract new (...args: never[]) => object>>;
  /** For a record, which comes and goes in play: the fields that are caches. A rewind leaves them, and a restore unsets them. */
  readonly derived?: readonly string[];
  /** Whether an instance, with all that it holds, never changes. A snapshot then keeps only the reference. */
  readonly isValue?: boolean;
}

/**
 * A record of which a level has thousands. Snapshots and rewinds pass over one that has not changed, so whatever writes
 * its state calls `noteChange`. Its class lists `copiedIn` as `derived`.
 */
export abstract class Tracked {
  /** Names the copy that the record is still like. */
  copiedIn: symbol | undefined = undefined;

  noteChange(): void {
    this.copiedIn = undefined;
  }
}

/** A part that derives something from its state. */
export interface Derives {
  /** Brings the caches in line, once a rewind or an exact restore has put back all state. It changes no state. */
  afterRewind(): void;
}

/** The `Kept` of a class that a game's field may refer to, but that has no state of its own. */
export const STATELESS: Kept = { fields: [] };

/** The declaration of a prototype's class. */
export function keptOf(prototype: object | null): Kept | undefined {
  return (prototype?.constructor as { [KEPT]?: Kept } | undefined)?.[KEPT];
}
