import type { ListRows } from '../elements/list-rows.js';
import type { WidgetElement } from '../elements/widget-element.js';
import { MAX_WHOLE_LINES } from '../format/check-values.js';
import type { Box, Track } from './box.js';

/**
 * The columns and lines of a list. A long list in a scroll is virtual: it lays out only the lines in and next to the
 * view, and takes a line that it has never laid out to be as tall as the first.
 */
export class Grid {
  columns: Track[] = [];
  /** The line of each of the list's boxes. */
  lines: number[] = [];
  isVirtual: boolean = false;
  /** Where each line starts, and last where one more would. */
  tops: Float64Array = new Float64Array(1);
  private readonly heights: (number | undefined)[] = [];
  private cells: readonly number[] = [];
  private columnCount: number = 0;
  /** The first and last line of the stretch that is laid out for the view. */
  private window: readonly [number, number] = [0, 0];
  /** A line that is laid out wherever the view is, as the game or the focus has asked for it. */
  private pinned: number = 0;

  private get lineCount(): number {
    return Math.ceil(this.cells.length / this.columnCount);
  }

  /** The rows to lay out, line by line. */
  choose(rows: ListRows, columnCount: number, isInScroll: boolean): WidgetElement[] {
    const { cells } = rows;
    if (!this.isVirtual || columnCount !== this.columnCount || cells.length === 0) this.columns = [];
    if (columnCount !== this.columnCount) this.heights.length = 0;
    this.cells = cells;
    this.columnCount = columnCount;
    const { lineCount, pinned } = this;
    this.isVirtual = isInScroll && lineCount > MAX_WHOLE_LINES;
    if (!this.isVirtual) this.columns = [];
    const [first, last] = this.isVirtual ? this.window : [0, lineCount - 1];
    // The focus steps to a neighbouring line, and goes round from one end to the other.
    const wanted = new Set([0, lineCount - 1, pinned - 1, pinned, pinned + 1]);
    for (let line = first; line <= last; line++) wanted.add(line);
    this.lines = [];
    const chosen: WidgetElement[] = [];
    for (const line of [...wanted].filter((at): boolean => at >= 0).sort((a, b): number => a - b)) {
      for (const index of cells.slice(line * columnCount, (line + 1) * columnCount)) {
        chosen.push(rows.at(index));
        this.lines.push(line);
      }
    }
    return chosen;
  }

  /** Makes each column as wide as its widest cell; in a virtual list, the widest so far. */
  measureColumns(boxes: readonly Box[]): void {
    const { columns, columnCount } = this;
    boxes.forEach(({ x: cell }, at): void => {
      const column = (columns[at % columnCount] ??= { preferred: 0, shrinkable: 0, fills: columnCount === 1 });
      const least = Math.max(column.preferred - column.shrinkable, cell.preferred - cell.shrinkable);
      column.preferred = Math.max(column.preferred, cell.preferred);
      column.shrinkable = column.preferred - least;
      column.fills ||= cell.fills;
    });
    // Cells that fill are as wide in a line that is not full.
    while (columns.at(0)?.fills && columns.length < columnCount) columns.push({ ...columns[0] });
  }

  /** Makes each line as tall as its tallest cell, and gives the height of them all. */
  measureLines(boxes: readonly Box[], gap: number): number {
    const { heights, lines, lineCount } = this;
    heights.length = lineCount;
    boxes.forEach(({ y: cell }, at): void => {
      heights[lines[at]] = Math.max(lines[at] === lines[at - 1] ? (heights[lines[at]] ?? 0) : 0, cell.preferred);
    });
    if (this.tops.length !== lineCount + 1) this.tops = new Float64Array(lineCount + 1);
    const { tops } = this;
    const estimate = Math.max(1, heights[0] ?? 0);
    for (let line = 0; line < lineCount; line++) tops[line + 1] = tops[line] + (heights[line] ?? estimate) + gap;
    return Math.max(0, tops[lineCount] - gap);
  }

  /** Lays out the lines between two distances from the top from now on. Returns whether any of them is not yet. */
  follow(from: number, to: number): boolean {
    const first = this.lineAt(from) - 1;
    const last = this.lineAt(to) + 1;
    if (first >= this.window[0] && last <= this.window[1]) return false;
    this.window = [first - 1, last + 1];
    return true;
  }

  /** Lays out the row of an item from now on. Returns whether that is a change. */
  pin(index: number): boolean {
    const before = this.pinned;
    this.pinned = Math.floor(this.cells.indexOf(index) / this.columnCount);
    return this.pinned !== before;
  }

  private lineAt(distance: number): number {
    let [low, high] = [0, this.lineCount];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.tops[middle] <= distance) low = middle;
      else high = middle;
    }
    return low;
  }
}
