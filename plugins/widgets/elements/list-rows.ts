import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { fillBinding, readBound, type Row } from '../format/bindings.js';
import { itemsOf, keysOf } from '../format/check-values.js';
import type { Repeat, WidgetNode } from '../format/parse-widgets.js';
import type { WidgetElement } from './widget-element.js';

/** The rows of a list. A row is made when it is first needed, and lives as long as its key is in the data. */
export class ListRows {
  private source: readonly unknown[] = [];
  /** A copy of `source`, which the game may change at any time. */
  private items: readonly unknown[] = [];
  private keys: readonly (string | number)[] = [];
  private made: Map<string | number, WidgetElement> = new Map();
  /** For each item, what the file says of its row's `show`. */
  private showsByFile: readonly unknown[] = [];
  private shown?: readonly number[];

  constructor(
    private readonly list: WidgetElement,
    private readonly repeat: Repeat,
    private readonly make: (node: WidgetNode, row: Row) => WidgetElement,
  ) {
    this.update();
  }

  get length(): number {
    return this.items.length;
  }

  get all(): WidgetElement[] {
    return this.items.map((_, index): WidgetElement => this.at(index));
  }

  /** The indexes of the rows that take up space. It is the same array until they may have changed. */
  get cells(): readonly number[] {
    const isShown = (index: number): unknown =>
      this.made.get(this.keys[index])?.attributes.show ?? this.showsByFile[index];
    return (this.shown ??= [...this.items.keys()].filter(isShown));
  }

  at(index: number): WidgetElement {
    const { node, owner } = this.list;
    let element = this.made.get(this.keys[index]);
    if (element) return element;
    try {
      element = this.make(node.children[0], this.rowAt(index));
    } catch (error) {
      // The game has changed the item since `hud.set` checked it, and a throw here would stop the game's loop.
      if (!(error instanceof LevelKitError)) throw error;
      owner.warn(`A row is left empty. ${messageOf(error)}`, node.place);
      element = this.make(node.children[0], { ...this.rowAt(index), item: undefined });
    }
    this.made.set(this.keys[index], element);
    return element;
  }

  /** Called when a row's `show` changes. */
  forgetCells(): void {
    this.shown = undefined;
  }

  /** Reads the array again, and gives each row that is made its item. */
  update(): void {
    const { list, repeat, made } = this;
    const [child] = list.node.children;
    const show = child.bindings.find(({ attribute }): boolean => attribute === 'show');
    this.source = itemsOf(list.node, repeat, list);
    this.items = [...this.source];
    this.keys = keysOf(list.node, repeat, this.items);
    this.showsByFile = this.items.map((_, index): unknown => {
      if (!show) return child.attributes.show ?? true;
      return readBound(show, fillBinding(show, { values: list.values, row: this.rowAt(index) }), child.place);
    });
    this.made = new Map();
    this.keys.forEach((key, index): void => {
      const element = made.get(key);
      if (!element?.row) return;
      made.delete(key);
      this.made.set(key, element);
      Object.assign(element.row, this.rowAt(index));
      element.refresh();
    });
    for (const gone of made.values()) gone.detach();
    this.forgetCells();
  }

  private rowAt(index: number): Row {
    return { item: this.items[index], index, items: this.source, alias: this.repeat.alias, outer: this.list.row };
  }
}
