import { contains, intersectionOf, type Point, type Rect } from '../../geometry/shapes.js';
import type { HudModel, PlacedElement } from '../hud-model.js';
import { alphaOf } from '../format/value-forms.js';
import { scrollsAround } from '../elements/scroll.js';
import { ancestry, type WidgetElement } from '../elements/widget-element.js';

/** A background at least this opaque shields the buttons under it, as the backdrop of a dialog should. */
const SHIELDING_ALPHA = 0.5;

/** The buttons, which are the elements with a behaviour, that a player can see or scroll to, in the order of drawing. */
export interface Buttons {
  readonly all: readonly PlacedElement[];
  /** Those that make up a menu, in the topmost HUD that has one. */
  readonly menu: readonly PlacedElement[];
  /** Those of the topmost HUD with `menu="auto"`. They are the menu if there is no other and the game needs no keys. */
  readonly atEdge: readonly PlacedElement[];
  /** The topmost scroll that has more to show and stands where a menu would, unless a menu's HUD lies over it. */
  readonly scroll?: PlacedElement;
}

export function centerOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Whether an element is a control, or lies in one. */
export function isInControl(element: WidgetElement | undefined): boolean {
  return !!element && (!!element.definition.behaviour || isInControl(element.parent));
}

/** The part of the screen on which an element shows; empty if it is scrolled away. */
export function shownArea({ node, bounds, clip }: PlacedElement): Rect {
  const area = clip ? intersectionOf(bounds, clip) : bounds;
  const { shift } = node.owner;
  return shift ? { ...area, x: area.x + shift.x, y: area.y + shift.y } : area;
}

export function isScrolledAway(item: PlacedElement): boolean {
  const { width, height } = shownArea(item);
  return !!item.clip && width * height === 0;
}

/** A HUD that follows something shields nothing, or a passing health bar would put a button out of reach. */
function isShield({ node, isVisible }: PlacedElement): boolean {
  return isVisible && alphaOf(node.attributes.bgcolor) >= SHIELDING_ALPHA && !isInControl(node) && !node.owner.shift;
}

function canScroll({ isVisible, travel }: PlacedElement): boolean {
  return isVisible && travel >= 1;
}

function isButton({ node, isVisible }: PlacedElement): boolean {
  return isVisible && node.definition.behaviour !== undefined;
}

/** The child of the root that an element lies in. */
function blockOf(element: WidgetElement): WidgetElement {
  return element.parent?.parent ? blockOf(element.parent) : element;
}

/** The children of the root that show something in the middle half of the screen, both across and down. */
function centralBlocks(placed: readonly PlacedElement[], { x, y, width, height }: Rect): Set<WidgetElement> {
  const middle = { x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 };
  const blocks = new Set<WidgetElement>();
  for (const item of placed) {
    const { node, isVisible, bounds } = item;
    const isShown =
      node.definition.holds === 'elements' ? isShield(item) || canScroll(item) : isVisible && bounds.width > 0;
    if (!isShown || isScrolledAway(item) || !contains(middle, centerOf(shownArea(item)))) continue;
    // The root's background is a backdrop to all that is in it.
    for (const block of node.parent ? [blockOf(node)] : node.children) blocks.add(block);
  }
  return blocks;
}

function topmost(huds: readonly HudModel[], test: (item: PlacedElement) => boolean): PlacedElement | undefined {
  return huds.flatMap((hud): PlacedElement | [] => hud.placed.findLast(test) ?? []).at(-1);
}

/** The topmost button, shield or scroll at a point. `huds` go from the bottom to the top. */
export function elementAt(huds: readonly HudModel[], point: Point): PlacedElement | undefined {
  const isHit = (item: PlacedElement): boolean =>
    (isButton(item) || isShield(item) || canScroll(item)) && contains(shownArea(item), point);
  return topmost(huds, isHit);
}

/** Whether an element is a row of a list, or a control. */
export function isRowOrControl({ parent, definition }: WidgetElement): boolean {
  return !!parent?.rows || !!definition.behaviour;
}

/** The innermost element at a point that passes a test and is under no other's button or shield. A root comes last. */
export function pickAt(
  huds: readonly HudModel[],
  point: Point,
  test: (element: WidgetElement) => boolean,
): WidgetElement | undefined {
  const isHit = (item: PlacedElement): boolean =>
    item.isVisible &&
    contains(shownArea(item), point) &&
    (isButton(item) || isShield(item) || (!!item.node.parent && test(item.node)));
  const hit = topmost(huds, isHit);
  if (hit) return ancestry(hit.node).find(test);
  return huds.findLast(({ top, shift }): boolean => !shift && top.isVisible && test(top))?.top;
}

/** What a pointer at a point hovers over: a control, a row, or an element with a tooltip or a listener of its own. */
export function hoverTargetAt(huds: readonly HudModel[], point: Point): WidgetElement | undefined {
  return pickAt(huds, point, (element): boolean => {
    const { tooltip, tooltipstring } = element.attributes;
    return isRowOrControl(element) || !!(tooltip || tooltipstring) || element.hears('hover') || element.hears('leave');
  });
}

/** The topmost panel at a point: an element below the root that holds a control, and is a shield or has a background image. */
export function panelAt(huds: readonly HudModel[], point: Point): PlacedElement | undefined {
  const placed = huds.flatMap((hud): readonly PlacedElement[] => (hud.shift ? [] : hud.placed));
  const holders = new Set<WidgetElement>();
  for (const { node } of placed.filter(isButton)) {
    for (let holder = node.parent; holder?.parent; holder = holder.parent) holders.add(holder);
  }
  return placed.findLast((item): boolean => {
    const { bgfile, bgtexture } = item.node.attributes;
    return holders.has(item.node) && (isShield(item) || !!(bgfile || bgtexture)) && contains(shownArea(item), point);
  });
}

/** The nearest of the buttons that would reach a point if they were `leastSize` pixels thick. */
export function buttonNear(
  buttons: readonly PlacedElement[],
  point: Point,
  leastSize: number,
): PlacedElement | undefined {
  let nearest: PlacedElement | undefined;
  let leastDistance = Infinity;
  for (const button of buttons) {
    if (button.node.attributes.disabled || isScrolledAway(button)) continue;
    const { x, y, width, height } = shownArea(button);
    const across = Math.max(0, x - point.x, point.x - x - width);
    const distance = Math.hypot(across, Math.max(0, y - point.y, point.y - y - height));
    const reach = (leastSize - Math.min(button.bounds.width, button.bounds.height)) / 2;
    if (distance <= Math.min(reach, leastDistance)) [nearest, leastDistance] = [button, distance];
  }
  return nearest;
}

/** Whether an element's centre is on the screen and under no shield. One that is scrolled away goes by its scroll. */
function isUncovered(item: PlacedElement, screen: Rect, shields: readonly PlacedElement[]): boolean {
  const scroll = isScrolledAway(item) ? scrollsAround(item.node.parent).at(-1) : undefined;
  const center = centerOf(shownArea(scroll ?? item));
  const covers = (shield: PlacedElement): boolean => !(scroll && shield.clip) && contains(shownArea(shield), center);
  return (!!item.node.owner.shift || contains(screen, center)) && !shields.some(covers);
}

/** Sorts out the buttons of `huds`, which go from the bottom to the top. */
export function findButtons(huds: readonly HudModel[]): Buttons {
  const shields: PlacedElement[] = [];
  let found: Buttons = { all: [], menu: [], atEdge: [] };
  for (const { placed, shift, screen } of [...huds].reverse()) {
    const open: PlacedElement[] = [];
    for (const item of [...placed].reverse()) {
      if ((isButton(item) || canScroll(item)) && isUncovered(item, screen, shields)) open.push(item);
      if (isShield(item)) shields.push(item);
    }
    if (open.length === 0) continue;
    const buttons = open.reverse().filter(isButton);
    const central = centralBlocks(placed, screen);
    // A level's on-screen controls, and the buttons that follow an actor, are there for play.
    const isAuto = ({ node }: PlacedElement): boolean =>
      node.read('menu') === 'auto' && !shift && !node.attributes.control;
    const isInMenu = (item: PlacedElement): boolean =>
      isAuto(item) ? central.has(blockOf(item.node)) : item.node.read('menu') === true;
    const hasMenu = found.menu.length > 0;
    found = {
      all: [...buttons, ...found.all],
      menu: hasMenu ? found.menu : buttons.filter(isInMenu),
      atEdge: found.atEdge.length > 0 ? found.atEdge : buttons.filter(isAuto),
      scroll: found.scroll ?? (hasMenu ? undefined : open.filter(canScroll).findLast(isInMenu)),
    };
  }
  return found;
}

/**
 * The button that lies next from `from` in a direction. Past the last one, it comes round to the first. The focus leaves
 * a scroll only at its end, and enters one at a button that shows.
 */
export function buttonToward(buttons: readonly PlacedElement[], from: PlacedElement, direction: Point): PlacedElement {
  const around = scrollsAround(from.node);
  const [start, size, side, breadth] = direction.x
    ? (['x', 'width', 'y', 'height'] as const)
    : (['y', 'height', 'x', 'width'] as const);
  const here = from.bounds;
  let [best, leastCost] = [from, Infinity];
  for (const button of buttons) {
    const there = button.bounds;
    const ahead = (centerOf(there)[start] - centerOf(here)[start]) * (direction.x + direction.y);
    const aside = Math.abs(centerOf(there)[side] - centerOf(here)[side]);
    const isInLine = aside < (here[breadth] + there[breadth]) / 2 - 0.5;
    // Buttons of one column differ in width, but none is left or right of another.
    if (Math.abs(ahead) < (isInLine ? 0.5 : (here[size] + there[size]) / 2 - 0.5)) continue;
    const scrolls = scrollsAround(button.node);
    const scrollsLeft = around.filter((scroll): boolean => !scrolls.includes(scroll)).length;
    const isUnseen = isScrolledAway(button) && !around.includes(scrolls[0]);
    // First those ahead and in line, then the others ahead, then the furthest behind.
    const rank = (ahead < 0 ? 1000 : 4 * scrollsLeft) + (isUnseen ? 2 : 0) + (isInLine ? 0 : 1);
    const cost = rank * 1e9 + ahead + aside / 1000;
    if (cost < leastCost) [best, leastCost] = [button, cost];
  }
  return best;
}
