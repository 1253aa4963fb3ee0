// Warnings for the properties of walls whose values cannot be understood.
import type { Place } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import type { Classed, TiledMap } from '../tiled/model.js';
import { foldName } from '../errors/nearest-name.js';
import { findSetting } from '../tiled/properties.js';
import { collidesOf, collisionLayerOf, oneWayOf, withGroups } from './wall-rules.js';

/** A property that says what a wall is, with its reader and what to say if that makes nothing of it. */
type WallProperty = readonly [name: string, read: (owner: Classed) => unknown, fault: string, remedy: string];

const COLLIDES: WallProperty = ['Collides', collidesOf, 'is neither true nor false', 'Make it a bool.'];
const COLLISION_LAYER: WallProperty = ['CollisionLayer', collisionLayerOf, 'is no name', 'Make it a string.'];
const ONE_WAY: WallProperty = ['OneWay', oneWayOf, 'is no direction', 'Make it up, down, left or right.'];

/** Warns of each layer, group and tile whose `Collides`, `CollisionLayer` or `OneWay` cannot be understood. */
export function warnOfUnclearProperties(map: TiledMap, warn: Warn): void {
  const check = (owner: Classed, place: Place, [setting, read, fault, remedy]: WallProperty): void => {
    const [name, value] = findSetting(owner.properties, setting) ?? [];
    const isOff = value === false || (typeof value === 'string' && foldName(value) === 'none');
    if (name && read(owner) === undefined && !(isOff && setting === 'OneWay'))
      warn(`The property "${name}" ${fault}, so it has no effect. ${remedy}`, place);
  };
  for (const layer of new Set(map.layers.flatMap(withGroups)))
    for (const property of [COLLIDES, COLLISION_LAYER]) check(layer, layer.place, property);
  for (const { name, tiles } of map.tilesets) {
    for (const tile of tiles.values()) {
      const place = { file: map.file, part: `tileset "${name}", tile ${tile.id}` };
      for (const property of [COLLISION_LAYER, ONE_WAY]) check(tile, place, property);
    }
  }
}
