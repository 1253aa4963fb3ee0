import { STATE } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import type { Point } from '../geometry/shapes.js';
import type { Level } from '../level/level.js';

/** In seconds. */
const HALF_LIFE = 0.05;
/** In pixels: the least error that is worth hiding. */
const LEAST = 0.05;
/** In tiles: an actor that a correction moves further has been teleported, and does not glide there. */
const MOST_TILES = 6;

/** Hides corrections: an actor is drawn where it was, and that error dies away. The state never sees it. */
export class Smoothing {
  /** By the id of the actor, as a rerun spawns its actors anew. */
  private errors: Map<number, Point> = new Map();
  private level: Level | undefined;

  /** Runs `correct`, which brings the level back to the step that it is at. */
  across(level: Level, correct: () => void): void {
    const { lifecycle, world } = level.simulation;
    const before = new Map(lifecycle.living().map(({ id, x, y }) => [id, { x, y }]));
    correct();
    const most = MOST_TILES * level.map.tileWidth;
    const errors = new Map<number, Point>();
    for (const { id, x, y } of lifecycle.living()) {
      const error = before.get(id);
      if (!error) continue;
      const earlier = level === this.level ? this.errors.get(id) : undefined;
      error.x = world.topology.offsetX(error.x - x) + (earlier?.x ?? 0);
      error.y = world.topology.offsetY(error.y - y) + (earlier?.y ?? 0);
      const size = Math.abs(error.x) + Math.abs(error.y);
      if (size > LEAST && size < most) errors.set(id, error);
    }
    [this.errors, this.level] = [errors, level];
  }

  pass(seconds: number): void {
    const share = 2 ** (-seconds / HALF_LIFE);
    for (const [id, error] of this.errors) {
      if (Math.abs((error.x *= share)) + Math.abs((error.y *= share)) < LEAST) this.errors.delete(id);
    }
  }

  apply(actor: Actor, drawn: Point): void {
    const { id, level } = actor[STATE];
    const error = level === this.level && this.errors.get(id);
    if (!error) return;
    drawn.x += error.x;
    drawn.y += error.y;
  }
}
