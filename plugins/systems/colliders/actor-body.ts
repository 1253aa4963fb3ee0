import type { Actor } from '../../actors/actor.js';
import { hasCollider, hasTrait, isCircle, isRect, MOVES } from './body-traits.js';
import type { CircleCollider, RectCollider } from './colliders.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import type { LevelPaths } from '../../tilemap/level-paths.js';
import type { Movement } from '../movement/movement.js';
import type { ColliderSystem } from './collider-system.js';
import { colliderOffset, colliderShape, takeTileShape } from './collider-shape.js';
import type { CollisionLayers } from '../../collision/collision-layers.js';

/** What a body is entered into. */
export interface BodySurroundings {
  readonly world: CollisionWorld;
  readonly layers: CollisionLayers;
  readonly paths: LevelPaths;
}

/** An actor's body in the collision world. Settings are plain fields, so it keeps the last seen of each to notice a change. */
export class ActorBody {
  readonly id: number;
  readonly collider: (Actor & (CircleCollider | RectCollider)) | undefined;
  /** No step has run since it was spawned or teleported, so a new offset needs no sweep. */
  isJustPlaced: boolean = true;
  private readonly circle: CircleCollider | undefined;
  private readonly rect: (Actor & RectCollider) | undefined;
  /** Undefined for a static body. */
  readonly mover: Movement | undefined;
  private isActive: boolean = false;
  private collides: boolean = false;
  private isSensor: boolean = false;
  private reportsHits: boolean = false;
  private layer: string = '';
  private mask: readonly string[] | null = null;
  /** Undefined until the first `sync`. */
  private width: number | undefined = undefined;
  private height: number = 0;
  private rotation: number = 0;
  private offsetX: number = 0;
  private offsetY: number = 0;
  /** The rotation that the offset was last turned by. */
  private offsetRotation: number = 0;
  private pushStrength: number = 0;
  private pushResistance: number = 0;
  private unblock: (() => void) | undefined = undefined;

  constructor(
    readonly state: ActorState,
    private readonly surroundings: BodySurroundings,
    private readonly system: ColliderSystem,
  ) {
    const { actor } = state;
    const circle = isCircle(actor) ? actor : undefined;
    this.circle = circle;
    this.rect = isRect(actor) ? actor : undefined;
    if (circle && this.rect) throw state.error('It has two colliders. Compose it with one of them.');
    if (hasCollider(actor)) takeTileShape(actor);
    if (circle?.radius === 0) circle.radius = Math.min(actor.width, actor.height) / 2;
    this.collider = circle ?? this.rect;
    this.mover = hasTrait(actor, MOVES) ? (actor as Actor & Movement) : undefined;
    state.offsetX = state.offsetY = 0;
    this.id = surroundings.world.add(state.x, state.y);
  }

  private get isStatic(): boolean {
    return !this.mover;
  }

  /** Carries what has changed in the actor's fields over to the world and the paths. */
  sync(): void {
    const { mover } = this;
    if (mover && (mover.pushStrength !== this.pushStrength || mover.pushResistance !== this.pushResistance)) {
      this.syncPushing(mover);
    }
    const isShifted = this.syncOffset();
    const isReshaped = this.syncShape();
    if ((this.syncFlags() || isReshaped || isShifted) && this.isStatic) this.blockPaths();
  }

  teleport(): void {
    this.place();
    if (this.unblock) this.blockPaths();
  }

  /** Takes the body of a destroyed actor out of everyone's way. */
  retire(): void {
    this.syncFlags();
    this.blockPaths();
  }

  private place(): void {
    const { x, y, offsetX, offsetY } = this.state;
    this.surroundings.world.place(this.id, x + offsetX, y + offsetY);
    this.isJustPlaced = true;
  }

  /** A mover is swept to its new offset, so that a wall in the way shifts the actor and is never crossed. */
  private syncOffset(): boolean {
    const { collider, state } = this;
    if (!collider) return false;
    const { colliderOffsetX: x, colliderOffsetY: y } = collider;
    const rotation = this.isStatic && (x !== 0 || y !== 0) ? collider.rotation : 0;
    if (x === this.offsetX && y === this.offsetY && rotation === this.offsetRotation) return false;
    this.offsetX = state.finite(x, 'colliderOffsetX');
    this.offsetY = state.finite(y, 'colliderOffsetY');
    this.offsetRotation = state.finite(rotation, 'rotation');
    const { offsetX, offsetY } = state;
    ({ x: state.offsetX, y: state.offsetY } = colliderOffset(collider));
    if (this.isStatic || this.isJustPlaced) this.place();
    else this.system.moveBody(this.id, state.offsetX - offsetX, state.offsetY - offsetY);
    return true;
  }

  private syncPushing({ pushStrength, pushResistance }: Movement): void {
    const { bodies } = this.surroundings.world;
    bodies.pushStrength[this.id] = this.pushStrength = this.state.notNegative(pushStrength, 'pushStrength');
    bodies.pushResistance[this.id] = this.pushResistance =
      pushResistance === Infinity ? Infinity : this.state.notNegative(pushResistance, 'pushResistance');
  }

  private syncShape(): boolean {
    const { circle, rect, state } = this;
    if (circle) {
      if (circle.radius === this.width) return false;
      this.width = state.notNegative(circle.radius, 'radius');
      this.surroundings.world.setCircle(this.id, this.width);
      return true;
    }
    if (!rect) return false;
    const width = rect.colliderWidth === 0 ? rect.width : rect.colliderWidth;
    const height = rect.colliderHeight === 0 ? rect.height : rect.colliderHeight;
    const rotation = this.isStatic ? rect.rotation : 0;
    if (width === this.width && height === this.height && rotation === this.rotation) return false;
    state.notNegative(width, 'width');
    state.notNegative(height, 'height');
    this.rotation = state.finite(rotation, 'rotation');
    this.width = width;
    this.height = height;
    this.setShape(rect);
    return true;
  }

  private setShape(actor: Actor & RectCollider): void {
    const { world } = this.surroundings;
    const shape = colliderShape(actor);
    if (shape.kind === 'rect') world.setRect(this.id, shape.width, shape.height);
    else if (shape.kind === 'circle') world.setCircle(this.id, shape.radius);
    else {
      const { offsetX, offsetY } = this.state;
      const points = shape.points.map(({ x, y }) => ({ x: x - actor.x - offsetX, y: y - actor.y - offsetY }));
      world.setPolygon(this.id, points, shape.isClosed);
    }
  }

  private syncFlags(): boolean {
    const { collider, state } = this;
    const { isActive } = state;
    const reportsHits = state.hearsHits();
    const isSame =
      !collider ||
      (collider.collides === this.collides &&
        collider.isSensor === this.isSensor &&
        collider.collisionLayer === this.layer &&
        collider.collisionMask === this.mask);
    if (isSame && isActive === this.isActive && reportsHits === this.reportsHits) return false;
    this.isActive = isActive;
    this.reportsHits = reportsHits;
    if (collider) {
      this.collides = collider.collides;
      this.isSensor = collider.isSensor;
      this.layer = collider.collisionLayer;
      this.mask = collider.collisionMask;
      this.system.masks.noteLayer(this.layer);
      this.system.masks.noteMask(this.mask, state);
    }
    this.configure();
    return true;
  }

  private configure(): void {
    const { world, layers } = this.surroundings;
    const { isActive, collides, isStatic, isSensor, reportsHits } = this;
    // A mover with no collider, or with it off, meets nothing but still moves and stops at the edge.
    const layer = collides ? layers.bitOf(this.layer) : 0;
    const mask = collides ? layers.maskOf(this.mask) : 0;
    const isEnabled = isActive && (collides || !isStatic);
    world.configure(this.id, { isEnabled, isStatic, isSensor, layer, mask, reportsHits });
  }

  /** A static body blocks the routes of those whom it stops. */
  blockPaths(): void {
    const { collider, unblock } = this;
    const blocks = collider && this.isStatic && this.isActive && this.collides && !this.isSensor;
    const kind = { collisionLayer: this.layer, mask: this.mask };
    this.unblock = blocks ? this.surroundings.paths.block(colliderShape(collider), kind) : undefined;
    unblock?.();
  }
}
