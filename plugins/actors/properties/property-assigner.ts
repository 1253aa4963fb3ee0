import { LevelKitError, type Place } from '../../errors/levelkit-error.js';
import { foldName, suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import type { Point } from '../../geometry/shapes.js';
import { rgbOf } from '../../tiled/colors.js';
import type { Color, MapObject, Property } from '../../tiled/model.js';
import { plainValue } from '../../tiled/properties.js';
import type { Actor } from '../actor.js';
import { fieldFor, fieldsOf, propertyNameOf, type Field } from './fields.js';
import { isPlainObject, typeOfDefault, type PropertyType } from './property-types.js';

/** What assigning properties needs from the map that is being spawned. */
export interface AssignmentContext {
  objectOf(id: number): MapObject | undefined;
  actorOf(id: number): Actor | undefined;
  /** Added to the centre of an object that stands for a point. */
  readonly pointShift?: Readonly<Point>;
  /** Told of each property that sets no field. */
  readonly reportUnknown: Warn;
}

/** The key of a method by which an actor takes a property itself, in place of a field. It returns whether it did. */
export const TAKE_PROPERTY: unique symbol = Symbol('take property');

interface PropertyTaker {
  [TAKE_PROPERTY]?(name: string, property: Property, field: Field | undefined): boolean;
}

const WANTED: Readonly<Record<Extract<PropertyType, string>, string>> = {
  string: 'a string',
  int: 'a whole number',
  float: 'a number',
  bool: 'a bool',
  color: 'a colour',
  file: 'a file',
  actor: 'an object that becomes an actor',
  object: 'an object of this map',
  point: 'an object of this map',
  strategy: 'the name of a strategy',
  list: 'a list',
  numbers: 'names with numbers, such as "Water = 8, Mud = 2.5"',
  class: 'a class value',
  any: 'a value that exists',
};

/** A colour as the field wants it: CSS text if its default is a string, else Phaser's 0xRRGGBB. */
function colorFor(color: Color, fallback: unknown): string | number {
  if (typeof fallback !== 'string') return rgbOf(color);
  const { red, green, blue, alpha } = color;
  const channels = alpha === 255 ? [red, green, blue] : [red, green, blue, alpha];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Tiled's default property type is string, so a number or a bool often comes as one. */
function numberIn({ type, value }: Property): number | undefined {
  if (type === 'int' || type === 'float') return value;
  return type === 'string' && value.trim() !== '' && Number.isFinite(Number(value)) ? Number(value) : undefined;
}

function boolIn({ type, value }: Property): boolean | undefined {
  if (type === 'bool') return value;
  const word = type === 'string' ? foldName(value) : '';
  return word === 'true' || word === 'false' ? word === 'true' : undefined;
}

function itemsIn({ type, value }: Property): readonly Property[] | undefined {
  if (type === 'list') return value;
  // Tiled saves an enum that allows several values as one string with commas.
  const words = type === 'string' ? value.split(',').map((word) => word.trim()) : undefined;
  return words?.filter(Boolean).map((word) => ({ type: 'string', value: word }));
}

/** A class value's members, or text such as `Water = 8, Lava = Infinity`. They are added to those of the default. */
function numbersIn(property: Property, fallback: unknown): Record<string, unknown> | undefined {
  const pairs: unknown[][] | undefined =
    property.type === 'class'
      ? [...property.value].map(([name, member]) => [name, member.value])
      : property.type === 'string'
        ? property.value.split(/[,;\n]/).flatMap((item) => (item.trim() ? [item.split(/[=:]/)] : []))
        : undefined;
  const numberOf = (text: string): number => (foldName(text) === 'infinity' ? Infinity : Number(text.trim() || NaN));
  const entries = pairs?.map(([name, ...value]): [string, number] => [String(name).trim(), numberOf(value.join())]);
  if (!entries || entries.some(([name, value]) => name === '' || Number.isNaN(value))) return undefined;
  const kept = Object.entries(fallback ?? {}).filter(([own]) =>
    entries.every(([name]) => foldName(name) !== foldName(own)),
  );
  return Object.fromEntries([...kept, ...entries]);
}

function enumValueIn({ type, value }: Property, values: readonly string[]): string | undefined {
  if (type === 'int') return value >= 0 ? values.at(value) : undefined;
  if (type !== 'string') return undefined;
  return values.includes(value) ? value : values.find((known) => foldName(known) === foldName(value));
}

/** Whether a property is empty in Tiled, and so keeps the field's default. An object can still empty a text or a list. */
function isUnset({ type, value, isDefault }: Property, field: Field): boolean {
  if (type !== 'string') return (type === 'color' || type === 'file' || type === 'object') && !value;
  const canBeEmpty =
    (typeof field.fallback === 'string' && typeof field.type === 'string') || Array.isArray(field.fallback);
  return value === '' && (isDefault ?? !canBeEmpty);
}

function isSame(value: unknown, fallback: unknown): boolean {
  if (value === fallback) return true;
  if (![value, fallback].every((each) => Array.isArray(each) || isPlainObject(each))) return false;
  const [a, b] = [Object.values(value as object), Object.values(fallback as object)];
  return a.length === b.length && a.every((member, index) => isSame(member, b[index]));
}

/** Sets an actor's fields from the properties of its object. */
export class PropertyAssigner {
  constructor(
    private readonly context: AssignmentContext,
    private readonly place: Place,
  ) {}

  /** Sets the fields of an actor or a class value. `owner` names the target in messages. */
  assign(target: object, properties: ReadonlyMap<string, Property>, owner: string): void {
    if (properties.size === 0) return;
    const fields = fieldsOf(target);
    const setBy = new Map<Field, string>();
    for (const [name, property] of properties) {
      const field = fieldFor(fields, name);
      if ((target as PropertyTaker)[TAKE_PROPERTY]?.(name, property, field)) continue;
      if (!field) {
        const nearest = suggestName(name, fields.map(propertyNameOf));
        const problem = `${owner} has no field that the property "${name}" can set. Add one, or rename the property.`;
        this.context.reportUnknown(problem + nearest, this.place);
      } else if (!isUnset(property, field)) {
        const value = this.convert(property, field, name);
        // Skip a Tiled class default that equals the field's default, so that no setter runs.
        if (property.isDefault && isSame(value, field.fallback)) continue;
        const rival = setBy.get(field);
        if (rival !== undefined) this.fail(`The properties "${rival}" and "${name}" both set ${field.name}. Keep one.`);
        if (!property.isDefault) setBy.set(field, name);
        if (field.setter) (target as Record<string, (value: unknown) => void>)[field.setter](value);
        else Reflect.set(target, field.name, value);
      }
    }
  }

  private convert(property: Property, field: Field, name: string): unknown {
    const value = this.valueFor(property, field, name);
    if (value !== undefined) return value;
    const wanted = typeof field.type === 'string' ? WANTED[field.type] : `one of ${field.type.join(', ')}`;
    const given = `${property.type} ${JSON.stringify(plainValue(property)).slice(0, 80)}`;
    return this.fail(`The property "${name}" is the ${given}, but ${field.name} takes ${wanted}. Change it in Tiled.`);
  }

  /** A property's value in the field's type; undefined if the property does not fit. */
  private valueFor(property: Property, field: Field, name: string): unknown {
    const { type, fallback } = field;
    if (typeof type !== 'string') return enumValueIn(property, type);
    if (property.type === 'color' && property.value && ['color', 'float', 'string', 'any'].includes(type)) {
      return colorFor(property.value, fallback);
    }
    switch (type) {
      case 'string':
      case 'file':
        return property.type === 'string' || property.type === 'file' ? property.value : undefined;
      case 'int':
        return Number.isInteger(numberIn(property)) ? numberIn(property) : undefined;
      case 'float':
        return numberIn(property);
      case 'bool':
        return boolIn(property);
      case 'color':
        return undefined;
      case 'actor':
        return property.type === 'object' ? this.context.actorOf(property.value) : undefined;
      case 'object':
        return property.type === 'object' ? this.context.objectOf(property.value) : undefined;
      case 'point':
        return property.type === 'object' ? this.pointOf(property.value) : undefined;
      case 'strategy':
        // Tiled saves an enum that nobody has set as an empty string.
        return property.type === 'string' ? property.value.trim() || fallback : undefined;
      case 'list':
        return itemsIn(property)?.map((item) => this.itemOf(item, field, name));
      case 'numbers':
        return numbersIn(property, fallback);
      case 'class':
        return property.type === 'class' ? this.membersOf(property.value, field, name) : undefined;
      case 'any':
        return this.naturalValue(property, field, name);
    }
  }

  private pointOf(id: number): Point | undefined {
    const pose = this.context.objectOf(id)?.pose;
    const { x = 0, y = 0 } = this.context.pointShift ?? {};
    return this.context.actorOf(id) ?? (pose && { x: pose.x + x, y: pose.y + y });
  }

  private naturalValue(property: Property, field: Field, name: string): unknown {
    if (property.type === 'list' || property.type === 'class') {
      return this.valueFor(property, { ...field, type: property.type }, name);
    }
    if (property.type !== 'object') return property.value;
    return property.value === 0
      ? null
      : (this.context.actorOf(property.value) ?? this.context.objectOf(property.value));
  }

  /** Converts an item of a list to the type of the first item of the field's default. */
  private itemOf(item: Property, list: Field, name: string): unknown {
    const fallback: unknown = Array.isArray(list.fallback) ? list.fallback[0] : undefined;
    return this.convert(item, { name: `each of ${list.name}`, type: typeOfDefault(fallback) ?? 'any', fallback }, name);
  }

  /** Converts a class value: its members set a copy of the field's default or, without one, keep their Tiled names. */
  private membersOf(members: ReadonlyMap<string, Property>, { fallback }: Field, name: string): object {
    if (isPlainObject(fallback) && Object.keys(fallback).length > 0) {
      const copy = { ...fallback };
      this.assign(copy, members, `The value of "${name}"`);
      return copy;
    }
    const convert = (member: Property, key: string): unknown =>
      this.convert(member, { name: key, type: 'any', fallback: undefined }, `${name}.${key}`);
    return Object.fromEntries([...members].map(([key, member]) => [key, convert(member, key)]));
  }

  private fail(problem: string): never {
    throw new LevelKitError(problem, this.place);
  }
}
