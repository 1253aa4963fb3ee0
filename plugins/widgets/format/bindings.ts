import type { Place } from '../../errors/levelkit-error.js';
import { readAttribute, type AttributeName, type AttributeSpec, type AttributeValues } from './attributes.js';
import { FLAG, writeValue } from './value-forms.js';
import { isObject } from '../../state/is-object.js';

const PLACEHOLDER = /\{([\p{L}\p{M}\p{N}_$.-]+)\}/u;
const NEGATION = /^\s*\{!([\p{L}\p{M}\p{N}_$.-]+)\}\s*$/u;

/** What stands between braces: `player.bag.gold` has the head `player` and two steps. */
export interface Path {
  readonly name: string;
  readonly head: string;
  readonly steps: readonly string[];
}

/** What one row of a list binds. */
export interface Row {
  item: unknown;
  index: number;
  /** The game's own array. */
  items: readonly unknown[];
  /** The list's `as`: a second name for the item, which lists inside the row do not hide. */
  readonly alias: string;
  /** The row that the list lies in. */
  readonly outer?: Row;
}

/** All that an element's bindings can name. */
export interface Scope {
  readonly values: ReadonlyMap<string, unknown>;
  readonly row?: Row;
}

/** A text or an attribute with `{name}` in it. */
export interface Binding {
  readonly attribute: AttributeName;
  readonly spec: AttributeSpec;
  readonly paths: readonly Path[];
  /** The text before, between and after the paths. */
  readonly literals: readonly string[];
  /** Whether it is an attribute written as `{!name}`. */
  readonly isNegated: boolean;
}

function pathOf(name: string): Path {
  const [head, ...steps] = name.split('.');
  return { name, head, steps };
}

/** The paths in a text, and what stands around them. */
export function splitAtPaths(template: string): Pick<Binding, 'paths' | 'literals'> {
  const pieces = template.split(PLACEHOLDER);
  return { paths: pieces.filter((_, at) => at % 2).map(pathOf), literals: pieces.filter((_, at) => at % 2 === 0) };
}

/** The path of a text that is one `{path}` and nothing else. */
export function solePath({ paths, literals }: Pick<Binding, 'paths' | 'literals'>): Path | undefined {
  return paths.length === 1 && !literals.join('').trim() ? paths[0] : undefined;
}

/** The binding in an attribute as the file has it; undefined if it has no `{name}`. */
export function bindingOf(attribute: AttributeName, spec: AttributeSpec, template: string): Binding | undefined {
  const negation = attribute === 'text' ? null : NEGATION.exec(template);
  const { paths, literals } = splitAtPaths(negation ? `{${negation[1]}}` : template);
  return paths.length > 0 ? { attribute, spec, paths, literals, isNegated: !!negation } : undefined;
}

/** Walks through own properties alone, so that no path reaches a prototype or a function. */
export function follow(value: unknown, steps: readonly string[]): unknown {
  for (const step of steps) value = isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  return typeof value === 'function' ? undefined : value;
}

/** Whether each row of a list with this `as` binds a name. */
export function isRowName(head: string, alias: string): boolean {
  return head === 'item' || head === 'index' || head === alias;
}

function rowBinding(head: string, row: Row | undefined): Row | undefined {
  return !row || isRowName(head, row.alias) ? row : rowBinding(head, row.outer);
}

/** The value at a path. It is undefined until `hud.set` names the path's head, and null where the data has nothing. */
export function lookUp({ name, head, steps }: Path, scope: Scope): unknown {
  const row = rowBinding(head, scope.row);
  if (row) return follow(head === 'index' ? row.index : row.item, steps) ?? null;
  const data = scope.values.get(head);
  return scope.values.get(name) ?? (isObject(data) ? (follow(data, steps) ?? null) : undefined);
}

/** Stores a value at a path, in the game's own object if the path leads into one. */
export function store(
  { name, head, steps }: Path,
  values: Map<string, unknown>,
  inner: Row | undefined,
  value: unknown,
): void {
  const row = rowBinding(head, inner);
  if (!row && (values.get(name) !== undefined || steps.length === 0 || !isObject(values.get(head))))
    values.set(name, value);
  else if (head !== 'index' || !row) {
    const start = row ? row.item : values.get(head);
    const holder = row && steps.length === 0 ? row.items : follow(start, steps.slice(0, -1));
    const key = steps.at(-1) ?? String(row?.index);
    if (isObject(holder) && (Object.hasOwn(holder, key) || !(key in holder))) Reflect.set(holder, key, value);
  }
}

/** A bound value as text. Throws, naming `place`, if it holds arrays that cannot be joined. */
export function textOf(value: unknown, place?: Place): string {
  if (value === null || (isObject(value) && typeof value.toString !== 'function')) return '';
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- A Date, for one, has a text of its own.
  return writeValue(value, place) ?? String(value);
}

/** The attribute's text with the values filled in. Undefined for an attribute that still lacks a value. */
export function fillBinding({ attribute, paths, literals, isNegated }: Binding, scope: Scope): string | undefined {
  if (isNegated) {
    const text = textOf(lookUp(paths[0], scope) ?? false);
    const flag = FLAG.parse(text);
    return flag === undefined ? text : String(!flag);
  }
  let filled = literals[0];
  for (let at = 0; at < paths.length; at++) {
    const value = lookUp(paths[at], scope);
    if (attribute !== 'text' && (value === undefined || value === null)) return undefined;
    filled += (value === undefined ? `{${paths[at].name}}` : textOf(value)) + literals[at + 1];
  }
  return filled;
}

/** The attribute's value for what `fillBinding` gave. Throws if that does not fit the attribute. */
export function readBound(
  { attribute, spec }: Binding,
  filled: string | undefined,
  place: Place,
): AttributeValues[AttributeName] {
  return filled === undefined ? (spec.unfilled ?? spec.initial) : readAttribute(attribute, spec, filled, place);
}
