/** The most cells of a grid, which is as many as a layer may have. Routes keep about 30 bytes a cell. */
export const MAX_GRID_CELLS = 4096 * 4096;

/** How many moves a cell has. */
export type Directions = 4 | 6 | 8;

/** The cells that routes run over. A cell's index is `y * width + x`. */
export interface GridShape {
  readonly width: number;
  readonly height: number;
  /** Opposite edges are joined. */
  readonly isLooping: boolean;
  /** 6 on hexagons. */
  readonly directions: Directions;
}

/** A square grid whose cells do not change. */
export interface Grid extends GridShape {
  readonly directions: 4 | 8;
  /** 1 for each cell that cannot be entered, else 0. */
  readonly blocked: Uint8Array;
}

/** The step of each move. Moves 0 to 3 are straight and cost 1; moves 4 to 7 are diagonal and cost √2. */
export const MOVE_X: readonly number[] = [1, 0, -1, 0, 1, -1, -1, 1];
export const MOVE_Y: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];

/** The moves that hexagons have, clockwise. Each costs 1, and none cuts a corner. */
export const HEX_MOVES: readonly number[] = [0, 1, 5, 2, 3, 7];
const HEX_MOVE_BITS = 0b1010_1111;

/** The move that makes a step to a neighbouring cell. */
export function moveOf(dx: number, dy: number): number {
  return MOVE_X.findIndex((x, move) => x === dx && MOVE_Y[move] === dy);
}

/** The cell that a move from (x, y) ends in, or -1 if it leaves a grid that does not loop. */
export function cellAfter({ width, height, isLooping }: GridShape, x: number, y: number, move: number): number {
  const toX = x + MOVE_X[move];
  const toY = y + MOVE_Y[move];
  if (toX >= 0 && toX < width && toY >= 0 && toY < height) return toY * width + toX;
  return isLooping ? ((toY + height) % height) * width + ((toX + width) % width) : -1;
}

/** One bit for each of the two straight moves beside a diagonal one; 0 for a straight move. */
export function movesBeside(move: number): number {
  return move < 4 ? 0 : (1 << (move - 4)) | (1 << ((move - 3) & 3));
}

/** Of the bits of the moves that end in open cells, those that cut no corner: both moves beside a diagonal are among them. */
export function uncutMoves(open: number, directions: Directions): number {
  if (directions === 6) return open & HEX_MOVE_BITS;
  const straight = open & 15;
  return directions === 4 ? straight : straight | (open & ((straight & ((straight >> 1) | (straight << 3))) << 4));
}

/** One bit for each move that is allowed from a cell. */
export function movesFrom(grid: Grid, x: number, y: number): number {
  if (grid.blocked[y * grid.width + x]) return 0;
  let open = 0;
  for (let move = 0; move < grid.directions; move++) {
    const cell = cellAfter(grid, x, y, move);
    if (cell >= 0 && !grid.blocked[cell]) open |= 1 << move;
  }
  return uncutMoves(open, grid.directions);
}
