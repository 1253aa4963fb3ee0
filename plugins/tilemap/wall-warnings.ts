// Warnings for what a designer seems to have meant as walls, but what makes none.
import type { Place } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import type { Classed, GroupLayer, Layer, TiledMap } from '../tiled/model.js';
import { toBoolean } from '../tiled/fields.js';
import { foldName } from '../errors/nearest-name.js';
import { findSetting } from '../tiled/properties.js';
import { tilesOn } from './used-tiles.js';
import { collidesOf, collisionLayerOf, oneWayOf, wallRuleOf } from './wall-rules.js';

const WALL_WORD = /\b(?:walls?|blocked|blocking|obstacles?|solids?|impassable|unwalkable)\b|collid|collision/i;

/** Whether a name has such a word in it, as `isSolid` and `Walls_2` do and `Wallpaper` does not. */
function suggestsWalls(name: string): boolean {
  return WALL_WORD.test(name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[\d_]/g, ' '));
}

/** The name of a property that suggests walls, and is neither empty nor false. */
function wallLikeProperty({ properties }: Classed): string | undefined {
  return Object.entries(properties).find(
    ([name, value]) => suggestsWalls(name) && value !== '' && toBoolean(value) !== false,
  )?.[0];
}

function withGroups(layer: Layer | GroupLayer): (Layer | GroupLayer)[] {
  return layer.parent ? [layer, ...withGroups(layer.parent)] : [layer];
}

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

/** For a map that has no walls: warns of the first layer or tile property that looks meant as walls. */
export function warnOfUnmarkedWalls(map: TiledMap, warn: Warn): void {
  const layers = map.layers.filter((layer) => wallRuleOf(layer) === 'marked');
  for (const layer of layers) {
    const owner = withGroups(layer).find((each) => suggestsWalls(each.name) || wallLikeProperty(each));
    if (!owner || (layer.kind === 'objects' ? layer.objects : tilesOn(map, layer)).length === 0) continue;
    const remedy = `To make "${owner.name}" solid, give it the bool property Collides, set to true. If it is not meant to be, set that to false.`;
    warn(`The map has no walls. ${remedy}`, owner.place);
    return;
  }
  if (!map.tilesets.some(({ tiles }) => [...tiles.values()].some(wallLikeProperty))) return;
  for (const tile of layers.flatMap((layer) => (layer.kind === 'tiles' ? tilesOn(map, layer) : []))) {
    const name = wallLikeProperty(tile);
    if (!name) continue;
    const remedy = `To make the tiles with the property "${name}" solid, give them the bool property collides, set to true.`;
    warn(`The map has no walls. ${remedy}`, {
      file: map.file,
      part: `tileset "${tile.tileset.name}", tile ${tile.id}`,
    });
    return;
  }
}
