// How many cells a body needs. It needs one if it passes every corridor that is one cell wide.
import type { Point, Size } from './shapes.js';
import type { Tiling } from './tiling.js';

/** In cells. A body that is less than this over a whole number of cells was meant to be that size. */
const SIZE_TOLERANCE = 1e-6;

/** In cells, measured across one direction in which cells line up: half a body, and half a corridor at its narrowest. */
interface Breadth {
  readonly body: number;
  readonly neck: number;
}

/** Across the axial columns, across the rows, and on hexagons across the third direction. */
function breadthsOf(tiling: Tiling, { width, height }: Size, isRound: boolean): Breadth[] {
  const columns = (x: number, y: number): number => tiling.columnsIn(x, y);
  const rows = (x: number, y: number): number => tiling.rowsIn(x, y);
  const third = (x: number, y: number): number => columns(x, y) + rows(x, y);
  return (tiling.isHexagonal ? [columns, rows, third] : [columns, rows]).map((cellsIn) => {
    const [across, down] = [Math.abs(cellsIn(width / 2, 0)), Math.abs(cellsIn(0, height / 2))];
    const neck = Math.min(...tiling.sides.map(({ from }) => Math.abs(cellsIn(from.x, from.y))));
    return { body: isRound ? Math.sqrt(across * across + down * down) : across + down, neck };
  });
}

/** The axial columns (x) and rows (y) of the block that a body fills. On hexagons the two are the same. */
export function cellsSpanned(tiling: Tiling, size: Size, isRound: boolean): Point {
  const whole = (cells: number): number => Math.max(1, Math.ceil(cells - SIZE_TOLERANCE));
  if (tiling.isSquare) return { x: whole(size.width / tiling.tileWidth), y: whole(size.height / tiling.tileHeight) };
  const breadths = breadthsOf(tiling, size, isRound);
  if (!tiling.isHexagonal) return { x: whole(2 * breadths[0].body), y: whole(2 * breadths[1].body) };
  // A block of 2 clears a third of a cell more on each side than one of 1, and one of 3 a whole cell more.
  const excess = Math.max(...breadths.map(({ body, neck }) => body - neck)) - SIZE_TOLERANCE;
  const span = excess <= 0 ? 1 : 2 * Math.floor(excess) + (excess % 1 <= 1 / 3 ? 2 : 3);
  return { x: span, y: span };
}

/**
 * Whether a block takes in the cell so many columns and rows from its first. On hexagons it leaves out two corners, so
 * that a block of 2 is three cells about a corner, and a block of 3 is a cell with the six around it.
 */
export function isInBlock(isHexagonal: boolean, span: number, column: number, row: number): boolean {
  const line = column + row - ((span - 1) >> 1);
  return !isHexagonal || (line >= 0 && line < span);
}

/** From the start of a block's first column or row to its middle, in cells. */
export function middleOfBlock({ isHexagonal }: Tiling, span: number): number {
  return isHexagonal && span % 2 === 0 ? span / 2 - 1 / 6 : span / 2;
}

/** The first axial column and row of the block whose middle is nearest to a point. They are written into `block`. */
export function blockAt(tiling: Tiling, { x, y }: Readonly<Point>, columns: number, rows: number, block: Point): Point {
  if (tiling.isHexagonal) {
    const shift = middleOfBlock(tiling, columns) - 0.5;
    return Object.assign(block, tiling.axialAt(x - tiling.offsetX(shift, shift), y - tiling.offsetY(shift, shift)));
  }
  block.x = Math.floor(tiling.columnAt(x, y) - (columns - 1) / 2);
  block.y = Math.floor(tiling.rowAt(x, y) - (rows - 1) / 2);
  return block;
}

/** A body's size, scaled as it takes for one of the size `whole` to need only one cell. */
export function scaledToCell(tiling: Tiling, size: Size, whole: Size, isRound: boolean): Size {
  const scale = Math.min(1, ...breadthsOf(tiling, whole, isRound).map(({ body, neck }) => neck / body));
  const scaled = (length: number): number =>
    (scale < 1 && Math.floor(length * scale + SIZE_TOLERANCE)) || length * scale;
  return { width: scaled(size.width), height: scaled(size.height) };
}
