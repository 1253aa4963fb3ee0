import type { Rect } from '../geometry/shapes.js';
import { Search, type Obstacle, type Obstacles } from './probes.js';
import { IntList } from '../geometry/growing-arrays.js';
import type { StaticShapes } from './static-shapes.js';
import type { WallSource } from './walls.js';

/** The table holds a square of this many cells a side; cells that are further apart share an entry. A power of two. */
const SIDE = 128;
/** An entry is its cell's column and row, and where its pieces start and end in the pool. */
const ENTRY = 4;
/** The table has two halves: for searches that reach this part of a cell, as a body's step does, and for wider ones. */
const CLOSE = 1 / 3;
const HALF = ENTRY * SIDE * SIDE;
/** When the pool has this many pieces, the table and the pool are emptied. */
const POOL_LIMIT = 2 ** 18;

function entryOf(column: number, row: number): number {
  return ENTRY * ((row & (SIDE - 1)) * SIDE + (column & (SIDE - 1)));
}

/** Lengthens a rectangle by the next one to its right, if they are of one wall. So a vast wall is a few obstacles. */
function extend(left: Obstacle, right: Obstacle): boolean {
  const isInLine = left.y === right.y && left.halfHeight === right.halfHeight && left.halfHeight > 0;
  if (!isInLine || left.wall !== right.wall || left.slant !== 0 || right.slant !== 0) return false;
  if (left.x + left.halfWidth !== right.x - right.halfWidth) return false;
  left.x += right.halfWidth;
  left.halfWidth += right.halfWidth;
  return true;
}

/** Remembers which walls are near the cells that were searched lately, which spares most searches the trees. */
export class WallCells {
  private readonly entries: Int32Array = new Int32Array(2 * HALF);
  /** Place 0 is never used, so that an entry that ends there is an empty one. */
  private readonly pool: IntList = new IntList();
  /** The set that each piece of the pool is of, from place 1 on. */
  private readonly sets: StaticShapes[] = [];
  private isEmpty: boolean = true;
  private generation: number = 0;
  private readonly area: Search = new Search();

  constructor(
    private readonly source: WallSource,
    /** The side of a cell, and the furthest around it that walls count as near. */
    private readonly size: number,
  ) {
    this.pool.push(0);
  }

  /** Adds the walls that a search finds to a list. */
  collect(search: Search, list: Obstacles): void {
    const { entries, sets, size } = this;
    if (search.halfWidth > size || search.halfHeight > size) {
      for (const set of this.source.find(search)) {
        const first = list.count;
        set.collect(search, list);
        if (first > 0 && list.count === first + 1 && extend(list.items[first - 1], list.items[first])) list.count--;
      }
      return;
    }
    const column = Math.floor(search.x / size) | 0;
    const row = Math.floor(search.y / size) | 0;
    const isClose = search.halfWidth <= CLOSE * size && search.halfHeight <= CLOSE * size;
    const entry = entryOf(column, row) + (isClose ? 0 : HALF);
    if (entries[entry] !== column || entries[entry + 1] !== row || entries[entry + 3] === 0) {
      this.remember(entry, column, row);
    }
    const { items } = this.pool;
    for (let index = entries[entry + 2], end = entries[entry + 3]; index < end; index++) {
      sets[index - 1].collectPiece(items[index], search, list);
    }
  }

  /** Call when the walls in an area have changed. */
  forget({ x, y, width, height }: Rect): void {
    const { size } = this;
    this.emptyIfStale();
    if (this.isEmpty) return;
    const [left, top] = [Math.floor(x / size) - 2, Math.floor(y / size) - 2];
    const right = Math.min(Math.floor((x + width) / size) + 1, left + SIDE);
    const bottom = Math.min(Math.floor((y + height) / size) + 1, top + SIDE);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (let entry = entryOf(column, row); entry < 2 * HALF; entry += HALF) this.entries[entry + 3] = 0;
      }
    }
  }

  private remember(entry: number, column: number, row: number): void {
    const { entries, pool, sets, area, source, size } = this;
    this.emptyIfStale();
    this.isEmpty = false;
    area.x = (column + 0.5) * size;
    area.y = (row + 0.5) * size;
    area.halfWidth = area.halfHeight = (0.5 + (entry < HALF ? CLOSE : 1)) * size;
    entries[entry] = column;
    entries[entry + 1] = row;
    entries[entry + 2] = pool.length;
    for (const set of source.find(area)) {
      set.listPieces(area, pool);
      while (sets.length < pool.length - 1) sets.push(set);
    }
    entries[entry + 3] = pool.length;
  }

  private emptyIfStale(): void {
    const { generation } = this.source;
    if (this.pool.length <= POOL_LIMIT && this.generation === generation) return;
    this.generation = generation;
    this.pool.length = 1;
    this.sets.length = 0;
    this.entries.fill(0);
    this.isEmpty = true;
  }
}
