import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import { ShaderActor } from '../../systems/drawing/shader-actor.js';
import type { Warn } from '../../errors/warnings.js';
import type { Level } from '../../level/level.js';
import type { LevelView } from '../../level/actor-lifecycle.js';
import type { SpritePlacement } from '../sprites/actor-sprite.js';
import { forEachRepeat } from '../sprites/repeats.js';
import { ShaderSprite, type Spot } from './shader-sprite.js';

/** Draws a level's `ShaderActor`s. */
export class ShaderSprites implements LevelView {
  private readonly figures: Map<Actor, { readonly figure: ShaderSprite; readonly index: number }> = new Map();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly level: Level,
    private readonly stage: SpritePlacement,
    private readonly sources: ReadonlyMap<string, string>,
    private readonly warn: Warn,
  ) {}

  add(actor: Actor): void {
    if (!(actor instanceof ShaderActor)) return;
    const figure = new ShaderSprite(this.scene, actor, this.sources, this.warn);
    this.figures.set(actor, { figure, index: this.stage.indexOf(actor) });
  }

  remove(actor: Actor): void {
    this.figures.get(actor)?.figure.destroy();
    this.figures.delete(actor);
  }

  draw(cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void {
    for (const [actor, { figure, index }] of this.figures) {
      figure.draw(actor.visible && actor.active ? this.spotsOf(actor, index, cameras) : [], this.level.time);
    }
  }

  destroy(): void {
    for (const actor of this.figures.keys()) this.remove(actor);
  }

  private spotsOf(actor: Actor, index: number, cameras: readonly Phaser.Cameras.Scene2D.Camera[]): Spot[] {
    const { level, stage } = this;
    const layer = stage.layerOf(actor);
    const shift = layer ? stage.mapView.parallaxShift(layer) : { x: 0, y: 0 };
    const drawn = level.drawnPosition(actor);
    const centre = { x: drawn.x + shift.x, y: drawn.y + shift.y };
    const spots: Spot[] = [];
    const add = (x: number, y: number): void => {
      if (spots.some((spot) => spot.x === x && spot.y === y)) return;
      spots.push({ x, y, depth: stage.mapView.depthIn(layer, y + actor.height / 2, index) });
    };
    const reach = Math.hypot(actor.width * actor.scaleX, actor.height * actor.scaleY) * Math.abs(actor.scale / 2);
    if (!level.isLooping || !level.bounds) add(centre.x, centre.y);
    else for (const camera of cameras) forEachRepeat(level.bounds, camera, centre, reach, add);
    return spots;
  }
}
