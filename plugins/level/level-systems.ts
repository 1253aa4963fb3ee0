import type { ActorLevel } from '../actors/actor-level.js';
import type { ActorState } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import {
  PHASE_NAMES,
  systemsOf,
  type PhaseName,
  type System,
  type SystemDefinition,
  type SystemTask,
} from '../actors/system.js';
import { refuse } from '../errors/warnings.js';
import { KEPT, keptOf, type Kept } from '../state/kept.js';
import { STEP_SECONDS } from './fixed-step.js';
import { isPlainObject } from '../actors/properties/property-types.js';

const DEFAULT_ORDER = 100;

interface ScheduledTask {
  readonly task: SystemTask;
  readonly order: number;
  readonly systemName: string;
}

function compareTasks(a: ScheduledTask, b: ScheduledTask): number {
  return a.order - b.order || Number(a.systemName > b.systemName) - Number(a.systemName < b.systemName);
}

/** The systems that a level has needed so far, and the order of their tasks in each phase. */
export class LevelSystems {
  static readonly [KEPT]: Kept = { fields: ['made'], portable: ['tasks', 'unclaimed'] };
  readonly made: Map<SystemDefinition, System> = new Map();
  private readonly byClass: Map<unknown, readonly System[]> = new Map();
  private readonly tasks: Map<PhaseName, ScheduledTask[]> = new Map(PHASE_NAMES.map((name) => [name, []]));
  /** By name, the saved state of the systems that the restored level has not needed yet. */
  private unclaimed: Map<string, unknown> = new Map();

  constructor(private readonly level: ActorLevel) {}

  /** The system of a definition, made at the first call. */
  get<S extends System>(definition: SystemDefinition<S>): S {
    return (this.made.get(definition) as S | undefined) ?? this.make(definition);
  }

  /** The systems of an actor's mixins. All actors of a class share the list. */
  of(actor: Actor): readonly System[] {
    let systems = this.byClass.get(actor.constructor);
    if (!systems) this.byClass.set(actor.constructor, (systems = systemsOf(actor).map((each) => this.get(each))));
    return systems;
  }

  schedule(systemName: string, tasks: readonly SystemTask[]): void {
    for (const task of tasks) {
      const scheduled =
        this.tasks.get(task.phase) ??
        refuse(`There is no phase "${task.phase}". Use one of ${PHASE_NAMES.join(', ')}.`, {
          part: `system "${systemName}"`,
        });
      scheduled.push({ task, order: task.order ?? DEFAULT_ORDER, systemName });
      scheduled.sort(compareTasks);
    }
  }

  run(phase: PhaseName): void {
    const scheduled = this.tasks.get(phase) ?? [];
    for (let index = 0; index < scheduled.length && !this.level.isEnded; index++) {
      const current = scheduled[index];
      current.task.run(STEP_SECONDS);
      // The task may have spawned the first actor of a system, whose tasks are now in the list.
      index = scheduled.indexOf(current, index);
    }
  }

  removeDestroyed(): void {
    for (const system of this.made.values()) system.removeDestroyed?.();
  }

  /** The state of each system that has some, by name. */
  save(): Map<string, unknown> {
    const saved = new Map(this.unclaimed);
    for (const [{ name }, system] of this.made) if (system.save) saved.set(name, system.save());
    return saved;
  }

  restore(saved: Map<string, unknown>): void {
    this.unclaimed = saved;
    for (const [{ name }, system] of this.made) this.claim(name, system);
  }

  /** For a snapshot: what the game's own systems save, which may lie in closures. The engine's declare their state. */
  saveOwn(): Map<System, unknown> {
    const own = [...this.made.values()].filter((system) => !keptOf(Object.getPrototypeOf(system) as object));
    return new Map(own.flatMap((system) => (system.save ? [[system, system.save()] as const] : [])));
  }

  /**
   * Before a rewind that changes the cast. A system that is an object literal keeps its list of actors in a closure,
   * where no snapshot reaches. So it is told that all are destroyed, and `refill` gives it the right ones.
   */
  empty(cast: readonly ActorState[], changed: readonly ActorState[]): void {
    for (const system of this.literalsOf(changed)) {
      const members = cast.filter(({ systems }) => systems.includes(system));
      for (const state of members) state.change({ isDestroyed: true });
      for (const { actor } of members) system.destroyed?.(actor);
      system.removeDestroyed?.();
    }
  }

  /** After a rewind: undoes `empty`, and gives back what `saveOwn` took. Returns whether a system of the game's was called. */
  refill(cast: readonly ActorState[], changed: readonly ActorState[], saved: ReadonlyMap<System, unknown>): boolean {
    const emptied = this.literalsOf(changed);
    if (emptied.size + saved.size === 0) return false;
    for (const { actor, systems } of cast) for (const system of systems) if (emptied.has(system)) system.add?.(actor);
    for (const [system, state] of saved) system.restore?.(state);
    return true;
  }

  /** A rewind drops the systems that were made since. */
  afterRewind(): void {
    this.byClass.clear();
  }

  /** This level's systems for some actors' mixins, as far as they are object literals. */
  private literalsOf(states: readonly ActorState[]): Set<System> {
    return new Set(
      states.flatMap(({ actor }) => systemsOf(actor).map((each) => this.made.get(each))).filter(isPlainObject),
    );
  }

  private claim(name: string, system: System): void {
    const saved = this.unclaimed.get(name);
    if (this.unclaimed.delete(name)) system.restore?.(saved);
  }

  private make<S extends System>(definition: SystemDefinition<S>): S {
    const { name } = definition;
    if ([...this.made.keys()].some((other) => other.name === name)) {
      refuse(`Two systems are named "${name}". Rename one, or share one definition.`);
    }
    const system = definition.create(this.level);
    this.schedule(name, system.tasks ?? []);
    this.made.set(definition, system);
    this.claim(name, system);
    return system;
  }
}

/** Removes the entries of destroyed actors in place, and keeps the order of the rest. */
export function dropDestroyed(entries: { readonly state: ActorState }[]): void {
  let kept = 0;
  for (const entry of entries) if (!entry.state.isDestroyed) entries[kept++] = entry;
  entries.length = kept;
}
