import type { Place } from '../../errors/levelkit-error.js';
import { readAttribute, type AttributeName, type AttributeSpec, type AttributeValues } from './attributes.js';
import { FLAG } from './value-forms.js';

const PLACEHOLDER = /\{([\p{L}\p{M}\p{N}_$.-]+)\}/gu;
const NEGATION = /^\s*\{!([\p{L}\p{M}\p{N}_$.-]+)\}\s*$/u;

/** A text or an attribute with `{name}` in it. */
export interface Binding {
  readonly attribute: AttributeName;
  readonly spec: AttributeSpec;
  readonly template: string;
  /** The values that it depends on. */
  readonly names: readonly string[];
  /** Whether it is an attribute written as `{!name}`. */
  readonly isNegated: boolean;
}

/** The binding in an attribute as the file has it; undefined if it has no `{name}`. */
export function bindingOf(attribute: AttributeName, spec: AttributeSpec, template: string): Binding | undefined {
  const negation = attribute === 'text' ? null : NEGATION.exec(template);
  const matches = negation ? [negation] : [...template.matchAll(PLACEHOLDER)];
  const names = matches.map((match): string => match[1]);
  return names.length > 0 ? { attribute, spec, template, names, isNegated: !!negation } : undefined;
}

/** The attribute's value with `values` filled in. Undefined for an attribute that still lacks a value. */
export function fillBinding(
  { attribute, spec, template, names, isNegated }: Binding,
  values: ReadonlyMap<string, string>,
  place: Place,
): AttributeValues[AttributeName] {
  if (isNegated) {
    const text = values.get(names[0]) ?? 'false';
    const flag = FLAG.parse(text);
    return readAttribute(attribute, spec, flag === undefined ? text : !flag, place);
  }
  if (attribute !== 'text' && !names.every((name): boolean => values.has(name))) return undefined;
  // One pass, so that braces inside a value are never filled in their turn.
  const filled = template.replace(PLACEHOLDER, (typed: string, name: string): string => values.get(name) ?? typed);
  return readAttribute(attribute, spec, filled, place);
}
