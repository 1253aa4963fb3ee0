import type { Point } from '../../../geometry/shapes.js';
import { STATE } from '../../../actors/actor-state.js';
import { checkNeeds, pointsOf } from './needs.js';
import type { Situation, Strategy, StrategyNeed } from './strategy.js';

const NEEDS: readonly StrategyNeed[] = [{ field: 'patrolPath', kind: 'path', purpose: 'patrol' }];

/** Walks the actor's `patrolPath` from its nearest point: a polygon round and round, anything else back and forth. */
export const patrol: Strategy = {
  requiredFields: NEEDS,
  nextGoal({ actor, goal, memory }: Situation): Readonly<Point> | null {
    if (goal) return goal;
    // Checked here too, for a strategy that builds on this one and declares nothing.
    checkNeeds(actor, NEEDS);
    const path = actor.patrolPath ?? [];
    const points = pointsOf(path);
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
