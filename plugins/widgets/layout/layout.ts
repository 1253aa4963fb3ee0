import type { Rect } from '../../geometry/shapes.js';
import type { ElementKind } from '../elements/element-kind.js';
import { ROOT_INHERITS, type AttributeValues } from '../format/attributes.js';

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
  readonly definition: ElementKind;
  readonly attributes: AttributeValues;
  readonly children: readonly Node[];
}

/** The size of an element's content, as `ElementKind.measure` gives it. */
export type SizeOf<Node> = (node: Node, font: Font, maxWidth: number) => Size | undefined;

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

/** The pixels in one unit of length, which is a percent of the screen's height. */
export function unitOf(screen: Size): number {
  return screen.height / 100;
}

const X = { start: 'x', size: 'width', before: 'left', after: 'right', align: 'align' } as const;
const Y = { start: 'y', size: 'height', before: 'top', after: 'bottom', align: 'valign' } as const;
type Axis = typeof X | typeof Y;

interface Box<Node> extends Placement<Node> {
  readonly children: Box<Node>[];
  /** Its preferred size with margins, on the axis that is being laid out. */
  preferred: number;
  /** How far it can shrink from that by wrapping text. */
  shrinkable: number;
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
    const { fontfiles, fontsize, hide } = node.attributes;
    const size = fontsize === undefined ? inherited.size : fontsize * this.unit;
    const box: Box<Node> = {
      node,
      font: { files: fontfiles ?? inherited.files, size },
      isVisible: isParentVisible && !hide,
      bounds: { x: 0, y: 0, width: 0, height: 0 },
      content: { x: 0, y: 0, width: 0, height: 0 },
      children: [],
      preferred: 0,
      shrinkable: 0,
    };
    this.boxes.push(box);
    for (const child of node.children) box.children.push(this.build(child, box.font, box.isVisible));
    return box;
  }

  /** Finds each box's preferred size and how far it can shrink, from the leaves up. */
  measure(box: Box<Node>, axis: Axis): void {
    const { definition, attributes } = box.node;
    const isInLine = definition.flow === axis.start;
    let [size, least] = [0, 0];
    if (definition.measure) {
      size = this.contentSize(box, axis);
      least = axis === X && attributes.wrap ? Math.min(size, box.font.size) : size;
    } else if (isInLine) size = least = this.gaps(box);
    for (const child of box.children) {
      this.measure(child, axis);
      size = isInLine ? size + child.preferred : Math.max(size, child.preferred);
      least = isInLine
        ? least + child.preferred - child.shrinkable
        : Math.max(least, child.preferred - child.shrinkable);
    }
    const extent = attributes[axis.size];
    const isFixed = typeof extent === 'number';
    const margins = (attributes.margin[axis.before] + attributes.margin[axis.after]) * this.unit;
    box.preferred = margins + (isFixed ? extent * this.unit : size + this.frame(attributes, axis));
    box.shrinkable = isFixed ? 0 : size - least;
  }

  /** Stands a box in the area that its parent offers, and its children in it. */
  place(box: Box<Node>, axis: Axis, start: number, room: number): void {
    const { unit } = this;
    const { attributes, definition } = box.node;
    const { origin, offset, margin, padding, bdwidth } = attributes;
    const outer =
      attributes[axis.size] === 'fill' ? room : Math.max(Math.min(box.preferred, room), box.preferred - box.shrinkable);
    const position = start + (origin[axis.start] / 100) * (room - outer) + offset[axis.start] * unit;
    const { bounds, content } = box;
    bounds[axis.start] = position + margin[axis.before] * unit;
    bounds[axis.size] = Math.max(0, outer - (margin[axis.before] + margin[axis.after]) * unit);
    content[axis.start] = bounds[axis.start] + (bdwidth + padding[axis.before]) * unit;
    content[axis.size] = Math.max(0, bounds[axis.size] - this.frame(attributes, axis));
    if (definition.flow === axis.start) this.placeInLine(box, axis);
    else for (const child of box.children) this.place(child, axis, content[axis.start], content[axis.size]);
  }

  /** Gives each child a slot. Children that fill share any spare room; where room is short, those that wrap shrink. */
  private placeInLine(box: Box<Node>, axis: Axis): void {
    const { attributes } = box.node;
    const fills = (child: Box<Node>): boolean => child.node.attributes[axis.size] === 'fill';
    let spare = box.content[axis.size] - this.gaps(box);
    let [shrinkable, fillers] = [0, 0];
    for (const child of box.children) {
      spare -= child.preferred;
      shrinkable += child.shrinkable;
      if (fills(child)) fillers++;
    }
    const growth = spare > 0 && fillers > 0 ? spare / fillers : 0;
    const squeeze = spare < 0 && shrinkable > 0 ? Math.min(1, -spare / shrinkable) : 0;
    spare += squeeze * shrinkable - growth * fillers;
    let start = box.content[axis.start] + spare * ALIGNMENTS[attributes[axis.align]];
    for (const child of box.children) {
      const slot = child.preferred + (fills(child) ? growth : 0) - squeeze * child.shrinkable;
      this.place(child, axis, start, slot);
      start += slot + attributes.gap * this.unit;
    }
  }

  private contentSize({ node, font, content }: Box<Node>, axis: Axis): number {
    const { definition, attributes } = node;
    const size = this.sizeOf(node, font, axis === Y && attributes.wrap ? content.width : Infinity);
    if (!size) return 0;
    if (!definition.keepsProportions || size.width === 0 || size.height === 0) return size[axis.size];
    if (axis === Y) return (content.width * size.height) / size.width;
    if (typeof attributes.height !== 'number') return size.width;
    return (Math.max(0, attributes.height * this.unit - this.frame(attributes, Y)) * size.width) / size.height;
  }

  private gaps({ node, children }: Box<Node>): number {
    return Math.max(0, children.length - 1) * node.attributes.gap * this.unit;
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
  const unit = unitOf(screen);
  const layout = new Layout(unit, sizeOf);
  const box = layout.build(root, { files: ROOT_INHERITS.fontfiles, size: ROOT_INHERITS.fontsize * unit }, true);
  for (const axis of [X, Y]) {
    layout.measure(box, axis);
    layout.place(box, axis, screen[axis.start], screen[axis.size]);
  }
  return layout.boxes;
}
