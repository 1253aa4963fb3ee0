import { intersectionOf, type Rect } from '../../geometry/shapes.js';
import type { Display } from '../elements/element-kind.js';
import type { WidgetElement } from '../elements/widget-element.js';
import { ROOT_INHERITS } from '../format/attributes.js';
import { DISABLED_ALPHA } from '../painting/box-picture.js';
import { snap } from '../painting/picture.js';
import { Box, markStale, scrollAxisOf, X, Y, type Axis, type Track } from './box.js';
import { Grid } from './grid.js';

/** The area that HUDs are laid out in, in pixels. */
export interface Screen extends Readonly<Rect> {
  /** The part that no notch, round corner or home bar covers. Default: all. */
  readonly safe?: Readonly<Rect>;
  /** Whether the device's main pointer is a finger. */
  readonly isTouch?: boolean;
}

/** The font that an element has or inherits. */
export interface Font {
  readonly files: readonly string[];
  /** In pixels. */
  readonly size: number;
}

/** The share of spare room that lies before the content. */
export const ALIGNMENTS = { left: 0, top: 0, center: 0.5, right: 1, bottom: 1 } as const;

/** A pass may show that a virtual list needs other rows. Rows that take up no space could ask for passes without end. */
const MAX_PASSES = 16;

/** Where each track starts, and its size. Those that fill share any spare room; where room is short, others shrink. */
function shareOut(
  tracks: readonly Track[],
  start: number,
  room: number,
  gap: number,
  alignment: number,
): [number, number][] {
  let spare = room - Math.max(0, tracks.length - 1) * gap;
  let [shrinkable, fillers] = [0, 0];
  for (const track of tracks) {
    spare -= track.preferred;
    shrinkable += track.shrinkable;
    if (track.fills) fillers++;
  }
  const growth = spare > 0 && fillers > 0 ? spare / fillers : 0;
  const squeeze = spare < 0 && shrinkable > 0 ? Math.min(1, -spare / shrinkable) : 0;
  spare += squeeze * shrinkable - growth * fillers;
  let next = start + spare * alignment;
  return tracks.map((track): [number, number] => {
    const slot: [number, number] = [next, track.preferred + (track.fills ? growth : 0) - squeeze * track.shrinkable];
    next += slot[1] + gap;
    return slot;
  });
}

/**
 * The layout of a HUD on one screen. A pass lays out one axis at a time, widths first, because the height of a wrapped
 * text follows from its width. It skips each box that is not stale and is offered the same area as before.
 */
export class Layout {
  private readonly screen: Screen;
  private boxes: Box[] = [];
  /** The scrolls and the virtual lists among `boxes`. */
  private moving: Box[] = [];
  private pass: number = 0;

  constructor(
    private readonly display: Display,
    /** Pixels in one unit of length. */
    readonly unit: number,
  ) {
    this.screen = display.screen();
  }

  /** Places the elements in an area of the screen. The result is in document order, which is the order of drawing. */
  update(root: WidgetElement, area: Readonly<Rect>): readonly Box[] {
    const { unit } = this;
    const font = { files: ROOT_INHERITS.fontfiles, size: ROOT_INHERITS.fontsize * unit };
    for (let left = MAX_PASSES; left > 0; left--) {
      const box = this.build(root, font, true, false);
      for (const axis of [X, Y]) {
        this.measure(box, axis);
        this.place(box, axis, area[axis.start], area[axis.size]);
      }
      this.pass++;
      this.boxes = [];
      this.moving = [];
      this.list(box, 1, undefined);
      if (!this.followViews()) break;
    }
    for (const { node, travel } of this.moving) {
      node.keep('position', Math.max(0, Math.min(node.attributes.position, travel / unit)));
    }
    return this.boxes;
  }

  /** An element's box, if the last pass placed it. */
  boxOf({ box }: WidgetElement): Box | undefined {
    return box?.layout === this && box.pass === this.pass ? box : undefined;
  }

  /** Gives each element that takes up space a box, with what it inherits. */
  private build(node: WidgetElement, inherited: Font, isParentVisible: boolean, isInScroll: boolean): Box {
    const { fontfiles: files = inherited.files, fontsize, hide, show, columns } = node.attributes;
    const size = fontsize === undefined ? inherited.size : fontsize * this.unit;
    const isVisible = isParentVisible && show && !hide;
    const box = (node.box ??= new Box(node, this, inherited));
    if (box.layout !== this) box.restart(this);
    const hasSameFont = box.font.files === files && box.font.size === size;
    if (!box.isStale && hasSameFont && box.isVisible === isVisible) return box;
    if (!hasSameFont) box.font = { files, size };
    box.isVisible = isVisible;
    box.isStale = true;
    if (!node.rows && node.parts.length + box.children.length === 0) return box;
    const children = node.rows
      ? (box.grid ??= new Grid()).choose(node.rows, columns, isInScroll)
      : node.parts.filter(({ attributes, definition }): boolean => attributes.show && !definition.isInline);
    const holdsScrolled = isInScroll || !!node.definition.scrolls;
    box.children = children.map((child): Box => this.build(child, box.font, isVisible, holdsScrolled));
    return box;
  }

  /** Finds each box's preferred size and how far it can shrink, from the leaves up. */
  private measure(box: Box, axis: Axis): void {
    if (!box.isStale) return;
    const { node, children, grid } = box;
    const { definition, attributes } = node;
    const gap = attributes.gap * this.unit;
    for (const child of children) this.measure(child, axis);
    let [size, least] = [0, 0];
    if (grid && axis === Y) size = least = grid.measureLines(children, gap);
    else {
      grid?.measureColumns(children);
      const tracks = grid?.columns ?? children.map((child): Track => child[axis.start]);
      const isInLine = !!grid || this.flowsAlong(node, axis);
      if (definition.measure) {
        size = this.contentSize(box, axis);
        least = (axis === X ? attributes.wrap : attributes.page) ? Math.min(size, box.font.size) : size;
      } else if (isInLine) size = least = Math.max(0, tracks.length - 1) * gap;
      for (const { preferred, shrinkable } of tracks) {
        size = isInLine ? size + preferred : Math.max(size, preferred);
        least = isInLine ? least + preferred - shrinkable : Math.max(least, preferred - shrinkable);
      }
    }
    if (scrollAxisOf(node) === axis) least = 0;
    const extent = attributes[axis.size];
    const isFixed = typeof extent === 'number';
    const margins = (attributes.margin[axis.before] + attributes.margin[axis.after]) * this.unit;
    const span = box[axis.start];
    span.preferred = margins + (isFixed ? extent * this.unit : size + this.frame(node, axis));
    span.shrinkable = isFixed ? 0 : size - least;
    span.fills = extent === 'fill';
  }

  /** Stands a box in the area that its parent offers, and its children in it. */
  private place(box: Box, axis: Axis, start: number, room: number): void {
    const span = box[axis.start];
    if (!box.isStale && span.start === start && span.room === room) return;
    span.start = start;
    span.room = room;
    // Another width may mean another height.
    box.isStale = axis === X;
    box.revision++;
    const { unit } = this;
    const { origin, offset, margin, padding, bdwidth, safe } = box.node.attributes;
    const outer = span.fills ? room : Math.max(Math.min(span.preferred, room), span.preferred - span.shrinkable);
    const position = start + (origin[axis.start] / 100) * (room - outer) + offset[axis.start] * unit;
    const { bounds, content } = box;
    bounds[axis.start] = position + margin[axis.before] * unit;
    bounds[axis.size] = Math.max(0, outer - (margin[axis.before] + margin[axis.after]) * unit);
    content[axis.start] = bounds[axis.start] + (bdwidth + padding[axis.before]) * unit;
    content[axis.size] = Math.max(0, bounds[axis.size] - this.frame(box.node, axis));
    if (safe) this.keepSafe(box, axis);
    if (box.children.length > 0 || box.travel > 0) this.placeChildren(box, axis);
  }

  /** Takes from a box's content as much as the box reaches out of the screen's safe area. */
  private keepSafe({ bounds, content }: Box, { start, size }: Axis): void {
    const { safe = this.screen } = this.screen;
    const before = Math.max(0, safe[start] - bounds[start]);
    const after = Math.max(0, bounds[start] + bounds[size] - safe[start] - safe[size]);
    content[start] += before;
    content[size] = Math.max(0, content[size] - before - after);
  }

  private placeChildren(box: Box, axis: Axis): void {
    const { node, children, grid } = box;
    const gap = node.attributes.gap * this.unit;
    let [start, room] = [box.content[axis.start], box.content[axis.size]];
    if (grid && axis === Y) {
      const { tops, lines } = grid;
      children.forEach((child, at): void => {
        this.place(child, Y, start + tops[lines[at]], tops[lines[at] + 1] - tops[lines[at]] - gap);
      });
    } else if (grid || this.flowsAlong(node, axis)) {
      const tracks = grid?.columns ?? children.map((child): Track => child[axis.start]);
      if (scrollAxisOf(node) === axis) {
        box.travel = Math.max(0, tracks.reduce((sum, { preferred }): number => sum + preferred + gap, -gap) - room);
        room += box.travel;
        // Content that moves by whole pixels is not painted again.
        start -= Math.round(Math.max(0, Math.min(node.attributes.position * this.unit, box.travel)));
      }
      const slots = shareOut(tracks, start, room, gap, ALIGNMENTS[node.attributes[axis.align]]);
      children.forEach((child, at): void => this.place(child, axis, ...slots[at % slots.length]));
    } else for (const child of children) this.place(child, axis, start, room);
  }

  /** Lists the boxes in the order of drawing, and hands down opacity and clipping. */
  private list(box: Box, opacity: number, clip: Rect | undefined): void {
    const { attributes, definition } = box.node;
    box.pass = this.pass;
    box.opacity = opacity * Math.max(0, Math.min(1, attributes.opacity));
    box.clip = clip;
    this.boxes.push(box);
    if (definition.scrolls || box.grid?.isVirtual) this.moving.push(box);
    const inner = definition.scrolls ? intersectionOf(this.viewOf(box), clip ?? snap(this.screen)) : clip;
    const fade = attributes.disabled ? DISABLED_ALPHA : 1;
    for (const child of box.children) this.list(child, box.opacity * fade, inner);
  }

  /** What a scroll shows its content in: all inside its border but the bar. */
  private viewOf({ node, bounds }: Box): Rect {
    const border = node.attributes.bdwidth * this.unit;
    const [width, height] = [X, Y].map((axis) => bounds[axis.size] - 2 * border - this.gutter(node, axis) * this.unit);
    return snap({ x: bounds.x + border, y: bounds.y + border, width, height });
  }

  /** Has each virtual list choose the rows in its view. Returns whether that calls for another pass. */
  private followViews(): boolean {
    const lists = this.moving.filter(({ grid, clip, content }) => {
      return clip && grid?.follow(clip.y - content.y, clip.y + clip.height - content.y);
    });
    if (lists.length === 0) return false;
    for (const { node } of lists) markStale(node);
    // A scroll at its end stays there, though the new rows be taller than was thought.
    for (const { node, travel } of this.moving) {
      if (travel > 0 && node.attributes.position >= travel / this.unit) node.keep('position', Infinity);
    }
    return true;
  }

  private contentSize({ node, font, content }: Box, axis: Axis): number {
    const { definition, attributes } = node;
    const size = definition.measure?.(
      node,
      font,
      axis === Y && attributes.wrap ? content.width : Infinity,
      this.display,
    );
    if (!size) return 0;
    if (!definition.keepsProportions || size.width === 0 || size.height === 0) return size[axis.size];
    if (axis === Y) return (content.width * size.height) / size.width;
    if (typeof attributes.height !== 'number') return size.width;
    return (Math.max(0, attributes.height * this.unit - this.frame(node, Y)) * size.width) / size.height;
  }

  private flowsAlong(node: WidgetElement, axis: Axis): boolean {
    return node.definition.flow === axis.start || scrollAxisOf(node) === axis;
  }

  /** The length that a scroll's bar takes from an axis. */
  private gutter(node: WidgetElement, axis: Axis): number {
    return (scrollAxisOf(node) ?? axis) === axis ? 0 : node.attributes.barwidth;
  }

  /** Border, padding and scroll bar, on both sides together. */
  private frame(node: WidgetElement, axis: Axis): number {
    const { bdwidth, padding } = node.attributes;
    return (2 * bdwidth + padding[axis.before] + padding[axis.after] + this.gutter(node, axis)) * this.unit;
  }
}
