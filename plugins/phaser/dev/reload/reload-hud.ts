// Shows a saved widget file in the HUDs that show its last version. It works from outside, so that no game ships it.
import { LevelKitError } from '../../../errors/levelkit-error.js';
import { WidgetElement } from '../../../widgets/elements/widget-element.js';
import { checkValues, type ListSizes } from '../../../widgets/format/check-values.js';
import type { WidgetDocument, WidgetNode } from '../../../widgets/format/parse-widgets.js';
import type { HudModel } from '../../../widgets/hud-model.js';
import type { WidgetFile } from '../../hud/widget-file.js';
import type { WidgetStore } from '../../hud/widget-store.js';

/** A node and those below it, without the rows of lists. */
function nodesUnder(node: WidgetNode): WidgetNode[] {
  return [node, ...(node.repeat ? [] : node.children.flatMap(nodesUnder))];
}

/** Throws if one of the HUD's values does not fit the new tree, or the tree lacks an element that the game has used. */
function checkFit(hud: HudModel, root: WidgetNode): ListSizes {
  const nodes = nodesUnder(root);
  const sizes = checkValues(root, hud.values);
  for (const [name, { usedAs, kind }] of hud.named) {
    if (!usedAs) continue;
    const node = nodes.find((each): boolean => each.name === name);
    if (node && usedAs.includes(node.kind)) continue;
    const problem = `The game uses a <${kind}> named "${name}". Put it back, or change the game's code first.`;
    throw new LevelKitError(problem, (node ?? root).place);
  }
  return sizes;
}

/** Gives a HUD a new tree. Attributes that code has set stay, if the element's new kind has them. Rows are made anew. */
function rebuild(hud: HudModel, root: WidgetNode): void {
  const unclaimed = new Map([...hud.named].filter(([, element]): boolean => element !== hud.top));
  const isNamelessScroll = ({ name, kind }: WidgetNode): boolean => !name && kind === 'scroll';
  const scrolls: WidgetElement[] = [];
  const detach = (element: WidgetElement): void => {
    element.parent = undefined;
    if (isNamelessScroll(element.node)) scrolls.push(element);
    element.parts.forEach(detach);
  };
  const reuse = (element: WidgetElement, node: WidgetNode): WidgetElement => {
    element.node = node;
    element.build((child): WidgetElement => {
      // Scrolls without a name keep their positions by their order.
      const known = isNamelessScroll(child) ? scrolls.shift() : unclaimed.get(child.name);
      unclaimed.delete(child.name);
      const part = known ?? new WidgetElement({ ...child, children: [], repeat: undefined }, hud);
      part.parent = element;
      return reuse(part, child);
    });
    for (const [name, value] of element.overrides) if (name in node.definition.specs) element.keep(name, value);
    return element;
  };
  detach(hud.top);
  reuse(hud.top, root);
  hud.index();
  hud.invalidate();
}

/**
 * Gives HUDs the tree of a newly parsed file. Values stay, and so do the root and the named elements, with their
 * listeners. Throws, and changes no HUD, if the file does not fit one of them.
 */
export function reloadHuds(huds: readonly HudModel[], { root }: WidgetDocument): void {
  const sizes = huds.map((hud): ListSizes => checkFit(hud, root));
  huds.forEach((hud, at): void => {
    hud.listSizes = sizes[at];
    rebuild(hud, root);
  });
}

/** Puts a new load of a widget file in its store's entry, and in the HUDs that show it. */
export function reloadWidgetFile(entry: { file: WidgetFile }, saved: WidgetFile, { shown }: WidgetStore): void {
  const views = [...(shown?.views ?? [])].filter(({ file }): boolean => file === entry.file);
  reloadHuds(
    views.map(({ model }) => model),
    saved.document,
  );
  for (const view of views) view.file = saved;
  for (const listener of entry.file.onArrival) saved.onArrival.add(listener);
  entry.file = saved;
}
