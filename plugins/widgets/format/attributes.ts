import { LevelKitError, type Place } from '../../errors/levelkit-error.js';
import type { AnyWidget } from '../elements/kinds.js';
import * as forms from './value-forms.js';

type Method = 'on' | 'once' | 'off' | 'press' | 'focus' | 'get' | 'scrollIntoView';
type OtherMember = Method | 'isFocused' | 'isVisible' | 'bounds' | 'item' | 'maxPosition' | 'pageCount';
type Inherited = 'fontfiles' | 'fontsize' | 'menu';

/** What a file, a binding or code can set. `text` stands between the tags in a file. */
export type AttributeName = Exclude<keyof AnyWidget, OtherMember | 'kind' | 'name' | 'children'>;

/** The value of every attribute of one element. An inherited one is undefined where it follows its parent. */
export type AttributeValues = {
  readonly [Name in AttributeName]:
    AnyWidget[Name] | (Name extends Inherited ? undefined : Name extends 'value' ? boolean | string : never);
};

/** How an attribute is written, and what it is until it is set. */
export interface AttributeSpec<T = AttributeValues[AttributeName]> {
  readonly form: forms.ValueForm<T>;
  readonly initial: T;
  /** What it is while its binding lacks a value. Default: `initial`. */
  readonly unfilled?: T;
  /** Whether a change leaves every element where it is. */
  readonly isLookOnly: boolean;
  /** The kind of file that its value names, which then loads with the widget file. */
  readonly names?: 'font' | 'image';
}

/** The attributes of a kind of element. widget.xsd lists the same ones. */
export type AttributeSpecs = { readonly [Name in AttributeName]?: AttributeSpec<AttributeValues[Name]> };

/** What the root inherits. */
export const ROOT_INHERITS: Pick<AnyWidget, Inherited> = { fontfiles: Object.freeze([]), fontsize: 4, menu: 'auto' };

const ZERO = Object.freeze({ x: 0, y: 0 });
const NO_INSET = Object.freeze({ top: 0, right: 0, bottom: 0, left: 0 });

const MENU: forms.ValueForm<boolean | 'auto'> = {
  accepted: 'true, false or auto',
  parse: (text: string): boolean | 'auto' | undefined => forms.FLAG.parse(text) ?? forms.choiceOf('auto').parse(text),
};

/** An attribute whose change has the HUD laid out again. */
export function affectsLayout<T>(form: forms.ValueForm<T>, initial: T): AttributeSpec<T> {
  return { form, initial, isLookOnly: false };
}

/** An attribute whose change only has its element painted again. */
export function affectsLook<T>(form: forms.ValueForm<T>, initial: T): AttributeSpec<T> {
  return { form, initial, isLookOnly: true };
}

/** The attributes that a string can stand in for, each with the one that holds the string's key. */
export const STRING_ATTRIBUTES = [
  ['text', 'string'],
  ['tooltip', 'tooltipstring'],
  ['label', 'labelstring'],
  ['placeholder', 'placeholderstring'],
] as const;

export type Translatable = (typeof STRING_ATTRIBUTES)[number][0];

/** Stands among the names that a node binds for all that its strings depend on. No binding can have this name. */
export const ANY_STRING = '<string>';

export const STRING_KEY = affectsLook(forms.NAME, '');

/** What every kind has, but those that stand inside a text. */
export const COMMON_ATTRIBUTES: AttributeSpecs = {
  origin: affectsLayout(forms.VECTOR, ZERO),
  offset: affectsLayout(forms.VECTOR, ZERO),
  margin: affectsLayout(forms.INSET, NO_INSET),
  padding: affectsLayout(forms.INSET, NO_INSET),
  width: affectsLayout(forms.EXTENT, 'auto'),
  height: affectsLayout(forms.EXTENT, 'auto'),
  hide: affectsLayout(forms.FLAG, false),
  show: { ...affectsLayout(forms.FLAG, true), unfilled: false },
  safe: affectsLayout(forms.FLAG, false),
  // Layout hands it down to the children.
  opacity: affectsLayout(forms.NUMBER, 1),
  bdwidth: affectsLayout(forms.LENGTH, 0),
  radius: affectsLook(forms.LENGTH, 0),
  bdcolor: affectsLook(forms.COLOR, forms.TRANSPARENT),
  bgcolor: affectsLook(forms.COLOR, forms.TRANSPARENT),
  bgfile: { ...affectsLook(forms.NAME, ''), names: 'image' },
  bgtexture: affectsLook(forms.NAME, ''),
  bgframe: affectsLook(forms.NAME, ''),
  bgslice: affectsLook(forms.INSET, NO_INSET),
  bgedge: affectsLook(forms.INSET, undefined),
  fgcolor: affectsLook(forms.COLOR, '#ffffff'),
  fontfiles: { ...affectsLayout(forms.NAMES, undefined), names: 'font' },
  fontsize: affectsLayout(forms.LENGTH, undefined),
  menu: affectsLook(MENU, undefined),
  draggable: affectsLook(forms.FLAG, false),
  tooltip: affectsLook(forms.TEXT, ''),
  tooltipstring: STRING_KEY,
  count: affectsLook(forms.NUMBER, undefined),
};

export const GAP = affectsLayout(forms.LENGTH, 0);
export const ALIGN = affectsLayout(forms.choiceOf('left', 'center', 'right'), 'left');
export const VALIGN = affectsLayout(forms.choiceOf('top', 'center', 'bottom'), 'top');

/** Reads an attribute's value, from a file or from code. Throws, with the accepted form, if it has another. */
export function readAttribute(
  name: AttributeName,
  { form }: AttributeSpec,
  given: unknown,
  place: Place,
): AttributeValues[AttributeName] {
  const text = forms.writeValue(given);
  const value = text === undefined ? undefined : form.parse(text);
  if (value !== undefined) return value;
  const shown = (text ?? String(given)).slice(0, 80);
  throw new LevelKitError(`${name}="${shown}" cannot be read. Write ${form.accepted}.`, place);
}
