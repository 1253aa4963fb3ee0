// The only gap among whole tiles that cells do not show: a circle that spans several cells may fit between two corners.
import { lowestBit } from '../grid/bit-grid.js';
import { type CellFrame, indexAt } from '../grid/cell-frame.js';
import type { Build, Footprint } from './footprint.js';

/** Whether a circle has a quarter of a tile to spare between two corners that lie so many cells apart. */
function fitsBetween({ halfWidth }: Build, frame: CellFrame, across: number, down: number): boolean {
  const { tileWidth, tileHeight } = frame.tiling;
  return (
    (across * tileWidth) ** 2 + (down * tileHeight) ** 2 >= (2 * halfWidth + Math.min(tileWidth, tileHeight) / 4) ** 2
  );
}

/** Whether a body's grid has two facing corners that the body fits between, although the cells that it spans do not. */
export function hasCornerGap({ build: body, frame, grid: { base } }: Footprint): boolean {
  const { columns, rows } = body.profile;
  if (!frame.tiling.isSquare || !body.isRound || !fitsBetween(body, frame, columns - 1, rows - 1)) return false;
  const { width, height, openRows } = base;
  /** Whether a cell is blocked, and the two beside its corner in this direction are open. */
  const isCorner = (x: number, y: number, right: number, down: number): boolean =>
    isBlocked(x, y) && !isBlocked(x + right, y) && !isBlocked(x, y + down);
  const isBlocked = (x: number, y: number): boolean => {
    const cell = indexAt(frame, frame.x + x, frame.y + y);
    return cell < 0 || base.isBlocked(cell);
  };
  const facesCorner = (x: number, y: number, side: number): boolean => {
    if (!isCorner(x, y, side, 1)) return false;
    for (let down = 1; down < rows; down++) {
      for (let across = columns - 1; fitsBetween(body, frame, across, down); across--) {
        if (isCorner(x + side * (across + 1), y + down + 1, -side, -1)) return true;
      }
    }
    return false;
  };
  for (let y = 0; y < height; y++) {
    const [here, below] = [openRows.wordAt(0, y), openRows.wordAt(0, (y + 1) % height)];
    for (let word = 0; 32 * word < width; word++) {
      for (let edges = ~openRows.words[here + word] & openRows.words[below + word]; edges; edges &= edges - 1) {
        const x = 32 * word + lowestBit(edges);
        if (facesCorner(x, y, 1) || facesCorner(x, y, -1)) return true;
      }
    }
  }
  return false;
}
