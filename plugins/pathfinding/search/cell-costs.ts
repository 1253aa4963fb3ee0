import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Point } from '../../geometry/shapes.js';
import { type CellBounds, cellOf, indexAt } from '../grid/cell-frame.js';
import { checkCell, showValue, type Wording } from '../point-checks.js';

/** Your own rules for one route by costs. */
export interface CostOptions {
  /**
   * What it costs to enter a cell, at least 1; `Infinity` avoids it. Either costs by tile class, which go before the
   * tile property `Cost`, or a function of the cell and its own cost. A `PathGrid` takes only the function.
   */
  costs?: Readonly<Record<string, number>> | ((cell: Point, tileCost: number) => number);
  /** Cells that the route never enters, or a test for them. */
  avoid?: Iterable<Readonly<Point>> | ((cell: Point) => boolean);
}

/** The options of `find`. */
export interface FindOptions extends CostOptions {
  /** Aborting it rejects the promise with its reason. */
  signal?: AbortSignal;
}

/** The cost of entering the cell at these tile coordinates; `Infinity` if it may not be entered. */
export type CostAt = (x: number, y: number) => number;

/** The cost of entering the cell with this index; `Infinity` if it may not be entered. */
export type CostOf = (cell: number) => number;

/** Gives the cells' own costs. The costs in `byClass` replace those of the tiles of these classes. */
export type TileCosts = (byClass: ReadonlyMap<string, number>) => CostAt;

function isCost(cost: unknown): cost is number {
  return typeof cost === 'number' && cost >= 1;
}

function costError(cost: unknown, source: string, subject: string): LevelKitError {
  return new LevelKitError(`${source} the cost ${showValue(cost)} for ${subject}. A cost is a number of at least 1.`);
}

/** Returns a cost that a user's function gave for a cell, or throws an error that begins with `source`. */
export function checkCost(cost: unknown, source: string, x: number, y: number): number {
  if (isCost(cost)) return cost;
  throw costError(cost, source, `the cell (${x}, ${y})`);
}

/** Joins the cells' own costs and the rules that a user has passed to a method. */
export function cellCosts(
  bounds: CellBounds,
  tileCosts: TileCosts,
  { costs, avoid }: CostOptions,
  wording: Wording,
  method: string,
): CostOf {
  const source = `${wording.owner}.${method} got`;
  const byClass = new Map(typeof costs === 'object' ? Object.entries(costs) : []);
  for (const [name, cost] of byClass) if (!isCost(cost)) throw costError(cost, source, `the tile class "${name}"`);
  const tileCostAt = tileCosts(byClass);
  const avoided = new Set<number>();
  for (const cell of typeof avoid === 'function' ? [] : (avoid ?? [])) {
    checkCell(cell, wording, method);
    avoided.add(indexAt(bounds, cell.x, cell.y));
  }
  return (index) => {
    if (avoided.has(index)) return Infinity;
    const cell = cellOf(bounds, index);
    const tileCost = tileCostAt(cell.x, cell.y);
    if (typeof avoid === 'function' && avoid(cell)) return Infinity;
    if (typeof costs !== 'function') return tileCost;
    return checkCost(costs(cell, tileCost), source, cell.x, cell.y);
  };
}
