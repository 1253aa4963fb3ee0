// Checks a HUD's values against its file before any element takes them, so that bad values change nothing.
import { LevelKitError } from '../../errors/levelkit-error.js';
import { fillBinding, follow, lookUp, readBound, textOf, type Row, type Scope } from './bindings.js';
import type { Repeat, WidgetNode } from './parse-widgets.js';

/** A list in a scroll that has more lines than this lays out only those in view. */
export const MAX_WHOLE_LINES = 100;
/** Of a file with its templates in place, and of a HUD with the rows that it lays out. */
export const MAX_ELEMENTS = 10_000;
const MAX_ITEMS = 1_000_000;

/** Whether a node, or one below it, binds one of some names. With no names, any node does. */
export function isAffected(node: WidgetNode, names: readonly string[] | undefined): boolean {
  return !names || names.some((name): boolean => node.names.has(name));
}

/** The array that a list repeats its child for; an empty one until it is given. */
export function itemsOf({ place }: WidgetNode, { each }: Repeat, scope: Scope): readonly unknown[] {
  const items = lookUp(each, scope) ?? [];
  if (Array.isArray(items)) return items;
  const given = typeof items === 'object' ? 'an object' : `the ${typeof items} "${textOf(items).slice(0, 40)}"`;
  throw new LevelKitError(`each="{${each.name}}" is given ${given}. Set it to an array.`, place);
}

/** What tells each item's row from the others: its key, or else its place. Throws if a key is missing or repeated. */
export function keysOf({ place }: WidgetNode, { key }: Repeat, items: readonly unknown[]): (string | number)[] {
  const steps = key.split('.');
  const seen = new Map<string, number>();
  return Array.from(items, (item, index): string | number => {
    if (!key || item === null || item === undefined) return index;
    const text = textOf(follow(item, steps) ?? null, place);
    const first = seen.get(text);
    seen.set(text, index);
    if (text && first === undefined) return text;
    const problem = text
      ? `Items ${first} and ${index} have the same ${key}, "${text.slice(0, 40)}"`
      : `Item ${index} has no "${key}"`;
    throw new LevelKitError(`${problem}. Give each item a key of its own, or take key="${key}" away.`, place);
  });
}

/** How many elements the rows of each outermost list make. */
export type ListSizes = ReadonlyMap<WidgetNode, number>;

/**
 * Throws if a value does not fit its binding, or if the lists grow past the limits. With `names`, it checks only what
 * binds those, and takes the other lists' sizes from `known`.
 */
export function checkValues(
  root: WidgetNode,
  values: Scope['values'],
  names?: readonly string[],
  known?: ListSizes,
): ListSizes {
  const sizes = new Map(known);
  let itemCount = 0;
  let total = root.size;
  for (const size of sizes.values()) total += size;

  /** `share` is the part of the rows around the node that is laid out at one time. */
  const visit = (node: WidgetNode, scope: Scope, isInScroll: boolean, share: number): void => {
    if (!scope.row && !isAffected(node, names)) return;
    const { repeat, place, children } = node;
    let { columns = 1 } = node.attributes;
    for (const binding of node.bindings) {
      for (const path of binding.paths) {
        const data = lookUp(path, scope);
        if (typeof data === 'object') textOf(data, place);
      }
      // Any value that can be written fits a text.
      const value = binding.attribute === 'text' || readBound(binding, fillBinding(binding, scope), place);
      if (binding.attribute === 'columns') columns = value as number;
    }
    if (!repeat) {
      for (const child of children) visit(child, scope, isInScroll || !!node.definition.scrolls, share);
      return;
    }
    const items = itemsOf(node, repeat, scope);
    if (!scope.row) total -= sizes.get(node) ?? 0;
    const before = total;
    const laidOut = share * Math.min(items.length, isInScroll ? MAX_WHOLE_LINES * columns : Infinity);
    total += laidOut * children[0].size;
    itemCount += items.length;
    if (itemCount > MAX_ITEMS)
      throw new LevelKitError('The lists have more than the limit of 1,000,000 items. Show fewer.', place);
    if (total > MAX_ELEMENTS) {
      const advice = isInScroll ? 'Show fewer.' : 'Put the list in a <scroll>, which makes only the rows in view.';
      throw new LevelKitError(`Its ${items.length} rows pass the limit of 10,000 elements. ${advice}`, place);
    }
    keysOf(node, repeat, items);
    const row: Row = { item: undefined, index: 0, items, alias: repeat.alias, outer: scope.row };
    const inner = { values, row };
    for (; row.index < items.length; row.index++) {
      row.item = items[row.index];
      visit(children[0], inner, isInScroll, laidOut / items.length);
    }
    if (!scope.row) sizes.set(node, total - before);
  };
  visit(root, { values }, false, 1);
  return sizes;
}
