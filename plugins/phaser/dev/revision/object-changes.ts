import type { MapObject, Property, TiledMap } from '../../../tiled/model.js';
import { leavesOf } from '../../../tiled/properties.js';

/** What an object's place in its map decides of an actor, by the actor's field. */
export type Traits = Record<
  'x' | 'y' | 'width' | 'height' | 'rotation' | 'alpha' | 'visible' | 'name' | 'layerName',
  unknown
>;

/** How an object differs from its earlier version. */
export interface ObjectChange {
  readonly earlier: MapObject;
  readonly traits: readonly (keyof Traits)[];
  /** The names of the properties that were added, changed or removed, or that refer to a changed object. */
  readonly properties: readonly string[];
}

/** The ids of the objects that a property refers to. */
export function referencesIn(property: Property): number[] {
  return leavesOf(property).flatMap(({ type, value }) => (type === 'object' ? value : []));
}

function traitsByObject(map: TiledMap): Map<MapObject, Traits> {
  const traits = new Map<MapObject, Traits>();
  for (const layer of map.layers.filter((layer) => layer.kind === 'objects')) {
    for (const object of layer.objects) {
      const { x, y, width, height, rotation } = object.pose;
      const looks = { alpha: object.opacity, visible: object.visible && layer.visible };
      traits.set(object, { x, y, width, height, rotation, ...looks, name: object.name, layerName: layer.name });
    }
  }
  return traits;
}

/** A text that changes when the property does, or an object that it refers to. */
function fingerprint(map: TiledMap, object: MapObject, name: string): string {
  const property = object.typedProperties.get(name);
  const targets = (property ? referencesIn(property) : []).map((id) => {
    const target = map.object(id);
    return target && [target.className, target.pose, target.points, target.properties];
  });
  return JSON.stringify([property?.type, object.properties[name], targets]);
}

/** Pairs by id. Cutting and pasting gives an object a new id, so those that are left pair by class and name. */
function pairObjects(before: TiledMap, after: TiledMap): Map<MapObject, MapObject> {
  const pairs = new Map<MapObject, MapObject>();
  const unpaired = new Set(before.objects);
  for (const object of after.objects) {
    const earlier = before.object(object.id);
    if (earlier?.className === object.className && unpaired.delete(earlier)) pairs.set(object, earlier);
  }
  for (const object of after.objects.filter((object) => !pairs.has(object))) {
    const earlier = [...unpaired].find(({ className, name }) => className === object.className && name === object.name);
    if (earlier && unpaired.delete(earlier)) pairs.set(object, earlier);
  }
  return pairs;
}

/** For each object of a saved map that the map had before, how it has changed. */
export function objectChanges(before: TiledMap, after: TiledMap): Map<MapObject, ObjectChange> {
  const traits = new Map([...traitsByObject(before), ...traitsByObject(after)]);
  const changes = new Map<MapObject, ObjectChange>();
  for (const [object, earlier] of pairObjects(before, after)) {
    const [was, is] = [traits.get(earlier), traits.get(object)];
    const names = new Set([...earlier.typedProperties.keys(), ...object.typedProperties.keys()]);
    changes.set(object, {
      earlier,
      traits: (Object.keys(is ?? {}) as (keyof Traits)[]).filter((trait) => was?.[trait] !== is?.[trait]),
      properties: [...names].filter((name) => fingerprint(before, earlier, name) !== fingerprint(after, object, name)),
    });
  }
  return changes;
}
