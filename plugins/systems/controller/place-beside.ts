import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import { scaledToCell } from '../../geometry/body-span.js';
import { cos, sin } from '../../geometry/portable-math.js';
import type { Point } from '../../geometry/shapes.js';
import { obstacleBetween } from '../colliders/blocking.js';
import { cellsOf, centerOf, directionOf, DIRECTIONS, isOnMap } from '../movement/body-cells.js';
import { Movement } from '../movement/movement.js';

/** The ways to the places around an actor, in whole bodies. */
const AROUND: readonly Point[] = [0, 1, -1, 2, -2].flatMap((y, _, all) => all.map((x) => ({ x, y }))).slice(1);

/** `AROUND`, the nearest first. Of equally near places, one behind an actor that faces this angle comes first. */
function waysAround(facing: number): Point[] {
  const ahead = DIRECTIONS[directionOf(cos(facing), sin(facing))];
  const rank = ({ x, y }: Point): number => x * x + y * y + (x * ahead.x + y * ahead.y) / 4;
  return [...AROUND].sort((a, b) => rank(a) - rank(b));
}

/** Puts an actor on the nearest free place that can be walked to from another; if there is none, on that other. */
export function placeBeside(actor: Actor, other: Actor): void {
  const state = actor[STATE];
  const { level } = state;
  const { tiling } = level.map;
  const block = cellsOf(state);
  const size = { width: block.width * tiling.tileWidth, height: block.height * tiling.tileHeight };
  const { width, height } = scaledToCell(tiling, size, { width: tiling.tileWidth, height: tiling.tileHeight }, false);
  const from = centerOf(other[STATE]);
  const covered = ({ x, y }: Point): Actor[] => {
    // A pixel less on each side, so that a neighbour that only touches does not count.
    const area = { x: x - width / 2 + 1, y: y - height / 2 + 1, width: width - 2, height: height - 2 };
    return level.collision.overlap(area, { ignore: actor });
  };
  // A sensor that the other is not in may be a door or a trap.
  const harmless = covered(from).filter((each) => !each.has(Movement));
  const { x, y } =
    waysAround(other.has(Movement) ? other.facing : 0)
      .map((way) => ({ x: way.x * block.width, y: way.y * block.height }))
      .map((way) => ({ x: from.x + tiling.offsetX(way.x, way.y), y: from.y + tiling.offsetY(way.x, way.y) }))
      .find(
        (to) =>
          isOnMap(level, to) &&
          covered(to).every((each) => harmless.includes(each)) &&
          !obstacleBetween(actor, level, from, to, (each) => !each.has(Movement)),
      ) ?? from;
  actor.teleport(x - state.offsetX, y - state.offsetY);
}
