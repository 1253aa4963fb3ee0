import { foldName } from '../../errors/nearest-name.js';
import { STATE } from '../actor-state.js';
import { declaredTypes, lineageOf, typeOfDefault, type PropertyType } from './property-types.js';

/** A field or setter of an actor that a Tiled property can set. */
export interface Field {
  readonly name: string;
  readonly type: PropertyType;
  /** The field's value before any property is set. */
  readonly fallback: unknown;
  /** The method that takes the value instead, such as `setMaxSpeed`. */
  readonly setter?: string;
}

/** The fields of a new actor or of a class-typed value: never a method, a prototype or what only has a getter. */
export function fieldsOf(target: object): Field[] {
  const members = new Map<string, PropertyDescriptor>();
  for (const link of lineageOf(target)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(link))) members.set(name, member);
  }
  const declared = declaredTypes(target.constructor);
  const fields = new Map<string, Field>();
  for (const name of new Set([...members.keys(), ...declared.keys()])) {
    const member = members.get(name);
    const isWritable = member ? (member.writable ?? member.set !== undefined) : !(name in target);
    const fallback: unknown = isWritable ? Reflect.get(target, name) : undefined;
    // A field that holds an actor has had its property already, and may get it again.
    const type = declared.get(name) ?? (STATE in Object(fallback) ? 'any' : typeOfDefault(fallback));
    if (isWritable && type && typeof fallback !== 'function') fields.set(name, { name, type, fallback });
  }
  for (const [setter, { value }] of members) {
    if (!/^set\p{Lu}/u.test(setter) || typeof value !== 'function') continue;
    const name = setter[3].toLowerCase() + setter.slice(4);
    const field = fieldFor([...fields.values()], name) ?? { name, type: 'any', fallback: undefined };
    fields.set(field.name, { ...field, setter });
  }
  return [...fields.values()];
}

/** The field that a property's name means. A leading underscore marks a private field, which only its very name reaches. */
export function fieldFor(fields: readonly Field[], property: string): Field | undefined {
  const camelCase = property.charAt(0).toLowerCase() + property.slice(1);
  const folded = foldName(property);
  return (
    fields.find(({ name }) => name === property) ??
    fields.find(({ name }) => name === camelCase) ??
    fields.find(({ name }) => !name.startsWith('_') && foldName(name) === folded)
  );
}

/** How a field is written in Tiled: `MaxSpeed` for `maxSpeed`. */
export function propertyNameOf({ name }: Field): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
