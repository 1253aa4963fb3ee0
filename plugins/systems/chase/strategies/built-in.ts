import type { Point } from '../../../geometry/shapes.js';
import { assault, tricky } from './assault.js';
import { flee } from './flee.js';
import { patrol } from './patrol.js';
import type { Situation, Strategy } from './strategy.js';
import { wander } from './wander.js';

/** The built-in strategies, for a strategy of your own to build on. */
export const strategies: Readonly<
  Record<'pursue' | 'assault' | 'tricky' | 'flee' | 'wander' | 'patrol' | 'stand', Strategy>
> = {
  pursue: { nextGoal: ({ target }: Situation): Readonly<Point> | null => target },
  assault,
  tricky,
  flee,
  wander,
  patrol,
  stand: { nextGoal: (): null => null },
};
