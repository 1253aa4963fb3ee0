// Where a map's walls come from. This runs once for a loaded map: it warns, and holds the map to its limits.
import { WALL_LAYER_NAME } from '../collision/collision-layers.js';
import { LevelKitError } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import { boundsOf, grown, type Rect, type Shape } from '../geometry/shapes.js';
import { MAX_LAYER_SIDE } from '../tiled/limits.js';
import type { ObjectLayer, TiledMap } from '../tiled/model.js';
import { FloorWalls } from './floor-walls.js';
import { warnOfUnmarkedWalls } from './unmarked-walls.js';
import { WallLayer } from './wall-layer.js';
import {
  collisionLayerOf,
  isFloorLayer,
  isMarkedSolid,
  isWallLayer,
  objectWallKind,
  objectWalls,
  wallKindOf,
  wallRuleOf,
  type WallKind,
} from './wall-rules.js';
import { warnOfUnclearProperties } from './wall-warnings.js';

/** The most corners in a map's wall shapes, with a rectangle or circle as two. Each use of a tile counts. */
const MAX_SHAPE_CORNERS = 8_000_000;

/** A wall that an object makes, in world pixels. */
export interface ObjectWall extends WallKind {
  readonly shape: Shape;
  /** A little larger than the shape. */
  readonly bounds: Rect;
}

/** What a map's walls are made from. */
export interface MapWalls {
  /** The tile layers on which some tile of the map would be a wall. */
  readonly wallLayers: readonly WallLayer[];
  readonly objectWalls: readonly ObjectWall[];
  /** The collision layers that a wall of the map can be on, before or after an edit, in lower case. */
  readonly collisionLayers: readonly string[];
}

function countCorners(shape: Shape): number {
  return shape.kind === 'polygon' ? Math.max(2, shape.points.length) : 2;
}

function wallsOfObjects(source: ObjectLayer, warn: Warn): ObjectWall[] {
  const [rule, layerKind, isAllWalls] = [wallRuleOf(source), wallKindOf(source), isWallLayer(source)];
  return source.objects.flatMap((object) => {
    const shapes = objectWalls(object, rule);
    if (isAllWalls && shapes.length === 0 && object.shape !== 'text') {
      const remedy = `Resize it, or move it off the ${source.name} layer.`;
      warn(`This object has no size, so it is no wall. ${remedy}`, object.place);
    }
    return shapes.map((shape) => ({
      ...objectWallKind(object, layerKind),
      shape,
      bounds: grown(boundsOf(shape), 1),
    }));
  });
}

/** The walls where there is no floor, if the map has `Floor` layers. */
function floorWalls(map: TiledMap): WallLayer[] {
  const floors = map.layers.filter(isFloorLayer);
  const { width, height } = map.tileBounds;
  if (floors.length > 0 && width * height > MAX_LAYER_SIDE ** 2) {
    const problem = `A map with a Floor spans at most ${MAX_LAYER_SIDE} × ${MAX_LAYER_SIDE} cells, but this one spans ${width} × ${height}. Split it into levels.`;
    throw new LevelKitError(problem, floors[0].place);
  }
  return floors.length > 0 ? [new FloorWalls(map, floors)] : [];
}

/** Finds the layers and objects that make a map's walls. */
export function findWalls(map: TiledMap, warn: Warn): MapWalls {
  if (map.tiling.breadth === 0)
    throw new LevelKitError('The skew leaves the cells no area. Make it smaller.', { file: map.file });
  const wallLayers = floorWalls(map);
  let objects: ObjectWall[] = [];
  if (map.isLooping && map.orientation !== 'orthogonal')
    warn(`IsLooping has no effect: only orthogonal maps loop, and this one is ${map.orientation}.`, { file: map.file });
  warnOfUnclearProperties(map, warn);
  const tiles = map.tilesets.flatMap((tileset) => [...tileset.tiles.values()]);
  const hasSolidTiles = tiles.some((tile) => tile.collisionShapes.length > 0 || isMarkedSolid(tile));
  let corners = 0;
  for (const layer of map.layers) {
    const rule = wallRuleOf(layer);
    if (layer.kind === 'objects') {
      const walls = wallsOfObjects(layer, warn);
      for (const { shape } of walls) corners += countCorners(shape);
      objects = objects.concat(walls);
    } else if (layer.kind === 'tiles' && (rule === 'marked' ? hasSolidTiles : rule !== 'none')) {
      const wallLayer = new WallLayer(map, layer);
      wallLayers.push(wallLayer);
      // This also lets the layer learn how far the walls of its tiles reach.
      wallLayer.forEachTile(layer, (_x, _y, { shapes }) => {
        for (let index = 0; index < shapes.length && corners <= MAX_SHAPE_CORNERS; index++)
          corners += countCorners(shapes[index]);
      });
    }
    if (corners > MAX_SHAPE_CORNERS) {
      const problem = `The collision shapes pass the limit of ${MAX_SHAPE_CORNERS} corners. Give the tiles simpler shapes (an oval has 32 corners, a circle counts as 2), or paint a Collision layer instead.`;
      throw new LevelKitError(problem, layer.place);
    }
  }
  const boxes = objects.map(({ bounds }) => bounds);
  warnOfUnmarkedWalls(map, boxes, warn);
  const names = [
    WALL_LAYER_NAME,
    ...wallLayers.map(({ source }) => wallKindOf(source).collisionLayer),
    ...objects.map(({ collisionLayer }) => collisionLayer),
    ...tiles.flatMap((tile) => collisionLayerOf(tile) ?? []),
  ];
  return { wallLayers, objectWalls: objects, collisionLayers: [...new Set(names)] };
}
