// Copies a graph of objects, and puts the same objects back as they were.
import type { Derives } from './kept.js';
import { type Layout, type Layouts } from './layouts.js';
import { copyAgain, copyObject, NOTHING, putBack, type ObjectCopy } from './object-copy.js';
import { isObject } from './is-object.js';

/** An object that has been met, with its latest copy and the objects that this leads to. */
interface Node {
  copy: ObjectCopy;
  /** Undefined until the copy has been looked through. */
  next: readonly Node[] | undefined;
  /** The number of the last walk that met it. */
  walk: number;
}

/** Whether two copies of an object refer to the same objects. */
function leadAlike(earlier: ObjectCopy, { items, keys, values }: ObjectCopy): boolean {
  if (keys !== earlier.keys || (items !== earlier.items && Array.isArray(items))) return false;
  for (let at = 0; at < values.length; at++) {
    const before = earlier.values[at];
    if ((isObject(values[at]) || isObject(before)) && values[at] !== before) return false;
  }
  return true;
}

/** Makes copies of a graph. It remembers the last, so an object that has not changed is read, but not copied or looked up again. */
export class Copier {
  private readonly nodes: WeakMap<object, Node> = new WeakMap();
  /** The keys of the last new object of each layout. */
  private readonly lastKeys: Map<Layout, readonly string[]> = new Map();
  private walks: number = 0;

  constructor(readonly layouts: Layouts) {}

  /** Walks depth first, as the objects of one actor lie side by side in memory, and without recursion. */
  copy(roots: readonly unknown[]): StateCopy {
    const walk = ++this.walks;
    const met = this.nodesOf(roots, []);
    const copies: ObjectCopy[] = [];
    for (const node of met) node.walk = walk;
    for (let node; (node = met.pop());) {
      const earlier = node.copy;
      const copy = (node.copy = node.next ? copyAgain(earlier) : earlier);
      if (!node.next || (copy !== earlier && !leadAlike(earlier, copy))) {
        const { items, keys, values, layout } = copy;
        const followed = layout.omitted ? values.filter((_, at) => !layout.omitted?.includes(keys[at])) : values;
        node.next = this.nodesOf(followed, this.nodesOf(Array.isArray(items) ? items : NOTHING, []));
      }
      copies.push(copy);
      for (const next of node.next) {
        if (next.walk === walk) continue;
        next.walk = walk;
        met.push(next);
      }
    }
    return new StateCopy(roots, this.layouts, copies);
  }

  private nodesOf(values: readonly unknown[], found: Node[]): Node[] {
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (!isObject(value) || (at > 0 && value === values[at - 1])) continue;
      let node = this.nodes.get(value);
      if (!node) {
        const layout = this.layouts.of(value);
        if (layout.isValue) continue;
        node = { copy: copyObject(value, layout, this.lastKeys.get(layout)), next: undefined, walk: 0 };
        this.lastKeys.set(layout, node.copy.keys);
        this.nodes.set(value, node);
      }
      found.push(node);
    }
    return found;
  }
}

/** All that some roots lead to, at one moment. */
export class StateCopy {
  private byObject: Map<object, ObjectCopy> | undefined;

  constructor(
    readonly roots: readonly unknown[],
    readonly layouts: Layouts,
    private readonly copies: readonly ObjectCopy[],
  ) {}

  /** Undefined if the roots do not lead to an object. A value has no copy, and what is kept by reference an empty one. */
  of(object: object): ObjectCopy | undefined {
    return (this.byObject ??= new Map(this.copies.map((copy) => [copy.object, copy]))).get(object);
  }

  putBack(): void {
    for (const copy of this.copies) putBack(copy);
  }

  /** Lets the parts bring their caches in line with what was put back. */
  refreshCaches(): void {
    for (const { object, layout } of this.copies) {
      if (Array.isArray(layout.keys)) (object as Partial<Derives>).afterRewind?.();
    }
  }
}
