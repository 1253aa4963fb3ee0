import { TOUCH, WALL, type Obstacles, type Search } from '../collision/probes.js';
import type { Outline } from '../collision/walls.js';
import { contains, grown, intersectionOf, type Rect } from '../geometry/shapes.js';
import type { Tiling } from '../geometry/tiling.js';

/** In cells. On a staggered map the second line of cells shows between those of the first. */
const RIM = 2;

/** The edge of a map whose cells are not square: the sides of its cells that have no cell beyond them. */
export class MapOutline implements Outline {
  /** The cells that have no side on the edge. */
  private readonly innerCells: Rect;
  /** On a staggered or hexagonal map, pixels that the edge does not come into. */
  private readonly innerArea: Rect;

  constructor(
    private readonly tiling: Tiling,
    private readonly cells: Readonly<Rect>,
  ) {
    this.innerCells = grown(cells, -RIM);
    const { x, y, width, height } = tiling.areaOf(cells);
    const { box } = tiling;
    this.innerArea = { x: x - box.x, y: y - box.y, width: width - box.width, height: height - box.height };
  }

  collect(search: Search, list: Obstacles): void {
    if (this.isWellInside(search)) return;
    const { tiling, cells, innerCells } = this;
    const { x, y, halfWidth, halfHeight } = search;
    if (search.hasFills && !contains(cells, tiling.cellAt(x, y))) {
      // A tiny circle stands for all that lies beyond the edge.
      Object.assign(list.add(), { id: WALL, x, y, halfWidth: 0, halfHeight: 0, radius: 2 * TOUCH, slant: 0 });
    }
    const area = { x: x - halfWidth, y: y - halfHeight, width: 2 * halfWidth, height: 2 * halfHeight };
    const near = intersectionOf(tiling.cellsNear(area), cells);
    for (let row = near.y; row < near.y + near.height; row++) {
      for (let column = near.x; column < near.x + near.width; column++) {
        if (contains(innerCells, { x: column, y: row })) column = innerCells.x + innerCells.width - 1;
        else this.collectSides(column, row, list);
      }
    }
  }

  private isWellInside({ x, y, halfWidth, halfHeight }: Search): boolean {
    const { tiling } = this;
    const { isStaggered } = tiling;
    const inner = isStaggered ? this.innerArea : this.cells;
    const across = (isStaggered ? x : tiling.columnAt(x, y)) - inner.x - inner.width / 2;
    const down = (isStaggered ? y : tiling.rowAt(x, y)) - inner.y - inner.height / 2;
    return (
      Math.abs(across) + (isStaggered ? halfWidth : tiling.columnsSpanned(halfWidth, halfHeight)) < inner.width / 2 &&
      Math.abs(down) + (isStaggered ? halfHeight : tiling.rowsSpanned(halfWidth, halfHeight)) < inner.height / 2
    );
  }

  private collectSides(column: number, row: number, list: Obstacles): void {
    const { tiling, cells } = this;
    const center = tiling.centerOf(column, row);
    for (const { from, to, step } of tiling.sides) {
      if (contains(cells, tiling.neighbourOf(column, row, step))) continue;
      const line = list.add();
      line.id = WALL;
      line.x = center.x + (from.x + to.x) / 2;
      line.y = center.y + (from.y + to.y) / 2;
      line.halfWidth = Math.abs(to.x - from.x) / 2;
      line.halfHeight = Math.abs(to.y - from.y) / 2;
      line.radius = 0;
      line.slant = Math.sign((to.x - from.x) * (to.y - from.y)) + 0;
    }
  }
}
