import type { Point } from '../../../geometry/shapes.js';
import { STATE } from '../../../actors/actor-state.js';
import type { Situation, Strategy } from './strategy.js';

/** Walks the actor's `patrolPath` from its nearest point: a polygon round and round, anything else back and forth. */
export const patrol: Strategy = {
  nextGoal({ actor, goal, memory }: Situation): Readonly<Point> | null {
    if (goal) return goal;
    const path = actor.patrolPath ?? [];
    const points = 'points' in path ? path.points : path;
    if (points.length === 0) {
      const advice = 'Give it the object property PatrolPath, which names a polyline or polygon, or set patrolPath.';
      throw actor[STATE].error(`It has nothing to patrol. ${advice}`);
    }
    if (memory.stop === undefined) {
      const distances = points.map((point) => actor[STATE].level.distance(actor, point));
      memory.stop = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
    } else memory.stop++;
    const isRound = points.length === 1 || ('shape' in path && path.shape === 'polygon');
    const lap = isRound ? points.length : 2 * points.length - 2;
    const stop = memory.stop % lap;
    return points[stop < points.length ? stop : lap - stop];
  },
};
