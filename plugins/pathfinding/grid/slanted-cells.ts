// The cells that a shape covers where cells are not square: those that its outline runs through, and those whose centres it holds.
import { hypot } from '../../geometry/portable-math.js';
import { boundsOf, cornersOf, encloses, intersectionOf, type Point, type Shape } from '../../geometry/shapes.js';
import type { CellSide } from '../../geometry/tiling.js';
import { type CellFrame, indexOfTile } from './cell-frame.js';

/** In pixels. A shape that reaches less far into a cell only touches it: Tiled writes coordinates to six digits. */
const GRAZE = 0.02;

/** Whether a line runs through a cell. Its ends are given from the cell's centre. */
function crosses(sides: readonly CellSide[], a: Point, b: Point): boolean {
  let [enter, leave] = [0, 1];
  for (const { from, to } of sides) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const depthOf = ({ x, y }: Point): number => (dx * (y - from.y) - dy * (x - from.x)) / hypot(dx, dy) - GRAZE;
    const [start, end] = [depthOf(a), depthOf(b)];
    if (start <= 0 && end <= 0) return false;
    if (start < 0) enter = Math.max(enter, start / (start - end));
    if (end < 0) leave = Math.min(leave, start / (start - end));
  }
  return enter < leave;
}

function distanceToSide({ from, to }: CellSide, { x, y }: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = Math.max(0, Math.min(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy), 1));
  return hypot(from.x + along * dx - x, from.y + along * dy - y);
}

/** A fence on the border between two cells would cover neither. So it is moved into the lower one, clear of the corners. */
function nudged(a: Point, b: Point): Point[] {
  const length = hypot(b.x - a.x, b.y - a.y) / GRAZE;
  const [x, y] = [(b.x - a.x) / length, (b.y - a.y) / length];
  const aside = 2 * (Math.sign(x) || -Math.sign(y));
  const end = (point: Point, back: number): Point => ({
    x: point.x + back * x - aside * y,
    y: point.y + back * y + aside * x,
  });
  return length > 32 ? [end(a, 16), end(b, -16)] : [a, b];
}

/** Visits the index of every cell of the map whose interior a shape overlaps, some of them more than once. */
export function forEachSlantedCell(frame: CellFrame, shape: Shape, visit: (cell: number) => void): void {
  const { tiling } = frame;
  const { sides } = tiling;
  const cover = (part: Shape, covers: (center: Point) => boolean): void => {
    const { x: left, y: top, width, height } = intersectionOf(tiling.cellsNear(boundsOf(part)), frame.tiles);
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) if (covers(tiling.centerOf(x, y))) visit(indexOfTile(frame, x, y));
    }
  };
  const seenFrom = (center: Point, { x, y }: Point): Point => ({ x: x - center.x, y: y - center.y });
  if (shape.kind === 'circle') {
    cover(shape, (center) => {
      const middle = seenFrom(center, shape);
      return (
        crosses(sides, middle, middle) || sides.some((side) => distanceToSide(side, middle) < shape.radius - GRAZE)
      );
    });
    return;
  }
  const { points, isClosed } = shape.kind === 'rect' ? { points: cornersOf(shape), isClosed: true } : shape;
  if (isClosed) cover(shape, (center) => encloses(points, center));
  for (let index = isClosed ? 0 : 1; index < points.length; index++) {
    const ends = [points[(index || points.length) - 1], points[index]];
    const [a, b] = isClosed ? ends : nudged(ends[0], ends[1]);
    const line = { kind: 'polygon', points: [a, b], isClosed: false } as const;
    cover(line, (center) => crosses(sides, seenFrom(center, a), seenFrom(center, b)));
  }
}
