import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Point } from '../../geometry/shapes.js';
import { type CellFrame, cellOf, indexAt } from '../grid/cell-frame.js';
import { checkCell } from '../point-checks.js';

/** The rules of one `paths.find`. */
export interface FindOptions {
  /**
   * What it costs to enter a cell, at least 1; `Infinity` avoids it. Either costs by tile class, which go before the
   * tile property `Cost`, or a function of the cell and of what its tiles say.
   */
  costs?: Readonly<Record<string, number>> | ((cell: Point, tileCost: number) => number);
  /** Cells that the route never enters, or a test for them. */
  avoid?: Iterable<Readonly<Point>> | ((cell: Point) => boolean);
  /** Aborting it rejects the promise with its reason. */
  signal?: AbortSignal;
}

/** The cost of entering the cell at these tile coordinates; `Infinity` if it may not be entered. */
export type CostAt = (x: number, y: number) => number;

/** Gives the costs that a map's tiles stand for, with these in the place of some classes' own. */
export type TileCosts = (byClass: ReadonlyMap<string, number>) => CostAt;

function checkCost(cost: unknown, of: () => string): number {
  if (typeof cost === 'number' && cost >= 1) return cost;
  throw new LevelKitError(`paths.find got the cost ${String(cost)} for ${of()}. A cost is a number of at least 1.`);
}

/** Joins the tiles' costs and the caller's rules into the cost of entering the cell with an index. */
export function cellCosts(
  frame: CellFrame,
  tileCosts: TileCosts,
  { costs, avoid }: FindOptions,
): (index: number) => number {
  const byClass = new Map(typeof costs === 'object' ? Object.entries(costs) : []);
  for (const [name, cost] of byClass) checkCost(cost, () => `the tile class "${name}"`);
  const tileCostAt = tileCosts(byClass);
  const avoided = new Set<number>();
  for (const cell of typeof avoid === 'function' ? [] : (avoid ?? [])) {
    checkCell(cell, 'find');
    avoided.add(indexAt(frame, cell.x, cell.y));
  }
  return (index) => {
    if (avoided.has(index)) return Infinity;
    const cell = cellOf(frame, index);
    const tileCost = tileCostAt(cell.x, cell.y);
    if (typeof avoid === 'function' && avoid(cell)) return Infinity;
    if (typeof costs !== 'function') return tileCost;
    return checkCost(costs(cell, tileCost), () => `the cell (${cell.x}, ${cell.y})`);
  };
}
