import type { BodyFields } from './body-fields.js';
import { hasCollider, isCircle, isRect, type ColliderActor } from './body-traits.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import { PathObstacle, type LevelPaths, type ObstacleChange } from '../../tilemap/level-paths.js';
import type { ColliderSystem } from './collider-system.js';
import { colliderOffset, colliderShape, sizeCollider } from './collider-shape.js';
import type { CollisionLayers } from '../../collision/collision-layers.js';
import { KEPT, Tracked, type Kept } from '../../state/kept.js';

/** What a body is entered into. */
export interface BodySurroundings {
  readonly world: CollisionWorld;
  readonly layers: CollisionLayers;
  readonly paths: LevelPaths;
}

const FLAGS = ['isActive', 'reportsHits', 'collides', 'isSensor', 'layer', 'mask'] as const;

/** An actor's body in the collision world. */
export class ActorBody extends Tracked {
  static readonly [KEPT]: Kept = { derived: ['copiedIn'] };
  readonly id: number;
  readonly collider: ColliderActor | undefined;
  /** What the world was last told. Undefined until the first `takeUp`. */
  private fields: BodyFields | undefined = undefined;
  /** The system's `steps` when the body was spawned or teleported. Until the next, a new offset needs no sweep. */
  private placedAt: number;
  private obstacle: PathObstacle | undefined = undefined;

  constructor(
    readonly state: ActorState,
    private readonly surroundings: BodySurroundings,
    private readonly system: ColliderSystem,
  ) {
    super();
    const { actor } = state;
    if (isCircle(actor) && isRect(actor)) throw state.error('It has two colliders. Compose it with one of them.');
    this.collider = hasCollider(actor) ? actor : undefined;
    if (this.collider) sizeCollider(this.collider, state.level.map.tiling);
    state.offsetX = state.offsetY = 0;
    this.id = surroundings.world.add(state.x, state.y);
    this.placedAt = system.steps;
  }

  /** Carries what has changed in the actor's fields over to the world and the paths. */
  takeUp(now: BodyFields): void {
    const { fields: old, collider, id } = this;
    const { bodies } = this.surroundings.world;
    this.fields = now;
    this.noteChange();
    bodies.pushStrength[id] = now.pushStrength;
    bodies.pushResistance[id] = now.pushResistance;
    const isTurned = now.rotation !== old?.rotation;
    const isShifted = now.offsetX !== (old?.offsetX ?? 0) || now.offsetY !== (old?.offsetY ?? 0);
    const isReshaped = now.width !== old?.width || now.height !== old.height || (isTurned && !now.isCircle);
    const hasNewFlags = FLAGS.some((flag) => now[flag] !== old?.[flag]);
    if (collider && (isShifted || (isTurned && now.isOffset))) this.shift(collider, now);
    if (collider && isReshaped) this.reshape(collider, now);
    if (hasNewFlags) this.configure(now);
    if (!now.moves) this.blockPaths();
  }

  teleport(): void {
    this.place();
    if (this.obstacle) this.blockPaths();
  }

  /** Takes the body of a destroyed actor out of everyone's way. */
  retire(): void {
    if (this.fields) this.configure(this.fields);
    this.blockPaths();
  }

  /** A static body blocks the routes of those whom it stops. */
  blockPaths(): void {
    const { fields, obstacle: old } = this;
    const { paths } = this.surroundings;
    this.obstacle = fields && this.obstacleWith(fields);
    this.noteChange();
    if (this.obstacle) paths.block(this.obstacle);
    if (old) paths.unblock(old);
  }

  /** What taking up these fields would do to the obstacles of routes. */
  obstacleChanges(fields: BodyFields): ObstacleChange[] {
    const next = this.obstacleWith(fields);
    const changes: ObstacleChange[] = next ? [[next, 1]] : [];
    return this.obstacle ? [...changes, [this.obstacle, -1]] : changes;
  }

  private obstacleWith({ moves, isActive, collides, isSensor, layer, mask }: BodyFields): PathObstacle | undefined {
    const { collider } = this;
    const blocks = collider && !moves && isActive && collides && !isSensor && !this.state.isDestroyed;
    return blocks ? new PathObstacle(colliderShape(collider), { collisionLayer: layer, mask }) : undefined;
  }

  private place(): void {
    const { x, y, offsetX, offsetY } = this.state;
    this.surroundings.world.place(this.id, x + offsetX, y + offsetY);
    this.placedAt = this.system.steps;
    this.noteChange();
  }

  /** A mover is swept to its new offset, so that a wall in the way shifts the actor and is never crossed. */
  private shift(collider: ColliderActor, { moves }: BodyFields): void {
    const { state, system } = this;
    const { offsetX, offsetY } = state;
    ({ x: state.offsetX, y: state.offsetY } = colliderOffset(collider));
    if (!moves || this.placedAt === system.steps) this.place();
    else system.moveBody(this.id, state.offsetX - offsetX, state.offsetY - offsetY);
  }

  private reshape(actor: ColliderActor, { isCircle, width }: BodyFields): void {
    const { world } = this.surroundings;
    const shape = isCircle ? ({ kind: 'circle', radius: width } as const) : colliderShape(actor);
    if (shape.kind === 'rect') world.setRect(this.id, shape.width, shape.height);
    else if (shape.kind === 'circle') world.setCircle(this.id, shape.radius);
    else {
      const { offsetX, offsetY } = this.state;
      const points = shape.points.map(({ x, y }) => ({ x: x - actor.x - offsetX, y: y - actor.y - offsetY }));
      world.setPolygon(this.id, points, shape.isClosed);
    }
  }

  private configure(fields: BodyFields): void {
    const { world, layers } = this.surroundings;
    const { isActive, collides, moves, isSensor, reportsHits } = fields;
    if (this.collider) {
      this.system.masks.noteLayer(fields.layer);
      this.system.masks.noteMask(fields.mask, this.state);
    }
    // A mover with no collider, or with it off, meets nothing but still moves and stops at the edge.
    const layer = collides ? layers.bitOf(fields.layer) : 0;
    const mask = collides ? layers.maskOf(fields.mask) : 0;
    const isEnabled = isActive && !this.state.isDestroyed && (collides || moves);
    world.configure(this.id, { isEnabled, isStatic: !moves, isSensor, layer, mask, reportsHits });
  }
}
