// The form in which glides outlast an update of the game or its map.
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import { cellOffset, cellsOf, centerOf, centerOfCells, shifted } from './body-cells.js';
import type { CellGlides } from './cell-glides.js';
import type { CellMover } from './cell-mover.js';

/** In pixels. A saved body that is this near a line through its cell's centre moves along that line. */
const ON_LINE = 0.05;

/** What a save holds of a glide. The points are where the body's centre is to be, and where it came from. */
export interface SavedGlide {
  readonly actor: Actor;
  readonly to: Readonly<Point>;
  /** Undefined if the body only makes for the middle of a cell. */
  readonly from?: Readonly<Point>;
}

/** What a save holds of a body that is off its cell, or has only just come to it. */
export interface SavedMover {
  readonly actor: Actor;
  /** The glides of the blocks that the body pushes, the furthest first, and then its own. */
  readonly glides: readonly SavedGlide[];
  /** The body is off the grid, and has yet to set out for a cell. */
  readonly isLoose?: boolean;
  /** The cell that the actor was last told of. */
  readonly entered?: Readonly<Point>;
}

export function saveMovers(movers: Iterable<CellMover>): SavedMover[] {
  const drivers = [...movers].filter((each) => each.isLoose || each.isWalking || (each.isGliding && !each.pusher));
  return drivers.map((mover) => ({
    actor: mover.actor,
    glides: [...(mover.load ?? []), mover].filter(({ isGliding }) => isGliding).map(saveGlide),
    isLoose: mover.isLoose,
    entered: { x: mover.enteredX, y: mover.enteredY },
  }));
}

function saveGlide(mover: CellMover): SavedGlide {
  const { level } = mover.state;
  const from = mover.isSettling ? undefined : centerOfCells(level, mover);
  return { actor: mover.actor, to: centerOfCells(level, mover.destination), from };
}

/** Goes on with what a save holds of one body. */
export function resumeMover(system: CellGlides, { actor, glides, isLoose = false, entered }: SavedMover): void {
  const state = actor[STATE];
  if (state.isDestroyed) return;
  const mover = system.moverOf(state);
  const row = glides.filter((glide) => !glide.actor[STATE].isDestroyed).map((glide) => resumeGlide(system, glide));
  mover.isLoose = isLoose && !mover.isGliding;
  mover.isWalking = !mover.isLoose;
  mover.takeLoad(row.slice(0, -1));
  if (!entered) return;
  ({ x: mover.enteredX, y: mover.enteredY } = savedCells(
    state,
    centerOfCells(state.level, { ...mover.destination, ...entered }),
  ));
}

/** Goes on with a chaser's move to the cell with this centre, which is all that a save of version 1 holds of it. */
export function resumeMove(system: CellGlides, state: ActorState, to: Readonly<Point>): void {
  const { level, actor } = state;
  const { x, y } = level.offset(centerOf(state), centerOfCells(level, savedCells(state, to)));
  const [dx, dy] = [x, y].map((way) => (Math.abs(way) < ON_LINE ? 0 : Math.sign(way)));
  const from = centerOfCells(level, shifted(cellsOf(state, to.x, to.y), -dx, -dy));
  resumeMover(system, { actor, glides: [{ actor, to, from }] });
}

function resumeGlide(system: CellGlides, { actor: { [STATE]: state }, to, from = to }: SavedGlide): CellMover {
  const mover = system.moverOf(state);
  const start = savedCells(state, from);
  const move = cellOffset(state.level, start, savedCells(state, to));
  ({ x: mover.x, y: mover.y } = start);
  mover.noteEntered();
  system.setOut(mover, move.x, move.y);
  return mover;
}

/** The block that a body fills at a saved point, on the map as it is now. */
function savedCells(state: ActorState, { x, y }: Readonly<Point>): Rect {
  const { savedShift } = state.level;
  return cellsOf(state, x + savedShift.x, y + savedShift.y);
}
