import type { ByName, OneOf } from '../files/game-names.js';
import type { Point, Rect } from '../geometry/shapes.js';
import type { AnyWidget, RootWidget, WidgetKind, WidgetsByKind } from './elements/kinds.js';
import type { Extent, Inset } from './format/value-forms.js';

/** A vector as code may write it: `{ x: 50, y: 0 }`, `[50, 0]` or `'50,0'`. */
export type VectorInput = Readonly<Point> | readonly [number, number] | string;

/** An inset as code may write it: `2`, `[1, 2]`, `{ top: 2 }` or `'1,2'`. */
export type InsetInput = Partial<Inset> | number | readonly number[] | string;

/** The events of elements. Each is heard by its element, and then by all that the element lies in. */
export type WidgetEventName = 'press' | 'change' | 'focus' | 'hover' | 'leave' | 'drop';

/** The value of a slider, a toggle or an input. */
export type WidgetValue = string | number | boolean;

/** What a listener is called with. `Item` is the type of a list's items. */
export interface WidgetEvent<Item = unknown> {
  /** The element that was pressed, changed, focused, pointed at or left. */
  readonly target: AnyWidget;
  /** The item of the innermost row that the target lies in; undefined outside a list. */
  readonly item: Item;
  /** That item's place in its array; -1 outside a list. */
  readonly index: number;
  /** The number of the player who did it, from 1. */
  readonly player: number;
  /** After `change`, the new value. */
  readonly value?: WidgetValue;
}

/** What a `drop` listener is called with. `item` and `index` are those of the dragged row, and `target` is what it was dropped on. */
export interface WidgetDropEvent<Item = unknown> extends WidgetEvent<Item> {
  /** The dragged element. */
  readonly source: AnyWidget;
  /** The list that it was dragged from, if any. */
  readonly from?: AnyWidget;
  /** The list that it was dropped in, if any. */
  readonly to?: AnyWidget;
  /** The index of the row that it was dropped on; beside the rows, their number; outside a list, -1. */
  readonly toIndex: number;
}

/** The strings of one language, by key. Nested keys are joined with dots. Plural forms are `{ one: '…', other: '…' }`. */
export interface StringTable {
  readonly [key: string]: string | StringTable;
}

/** What a `change` listener of a `Source` is called with. Its `value` is typed as that of a slider, toggle or input. */
export type WidgetChangeEvent<Item, Source> = WidgetEvent<Item> & {
  readonly value: Source extends AnyWidget ? WidgetValue : Source extends { value: infer Value } ? Value : WidgetValue;
};

/** What every element has. Lengths are percent of the screen's height, or of what the root's `unit` names; colours are `#RRGGBB` or `#AARRGGBB`. */
export interface Widget {
  readonly kind: WidgetKind;
  /** Empty if the file gives none. */
  readonly name: string;
  readonly children: readonly AnyWidget[];
  /** The border box in screen pixels, with every change so far applied. */
  readonly bounds: Rect;
  /** Whether neither it nor anything that it lies in is hidden. */
  readonly isVisible: boolean;
  /** The item of the innermost row that it is or lies in; undefined outside a list. */
  readonly item: unknown;
  /** Alignment in the offered area, in percent: 0,0 is top left and 100,100 bottom right. Default 0,0. */
  get origin(): Readonly<Point>;
  set origin(value: VectorInput);
  /** Shift after alignment. Default 0,0. */
  get offset(): Readonly<Point>;
  set offset(value: VectorInput);
  /** Space outside the border. Default 0. */
  get margin(): Inset;
  set margin(value: InsetInput);
  /** Space inside the border. Default 0. */
  get padding(): Inset;
  set padding(value: InsetInput);
  /** Width of the border box. Default `auto`. */
  width: Extent;
  /** Height of the border box. Default `auto`. */
  height: Extent;
  /** Hides the element and all below it; it keeps its space. Default false. */
  hide: boolean;
  /** False hides the element and all below it, and gives up its space. Default true. */
  show: boolean;
  /** Keeps the content of an element that fills the screen clear of a phone's notch and home bar. Default false. */
  safe: boolean;
  /** From 0 to 1. It fades all below the element too. Default 1. */
  opacity: number;
  /** Border width. Default 0. */
  bdwidth: number;
  /** Corner radius. Default 0. */
  radius: number;
  /** Border colour. Default transparent. */
  bdcolor: string;
  /** Background colour. Default transparent. */
  bgcolor: string;
  /** A background image, relative to the XML file. Default none. */
  bgfile: string;
  /** The key of a Phaser texture that is the background, in place of `bgfile`. Default none. */
  bgtexture: string;
  /** The name or number of a frame of `bgtexture`. Default: its first. */
  get bgframe(): string;
  set bgframe(value: string | number);
  /** The edges of a nine-slice background, in the image's pixels. Default 0, which stretches the whole image. */
  get bgslice(): Inset;
  set bgslice(value: InsetInput);
  /** How thick those edges are drawn, as lengths. Default: as many pixels as in the image. */
  get bgedge(): Inset | undefined;
  set bgedge(value: InsetInput | undefined);
  /** Colour of the text, or of a bar's filled part. Default white. */
  fgcolor: string;
  /** Font files, relative to the XML file; later ones fill missing glyphs. Inherited. */
  get fontfiles(): readonly string[];
  set fontfiles(value: readonly string[] | string);
  /** Inherited. Default 4. */
  fontsize: number;
  /** Whether the controls in the element take the arrow keys, Enter, Space and the gamepad. Inherited. Default `auto`. */
  menu: boolean | 'auto';
  /** Whether the player can drag it. An element that is no control needs the attribute in its file. Default false. */
  draggable: boolean;
  /** What shows beside it on hover, focus and a long press. Default none. */
  tooltip: string;
  /** The key of a string that stands in for `tooltip`. Default none. */
  tooltipstring: string;
  /** The number that chooses the plural form of its strings. Default: the HUD's value `count`. */
  count: number | undefined;
  /** Calls `listener` for each such event of this element, or of one inside it. */
  on<Item = unknown>(event: 'change', listener: (event: WidgetChangeEvent<Item, this>) => void): this;
  on<Item = unknown>(event: 'drop', listener: (event: WidgetDropEvent<Item>) => void): this;
  on<Item = unknown>(event: WidgetEventName, listener: (event: WidgetEvent<Item>) => void): this;
  /** As `on`, for the next event alone. */
  once<Item = unknown>(event: 'change', listener: (event: WidgetChangeEvent<Item, this>) => void): this;
  once<Item = unknown>(event: 'drop', listener: (event: WidgetDropEvent<Item>) => void): this;
  once<Item = unknown>(event: WidgetEventName, listener: (event: WidgetEvent<Item>) => void): this;
  /** Removes a listener, or all of an event's. */
  off(event: WidgetEventName, listener?: (event: never) => void): this;
  /** The first element of that name inside this one, as in a row or a used template. Throws if there is none. */
  get<Given extends string>(name: OneOf<ElementName, Given>): AnyWidget;
  /** Moves each scroll that it lies in, by as little as shows it. */
  scrollIntoView(): void;
}

/** What `hud.set` takes: a value for each `{name}`, objects for paths and arrays for lists. Undefined or null takes a name back. */
export type HudValues = Readonly<Record<string, HudValue>>;

type HudValue = string | number | boolean | object | null | undefined;

/** What `levelkit-env.d.ts` knows of one widget file: the kind of each named element, and the names in braces. */
interface HudNames {
  readonly elements: Record<string, WidgetKind>;
  readonly bindings: string;
}

type Huds = LevelKitNames extends { huds: infer ByKey } ? ByKey : Record<string, HudNames>;

/** The names of the widget file of a key. A key that is not known may be that of any file. */
type NamesOf<Key extends string> = Key extends keyof Huds ? Huds[Key] : Huds[keyof Huds];

/** The names of those elements that may be of a kind. */
type NamesOfKind<Names, Kind> = Names extends { elements: infer Kinds }
  ? { [Each in keyof Kinds & string]: Kind extends Kinds[Each] ? Each : never }[keyof Kinds & string]
  : never;

type ElementName<Key extends string = string, Kind = WidgetKind> = NamesOfKind<NamesOf<Key>, Kind> & string;

type KindOf<Names, Given> = Names extends { elements: infer Kinds } ? Kinds[Given & keyof Kinds] : never;

/** An element by its name: typed as its kind if that is known, and one only. */
type ElementOf<Key extends string, Given extends string, Kind = KindOf<NamesOf<Key>, Given>> = string extends Given
  ? AnyWidget
  : [Sole<Kind>] extends [never]
    ? AnyWidget
    : WidgetsByKind[Kind & WidgetKind];

/** `never` for a union. */
type Sole<Each, All = Each> = Each extends unknown ? ([All] extends [Each] ? Each : never) : never;

type BindingOf<Names> = Names extends { bindings: infer Binding extends string } ? Binding : never;

/** The `HudValues` that the widget file of a key binds. */
export type ValuesOf<Key extends string> = ByName<BindingOf<NamesOf<Key>>, HudValue>;

/** A shown widget file. With `levelkit-env.d.ts`, `Hud<'shop'>` knows the names in the file of that key, and `Hud` those in all. */
export interface Hud<Key extends string = string> {
  /** The `widget` element. `hud.root.hide = true` hides the whole HUD. */
  readonly root: RootWidget;
  /** The element of that name. Throws, with the known names, if there is none. */
  get<Given extends string>(name: OneOf<ElementName<Key>, Given>): ElementOf<Key, Given>;
  /** The element of that name, typed as its kind. Throws if it is of another. */
  get<Kind extends WidgetKind, Given extends string = string>(
    name: OneOf<ElementName<Key, NoInfer<Kind>>, Given>,
    kind: Kind,
  ): WidgetsByKind[Kind];
  /** Fills each `{name}` in texts and attributes. Values that it does not name stay; an object or array is read anew. */
  set(values: ValuesOf<Key>): this;
  /** Removes the HUD for good. Stopping its scene does so too. */
  destroy(): void;
}
