// Warnings for what a designer seems to have meant as walls, but what makes none.
import type { Warn } from '../errors/warnings.js';
import type { Classed, GroupLayer, Layer, TiledMap } from '../tiled/model.js';
import { toBoolean } from '../tiled/fields.js';
import { findSetting } from '../tiled/properties.js';
import { tilesOn } from './used-tiles.js';
import { collidesOf, wallRuleOf } from './wall-rules.js';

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

/** Warns of each layer and group whose `Collides` is neither true nor false. */
export function warnOfUnclearCollides(map: TiledMap, warn: Warn): void {
  for (const layer of new Set(map.layers.flatMap(withGroups))) {
    const name = findSetting(layer.properties, 'Collides')?.[0];
    if (name && collidesOf(layer) === undefined)
      warn(`The property "${name}" is neither true nor false, so it has no effect. Make it a bool.`, layer.place);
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
