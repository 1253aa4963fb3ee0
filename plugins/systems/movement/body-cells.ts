// Which cells a body fills, faces and enters.
import type { ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import { wrap } from '../../geometry/looping.js';
import { cos, sin } from '../../geometry/portable-math.js';
import type { Point, Rect } from '../../geometry/shapes.js';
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

/** Calls `onEnterCell` with the cell that an actor is in. */
export function tellCellEntered(state: ActorState): void {
  const { x, y } = cellsOf(state);
  state.tell((listener, cell) => listener.onEnterCell?.(cell), wrappedCell(state.level, x, y));
}
