// Shows a saved widget file in the HUDs that show its last version. It works from outside, so that no game ships it.
import { LevelKitError } from '../../../errors/levelkit-error.js';
import { attributesOf, WidgetElement } from '../../../widgets/elements/widget-element.js';
import type { WidgetDocument, WidgetNode } from '../../../widgets/format/parse-widgets.js';
import type { HudModel } from '../../../widgets/hud-model.js';
import type { WidgetFile } from '../../hud/widget-file.js';
import type { WidgetStore } from '../../hud/widget-store.js';

function nodesUnder(node: WidgetNode): WidgetNode[] {
  return [node, ...node.children.flatMap(nodesUnder)];
}

/** Throws if one of the HUD's values does not fit the new tree, or the tree lacks an element that the game has used. */
function checkFit(hud: HudModel, root: WidgetNode): void {
  const nodes = nodesUnder(root);
  for (const node of nodes) attributesOf(node, hud.values);
  for (const [name, { usedAs, kind }] of hud.named) {
    if (!usedAs) continue;
    const node = nodes.find((each): boolean => each.name === name);
    if (node && usedAs.includes(node.kind)) continue;
    const problem = `The game uses a <${kind}> named "${name}". Put it back, or change the game's code first.`;
    throw new LevelKitError(problem, (node ?? root).place);
  }
}

/** Gives an element a node of the new tree. Attributes that code has set stay, if the node's kind has them. */
function adopt(element: WidgetElement, node: WidgetNode): WidgetElement {
  const kept = [...element.overrides].filter(([name]): boolean => name in node.definition.specs);
  element.node = node;
  element.attributes = Object.assign(attributesOf(node, element.owner.values), Object.fromEntries(kept));
  return element;
}

/**
 * Gives HUDs the tree of a newly parsed file. Values stay, and so do the root and the named elements, with their
 * listeners. Throws, and changes no HUD, if the file does not fit one of them.
 */
export function reloadHuds(huds: readonly HudModel[], { root }: WidgetDocument): void {
  for (const hud of huds) checkFit(hud, root);
  for (const hud of huds) {
    for (const element of hud.named.values()) element.parent = undefined;
    hud.attach(adopt(hud.top, root), (node, isFirstOfName): WidgetElement => {
      const known = isFirstOfName ? hud.named.get(node.name) : undefined;
      return known && known !== hud.top ? adopt(known, node) : new WidgetElement(node, hud);
    });
    hud.onChange(false);
  }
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
