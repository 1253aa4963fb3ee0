import type { Rect } from '../../geometry/shapes.js';
import type { WidgetElement } from '../elements/widget-element.js';
import type { Grid } from './grid.js';
import type { Font, Layout } from './layout.js';

export const X = { start: 'x', size: 'width', before: 'left', after: 'right', align: 'align' } as const;
export const Y = { start: 'y', size: 'height', before: 'top', after: 'bottom', align: 'valign' } as const;
export type Axis = typeof X | typeof Y;

/** Where an element stands, in screen pixels. */
export interface Placement {
  readonly node: WidgetElement;
  readonly font: Font;
  readonly isVisible: boolean;
  /** Its own opacity times that of all that it lies in. */
  readonly opacity: number;
  /** The border box. */
  readonly bounds: Rect;
  /** The area inside the padding. */
  readonly content: Rect;
  /** In a scroll: the whole pixels outside which nothing of it shows. */
  readonly clip?: Rect;
  /** Of a scroll: how far its content can move. */
  readonly travel: number;
  /** Rises whenever it may look different. */
  readonly revision: number;
}

/** What asks for room along one axis: a box, or a column of a grid. */
export interface Track {
  /** Its preferred size, with margins. */
  preferred: number;
  /** How far it can shrink from that, by wrapping text or by scrolling. */
  shrinkable: number;
  fills: boolean;
}

/** A box on one axis, with the area that it was last offered. */
interface Span extends Track {
  start: number;
  room: number;
}

function emptySpan(): Span {
  return { preferred: 0, shrinkable: 0, fills: false, start: 0, room: 0 };
}

/** An element's layout. It is kept from pass to pass, so that a pass works only on what has changed. */
export class Box implements Placement {
  isVisible: boolean = true;
  opacity: number = 1;
  readonly bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly content: Rect = { x: 0, y: 0, width: 0, height: 0 };
  clip?: Rect = undefined;
  travel: number = 0;
  revision: number = 0;
  /** Those that take up space. */
  children: readonly Box[] = [];
  grid?: Grid = undefined;
  readonly x: Span = emptySpan();
  readonly y: Span = emptySpan();
  /** Whether it, or something in it, must be measured again. */
  isStale: boolean = true;
  /** The number of the last pass that it was part of. */
  pass: number = 0;

  constructor(
    readonly node: WidgetElement,
    public layout: Layout,
    public font: Font,
  ) {}

  /** Joins a new layout, and forgets what the last one has measured. */
  restart(layout: Layout): void {
    this.layout = layout;
    this.isStale = true;
    this.grid = undefined;
    this.pass = this.travel = 0;
  }
}

/** The axis along which an element scrolls, if it does. */
export function scrollAxisOf({ definition, attributes }: WidgetElement): Axis | undefined {
  if (!definition.scrolls) return undefined;
  return attributes.direction === 'vertical' ? Y : X;
}

/** Has the next pass lay out an element and all that it lies in. */
export function markStale(element: WidgetElement | undefined): void {
  for (; element; element = element.parent) if (element.box) element.box.isStale = true;
}
