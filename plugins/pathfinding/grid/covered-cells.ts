import { boundsOf, type CircleShape, type PolygonShape, type Shape } from '../../geometry/shapes.js';
import type { Tiling } from '../../geometry/tiling.js';
import { type CellFrame, indexAt } from './cell-frame.js';
import { forEachSlantedCell } from './slanted-cells.js';

/** In cells. A shape that reaches less far into a cell only touches it: its coordinates were rounded. */
const GRAZE = 1e-6;

/** Reports that a shape covers a row from `left` to `right`, in pixels. */
type CoverSpan = (left: number, right: number) => void;

/** The range of whole cells that a span along one axis covers, cut to the grid. On a loop it may go one lap past each edge. */
function cellRange(start: number, end: number, first: number, count: number, isLooping: boolean): [number, number] {
  const margin = isLooping ? count : 0;
  return [
    Math.max(Math.floor(start + GRAZE), first - margin),
    Math.min(Math.ceil(end - GRAZE), first + count + margin),
  ];
}

function coverCircle({ x, y, radius }: CircleShape, top: number, bottom: number, cover: CoverSpan): void {
  const distance = Math.max(top - y, y - bottom, 0);
  if (distance >= radius) return;
  const halfChord = Math.sqrt(radius * radius - distance * distance);
  cover(x - halfChord, x + halfChord);
}

/** A cell is covered if an edge runs through it or, failing that, if its centre is inside. */
function coverPolygon({ points, isClosed }: PolygonShape, top: number, bottom: number, cover: CoverSpan): void {
  const middle = (top + bottom) / 2;
  const crossings: number[] = [];
  for (let index = isClosed ? 0 : 1; index < points.length; index++) {
    const a = points[(index || points.length) - 1];
    const b = points[index];
    if (Math.max(a.y, b.y) < top || Math.min(a.y, b.y) > bottom) continue;
    const xAt = (y: number): number => a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
    const start = a.y === b.y ? a.x : xAt(Math.min(Math.max(a.y, top), bottom));
    const end = a.y === b.y ? b.x : xAt(Math.min(Math.max(b.y, top), bottom));
    cover(Math.min(start, end), Math.max(start, end));
    if (isClosed && a.y < middle !== b.y < middle) crossings.push(xAt(middle));
  }
  crossings.sort((a, b) => a - b);
  for (let index = 1; index < crossings.length; index += 2) cover(crossings[index - 1], crossings[index]);
}

/**
 * The horizontal and vertical segments of a polyline, as thin rectangles that extend right and down. A segment on the
 * border between two cells would otherwise cover neither, and routes would cross it.
 */
function widenedPieces({ points }: PolygonShape, { tileWidth, tileHeight }: Tiling): Shape[] {
  return points.slice(1).flatMap((point, index): Shape[] => {
    const { x, y, width, height } = boundsOf({ kind: 'polygon', points: [points[index], point], isClosed: false });
    if (width > 2 * GRAZE * tileWidth === height > 2 * GRAZE * tileHeight) return [];
    const [leastWidth, leastHeight] = [4 * GRAZE * tileWidth, 4 * GRAZE * tileHeight];
    return [{ kind: 'rect', x, y, width: Math.max(width, leastWidth), height: Math.max(height, leastHeight) }];
  });
}

/** Visits the index of every cell whose interior a shape overlaps, some of them more than once. */
export function forEachCoveredCell(frame: CellFrame, shape: Shape, visit: (cell: number) => void): void {
  if (!frame.tiling.isSquare) {
    forEachSlantedCell(frame, shape, visit);
    return;
  }
  if (shape.kind === 'polygon' && !shape.isClosed) {
    for (const piece of widenedPieces(shape, frame.tiling)) forEachCoveredCell(frame, piece, visit);
  }
  const { isLooping } = frame;
  const { tileWidth, tileHeight } = frame.tiling;
  const { x, y, width, height } = boundsOf(shape);
  const [firstRow, endRow] = cellRange(y / tileHeight, (y + height) / tileHeight, frame.y, frame.height, isLooping);
  for (let row = firstRow; row < endRow; row++) {
    const cover: CoverSpan = (left, right) => {
      const [first, end] = cellRange(left / tileWidth, right / tileWidth, frame.x, frame.width, isLooping);
      for (let column = first; column < end; column++) visit(indexAt(frame, column, row));
    };
    const top = (row + GRAZE) * tileHeight;
    const bottom = (row + 1 - GRAZE) * tileHeight;
    if (shape.kind === 'rect') cover(x, x + width);
    else if (shape.kind === 'circle') coverCircle(shape, top, bottom, cover);
    else coverPolygon(shape, top, bottom, cover);
  }
}
