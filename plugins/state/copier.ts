import { haveSameItems, type Layouts } from './layouts.js';
import { keysOf, Shape } from './shape.js';
import { linksOf, NOWHERE, ROWS, Sheet, UNKNOWN } from './sheet.js';
import { StateCopy, type Page } from './state-copy.js';

// What the present walk knows of a place. An object that has gained or lost a field moves to a sheet of its new shape.
const UNMET = 0;
const MET = 1;
const MOVED = 2;

const nameOf = (keys: readonly PropertyKey[]): string => keys.map(String).join();

/**
 * Makes copies of a graph of objects. Each begins as the last one: the rows are brought up to date, a walk from the roots
 * gives rows to new objects, and the rows that it has not met are freed. A place is a sheet's index × `ROWS` + a row.
 */
export class Copier {
  private readonly sheets: (Sheet | undefined)[] = [];
  private readonly places: Map<object, number> = new Map();
  /** By the name of their keys, the indexes of the sheets that have a free row. */
  private readonly open: Map<string, number[]> = new Map();
  private marks: Uint8Array = new Uint8Array(ROWS);
  /** The places that the walk has met, but not looked through. */
  private waiting: number[] = [];
  /** Names the copy that is being made, for `Tracked` records. */
  private stamp: symbol = Symbol('copy');

  /** `admits` is asked about each object that a copy meets anew. The copy ends at one that it refuses. */
  constructor(
    private readonly layouts: Layouts,
    private readonly admits: (object: object) => boolean = () => true,
  ) {}

  copy(roots: readonly unknown[]): StateCopy {
    this.stamp = Symbol('copy');
    this.marks.fill(UNMET);
    this.sheets.forEach((sheet, index) => sheet && this.refresh(sheet, index));
    this.walk(roots);
    const pages: Page[] = [];
    this.sheets.forEach((sheet, index) => sheet && this.sweep(sheet, index) && pages.push(sheet.page));
    return new StateCopy(roots, this.layouts, pages);
  }

  private refresh(sheet: Sheet, index: number): void {
    const { objects } = sheet.page;
    for (let row = 0; row < objects.length; row++) {
      const object = objects[row];
      if (!object || sheet.read(row, this.stamp)) continue;
      this.marks[index * ROWS + row] = MOVED;
      this.places.delete(object);
    }
  }

  private walk(roots: readonly unknown[]): void {
    const waiting: number[] = (this.waiting = []);
    this.followAll(roots, linksOf(roots));
    for (let next = 0; next < waiting.length; next++) {
      const row = waiting[next] % ROWS;
      const { shape, page, links, linkColumns, itemLinks } = this.sheets[(waiting[next] - row) / ROWS] as Sheet;
      const start = row * shape.keys.length;
      for (let at = 0; at < linkColumns.length; at++) this.follow(page.cells, links, start + linkColumns[at]);
      if (shape.container) this.followAll(page.items[row], itemLinks[row]);
    }
  }

  private followAll(values: ArrayLike<unknown>, links: Int32Array): void {
    for (let at = 0; at < links.length; at++) this.follow(values, links, at);
  }

  private follow(values: ArrayLike<unknown>, links: Int32Array, at: number): void {
    let place = links[at];
    if (place === NOWHERE || (place !== UNKNOWN && this.marks[place] === MET)) return;
    if (place === UNKNOWN || this.marks[place] === MOVED) {
      const object = values[at] as object;
      place = links[at] = this.places.get(object) ?? this.add(object);
      if (place === NOWHERE || this.marks[place] === MET) return;
    }
    this.marks[place] = MET;
    this.waiting.push(place);
  }

  /** Gives an object a row, unless it is a value or is refused. */
  private add(object: object): number {
    const layout = this.admits(object) && this.layouts.of(object);
    if (!layout || layout.isValue) return NOWHERE;
    const { sheets } = this;
    const keys = keysOf(object, layout);
    const fits = (sheet: Sheet | undefined): boolean =>
      sheet?.shape.layout === layout && haveSameItems(sheet.shape.keys, keys);
    const index =
      this.open.get(nameOf(keys))?.find((each) => fits(sheets[each])) ?? this.addSheet(new Shape(layout, keys));
    const sheet = sheets[index] as Sheet;
    const place = index * ROWS + sheet.add(object, this.stamp);
    if (sheet.isFull) this.setOpen(sheet, index, false);
    this.places.set(object, place);
    return place;
  }

  private addSheet(shape: Shape): number {
    const { sheets, marks } = this;
    const index = sheets.includes(undefined) ? sheets.indexOf(undefined) : sheets.length;
    this.setOpen((sheets[index] = new Sheet(shape)), index, true);
    if (marks.length <= index * ROWS) (this.marks = new Uint8Array(2 * marks.length)).set(marks);
    return index;
  }

  private setOpen({ shape }: Sheet, index: number, isOpen: boolean): void {
    const name = nameOf(shape.keys);
    const others = this.open.get(name)?.filter((each) => each !== index) ?? [];
    if (isOpen) others.push(index);
    if (others.length > 0) this.open.set(name, others);
    else this.open.delete(name);
  }

  /** Frees the rows that the walk has not met. Returns whether any are left, whose page is then the copy's. */
  private sweep(sheet: Sheet, index: number): boolean {
    const { objects } = sheet.page;
    const wasFull = sheet.isFull;
    for (let row = 0; row < objects.length; row++) {
      const mark = this.marks[index * ROWS + row];
      if (mark === MET || !objects[row]) continue;
      if (mark === UNMET) this.places.delete(objects[row] as object);
      sheet.free(row);
    }
    if (sheet.count === 0 || sheet.isFull !== wasFull) this.setOpen(sheet, index, sheet.count > 0);
    if (sheet.count === 0) this.sheets[index] = undefined;
    sheet.isShared = true;
    return sheet.count > 0;
  }
}
