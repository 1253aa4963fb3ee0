// Which neighbouring cell a direction on the screen leads to.
import type { ActorLevel } from '../../actors/actor-level.js';
import type { ActorState } from '../../actors/actor-state.js';
import { atan2, cos, hypot, sin } from '../../geometry/portable-math.js';
import type { Point } from '../../geometry/shapes.js';
import { HEX_MOVES, MOVE_X, MOVE_Y } from '../../pathfinding/grid/grid.js';
import { directionsOf } from '../../tilemap/map-grid.js';
import { cellsOf, crossesSide, directionOf, DIRECTIONS, tileAt } from './body-cells.js';

/** A move to a neighbouring cell in axial coordinates, and the angle that it has on the screen. */
export interface Way extends Readonly<Point> {
  readonly facing: number;
}

/** The cosine of just over 45°. A side that is no further from a direction is tried if the way straight on is barred. */
const NEAR = 0.7;
/** Parts two ways that are equally near. */
const TIE_BREAK = 1e-9;

/** The angle that an actor faces as it makes a move. */
export function facingOf({ map: { tiling } }: ActorLevel, { x, y }: Readonly<Point>): number {
  return tiling.isSquare ? atan2(y, x) : atan2(tiling.offsetY(x, y), tiling.offsetX(x, y));
}

/** The way that a direction of `DIRECTIONS` leads on a map whose rows run across. */
export function uprightWay(level: ActorLevel, direction: number): Way {
  const way = DIRECTIONS[direction];
  return level.map.tiling.isSquare ? way : { ...way, facing: facingOf(level, way) };
}

/**
 * The ways from a diamond or hexagon that lead about in a direction, which is in tile widths and heights; the nearest
 * first. Of two that are equally near, each is the first in every second cell, so that a walk keeps to its line.
 */
export function waysTowards(level: ActorLevel, from: Readonly<Point>, dx: number, dy: number): Way[] {
  const { tiling } = level.map;
  const moves = tiling.isHexagonal ? HEX_MOVES : [...MOVE_X.keys()].slice(0, directionsOf(level.map));
  const line = !tiling.isHexagonal ? from.x + from.y : tiling.column.y === 0 ? from.y : from.x;
  return moves
    .map((move) => {
      const step = { x: MOVE_X[move], y: MOVE_Y[move] };
      const x = tiling.offsetX(step.x, step.y) / tiling.tileWidth;
      const y = tiling.offsetY(step.x, step.y) / tiling.tileHeight;
      const lean = Math.sign(x * dy - y * dx) * (line & 1 ? TIE_BREAK : -TIE_BREAK);
      return { step, nearness: (x * dx + y * dy) / (hypot(x, y) * hypot(dx, dy)) + lean };
    })
    .sort((a, b) => b.nearness - a.nearness)
    .filter(({ step, nearness }, rank) => rank === 0 || (nearness > NEAR && crossesSide(level, step)))
    .map(({ step }) => ({ ...step, facing: facingOf(level, step) }));
}

/** The cell next to a body's own, in the direction that is nearest to an angle. It is in tile coordinates. */
export function cellFaced(state: ActorState, facing: number): Point {
  const { level } = state;
  const { tiling } = level.map;
  const block = cellsOf(state);
  const [dx, dy] = [cos(facing), sin(facing)];
  const way = !tiling.isUpright
    ? waysTowards(level, block, dx / tiling.tileWidth, dy / tiling.tileHeight)[0]
    : DIRECTIONS[tiling.isSquare ? directionOf(dx, dy) : directionOf(tiling.columnsIn(dx, dy), tiling.rowsIn(dx, dy))];
  const { x, y, width, height } = block;
  if (!tiling.isHexagonal) return tileAt(level, x + (way.x > 0 ? width : way.x), y + (way.y > 0 ? height : way.y));
  // From the middle cell, out of the block.
  const middle = (width - 1) >> 1;
  const reach = way.x > 0 || way.y > 0 ? width - middle : middle + 1;
  return tileAt(level, x + middle + reach * way.x, y + middle + reach * way.y);
}
