import type { Point } from '../geometry/shapes.js';
import type { ActorLevel } from './actor-level.js';
import type { Actor } from './actor.js';

/** The phases of a step in which systems can work, in the order that they run. */
export const PHASE_NAMES: readonly PhaseName[] = ['input', 'paths', 'ai', 'update', 'movement', 'hits'];

/** A phase of the step. */
export type PhaseName = 'input' | 'paths' | 'ai' | 'update' | 'movement' | 'hits';

/** Work that a system does in every step. */
export interface SystemTask {
  readonly phase: PhaseName;
  /** Lower runs first; ties go by the systems' names. The phase's own work is at 0. Default 100, after all of ours. */
  readonly order?: number;
  /** `dt` is in seconds. */
  run(dt: number): void;
}

/** Does the work of a mixin for all the actors of one level that have the mixin. */
export interface System {
  /** Read once, when the system is made. */
  readonly tasks?: readonly SystemTask[];
  /** An actor with the mixin has come. Its fields are set, and `onBeginPlay` follows. */
  add?(actor: Actor): void;
  /** Follows `add` for an actor that is spawned with the option `from`. */
  spawnedFrom?(actor: Actor, from: Readonly<Point>): void;
  /** The position of one of the system's actors was written. */
  teleported?(actor: Actor): void;
  /** One of the system's actors was destroyed, perhaps in the middle of a task. */
  destroyed?(actor: Actor): void;
  /** @internal Players have joined or left. The game instance hears of it next. */
  playersChanged?(): void;
  /** Called when the system should drop its destroyed actors: after a step that destroyed some, and when the level ends. */
  removeDestroyed?(): void;
  /** The system's own state for a save: any value that a field could hold, actors too. It must change nothing. */
  save?(): unknown;
  /** @internal Throws if what `save` would give cannot be written. A reload in development writes nothing, and does not ask. */
  checkSavable?(): void;
  /** Takes what `save` gave. It comes after `add` for every restored actor, and before any `onRestore`. */
  restore?(saved: unknown): void;
}

/** Names a system and makes it. A mixin lists such definitions, and `level.system` takes one. */
export interface SystemDefinition<S extends System = System> {
  /** No two systems of a level have the same name. */
  readonly name: string;
  /** @internal The systems that this one makes in the course of play, so that an exact restore can find them. */
  readonly uses?: readonly SystemDefinition[];
  /** Called once in a level, when the system is first needed. */
  create(level: ActorLevel): S;
}

/** The key under which a composed class's prototype lists the systems of its mixins. */
export const SYSTEMS: unique symbol = Symbol('systems');

/** The systems of an actor's mixins. Those of a mixin's needs come before its own. */
export function systemsOf(actor: object): readonly SystemDefinition[] {
  return (actor as { [SYSTEMS]?: readonly SystemDefinition[] })[SYSTEMS] ?? [];
}
