import type { Actors, SpawnOptions } from '../actors/actor-level.js';
import { STATE } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import { isActorClass } from '../actors/compose.js';
import type { ActorClass, Mixin } from '../actors/mixin.js';
import type { Registry, Settings } from '../actors/registry.js';
import { LevelKitError } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import type { Point } from '../geometry/shapes.js';
import { checkCell, type Wording } from '../pathfinding/point-checks.js';
import { KEPT, STATELESS, type Kept } from '../state/kept.js';
import { checkSettings, makeActor, setField } from './make-actors.js';
import type { ActorLifecycle } from './actor-lifecycle.js';
import type { Level } from './level.js';

const WORDING: Wording = { owner: 'actors', pixelsRemedy: 'paths.cellAt gives the cell under a point in pixels.' };

/** `level.actors`: spawning from code, and the queries. */
export class LevelActors implements Actors {
  static readonly [KEPT]: Kept = STATELESS;
  constructor(
    private readonly level: Pick<Level, 'simulation' | 'setup' | 'map'>,
    private readonly registry: Registry,
    private readonly reportUnknown: Warn,
  ) {}

  /** Looked up at each use, as a reload in development may give the level a new simulation. */
  private get lifecycle(): ActorLifecycle {
    return this.level.simulation.lifecycle;
  }

  get count(): number {
    return this.lifecycle.index.all.size;
  }

  spawn<T extends Actor = Actor>(
    kind: string | ActorClass<T>,
    settings: Settings<NoInfer<T>> = {},
    { from }: SpawnOptions = {},
  ): T {
    const actor = this.make(kind);
    if (from) actor.teleport(actor[STATE].finite(from.x, 'from.x'), actor[STATE].finite(from.y, 'from.y'));
    checkSettings(actor, settings, this.reportUnknown);
    for (const [field, value] of Object.entries(settings)) setField(actor, field, value);
    this.level.setup.observer?.spawned?.(actor);
    this.lifecycle.admit([actor], from);
    return actor as T;
  }

  all(): Actor[] {
    return [...this.lifecycle.index.all];
  }

  named(name: string): Actor[] {
    return this.all().filter((actor) => actor.name === name);
  }

  at(cell: Readonly<Point>): Actor[] {
    checkCell(cell, WORDING, 'at');
    const { tiling } = this.level.map;
    const { topology } = this.level.simulation.world;
    const center = tiling.centerOf(cell.x, cell.y);
    return this.all().filter((actor) => {
      const { x, y, offsetX, offsetY } = actor[STATE];
      const dx = topology.offsetX(x + offsetX - center.x);
      const dy = topology.offsetY(y + offsetY - center.y);
      if (Math.abs(dx) > tiling.box.width || Math.abs(dy) > tiling.box.height) return false;
      const own = tiling.cellAt(center.x + dx, center.y + dy);
      return own.x === cell.x && own.y === cell.y;
    });
  }

  ofClass<T extends Actor>(Class: abstract new () => T): T[] {
    return [...this.lifecycle.index.of(Class)] as T[];
  }

  withMixin<Adds>(mixin: Mixin<Adds>): (Actor & Adds)[] {
    return [...this.lifecycle.index.of(mixin)] as (Actor & Adds)[];
  }

  first<T extends Actor>(Class: abstract new () => T): T | undefined {
    return this.lifecycle.index.of(Class).values().next().value as T | undefined;
  }

  private make(kind: string | ActorClass): Actor {
    if (isActorClass(kind)) {
      // A minifier changes the class's own name.
      const name = this.registry.plainNameOf(kind) ?? kind.name;
      return makeActor(name, { Class: kind, defaults: {} }, this.reportUnknown);
    }
    if (typeof kind !== 'string')
      throw new LevelKitError('spawn takes a registered name or a class that extends Actor.');
    const variant = this.registry.find(kind);
    if (!variant) throw new LevelKitError(this.registry.describeUnknown(kind));
    return makeActor(kind, variant, this.reportUnknown);
  }
}
