// What makes a wall. A layer's rule and a cell's tile decide it between them, and no other cell has a say.
import { layerKey, WALL_LAYER_NAME } from '../collision/collision-layers.js';
import { boundsOf, type Point, type Shape } from '../geometry/shapes.js';
import { foldName } from '../errors/nearest-name.js';
import {
  isCollisionLayer,
  type Classed,
  type GroupLayer,
  type Layer,
  type MapObject,
  type ObjectLayer,
  type TiledMap,
  type TileLayer,
  type TileRef,
} from '../tiled/model.js';
import { shapeOf } from '../tiled/object-shape.js';
import { toBoolean } from '../tiled/fields.js';
import { findSetting } from '../tiled/properties.js';
import { hexTurnOf, tileShapesAt, tileShapesInCell } from './tile-shapes.js';

/**
 * What is a wall on a layer:
 * - `cells`: every object, and the whole cell of every tile (a Collision layer);
 * - `all`: every object and tile, a tile by its collision shapes if it has any (the property `Collides` or `CollisionLayer`);
 * - `marked`: the tiles that have collision shapes, or a property that marks them solid, such as `collides`;
 * - `none`: nothing.
 */
export type WallRule = 'cells' | 'all' | 'marked' | 'none';

/** Whom a wall stops. */
export interface WallKind {
  /** In lower case; `walls` unless a `CollisionLayer` says otherwise. */
  readonly collisionLayer: string;
  /** A unit vector, as a rule one of `ONE_WAYS`: the wall stops only those who go against this direction. Null for a solid wall. */
  readonly oneWay: Readonly<Point> | null;
}

/** What a tile makes solid, from the top left of its cell. */
export interface TileWalls extends WallKind {
  readonly fillsCell: boolean;
  /** Rectangles, if the tile is one-way. */
  readonly shapes: readonly Shape[];
}

/** The walls of every tile that has none. */
export const NO_WALLS: TileWalls = { collisionLayer: WALL_LAYER_NAME, oneWay: null, fillsCell: false, shapes: [] };

/** The values of the property `OneWay`, clockwise, as unit vectors. */
const ONE_WAYS: ReadonlyMap<string, Readonly<Point>> = new Map([
  ['up', { x: 0, y: -1 }],
  ['right', { x: 1, y: 0 }],
  ['down', { x: 0, y: 1 }],
  ['left', { x: -1, y: 0 }],
]);

/** The names of the properties that make a tile solid. */
const SOLID_TILE_PROPERTIES: readonly string[] = ['collides', 'collide', 'ge_collide'];

/** A layer and the groups around it, from the inside out. */
export function withGroups(layer: Layer | GroupLayer): (Layer | GroupLayer)[] {
  return layer.parent ? [layer, ...withGroups(layer.parent)] : [layer];
}

/** Whether a wall is solid and on the layer `walls`, as those of `level.walls` and the path cache are. */
export function isPlainWall({ collisionLayer, oneWay }: WallKind): boolean {
  return oneWay === null && collisionLayer === WALL_LAYER_NAME;
}

/** The layer that an owner's own property `CollisionLayer` names, in lower case. */
export function collisionLayerOf({ properties }: Classed): string | undefined {
  const value = findSetting(properties, 'CollisionLayer')?.[1];
  return (typeof value === 'string' && layerKey(value)) || undefined;
}

/** The direction that an owner's property `OneWay` names, before any flip. */
export function oneWayOf({ properties }: Classed): Readonly<Point> | undefined {
  const value = findSetting(properties, 'OneWay')?.[1];
  return typeof value === 'string' ? ONE_WAYS.get(foldName(value)) : undefined;
}

/** Whether a tile, or a tile object, has a property that makes it a wall. */
export function isMarkedSolid(owner: Classed): boolean {
  const flagOf = (name: string): boolean | undefined => toBoolean(findSetting(owner.properties, name)?.[1]);
  if ((collisionLayerOf(owner) ?? oneWayOf(owner)) !== undefined || SOLID_TILE_PROPERTIES.some(flagOf)) return true;
  // A game may mean something else by these two names, so `collides` set to false overrules them.
  return flagOf('collides') !== false && (flagOf('collision') === true || flagOf('walkable') === false);
}

/** The kind of a layer's walls: on its own `CollisionLayer`, or that of the nearest group that has one. */
export function wallKindOf(layer: Layer | GroupLayer): WallKind {
  const collisionLayer = collisionLayerOf(layer) ?? (layer.parent ? wallKindOf(layer.parent) : NO_WALLS).collisionLayer;
  return { collisionLayer, oneWay: null };
}

/** The kind of the walls of a tile or object. Its `OneWay` turns with its tile's flips, and then clockwise. */
function ownWallKind(owner: Classed, layer: WallKind, tile: TileRef | undefined, rotation: number): WallKind {
  const collisionLayer = collisionLayerOf(owner) ?? layer.collisionLayer;
  const stated = oneWayOf(owner);
  if (!stated) return { collisionLayer, oneWay: null };
  const [across, down] = tile?.flipDiagonal ? [stated.y, stated.x] : [stated.x, stated.y];
  const ways = [...ONE_WAYS.values()];
  const flipped = ways.findIndex(
    ({ x, y }) => x === (tile?.flipX ? -across : across) && y === (tile?.flipY ? -down : down),
  );
  return { collisionLayer, oneWay: ways[(flipped + Math.round(rotation / 90)) & 3] };
}

/** The kind of an object's walls, on a layer whose walls are of this kind. */
export function objectWallKind(object: MapObject, layer: WallKind): WallKind {
  return ownWallKind(object, layer, object.tile, object.rotation);
}

/** Only an upright box can be one-way, so the shapes of a one-way wall count by their boxes. */
function boxesIfOneWay(owner: Classed, shapes: Shape[]): Shape[] {
  return oneWayOf(owner) ? shapes.map((shape) => ({ kind: 'rect', ...boundsOf(shape) })) : shapes;
}

/** An owner's own property `Collides`; undefined if it has none that is true or false. */
export function collidesOf({ properties }: Classed): boolean | undefined {
  const setting = findSetting(properties, 'Collides');
  return setting && toBoolean(setting[1]);
}

/** A `CollisionLayer` makes a layer or group solid, unless its `Collides` says otherwise. */
function isSolidLayer(layer: Layer | GroupLayer): boolean | undefined {
  return collidesOf(layer) ?? (collisionLayerOf(layer) ? true : undefined);
}

/** A layer's rule: by its own properties, its name, or the properties of the nearest group that has a say. */
export function wallRuleOf(layer: Layer): WallRule {
  let collides = isSolidLayer(layer);
  if (layer.kind === 'image' || collides === false) return 'none';
  if (isCollisionLayer(layer)) return 'cells';
  for (let group = layer.parent; group; group = group.parent) collides ??= isSolidLayer(group);
  if (collides !== undefined) return collides ? 'all' : 'none';
  // A layer with parallax is scenery: it is drawn in no fixed place.
  return layer.parallax.x === 1 && layer.parallax.y === 1 ? 'marked' : 'none';
}

/** An owner's own property `Floor`; undefined if it has none that is true or false. A number may name a storey. */
function floorOf({ properties }: Classed): boolean | undefined {
  const value = findSetting(properties, 'Floor')?.[1];
  return typeof value === 'number' || (typeof value === 'string' && /\d/.test(value)) ? undefined : toBoolean(value);
}

/** Whether a layer's tiles say where one may walk: by its own property `Floor`, or that of the nearest group with one. */
export function isFloorLayer(layer: Layer): layer is TileLayer {
  const settings = withGroups(layer).map(floorOf);
  return layer.kind === 'tiles' && settings.find((isFloor) => isFloor !== undefined) === true;
}

/** Whether all that is on a layer is meant as walls. */
export function isWallLayer(layer: Layer): boolean {
  const rule = wallRuleOf(layer);
  return rule === 'cells' || rule === 'all';
}

/** The walls of a gid on a layer with this rule, whose walls are of this kind. */
export function tileWalls(map: TiledMap, gid: number, rule: WallRule, layer: WallKind): TileWalls {
  const tile = map.tileOf(gid);
  if (!tile || rule === 'none') return NO_WALLS;
  const kind =
    map.orientation === 'hexagonal'
      ? ownWallKind(tile, layer, { ...tile, flipDiagonal: false }, hexTurnOf(tile))
      : ownWallKind(tile, layer, tile, 0);
  const shapes = rule === 'cells' ? [] : boxesIfOneWay(tile, tileShapesInCell(tile, map));
  if (shapes.length === 0)
    return rule !== 'marked' || isMarkedSolid(tile) ? { ...kind, fillsCell: true, shapes } : NO_WALLS;
  const isCell = (shape: Shape): boolean =>
    map.tiling.isSquare &&
    shape.kind === 'rect' &&
    shape.x === 0 &&
    shape.y === 0 &&
    shape.width === map.tileWidth &&
    shape.height === map.tileHeight;
  return { ...kind, fillsCell: shapes.some(isCell), shapes: shapes.filter((shape) => !isCell(shape)) };
}

/** The walls of an object on a layer with this rule, in world pixels. */
export function objectWalls(object: MapObject, rule: WallRule): Shape[] {
  const { tile, className, pose } = object;
  // An object with a class is an actor, which moves and goes, so its tile leaves no wall behind.
  if (rule === 'none' || object.shape === 'text' || (rule === 'marked' && (!tile || className !== ''))) return [];
  const shapes = tile ? tileShapesAt(tile, pose) : [];
  if (shapes.length > 0 || (rule === 'marked' && !isMarkedSolid(object))) return boxesIfOneWay(object, shapes);
  const outline = shapeOf(object);
  return boxesIfOneWay(object, outline ? [outline] : []);
}

/** Whether an object is a wall whatever its class, which then need not name an actor. */
export function isWallObject(object: MapObject, layer: ObjectLayer): boolean {
  return isWallLayer(layer) && objectWalls(object, 'all').length > 0;
}
