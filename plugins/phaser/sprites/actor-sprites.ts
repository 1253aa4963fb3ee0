import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import { SpriteAnimation, StillImage } from '../../systems/drawing/drawing.js';
import { STATE } from '../../actors/actor-state.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import type { Point } from '../../geometry/shapes.js';
import type { Level } from '../../level/level.js';
import type { LevelView } from '../../level/actor-lifecycle.js';
import { isCollisionLayer, type MapObject, type ObjectLayer } from '../../tiled/model.js';
import type { MapView } from '../map/map-view.js';
import { AnimatedTexture } from './animated-texture.js';
import { SpriteTexture, type SpriteContext } from './sprite-texture.js';
import { ActorSprite, type SpritePlacement } from './actor-sprite.js';
import { drawPlaceholder, PLACEHOLDER } from './placeholder.js';
import { SeamCopies } from './seam-copies.js';
import type { SharedTextures } from './shared-textures.js';
import { SpriteList } from './sprite-list.js';

/** Gives each actor with a drawing mixin a sprite, and keeps it in step. */
export class ActorSprites implements LevelView, SpritePlacement, SpriteContext {
  readonly textures: Phaser.Textures.TextureManager;
  readonly list: SpriteList;
  readonly figures: Map<Actor, ActorSprite> = new Map();
  private readonly layers: readonly ObjectLayer[];
  private readonly homes: Map<MapObject, { layer: ObjectLayer; index: number }> = new Map();
  readonly copies: SeamCopies | undefined;
  private readonly drawn: Point = { x: 0, y: 0 };
  private spawned: number = 0;
  releasePlaceholder: (() => void) | undefined = undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly level: Level,
    readonly mapView: MapView,
    private readonly shared: SharedTextures,
    readonly warn: Warn,
  ) {
    this.textures = scene.sys.textures;
    this.list = new SpriteList(scene);
    this.layers = level.map.layers.filter((layer) => layer.kind === 'objects');
    for (const layer of this.layers) layer.objects.forEach((object, index) => this.homes.set(object, { layer, index }));
    this.copies = level.isLooping && level.bounds ? new SeamCopies(scene, level.bounds) : undefined;
  }

  add(actor: Actor): void {
    const drawn = actor.has(SpriteAnimation) || actor.has(StillImage) ? actor : undefined;
    if (!drawn) return;
    const sprite = this.list.add().setName(actor.name);
    const costume = actor.has(SpriteAnimation)
      ? new AnimatedTexture(actor, sprite, this)
      : new SpriteTexture(drawn, sprite, this);
    const figure = new ActorSprite(actor, sprite, costume, this);
    this.figures.set(actor, figure);
    actor[STATE].sprite = sprite;
    // The game may destroy a sprite itself; the actor then goes on undrawn.
    sprite.once('destroy', () => this.figures.delete(actor));
    figure.place(actor, this.level.time);
  }

  remove(actor: Actor): void {
    this.figures.get(actor)?.sprite.destroy();
  }

  /** Puts every sprite where its actor is in this frame. Comes before the cameras move, as they may follow one. */
  place(): void {
    const { level, drawn } = this;
    this.list.sweep();
    const { time } = level;
    for (const figure of this.figures.values()) figure.place(level.drawnPosition(figure.actor, drawn), time);
  }

  /** Does what depends on the cameras: parallax, and the copies across seams. */
  finish(cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void {
    if (this.layers.some(({ parallax }) => parallax.x !== 1 || parallax.y !== 1)) {
      for (const { layer, sprite } of this.figures.values()) {
        const shift = layer && this.mapView.parallaxShift(layer);
        if (shift) sprite.setPosition(sprite.x + shift.x, sprite.y + shift.y);
      }
    }
    this.copies?.draw(this.figures, cameras);
  }

  layerOf(actor: Actor): ObjectLayer | undefined {
    const { layerName } = actor;
    const { object } = actor[STATE];
    const home = object && this.homes.get(object)?.layer;
    if (home?.name === layerName) return home;
    if (layerName === '') return this.layers.findLast((layer) => layer.visible && !isCollisionLayer(layer));
    const layer = this.layers.find(({ name }) => name === layerName);
    if (!layer) {
      const known = this.layers.map(({ name }) => name);
      const problem = `There is no object layer "${layerName}" to draw an actor in.${suggestName(layerName, known)}`;
      this.warn(problem, { file: this.level.map.file });
    }
    return layer;
  }

  indexOf(actor: Actor): number {
    const { object } = actor[STATE];
    return (object && this.homes.get(object))?.index ?? this.homes.size + this.spawned++;
  }

  usePlaceholder(): void {
    this.releasePlaceholder ??= this.shared.use(PLACEHOLDER, drawPlaceholder);
  }

  destroy(): void {
    for (const { sprite } of this.figures.values()) sprite.destroy();
    this.list.sweep();
    this.copies?.destroy();
    this.releasePlaceholder?.();
  }
}
