import { doubleArraysOf } from '../geometry/growing-arrays.js';
import type { BodyTable } from './body-table.js';
import type { Obstacles, Probe, Search } from './probes.js';

const NONE = -1;
/** A cell's number is its column plus its row times this, which scatters the rows over the table. */
const ROW_STRIDE = 0x9e3779b1 | 0;
/** Larger integers are allocated when a function returns them. */
const CELL_BITS = 2 ** 30 - 1;
const BUCKETS_PER_BODY = 4;

/** Scratch for `collect`, longer than any table: the cells to read, and the bodies that it has found there. */
const scratch = { cells: new Int32Array(2 * BUCKETS_PER_BODY), near: new Int32Array(2 * BUCKETS_PER_BODY) };

/**
 * Bodies of one kind that are no larger than a cell, each filed under the cell of its centre. The endless grid is
 * folded into a table that grows with the number of bodies, not with the area that they cover.
 */
export class BodyGrid {
  count: number = 0;
  /** Bounds on all bodies since the grid was last empty: their layers, and how far they reach from their centres. */
  layers: number = 0;
  reach: number = 0;
  private cellsPerPixel: number = 0;
  private firsts: Int32Array = new Int32Array(BUCKETS_PER_BODY).fill(NONE);

  constructor(
    private readonly bodies: BodyTable,
    readonly kind: number,
    readonly cellSize: number,
  ) {
    this.cellsPerPixel = 1 / cellSize;
  }

  add(id: number): void {
    const { layer, halfWidth, halfHeight, outerRadius } = this.bodies;
    this.layers |= layer[id];
    this.reach = Math.max(this.reach, Math.max(halfWidth[id], halfHeight[id]) || outerRadius[id]);
    if (++this.count * BUCKETS_PER_BODY > this.firsts.length) this.grow();
    this.link(id);
  }

  remove(id: number): void {
    this.unlink(id);
    if (--this.count === 0) this.layers = this.reach = 0;
  }

  /** Call after a body has moved. */
  update(id: number): void {
    if (this.cellOf(id) === this.bodies.cell[id]) return;
    this.unlink(id);
    this.link(id);
  }

  /**
   * Adds the bodies that a probe's search finds to a list. In a crowd no processor can foresee which cells are empty,
   * where their lists end or which bodies are near. So the loops decide all that by arithmetic, and not by branches.
   */
  collect(probe: Probe, search: Search, list: Obstacles): void {
    const { firsts, bodies, reach, cellsPerPixel } = this;
    while (scratch.cells.length <= firsts.length) doubleArraysOf(scratch);
    const { cells, near } = scratch;
    const { x, y, outerRadius, next, cell } = bodies;
    const { x: centreX, y: centreY, radius } = search;
    const left = Math.floor((centreX - search.halfWidth - reach) * cellsPerPixel);
    const top = Math.floor((centreY - search.halfHeight - reach) * cellsPerPixel);
    const width = Math.floor((centreX + search.halfWidth + reach) * cellsPerPixel) - left + 1;
    const height = Math.floor((centreY + search.halfHeight + reach) * cellsPerPixel) - top + 1;
    // A search of more cells than the table has buckets reads the table once, as a single row.
    const isWhole = !(width * height < firsts.length);
    const columns = isWhole ? firsts.length : width | 0;
    const rows = isWhole ? 1 : height | 0;
    const wrap = firsts.length - 1;
    let lists = 0;
    let rowStart = ((left | 0) + Math.imul(top, ROW_STRIDE)) | 0;
    for (let row = 0; row < rows; row++, rowStart = (rowStart + ROW_STRIDE) | 0) {
      for (let column = 0; column < columns; column++) {
        cells[lists] = (rowStart + column) & CELL_BITS;
        lists += Number(firsts[(rowStart + column) & wrap] !== NONE);
      }
    }
    let found = 0;
    for (let at = 0, id = firsts[cells[0] & wrap]; at < lists;) {
      const dx = x[id] - centreX;
      const dy = y[id] - centreY;
      const apart = radius + outerRadius[id];
      near[found] = id;
      found += Number(dx * dx + dy * dy <= apart * apart) & (Number(cell[id] === cells[at]) | Number(isWhole));
      // NONE has all bits set, so at the end of a list this takes the first body of the next.
      const following = next[id];
      const isLast = following >> 31;
      id = following & (firsts[cells[at + 1] & wrap] | ~isLast);
      at -= isLast;
    }
    for (let index = 0; index < found; index++) bodies.collect(near[index], probe, search, list);
  }

  /** Whether at least `count` bodies that a body meets have their centres within it, and in its cell. */
  isPiled(id: number, count: number): boolean {
    const { x, y, innerRadius, layer, mask, cell, next } = this.bodies;
    let found = 0;
    for (let other = this.firsts[cell[id] & (this.firsts.length - 1)]; other !== NONE; other = next[other]) {
      if (other === id || !(layer[other] & mask[id] && mask[other] & layer[id])) continue;
      if ((x[other] - x[id]) ** 2 + (y[other] - y[id]) ** 2 < innerRadius[id] ** 2 && ++found === count) return true;
    }
    return false;
  }

  private cellOf(id: number): number {
    const column = Math.floor(this.bodies.x[id] * this.cellsPerPixel) | 0;
    return (column + Math.imul(Math.floor(this.bodies.y[id] * this.cellsPerPixel), ROW_STRIDE)) & CELL_BITS;
  }

  private link(id: number): void {
    const { cell, next, previous } = this.bodies;
    cell[id] = this.cellOf(id);
    const bucket = cell[id] & (this.firsts.length - 1);
    next[id] = this.firsts[bucket];
    previous[id] = NONE;
    if (next[id] !== NONE) previous[next[id]] = id;
    this.firsts[bucket] = id;
  }

  private unlink(id: number): void {
    const { cell, next, previous } = this.bodies;
    if (next[id] !== NONE) previous[next[id]] = previous[id];
    if (previous[id] !== NONE) next[previous[id]] = next[id];
    else this.firsts[cell[id] & (this.firsts.length - 1)] = next[id];
  }

  private grow(): void {
    const old = this.firsts;
    this.firsts = new Int32Array(2 * old.length).fill(NONE);
    for (let id of old) {
      while (id !== NONE) {
        const following = this.bodies.next[id];
        this.link(id);
        id = following;
      }
    }
  }
}
