import { LevelKitError } from '../errors/levelkit-error.js';
import type { MethodName } from '../files/game-names.js';
import type { ActorLevel, Timer } from './actor-level.js';
import type { Actor } from './actor.js';
import { InputHooks } from './hooks.js';
import type { Rendered } from './renderer-types.js';

/** The key under which the engine leaves a game instance its level, scene and HUD. */
export const SURROUNDINGS: unique symbol = Symbol('surroundings');

function known<T>(value: T | undefined, problem: string): T {
  if (value === undefined) throw new LevelKitError(problem, { part: 'game instance' });
  return value;
}

/** @internal What keeps the game's clock. */
export interface Timekeeper {
  readonly clock: {
    start(seconds: number, repeats: boolean, callback: string | (() => void), target: object, args: unknown[]): Timer;
  };
}

function clockOf({ [SURROUNDINGS]: { rooms } }: GameInstance): Timekeeper['clock'] {
  return known(rooms, 'No game has started yet. Start timers from onGameStart or onLevelStart on.').clock;
}

/** What outlives levels: the score, the lives, the flow from stage to stage. It hears input before the actors do. */
export class GameInstance extends InputHooks {
  /** @internal */
  readonly [SURROUNDINGS]: {
    level?: ActorLevel;
    rooms?: Timekeeper;
    scene?: Rendered<'scene'>;
    hud?: Rendered<'hud'>;
  } = {};

  /** The level that runs now or, between levels, the last one. */
  get level(): ActorLevel {
    return known(this[SURROUNDINGS].level, 'No level has started yet. Use the level from onLevelStart on.');
  }

  /** The Phaser scene of that level, or the one that `runGame` made. */
  get scene(): Rendered<'scene'> {
    return known(this[SURROUNDINGS].scene, 'It runs in no scene.');
  }

  /** The HUD that `runGame` shows. */
  get hud(): Rendered<'hud'> {
    return known(
      this[SURROUNDINGS].hud,
      'It has no HUD. Give runGame one, and use it from onGameStart on. Node and a server have none: check level.scene.',
    );
  }

  /** Calls back once after some seconds of game time, in whichever level runs then. The name of a method, which gets `args`, can be saved; a function cannot. */
  after<Given extends string>(
    seconds: number,
    callback: MethodName<this, Given> | (() => void),
    ...args: unknown[]
  ): Timer {
    return clockOf(this).start(seconds, false, callback, this, args);
  }

  /** Calls back at an interval of game time, from room to room. It takes what `after` does. */
  every<Given extends string>(
    seconds: number,
    callback: MethodName<this, Given> | (() => void),
    ...args: unknown[]
  ): Timer {
    return clockOf(this).start(seconds, true, callback, this, args);
  }

  /** `runGame` has loaded the assets and shows the HUD. The first level comes next, or when a returned promise resolves. */
  onGameStart?(): void | Promise<void>;
  /** A level has started, and its actors have had `onBeginPlay`. */
  onLevelStart?(level: ActorLevel): void;
  /** Called in place of `onLevelStart` for a level that is restored from a save, after its actors' `onRestore`. */
  onRestore?(level: ActorLevel): void;
  /** A level has become the one that runs: after `onLevelStart`, on each return, and after a restore. The carried actors are in place. */
  onLevelEnter?(level: ActorLevel): void;
  /** A travel is about to leave a level. Add to `carried` whatever else should go along. */
  onLevelLeave?(level: ActorLevel, carried: Actor[]): void;
  /** A player has joined, and that player's actors are active. Player 1 joins in the game's first step. */
  onPlayerJoin?(player: number): void;
  /** A player has left, and that player's actors are inactive. */
  onPlayerLeave?(player: number): void;
  /** Called in every step, before the actors' `update`. `dt` is in seconds. */
  update?(dt: number): void;
  /** A level is about to end. Its actors are still there. */
  onLevelEnd?(level: ActorLevel): void;
}
