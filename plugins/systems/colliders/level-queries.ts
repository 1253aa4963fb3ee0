import type { ActorLevel, Area, CastHit, CollisionQueries, QueryOptions } from '../../actors/actor-level.js';
import type { Actor } from '../../actors/actor.js';
import { BODIES } from '../../collision/body-table.js';
import { WALL, WALL_LAYER, type CollisionWorld } from '../../collision/collision-world.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { hypot } from '../../geometry/portable-math.js';
import type { CircleShape, Point, RectShape } from '../../geometry/shapes.js';
import { simulationOf } from '../../level/simulation.js';
import { colliderSystem, type ColliderSystem } from './collider-system.js';
import { KEPT, STATELESS, type Kept } from '../../state/kept.js';

function checkedShape(area: Area): CircleShape | RectShape {
  const { x, y } = area;
  const sizes = 'radius' in area ? [area.radius] : [area.width, area.height];
  if (![x, y, ...sizes].every(Number.isFinite) || sizes.some((size) => size < 0)) {
    const given = [x, y, ...sizes].map(String).join(', ');
    throw new LevelKitError(
      `A query takes { x, y, radius } or { x, y, width, height } in finite numbers, not ${given}.`,
    );
  }
  return 'radius' in area
    ? { kind: 'circle', x, y, radius: area.radius }
    : { kind: 'rect', x, y, width: area.width, height: area.height };
}

/** `level.collision`: the collision world's queries, in terms of actors and named layers. */
export class LevelQueries implements CollisionQueries {
  static readonly [KEPT]: Kept = STATELESS;
  constructor(private readonly level: ActorLevel) {
    level.system(colliderSystem);
  }

  // These are looked up at each use, as a reload in development may give the level a new simulation.
  private get world(): CollisionWorld {
    return simulationOf(this.level).world;
  }

  private get bodies(): ColliderSystem {
    return this.level.system(colliderSystem);
  }

  overlap(area: Area, options: QueryOptions = {}): Actor[] {
    return this.world
      .overlap(checkedShape(area), this.maskOf(options.layers), BODIES)
      .filter((id) => this.counts(id, options, true))
      .map((id) => this.bodies.at(id).state.actor);
  }

  overlapsWall(area: Area): boolean {
    return this.world.overlap(checkedShape(area), WALL_LAYER).some((id) => id === WALL || this.counts(id, {}, false));
  }

  raycast({ x, y }: Readonly<Point>, to: Readonly<Point>, options?: QueryOptions): CastHit | null {
    return this.shapeCast({ x, y, radius: 0 }, to.x - x, to.y - y, options);
  }

  shapeCast(area: Area, dx: number, dy: number, options: QueryOptions = {}): CastHit | null {
    const shape = checkedShape(area);
    if (!Number.isFinite(dx + dy)) throw new LevelKitError(`A cast needs a finite way to go, not ${dx}, ${dy}.`);
    const accept = (id: number): boolean => id === WALL || this.counts(id, options, false);
    const hit = this.world.cast(shape, dx, dy, this.maskOf(options.layers), accept);
    if (!hit) return null;
    return {
      other: hit.id === WALL ? null : this.bodies.at(hit.id).state.actor,
      point: { x: hit.x, y: hit.y },
      normal: { x: hit.normalX + 0, y: hit.normalY + 0 },
      cell: Number.isNaN(hit.cellX) ? null : { x: hit.cellX, y: hit.cellY },
      isEdge: hit.isEdge,
      distance: hit.fraction * hypot(dx, dy),
    };
  }

  private maskOf(layers: readonly string[] | undefined): number {
    this.bodies.masks.noteMask(layers);
    if (layers) this.bodies.masks.report();
    return simulationOf(this.level).layers.maskOf(layers);
  }

  /** Reads the actor's own fields, so that a collider switched off is gone from queries at once. */
  private counts(id: number, { ignore, filter, sensors }: QueryOptions, sensorsByDefault: boolean): boolean {
    const { collider, state } = this.bodies.at(id);
    if (!collider || collider === ignore) return false;
    if (!state.isActive || !collider.collides || (collider.isSensor && !(sensors ?? sensorsByDefault))) return false;
    return filter?.(collider) ?? true;
  }
}
