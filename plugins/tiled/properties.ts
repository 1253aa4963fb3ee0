import { formatColor, parseColor } from './colors.js';
import { isRecord, type Fields } from './fields.js';
import { foldName } from '../errors/nearest-name.js';
import { MarkupLimit } from '../files/markup-limit.js';
import { MAX_CLASS_MEMBERS, MAX_COPIES, MAX_NESTING } from './limits.js';
import type { Classed, Property, PropertyValue, PropertyValues } from './model.js';

const TYPES = ['string', 'int', 'float', 'bool', 'color', 'file', 'object', 'class', 'list'] as const;

/** Properties by name. */
export type Members = ReadonlyMap<string, Property>;

/** What a class can be the class of, as a project's `useAs` names it. */
export type ClassUse = 'property' | 'map' | 'layer' | 'object' | 'tile' | 'tileset' | 'wangset' | 'wangcolor';

/** Gives the default members of a class; undefined if it is not known, or not meant for this use. */
export type ClassDefaults = (className: string, use: ClassUse) => Members | undefined;

/** What reading the properties of one map or project needs. */
export interface Classes {
  readonly defaultsOf: ClassDefaults;
  /** Counts what is read. A small file can give each of many objects a large class or template. */
  readonly copies: MarkupLimit;
}

/** A fresh count for `Classes.copies`. */
export function copyLimit(file: string): MarkupLimit {
  const noun = 'properties and corners, with those that classes, templates and tiles pass on';
  return new MarkupLimit(MAX_COPIES, noun, file);
}

/** How many properties there are, nested ones included. It stops counting past the limit of a class. */
export function countMembers(properties: Iterable<Property>): number {
  let count = 0;
  for (const { type, value } of properties) {
    count += 1 + (type === 'class' || type === 'list' ? countMembers(value.values()) : 0);
    if (count > MAX_CLASS_MEMBERS) break;
  }
  return count;
}

function copyDefaults({ defaultsOf, copies }: Classes, className: string, use: ClassUse): Map<string, Property> {
  const members = new Map(defaultsOf(className, use));
  copies.add(countMembers(members.values()));
  return members;
}

/** A property as plain data: a colour is `#AARRGGBB` (empty if unset), a file its path and an object its id. */
export function plainValue(property: Property): PropertyValue {
  if (property.type === 'color') return property.value ? formatColor(property.value) : '';
  if (property.type === 'class') return plainValues(property.value);
  return property.type === 'list' ? property.value.map(plainValue) : property.value;
}

/** A property itself or, for a class or a list, all the plain ones in it. */
export function leavesOf(property: Property): Property[] {
  const { type, value } = property;
  return type === 'class' || type === 'list' ? [...value.values()].flatMap(leavesOf) : [property];
}

function plainValues(members: Members): PropertyValues {
  // Unlike assignment, fromEntries makes "__proto__" an ordinary key.
  return Object.fromEntries(Array.from(members, ([name, member]) => [name, plainValue(member)]));
}

/** The type of a value for which neither the file nor a class states a known one. */
function guessType(value: unknown): Property['type'] {
  if (typeof value === 'boolean') return 'bool';
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float';
  if (Array.isArray(value)) return 'list';
  return isRecord(value) ? 'class' : 'string';
}

/** The properties under `key` as `{ name, type, value }`. Class values, and JSON before Tiled 1.2, are by name. */
function entriesOf(owner: Fields, key: string): Fields[] {
  if (!isRecord(owner.raw(key))) return owner.list(key);
  const values = owner.child(key);
  const types = owner.child('propertytypes');
  const names = values.names();
  if (names.length > MAX_CLASS_MEMBERS)
    owner.fail(`"${key}" passes the limit of ${MAX_CLASS_MEMBERS} members. Remove some.`);
  return names.map((name) => owner.inner({ name, type: types.raw(name), value: values.raw(name) }, key));
}

/** The items of a list as `{ type, value }`. */
function itemsOf(list: Fields): Fields[] {
  const items = list.raw('value') ?? [];
  if (!Array.isArray(items)) return list.refuse('value', 'a list');
  const isTyped = (item: unknown): boolean => isRecord(item) && 'type' in item && 'value' in item;
  return items.map((item: unknown) => list.inner(isTyped(item) ? item : { value: item }, 'value'));
}

/** Reads one property. Where the entry states no type, it has that of `inherited`, the property that it overrides. */
function readProperty(entry: Fields, classes: Classes, depth: number, inherited?: Property): Property {
  if (depth > MAX_NESTING) entry.fail(`Properties nest deeper than the limit of ${MAX_NESTING} levels. Flatten them.`);
  classes.copies.add(1);
  const stated = entry.string('type');
  const type = TYPES.find((known) => known === stated) ?? inherited?.type ?? guessType(entry.raw('value'));
  const inheritedType = inherited?.type === type && 'customType' in inherited ? inherited.customType : undefined;
  // Projects spell it with a capital.
  const customType = entry.string('propertytype') || entry.string('propertyType') || inheritedType;
  const custom = customType === undefined ? {} : { customType };
  switch (type) {
    case 'int':
    case 'float':
      return { type, value: entry.number('value', 0, Number.MAX_VALUE), ...custom };
    case 'bool':
      return { type, value: entry.boolean('value') };
    case 'color': {
      const text = entry.string('value');
      return { type, value: text ? (parseColor(text) ?? entry.refuse('value', 'a colour, #AARRGGBB')) : null };
    }
    case 'file':
      return { type, value: entry.path('value') };
    case 'object':
      return { type, value: entry.integer('value', 0) };
    case 'list':
      return { type, value: itemsOf(entry).map((item) => readProperty(item, classes, depth + 1)) };
    case 'class': {
      // As in Tiled, the value replaces the inherited one whole: a member that it leaves out has the class's default.
      const members = copyDefaults(classes, customType ?? '', 'property');
      const replaced = inherited?.type === 'class' && inheritedType === customType ? inherited.value : undefined;
      const entries = entriesOf(entry, entry.has('value') ? 'value' : 'properties');
      readMembers(entries, members, classes, depth + 1, replaced);
      return { type, value: members, ...custom };
    }
    case 'string':
      return { type, value: entry.string('value'), ...custom };
  }
}

/** Reads `entries` into `members`, over those of the same name. `replaced` only tells the types that JSON leaves out. */
export function readMembers(
  entries: readonly Fields[],
  members: Map<string, Property>,
  classes: Classes,
  depth: number = 1,
  replaced?: Members,
): void {
  for (const entry of entries) {
    const name = entry.string('name');
    const { part } = entry.place;
    const named = depth > 1 ? entry : entry.named(`${part ? `${part}, ` : ''}property "${name}"`);
    members.set(name, readProperty(named, classes, depth, members.get(name) ?? replaced?.get(name)));
  }
}

/** A class's defaults under the properties of `owners`, of which each overrides those before it. */
export function readClassed(className: string, use: ClassUse, owners: readonly Fields[], classes: Classes): Classed {
  const members = copyDefaults(classes, className, use);
  for (const owner of owners) readMembers(entriesOf(owner, 'properties'), members, classes);
  return { className, properties: plainValues(members), typedProperties: members };
}

/**
 * The name and value of a property that LevelKit itself reads; undefined if it is absent or empty. As with an actor's
 * fields, letter case, spaces, hyphens and underscores do not count.
 */
export function findSetting(properties: PropertyValues, name: string): [string, PropertyValue?] | undefined {
  const wanted = foldName(name);
  // The last one, as a class's default comes before its owner's value.
  const found = Object.entries(properties).findLast(([key]) => foldName(key) === wanted);
  return found?.[1] === '' ? undefined : found;
}

/** The class of an object or a tile, which is `class` in files of Tiled 1.9 and `type` in all others. */
export function classNameOf(owner: Fields): string {
  return owner.string('type') || owner.string('class');
}
