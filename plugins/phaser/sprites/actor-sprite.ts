import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import { STATE } from '../../actors/actor-state.js';
import type { Warn } from '../../errors/warnings.js';
import type { Point } from '../../geometry/shapes.js';
import { hasCollider } from '../../systems/colliders/body-traits.js';
import { colliderSize } from '../../systems/colliders/collider-shape.js';
import { WHITE } from '../../tiled/colors.js';
import type { ObjectLayer } from '../../tiled/model.js';
import { blendModeOf } from '../map/layer-style.js';
import type { DrawnLook } from '../map/drawn-look.js';
import type { MapView } from '../map/map-view.js';
import type { Repeated } from './seam-copies.js';
import type { SpriteLayers } from './sprite-layers.js';
import type { SpriteTexture } from './sprite-texture.js';

/** Where a level's actors are drawn among its layers. */
export interface SpritePlacement {
  readonly mapView: MapView;
  readonly warn: Warn;
  /** The object layer that an actor is drawn in; undefined for above all layers. */
  layerOf(actor: Actor): ObjectLayer | undefined;
  layerNamed(name: string): ObjectLayer | undefined;
  /** The place of an actor or a game object in its layer's draw order. */
  indexOf(drawn: object): number;
}

/**
 * How far below its position an actor is sorted: at the bottom of its collider if that is offset; else at the anchor of
 * its tile object, as in Tiled; else at the bottom of its picture, which is `height` high.
 */
export function sortingOffset(actor: Actor, height: number = actor.height): number {
  const { object, offsetX, offsetY } = actor[STATE];
  if ((offsetX !== 0 || offsetY !== 0) && hasCollider(actor)) return offsetY + colliderSize(actor).height / 2;
  if (!object?.tile || object.pose.height === 0) return height * (1 - actor.originY);
  const fromOrigin = (0.5 - actor.originY) * (object.tile.flipY ? -1 : 1);
  return ((object.anchor.y - object.pose.y) / object.pose.height + fromOrigin) * height;
}

/**
 * Keeps a sprite in its actor's pose. Position aside, it writes a value only when the actor's changes, so what a game
 * sets on the sprite itself stays, and the display list is sorted only when it must be.
 */
export class ActorSprite implements Repeated {
  layer: ObjectLayer | undefined = undefined;
  private index: number;
  private layerName: string | undefined = undefined;
  private look: DrawnLook | undefined = undefined;
  private tint: number = WHITE;
  private isShown: boolean = true;
  private rotation: number = 0;
  private alpha: number = 1;
  private scaleX: number = 1;
  private scaleY: number = 1;
  private originX: number = 0.5;
  private originY: number = 0.5;
  private depth: number = 0;
  /** The y that the sprite is sorted by. */
  private sortedY: number = 0;
  /** The height of its picture in the world, before the actor's `scale`. */
  private height: number = 0;

  constructor(
    readonly actor: Actor,
    readonly sprite: Phaser.GameObjects.Sprite,
    readonly spriteTexture: SpriteTexture,
    private readonly spriteLayers: SpriteLayers,
    private readonly placement: SpritePlacement,
  ) {
    this.index = placement.indexOf(actor);
  }

  get gameObject(): Phaser.GameObjects.Sprite {
    return this.sprite;
  }

  get reach(): number {
    return Math.abs(this.sprite.displayWidth) + Math.abs(this.sprite.displayHeight);
  }

  /** Makes the next `place` look up the layer and the texture again, after the map has been saved anew. */
  forgetMap(): void {
    this.index = this.placement.indexOf(this.actor);
    this.layerName = undefined;
    this.spriteTexture.forgetMap();
  }

  /** Puts the sprite at a position, in the actor's pose. `time` is level time in seconds. */
  place({ x, y }: Readonly<Point>, time: number): void {
    const { actor, sprite } = this;
    if (actor.layerName !== this.layerName) this.enterLayer();
    const { look } = this;
    this.spriteTexture.useTags();
    this.spriteTexture.update(time);
    this.spriteTexture.measure();
    sprite.x = x;
    sprite.y = y;
    const isShown = actor.visible && actor.active && !look?.hidesActors;
    if (isShown !== this.isShown) sprite.visible = this.isShown = isShown;
    if (actor.rotation !== this.rotation)
      sprite.rotation = this.rotation = actor[STATE].finite(actor.rotation, 'rotation');
    const alpha = actor.alpha * (look?.alpha ?? 1);
    if (alpha !== this.alpha) sprite.alpha = this.alpha = actor[STATE].finite(alpha, 'alpha');
    const tint = look?.tint ?? WHITE;
    if (tint !== this.tint) sprite.setTint((this.tint = this.spriteLayers.tint = tint));
    this.fit();
    this.sortedY = y + sortingOffset(actor, this.height);
    const depth = this.placement.mapView.depthIn(this.layer, this.sortedY, this.index);
    if (depth !== this.depth) sprite.depth = this.depth = depth;
  }

  depthAt(shiftY: number): number {
    const { depth } = this.sprite;
    // A depth that the game gave the sprite holds on every lap.
    if (shiftY === 0 || depth >= 0) return depth;
    return this.placement.mapView.depthIn(this.layer, this.sortedY + shiftY, this.index);
  }

  /** Scales the first picture to the size that the actor states. Where it states none, the picture keeps its own. */
  private fit(): void {
    const { actor, sprite } = this;
    const state = actor[STATE];
    const { tile, baseWidth, baseHeight, isPlaceholder } = this.spriteTexture;
    // A size that the game has changed is a stated one, even if it comes back to a tile's.
    if (Math.abs(actor.width - state.defaultWidth) > 0) state.change({ defaultWidth: NaN });
    if (Math.abs(actor.height - state.defaultHeight) > 0) state.change({ defaultHeight: NaN });
    const hasWidth = isPlaceholder || Number.isNaN(state.defaultWidth);
    const hasHeight = isPlaceholder || Number.isNaN(state.defaultHeight);
    const fitX = hasWidth ? actor.width / baseWidth : hasHeight ? actor.height / baseHeight : 1;
    const fitY = hasHeight ? actor.height / baseHeight : fitX;
    this.height = fitY * baseHeight;
    if (actor.originX !== this.originX || actor.originY !== this.originY) {
      this.originX = state.finite(actor.originX, 'originX');
      this.originY = state.finite(actor.originY, 'originY');
      sprite.setOrigin(this.originX, this.originY);
    }
    const scaleX = fitX * actor.scale * (tile?.flipX ? -actor.scaleX : actor.scaleX);
    const scaleY = fitY * actor.scale * (tile?.flipY ? -actor.scaleY : actor.scaleY);
    if (scaleX === this.scaleX && scaleY === this.scaleY) return;
    this.scaleX = state.finite(scaleX, 'width or scale');
    this.scaleY = state.finite(scaleY, 'height or scale');
    sprite.setScale(scaleX, scaleY);
  }

  private enterLayer(): void {
    const { sprite, layer: previous } = this;
    this.layerName = this.actor.layerName;
    this.layer = this.placement.layerOf(this.actor);
    this.look = this.layer && this.placement.mapView.lookOf(this.layer);
    if ((this.layer?.blendMode ?? 'normal') === (previous?.blendMode ?? 'normal')) return;
    sprite.setBlendMode(this.layer ? blendModeOf(this.layer, sprite.scene.sys.game, this.placement.warn) : 'NORMAL');
  }
}
