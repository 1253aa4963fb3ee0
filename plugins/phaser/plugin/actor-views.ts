import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import { viewsOf, type LevelView, type ViewName } from '../../actors/level-view.js';
import { SOURCES, type ActorView, type StandIn, type ViewLoader, type ViewSurroundings } from './view-loader.js';

/** The actors that name a view, and that view once its code is there. */
interface Stage {
  readonly actors: Set<Actor>;
  view?: ActorView;
  standIn?: StandIn;
}

/** Hands each actor of a level to the views that its class names. A view is made when an actor first needs it. */
export class ActorViews implements LevelView {
  private readonly stages: Map<ViewName, Stage> = new Map();
  private readonly byClass: Map<unknown, readonly Stage[]> = new Map();

  constructor(
    private readonly surroundings: ViewSurroundings,
    private readonly loader: ViewLoader,
  ) {}

  add(actor: Actor): void {
    for (const { actors, view } of this.stagesOf(actor)) {
      actors.add(actor);
      view?.add(actor);
    }
  }

  remove(actor: Actor): void {
    for (const { actors, view } of this.stagesOf(actor)) if (actors.delete(actor)) view?.remove(actor);
  }

  shelve(actor: Actor, isShelved: boolean): void {
    if (isShelved) this.remove(actor);
    else this.add(actor);
  }

  draw(cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void {
    const { surroundings } = this;
    for (const name of Object.keys(SOURCES) as ViewName[])
      if (SOURCES[name].isShownBy?.(surroundings.level)) this.stageOf(name);
    for (const [name, stage] of this.stages) {
      const { StandIn } = SOURCES[name];
      const View = this.loader.loaded.get(name);
      if (View && !stage.view) {
        stage.standIn?.destroy();
        stage.view = new View(surroundings);
        for (const actor of stage.actors) stage.view.add(actor);
      }
      (stage.view ?? (stage.standIn ??= StandIn && new StandIn(surroundings)))?.draw(cameras);
    }
  }

  destroy(): void {
    for (const { view, standIn } of this.stages.values()) (view ?? standIn)?.destroy();
  }

  private stagesOf({ constructor: Class }: Actor): readonly Stage[] {
    let stages = this.byClass.get(Class);
    if (!stages) this.byClass.set(Class, (stages = viewsOf(Class).map((name) => this.stageOf(name))));
    return stages;
  }

  private stageOf(name: ViewName): Stage {
    let stage = this.stages.get(name);
    if (!stage) {
      this.stages.set(name, (stage = { actors: new Set() }));
      void this.loader.load(name, this.surroundings.warn);
    }
    return stage;
  }
}
