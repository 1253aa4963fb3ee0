// Where a dragged element can be put down.
import { contains, grown, type Point } from '../../geometry/shapes.js';
import { ancestry, type WidgetElement } from '../elements/widget-element.js';
import type { HudModel, PlacedElement } from '../hud-model.js';
import { centerOf, isRowOrControl, isScrolledAway, pickAt, shownArea } from './find-buttons.js';

/** A target is an element with a `drop` listener, or a list, row or control inside one. */
function isTarget(element: WidgetElement): boolean {
  const around = ancestry(element);
  return (
    (element.hears('drop') || !!element.rows || isRowOrControl(element)) &&
    around.some((outer): boolean => outer.hears('drop')) &&
    !around.some(({ attributes }): boolean => attributes.disabled)
  );
}

/** The list that is all that a scroll holds. It takes a drop anywhere in the scroll, as it may be short or empty. */
function soleList({ definition, parts }: WidgetElement): WidgetElement | undefined {
  return definition.scrolls && parts.length === 1 && parts[0].rows ? parts[0] : undefined;
}

/** The element whose area stands for a target. */
export function zoneOf(target: WidgetElement): PlacedElement | undefined {
  const { parent, owner } = target;
  return owner.placementOf(parent && soleList(parent) ? parent : target);
}

/** The innermost target at a point. */
export function targetAt(huds: readonly HudModel[], point: Point): WidgetElement | undefined {
  const found = pickAt(huds, point, (element): boolean => isTarget(soleList(element) ?? element));
  const target = found && (soleList(found) ?? found);
  if (!target?.rows) return target;
  // The space between two rows belongs to them, and not to the end of the list.
  const { gap } = target.attributes;
  const isNear = (row: PlacedElement): boolean => {
    const reach = (gap / 2 + Math.max(...Object.values({ ...row.node.attributes.margin }))) * target.owner.unit + 1;
    return row.isVisible && isTarget(row.node) && contains(grown(shownArea(row), reach), point);
  };
  return target.box?.children.find(isNear)?.node ?? target;
}

/** Whether a target can be seen, or be scrolled to. */
export function isInReach(huds: readonly HudModel[], target: WidgetElement): boolean {
  const zone = target.isVisible ? zoneOf(target) : undefined;
  if (!zone || !huds.some((hud): boolean => hud === target.owner)) return false;
  return isScrolledAway(zone) || !!pickAt(huds, centerOf(shownArea(zone)), (element) => element === zone.node);
}

/** The targets that keys go through: those that hold no other, and lie under no shield. */
export function targetStops(huds: readonly HudModel[]): WidgetElement[] {
  const targets = huds.flatMap(({ placed }) => placed.filter(({ node, isVisible }) => isVisible && isTarget(node)));
  const holders = new Set(targets.flatMap(({ node }) => ancestry(node.parent)));
  return targets.map(({ node }) => node).filter((target) => !holders.has(target) && isInReach(huds, target));
}
