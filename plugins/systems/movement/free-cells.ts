import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import { obstacleBetween } from '../colliders/blocking.js';
import { centerOf, centerOfCells, isOnMap, shifted } from './body-cells.js';
import type { CellGlides } from './cell-glides.js';
import type { CellMover } from './cell-mover.js';

/** The cells that a body off the grid chooses from, as moves from the nearest. */
const PLACES: readonly Point[] = [0, -1, 1, -2, 2, -3, 3].flatMap((y, _, all) => all.map((x) => ({ x, y })));

/**
 * The nearest block that a body off the grid can glide straight to, and stay on. Bodies that are loose, or that glide on
 * further, will make way. Those that `mayPass` accepts do not count, and those that it overlaps do not bar the way.
 */
export function nearestFreeCells(
  { movers, lookout }: CellGlides,
  mover: CellMover,
  mayPass: (other: ActorState) => boolean,
  overlapped: readonly ActorState[],
): Rect | undefined {
  const { level } = mover.state;
  const from = centerOf(mover.state);
  const distanceTo = (block: Rect): number => level.distance(from, centerOfCells(level, block));
  const stays = (state: ActorState): boolean => {
    const other = movers.get(state);
    return !(other?.isLoose && other.isSettling) && !mayPass(state);
  };
  const isFree = ({ block, distance }: { block: Rect; distance: number }): boolean => {
    const to = centerOfCells(level, block);
    const bars = ({ [STATE]: state }: Actor): boolean => {
      const other = movers.get(state);
      return (
        stays(state) && !overlapped.includes(state) && !(other?.isGliding && distanceTo(other.destination) >= distance)
      );
    };
    if (!isOnMap(level, to) || lookout.bodiesAt(mover.state, block).some(stays)) return false;
    return !obstacleBetween(mover.actor, level, from, to, bars);
  };
  return PLACES.map(({ x, y }) => shifted(mover, x, y))
    .map((block) => ({ block, distance: distanceTo(block) }))
    .sort((a, b) => a.distance - b.distance)
    .find(isFree)?.block;
}
