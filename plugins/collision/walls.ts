// What the world needs to know of its walls. It asks for them by area, so a map can build and change them in parts.
import type { Point, Rect } from '../geometry/shapes.js';
import type { Contact, Obstacle, Obstacles, Search } from './probes.js';
import type { StaticShapes } from './static-shapes.js';

/** What is known of a wall besides its shape. */
export interface Wall {
  /** Its collision layer, as a bit. */
  readonly layer: number;
  /** If set, the wall is a line across this direction, which is a unit vector. It stops only moves against it. */
  readonly oneWay: Readonly<Point> | null;
  /** For the wall of a tile: writes the cell in which a contact with one of its pieces lies. */
  locateCell?(piece: Obstacle, contact: Contact): void;
}

/** The edge of a world that is no rectangle. */
export interface Outline {
  /** Adds the lines of the edge that a search finds to a list. What lies beyond them counts as a polygon's inside does. */
  collect(search: Search, list: Obstacles): void;
}

/** The walls of a world. */
export interface WallSource {
  /** The collision layers that a wall can be on, as bits. */
  readonly layers: number;
  /** A box around all walls as the world is made; undefined if there are none. */
  readonly bounds: Rect | undefined;
  /** Goes up when the source frees the sets that `find` gave, so that others let go of them too. */
  readonly generation: number;
  /** Sets of shapes that hold every wall in the box of a search. The list is valid until the next call. */
  find(search: Search): readonly StaticShapes[];
}
