import { LevelKitError } from '../../../errors/levelkit-error.js';
import { foldName } from '../../../errors/nearest-name.js';
import type { Strategies, Strategy } from './strategy.js';

/** Whether a value has what a strategy needs. */
export function isStrategy(value: unknown): value is Strategy {
  return typeof (value as Partial<Strategy> | null | undefined)?.nextGoal === 'function';
}

/** Strategies by their name in Tiled, in any letter case. */
export class StrategyRegistry {
  private readonly entries: Map<string, { name: string; strategy: Strategy }> = new Map();

  constructor(
    first: Strategies = {},
    /** A registry whose strategies count too, and go before those of the same name here. */
    private readonly overrides?: StrategyRegistry,
  ) {
    this.registerAll(first);
  }

  /** As they were registered. */
  get names(): string[] {
    return [...[...this.entries.values()].map(({ name }) => name), ...(this.overrides?.names ?? [])];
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
    return this.overrides?.find(name) ?? this.entries.get(foldName(name))?.strategy;
  }
}
