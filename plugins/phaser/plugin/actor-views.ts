import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import { viewsOf, type LevelView, type ViewName } from '../../actors/level-view.js';
import {
  VIEW_NAMES,
  VIEW_SOURCES,
  type ActorView,
  type StandIn,
  type ViewLoader,
  type ViewSurroundings,
} from './view-loader.js';

/** The actors that name a view, and that view once its code is there. */
interface ViewEntry {
  readonly actors: Set<Actor>;
  view?: ActorView;
  standIn?: StandIn;
}

/** Hands each actor of a level to the views that its class names. A view is made when an actor first needs it. */
export class ActorViews implements LevelView {
  private readonly entries: Map<ViewName, ViewEntry> = new Map();
  private readonly byClass: Map<unknown, readonly ViewEntry[]> = new Map();

  constructor(
    private readonly surroundings: ViewSurroundings,
    private readonly loader: ViewLoader,
  ) {}

  add(actor: Actor): void {
    for (const { actors, view } of this.entriesOf(actor)) {
      actors.add(actor);
      view?.add(actor);
    }
  }

  remove(actor: Actor): void {
    for (const { actors, view } of this.entriesOf(actor)) if (actors.delete(actor)) view?.remove(actor);
  }

  shelve(actor: Actor, isShelved: boolean): void {
    if (isShelved) this.remove(actor);
    else this.add(actor);
  }

  draw(cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void {
    const { surroundings } = this;
    for (const name of VIEW_NAMES) if (VIEW_SOURCES[name].isShownBy?.(surroundings.level)) this.entryOf(name);
    for (const [name, entry] of this.entries) {
      const { StandIn } = VIEW_SOURCES[name];
      const View = this.loader.loaded.get(name);
      if (View && !entry.view) {
        entry.standIn?.destroy();
        entry.view = new View(surroundings);
        for (const actor of entry.actors) entry.view.add(actor);
      }
      (entry.view ?? (entry.standIn ??= StandIn && new StandIn(surroundings)))?.draw(cameras);
    }
  }

  destroy(): void {
    for (const { view, standIn } of this.entries.values()) (view ?? standIn)?.destroy();
  }

  private entriesOf({ constructor: Class }: Actor): readonly ViewEntry[] {
    let entries = this.byClass.get(Class);
    if (!entries) this.byClass.set(Class, (entries = viewsOf(Class).map((name) => this.entryOf(name))));
    return entries;
  }

  private entryOf(name: ViewName): ViewEntry {
    let entry = this.entries.get(name);
    if (!entry) {
      this.entries.set(name, (entry = { actors: new Set() }));
      void this.loader.load(name, this.surroundings.warn);
    }
    return entry;
  }
}
