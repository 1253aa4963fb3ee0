import { LevelKitError, type Place } from '../../errors/levelkit-error.js';
import { SHORTCUTS } from './shortcuts.js';
import * as forms from './value-forms.js';
import type { AnyWidget, WidgetKind } from '../widget-types.js';

type Behaviour = 'on' | 'once' | 'off' | 'press' | 'focus' | 'isFocused' | 'isVisible' | 'bounds';
type Inherited = 'fontfiles' | 'fontsize' | 'menu';

/** What a file, a binding or code can set. `text` stands between the tags in a file. */
export type AttributeName = Exclude<keyof AnyWidget, Behaviour | 'kind' | 'name' | 'children'>;

/** The value of every attribute of one element. An inherited one is undefined where it follows its parent. */
export type AttributeValues = {
  readonly [Name in AttributeName]: Name extends Inherited ? AnyWidget[Name] | undefined : AnyWidget[Name];
};

export interface Attribute<T> {
  readonly form: forms.ValueForm<T>;
  readonly initial: T;
  /** The elements that have it. */
  readonly kinds: readonly WidgetKind[];
  /** Whether a change leaves every element where it is. */
  readonly isLookOnly: boolean;
}

export const KINDS: readonly WidgetKind[] = ['widget', 'hbox', 'vbox', 'text', 'button', 'image', 'bar'];
export const CONTAINERS: readonly WidgetKind[] = ['widget', 'hbox', 'vbox'];
export const LABELS: readonly WidgetKind[] = ['text', 'button'];

/** What the root inherits. */
export const ROOT_INHERITS: Pick<AnyWidget, Inherited> = { fontfiles: Object.freeze([]), fontsize: 4, menu: 'auto' };

const TRANSPARENT = '#00000000';
const ZERO = Object.freeze({ x: 0, y: 0 });
const NO_INSET = Object.freeze({ top: 0, right: 0, bottom: 0, left: 0 });

const MENU: forms.ValueForm<boolean | 'auto'> = {
  accepted: 'true, false or auto',
  parse: (text: string): boolean | 'auto' | undefined => forms.FLAG.parse(text) ?? forms.choiceOf('auto').parse(text),
};

function shape<T>(form: forms.ValueForm<T>, initial: T, kinds: readonly WidgetKind[] = KINDS): Attribute<T> {
  return { form, initial, kinds, isLookOnly: false };
}

function look<T>(form: forms.ValueForm<T>, initial: T, kinds: readonly WidgetKind[] = KINDS): Attribute<T> {
  return { form, initial, kinds, isLookOnly: true };
}

const STATE_COLOR = look(forms.COLOR, undefined, ['button']);

/** The format's attributes. widget.xsd lists the same ones. */
export const ATTRIBUTES: { readonly [Name in AttributeName]: Attribute<AttributeValues[Name]> } = {
  origin: shape(forms.VECTOR, ZERO),
  offset: shape(forms.VECTOR, ZERO),
  margin: shape(forms.INSET, NO_INSET),
  padding: shape(forms.INSET, NO_INSET),
  width: shape(forms.EXTENT, 'auto'),
  height: shape(forms.EXTENT, 'auto'),
  hide: shape(forms.FLAG, false),
  bdwidth: shape(forms.LENGTH, 0),
  radius: look(forms.LENGTH, 0),
  bdcolor: look(forms.COLOR, TRANSPARENT),
  bgcolor: look(forms.COLOR, TRANSPARENT),
  fgcolor: look(forms.COLOR, '#ffffff'),
  fontfiles: shape(forms.NAMES, undefined),
  fontsize: shape(forms.LENGTH, undefined),
  menu: look(MENU, undefined),
  gap: shape(forms.LENGTH, 0, ['hbox', 'vbox']),
  align: shape(forms.choiceOf('left', 'center', 'right'), 'left', ['hbox', ...LABELS]),
  valign: shape(forms.choiceOf('top', 'center', 'bottom'), 'top', ['vbox', ...LABELS]),
  text: shape(forms.TEXT, '', LABELS),
  wrap: shape(forms.FLAG, false, LABELS),
  disabled: look(forms.FLAG, false, ['button']),
  shortcut: look(SHORTCUTS, Object.freeze([]), ['button']),
  hoverbgcolor: STATE_COLOR,
  hoverfgcolor: STATE_COLOR,
  hoverbdcolor: STATE_COLOR,
  pressedbgcolor: STATE_COLOR,
  pressedfgcolor: STATE_COLOR,
  pressedbdcolor: STATE_COLOR,
  focusedbgcolor: STATE_COLOR,
  focusedfgcolor: STATE_COLOR,
  focusedbdcolor: STATE_COLOR,
  disabledbgcolor: STATE_COLOR,
  disabledfgcolor: STATE_COLOR,
  disabledbdcolor: STATE_COLOR,
  file: shape(forms.NAME, '', ['image']),
  texture: shape(forms.NAME, '', ['image']),
  frame: shape(forms.NAME, '', ['image']),
  value: look(forms.NUMBER, 0, ['bar']),
  max: look(forms.NUMBER, 100, ['bar']),
};

export const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as readonly AttributeName[];

const DEFAULTS = Object.fromEntries(
  ATTRIBUTE_NAMES.map((name): [string, unknown] => [name, ATTRIBUTES[name].initial]),
) as AttributeValues;

const KIND_DEFAULTS: Partial<Record<WidgetKind, Partial<AttributeValues>>> = {
  widget: { width: 'fill', height: 'fill' },
  button: { align: 'center', valign: 'center' },
  bar: { bgcolor: '#80000000' },
};

/** The settings of an element on which nothing is set. */
export function defaultSettings(kind: WidgetKind): AttributeValues {
  return { ...DEFAULTS, ...KIND_DEFAULTS[kind] };
}

/** Reads an attribute's value, from a file or from code. Throws, with the accepted form, if it has another. */
export function readAttribute<Name extends AttributeName>(
  name: Name,
  given: unknown,
  place: Place,
): AttributeValues[Name] {
  const { form } = ATTRIBUTES[name];
  const text = forms.writeValue(given);
  const value = text === undefined ? undefined : form.parse(text);
  if (value !== undefined) return value;
  const shown = (text ?? String(given)).slice(0, 80);
  throw new LevelKitError(`${name}="${shown}" cannot be read. Write ${form.accepted}.`, place);
}
