import type { Point } from '../../../geometry/shapes.js';
import type { Actor } from '../../../actors/actor.js';
import type { Chase } from '../chase.js';

/** What a strategy knows about one chaser. Points are in world pixels. */
export interface Situation {
  readonly actor: Actor & Chase;
  /** What it chases; null if there is nobody. */
  readonly target: Readonly<Point> | null;
  /** The strategy's last answer, until the chaser gets there or gives up; then null. Never the target itself. */
  readonly goal: Readonly<Point> | null;
  /** The centre of the cell that it is in. */
  readonly here: Point;
  /** The strategy's own notes on this chaser. They are emptied when another strategy takes over. */
  readonly memory: Record<string, number | undefined>;
  /** The centres of the cells that this chaser can step to from a point's cell. Default: from its own. */
  neighbours(of?: Readonly<Point>): Point[];
  /** How far a point is from the target in a straight line, in cells; Infinity without a target. */
  cellsToTarget(point: Readonly<Point>): number;
}

/** An actor's field that a strategy cannot do without. */
export interface StrategyNeed {
  /** The field's name, such as `patrolPath`. In Tiled it is an object property. */
  readonly field: string;
  /** `path`: a polyline, a polygon or a list of points. `object`: any object, actor or point. */
  readonly kind: 'path' | 'object';
  /** A verb that completes the error message "It has nothing to …", such as `patrol`. */
  readonly purpose: string;
}

/** Decides where a chaser goes; `Chase` finds the way there. One object serves any number of chasers. */
export interface Strategy {
  /** Fields that the actor must have set. `levelkit check` reports a missing one, and the level throws. Default none. */
  readonly requiredFields?: readonly StrategyNeed[];
  /**
   * A point or an actor to go to, or null to stand. It is asked several times a second, and at once when the chaser
   * arrives: answer with `situation.goal` to let it get there first.
   */
  nextGoal(situation: Situation): Readonly<Point> | null;
}

/** Strategies by their name in Tiled. */
export type Strategies = Readonly<Record<string, Strategy>>;
