import { isObject } from './is-object.js';
import type { Tracked } from './kept.js';
import { NOTHING, type OnChange, type Shape } from './shape.js';
import type { Page } from './state-copy.js';

/** The most rows of a page, and the most cells of a page with several. */
export const ROWS = 32;
const CELLS = 2048;

/** The link of a value that leads to no copy, and of an object that has not been looked up yet. */
export const NOWHERE = -1;
export const UNKNOWN = -2;

const NO_LINKS = new Int32Array(0);

/** The links of a list of values. Those that are where they were `before` keep theirs. */
export function linksOf(
  values: ArrayLike<unknown>,
  before: ArrayLike<unknown> = NOTHING,
  known: Int32Array = NO_LINKS,
): Int32Array {
  if (!Array.isArray(values) || !values.some(isObject)) return NO_LINKS;
  const links = known.length === values.length ? known : new Int32Array(values.length);
  for (let at = 0; at < values.length; at++) {
    links[at] = at < known.length && values[at] === before[at] ? known[at] : isObject(values[at]) ? UNKNOWN : NOWHERE;
  }
  return links;
}

/** A page as a `Copier` works on it, with a link for each value: the place of that value's own copy. */
export class Sheet {
  page: Page;
  /** Whether a `StateCopy` holds the page, which must then stay as it is. */
  isShared: boolean = false;
  /** How many rows are taken. */
  count: number = 0;
  /** By cell, and by row and item. */
  readonly links: Int32Array;
  readonly itemLinks: Int32Array[] = [];
  /** The columns in which any row has had a link. */
  readonly linkColumns: number[] = [];
  private readonly isLinkColumn: boolean[] = [];
  private readonly rows: number;

  constructor(readonly shape: Shape) {
    const width = shape.keys.length;
    this.rows = Math.max(1, Math.min(ROWS, Math.floor(CELLS / width)));
    this.page = { shape, objects: [], items: [], cells: Array<unknown>(this.rows * width).fill(undefined) };
    this.links = new Int32Array(this.rows * width).fill(NOWHERE);
  }

  get isFull(): boolean {
    return this.count === this.rows;
  }

  /** Copies an object of the sheet's shape into a free row, and returns that row. */
  add(object: object, stamp: symbol): number {
    const { objects, items } = this.ownPage();
    const row = this.count === objects.length ? this.count : objects.indexOf(undefined);
    objects[row] = object;
    items[row] = NOTHING;
    this.itemLinks[row] = NO_LINKS;
    this.count++;
    this.read(row, stamp);
    return row;
  }

  /** Brings a row up to date. Returns false if its object has another shape now. */
  read(row: number, stamp: symbol): boolean {
    const { shape } = this;
    const { objects, items, cells } = this.page;
    const object = objects[row] as object;
    const start = row * shape.keys.length;
    if (shape.stampAt >= 0 && ((object as Tracked).copiedIn ??= stamp) === cells[start + shape.stampAt]) return true;
    if (shape.container && !shape.hasItems(object, items[row])) {
      const now = shape.itemsOf(object);
      this.itemLinks[row] = linksOf(now, items[row], this.itemLinks[row]);
      this.ownPage().items[row] = now;
    }
    return shape.compare(object, cells, start, this.write);
  }

  free(row: number): void {
    const { objects, items, cells } = this.ownPage();
    const width = this.shape.keys.length;
    objects[row] = undefined;
    items[row] = NOTHING;
    cells.fill(undefined, row * width, (row + 1) * width);
    this.links.fill(NOWHERE, row * width, (row + 1) * width);
    this.count--;
  }

  private readonly write: OnChange = (cell, value) => {
    this.ownPage().cells[cell] = value;
    this.links[cell] = NOWHERE;
    if (!isObject(value)) return;
    const column = cell % this.shape.keys.length;
    if (this.shape.isOmitted[column]) return;
    this.links[cell] = UNKNOWN;
    if (!this.isLinkColumn[column]) this.linkColumns.push(column);
    this.isLinkColumn[column] = true;
  };

  private ownPage(): Page {
    if (!this.isShared) return this.page;
    const { shape, objects, items, cells } = this.page;
    this.isShared = false;
    return (this.page = { shape, objects: objects.slice(), items: items.slice(), cells: cells.slice() });
  }
}
