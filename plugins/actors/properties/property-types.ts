import { LevelKitError } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';

const TYPE_NAMES = [
  ...['string', 'int', 'float', 'bool', 'color', 'file'],
  ...['actor', 'object', 'point', 'strategy', 'list', 'numbers', 'class', 'any'],
] as const;

/**
 * What a field takes from Tiled. `actor` is the actor of another object, and `object` that object itself. `point` is
 * that actor or, if there is none, the object's centre. `strategy` is the name of a strategy. `numbers` is a
 * record of numbers by name. `any` takes each value as its Tiled type. An array lists the values of an enum.
 */
export type PropertyType = (typeof TYPE_NAMES)[number] | readonly string[];

/** The type of `static properties`, which declares the fields whose type their default does not tell. */
export type PropertyTypes = Readonly<Record<string, PropertyType>>;

/** Whether a value is an object literal, and not an array or an instance of a class. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** The type of a field with this default; undefined if no Tiled value can stand in its place. */
export function typeOfDefault(value: unknown): PropertyType | undefined {
  if (value === undefined || value === null) return 'any';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'number') return 'float';
  if (typeof value === 'boolean') return 'bool';
  if (Array.isArray(value)) return 'list';
  return isPlainObject(value) ? 'class' : undefined;
}

/** An object and its prototypes, the most basic first, without `Object.prototype` and `Function.prototype`. */
export function lineageOf(object: object): object[] {
  const lineage: object[] = [];
  let link: unknown = object;
  for (; link && link !== Object.prototype && link !== Function.prototype; link = Object.getPrototypeOf(link)) {
    lineage.unshift(link);
  }
  return lineage;
}

/** The `static properties` of a class, with those of its bases and mixins. */
export function declaredTypes(Class: { readonly name: string }): Map<string, PropertyType> {
  const declared = new Map<string, PropertyType>();
  for (const link of lineageOf(Class)) {
    for (const [field, type] of Object.entries((link as { properties?: PropertyTypes }).properties ?? {})) {
      if (typeof type === 'string' && !TYPE_NAMES.includes(type)) {
        const problem = `static properties gives "${field}" the unknown type "${type}".${suggestName(type, TYPE_NAMES)}`;
        throw new LevelKitError(problem, { part: `class ${Class.name}` });
      }
      declared.set(field, type);
    }
  }
  return declared;
}
