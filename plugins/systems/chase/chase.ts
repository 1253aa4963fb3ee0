import type { ByName, MethodName, Name, Suggested } from '../../files/game-names.js';
import type { Point } from '../../geometry/shapes.js';
import type { MapObject } from '../../tiled/model.js';
import { defineMixin, type ActorClass, type Mixin } from '../../actors/mixin.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { PropertyTypes } from '../../actors/properties/property-types.js';
import { strategies } from './strategies/built-in.js';
import type { Strategy } from './strategies/strategy.js';
import { CHASES, withTrait } from '../colliders/body-traits.js';
import { Movement } from '../movement/movement.js';
import { chaseSystem, DRIVER } from './chase-system.js';
import type { Chaser } from './chaser.js';
import { MoveOrder } from './move-order.js';

/** How a `moveTo` ended. After `unreachable` the actor stands as near as it could come. */
export type MoveOutcome = 'arrived' | 'unreachable' | 'blocked' | 'cancelled';

/** The options of `moveTo`. */
export interface MoveOptions<Owner = unknown, Given extends string = string> {
  /** How near counts as there, in pixels. Default 0: the very point, or as near as the body fits. */
  readonly tolerance?: number;
  /** How many seconds other bodies may hold the actor up in one place before it gives up as `blocked`. Default 5. */
  readonly patience?: number;
  /** Called within the step in which the journey ends, so at the same level time at any frame rate. The name of a method of the actor can be saved. */
  readonly onEnd?: MethodName<Owner, Given> | ((outcome: MoveOutcome) => void);
}

/** A `moveTo` under way. Await it, or read its `status` between steps. It never rejects. */
export interface Journey extends Promise<MoveOutcome> {
  readonly status: 'moving' | MoveOutcome;
  cancel(): void;
}

/** Steers an actor round walls to its target, or wherever its strategy or `moveTo` sends it. */
export interface Chase {
  /** An actor or any point. Default null: the nearest active actor that has `Controller`. */
  target: Readonly<Point> | null;
  /** How the actor chases: a strategy, or the name of one. Default `pursue`. */
  strategy: Suggested<'strategy'> | Strategy;
  /** What the actor does while it has no target, or does not see it. Default `stand`. */
  idleStrategy: Suggested<'strategy'> | Strategy;
  /** The actor chases only a target that it sees within this many pixels. Default 0: it always knows where the target is. */
  sightRange: number;
  /** The width of the actor's view around `facing`, in radians. Default 2π: it sees all round. */
  sightAngle: number;
  /** How many seconds the actor goes on chasing a target that it no longer sees. Default 2. */
  sightMemory: number;
  /** What `patrol` walks: a polyline or polygon object, or points in pixels. Default null. */
  patrolPath: MapObject | readonly Readonly<Point>[] | null;
  /** What ground costs this actor, by tile class, in place of the tiles' `Cost`. It never enters `Infinity`. Default null. */
  costs: ByName<Name<'tileClass'>, number> | null;
  /** Moves from cell centre to cell centre at `maxSpeed`, with no shortcuts and no acceleration. Default false. */
  movesByCell: boolean;
  /** False while the idle strategy or a `moveTo` is in charge. */
  readonly isChasing: boolean;
  /** Goes to a point or an actor; its strategies wait meanwhile. A new call cancels the one before. */
  moveTo<Given extends string>(point: Readonly<Point>, options?: MoveOptions<this, Given>): Journey;
  /** The points that the actor means to pass, in pixels, from where it stands. Past a seam they go on beyond the map's edge. */
  plannedRoute(): Point[];
}

function driverOf(actor: { [STATE]: ActorState; [DRIVER]?: Chaser }): Chaser {
  const driver = actor[DRIVER];
  if (driver) return driver;
  throw actor[STATE].error('It is not in play. Use moveTo and plannedRoute from onBeginPlay on.');
}

export const Chase: Mixin<Chase, 'Chase', typeof Movement> = defineMixin(
  'Chase',
  [Movement],
  (Base): ActorClass<Chase> =>
    withTrait(
      CHASES,
      class extends Base {
        static properties: PropertyTypes = {
          target: 'point',
          strategy: 'strategy',
          idleStrategy: 'strategy',
          patrolPath: 'object',
          costs: 'numbers',
        };
        static savable: object = {
          'levelkit.MoveOrder': MoveOrder,
          ...Object.fromEntries(Object.entries(strategies).map(([name, strategy]) => [`strategy ${name}`, strategy])),
        };
        static unsaved: PropertyKey[] = [DRIVER];
        [DRIVER]: Chaser | undefined = undefined;
        target: Readonly<Point> | null = null;
        strategy: string | Strategy = 'pursue';
        idleStrategy: string | Strategy = 'stand';
        sightRange: number = 0;
        sightAngle: number = 2 * Math.PI;
        sightMemory: number = 2;
        patrolPath: MapObject | readonly Readonly<Point>[] | null = null;
        costs: Readonly<Record<string, number>> | null = null;
        movesByCell: boolean = false;

        get isChasing(): boolean {
          return this[DRIVER]?.isChasing ?? false;
        }

        moveTo(point: Readonly<Point>, options?: MoveOptions): Journey {
          return driverOf(this).moveTo(point, options);
        }

        plannedRoute(): Point[] {
          return driverOf(this).plannedRoute();
        }
      },
    ),
  [chaseSystem],
);
