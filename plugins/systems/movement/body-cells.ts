// Which cells a body fills, faces and enters. A block is a rectangle of cells, in axial coordinates.
import type { ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import { blockAt, cellsSpanned, middleOfBlock } from '../../geometry/body-span.js';
import { shortestOffset, wrap } from '../../geometry/looping.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import { isWithinEdge } from '../../tiled/projection.js';
import { isCircle } from '../colliders/body-traits.js';
import { sizeOfBody } from '../colliders/collider-shape.js';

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
  level: ActorLevel = state.level,
): Rect {
  const { actor } = state;
  const { tiling } = level.map;
  const { x: width, y: height } = cellsSpanned(tiling, sizeOfBody(actor), isCircle(actor));
  const block = { x: 0, y: 0, width, height };
  blockAt(tiling, { x, y }, width, height, block);
  return block;
}

/** Where the centre of a body is when it stands squarely on a block, in pixels. */
export function centerOfCells({ map }: ActorLevel, { x, y, width, height }: Readonly<Rect>): Point {
  const { tiling } = map;
  const column = x + middleOfBlock(tiling, width);
  const row = y + middleOfBlock(tiling, height);
  return { x: tiling.xAt(column, row), y: tiling.yAt(column, row) };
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
export function cellsEntered(level: ActorLevel, block: Readonly<Rect>, dx: number, dy: number): Rect[] {
  if (block.width === 1 && level.map.tiling.isHexagonal) return [shifted(block, dx, dy)];
  const { x, y, width, height } = cellsCrossed(block, dx, dy);
  const entered = [];
  if (dx !== 0) entered.push({ x: block.x + (dx > 0 ? block.width : -1), y, width: 1, height });
  if (dy !== 0) entered.push({ x, y: block.y + (dy > 0 ? block.height : -1), width, height: 1 });
  return entered;
}

/** Whether a move to a neighbouring cell leads across a side, and not a corner. */
export function crossesSide({ map }: ActorLevel, { x, y }: Readonly<Point>): boolean {
  return x * y === 0 || map.tiling.isHexagonal;
}

/** From one cell to another in axial coordinates, over the seam if that is shorter. */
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
export function isOnMap({ map, isLooping }: ActorLevel, point: Readonly<Point>): boolean {
  return isLooping || isWithinEdge(map, point);
}

/** The tile coordinates of a cell, brought into the map if that loops. */
export function tileAt({ isLooping, map }: ActorLevel, x: number, y: number): Point {
  const { tileBounds, tiling } = map;
  if (!isLooping) return tiling.toTile(x, y);
  return { x: wrap(x, tileBounds.x, tileBounds.width), y: wrap(y, tileBounds.y, tileBounds.height) };
}

/** The tile coordinates of the cell that a body on a block is said to be in: the first or, of hexagons, the middle one. */
export function tileOfBlock(level: ActorLevel, { x, y, width }: Readonly<Rect>): Point {
  const inset = level.map.tiling.isHexagonal ? (width - 1) >> 1 : 0;
  return tileAt(level, x + inset, y + inset);
}
