// A game with slots may save at any time, so what no save can hold is reported when it appears, and not hours later.
import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { Registry } from '../../actors/registry.js';
import type { Warn } from '../../errors/warnings.js';
import type { Level, LevelObserver } from '../../level/level.js';
import type { PendingTimer } from '../../level/timers.js';

/** Warns of each timer that calls a function, and of each actor whose class has no registered name. */
export function earlyWarnings(registry: Registry, warn: Warn): LevelObserver {
  return {
    timerStarted({ call, callback, owner }: PendingTimer): void {
      if (call || !callback) return;
      const problem = `No slot can be saved while a timer waits to call the function ${String(callback).slice(0, 60)}.`;
      warn(`${problem} Name a method instead: after(seconds, 'methodName').`, owner?.[STATE].place);
    },

    spawned(actor: Actor): void {
      const Class = actor.constructor;
      if (registry.nameOf(actor) !== undefined || registry.savable().some(([, value]) => value === Class)) return;
      const problem = `No slot can be saved while a level has an actor of the class ${Class.name}, which is not registered.`;
      warn(`${problem} List the class under actors or savable.`, actor[STATE].place);
    },
  };
}

/** Gives the early warnings for a level that began before the game had slots. */
export function warnOfPresent({ actors, simulation, setup }: Level): void {
  for (const actor of actors.all()) setup.observer?.spawned?.(actor);
  for (const timer of simulation.timers.save()) setup.observer?.timerStarted?.(timer);
}
