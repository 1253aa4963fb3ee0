import { MOVE_X, MOVE_Y, type Grid } from '../grid/grid.js';

/**
 * Says, for one source, which move to make for each target. It is a list of runs of targets, in the order of their
 * ranks. A run is `end << SYMBOL_BITS | symbol`, where `end` is the rank after its last target.
 */
export type Row = readonly number[];

// A run of a row holds one symbol. Symbols 0 to 7 are the moves themselves. The other two head for the target, so
// that one run can cover targets on all sides of the source.

/** Heads for the target, with a diagonal while there is a choice. */
export const DIAGONAL_FIRST = 8;
/** Heads for the target, along the longer axis while there is a choice. */
export const STRAIGHT_FIRST = 9;
export const SYMBOL_BITS = 4;
export const SYMBOL_MASK = 15;

/** A difference of coordinates taken the shorter way round an axis of this period; exactly half way keeps its sign. */
function shorterWay(delta: number, period: number): number {
  return 2 * delta > period ? delta - period : 2 * delta < -period ? delta + period : delta;
}

/** A typical way to a target for each slope: level, shallow, diagonal, steep and upright. */
const SLOPE_X: readonly number[] = [1, 2, 1, 1, 0];
const SLOPE_Y: readonly number[] = [0, 1, 1, 2, 1];
const BEARINGS = 20;

/** Sorts the way to a target into a bearing: 4 × its slope, plus 2 if it leads up, plus 1 if it leads left. */
export function bearingOf(grid: Grid, deltaX: number, deltaY: number): number {
  const dx = grid.isLooping ? shorterWay(deltaX, grid.width) : deltaX;
  const dy = grid.isLooping ? shorterWay(deltaY, grid.height) : deltaY;
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  const slope = down === 0 ? 0 : across === 0 ? 4 : across > down ? 1 : across === down ? 2 : 3;
  return (slope << 2) | ((dy >>> 31) << 1) | (dx >>> 31);
}

function headingMove(moves: number, bearing: number, symbol: number): number {
  const dx = SLOPE_X[bearing >> 2] * (bearing & 1 ? -1 : 1);
  const dy = SLOPE_Y[bearing >> 2] * (bearing & 2 ? -1 : 1);
  let best = 0;
  let bestScore = -Infinity;
  for (let move = 0; move < 8; move++) {
    const weight = move < 4 ? 5 : symbol === DIAGONAL_FIRST ? 4 : 3;
    const score = weight * (dx * MOVE_X[move] + dy * MOVE_Y[move]);
    if (!(moves & (1 << move)) || score <= bestScore) continue;
    best = move;
    bestScore = score;
  }
  return best;
}

/** Where `headingTable` keeps the move that a heading symbol stands for, at a cell with these allowed moves. */
export function headingIndex(moves: number, bearing: number, symbol: number): number {
  return ((moves * BEARINGS + bearing) << 1) | (symbol & 1);
}

let headings: Uint8Array | undefined;

/** The move for every heading: always an allowed one, so no heading leads into a wall. All caches share the table. */
export function headingTable(): Uint8Array {
  return (headings ??= new Uint8Array(256 * BEARINGS * 2).map((_, index) =>
    headingMove(Math.floor(index / (2 * BEARINGS)), (index >> 1) % BEARINGS, DIAGONAL_FIRST + (index & 1)),
  ));
}
