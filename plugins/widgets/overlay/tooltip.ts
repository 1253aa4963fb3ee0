import type { Size } from '../../geometry/shapes.js';
import type { Display } from '../elements/element-kind.js';
import { wordsIn } from '../elements/text.js';
import type { WidgetElement } from '../elements/widget-element.js';
import { isScrolledAway, shownArea } from '../focus/find-buttons.js';
import type { Row } from '../format/bindings.js';
import type { Definitions } from '../format/definitions.js';
import { readMarkup, type WidgetNode } from '../format/parse-widgets.js';
import type { Placement } from '../layout/box.js';
import { Float } from './float.js';

const PLAIN =
  '<text wrap="true" fontsize="3.4" padding="1,1.6" radius="1.2" bdwidth=".2" bdcolor="#66ffffff" bgcolor="#f510131c">{tooltip}</text>';

/** In units of length: the widest that a tooltip grows, and its distance from its element and the screen's edge. */
const MAX_WIDTH = 60;
const GAP = 1.2;

/** What a file's tooltips look like: its template "tooltip", or else a plain text. The file's reader has given the warnings. */
export function tooltipNode(definitions: Definitions): WidgetNode {
  return readMarkup(
    definitions.template.has('tooltip') ? '<use template="tooltip"/>' : PLAIN,
    definitions,
    () => undefined,
  );
}

/** The element whose tooltip shows for an element: itself, or the nearest that it lies in. */
export function tooltipHolder(element: WidgetElement | undefined): WidgetElement | undefined {
  return !element || wordsIn(element, 'tooltip') ? element : tooltipHolder(element.parent);
}

/** The tooltip of one element. It stands above the element, or else below it, and always on the screen. */
export class Tooltip {
  private float?: Float;
  private size: Size = { width: 0, height: 0 };
  /** Binds `{tooltip}`, as a list's `as` would. */
  private readonly words: Row;
  private readonly row: Row;

  constructor(
    readonly holder: WidgetElement,
    private readonly display: Display,
  ) {
    this.words = { item: '', index: 0, items: [], alias: 'tooltip', outer: holder.row?.outer };
    this.row = { item: undefined, index: -1, items: [], alias: '', outer: this.words };
  }

  place(): readonly Placement[] | undefined {
    const { holder, display } = this;
    const { unit } = holder.owner;
    const placed = holder.owner.placementOf(holder);
    if (!placed || isScrolledAway(placed)) return undefined;
    const float = this.fill();
    const anchor = shownArea(placed);
    const screen = display.screen().safe ?? display.screen();
    const gap = GAP * unit;
    if (float.isStale) {
      const room = { ...screen, width: Math.min(MAX_WIDTH * unit, screen.width - 2 * gap) };
      const { width, height } = float.place(room)[0].bounds;
      this.size = { width: Math.ceil(width), height: Math.ceil(height) };
    }
    const { width, height } = this.size;
    const above = anchor.y - gap - height;
    const within = (at: number, start: number, room: number): number =>
      Math.round(Math.max(start + gap, Math.min(at, start + room - gap)));
    return float.place({
      x: within(anchor.x + (anchor.width - width) / 2, screen.x, screen.width - width),
      y: within(above >= screen.y + gap ? above : anchor.y + anchor.height + gap, screen.y, screen.height - height),
      width,
      height,
    });
  }

  /** Gives the tooltip the element's words and row as they are now. */
  private fill(): Float {
    const { holder, row, words } = this;
    words.item = wordsIn(holder, 'tooltip');
    Object.assign(row, holder.row, { outer: words });
    this.float ??= new Float(tooltipNode(holder.node.definitions), holder, this.display, row);
    const { element } = this.float;
    // A tooltip that is one text shows the string itself, with its spans and icons.
    if (element.kind === 'text' && holder.translations) {
      const { count, tooltipstring } = holder.attributes;
      Object.assign(element, { count, string: tooltipstring || undefined });
    }
    element.refresh();
    return this.float;
  }
}
