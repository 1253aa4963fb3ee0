import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import { STATE } from '../../actors/actor-state.js';
import type { Warn } from '../../errors/warnings.js';
import type { Point } from '../../geometry/shapes.js';
import type { ObjectLayer } from '../../tiled/model.js';
import { blendModeOf } from '../map/layer-style.js';
import type { MapView } from '../map/map-view.js';
import type { SpriteTexture } from './sprite-texture.js';

/** Where a level's actors are drawn among its layers. */
export interface SpritePlacement {
  readonly mapView: MapView;
  readonly warn: Warn;
  /** The object layer that an actor is drawn in; undefined for above all layers. */
  layerOf(actor: Actor): ObjectLayer | undefined;
  /** An actor's place in its layer's draw order. */
  indexOf(actor: Actor): number;
}

/** How far below its centre an actor is sorted: at the anchor of its tile object, as in Tiled, or else at its bottom edge. */
export function sortingOffset({ height, [STATE]: { object } }: Actor): number {
  if (!object?.tile || object.pose.height === 0) return height / 2;
  return ((object.anchor.y - object.pose.y) * height) / object.pose.height;
}

/**
 * Keeps a sprite in its actor's pose. Position aside, it writes a value only when the actor's changes, so what a game
 * sets on the sprite itself stays, and the display list is sorted only when it must be.
 */
export class ActorSprite {
  layer: ObjectLayer | undefined = undefined;
  private readonly index: number;
  layerName: string | undefined = undefined;
  private isShown: boolean = true;
  private rotation: number = 0;
  private alpha: number = 1;
  private scaleX: number = 1;
  private scaleY: number = 1;
  private depth: number = 0;

  constructor(
    readonly actor: Actor,
    readonly sprite: Phaser.GameObjects.Sprite,
    readonly spriteTexture: SpriteTexture,
    private readonly placement: SpritePlacement,
  ) {
    this.index = placement.indexOf(actor);
  }

  /** Puts the sprite at a position, in the actor's pose. `time` is level time in seconds. */
  place({ x, y }: Readonly<Point>, time: number): void {
    const { actor, sprite } = this;
    if (actor.layerName !== this.layerName) this.enterLayer();
    this.spriteTexture.update(time);
    sprite.x = x;
    sprite.y = y;
    const isShown = actor.visible && actor.active;
    if (isShown !== this.isShown) sprite.visible = this.isShown = isShown;
    if (actor.rotation !== this.rotation)
      sprite.rotation = this.rotation = actor[STATE].finite(actor.rotation, 'rotation');
    const alpha = actor.alpha * (this.layer?.opacity ?? 1) * ((this.layer?.tint?.alpha ?? 255) / 255);
    if (alpha !== this.alpha) sprite.alpha = this.alpha = actor[STATE].finite(alpha, 'alpha');
    this.fit();
    const depth = this.depthAt(y);
    if (depth !== this.depth) sprite.depth = this.depth = depth;
  }

  /** The sprite's depth when its centre is drawn at this y. */
  depthAt(y: number): number {
    return this.placement.mapView.depthIn(this.layer, y + sortingOffset(this.actor), this.index);
  }

  private fit(): void {
    const { actor, sprite } = this;
    const { tile } = this.spriteTexture;
    const scaleX = (actor.width * actor.scale * (tile?.flipX ? -actor.scaleX : actor.scaleX)) / sprite.frame.realWidth;
    const scaleY =
      (actor.height * actor.scale * (tile?.flipY ? -actor.scaleY : actor.scaleY)) / sprite.frame.realHeight;
    if (scaleX === this.scaleX && scaleY === this.scaleY) return;
    this.scaleX = actor[STATE].finite(scaleX, 'width or scale');
    this.scaleY = actor[STATE].finite(scaleY, 'height or scale');
    sprite.setScale(scaleX, scaleY);
  }

  private enterLayer(): void {
    const { sprite, layer: previous } = this;
    this.layerName = this.actor.layerName;
    this.layer = this.placement.layerOf(this.actor);
    const tint = this.layer?.tint;
    if (tint) sprite.setTint((tint.red << 16) | (tint.green << 8) | tint.blue);
    else if (previous?.tint) sprite.clearTint();
    if ((this.layer?.blendMode ?? 'normal') === (previous?.blendMode ?? 'normal')) return;
    sprite.setBlendMode(this.layer ? blendModeOf(this.layer, sprite.scene.sys.game, this.placement.warn) : 'NORMAL');
  }
}
