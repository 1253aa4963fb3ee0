import type { Place } from '../../errors/levelkit-error.js';
import { readAttribute, type AttributeName, type AttributeValues } from './attributes.js';
import { FLAG } from './value-forms.js';

const PLACEHOLDER = /\{([\p{L}\p{M}\p{N}_$.-]+)\}/gu;
const NEGATION = /^\s*\{!([\p{L}\p{M}\p{N}_$.-]+)\}\s*$/u;

/** A text or an attribute with `{name}` in it. */
export interface Binding {
  readonly attribute: AttributeName;
  readonly template: string;
  /** The values that it depends on. */
  readonly names: readonly string[];
  /** Whether it is an attribute written as `{!name}`. */
  readonly isNegated: boolean;
}

/** The binding that a file asks for, if what it says has braces around a name. */
export function bindingOf(attribute: AttributeName, template: string): Binding | undefined {
  const negation = attribute === 'text' ? null : NEGATION.exec(template);
  const matches = negation ? [negation] : [...template.matchAll(PLACEHOLDER)];
  const names = matches.map((match): string => match[1]);
  return names.length > 0 ? { attribute, template, names, isNegated: !!negation } : undefined;
}

/** What a binding comes to. Undefined for an attribute that still lacks a value. */
export function fillBinding(
  { attribute, template, names, isNegated }: Binding,
  values: ReadonlyMap<string, string>,
  place: Place,
): AttributeValues[AttributeName] {
  if (isNegated) {
    const text = values.get(names[0]) ?? 'false';
    const flag = FLAG.parse(text);
    return readAttribute(attribute, flag === undefined ? text : !flag, place);
  }
  if (attribute !== 'text' && !names.every((name): boolean => values.has(name))) return undefined;
  // One pass, so that braces inside a value are never filled in their turn.
  const filled = template.replace(PLACEHOLDER, (typed: string, name: string): string => values.get(name) ?? typed);
  return readAttribute(attribute, filled, place);
}
