// A copy of a graph of objects, which puts the same objects back as they were.
import type { Derives, Tracked } from './kept.js';
import type { Layout, Layouts } from './layouts.js';
import type { Shape } from './shape.js';

/**
 * The copies of some objects of one shape, a row for each. Copies of their own would lie scattered over the heap, and a
 * crowd's snapshot would spend its time waiting for memory. Snapshots share a page for as long as it holds.
 */
export interface Page {
  readonly shape: Shape;
  /** By row; undefined for a free one. */
  readonly objects: (object | undefined)[];
  readonly items: ArrayLike<unknown>[];
  /** The values of the fields, row after row. */
  readonly cells: unknown[];
}

/** One object, as it was. */
export interface ObjectCopy {
  readonly object: object;
  readonly layout: Layout;
  readonly items: ArrayLike<unknown>;
  readonly keys: readonly PropertyKey[];
  readonly values: readonly unknown[];
}

function copyAt({ shape: { layout, keys }, objects, items, cells }: Page, row: number): ObjectCopy {
  const values = cells.slice(row * keys.length, (row + 1) * keys.length);
  return { object: objects[row] as object, layout, keys, items: items[row], values };
}

/** Writes only what differs. */
function putBack(page: Page): void {
  const { shape, objects, items, cells } = page;
  const width = shape.keys.length;
  let row = 0;
  const undo = (cell: number): void => shape.putField(objects[row] as object, cell - row * width, cells[cell]);
  for (; row < objects.length; row++) {
    const object = objects[row];
    if (!object) continue;
    if (shape.stampAt >= 0) {
      const stamp = cells[row * width + shape.stampAt] as symbol;
      if ((object as Tracked).copiedIn === stamp) continue;
      (object as Tracked).copiedIn = stamp;
    }
    if (!shape.hasItems(object, items[row])) shape.container?.write(object as never, items[row]);
    if (!shape.compare(object, cells, row * width, undo)) shape.reshape(object, copyAt(page, row).values);
  }
}

/** All that some roots lead to, at one moment. */
export class StateCopy {
  private byObject: Map<object, ObjectCopy> | undefined;

  constructor(
    readonly roots: readonly unknown[],
    readonly layouts: Layouts,
    private readonly pages: readonly Page[],
  ) {}

  /** Undefined if the roots do not lead to an object. A value has no copy, and what is kept by reference an empty one. */
  of(object: object): ObjectCopy | undefined {
    if (!this.byObject) {
      const byObject = (this.byObject = new Map<object, ObjectCopy>());
      for (const page of this.pages) page.objects.forEach((each, row) => each && byObject.set(each, copyAt(page, row)));
    }
    return this.byObject.get(object);
  }

  has(object: object): boolean {
    return this.pages.some(({ objects }) => objects.includes(object));
  }

  putBack(): void {
    for (const page of this.pages) putBack(page);
  }

  /** Lets the parts bring their caches in line with what was put back. */
  refreshCaches(): void {
    for (const { shape, objects } of this.pages) {
      if (!Array.isArray(shape.layout.keys)) continue;
      for (const part of objects) (part as Partial<Derives> | undefined)?.afterRewind?.();
    }
  }
}
