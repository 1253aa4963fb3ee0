import type { Point } from '../../../geometry/shapes.js';
import type { Situation, Strategy } from './strategy.js';

/** How many cells it weighs at each step: enough to see past a niche or round a corner. */
const WEIGHED_CELLS = 48;
/** It does not dart past the target more closely than this, in cells. */
const SAFE_DISTANCE = 2;

/** Heads for the cell close by that is farthest from the target, and stands when it is cornered. */
export const flee: Strategy = {
  nextGoal(situation: Situation): Readonly<Point> | null {
    const { target, goal, here } = situation;
    if (goal || !target) return goal;
    let best: Point | null = null;
    let farthest = situation.cellsToTarget(here);
    const nearestAllowed = Math.min(farthest, SAFE_DISTANCE);
    const keyOf = ({ x, y }: Point): string => `${x} ${y}`;
    const seen = new Set([keyOf(here)]);
    const visits: { point: Point; firstStep?: Point }[] = [{ point: here }];
    for (const { point: from, firstStep } of visits) {
      if (visits.length > WEIGHED_CELLS) break;
      for (const point of situation.neighbours(from)) {
        const distance = situation.cellsToTarget(point);
        if (distance < nearestAllowed || seen.has(keyOf(point))) continue;
        seen.add(keyOf(point));
        visits.push({ point, firstStep: firstStep ?? point });
        if (distance > farthest) [best, farthest] = [firstStep ?? point, distance];
      }
    }
    return best;
  },
};
