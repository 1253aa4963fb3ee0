import type * as Phaser from 'phaser';
import type { ActorLevel } from '../../actors/actor-level.js';
import { Actor } from '../../actors/actor.js';
import { SpriteAnimation, StillImage } from '../../systems/drawing/drawing.js';
import { STATE } from '../../actors/actor-state.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import { Topology } from '../../geometry/looping.js';
import type { Point } from '../../geometry/shapes.js';
import type { Level } from '../../level/level.js';
import type { AttachOptions, LevelView } from '../../actors/level-view.js';
import { isCollisionLayer, type MapObject, type ObjectLayer } from '../../tiled/model.js';
import type { MapView } from '../map/map-view.js';
import { AnimatedTexture } from './animated-texture.js';
import { SpriteTexture, type SpriteContext } from './sprite-texture.js';
import { ActorSprite, type SpritePlacement } from './actor-sprite.js';
import { Attachments, type Attachable, type AttachedObjects } from './attachments.js';
import { SeamCopies } from './seam-copies.js';
import { drawPlaceholder, PLACEHOLDER, type SharedTextures } from './shared-textures.js';
import { Shelf } from './shelf.js';
import { SpriteLayers } from './sprite-layers.js';
import { SpriteList } from './sprite-list.js';

/** Gives each actor with a drawing mixin a sprite, and keeps it in step. */
export class ActorSprites implements LevelView, SpritePlacement, SpriteContext {
  readonly textures: Phaser.Textures.TextureManager;
  readonly list: SpriteList;
  readonly byActor: Map<Actor, ActorSprite> = new Map();
  /** The sprites of the actors in remembered levels, and of those that a rewind may revive. */
  private readonly away: Map<Actor, ActorSprite> = new Map();
  private readonly revivable: WeakSet<Actor> = new WeakSet();
  private readonly shelf: Shelf = new Shelf();
  private layers: readonly ObjectLayer[] = [];
  private readonly placesInMap: Map<MapObject, { layer: ObjectLayer; index: number }> = new Map();
  private copies: SeamCopies | undefined;
  readonly attachments: Attachments;
  private readonly spawnOrder: WeakMap<object, number> = new WeakMap();
  private readonly drawn: Point = { x: 0, y: 0 };
  private spawned: number = 0;
  private releasePlaceholder: (() => void) | undefined = undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    public level: Level,
    public mapView: MapView,
    private readonly shared: SharedTextures,
    readonly warn: Warn,
  ) {
    this.textures = scene.sys.textures;
    this.list = new SpriteList(scene, this);
    this.attachments = new Attachments(scene, this);
    this.useMapView(mapView);
  }

  /** Draws the actors among the layers of the level's map, as this view shows it. */
  useMapView(mapView: MapView): void {
    const { scene, level } = this;
    this.mapView = mapView;
    this.placesInMap.clear();
    this.copies?.destroy();
    this.layers = level.map.layers.filter((layer) => layer.kind === 'objects');
    for (const layer of this.layers)
      layer.objects.forEach((object, index) => this.placesInMap.set(object, { layer, index }));
    const topology = new Topology(level);
    this.copies = topology.loop ? new SeamCopies(scene, topology) : undefined;
  }

  /** Draws the level that a travel has led to. The sprites of the others wait outside the scene. */
  showLevel(level: Level, mapView: MapView): void {
    this.level = level;
    this.useMapView(mapView);
    this.sortOut();
    for (const actorSprite of this.byActor.values()) actorSprite.forgetMap();
  }

  add(actor: Actor): void {
    const drawn = actor.has(SpriteAnimation) || actor.has(StillImage) ? actor : undefined;
    // A rewind may undo the `onRestore` of a remembered level, whose actors then come again.
    if (!drawn || this.away.has(actor) || this.byActor.has(actor)) return;
    const sprite = this.list.add().setName(actor.name);
    const spriteTexture = actor.has(SpriteAnimation)
      ? new AnimatedTexture(actor, sprite, this)
      : new SpriteTexture(drawn, sprite, this);
    sprite.layers = new SpriteLayers(drawn, sprite, this);
    const actorSprite = new ActorSprite(actor, sprite, spriteTexture, sprite.layers, this);
    this.byActor.set(actor, actorSprite);
    actor[STATE].sprite = sprite;
    // The game may destroy a sprite itself; the actor then goes on undrawn.
    sprite.once('destroy', () => this.byActor.delete(actor) || this.away.delete(actor));
    if (actor[STATE].level === this.level) actorSprite.place(actor, this.level.time);
    else this.setAway(actor, true);
  }

  remove(actor: Actor): void {
    this.attachments.remove(actor);
    (this.byActor.get(actor) ?? this.away.get(actor))?.sprite.destroy();
  }

  shelve(actor: Actor, isShelved: boolean): void {
    this.revivable[isShelved ? 'add' : 'delete'](actor);
    this.setAway(actor, this.isAway(actor));
    this.byActor.get(actor)?.forgetMap();
    this.attachments.showActor(actor);
  }

  snapshot(note: (shown: object) => void): AttachedObjects {
    return this.attachments.snapshot(note);
  }

  rewind(picture: AttachedObjects, isHeld: (object: object) => boolean): void {
    this.attachments.rewind(picture, isHeld);
  }

  /** Whether what draws an actor waits outside the scene. */
  isAway(actor: Actor): boolean {
    return actor[STATE].level !== this.level || this.revivable.has(actor);
  }

  attach(actor: Actor, object: Attachable, options: AttachOptions): void {
    this.attachments.attach(actor, object, options);
    if (actor[STATE].level !== this.level) this.attachments.showActor(actor);
  }

  detach(actor: Actor, object: Attachable): void {
    this.attachments.detach(actor, object);
  }

  addToLayer(object: Attachable, layerName: string, level: ActorLevel): void {
    this.attachments.addToLayer(object, layerName, level);
  }

  /** Puts every sprite where its actor is in this frame. Comes before the cameras move, as they may follow one. */
  place(): void {
    const { level, drawn } = this;
    this.list.removeDestroyed();
    const { time } = level;
    for (const actorSprite of this.byActor.values())
      actorSprite.place(level.drawnPosition(actorSprite.actor, drawn), time);
    this.attachments.place();
    this.list.presort();
  }

  /** Does what depends on the cameras: parallax, and the copies across seams. */
  adjustToCameras(cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void {
    if (this.layers.some(({ parallax }) => parallax.x !== 1 || parallax.y !== 1)) {
      for (const { layer, sprite } of this.byActor.values()) {
        const shift = layer && this.mapView.parallaxShift(layer);
        if (shift) sprite.setPosition(sprite.x + shift.x, sprite.y + shift.y);
      }
      this.attachments.place();
    }
    this.copies?.draw(cameras, this.byActor, this.attachments.sorted);
    if (this.copies && cameras.length > 0) this.attachments.bringLightsNear(cameras[0]);
  }

  layerOf(actor: Actor): ObjectLayer | undefined {
    const { layerName } = actor;
    const { object } = actor[STATE];
    const ownLayer = object && this.placesInMap.get(object)?.layer;
    if (ownLayer?.name === layerName) return ownLayer;
    const layer = layerName === '' ? undefined : this.layerNamed(layerName);
    // A carried actor's layer may be one that only its own map has.
    const isCarried = object !== undefined && !ownLayer;
    if (layerName === '' || (isCarried && !layer)) {
      return this.layers.findLast((each) => each.visible && !isCollisionLayer(each));
    }
    if (!layer) {
      const known = this.layers.map(({ name }) => name);
      const problem = `There is no object layer "${layerName}" to draw an actor in.${suggestName(layerName, known)}`;
      this.warn(problem, { file: this.level.map.file });
    }
    return layer;
  }

  layerNamed(name: string): ObjectLayer | undefined {
    return this.layers.find((layer) => layer.name === name);
  }

  indexOf(drawn: object): number {
    const object = drawn instanceof Actor ? drawn[STATE].object : undefined;
    const inMap = object && this.placesInMap.get(object);
    if (inMap) return inMap.index;
    const order = this.spawnOrder.get(drawn) ?? this.spawned++;
    this.spawnOrder.set(drawn, order);
    return this.placesInMap.size + order;
  }

  usePlaceholder(): void {
    this.releasePlaceholder ??= this.shared.use(PLACEHOLDER, drawPlaceholder);
  }

  destroy(): void {
    for (const { sprite } of this.byActor.values()) sprite.destroy();
    this.attachments.destroy();
    this.list.removeDestroyed();
    this.copies?.destroy();
    this.releasePlaceholder?.();
  }

  /** Leaves in the scene only what belongs to the level that is shown. */
  private sortOut(): void {
    for (const actor of [...this.byActor.keys(), ...this.away.keys()]) this.setAway(actor, this.isAway(actor));
    this.attachments.showLevel();
  }

  private setAway(actor: Actor, isAway: boolean): void {
    const { byActor, away } = this;
    const actorSprite = byActor.get(actor) ?? away.get(actor);
    if (!actorSprite) return;
    (isAway ? byActor : away).delete(actor);
    (isAway ? away : byActor).set(actor, actorSprite);
    this.shelf.set(actorSprite.sprite, isAway);
  }
}
