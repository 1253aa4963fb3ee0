import { STATE } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import { contains, type Point, type Rect } from '../geometry/shapes.js';
import type { Level } from '../level/level.js';
import { obstacleBetween } from '../systems/colliders/blocking.js';
import { hasCollider } from '../systems/colliders/body-traits.js';
import { colliderSize } from '../systems/colliders/collider-shape.js';
import type { Controller } from '../systems/controller/controller.js';
import { cellsOf, DIRECTIONS } from '../systems/movement/body-cells.js';
import { Movement } from '../systems/movement/movement.js';
import type { World } from '../tiled/world.js';

type Player = Actor & Movement & Controller;
type Direction = (typeof DIRECTIONS)[number];

/** In pixels. A body this near an edge touches it. */
const TOLERANCE = 0.05;

/** What `findCrossing` asks about the maps of a world. */
export interface Neighbours {
  boundsOf(key: string): Readonly<Rect> | null;
  /** The level with the walls that a traveller would find. */
  levelOf(key: string): Level;
}

/** A way into a neighbouring map. */
export interface Crossing {
  readonly key: string;
  /** Where the actor arrives, in that map's pixels. */
  readonly at: Point;
}

/** Half the size of what an actor fills: its cells if it moves by cell, and else its collider. */
function halfSizeOf(actor: Player, { map }: Level): Point {
  if (actor.movesByCell) {
    const { width, height } = cellsOf(actor[STATE]);
    return { x: (width * map.tileWidth) / 2, y: (height * map.tileHeight) / 2 };
  }
  const { width = 0, height = 0 } = hasCollider(actor) ? colliderSize(actor) : {};
  return { x: width / 2, y: height / 2 };
}

/** An actor that moves by cell has no velocity before a barred cell, so its controls tell. */
function isHeading(actor: Player, { input }: Level, { name, x, y }: Direction): boolean {
  if (!actor.movesByCell) return actor.velocityX * x + actor.velocityY * y > 0;
  return actor.controlsEnabled && actor.controls[name].some((control) => input.isHeld(control));
}

/** Whether an actor's collider, with its centre at a point, would be in a wall or in a solid actor that never moves. */
function isBarred(actor: Player, level: Level, centre: Point): boolean {
  return obstacleBetween(actor, level, centre, centre, (other) => !other.has(Movement)) !== null;
}

function clamp(value: number, start: number, length: number, margin: number): number {
  return Math.max(start + margin, Math.min(value, start + length - margin));
}

/** Where the first of some players that walks against the edge of a world's map gets to; undefined if none does. */
export function findCrossing(
  level: Level,
  players: readonly Actor[],
  world: World,
  neighbours: Neighbours,
): Crossing | undefined {
  const { bounds } = level;
  const here = world.find(({ key }) => key === level.key);
  if (!here || !bounds || level.isLooping) return undefined;
  for (const actor of players as readonly Player[]) {
    const { x, y, offsetX, offsetY, isActive } = actor[STATE];
    const half = halfSizeOf(actor, level);
    for (const way of isActive ? DIRECTIONS : []) {
      const beyondX = x + offsetX + way.x * (half.x + TOLERANCE);
      const beyondY = y + offsetY + way.y * (half.y + TOLERANCE);
      if (contains(bounds, { x: beyondX, y: beyondY }) || !isHeading(actor, level, way)) continue;
      for (const map of world) {
        const there = neighbours.boundsOf(map.key);
        const point = { x: beyondX + here.x - map.x, y: beyondY + here.y - map.y };
        if (!there || !contains(there, point)) continue;
        const centre = {
          x: clamp(point.x, there.x, there.width, half.x),
          y: clamp(point.y, there.y, there.height, half.y),
        };
        if (isBarred(actor, neighbours.levelOf(map.key), centre)) continue;
        return { key: map.key, at: { x: centre.x - offsetX, y: centre.y - offsetY } };
      }
    }
  }
  return undefined;
}
