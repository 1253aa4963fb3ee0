import { atan2, cos } from '../../../geometry/portable-math.js';
import type { Point } from '../../../geometry/shapes.js';
import { STATE } from '../../../actors/actor-state.js';
import type { Situation, Strategy } from './strategy.js';

const CHANCE_TO_GO_ON = 0.75;

/** Strolls from cell to cell at random. It mostly keeps its heading, and turns back only when it must. */
export const wander: Strategy = {
  nextGoal(situation: Situation): Readonly<Point> | null {
    if (situation.goal) return situation.goal;
    const { actor, here, memory } = situation;
    const { level } = actor[STATE];
    const { heading = 2 * Math.PI * level.random.next() } = memory;
    const steps = situation.neighbours().map((point) => {
      const { x, y } = level.offset(here, point);
      return { point, heading: atan2(y, x) };
    });
    const onward = steps.filter((step) => cos(step.heading - heading) > -0.1);
    const straight = level.random.next() < CHANCE_TO_GO_ON && steps.find((step) => step.heading === heading);
    const step = straight || level.random.pick(onward.length > 0 ? onward : steps);
    memory.heading = step?.heading;
    return step?.point ?? null;
  },
};
