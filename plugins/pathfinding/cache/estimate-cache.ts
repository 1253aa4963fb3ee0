import type { Grid } from '../grid/grid.js';
import { packBlock } from './build-cache.js';
import { BLOCK_ROWS, MAX_TABLE_BYTES } from './cache-file.js';
import { countOpenCells } from './cell-order.js';
import { RowBuilder } from './row-builder.js';
import { writeRow } from './row-codes.js';
import type { Sliced } from '../sliced-work.js';

/** Past either limit, a cache is built only when forced. */
export const MAX_CACHE_CELLS = 100_000;
export const MAX_CACHE_BYTES = 5_000_000;

/** Past this, not even a sample of the rows is quick, and a build would take hours. */
const MAX_FORCED_CELLS = 1_000_000;
/** What is assumed past `MAX_FORCED_CELLS`: the figures of a map of plain rooms. */
const TYPICAL_ROW_BYTES = 10;
const TYPICAL_SECONDS_PER_PAIR = 8e-9;

const SAMPLED_PAIRS = 20_000_000;
const STREAK_ROWS = 4;

/** What building a grid's cache would take. All but `seconds` is the same on every machine. */
export interface CacheEstimate {
  /** The walkable cells; exact. */
  readonly cells: number;
  readonly fileBytes: number;
  /** The size once inflated. */
  readonly tableBytes: number;
  /** On one thread of this machine. */
  readonly seconds: number;
}

/** Estimates from short streaks of rows, spread over the grid. After each row it yields the share that is done. */
export function* estimateSteps(grid: Grid): Sliced<CacheEstimate, number> {
  const cells = countOpenCells(grid);
  if (cells <= STREAK_ROWS || cells > MAX_FORCED_CELLS) {
    const bytes = cells * TYPICAL_ROW_BYTES;
    return { cells, fileBytes: bytes, tableBytes: bytes, seconds: cells * cells * TYPICAL_SECONDS_PER_PAIR };
  }

  const builder = new RowBuilder(grid);
  const { regionStart } = builder.order;
  const streaks = Math.ceil(Math.min(cells / 32, 128, SAMPLED_PAIRS / cells / (STREAK_ROWS + 1)));
  const codes: number[] = [];
  const firstRowCodes: number[] = [];
  let warmMs = 0;
  let warmRows = 0;
  for (let streak = 0; streak < streaks; streak++) {
    // Steps of the golden ratio spread evenly, and never line up with a repeating pattern in the map.
    const first = Math.floor(((0.5 + streak * 0.618034) % 1) * (cells - STREAK_ROWS));
    let rowBefore = builder.row(first);
    writeRow(firstRowCodes, rowBefore, [], regionStart[first]);
    for (let rank = first + 1; rank <= first + STREAK_ROWS; rank++) {
      yield streak / streaks;
      const started = performance.now();
      const row = builder.row(rank);
      writeRow(codes, row, rowBefore, regionStart[rank]);
      rowBefore = row;
      // The first rows run before the engine has optimised the search.
      if (streak >= streaks >> 1) [warmMs, warmRows] = [warmMs + performance.now() - started, warmRows + 1];
    }
    yield (streak + 1) / streaks;
  }

  const scale = cells / (streaks * STREAK_ROWS);
  const firstRowBytes = (firstRowCodes.length / streaks) * (cells / BLOCK_ROWS);
  return {
    cells,
    fileBytes: Math.round(packBlock(codes).deflated.length * scale + firstRowBytes),
    tableBytes: Math.round(codes.length * scale + firstRowBytes),
    seconds: (warmMs / warmRows / 1000) * cells,
  };
}

/** Whether a cache of this size is too large to build or load, even when forced. */
export function isImpossible({ cells, tableBytes }: CacheEstimate): boolean {
  return cells > MAX_FORCED_CELLS || tableBytes > MAX_TABLE_BYTES;
}

/** Whether a cache of this size is built without being forced. */
export function isWithinLimits(estimate: CacheEstimate): boolean {
  return estimate.cells <= MAX_CACHE_CELLS && estimate.fileBytes <= MAX_CACHE_BYTES && !isImpossible(estimate);
}
