import type { Rect } from '../../geometry/shapes.js';
import { CONTAINERS, ROOT_INHERITS, type AttributeValues } from '../format/attributes.js';
import type { WidgetKind } from '../widget-types.js';

/** In pixels. */
export type Size = Readonly<Pick<Rect, 'width' | 'height'>>;

/** The font that an element has or inherits. */
export interface Font {
  readonly files: readonly string[];
  /** In pixels. */
  readonly size: number;
}

/** What layout needs of an element. */
export interface LayoutNode<Node> {
  readonly kind: WidgetKind;
  readonly settings: AttributeValues;
  readonly children: readonly Node[];
}

/** The size of a text, broken into lines of at most `maxWidth`, or of an image. */
export type SizeOf<Node> = (node: Node, font: Font, maxWidth: number) => Size;

/** Where an element stands, in screen pixels. */
export interface Placement<Node> {
  readonly node: Node;
  readonly font: Font;
  readonly isVisible: boolean;
  /** The border box. */
  readonly bounds: Rect;
  /** The area inside the padding. */
  readonly content: Rect;
}

/** The share of spare room that lies before the content. */
export const ALIGNMENTS = { left: 0, top: 0, center: 0.5, right: 1, bottom: 1 } as const;

/** A bar with no width or height, in percent of the screen's height. */
const BAR_SIZE: Size = { width: 20, height: 2 };

const X = { start: 'x', size: 'width', before: 'left', after: 'right', flow: 'hbox', align: 'align' } as const;
const Y = { start: 'y', size: 'height', before: 'top', after: 'bottom', flow: 'vbox', align: 'valign' } as const;
type Axis = typeof X | typeof Y;

interface Box<Node> extends Placement<Node> {
  readonly children: Box<Node>[];
  /** The outer size that it asks for, on the axis in hand. */
  wish: number;
  /** How much of that it can give up by wrapping text. */
  give: number;
}

/** Lays out one axis at a time, widths first, because the height of a wrapped text follows from its width. */
class Layout<Node extends LayoutNode<Node>> {
  readonly boxes: Box<Node>[] = [];

  constructor(
    /** Pixels in one percent of the screen's height. */
    private readonly unit: number,
    private readonly sizeOf: SizeOf<Node>,
  ) {}

  build(node: Node, inherited: Font, isParentVisible: boolean): Box<Node> {
    const { fontfiles, fontsize, hide } = node.settings;
    const size = fontsize === undefined ? inherited.size : fontsize * this.unit;
    const box: Box<Node> = {
      node,
      font: { files: fontfiles ?? inherited.files, size },
      isVisible: isParentVisible && !hide,
      bounds: { x: 0, y: 0, width: 0, height: 0 },
      content: { x: 0, y: 0, width: 0, height: 0 },
      children: [],
      wish: 0,
      give: 0,
    };
    this.boxes.push(box);
    for (const child of node.children) box.children.push(this.build(child, box.font, box.isVisible));
    return box;
  }

  /** Finds each box's wish and give, from the leaves up. */
  measure(box: Box<Node>, axis: Axis): void {
    const { kind, settings } = box.node;
    let [size, least] = [0, 0];
    if (!CONTAINERS.includes(kind)) {
      size = this.leafSize(box, axis);
      least = axis === X && settings.wrap ? Math.min(size, box.font.size) : size;
    } else if (kind === axis.flow) size = least = this.gaps(box);
    for (const child of box.children) {
      this.measure(child, axis);
      size = kind === axis.flow ? size + child.wish : Math.max(size, child.wish);
      least = kind === axis.flow ? least + child.wish - child.give : Math.max(least, child.wish - child.give);
    }
    const extent = settings[axis.size];
    const isFixed = typeof extent === 'number';
    const margins = (settings.margin[axis.before] + settings.margin[axis.after]) * this.unit;
    box.wish = margins + (isFixed ? extent * this.unit : size + this.frame(settings, axis));
    box.give = isFixed ? 0 : size - least;
  }

  /** Stands a box in the area that its parent offers, and its children in it. */
  place(box: Box<Node>, axis: Axis, start: number, room: number): void {
    const { unit } = this;
    const { settings, kind } = box.node;
    const { origin, offset, margin, padding, bdwidth } = settings;
    const outer = settings[axis.size] === 'fill' ? room : Math.max(Math.min(box.wish, room), box.wish - box.give);
    const position = start + (origin[axis.start] / 100) * (room - outer) + offset[axis.start] * unit;
    const { bounds, content } = box;
    bounds[axis.start] = position + margin[axis.before] * unit;
    bounds[axis.size] = Math.max(0, outer - (margin[axis.before] + margin[axis.after]) * unit);
    content[axis.start] = bounds[axis.start] + (bdwidth + padding[axis.before]) * unit;
    content[axis.size] = Math.max(0, bounds[axis.size] - this.frame(settings, axis));
    if (kind === axis.flow) this.placeInLine(box, axis);
    else for (const child of box.children) this.place(child, axis, content[axis.start], content[axis.size]);
  }

  /** Gives each child a slot. Those that fill share spare room, and those that wrap make up for a lack of it. */
  private placeInLine(box: Box<Node>, axis: Axis): void {
    const { settings } = box.node;
    const fills = (child: Box<Node>): boolean => child.node.settings[axis.size] === 'fill';
    let spare = box.content[axis.size] - this.gaps(box);
    let [give, fillers] = [0, 0];
    for (const child of box.children) {
      spare -= child.wish;
      give += child.give;
      if (fills(child)) fillers++;
    }
    const growth = spare > 0 && fillers > 0 ? spare / fillers : 0;
    const squeeze = spare < 0 && give > 0 ? Math.min(1, -spare / give) : 0;
    spare += squeeze * give - growth * fillers;
    let start = box.content[axis.start] + spare * ALIGNMENTS[settings[axis.align]];
    for (const child of box.children) {
      const slot = child.wish + (fills(child) ? growth : 0) - squeeze * child.give;
      this.place(child, axis, start, slot);
      start += slot + settings.gap * this.unit;
    }
  }

  private leafSize({ node, font, content }: Box<Node>, axis: Axis): number {
    const { kind, settings } = node;
    if (kind === 'bar') return BAR_SIZE[axis.size] * this.unit;
    const size = this.sizeOf(node, font, axis === Y && settings.wrap ? content.width : Infinity);
    if (kind !== 'image' || size.width === 0 || size.height === 0) return size[axis.size];
    // An image with one side given keeps its proportions.
    if (axis === Y) return (content.width * size.height) / size.width;
    if (typeof settings.height !== 'number') return size.width;
    return (Math.max(0, settings.height * this.unit - this.frame(settings, Y)) * size.width) / size.height;
  }

  private gaps({ node, children }: Box<Node>): number {
    return Math.max(0, children.length - 1) * node.settings.gap * this.unit;
  }

  /** Border and padding, on both sides together. */
  private frame({ bdwidth, padding }: AttributeValues, axis: Axis): number {
    return (2 * bdwidth + padding[axis.before] + padding[axis.after]) * this.unit;
  }
}

/** Places every element on the screen. The result is in document order, which is the order of drawing. */
export function layOut<Node extends LayoutNode<Node>>(
  root: Node,
  screen: Readonly<Rect>,
  sizeOf: SizeOf<Node>,
): readonly Placement<Node>[] {
  const unit = screen.height / 100;
  const layout = new Layout(unit, sizeOf);
  const box = layout.build(root, { files: ROOT_INHERITS.fontfiles, size: ROOT_INHERITS.fontsize * unit }, true);
  for (const axis of [X, Y]) {
    layout.measure(box, axis);
    layout.place(box, axis, screen[axis.start], screen[axis.size]);
  }
  return layout.boxes;
}
