import type { Size } from '../../geometry/shapes.js';
import type { AttributeSpecs, AttributeValues } from '../format/attributes.js';
import type { PlacedElement } from '../hud-model.js';
import type { Font, Screen } from '../layout/layout.js';
import type { Typeface } from '../layout/text-block.js';
import type { Bitmap } from '../painting/bitmap.js';
import type { Look } from '../painting/box-picture.js';
import type { FramePicture, Picture } from '../painting/picture.js';
import type { ButtonState } from './control.js';
import type { WidgetElement } from './widget-element.js';

/** What the screen offers an element for measuring and painting. */
export interface Display {
  /** The area to lay out in, in pixels. It is the same object until it changes. */
  screen(): Screen;
  typeface(font: Font): Typeface;
  /** The size in pixels of the texture frame or the image file that an element names. */
  pictureSize(element: WidgetElement): Size;
  /** An image file, if it has loaded. */
  image(file: string): CanvasImageSource | undefined;
  /** The frame of `texture`, or else the image `file`, that an element names; undefined if there is none to draw. */
  bitmap(element: WidgetElement, file: string, texture: string, frame: string): Bitmap | undefined;
}

/** What an element does for the player. Only one that has a behaviour takes the pointer and the focus. */
export interface Behaviour {
  /** Its ARIA role. */
  readonly role: 'button' | 'slider' | 'switch' | 'textbox';
  /** Acts on a click, a tap, a shortcut or Enter. It is called only while the element is visible and enabled. */
  press(element: WidgetElement): void;
  /** Acts on Left (-1) or Right (1), which then do not move the focus. */
  step?(element: WidgetElement, sign: number): void;
  /** Follows a pointer that went down on it. `x` is in pixels, as its placement is. */
  slide?(element: WidgetElement, x: number): void;
  /** Its look in some states, which come in rising priority. */
  look(attributes: AttributeValues, states: readonly ButtonState[]): Look;
}

/** All that sets one kind of element apart. The parser, the layout, the focus and the drawing read nothing else of it. */
export interface ElementKind {
  /** Every attribute that it has, `COMMON_ATTRIBUTES` included. */
  readonly specs: AttributeSpecs;
  /** What may stand between its tags. Text becomes its attribute `text`, and may have inline elements in it. */
  readonly holds: 'elements' | 'text' | 'nothing';
  /** Whether it may hold boxes in place of inline elements. They lie over its text. */
  readonly mayHoldBoxes?: boolean;
  /** The axis along which its children stand in line. Default: each child is offered all its room. */
  readonly flow?: 'x' | 'y';
  /** Whether it clips its children, and moves them along its `direction`. */
  readonly scrolls?: boolean;
  /** Whether it stands inside a text, which paints it, and has no box. */
  readonly isInline?: boolean;
  /** Whether a side that is not given follows from the other, in the proportions that `measure` gives. */
  readonly keepsProportions?: boolean;
  readonly behaviour?: Behaviour;
  /** The size of its content in pixels, at most `maxWidth` wide if it can wrap. Default: that of its children. */
  measure?(element: WidgetElement, font: Font, maxWidth: number, display: Display): Size;
  /** Its content, which is drawn over its background and border. */
  paint?(placed: PlacedElement, look: Look, display: Display): Picture | FramePicture | undefined;
}
