import type * as Phaser from 'phaser';
import type { ActorLevel } from '../../actors/actor-level.js';
import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { AttachOptions } from '../../actors/level-view.js';
import type { Point } from '../../geometry/shapes.js';
import type { Level } from '../../level/level.js';
import { WHITE } from '../../tiled/colors.js';
import type { Camera } from '../map/camera-views.js';
import { blendModeOf } from '../map/layer-style.js';
import { sortingOffset, type ActorSprite, type SpritePlacement } from './actor-sprite.js';
import { Inheritance } from './inheritance.js';
import type { Repeated, WorldObject } from './seam-copies.js';
import { Shelf } from './shelf.js';
import type { ShownLevel } from './sprite-list.js';

/** What can be attached to an actor or added to a layer. */
export type Attachable = (Phaser.GameObjects.GameObject & Point) | Phaser.GameObjects.Light;

/** The members that only some game objects have. */
interface Sized {
  readonly displayWidth?: number;
  readonly displayHeight?: number;
  readonly originY?: number;
  readonly body: { readonly enable?: boolean; readonly bottom?: number } | null;
}

/** In pixels: how far something that tells no size, such as `Graphics`, is taken to draw from its position. */
const DEFAULT_REACH = 256;

const isEmitter = (object: object): object is Phaser.GameObjects.Particles.ParticleEmitter => 'emitParticle' in object;

/** A light is no game object: it has no depth, and no `destroy`. */
const isLight = (object: Attachable): object is Phaser.GameObjects.Light => !('destroy' in object);

/** A destroyed game object has no scene. */
const isDestroyed = (object: Attachable): boolean => !isLight(object) && !(object.scene as unknown);

/** The y of a game object's bottom edge, or of its Arcade body's. */
function bottomOf(gameObject: WorldObject): number {
  const { body, displayHeight = 0, originY = 1 } = gameObject as Sized;
  return (body?.enable ? body.bottom : undefined) ?? gameObject.y + Math.abs(displayHeight) * (1 - originY);
}

/** A game object whose depth the level keeps. */
class SortedObject implements Repeated {
  constructor(
    readonly gameObject: WorldObject,
    readonly depthAt: (shiftY: number) => number,
    /** The actor's state if the object is attached; else it has the level that the object was added to. */
    readonly owner: { readonly level: ActorLevel },
  ) {}

  get reach(): number {
    const { bounds } = this.owner.level;
    // Particles stay where they were emitted, which may be anywhere on the map.
    if (bounds && isEmitter(this.gameObject)) return Math.max(bounds.width, bounds.height);
    const { displayWidth = 0, displayHeight = 0 } = this.gameObject as Sized;
    return Math.abs(displayWidth) + Math.abs(displayHeight) || DEFAULT_REACH;
  }
}

/** How an object goes with an actor. */
interface Attachment extends Required<AttachOptions> {
  readonly actor: Actor;
  /** Whether the actor was drawn in the last frame. Only a change is passed on, so the game may hide the object too. */
  isShown: boolean;
}

/** What was attached to which actor at some moment. */
export type AttachedObjects = ReadonlyMap<Attachable, Attachment>;

/** The sprites that attachments go with. */
interface Sprites extends SpritePlacement, ShownLevel {
  readonly byActor: ReadonlyMap<Actor, ActorSprite>;
  isAway(actor: Actor): boolean;
}

/** The game's own Phaser objects in a level: those that are attached to actors, and those that are sorted in layers. */
export class Attachments {
  readonly sorted: Map<Attachable, SortedObject> = new Map();
  /** Those of levels that are not shown. */
  private readonly away: Map<Attachable, SortedObject> = new Map();
  private readonly shelf: Shelf = new Shelf();
  private readonly attached: Map<Attachable, Attachment> = new Map();
  private readonly inheritances: WeakMap<Attachable, Inheritance> = new WeakMap();
  private readonly byActor: Map<Actor, Set<Attachable>> = new Map();
  /** The objects whose `attach` a rewind has undone. They wait outside the scene while a later snapshot has them. */
  private readonly undone: Set<Attachable> = new Set();
  private readonly point: Point = { x: 0, y: 0 };

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly sprites: Sprites,
  ) {}

  private get level(): Level {
    return this.sprites.level;
  }

  attach(actor: Actor, object: Attachable, { x = 0, y = 0, behind = false, inherit = false }: AttachOptions): void {
    this.fasten(object, { actor, x, y, behind, inherit, isShown: true });
  }

  detach(actor: Actor, object: Attachable): void {
    if (this.attached.get(object)?.actor === actor) this.release(object);
  }

  addToLayer(object: Attachable, layerName: string, level: ActorLevel): void {
    const { sprites } = this;
    this.release(object);
    this.sort(object, { level }, (shiftY) => {
      const y = bottomOf(object as WorldObject) + shiftY;
      return sprites.mapView.depthIn(sprites.layerNamed(layerName), y, sprites.indexOf(object));
    });
    if (level !== this.level) this.setAway(object, true);
  }

  /** Destroys what is attached to an actor. */
  remove(actor: Actor): void {
    for (const object of this.byActor.get(actor) ?? []) this.discard(object);
  }

  /** Takes what is attached to an actor out of the scene or back in, as the actor's sprite is. */
  showActor(actor: Actor): void {
    for (const object of this.byActor.get(actor) ?? []) this.setAway(object, this.sprites.isAway(actor));
  }

  snapshot(note: (shown: object) => void): AttachedObjects {
    for (const object of this.attached.keys()) note(object);
    return new Map(this.attached);
  }

  /** An object attached since the snapshot goes, as the steps that made it will make another. One that `isHeld` stays. */
  rewind(picture: AttachedObjects, isHeld: (object: object) => boolean): void {
    for (const [object, { actor }] of this.attached) {
      if (picture.has(object) || actor.isDestroyed) continue;
      this.release(object);
      if (isHeld(object)) continue;
      this.undone.add(object);
      this.setAway(object, true);
    }
    for (const [object, attachment] of picture) {
      const { actor } = attachment;
      if (isDestroyed(object) || actor.isDestroyed || this.attached.get(object) === attachment) continue;
      this.undone.delete(object);
      this.fasten(object, attachment);
      this.setAway(object, this.sprites.isAway(actor));
    }
  }

  /** Leaves in the scene only what belongs to the level that is shown. What a level has ended with out of sight is destroyed. */
  showLevel(): void {
    const { level, sorted, away, attached } = this;
    for (const [object, { owner }] of away) if (owner.level.isEnded) this.discard(object);
    for (const [object, { owner }] of [...sorted, ...away]) {
      if (!attached.has(object)) this.setAway(object, owner.level !== level);
    }
    for (const actor of this.byActor.keys()) this.showActor(actor);
  }

  /** Destroys what remembered levels have left. */
  destroy(): void {
    for (const object of [...this.away.keys(), ...this.undone]) this.discard(object);
  }

  /** Brings everything to its place and depth. Call it when the sprites are in theirs. */
  place(): void {
    for (const object of this.undone) if (!this.level.snapshots.shows(object)) this.discard(object);
    for (const [object, attachment] of this.attached) {
      const { actor } = attachment;
      if (this.sprites.isAway(actor) || isDestroyed(object)) continue;
      const drawn = this.sprites.byActor.get(actor)?.gameObject ?? this.level.drawnPosition(actor, this.point);
      this.follow(object, attachment, drawn);
    }
    for (const [object, sorted] of this.sorted) {
      if (isDestroyed(object)) this.release(object);
      else this.updateDepth(sorted);
    }
  }

  /** A light cannot be drawn twice, so on a looping level it goes to the lap that a camera looks at. */
  bringLightsNear({ midPoint }: Camera): void {
    for (const object of this.attached.keys()) {
      if (!isLight(object)) continue;
      const { x, y } = this.level.offset(midPoint, object);
      object.setPosition(midPoint.x + x, midPoint.y + y);
    }
  }

  private fasten(object: Attachable, attachment: Attachment): void {
    const { actor } = attachment;
    attachment.isShown = this.attached.get(object)?.isShown ?? attachment.isShown;
    this.release(object);
    this.attached.set(object, attachment);
    this.inheritances.set(object, new Inheritance(object));
    this.byActor.set(actor, (this.byActor.get(actor) ?? new Set<Attachable>()).add(object));
    // An emitter that moved would take its particles along, so it follows a point instead.
    if (isEmitter(object)) object.startFollow({ x: 0, y: 0 });
    this.follow(object, attachment, actor);
    this.sort(object, actor[STATE], (shiftY) => this.depthBeside(attachment, shiftY));
    if (actor.isDestroyed) this.remove(actor);
  }

  private setAway(object: Attachable, isAway: boolean): void {
    const { sorted, away, scene } = this;
    if (isLight(object)) {
      scene.lights.removeLight(object);
      if (!isAway) scene.lights.lights.push(object);
      return;
    }
    const entry = sorted.get(object) ?? away.get(object);
    (isAway ? sorted : away).delete(object);
    if (entry) (isAway ? away : sorted).set(object, entry);
    this.shelf.set(object, isAway);
  }

  private discard(object: Attachable): void {
    this.release(object);
    this.undone.delete(object);
    if (isLight(object)) this.scene.lights.removeLight(object);
    else object.destroy();
  }

  private sort(object: Attachable, owner: SortedObject['owner'], depthAt: (shiftY: number) => number): void {
    if (isLight(object)) return;
    const sorted = new SortedObject(object as WorldObject, depthAt, owner);
    this.sorted.set(object, sorted);
    this.updateDepth(sorted);
  }

  private updateDepth({ gameObject, depthAt }: SortedObject): void {
    const depth = depthAt(0);
    if (gameObject.depth !== depth) gameObject.depth = depth;
  }

  private release(object: Attachable): void {
    const actor = this.attached.get(object)?.actor;
    const objects = actor && this.byActor.get(actor);
    if (actor && objects?.delete(object) && objects.size === 0) this.byActor.delete(actor);
    if (!isDestroyed(object)) this.inheritances.get(object)?.end();
    this.inheritances.delete(object);
    this.attached.delete(object);
    this.sorted.delete(object);
    this.away.delete(object);
  }

  private follow(object: Attachable, attachment: Attachment, drawn: Readonly<Point>): void {
    const { sprites } = this;
    const { actor, inherit } = attachment;
    const rotation = inherit ? actor.rotation : 0;
    const scaleX = inherit ? actor.scale * actor.scaleX : 1;
    const scaleY = inherit ? actor.scale * actor.scaleY : 1;
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const x = drawn.x + cos * scaleX * attachment.x - sin * scaleY * attachment.y;
    const y = drawn.y + sin * scaleX * attachment.x + cos * scaleY * attachment.y;
    const inheritance = this.inheritances.get(object);
    if (isEmitter(object)) {
      if (object.follow) object.getLocalTransformMatrix().applyInverse(x, y, object.follow as Phaser.Math.Vector2);
    } else {
      object.x = x;
      object.y = y;
      inheritance?.takePose(rotation, scaleX, scaleY);
    }
    const actorSprite = sprites.byActor.get(actor);
    const layer = actorSprite ? actorSprite.layer : sprites.isAway(actor) ? undefined : sprites.layerOf(actor);
    const look = layer && sprites.mapView.lookOf(layer);
    const blendMode = layer && layer.blendMode !== 'normal' ? blendModeOf(layer, this.scene.sys.game, sprites.warn) : 0;
    inheritance?.takeLook(actor.alpha * (look?.alpha ?? 1), look?.tint ?? WHITE, blendMode);
    const isShown = actorSprite?.gameObject.visible ?? (actor.visible && actor.active && !look?.hidesActors);
    if (isShown !== attachment.isShown) Object.assign(object, { visible: (attachment.isShown = isShown) });
  }

  /** The depth next to the actor's, so near that nothing lies between the two. */
  private depthBeside({ actor, behind }: Attachment, shiftY: number): number {
    const { sprites } = this;
    const depth =
      sprites.byActor.get(actor)?.depthAt(shiftY) ??
      sprites.mapView.depthIn(
        sprites.layerOf(actor),
        this.level.drawnPosition(actor, this.point).y + sortingOffset(actor) + shiftY,
        sprites.indexOf(actor),
      );
    return depth + (behind ? -1 : 1) * Math.max(1, Math.abs(depth)) * Number.EPSILON;
  }
}
