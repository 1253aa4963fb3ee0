// Gives a game and its levels the built-in parts, which `actors/` and `level/` do not know.
import { Level, type LevelSetup } from '../level/level.js';
import { LevelQueries } from './colliders/level-queries.js';
import { Registry } from '../actors/registry.js';
import { AnimatedActor, BlockingArea, ImageActor } from './built-ins.js';
import { StrategyRegistry } from './chase/strategies/strategy-registry.js';
import { ShaderActor } from './drawing/shader-actor.js';

/** A game's actor classes and strategies. The built-in classes are there from the start; `Chase` brings its strategies. */
export class GameRegistry extends Registry {
  readonly strategies: StrategyRegistry = new StrategyRegistry();

  constructor() {
    super();
    this.registerAll({ ImageActor, AnimatedActor, BlockingArea, ShaderActor });
  }

  override savable(): [string, unknown][] {
    const { strategies } = this;
    const named = strategies.names.map((name): [string, unknown] => [`strategy ${name}`, strategies.find(name)]);
    return [...super.savable(), ...named];
  }
}

/** Puts a level together, for a scene and for Node alike. */
export function createLevel(setup: LevelSetup): Level {
  const create = (final: LevelSetup): Level => new Level(final, (level) => new LevelQueries(level));
  const open = (given: LevelSetup): Level => given.tape?.open(given, create) ?? create(given);
  return setup.rooms?.driver?.open(setup, open) ?? open(setup);
}
