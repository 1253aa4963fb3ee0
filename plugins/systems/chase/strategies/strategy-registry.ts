import { LevelKitError } from '../../../errors/levelkit-error.js';
import type { Point } from '../../../geometry/shapes.js';
import { foldName } from '../../../errors/nearest-name.js';
import { assault, tricky } from './assault.js';
import { flee } from './flee.js';
import { patrol } from './patrol.js';
import type { Situation, Strategies, Strategy } from './strategy.js';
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

/** Whether a value has what a strategy needs. */
export function isStrategy(value: unknown): value is Strategy {
  return typeof (value as Partial<Strategy> | null | undefined)?.nextGoal === 'function';
}

/** The strategies of a game, by their name in Tiled, in any letter case. The built-ins are there from the start. */
export class StrategyRegistry {
  private readonly entries: Map<string, { name: string; strategy: Strategy }> = new Map();

  constructor() {
    this.registerAll(strategies);
  }

  /** As they were registered, the built-ins first. */
  get names(): string[] {
    return [...this.entries.values()].map(({ name }) => name);
  }

  register(name: string, strategy: Strategy): void {
    if (typeof name !== 'string' || foldName(name) === '' || !isStrategy(strategy)) {
      const problem = 'A strategy is registered with a name and an object that has the method nextGoal(situation).';
      throw new LevelKitError(problem, { part: typeof name === 'string' ? `strategy "${name}"` : undefined });
    }
    this.entries.set(foldName(name), { name, strategy });
  }

  registerAll(named: Strategies): void {
    for (const [name, strategy] of Object.entries(named)) this.register(name, strategy);
  }

  find(name: string): Strategy | undefined {
    return this.entries.get(foldName(name))?.strategy;
  }
}
