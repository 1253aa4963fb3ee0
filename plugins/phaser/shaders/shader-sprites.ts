import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import type { ShaderActor } from '../../systems/drawing/shader-actor.js';
import { Topology } from '../../geometry/looping.js';
import type { ActorView, ViewSurroundings } from '../plugin/view-loader.js';
import { sortingOffset } from '../sprites/actor-sprite.js';
import { CopiesInView } from '../map/camera-views.js';
import { ShaderSprite, type Spot } from './shader-sprite.js';
import { STATE } from '../../actors/actor-state.js';

/** Draws a level's `ShaderActor`s. */
export class ShaderSprites implements ActorView {
  private readonly sprites: Map<Actor, { readonly sprite: ShaderSprite; readonly index: number }> = new Map();
  /** Undefined unless the level loops. */
  private readonly copies: CopiesInView | undefined;

  constructor(private readonly surroundings: ViewSurroundings) {
    const topology = new Topology(surroundings.level);
    this.copies = topology.loop ? new CopiesInView(topology) : undefined;
  }

  add(actor: ShaderActor): void {
    const { scene, assets, placement, warn } = this.surroundings;
    const sprite = new ShaderSprite(scene, actor, assets.shaders, warn);
    this.sprites.set(actor, { sprite, index: placement.indexOf(actor) });
  }

  remove(actor: Actor): void {
    this.sprites.get(actor)?.sprite.destroy();
    this.sprites.delete(actor);
  }

  draw(cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void {
    for (const [actor, { sprite, index }] of this.sprites) {
      sprite.draw(this.isShown(actor) ? this.spotsOf(actor, index, cameras) : [], this.surroundings.level.time);
    }
  }

  destroy(): void {
    for (const actor of this.sprites.keys()) this.remove(actor);
  }

  private isShown(actor: Actor): boolean {
    if (!actor.visible || !actor[STATE].isActive) return false;
    const { placement } = this.surroundings;
    const layer = placement.layerOf(actor);
    return !layer || !placement.mapView.lookOf(layer).hidesActors;
  }

  private spotsOf(actor: Actor, index: number, cameras: readonly Phaser.Cameras.Scene2D.Camera[]): Spot[] {
    const { copies } = this;
    const { level, placement } = this.surroundings;
    const layer = placement.layerOf(actor);
    const shift = layer ? placement.mapView.parallaxShift(layer) : { x: 0, y: 0 };
    const drawn = level.drawnPosition(actor);
    const centre = { x: drawn.x + shift.x, y: drawn.y + shift.y };
    const spotAt = (x: number, y: number): Spot => ({
      x,
      y,
      depth: placement.mapView.depthIn(layer, y + sortingOffset(actor), index),
    });
    if (!copies) return [spotAt(centre.x, centre.y)];
    const reach = Math.hypot(actor.width * actor.scaleX, actor.height * actor.scaleY) * Math.abs(actor.scale);
    const spots: Spot[] = [];
    for (const camera of cameras) {
      copies.lookThrough(camera);
      for (const laps = copies.of(centre, reach); laps.next();) {
        const spot = spotAt(centre.x + laps.shiftX, centre.y + laps.shiftY);
        if (!spots.some(({ x, y }) => x === spot.x && y === spot.y)) spots.push(spot);
      }
    }
    return spots;
  }
}
