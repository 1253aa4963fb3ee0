import type { Point, Rect } from '../../geometry/shapes.js';
import type { HudModel, PlacedElement } from '../hud-model.js';
import { alphaOf } from '../format/value-forms.js';
import type { WidgetElement } from '../elements/widget-element.js';

/** A background at least this opaque shields the buttons under it, as the backdrop of a dialog should. */
const SHIELDING_ALPHA = 0.5;

/** The buttons, which are the elements with a behaviour, that a player can see and get at, in the order of drawing. */
export interface Buttons {
  readonly all: readonly PlacedElement[];
  /** Those that make up a menu, in the topmost HUD that has one. */
  readonly menu: readonly PlacedElement[];
  /** Those of the topmost HUD with `menu="auto"`. They are the menu if there is no other and the game needs no keys. */
  readonly atEdge: readonly PlacedElement[];
}

function centerOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

function isShield({ node, isVisible }: PlacedElement): boolean {
  return isVisible && !node.definition.behaviour && alphaOf(node.attributes.bgcolor) >= SHIELDING_ALPHA;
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
    const isShown = node.definition.holds === 'elements' ? isShield(item) : isVisible && bounds.width > 0;
    if (!isShown || !contains(middle, centerOf(bounds))) continue;
    // The root's background is a backdrop to all that is in it.
    for (const block of node.parent ? [blockOf(node)] : node.children) blocks.add(block);
  }
  return blocks;
}

/** The topmost button or shield at a point. `huds` go from the bottom to the top. */
export function elementAt(huds: readonly HudModel[], point: Point): PlacedElement | undefined {
  const isHit = (item: PlacedElement): boolean => contains(item.bounds, point) && (isButton(item) || isShield(item));
  return huds.flatMap((hud): PlacedElement | [] => hud.placed.findLast(isHit) ?? []).at(-1);
}

/** Sorts out the buttons of `huds`, which go from the bottom to the top. */
export function findButtons(huds: readonly HudModel[], screen: Rect): Buttons {
  const shields: Rect[] = [];
  let found: Buttons = { all: [], menu: [], atEdge: [] };
  for (const { placed } of [...huds].reverse()) {
    const buttons: PlacedElement[] = [];
    for (const item of [...placed].reverse()) {
      if (isShield(item)) shields.push(item.bounds);
      if (!isButton(item)) continue;
      const center = centerOf(item.bounds);
      if (contains(screen, center) && !shields.some((shield): boolean => contains(shield, center))) buttons.push(item);
    }
    if (buttons.length === 0) continue;
    buttons.reverse();
    const central = centralBlocks(placed, screen);
    const isAuto = ({ node }: PlacedElement): boolean => node.read('menu') === 'auto';
    const isInMenu = (item: PlacedElement): boolean =>
      isAuto(item) ? central.has(blockOf(item.node)) : item.node.read('menu') === true;
    found = {
      all: [...buttons, ...found.all],
      menu: found.menu.length > 0 ? found.menu : buttons.filter(isInMenu),
      atEdge: found.atEdge.length > 0 ? found.atEdge : buttons.filter(isAuto),
    };
  }
  return found;
}

/** The button that lies next from `from` in a direction. Past the last one, it comes round to the first. */
export function buttonToward(buttons: readonly PlacedElement[], from: PlacedElement, direction: Point): PlacedElement {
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
    // First those ahead and in line, then the others ahead, then the furthest behind.
    const rank = (ahead < 0 ? 2 : 0) + (isInLine ? 0 : 1);
    const cost = rank * 1e7 + ahead + aside / 1000;
    if (cost < leastCost) [best, leastCost] = [button, cost];
  }
  return best;
}
