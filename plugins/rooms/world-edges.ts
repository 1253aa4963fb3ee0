import { STATE } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import type { Rooms } from '../actors/rooms.js';
import { hypot } from '../geometry/portable-math.js';
import { contains, type Point, type Rect } from '../geometry/shapes.js';
import type { Level } from '../level/level.js';
import { obstacleBetween } from '../systems/colliders/blocking.js';
import { hasCollider, isCircle } from '../systems/colliders/body-traits.js';
import { colliderSize } from '../systems/colliders/collider-shape.js';
import { controllerSystem, isSteering } from '../systems/controller/controller-system.js';
import type { Controller } from '../systems/controller/controller.js';
import { cellsOf, centerOf, centerOfCells, DIRECTIONS } from '../systems/movement/body-cells.js';
import { Movement } from '../systems/movement/movement.js';
import { isWithinEdge } from '../tiled/projection.js';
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

/** A part of an actor that is at the map's edge. */
interface Front {
  /** The point just past it. */
  readonly beyond: Point;
  /** From the actor's centre to it. */
  readonly reach: Point;
}

/** From an actor's centre to where it would touch each side of a cell that looks one way, if it is heading for that side. */
function slantedReaches(actor: Player, level: Level, way: Direction): Point[] {
  const { tiling } = level.map;
  const half = halfSizeOf(actor, level);
  const { width, height } = cellsOf(actor[STATE]);
  return tiling.sidesFacing(way).flatMap(({ from, to, step }): Point | [] => {
    if (actor.movesByCell) {
      const [columns, rows] = [(step.x * width) / 2, (step.y * height) / 2];
      const reach = { x: tiling.offsetX(columns, rows), y: tiling.offsetY(columns, rows) };
      const isAgainst = (other: Direction): boolean =>
        other.x * reach.x + other.y * reach.y < 0 && isHeading(actor, level, other);
      return !tiling.isUpright && DIRECTIONS.some(isAgainst) ? [] : reach;
    }
    const length = hypot(to.x - from.x, to.y - from.y);
    const [x, y] = [(to.y - from.y) / length, (from.x - to.x) / length];
    if (actor.velocityX * x + actor.velocityY * y < 0) return [];
    return isCircle(actor) ? { x: x * half.x, y: y * half.y } : { x: Math.sign(x) * half.x, y: Math.sign(y) * half.y };
  });
}

/** Where an actor touches the edge of its map on one side; undefined if it does not. */
function frontAtEdge(actor: Player, level: Level, bounds: Readonly<Rect>, way: Direction): Front | undefined {
  const { map } = level;
  const { x, y } = centerOf(actor[STATE]);
  const half = halfSizeOf(actor, level);
  const ahead = { x: way.x * half.x, y: way.y * half.y };
  // A body that moves freely can also run straight against a corner of the edge.
  const reaches = map.tiling.isSquare
    ? [ahead]
    : [...slantedReaches(actor, level, way), ...(actor.movesByCell ? [] : [ahead])];
  const past = (reach: number, otherwise: number): number => reach + (Math.sign(reach) || otherwise) * TOLERANCE;
  return reaches
    .map((reach) => ({ reach, beyond: { x: x + past(reach.x, way.x), y: y + past(reach.y, way.y) } }))
    .find(({ beyond }) => !(map.tiling.isSquare ? contains(bounds, beyond) : isWithinEdge(map, beyond)));
}

/** Where the centre of an actor arrives whose front is at a point within a map's bounds; undefined if it cannot. */
function arrivalAt(actor: Player, level: Level, there: Readonly<Rect>, point: Point, reach: Point): Point | undefined {
  const { map } = level;
  const half = halfSizeOf(actor, level);
  const isFree = (centre: Point): boolean => !isBarred(actor, level, centre);
  if (map.tiling.isSquare) {
    const centre = {
      x: clamp(point.x, there.x, there.width, half.x),
      y: clamp(point.y, there.y, there.height, half.y),
    };
    return isFree(centre) ? centre : undefined;
  }
  if (!isWithinEdge(map, point)) return undefined;
  const [x, y] = [point.x + reach.x, point.y + reach.y];
  if (actor.movesByCell) return [centerOfCells(level, cellsOf(actor[STATE], x, y, level))].find(isFree);
  // A body does not fit in the corner of a cell, so it comes in as far as it must.
  const cell = map.cellAt(point.x, point.y);
  const middle = map.cellCenter(cell.x, cell.y);
  return [0, 0.25, 0.5, 1]
    .map((share) => ({ x: x + share * (middle.x - x), y: y + share * (middle.y - y) }))
    .find(isFree);
}

/** Whether all players are at one edge. They block each other, so one who queues right behind another is there too. */
function haveGathered(players: readonly Player[], level: Level, bounds: Readonly<Rect>, way: Direction): boolean {
  const there = new Set(players.filter((actor) => frontAtEdge(actor, level, bounds, way)));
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
    for (const way of DIRECTIONS) {
      const front = isHeading(actor, level, way) && frontAtEdge(actor, level, bounds, way);
      if (!front) continue;
      const { beyond, reach } = front;
      if (level.system(controllerSystem).isHeldBack(actor, way)) continue;
      if (edgeTravel === 'all' && !haveGathered(players, level, bounds, way)) continue;
      for (const map of world) {
        const there = neighbours.boundsOf(map.key);
        const point = { x: beyond.x + here.x - map.x, y: beyond.y + here.y - map.y };
        if (!there || !contains(there, point)) continue;
        const centre = arrivalAt(actor, neighbours.levelOf(map.key), there, point, reach);
        if (!centre) continue;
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
