// The names that a map or a widget file defines.
import { layerKey } from '../../collision/collision-layers.js';
import type { NameKind } from '../../files/game-names.js';
import type { Classed, GroupLayer, Layer, TiledMap } from '../../tiled/model.js';
import { findSetting } from '../../tiled/properties.js';
import type { WidgetKind } from '../../widgets/elements/kinds.js';
import { ANY_STRING } from '../../widgets/format/attributes.js';
import type { WidgetNode } from '../../widgets/format/parse-widgets.js';
import { tooltipNode } from '../../widgets/overlay/tooltip.js';

/** Names by their kind. A kind that is left out is not known, and so takes any name. */
export type Names = Partial<Record<NameKind, readonly string[]>>;

/** The names in one widget file. */
export interface HudNames {
  /** The kinds of the elements of each name. */
  readonly elements: ReadonlyMap<string, readonly WidgetKind[]>;
  /** Undefined for a file with strings, which may bind any name. */
  readonly bindings: readonly string[] | undefined;
}

function withGroups(layer: Layer | GroupLayer): (Layer | GroupLayer)[] {
  return layer.parent ? [...withGroups(layer.parent), layer] : [layer];
}

function pathOf(layer: Layer | GroupLayer): string {
  return withGroups(layer)
    .map(({ name }) => name)
    .join('/');
}

function collisionLayersOf({ properties }: Classed): string[] {
  const name = findSetting(properties, 'CollisionLayer')?.[1];
  return typeof name === 'string' ? [name.trim(), layerKey(name)] : [];
}

export function namesInMap({ layers, tilesets, objects }: TiledMap): Names {
  const all = layers.flatMap(withGroups);
  const tiles = tilesets.flatMap((tileset) => [...tileset.tiles.values()]);
  const shapes = tiles.flatMap(({ collisionShapes }) => collisionShapes);
  return {
    layer: all.flatMap((layer) => [layer.name, pathOf(layer)]),
    tileClass: tiles.map(({ className }) => className),
    terrain: tilesets.flatMap(({ terrainSets }) => terrainSets.flatMap((set) => set.terrains.map(({ name }) => name))),
    collisionLayer: [...all, ...tilesets, ...tiles, ...shapes, ...objects].flatMap(collisionLayersOf),
  };
}

export function namesInWidgets(root: WidgetNode): HudNames {
  const elements = new Map<string, WidgetKind[]>();
  const visit = ({ name, kind, children }: WidgetNode): void => {
    if (name) elements.set(name, [...(elements.get(name) ?? []), kind]);
    children.forEach(visit);
  };
  visit(root);
  const bindings = [...root.names, ...tooltipNode(root.definitions).names];
  return { elements, bindings: bindings.includes(ANY_STRING) ? undefined : bindings };
}
