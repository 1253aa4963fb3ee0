import type { Point } from '../../../geometry/shapes.js';
import { STATE } from '../../../actors/actor-state.js';
import type { Situation, Strategy } from './strategy.js';

/** In cells. */
const LONGEST_FALSE_DISTANCE = 30;

function bestNeighbour(situation: Situation, scoreOf: (point: Point) => number): Readonly<Point> | null {
  const { target, goal } = situation;
  if (goal || !target) return goal;
  if (situation.cellsToTarget(situation.here) <= 0.5) return target;
  let best = null;
  let least = Infinity;
  for (const neighbour of situation.neighbours()) {
    const score = scoreOf(neighbour);
    if (score < least) [best, least] = [neighbour, score];
  }
  return best;
}

/** Steps to the open neighbouring cell that is nearest the target in a straight line, so walls can fool it. */
export const assault: Strategy = {
  nextGoal: (situation: Situation): Readonly<Point> | null =>
    bestNeighbour(situation, (point) => situation.cellsToTarget(point)),
};

/** Like `assault`, but one score in six is a random distance of 0 to 30 cells. */
export const tricky: Strategy = {
  nextGoal(situation: Situation): Readonly<Point> | null {
    const { random } = situation.actor[STATE].level;
    return bestNeighbour(situation, (point) =>
      random.next() < 1 / 6 ? random.between(0, LONGEST_FALSE_DISTANCE) : situation.cellsToTarget(point),
    );
  },
};
