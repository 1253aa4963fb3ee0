import type { Actors, SpawnOptions } from '../../actors/actor-level.js';
import type { Actor } from '../../actors/actor.js';
import type { ActorClass, Mixin } from '../../actors/mixin.js';
import type { ActorKinds, Settings } from '../../actors/registry.js';
import type { Point } from '../../geometry/shapes.js';
import type { Checked, NamedSettings } from '../../files/game-names.js';
import type { Strategy } from '../../systems/chase/strategies/strategy.js';
import { ContextScenePlugin } from './context-scene-plugin.js';
import type { LevelsContext } from './levels-context.js';

/** `this.actors` in a scene: the Game's registry, and the actors of the scene's level. With no level, queries find none. */
export class ActorsPlugin extends ContextScenePlugin<LevelsContext> implements Actors {
  get count(): number {
    return this.actors?.count ?? 0;
  }

  /** Names a class as Tiled does, for every scene of the Game. `defaults` make a variant without a subclass. */
  register<T extends Actor, Given extends string = string>(
    name: string,
    Class: ActorClass<T>,
    defaults?: NamedSettings<Settings<NoInfer<T>>, Given>,
  ): void {
    this.context.registry.register(name, Class, defaults);
  }

  /** Registers classes and variants by name: `registerAll({ Player, Enemy })`. */
  registerAll(kinds: ActorKinds): void {
    this.context.registry.registerAll(kinds);
  }

  /** Names a strategy for `Chase`, so that the Tiled property `Strategy` can choose it. */
  registerStrategy(name: string, strategy: Strategy): void {
    this.context.registry.strategies.register(name, strategy);
  }

  /** Names the classes and constants that saves refer to: `registerSavable({ Shield, Sword })`. */
  registerSavable(values: Readonly<Record<string, unknown>>): void {
    this.context.registry.registerSavable(values);
  }

  spawn<T extends Actor = Actor, Kind extends string = string, Given extends string = string>(
    kind: Checked<'actor', Kind> | ActorClass<T>,
    settings?: NamedSettings<Settings<NoInfer<T>>, Given>,
    options?: SpawnOptions,
  ): T {
    return this.host.levels.require().actors.spawn(kind, settings, options);
  }

  all(): Actor[] {
    return this.actors?.all() ?? [];
  }

  named(name: string): Actor[] {
    return this.actors?.named(name) ?? [];
  }

  at(cell: Readonly<Point>): Actor[] {
    return this.actors?.at(cell) ?? [];
  }

  ofClass<T extends Actor>(Class: abstract new () => T): T[] {
    return this.actors?.ofClass(Class) ?? [];
  }

  withMixin<Adds>(mixin: Mixin<Adds>): (Actor & Adds)[] {
    return this.actors?.withMixin(mixin) ?? [];
  }

  first<T extends Actor>(Class: abstract new () => T): T | undefined {
    return this.actors?.first(Class);
  }

  private get actors(): Actors | undefined {
    return this.host.levels.current?.actors;
  }
}
