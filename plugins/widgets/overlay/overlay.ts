import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Display } from '../elements/element-kind.js';
import { asWidget, type WidgetElement } from '../elements/widget-element.js';
import type { Drag } from '../focus/drag.js';
import { zoneOf } from '../focus/drop-targets.js';
import { shownArea } from '../focus/find-buttons.js';
import { readMarkup } from '../format/parse-widgets.js';
import type { Placement } from '../layout/box.js';
import { Float } from './float.js';
import { Tooltip, tooltipHolder } from './tooltip.js';

/** How long the mouse or the focus rests on an element before its tooltip shows, in ms. */
const TOOLTIP_DELAY = 300;

/** The frame of the target, and the card that sets a dragged element off from what it passes over. */
const TARGET_MARK = '<hbox width="fill" height="fill" bdwidth=".5" bdcolor="#ffe066" bgcolor="#30ffe066"/>';
const CARD = '<hbox width="fill" height="fill" margin="-.5" bdwidth=".5" bdcolor="#e6ffffff" bgcolor="#9910131c"/>';

/** What makes a dragged element fill the area that it is given. */
const GHOST = { origin: '0,0', offset: '0,0', margin: 0, width: 'fill', height: 'fill' };

const NOTHING: readonly never[] = [];

/** Gives a copy of an element what code has set on the original. */
function copyOverrides(original: WidgetElement, copy: WidgetElement): void {
  Object.assign(copy, Object.fromEntries(original.overrides));
  original.parts.forEach((part, at): void => copyOverrides(part, copy.parts[at]));
}

/** What one HUD's player points at and drags, and what floats over the HUDs for that: a tooltip, or the dragged element. */
export class Overlay {
  /** The drag of one of this HUD's elements. */
  drag?: Drag = undefined;
  private pointed?: WidgetElement;
  /** The ms for which the player has pointed at elements with tooltips. */
  private rested: number = 0;
  private tooltip?: Tooltip;
  private dragged?: { readonly drag: Drag; readonly ghost: Float; readonly card: Float; readonly mark: Float };

  constructor(private readonly display: Display) {}

  /** Called once a frame, with the element that the player points at. Emits `leave` and `hover`. */
  pointAt(element: WidgetElement | undefined, ms: number): void {
    const { pointed } = this;
    const holder = tooltipHolder(element);
    this.pointed = element;
    // The wait runs down slowly, so that the next tooltip shows at once when the mouse has crossed a gap.
    this.rested = Math.max(0, Math.min(2 * TOOLTIP_DELAY, this.rested + (holder ? ms : -ms)));
    if (!holder || this.rested < TOOLTIP_DELAY) this.tooltip = undefined;
    else if (this.tooltip?.holder !== holder) this.tooltip = new Tooltip(holder, this.display);
    if (element === pointed) return;
    pointed?.emit('leave');
    element?.emit('hover');
  }

  /** Drops the floats' layouts, as `HudModel.invalidate` does the HUD's. */
  invalidate(): void {
    this.dragged = undefined;
    this.tooltip &&= new Tooltip(this.tooltip.holder, this.display);
  }

  /** Ends the drag and the tooltip without an event, as the HUD is gone. */
  clear(): void {
    this.drag = this.dragged = this.pointed = this.tooltip = undefined;
  }

  /** The placements of each float. Each array is the same until its float changes. */
  place(): readonly (readonly Placement[])[] {
    const { drag, tooltip } = this;
    try {
      return drag ? this.placeDragged(drag) : tooltip ? [tooltip.place() ?? NOTHING] : NOTHING;
    } catch (error) {
      // `hud.set` has not checked all that a float binds, and a throw here would stop the game's loop.
      if (!(error instanceof LevelKitError)) throw error;
      (drag?.source ?? tooltip?.holder)?.owner.strings.warn(
        `${drag ? 'A dragged element' : 'A tooltip'} is left out. ${error.problem}`,
        error.place,
      );
      return NOTHING;
    }
  }

  private placeDragged(drag: Drag): (readonly Placement[])[] {
    const { source, target } = drag;
    if (this.dragged?.drag !== drag) {
      const [mark, card] = [TARGET_MARK, CARD].map(
        (markup) => new Float(readMarkup(markup, source.node.definitions, source.owner.warn), source, this.display),
      );
      const ghost = new Float(source.node, source, this.display, source.row);
      this.dragged = { drag, ghost, card, mark };
      asWidget(card.element).radius = source.attributes.radius + 0.5;
      copyOverrides(source, ghost.element);
      Object.assign(ghost.element, GHOST);
    }
    const { ghost, card, mark } = this.dragged;
    const zone = target?.parent && zoneOf(target);
    if (zone) asWidget(mark.element).radius = zone.node.attributes.radius;
    return [zone ? mark.place(shownArea(zone)) : NOTHING, card.place(drag.area), ghost.place(drag.area)];
  }
}
