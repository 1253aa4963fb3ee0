import type { Actor } from '../actors/actor.js';
import type { Point } from '../geometry/shapes.js';
import type { Level, LevelSetup } from './level.js';

export type Values = Readonly<Record<string, unknown>>;

/** A HUD, as a driver that undoes steps needs it. */
export interface WatchedHud {
  onSet?(hud: WatchedHud, before: Values): void;
  set(values: Values): unknown;
}

/** Runs a game's steps in place of its levels' own clocks: an online match, on a client or on the server. */
export interface Driver {
  /** Whether the code that runs now runs on every machine of the match, as a step's hooks do. */
  readonly isShared: boolean;
  /** Makes each level of the game. */
  open(setup: LevelSetup, create: (setup: LevelSetup) => Level): Level;
  advance(seconds: number): void;
  /**
   * Whether the step that runs may do what no rewind undoes: settle a promise, or change or end levels. If it may not, the
   * step is a guess, and runs again when its input is certain.
   */
  allows(act: 'promise' | 'change'): boolean;
  /** Takes an effect that a hook or timer of an actor asks for. */
  effect?(play: () => void, actorId: number): void;
  /** Moves the point at which an actor is drawn. */
  smooth?(actor: Actor, drawn: Point): void;
  /** The game ends its levels, or starts another. */
  stopped?(): void;
}
