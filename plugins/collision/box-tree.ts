import type { Search } from './probes.js';
import type { IntList } from '../geometry/growing-arrays.js';

const CHILDREN = 8;
/** A sort key is a place on a curve through this many cells squared, and below it an index: 53 bits together. */
const CURVE_SIZE = 2 ** 14;
const INDEXES = 2 ** 25;

/** How far along the Hilbert curve a cell lies. Cells that are close on the curve are close in the plane. */
function curvePosition(column: number, row: number): number {
  let position = 0;
  for (let half = CURVE_SIZE / 2, x = column, y = row; half > 0; half >>= 1) {
    const isRight = (x & half) !== 0;
    const isLow = (y & half) !== 0;
    position += half * half * (isLow ? (isRight ? 2 : 1) : isRight ? 3 : 0);
    if (isLow) continue;
    const turned = isRight ? ~y : y;
    y = isRight ? ~x : x;
    x = turned;
  }
  return position;
}

/** The boxes around each run of `size` boxes. */
function enclose(boxes: Float64Array, size: number): Float64Array {
  const around = new Float64Array(4 * Math.ceil(boxes.length / 4 / size));
  for (let box = 0; box < boxes.length; box += 4) {
    const parent = 4 * Math.floor(box / 4 / size);
    const isFirst = box % (4 * size) === 0;
    for (let side = 0; side < 4; side++) {
      const [edge, soFar] = [boxes[box + side], around[parent + side]];
      around[parent + side] = isFirst ? edge : side < 2 ? Math.min(edge, soFar) : Math.max(edge, soFar);
    }
  }
  return around;
}

/** A packed R-tree over boxes that never change. Its memory follows their number, not their size or spread. */
export class BoxTree {
  /** Left, top, right and bottom of each box, in the tree's own order. */
  readonly boxes: Float64Array;
  /** Where each of `boxes` stood in the order given. */
  readonly sources: Int32Array;
  /** The box around all; empty if there are none. */
  readonly bounds: Float64Array;
  private readonly levels: Float64Array[];

  constructor(given: Float64Array) {
    const count = given.length / 4;
    this.bounds = enclose(given, Math.max(count, 1));
    const [left, top, right, bottom] = this.bounds;
    const scale = (CURVE_SIZE - 1) / Math.max(right - left, bottom - top, 1);
    const keys = new Float64Array(count).map((_, index) => {
      const x = (given[4 * index] + given[4 * index + 2]) / 2 - left;
      const y = (given[4 * index + 1] + given[4 * index + 3]) / 2 - top;
      return curvePosition(Math.floor(x * scale), Math.floor(y * scale)) * INDEXES + index;
    });
    keys.sort();
    this.sources = new Int32Array(count).map((_, index) => keys[index] % INDEXES);
    this.boxes = given.map((_, side) => given[4 * this.sources[side >> 2] + (side & 3)]);
    this.levels = [this.boxes];
    for (let level = this.boxes; level.length > 4 * CHILDREN;) this.levels.push((level = enclose(level, CHILDREN)));
  }

  /** Adds the boxes that touch the box of a search to a list. */
  find(search: Search, found: IntList): void {
    this.descend(this.levels.length - 1, 0, search, found);
  }

  private descend(level: number, first: number, search: Search, found: IntList): void {
    const boxes = this.levels[level];
    const end = Math.min(first + CHILDREN, boxes.length >> 2);
    for (let box = first; box < end; box++) {
      if (!touches(boxes, box, search)) continue;
      if (level === 0) found.push(box);
      else this.descend(level - 1, box * CHILDREN, search, found);
    }
  }
}

/** Whether one of a list of boxes touches the box of a search. */
export function touches(boxes: Float64Array, box: number, { x, y, halfWidth, halfHeight }: Search): boolean {
  return (
    boxes[4 * box] <= x + halfWidth &&
    boxes[4 * box + 2] >= x - halfWidth &&
    boxes[4 * box + 1] <= y + halfHeight &&
    boxes[4 * box + 3] >= y - halfHeight
  );
}
