/** Stands for a Phaser object, or for what today's game no longer has. A field that held it keeps its default. */
export const MISSING = Symbol('missing');

export const isPresent = (value: unknown): boolean => value !== MISSING;
export const orUndefined = (value: unknown): unknown => (value === MISSING ? undefined : value);

/** Fills an empty collection. What is missing is left out, but in an array keeps the places of the items after it. */
export function fillCollection(collection: object, items: unknown[]): void {
  if (collection instanceof Set) for (const item of items.filter(isPresent)) collection.add(item);
  else if (collection instanceof Map) {
    for (let at = 0; at < items.length; at += 2) {
      if (isPresent(items[at]) && isPresent(items[at + 1])) collection.set(items[at], items[at + 1]);
    }
  } else {
    while (items.length > 0 && !isPresent(items.at(-1))) items.pop();
    for (const item of items) (collection as unknown[]).push(orUndefined(item));
  }
}
