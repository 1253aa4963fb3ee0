import type { Point, Rect } from '../geometry/shapes.js';
import type { Extent, Inset } from './format/value-forms.js';

/** The name of an element in a widget file. */
export type WidgetKind = keyof WidgetsByKind;

/** The type that `hud.get(name, kind)` gives for each kind. */
export interface WidgetsByKind {
  widget: Widget;
  hbox: RowWidget;
  vbox: ColumnWidget;
  text: TextWidget;
  button: ButtonWidget;
  image: ImageWidget;
  bar: BarWidget;
}

/** A vector as code may write it: `{ x: 50, y: 0 }`, `[50, 0]` or `'50,0'`. */
export type VectorInput = Readonly<Point> | readonly [number, number] | string;

/** An inset as code may write it: `2`, `[1, 2]`, `{ top: 2 }` or `'1,2'`. */
export type InsetInput = Partial<Inset> | number | readonly number[] | string;

/** What every element has. Lengths are percent of the screen's height; colours are `#RRGGBB` or `#AARRGGBB`. */
export interface Widget {
  readonly kind: WidgetKind;
  /** Empty if the file gives none. */
  readonly name: string;
  readonly children: readonly AnyWidget[];
  /** The border box in screen pixels, with every change so far applied. */
  readonly bounds: Rect;
  /** Whether neither it nor anything that it lies in is hidden. */
  readonly isVisible: boolean;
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
  /** Border width. Default 0. */
  bdwidth: number;
  /** Corner radius. Default 0. */
  radius: number;
  /** Border colour. Default transparent. */
  bdcolor: string;
  /** Background colour. Default transparent. */
  bgcolor: string;
  /** Colour of the text, or of a bar's filled part. Default white. */
  fgcolor: string;
  /** Font files, relative to the XML file; later ones fill missing glyphs. Inherited. */
  get fontfiles(): readonly string[];
  set fontfiles(value: readonly string[] | string);
  /** Inherited. Default 4. */
  fontsize: number;
  /** Whether the buttons in it take the arrow keys, Enter, Space and the gamepad. Inherited. Default `auto`. */
  menu: boolean | 'auto';
}

/** An `hbox`. */
export interface RowWidget extends Widget {
  /** Space between children. Default 0. */
  gap: number;
  /** Where content stands in spare width. Default `left`; `center` for a button. */
  align: 'left' | 'center' | 'right';
}

/** A `vbox`. */
export interface ColumnWidget extends Widget, Pick<RowWidget, 'gap'> {
  /** Where content stands in spare height. Default `top`; `center` for a button. */
  valign: 'top' | 'center' | 'bottom';
}

/** A `text`. */
export interface TextWidget extends Widget, Pick<RowWidget, 'align'>, Pick<ColumnWidget, 'valign'> {
  /** What it says. Text from code is shown as it is, braces included. */
  get text(): string;
  set text(value: string | number);
  /** Breaks lines to fit its width, or else the room that it has. Default false. */
  wrap: boolean;
}

/** The states that change a button's look. */
export type ButtonState = 'hover' | 'pressed' | 'focused' | 'disabled';

/** A button's colours in each state, such as `hoverbgcolor`. Any of a state's three replaces its default look. */
export type StateColors = Record<`${ButtonState}${'bg' | 'fg' | 'bd'}color`, string | undefined>;

/** A `button`. */
export interface ButtonWidget extends TextWidget, StateColors {
  /** Dims it, and stops it from being pressed or focused. Default false. */
  disabled: boolean;
  /** Keys and gamepad buttons that press it while it is visible, such as `Escape` or `Pad.Start`. Default none. */
  get shortcut(): readonly string[];
  set shortcut(value: readonly string[] | string);
  /** Whether Enter, Space or the gamepad's A would press it. */
  readonly isFocused: boolean;
  /** Calls `listener` each time that it is pressed. */
  on(event: 'press', listener: () => void): this;
  /** Calls `listener` the next time that it is pressed. */
  once(event: 'press', listener: () => void): this;
  /** Removes a listener, or all of them. */
  off(event: 'press', listener?: () => void): this;
  /** Presses it, unless it is hidden or disabled. */
  press(): void;
  /** Gives it the focus, unless it is hidden or disabled. */
  focus(): void;
}

/** An `image`. */
export interface ImageWidget extends Widget {
  /** An image file, relative to the XML file. */
  file: string;
  /** The key of a Phaser texture. It is shown in place of `file`. */
  texture: string;
  /** The name or number of a frame of `texture`. Default: its first. */
  get frame(): string;
  set frame(value: string | number);
}

/** A `bar`. */
export interface BarWidget extends Widget {
  /** How much is filled. Default 0. */
  value: number;
  /** The value of a full bar. Default 100. */
  max: number;
}

/** An element of a kind that the compiler cannot know. Setting what its kind lacks throws. */
export interface AnyWidget extends ButtonWidget, ImageWidget, BarWidget, RowWidget {}

/** What `hud.set` takes: the text for each `{name}`. Undefined or null takes a name back. */
export type HudValues = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** A shown widget file. */
export interface Hud {
  /** The `widget` element. `hud.root.hide = true` hides the whole HUD. */
  readonly root: Widget;
  /** The element of that name. Throws, with the known names, if there is none. */
  get(name: string): AnyWidget;
  /** The element of that name, typed as its kind. Throws if it is of another. */
  get<Kind extends WidgetKind>(name: string, kind: Kind): WidgetsByKind[Kind];
  /** Fills each `{name}` in texts and attributes. Values that it does not name stay. */
  set(values: HudValues): this;
  /** Removes the HUD for good. Stopping its scene does so too. */
  destroy(): void;
}
