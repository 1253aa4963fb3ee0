import { TOUCH, WALL, type Obstacles, type Search } from '../collision/probes.js';
import type { Outline } from '../collision/walls.js';
import { contains, grown, intersectionOf, type Point, type Rect } from '../geometry/shapes.js';
import type { Tiling } from '../geometry/tiling.js';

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
    this.innerCells = grown(cells, -1);
    const { x, y, width, height } = tiling.areaOf(cells);
    const { box } = tiling;
    this.innerArea = { x: x - box.x, y: y - box.y, width: width - box.width, height: height - box.height };
  }

  collect(search: Search, list: Obstacles): void {
    if (this.isWellInside(search)) return;
    const { tiling, cells } = this;
    const { x, y, halfWidth, halfHeight } = search;
    if (search.hasFills && !contains(cells, tiling.cellAt(x, y))) {
      // A tiny circle stands for all that lies beyond the edge.
      Object.assign(list.add(), { id: WALL, x, y, halfWidth: 0, halfHeight: 0, radius: 2 * TOUCH, slant: 0 });
    }
    const area = { x: x - halfWidth, y: y - halfHeight, width: 2 * halfWidth, height: 2 * halfHeight };
    this.forEachSide(area, (from, dx, dy) => {
      if (Math.abs(from.x + dx / 2 - x) > halfWidth + Math.abs(dx) / 2) return;
      if (Math.abs(from.y + dy / 2 - y) > halfHeight + Math.abs(dy) / 2) return;
      const line = list.add();
      line.id = WALL;
      line.x = from.x + dx / 2;
      line.y = from.y + dy / 2;
      line.halfWidth = Math.abs(dx) / 2;
      line.halfHeight = Math.abs(dy) / 2;
      line.radius = 0;
      line.slant = Math.sign(dx * dy) | 0;
    });
  }

  /** Visits the lines of the edge that touch an area in pixels, and perhaps more near it. */
  forEachSide(area: Readonly<Rect>, visit: (from: Point, dx: number, dy: number) => void): void {
    const { tiling, cells, innerCells } = this;
    const near = intersectionOf(tiling.cellsNear(area), cells);
    for (let y = near.y; y < near.y + near.height; y++) {
      for (let x = near.x; x < near.x + near.width; x++) {
        if (contains(innerCells, { x, y })) x = innerCells.x + innerCells.width;
        const center = tiling.centerOf(x, y);
        for (const { from, to, step } of tiling.sides) {
          if (contains(cells, tiling.neighbourOf(x, y, step))) continue;
          visit({ x: center.x + from.x, y: center.y + from.y }, to.x - from.x, to.y - from.y);
        }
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
}
