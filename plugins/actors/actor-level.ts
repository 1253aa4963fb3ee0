// What an actor can ask of its level. plugins/level implements it.
import type { Checked, Name, NamedSettings, TimerMethod } from '../files/game-names.js';
import type { Point, Rect, Shape } from '../geometry/shapes.js';
import type { Input } from '../input/input.js';
import type { Paths } from '../pathfinding/paths.js';
import type { TiledMap } from '../tiled/model.js';
import type { LevelLayer } from '../tilemap/level-layer.js';
import type { Actor } from './actor.js';
import type { GameInstance } from './game-instance.js';
import type { Hit, Hooks } from './hooks.js';
import type { ActorClass, Mixin } from './mixin.js';
import type { Random } from './random.js';
import type { Recording, ReplayProgress } from './recording.js';
import type { Settings } from './registry.js';
import type { Rendered } from './renderer-types.js';
import type { SavedLevel } from './saved-level.js';
import type { Rooms } from './rooms.js';
import type { System, SystemDefinition } from './system.js';

/** A call that waits on level time. */
export interface Timer {
  cancel(): void;
}

/** A level between two steps, in memory, for `level.rewind`. */
export interface Snapshot {
  /** The level's `stepCount` when it was taken. */
  readonly stepCount: number;
}

/** How `actors.spawn` brings an actor to its place. */
export interface SpawnOptions {
  /**
   * An actor or a point. The new actor's collider is swept from there to its `x` and `y`, and stops at the first solid
   * thing but that actor, so a shot never starts behind a wall. `x` and `y` default to it. Default: no sweep.
   */
  readonly from?: Readonly<Point>;
}

/** The actors of a level, in the order that they came. Queries leave out destroyed actors, and return a new array each time. */
export interface Actors {
  /** The number of living actors. */
  readonly count: number;
  /** Makes an actor from a registered name or a class. `settings` sets its fields, such as `x` and `y`. */
  spawn<T extends Actor = Actor, Kind extends string = string, Given extends string = string>(
    kind: Checked<'actor', Kind> | ActorClass<T>,
    settings?: NamedSettings<Settings<NoInfer<T>>, Given>,
    options?: SpawnOptions,
  ): T;
  all(): Actor[];
  named(name: string): Actor[];
  /** The actors whose colliders' centres, or else positions, are in a cell. */
  at(cell: Readonly<Point>): Actor[];
  /** The actors of a class or its subclasses. */
  ofClass<T extends Actor>(Class: abstract new () => T): T[];
  withMixin<Adds>(mixin: Mixin<Adds>): (Actor & Adds)[];
  /** The first actor of a class or its subclasses. */
  first<T extends Actor>(Class: abstract new () => T): T | undefined;
}

/** A circle by its centre, or an upright rectangle by its top left corner. */
export type Area = Readonly<Point & { radius: number }> | Readonly<Rect>;

/** What a collision query looks at. */
export interface QueryOptions<Given extends string = string> {
  /** Only these collision layers. Walls are on `walls`. Default: all. */
  readonly layers?: readonly Checked<'collisionLayer', Given>[];
  /** An actor to leave out, usually the one that asks. */
  readonly ignore?: Actor;
  /** Whether sensors count. Default: true for `overlap`, false for casts. */
  readonly sensors?: boolean;
  /** Leaves out the actors for which it is false. */
  readonly filter?: (actor: Actor) => boolean;
}

/** The first thing that a cast meets. */
export interface CastHit extends Hit {
  /** How far the ray or shape got, in pixels. */
  readonly distance: number;
}

/** Questions about colliders and walls. All of them see across the seams of a looping level. */
export interface CollisionQueries {
  /** The actors whose colliders overlap an area. */
  overlap<Given extends string>(area: Area, options?: QueryOptions<Given>): Actor[];
  /** Whether an area overlaps a wall of the map, or anything else on the layer `walls`. */
  overlapsWall(area: Area): boolean;
  /** The first thing on the straight line between two points, or null. */
  raycast<Given extends string>(
    from: Readonly<Point>,
    to: Readonly<Point>,
    options?: QueryOptions<Given>,
  ): CastHit | null;
  /** The first thing that an area meets when it moves by `dx` and `dy`, or null. */
  shapeCast<Given extends string>(area: Area, dx: number, dy: number, options?: QueryOptions<Given>): CastHit | null;
}

/** A running level. */
export interface ActorLevel {
  /** The map as it was loaded, with its layers, tiles, objects and properties. Edits do not show here. */
  readonly map: TiledMap;
  /** The map's edge, in pixels; null on a map that has none. */
  readonly bounds: Readonly<Rect> | null;
  /** Whether the map's opposite edges are joined. */
  readonly isLooping: boolean;
  /** The cells that are solid on the layer `walls`, as the fewest rectangles in pixels. Merged anew after an edit. */
  readonly walls: readonly Readonly<Rect>[];
  /** The walls on the layer `walls` that are not whole cells. */
  readonly wallShapes: readonly Shape[];
  readonly actors: Actors;
  readonly collision: CollisionQueries;
  readonly paths: Paths;
  /** What all players do. */
  readonly input: Input;
  /** The numbers of the players who are there, in rising order. Offline, 1 is always among them. */
  readonly players: number[];
  /** The players on this machine. It differs between the machines of an online game, so use it only for cameras and HUDs. */
  readonly localPlayers: number[];
  readonly random: Random;
  /** The key that the level's map was loaded under. */
  readonly key: Name<'level'>;
  /** The way to the game's other levels. */
  readonly rooms: Rooms;
  /** True while the level has been left by `travel`, and waits for a return. */
  readonly isRemembered: boolean;
  /** How far the recording of the option `replay` has been played; undefined without that option. */
  readonly replay: ReplayProgress | undefined;
  /** The `gameVersion` of the save that the level was restored from; undefined if it was not restored. */
  readonly savedVersion: number | undefined;
  /** How far the map's content has moved since that save, in pixels. The actors have moved with it, but not the points in their fields. */
  readonly savedShift: Readonly<Point>;
  /** Seconds of play so far: the steps taken, divided by 60. */
  readonly time: number;
  /** The number of the step that runs now, or that ran last. The first is 1. */
  readonly stepCount: number;
  /** The real time that a step takes, in milliseconds, smoothed over about half a second. */
  readonly stepMs: number;
  /** The Phaser scene that shows the level; undefined without one. */
  readonly scene: Rendered<'scene'> | undefined;
  /** True once the level is stopped or replaced. In `onEndPlay` it tells the level's end from the actor's own. */
  readonly isEnded: boolean;
  /** While true, no actor or timer runs. The game instance still hears input. Default false. */
  isPaused: boolean;
  /** One player's controls, actions and pointer. Throws if that player is not there. */
  inputOf(player: number): Input;
  /**
   * Gives a new player some controls from the next step on, and returns the player's number. Beside single controls,
   * the list may have a gamepad such as `Pad2`, and `WASD`, `Arrows` or `Drag`. Player 1 keeps all others.
   */
  addPlayer(controls: readonly string[]): number;
  /** Has a player leave in the next step. The controls go back to player 1. */
  removePlayer(player: number): void;
  /** "Press a button to join": whenever no player has these controls, a press of one adds a player with them. */
  offerPlayer(controls: readonly string[]): void;
  /** A layer or group by its name, or by a path such as `House/Roof`, to change its tiles and its look. */
  layer<Given extends string>(name: Checked<'layer', Given>): LevelLayer;
  /**
   * How fast the level runs: 0.5 is slow motion, with half as many steps a second, each still 1/60 s of level time. The
   * scene's `time.timeScale` multiplies it. At 0 no hook or timer of the level runs, so use `hitStop` there. Default 1.
   */
  timeScale: number;
  /** The colour of all that no `Light` reaches, as `0xRRGGBB`. Default: the map property `Ambient`, or white for day. */
  ambient: number;
  /** Holds the level still for some seconds of real time. What the player presses meanwhile comes in the next step. */
  hitStop(seconds: number): void;
  /** Sorts a Phaser object among the actors of an object layer, by its bottom edge. It stays yours to move and destroy. */
  addToLayer<T extends Rendered<'attachable'> | undefined, Given extends string = string>(
    gameObject: T,
    layerName: Checked<'layer', Given>,
  ): T;
  /** The level as JSON data, for the option `saved`. Throws at what cannot be saved; the level runs on either way. */
  save(): SavedLevel;
  /** The level's state, with the game instance's fields and the held controls. Call it between steps, not in a hook. */
  snapshot(): Snapshot;
  /** Puts the same objects back as a snapshot has them, and calls no hook. Later snapshots are then of no use. */
  rewind(snapshot: Snapshot): void;
  /** Plays a sound, particles or a shake: once, however often the step runs, and never without a scene. */
  effect(play: (scene: Rendered<'scene'>) => void): void;
  /** Whether the step that runs now has run before, and was undone by a rewind. */
  readonly isRerun: boolean;
  /** @internal Whether a rewind could bring a destroyed actor back. */
  mayRevive(actor: Actor): boolean;
  /** A text that stands for the simulated state. The same run gives the same one in every JavaScript engine. */
  checksum(): string;
  /** The run so far, over all travels, as JSON data for the option `replay`. Throws without the option `record`. */
  recording(): Recording;
  /** Reports a mistake in the game as the built-in systems do: once, naming the actor, and under `strict` as an error. */
  warn(problem: string, actor?: Actor): void;
  /** The game instance, checked to be of this class. */
  instance<T extends GameInstance>(Class: abstract new (...args: never[]) => T): T;
  /** This level's system of a definition, made now if nothing has needed it yet. */
  system<S extends System>(definition: SystemDefinition<S>): S;
  /**
   * Calls back once after some seconds of level time, unless `owner`, an actor or a component's actor, is destroyed by
   * then. A name is that of a method of `owner`, or else of the game instance. The method gets `args`, and can be saved.
   */
  after<Given extends string, Owner extends Hooks | undefined = undefined>(
    seconds: number,
    callback: TimerMethod<NoInfer<Owner>, Given> | (() => void),
    owner?: Owner,
    ...args: unknown[]
  ): Timer;
  /** Calls back at an interval of level time, until `owner` is destroyed. It takes what `after` does. */
  every<Given extends string, Owner extends Hooks | undefined = undefined>(
    seconds: number,
    callback: TimerMethod<NoInfer<Owner>, Given> | (() => void),
    owner?: Owner,
    ...args: unknown[]
  ): Timer;
  /** The shortest way from one point to another, which on a looping level may cross a seam. */
  offset(from: Readonly<Point>, to: Readonly<Point>): Point;
  /** The length of the shortest way from one point to another, in pixels. */
  distance(from: Readonly<Point>, to: Readonly<Point>): number;
  /** Where an actor is drawn in this frame, between its last two steps. Fills and returns `out`. */
  drawnPosition(actor: Actor, out?: Point): Point;
}
