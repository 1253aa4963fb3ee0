import { STATE } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import type { Rooms } from '../actors/rooms.js';
import { contains, type Point, type Rect } from '../geometry/shapes.js';
import type { Level } from '../level/level.js';
import { obstacleBetween } from '../systems/colliders/blocking.js';
import { hasCollider } from '../systems/colliders/body-traits.js';
import { colliderSize } from '../systems/colliders/collider-shape.js';
import { controllerSystem, isSteering } from '../systems/controller/controller-system.js';
import type { Controller } from '../systems/controller/controller.js';
import { cellsOf, centerOf, DIRECTIONS } from '../systems/movement/body-cells.js';
import { Movement } from '../systems/movement/movement.js';
import type { World } from '../tiled/world.js';

type Player = Actor & Movement & Controller;
type Direction = (typeof DIRECTIONS)[number];

/** In pixels. A body this near an edge touches it. */
const TOLERANCE = 0.05;
/** In pixels. A body this near another queues behind it. */
const QUEUE_GAP = 1;

/** What `findCrossing` asks about the maps of a world. */
export interface Neighbours extends Pick<Rooms, 'edgeTravel'> {
  boundsOf(key: string): Readonly<Rect> | null;
  /** The level with the walls that a traveller would find. */
  levelOf(key: string): Level;
}

/** A way into a neighbouring map. */
export interface Crossing {
  readonly key: string;
  /** Where the actor arrives, in that map's pixels. */
  readonly at: Point;
  /** The actor that has walked there. */
  readonly leader: Actor;
  readonly way: Direction;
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
function isHeading(actor: Player, { input }: Level, way: Direction): boolean {
  return actor.movesByCell ? isSteering(actor, input, way) : actor.velocityX * way.x + actor.velocityY * way.y > 0;
}

/** The point just past an actor's front. */
function pointAhead(actor: Player, level: Level, way: Direction): Point {
  const { x, y } = centerOf(actor[STATE]);
  const half = halfSizeOf(actor, level);
  return { x: x + way.x * (half.x + TOLERANCE), y: y + way.y * (half.y + TOLERANCE) };
}

/** Whether all players are at one edge. They block each other, so one who queues right behind another is there too. */
function haveGathered(players: readonly Player[], level: Level, bounds: Readonly<Rect>, way: Direction): boolean {
  const there = new Set(players.filter((actor) => !contains(bounds, pointAhead(actor, level, way))));
  for (const front of there) {
    for (const actor of players) {
      const [a, b] = [front, actor].map((each) => ({ ...centerOf(each[STATE]), half: halfSizeOf(each, level) }));
      const gap = Math.max(Math.abs(a.x - b.x) - a.half.x - b.half.x, Math.abs(a.y - b.y) - a.half.y - b.half.y);
      if (gap < QUEUE_GAP) there.add(actor);
    }
  }
  return there.size === players.length;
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
  party: readonly Actor[],
  world: World,
  neighbours: Neighbours,
): Crossing | undefined {
  const { bounds } = level;
  const { edgeTravel } = neighbours;
  const here = world.find(({ key }) => key === level.key);
  if (!here || !bounds || level.isLooping || edgeTravel === 'never') return undefined;
  const players = (party as readonly Player[]).filter((actor) => actor[STATE].isActive);
  for (const actor of players) {
    const { offsetX, offsetY } = actor[STATE];
    const half = halfSizeOf(actor, level);
    for (const way of DIRECTIONS) {
      const beyond = pointAhead(actor, level, way);
      if (contains(bounds, beyond) || !isHeading(actor, level, way)) continue;
      if (level.system(controllerSystem).isHeldBack(actor, way)) continue;
      if (edgeTravel === 'all' && !haveGathered(players, level, bounds, way)) continue;
      for (const map of world) {
        const there = neighbours.boundsOf(map.key);
        const point = { x: beyond.x + here.x - map.x, y: beyond.y + here.y - map.y };
        if (!there || !contains(there, point)) continue;
        const centre = {
          x: clamp(point.x, there.x, there.width, half.x),
          y: clamp(point.y, there.y, there.height, half.y),
        };
        if (isBarred(actor, neighbours.levelOf(map.key), centre)) continue;
        return { key: map.key, at: { x: centre.x - offsetX, y: centre.y - offsetY }, leader: actor, way };
      }
    }
  }
  return undefined;
}

/** After a crossing: those who were taken along and are heading back must stop doing so before they can cross. */
export function holdBack(level: Level, { leader, way }: Crossing): void {
  const back = (DIRECTIONS.indexOf(way) + DIRECTIONS.length / 2) % DIRECTIONS.length;
  for (const player of level.system(controllerSystem).players) if (player.actor !== leader) player.barredWay = back;
}
