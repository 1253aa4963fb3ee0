// The list of the kinds of element. A new kind is a file in this folder, its entries here and its type in widget.xsd.
import type { AttributeName, AttributeValues } from '../format/attributes.js';
import { BAR, type BarWidget } from './bar.js';
import { HBOX, ROOT, VBOX, type ColumnWidget, type RootWidget, type RowWidget } from './boxes.js';
import { BUTTON, type ButtonWidget } from './button.js';
import type { ButtonState, ControlWidget, StateColors } from './control.js';
import type { ElementKind } from './element-kind.js';
import { IMAGE, type ImageWidget } from './image.js';
import { ICON, SPAN, type IconWidget, type SpanWidget } from './inline.js';
import { INPUT, type InputWidget } from './input.js';
import { LIST, type ListWidget } from './list.js';
import { SCROLL, type ScrollWidget } from './scroll.js';
import { SLIDER, type SliderWidget } from './slider.js';
import { TEXT, type TextWidget } from './text.js';
import { TOGGLE, type ToggleWidget } from './toggle.js';

export type { BarWidget, ButtonState, ButtonWidget, ColumnWidget, ImageWidget, RowWidget, StateColors, TextWidget };
export type { IconWidget, ListWidget, RootWidget, ScrollWidget, SpanWidget };
export type { ControlWidget, InputWidget, SliderWidget, ToggleWidget };

/** The name of an element in a widget file. */
export type WidgetKind = keyof WidgetsByKind;

/** The type that `hud.get(name, kind)` gives for each kind. */
export interface WidgetsByKind {
  widget: RootWidget;
  hbox: RowWidget;
  vbox: ColumnWidget;
  text: TextWidget;
  button: ButtonWidget;
  image: ImageWidget;
  bar: BarWidget;
  list: ListWidget;
  scroll: ScrollWidget;
  slider: SliderWidget;
  toggle: ToggleWidget;
  input: InputWidget;
  span: SpanWidget;
  icon: IconWidget;
}

/** An element of a kind that the compiler cannot know. Setting what its kind lacks throws. */
export interface AnyWidget
  extends
    ButtonWidget,
    ImageWidget,
    BarWidget,
    RowWidget,
    ListWidget,
    ScrollWidget,
    RootWidget,
    SliderWidget,
    Pick<InputWidget, 'placeholder' | 'placeholderstring' | 'maxlength'> {
  /** A toggle's is a boolean, and an input's a string: to read those, ask `hud.get` for the kind. */
  get value(): number;
  set value(value: number | boolean | string);
}

/** @internal */
export const DEFINITIONS: Readonly<Record<WidgetKind, ElementKind>> = {
  widget: ROOT,
  hbox: HBOX,
  vbox: VBOX,
  text: TEXT,
  button: BUTTON,
  image: IMAGE,
  bar: BAR,
  list: LIST,
  scroll: SCROLL,
  slider: SLIDER,
  toggle: TOGGLE,
  input: INPUT,
  span: SPAN,
  icon: ICON,
};

/** @internal */
export const KINDS = Object.keys(DEFINITIONS) as readonly WidgetKind[];

/** @internal The kinds whose definition passes a test. */
export function kindsWhere(test: (definition: ElementKind) => boolean): WidgetKind[] {
  return KINDS.filter((kind): boolean => test(DEFINITIONS[kind]));
}

/** @internal The kinds that take up a box of their own, and do not stand inside a text. The root's is the first. */
export const BOX_KINDS = kindsWhere(({ isInline }): boolean => !isInline);

/** @internal The kinds that have an attribute. */
export function kindsWith(attribute: AttributeName): WidgetKind[] {
  return kindsWhere(({ specs }): boolean => attribute in specs);
}

function initialsOf(kind: WidgetKind): [string, unknown][] {
  return Object.entries(DEFINITIONS[kind].specs).map(([name, spec]): [string, unknown] => [name, spec.initial]);
}

/** Every element has a value for the attributes of all kinds, so that layout reads objects of one shape. */
const ALL_INITIALS = Object.fromEntries([...KINDS].reverse().flatMap(initialsOf));
const DEFAULTS = new Map(KINDS.map((kind) => [kind, { ...ALL_INITIALS, ...Object.fromEntries(initialsOf(kind)) }]));

/** @internal The attributes of all kinds. */
export const ATTRIBUTE_NAMES = Object.keys(ALL_INITIALS) as readonly AttributeName[];

/** @internal The attributes of an element on which nothing is set, in a new object. */
export function defaultAttributes(kind: WidgetKind): AttributeValues {
  return { ...DEFAULTS.get(kind) } as AttributeValues;
}
