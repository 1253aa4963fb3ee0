import { LevelKitError } from '../../errors/levelkit-error.js';
import type { ByName, Name } from '../../files/game-names.js';
import type { Point } from '../../geometry/shapes.js';
import { type CellFrame, indexOfTile, tileOf } from '../grid/cell-frame.js';
import { checkAmount, checkCell, showValue, type Wording } from '../point-checks.js';

/** Your own rules for one route by costs. */
export interface CostOptions {
  /**
   * What it costs to enter a cell, above 0; `Infinity` avoids it. Either costs by tile class, which go before the
   * tile property `Cost`, or a function of the cell and its own cost. A `PathGrid` takes only the function.
   */
  costs?: ByName<Name<'tileClass'>, number> | ((cell: Point, tileCost: number) => number);
  /** Cells that the route never enters, or a test for them. It may start in one. */
  avoid?: Iterable<Readonly<Point>> | ((cell: Point) => boolean);
  /**
   * A promise that no cell costs less, where a function gives the costs. It lets a search head for its goal. Default 0,
   * with which the search spreads evenly, as a road might begin anywhere.
   */
  leastCost?: number;
}

/** The cost of entering the cell at these tile coordinates; `Infinity` if it may not be entered. */
export interface CostAt {
  (x: number, y: number): number;
  /** No cell costs less. Undefined if that is not known. */
  readonly least?: number;
}

/** The cost of entering the cell with this index; `Infinity` if it may not be entered. */
export type CostOf = (cell: number) => number;

/** Gives the cells' own costs. The costs in `byClass` replace those of the tiles of these classes. Null if all are 1. */
export type TileCosts = (byClass: ReadonlyMap<string, number>) => CostAt | null;

/** The costs of ground that is the same everywhere. */
export const evenCost: CostOf = () => 1;

/** The costs of one search. */
export interface Costs {
  readonly costOf: CostOf;
  /** No cell costs less. */
  readonly least: number;
}

export const EVEN_COSTS: Costs = { costOf: evenCost, least: 1 };

/** Returns a cost that a user gave for a cell or a tile class, or throws an error that begins with `source`. */
export function checkCost(cost: unknown, source: string, of: Point | string): number {
  if (typeof cost === 'number' && cost > 0) return cost;
  const subject = typeof of === 'string' ? `the tile class "${of}"` : `the cell (${of.x}, ${of.y})`;
  throw new LevelKitError(`${source} the cost ${showValue(cost)} for ${subject}. A cost is a number above 0.`);
}

/** Reads costs by tile class, or throws an error that begins with `source`. */
export function classCosts(costs: Readonly<Record<string, number>>, source: string): Map<string, number> {
  return new Map(Object.entries(costs).map(([name, cost]) => [name, checkCost(cost, source, name)]));
}

/** Joins the cells' own costs and the rules that a user has passed to a method. */
export function cellCosts(
  frame: CellFrame,
  tileCosts: TileCosts,
  { costs, avoid, leastCost = 0 }: CostOptions,
  wording: Wording,
  method: string,
): Costs {
  const source = `${wording.owner}.${method} got`;
  checkAmount(leastCost, 'the option leastCost', wording, method);
  const tileCostAt = tileCosts(classCosts(typeof costs === 'object' ? costs : {}, source));
  const avoided = new Set<number>();
  for (const cell of typeof avoid === 'function' ? [] : (avoid ?? [])) {
    checkCell(cell, wording, method);
    avoided.add(indexOfTile(frame, cell.x, cell.y));
  }
  const knownLeast = typeof costs === 'function' ? undefined : tileCostAt ? tileCostAt.least : 1;
  if (!avoid && knownLeast !== undefined) {
    if (!tileCostAt) return EVEN_COSTS;
    const { x, y, width, tiling } = frame;
    const costOf: CostOf = (index) => tileCostAt(x + (index % width), y + ((index / width) | 0));
    if (!tiling.isStaggered) return { costOf, least: knownLeast };
  }
  const least = knownLeast ?? leastCost;
  const costOf: CostOf = (index) => {
    if (avoided.size > 0 && avoided.has(index)) return Infinity;
    const cell = tileOf(frame, index);
    const tileCost = tileCostAt ? tileCostAt(cell.x, cell.y) : 1;
    if (typeof avoid === 'function' && avoid(cell)) return Infinity;
    const cost = typeof costs === 'function' ? checkCost(costs(cell, tileCost), source, cell) : tileCost;
    if (cost >= least) return cost;
    throw new LevelKitError(
      `${source} the cost ${cost} for the cell (${cell.x}, ${cell.y}), but the option leastCost is ${least}. Lower that.`,
    );
  };
  return { costOf, least };
}
