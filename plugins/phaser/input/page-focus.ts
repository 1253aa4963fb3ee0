// Where the page's focus is as the game's canvas sees it. The DOM's own answers stop at the edge of a shadow tree.

/** The element that has the focus, in the innermost tree around a node that has one. */
export function activeElementOf(node: Node): Element | null {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? (root.activeElement ?? activeElementOf(root.host)) : document.activeElement;
}

/** Whether a node is an element, or lies within it or its shadow trees. */
export function isAround(element: Element, node: Node): boolean {
  const root = node.getRootNode();
  return element.contains(node) || (root instanceof ShadowRoot && isAround(element, root.host));
}
