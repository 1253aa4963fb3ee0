// Symmetric shadowcasting (Albert Ford, 2020). The view is cut into sectors, and each is scanned outwards row by row.
// A wall shades the part of its row that it spans. A line between two centres crosses the same rows from either end,
// so sight between open cells is mutual. Hexagons have six sectors in place of four, and differ in nothing else.
import { contains, type Point } from '../../geometry/shapes.js';
import { type CellFrame, cellOf, indexAt, tileOf } from '../grid/cell-frame.js';
import { HEX_MOVES, MOVE_X, MOVE_Y } from '../grid/grid.js';

/** Your own rules for one field of view. */
export interface ViewOptions {
  /** Whether a cell hides what lies behind it, such as a forest. Default: `isWall`. */
  isOpaque?: (cell: Point, isWall: boolean) => boolean;
}

/** The cell in column c of the row at depth d lies d times `out` and c times `along` from the viewer. */
interface Sector {
  readonly out: Point;
  readonly along: Point;
}

/** The part of a row that is in view. A slope is columns over depth, kept as a fraction so that ties are exact. */
interface Span {
  readonly depth: number;
  readonly startRise: number;
  readonly startRun: number;
  readonly endRise: number;
  readonly endRun: number;
}

const stepOf = (move: number): Point => ({ x: MOVE_X[move], y: MOVE_Y[move] });

/** Their slopes run from -1 to 1. */
const QUADRANTS: readonly Sector[] = [0, 1, 2, 3].map((move) => ({ out: stepOf(move), along: stepOf((move + 1) % 4) }));
/** Their slopes run from 0 to 1. */
const SEXTANTS: readonly Sector[] = HEX_MOVES.map((move, side) => ({
  out: stepOf(move),
  along: stepOf(HEX_MOVES[(side + 2) % 6]),
}));

/** Whether a cell, given by its index and its tile coordinates, hides what lies behind it. */
export type OpacityTest = (index: number, cell: Point) => boolean;

/** The cells in view from a cell, each once: itself, open cells whose centres show, and opaque cells of which any part does. */
export function fieldOfView(frame: CellFrame, viewer: number, radius: number, isOpaque: OpacityTest): Point[] {
  const { tiling, isLooping } = frame;
  const { isHexagonal } = tiling;
  const { x, y } = cellOf(frame, viewer);
  // On a loop, sight would go round for ever.
  const deepest = Math.min(radius, isLooping ? Math.max(frame.width, frame.height) : Infinity);
  const firstSlope = isHexagonal ? 0 : -1;
  const seen = [tileOf(frame, viewer)];
  /** Those of the cells seen that may come again: walls on the border of two sectors, and any on a loop. */
  const shared = new Set([viewer]);

  const scan = ({ out, along }: Sector, span: Span, next: Span[]): void => {
    const { depth, endRise, endRun } = span;
    let { startRise, startRun } = span;
    const first = Math.floor((depth * startRise) / startRun + 0.5) | 0;
    const last = Math.ceil((depth * endRise) / endRun - 0.5) | 0;
    let isInGap = false;
    for (let column = first; column <= last; column++) {
      const axialX = x + depth * out.x + column * along.x;
      const axialY = y + depth * out.y + column * along.y;
      const index = indexAt(frame, axialX, axialY);
      const cell = isLooping ? tileOf(frame, index) : tiling.toTile(axialX, axialY);
      const isOnMap = contains(frame.tiles, cell);
      const isWall = !isOnMap || isOpaque(index, cell);
      const shows = isWall || (column * startRun >= depth * startRise && column * endRun <= depth * endRise);
      if (isOnMap && shows && (isHexagonal || depth * depth + column * column <= radius * radius)) {
        const mayRepeat = isLooping || (isWall && (column === depth || column === firstSlope * depth));
        // An open cell on a border shows in both sectors or in neither, so it is left to the next.
        if (mayRepeat ? shared.size < shared.add(index).size : column < depth) seen.push(cell);
      }
      if (isWall && isInGap)
        next.push({ depth: depth + 1, startRise, startRun, endRise: 2 * column - 1, endRun: 2 * depth });
      if (!isWall && !isInGap && column > first) {
        startRise = 2 * column - 1;
        startRun = 2 * depth;
      }
      isInGap = !isWall;
    }
    if (isInGap) next.push({ depth: depth + 1, startRise, startRun, endRise, endRun });
  };

  for (const sector of isHexagonal ? SEXTANTS : QUADRANTS) {
    const spans: Span[] = [{ depth: 1, startRise: firstSlope, startRun: 1, endRise: 1, endRun: 1 }];
    for (let span = spans.pop(); span; span = spans.pop()) if (span.depth <= deepest) scan(sector, span, spans);
  }
  return seen;
}
