import type { Rect } from '../../geometry/shapes.js';
import { affectsLayout, affectsLook, COMMON_ATTRIBUTES, GAP } from '../format/attributes.js';
import { choiceOf, COLOR, LENGTH, NUMBER } from '../format/value-forms.js';
import type { PlacedElement } from '../hud-model.js';
import { scrollAxisOf, X, Y } from '../layout/box.js';
import type { Look } from '../painting/box-picture.js';
import { fillPill, type Picture } from '../painting/picture.js';
import type { Widget } from '../widget-types.js';
import type { RowWidget } from './boxes.js';
import type { ElementKind } from './element-kind.js';
import type { WidgetElement } from './widget-element.js';

/** A `scroll`. */
export interface ScrollWidget extends Widget, Pick<RowWidget, 'gap'> {
  /** The way in which its children stand in line, and move. Default `vertical`. */
  direction: 'vertical' | 'horizontal';
  /** The length by which it is scrolled. It stays between 0 and `maxPosition`. Default 0. */
  position: number;
  /** The `position` at which the end of the content shows; 0 if all of it fits. */
  readonly maxPosition: number;
  /** The room beside the content for the bar, which is drawn in `fgcolor`; 0 for no bar. Default 1.5. */
  barwidth: number;
}

/** @internal The scrolls that an element is or lies in and that have more to show, the innermost first. */
export function scrollsAround(element: WidgetElement | undefined): PlacedElement[] {
  if (!element) return [];
  const placed = element.definition.scrolls ? element.owner.placementOf(element) : undefined;
  return [...(placed && placed.travel >= 1 ? [placed] : []), ...scrollsAround(element.parent)];
}

/** @internal Moves a scroll on by some pixels. */
export function scrollBy({ node }: PlacedElement, pixels: number): void {
  node.write('position', Number(node.read('position')) + pixels / node.owner.unit, ['scroll']);
}

/** @internal Moves a scroll on by a multiple of what it shows. */
export function scrollByViews(scroll: PlacedElement, views: number): void {
  scrollBy(scroll, views * scroll.content[(scrollAxisOf(scroll.node) ?? Y).size]);
}

/** @internal A scroll's bar in screen pixels; undefined if it has none, or all its content fits. */
export function scrollBarOf({
  node,
  bounds,
  content,
  travel,
}: PlacedElement): { track: Rect; thumb: Rect } | undefined {
  const { unit } = node.owner;
  const { barwidth, bdwidth, position } = node.attributes;
  if (travel < 1 || barwidth === 0) return undefined;
  const [along, across] = scrollAxisOf(node) === X ? [X, Y] : [Y, X];
  const track = { ...content };
  track[across.size] = barwidth * unit;
  track[across.start] = bounds[across.start] + bounds[across.size] - (bdwidth + barwidth) * unit;
  const room = track[along.size];
  const thumb = { ...track };
  thumb[along.size] = Math.min(room, Math.max((room * room) / (room + travel), 4 * unit));
  thumb[along.start] += ((room - thumb[along.size]) * position * unit) / travel;
  return { track, thumb };
}

function paint(placed: PlacedElement, { fgcolor }: Look): Picture | undefined {
  const thumb = scrollBarOf(placed)?.thumb;
  if (!thumb) return undefined;
  const area = { x: 0, y: 0, width: Math.round(thumb.width), height: Math.round(thumb.height) };
  const thickness = Math.min(area.width, area.height);
  return {
    x: Math.round(thumb.x),
    y: Math.round(thumb.y),
    area,
    inputs: [fgcolor],
    paint(context: CanvasRenderingContext2D): void {
      fillPill(context, fgcolor, area, -Math.floor(thickness / 5));
    },
  };
}

/** @internal */
export const SCROLL: ElementKind = {
  specs: {
    ...COMMON_ATTRIBUTES,
    fgcolor: affectsLook(COLOR, '#99ffffff'),
    gap: GAP,
    direction: affectsLayout(choiceOf('vertical', 'horizontal'), 'vertical'),
    position: affectsLayout(NUMBER, 0),
    barwidth: affectsLayout(LENGTH, 1.5),
  },
  holds: 'elements',
  scrolls: true,
  paint,
};
