import type { Actor } from '../actors/actor.js';
import type { TravelOptions } from '../actors/rooms.js';
import type { Level } from '../level/level.js';
import { Controller } from '../systems/controller/controller.js';
import { isAway, isSteered } from './players.js';

/** Actors that a travel has carried into a level, and that are yet to be put in their place. */
export interface Arrival {
  readonly carried: readonly Actor[];
  readonly at: TravelOptions['at'];
}

/** What a save holds of a `Party`. */
export interface SavedParty {
  readonly steered: readonly Actor[];
  readonly visitors: ReadonlyMap<string, readonly Actor[]>;
  readonly arrival: Arrival | undefined;
}

/** The players on their way through a game: who goes along by default, and who has been where. */
export class Party {
  /** Set while a level that is travelled to begins. */
  arrival: Arrival | undefined = undefined;
  /** The actors that the controls steered when they last steered any. */
  private steered: readonly Actor[] = [];
  /** By a level's key, the players that have left it. None of its own actors stands for such a player on a return. */
  private visitors: SavedParty['visitors'] = new Map();

  constructor(saved?: SavedParty) {
    if (!saved) return;
    ({ arrival: this.arrival, steered: this.steered } = saved);
    this.visitors = new Map([...saved.visitors].map(([key, actors]) => [key, [...actors]]));
  }

  /** For a snapshot. None of its lists is ever changed in place. */
  get moment(): SavedParty {
    return { steered: this.steered, visitors: this.visitors, arrival: this.arrival };
  }

  set moment({ steered, visitors }: SavedParty) {
    [this.steered, this.visitors] = [steered, visitors];
  }

  /** The actors that a travel carries by default. While no controls are on, as in a fade, they are the last that were. */
  travellersIn(level: Level): Actor[] {
    const players = level.actors.withMixin(Controller).filter((actor) => !isAway(actor));
    const steered = players.filter(isSteered);
    if (steered.length > 0) return [...(this.steered = steered)];
    const last = players.filter((player) => this.steered.includes(player));
    return last.length > 0 ? last : players;
  }

  noteLeaving({ key }: Level, carried: readonly Actor[]): void {
    const visitors = new Set([...(this.visitors.get(key) ?? []), ...carried]);
    this.visitors = new Map(this.visitors).set(
      key,
      [...visitors].filter((actor) => actor.has(Controller) && !actor.isDestroyed),
    );
  }

  hasVisited({ key }: Level, actor: Actor): boolean {
    return this.visitors.get(key)?.includes(actor) ?? false;
  }

  forget(key: string): void {
    this.visitors = new Map([...this.visitors].filter(([other]) => other !== key));
  }

  save(): SavedParty {
    const living = (actors: readonly Actor[]): Actor[] => actors.filter(({ isDestroyed }) => !isDestroyed);
    const visitors = new Map([...this.visitors].map(([key, actors]) => [key, living(actors)]));
    return { steered: living(this.steered), visitors, arrival: this.arrival };
  }
}
