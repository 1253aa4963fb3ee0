/** Marks the getter of a linked field. It stands for plain data, so a save takes its value. */
export const LINKED: unique symbol = Symbol('linked');

/** Gives an object enumerable fields that are read from one object at the time of reading, and written to another. */
export function linkFields<T extends object, S extends object>(
  target: T,
  keys: (keyof S)[],
  from: () => S,
  to: S,
): T & S {
  for (const key of keys) {
    const get = (): unknown => from()[key];
    const set = (value: S[keyof S]): unknown => (to[key] = value);
    Object.defineProperty(target, key, { get: Object.assign(get, { [LINKED]: true }), set, enumerable: true });
  }
  return target as T & S;
}
