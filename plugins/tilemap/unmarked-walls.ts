// Warnings for what a designer seems to have meant as walls, in places that no wall of the map covers.
import type { Place } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import { contains, type Point, type Rect } from '../geometry/shapes.js';
import { toBoolean } from '../tiled/fields.js';
import type { Classed, ObjectLayer, TiledMap, TileLayer } from '../tiled/model.js';
import { shapeOf } from '../tiled/object-shape.js';
import { findSetting } from '../tiled/properties.js';
import {
  collidesOf,
  isFloorLayer,
  isMarkedSolid,
  NO_WALLS,
  objectWalls,
  tileWalls,
  wallRuleOf,
  withGroups,
} from './wall-rules.js';

const WALL_WORD =
  /\b(?:walls?|blocked|blocking|obstacles?|solids?|impassable|(?:un|non? ?|not )walkable)\b|collid|collision/i;
const FLOOR_WORD = /\b(?:walkable|passable|traversable|can walk)\b/i;

/** A name as words, so that `isSolid` and `Walls_2` have a word for walls in them and `Wallpaper` has none. */
function wordsOf(name: string): string {
  return name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[\d_-]/g, ' ');
}

/** What makes a tile, object or layer look meant as a wall, as a message names it; undefined if nothing does. */
function likelyMarkOf(owner: Classed): string | undefined {
  // A CollisionLayer that makes no wall has a warning of its own.
  if (collidesOf(owner) === false || findSetting(owner.properties, 'CollisionLayer')) return undefined;
  const property = Object.entries(owner.properties).find(([name, value]) => {
    const isOff = toBoolean(value) === false;
    return WALL_WORD.test(wordsOf(name)) ? value !== '' && !isOff : FLOOR_WORD.test(wordsOf(name)) && isOff;
  });
  if (property) return `the property "${property[0]}"`;
  return WALL_WORD.test(wordsOf(owner.className)) ? `the class "${owner.className}"` : undefined;
}

/** Calls `make` once for each number. */
function remembered<Value>(make: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

type IsWalled = (point: Point) => boolean;

/** Tells whether a point, in pixels, is in the cell of a tile that has walls or in the box of a wall object. */
function wallCover(map: TiledMap, objects: readonly Rect[]): IsWalled {
  const layers = map.layers.flatMap((layer) => {
    if (layer.kind !== 'tiles') return [];
    const hasWalls = remembered((gid) => tileWalls(map, gid, wallRuleOf(layer), NO_WALLS) !== NO_WALLS);
    const { offset } = layer;
    return (point: Point): boolean => {
      const { x, y } = map.cellAt(point.x - offset.x, point.y - offset.y);
      return hasWalls(layer.gidAt(x, y));
    };
  });
  const floors = map.layers.filter(isFloorLayer);
  const hasFloor = ({ x, y }: Point): boolean => floors.some((floor) => floor.gidAt(x, y) !== 0);
  if (floors.length > 0) layers.push((point) => !hasFloor(map.cellAt(point.x, point.y)));
  const objectsAt = remembered((y) => objects.filter((box) => box.y <= y && y <= box.y + box.height));
  return (point) => layers.some((covers) => covers(point)) || objectsAt(point.y).some((box) => contains(box, point));
}

/** A tile or object that makes no wall, where nothing else makes one. */
interface Gap {
  readonly mark: string | undefined;
  /** Such as `the cell 3, 4`. */
  readonly where: string;
  readonly place: Place;
  /** How many gaps of its kind the layer has. */
  count: number;
}

/** The first gap of each tile on a layer; unless the layer is meant as walls, only of tiles with a likely mark. */
function gapsInTiles(map: TiledMap, layer: TileLayer, isMeant: boolean, isWalled: IsWalled): Gap[] {
  const gaps = new Map<number, Gap>();
  const suspectOf = remembered((gid) => {
    const tile = map.tileOf(gid);
    const isOpen = tile && collidesOf(tile) !== false && tileWalls(map, gid, 'marked', NO_WALLS) === NO_WALLS;
    return isOpen && (isMeant || likelyMarkOf(tile)) ? tile : undefined;
  });
  for (const { x: left, y: top, width, gids } of layer.chunks) {
    gids.forEach((gid, index) => {
      const tile = gid === 0 ? undefined : suspectOf(gid);
      if (!tile) return;
      const [x, y] = [left + (index % width), top + Math.floor(index / width)];
      const center = map.cellCenter(x, y);
      if (isWalled({ x: center.x + layer.offset.x, y: center.y + layer.offset.y })) return;
      const gap = gaps.get(gid) ?? {
        mark: likelyMarkOf(tile),
        where: `the cell ${x}, ${y}`,
        place: { file: map.file, part: `tileset "${tile.tileset.name}", tile ${tile.id}` },
        count: 0,
      };
      gap.count++;
      gaps.set(gid, gap);
    });
  }
  return [...gaps.values()];
}

/** The gaps among a layer's objects. An object with a class is an actor, whose collider is its own affair. */
function gapsInObjects(layer: ObjectLayer, isMeant: boolean, isWalled: IsWalled): Gap[] {
  return layer.objects.flatMap((object) => {
    if (object.className !== '' || object.shape === 'text' || collidesOf(object) === false) return [];
    const mark = likelyMarkOf(object);
    const isOpen = (isMeant || mark) && shapeOf(object) && objectWalls(object, 'marked').length === 0;
    return isOpen && !isWalled(object.pose)
      ? { mark, where: `object ${object.id}`, place: object.place, count: 1 }
      : [];
  });
}

/** How many tiles or objects a layer has. */
function sizeOf(layer: TileLayer | ObjectLayer): number {
  if (layer.kind === 'objects') return layer.objects.length;
  return layer.chunks.reduce((sum, { gids }) => gids.reduce((count, gid) => count + Math.sign(gid), sum), 0);
}

/** Warns once of each layer, property and class that looks meant as walls but leaves a gap. */
export function warnOfUnmarkedWalls(map: TiledMap, wallObjects: readonly Rect[], warn: Warn): void {
  const isWalled = wallCover(map, wallObjects);
  const hasMarkedTiles = map.tilesets.some(({ tiles }) =>
    [...tiles.values()].some((tile) => !isMarkedSolid(tile) && likelyMarkOf(tile)),
  );
  const warned = new Set<unknown>();
  const warnOnce = (cause: unknown, problem: string, place: Place): void => {
    if (!warned.has(cause)) warn(`${problem} If it is not meant to be, set that to false.`, place);
    warned.add(cause);
  };
  for (const layer of map.layers) {
    if (layer.kind === 'image' || wallRuleOf(layer) !== 'marked') continue;
    const owner = withGroups(layer).find((each) => WALL_WORD.test(wordsOf(each.name)) || likelyMarkOf(each));
    if (layer.kind === 'tiles' && !owner && !hasMarkedTiles) continue;
    const gaps =
      layer.kind === 'tiles' ? gapsInTiles(map, layer, !!owner, isWalled) : gapsInObjects(layer, !!owner, isWalled);
    // A layer that is mostly walls has its gaps on purpose, as doorways.
    if (owner && gaps.length > 0 && 2 * gaps.reduce((sum, { count }) => sum + count, 0) >= sizeOf(layer)) {
      const remedy = `To make "${owner.name}" solid, give it the bool property Collides, set to true.`;
      warnOnce(owner, `The layer looks meant as walls, but ${gaps[0].where} is no wall. ${remedy}`, owner.place);
      continue;
    }
    const remedy = `To make it solid, give its ${layer.kind === 'tiles' ? 'tile' : 'layer'} the bool property collides, set to true.`;
    for (const { mark, where, place } of gaps)
      if (mark) warnOnce(mark, `In spite of ${mark}, ${where} of "${layer.name}" is no wall. ${remedy}`, place);
  }
}
