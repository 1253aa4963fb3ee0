// The arguments and results of the collision tests. The tests write their answers into these objects, because V8
// allocates for each fractional number that is passed to, or returned from, a function that it does not inline.
import type { Wall } from './walls.js';

/** The layer of walls, as a bit. */
export const WALL_LAYER = 1;
/** The mask that has every layer. */
export const ALL_LAYERS = -1;
/** The id of a wall, or of the world's edge. */
export const WALL = -1;
/** The id of a probe that is not a body. */
export const NO_BODY = -2;

/** Overlap that does not count, in pixels. It absorbs rounding, so that a body fits a gap of exactly its width. */
export const SLACK = 2 ** -23;
/** Half the size of a point: more than the slack, or a point would slip between two walls that adjoin. */
export const POINT_SIZE = 2 * SLACK;
/** Shapes less than this far apart, in pixels, are in contact. */
export const TOUCH = 2 ** -10;

/** An upright box about a centre, grown by a radius. A circle has no box, and a rectangle no radius. */
export class RoundedBox {
  id: number = NO_BODY;
  x: number = 0;
  y: number = 0;
  halfWidth: number = 0;
  halfHeight: number = 0;
  radius: number = 0;
}

/** A circle or rectangle that moves, or asks what is around it. */
export class Probe extends RoundedBox {
  dx: number = 0;
  dy: number = 0;
  layer: number = 0;
  mask: number = 0;
}

/** What a probe can meet: a circle, a rectangle or a line. */
export class Obstacle extends RoundedBox {
  /** If not 0, the obstacle is only a diagonal of its box: 1 from the top left corner, -1 from the bottom left. */
  slant: number = 0;
  /** Undefined for a body, and for the world's edge. */
  wall: Wall | undefined = undefined;
}

/** How a probe meets an obstacle. */
export class Contact {
  /** The distance between the two; negative if they overlap. */
  gap: number = 0;
  /** The part of its move after which the probe is deeper than the slack. */
  fraction: number = 0;
  /** Whether the surface curves where they meet. */
  isRound: boolean = false;
  /** Points from the obstacle to the probe. */
  normalX: number = 0;
  normalY: number = 0;
  x: number = 0;
  y: number = 0;
  /** The cell of the tile that is met; NaN if it is no tile. */
  cellX: number = NaN;
  cellY: number = NaN;
  /** Whether it is the world's edge that is met. */
  isEdge: boolean = false;
}

/** A list that reuses its obstacles. */
export class Obstacles {
  readonly items: Obstacle[] = [];
  count: number = 0;

  /** Lengthens the list by an obstacle whose every field but `wall` the caller must set. */
  add(): Obstacle {
    if (this.count === this.items.length) this.items.push(new Obstacle());
    const obstacle = this.items[this.count++];
    obstacle.wall = undefined;
    return obstacle;
  }

  /** Drops the bodies that `accept` refuses. Walls stay. */
  keepOnly(accept: (id: number) => boolean): void {
    const { items } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const obstacle = items[index];
      if (obstacle.id === WALL || accept(obstacle.id)) continue;
      items[index] = items[--this.count];
      items[this.count] = obstacle;
    }
  }
}

/** Where a probe looks for obstacles. */
export class Search {
  /** The centre, as the indexes see it. */
  x: number = 0;
  y: number = 0;
  /** What to add to a place in an index to put it where the probe is. Not 0 only across the seam of a loop. */
  shiftX: number = 0;
  shiftY: number = 0;
  /** What matters lies both in this box about the centre and within `radius` of it. */
  halfWidth: number = 0;
  halfHeight: number = 0;
  radius: number = 0;
  /** Whether the inside of a polygon counts. A sweep from a free place needs only the outline. */
  hasFills: boolean = false;
  /** The layers whose walls count, and whether one-way walls do. */
  wallMask: number = ALL_LAYERS;
  hasOneWays: boolean = true;
}
