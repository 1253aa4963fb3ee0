import type { Point, Rect } from '../geometry/shapes.js';
import type { AnyWidget, WidgetKind, WidgetsByKind } from './elements/kinds.js';
import type { Extent, Inset } from './format/value-forms.js';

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
