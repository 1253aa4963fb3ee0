import { Search, type Obstacles } from './probes.js';
import { IntList } from './int-list.js';
import type { StaticShapes } from './static-shapes.js';

/** The table holds a square of this many cells a side; cells that are further apart share an entry. A power of two. */
const SIDE = 128;
/** An entry is its cell's column and row, and where its pieces start and end in the pool. */
const ENTRY = 4;
/** When the pool has this many pieces, the table and the pool are emptied. */
const POOL_LIMIT = 2 ** 18;

/** Remembers which walls are near the cells that were searched lately, which spares most searches the tree. */
export class WallCells {
  private readonly entries: Int32Array = new Int32Array(ENTRY * SIDE * SIDE);
  /** Place 0 is never used, so that an entry that ends there is an empty one. */
  private readonly pool: IntList = new IntList();
  private readonly area: Search = new Search();
  private readonly found: IntList = new IntList();

  constructor(
    private readonly walls: StaticShapes,
    /** The side of a cell, and how far around it walls count as near. */
    private readonly size: number,
  ) {
    this.pool.push(0);
  }

  /** The same as the walls' own `collect`. */
  collect(search: Search, list: Obstacles): void {
    const { entries, walls, size } = this;
    const column = Math.floor(search.x / size) | 0;
    const row = Math.floor(search.y / size) | 0;
    if (search.halfWidth > size || search.halfHeight > size) {
      walls.collect(search, list);
      return;
    }
    const entry = ENTRY * ((row & (SIDE - 1)) * SIDE + (column & (SIDE - 1)));
    if (entries[entry] !== column || entries[entry + 1] !== row || entries[entry + 3] === 0) {
      this.remember(entry, column, row);
    }
    const { items } = this.pool;
    for (let index = entries[entry + 2], end = entries[entry + 3]; index < end; index++) {
      walls.collectPiece(items[index], search, list);
    }
    if (search.hasFills) walls.collectFill(search, list);
  }

  private remember(entry: number, column: number, row: number): void {
    const { entries, pool, area, found, size } = this;
    if (pool.length > POOL_LIMIT) {
      pool.length = 1;
      entries.fill(0);
    }
    area.x = (column + 0.5) * size;
    area.y = (row + 0.5) * size;
    area.halfWidth = area.halfHeight = 1.5 * size;
    this.walls.pieces.find(area, found);
    entries[entry] = column;
    entries[entry + 1] = row;
    entries[entry + 2] = pool.length;
    for (let index = 0; index < found.length; index++) pool.push(found.items[index]);
    entries[entry + 3] = pool.length;
  }
}
