// Which cells a body fills, faces and enters. A block is a rectangle of cells, in tile coordinates.
import type { ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import { shortestOffset, wrap } from '../../geometry/looping.js';
import { cos, sin } from '../../geometry/portable-math.js';
import { covers, type Point, type Rect } from '../../geometry/shapes.js';
import { SIZE_TOLERANCE } from '../../pathfinding/grid/cell-pixels.js';
import { hasCollider } from '../colliders/body-traits.js';
import { colliderSize } from '../colliders/collider-shape.js';

/** The four ways from a cell, with the `facing` of each. */
export const DIRECTIONS = [
  { name: 'right', x: 1, y: 0, facing: 0 },
  { name: 'down', x: 0, y: 1, facing: Math.PI / 2 },
  { name: 'left', x: -1, y: 0, facing: Math.PI },
  { name: 'up', x: 0, y: -1, facing: -Math.PI / 2 },
] as const;

/** The index in `DIRECTIONS` of the one that is nearest to a vector. */
export function directionOf(x: number, y: number): number {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 0 : 2;
  return y > 0 ? 1 : 3;
}

/** The block of cells that a body fills when it stands squarely nearest to a centre, by default its own. It is not wrapped. */
export function cellsOf(
  state: ActorState,
  x: number = state.x + state.offsetX,
  y: number = state.y + state.offsetY,
): Rect {
  const { actor, level } = state;
  const { tileWidth, tileHeight } = level.map;
  const size = hasCollider(actor) ? colliderSize(actor) : { width: 0, height: 0 };
  const width = Math.max(1, Math.ceil(size.width / tileWidth - SIZE_TOLERANCE));
  const height = Math.max(1, Math.ceil(size.height / tileHeight - SIZE_TOLERANCE));
  return {
    x: Math.floor(x / tileWidth - (width - 1) / 2),
    y: Math.floor(y / tileHeight - (height - 1) / 2),
    width,
    height,
  };
}

/** The pixels that a block covers. */
export function areaOf({ map: { tileWidth, tileHeight } }: ActorLevel, { x, y, width, height }: Readonly<Rect>): Rect {
  return { x: x * tileWidth, y: y * tileHeight, width: width * tileWidth, height: height * tileHeight };
}

/** Where the centre of a body is when it stands squarely on a block, in pixels. */
export function centerOfCells(level: ActorLevel, block: Readonly<Rect>): Point {
  const { x, y, width, height } = areaOf(level, block);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The centre of a body, in pixels. */
export function centerOf({ x, y, offsetX, offsetY }: ActorState): Point {
  return { x: x + offsetX, y: y + offsetY };
}

/** A block after a move of so many cells. */
export function shifted({ x, y, width, height }: Readonly<Rect>, dx: number, dy: number): Rect {
  return { x: x + dx, y: y + dy, width, height };
}

/** The cells that a block crosses in a move: those at both ends and, on a diagonal, those beside it. */
export function cellsCrossed({ x, y, width, height }: Readonly<Rect>, dx: number, dy: number): Rect {
  return { x: x + Math.min(dx, 0), y: y + Math.min(dy, 0), width: width + Math.abs(dx), height: height + Math.abs(dy) };
}

/** Of the cells that a block crosses in a move to a neighbouring cell, those that it does not fill yet. */
export function cellsEntered(block: Readonly<Rect>, dx: number, dy: number): Rect[] {
  const crossed = cellsCrossed(block, dx, dy);
  const entered = [];
  if (dx !== 0) entered.push({ ...crossed, x: block.x + (dx > 0 ? block.width : -1), width: 1 });
  if (dy !== 0) entered.push({ ...crossed, y: block.y + (dy > 0 ? block.height : -1), height: 1 });
  return entered;
}

/** From one cell to another in tile coordinates, over the seam if that is shorter. */
export function cellOffset({ isLooping, map }: ActorLevel, from: Readonly<Point>, to: Readonly<Point>): Point {
  const { width, height } = map.tileBounds;
  const x = to.x - from.x;
  const y = to.y - from.y;
  return isLooping ? { x: shortestOffset(x, width), y: shortestOffset(y, height) } : { x, y };
}

/** Whether two blocks have a cell in common, across a seam too. */
export function shareCells({ isLooping, map }: ActorLevel, a: Readonly<Rect>, b: Readonly<Rect>): boolean {
  let across = a.x - b.x + (a.width - b.width) / 2;
  let down = a.y - b.y + (a.height - b.height) / 2;
  if (isLooping) {
    across = shortestOffset(across, map.tileBounds.width);
    down = shortestOffset(down, map.tileBounds.height);
  }
  return 2 * Math.abs(across) < a.width + b.width && 2 * Math.abs(down) < a.height + b.height;
}

/** Whether a point lies within a level's edge, if that has one. */
export function isOnMap({ bounds, isLooping }: ActorLevel, point: Readonly<Point>): boolean {
  return !bounds || isLooping || covers(bounds, point);
}

/** A cell's tile coordinates, brought into the map if that loops. */
export function wrappedCell({ isLooping, map: { tileBounds } }: ActorLevel, x: number, y: number): Point {
  if (!isLooping) return { x, y };
  return { x: wrap(x, tileBounds.x, tileBounds.width), y: wrap(y, tileBounds.y, tileBounds.height) };
}

/** The cell next to a body's own, in the direction that is nearest to an angle. */
export function cellFaced(state: ActorState, facing: number): Point {
  const { x, y, width, height } = cellsOf(state);
  const way = DIRECTIONS[directionOf(cos(facing), sin(facing))];
  return wrappedCell(state.level, x + (way.x > 0 ? width : way.x), y + (way.y > 0 ? height : way.y));
}
