import { Registry } from '../actors/registry.js';
import { AnimatedActor, BlockingArea, ImageActor } from './built-ins.js';
import { StrategyRegistry } from './chase/strategies/strategy-registry.js';
import { ShaderActor } from './drawing/shader-actor.js';

/** A game's actor classes and strategies. The built-in ones are there from the start. */
export class GameRegistry extends Registry {
  readonly strategies: StrategyRegistry = new StrategyRegistry();

  constructor() {
    super();
    this.registerAll({ ImageActor, AnimatedActor, BlockingArea, ShaderActor });
  }
}
