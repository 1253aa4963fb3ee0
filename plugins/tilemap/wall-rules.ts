// What makes a wall. A layer's rule and a cell's tile decide it between them, and no other cell has a say.
import type { Shape } from '../geometry/shapes.js';
import { foldName } from '../tiled/fold-name.js';
import {
  isCollisionLayer,
  type Classed,
  type GroupLayer,
  type Layer,
  type MapObject,
  type ObjectLayer,
  type TiledMap,
} from '../tiled/model.js';
import { shapeOf } from '../tiled/object-shape.js';
import { toBoolean } from '../tiled/fields.js';
import { findSetting } from '../tiled/properties.js';
import { tileShapesAt, tileShapesInCell } from './tile-shapes.js';

/**
 * What is a wall on a layer:
 * - `cells`: every object, and the whole cell of every tile (a Collision layer);
 * - `all`: every object and tile, a tile by its collision shapes if it has any (the property `Collides`);
 * - `marked`: the tiles that have collision shapes or the property `collides`;
 * - `none`: nothing.
 */
export type WallRule = 'cells' | 'all' | 'marked' | 'none';

/** What a tile makes solid, from the top left of its cell. */
export interface TileWalls {
  readonly fillsCell: boolean;
  readonly shapes: readonly Shape[];
}

const WHOLE_CELL: TileWalls = { fillsCell: true, shapes: [] };
const NO_WALLS: TileWalls = { fillsCell: false, shapes: [] };

/** The folded names of the properties that make a tile solid. */
const SOLID_TILE_PROPERTIES: readonly string[] = ['collides', 'collide', 'gecollide'];

/** Whether a tile, or a tile object, has a property that makes it solid. */
export function isMarkedSolid({ properties }: Classed): boolean {
  return Object.keys(properties).some(
    (name) => SOLID_TILE_PROPERTIES.includes(foldName(name)) && toBoolean(findSetting(properties, name)?.[1]),
  );
}

/** A layer's or group's own property `Collides`; undefined if it has none that is true or false. */
export function collidesOf({ properties }: Layer | GroupLayer): boolean | undefined {
  const setting = findSetting(properties, 'Collides');
  return setting && toBoolean(setting[1]);
}

/** A layer's rule: by its own `Collides`, its name, or the `Collides` of the nearest group that has one. */
export function wallRuleOf(layer: Layer): WallRule {
  let collides = collidesOf(layer);
  if (layer.kind === 'image' || collides === false) return 'none';
  if (isCollisionLayer(layer)) return 'cells';
  for (let group = layer.parent; group; group = group.parent) collides ??= collidesOf(group);
  if (collides !== undefined) return collides ? 'all' : 'none';
  // A layer with parallax is scenery: it is drawn in no fixed place.
  return layer.parallax.x === 1 && layer.parallax.y === 1 ? 'marked' : 'none';
}

/** Whether all that is on a layer is meant as walls. */
export function isWallLayer(layer: Layer): boolean {
  const rule = wallRuleOf(layer);
  return rule === 'cells' || rule === 'all';
}

/** The walls of a gid on a layer with this rule. */
export function tileWalls(map: TiledMap, gid: number, rule: WallRule): TileWalls {
  const tile = map.tileOf(gid);
  if (!tile || rule === 'none') return NO_WALLS;
  if (rule === 'cells') return WHOLE_CELL;
  const shapes = tileShapesInCell(tile, map);
  if (shapes.length === 0) return rule === 'all' || isMarkedSolid(tile) ? WHOLE_CELL : NO_WALLS;
  const isCell = (shape: Shape): boolean =>
    shape.kind === 'rect' &&
    shape.x === 0 &&
    shape.y === 0 &&
    shape.width === map.tileWidth &&
    shape.height === map.tileHeight;
  return { fillsCell: shapes.some(isCell), shapes: shapes.filter((shape) => !isCell(shape)) };
}

/** The walls of an object on a layer with this rule, in world pixels. */
export function objectWalls(object: MapObject, rule: WallRule): Shape[] {
  const { tile, className, pose } = object;
  // An object with a class is an actor, which moves and goes, so its tile leaves no wall behind.
  if (rule === 'none' || object.shape === 'text' || (rule === 'marked' && (!tile || className !== ''))) return [];
  const shapes = tile ? tileShapesAt(tile, pose) : [];
  if (shapes.length > 0 || (rule === 'marked' && !isMarkedSolid(object))) return shapes;
  const outline = shapeOf(object);
  return outline ? [outline] : [];
}

/** Whether an object is a wall whatever its class, which then need not name an actor. */
export function isWallObject(object: MapObject, layer: ObjectLayer): boolean {
  return isWallLayer(layer) && objectWalls(object, 'all').length > 0;
}
