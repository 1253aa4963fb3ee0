import type { Rect } from '../../geometry/shapes.js';
import type { Display } from '../elements/element-kind.js';
import { WidgetElement, type ElementOwner } from '../elements/widget-element.js';
import type { Row } from '../format/bindings.js';
import type { WidgetNode } from '../format/parse-widgets.js';
import { haveSameItems } from '../../state/layouts.js';
import { markStale, type Placement } from '../layout/box.js';
import { Layout } from '../layout/layout.js';
import { snap } from '../painting/picture.js';

/** An element that is drawn over all HUDs and takes no input, such as a tooltip. Its changes leave its HUD's layout alone. */
export class Float {
  readonly element: WidgetElement;
  private readonly layout: Layout;
  private placed?: readonly Placement[];
  private area: readonly number[] = [];

  /** The float binds the values of the HUD that `source` is in, and inherits the font of `source`. */
  constructor(node: WidgetNode, source: WidgetElement, display: Display, row?: Row) {
    const own: Partial<ElementOwner> = {
      placementOf: (element) => this.layout.boxOf(element),
      onChange: (element) => {
        markStale(element);
        this.placed = undefined;
      },
    };
    const owner = Object.setPrototypeOf(own, source.owner) as ElementOwner;
    this.layout = new Layout(display, owner.unit);
    this.element = new WidgetElement(node, owner, undefined, row);
    for (const name of ['fontfiles', 'fontsize'] as const) {
      this.element.keep(name, this.element.attributes[name] ?? source.read(name));
    }
  }

  /** Lays it out in an area of the screen. The result is the same array until something changes. */
  place(area: Rect): readonly Placement[] {
    const { x, y, width, height } = snap(area);
    const { shift } = this.element.owner;
    const inLayout = { x: x - (shift?.x ?? 0), y: y - (shift?.y ?? 0), width, height };
    if (!haveSameItems(Object.values(inLayout), this.area)) this.placed = undefined;
    this.area = Object.values(inLayout);
    return (this.placed ??= this.layout.update(this.element, inLayout));
  }

  /** Whether it has changed since it was placed. */
  get isStale(): boolean {
    return !this.placed;
  }
}
