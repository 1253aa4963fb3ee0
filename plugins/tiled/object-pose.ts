import { boundsOf, type Point, type Rect } from '../geometry/shapes.js';
import type { MapObject, Pose, TileRef } from './model.js';
import { outlineOf, placedAt } from './object-shape.js';
import { isSlanted, projectPoint, type Projection } from './projection.js';

/** Where objects stand: in a map's layer, or on a tile. */
export interface ObjectSpace {
  /** Absent where nothing is projected, as on most tiles. */
  readonly layout?: Projection;
  readonly offset: Point;
}

/** An object as its file states it. */
interface StatedObject extends Pick<MapObject, 'shape' | 'rotation' | 'tile' | keyof Rect> {
  /** The corners of a polygon or polyline, from its position. */
  readonly corners: readonly Point[];
  /** The `objectalignment` of its tile's tileset. */
  readonly alignment?: string;
}

/** The rectangle that a tile's picture takes when it is drawn into `box`: fitted, and moved by its tileset's offset. */
export function tileRectIn(box: Rect, tile: TileRef): Rect {
  const { fillMode, tileOffset } = tile.tileset;
  const [scaleX, scaleY] = [box.width / tile.width, box.height / tile.height];
  const scale = Math.min(scaleX, scaleY);
  const { width, height } = fillMode === 'stretch' ? box : { width: tile.width * scale, height: tile.height * scale };
  return {
    x: box.x + (box.width - width) / 2 + (tileOffset.x * width) / tile.width,
    y: box.y + (box.height - height) / 2 + (tileOffset.y * height) / tile.height,
    width,
    height,
  };
}

/** The box of an object that is not slanted, from its anchor. */
function boxOf({ width, height, tile, alignment = 'unspecified' }: StatedObject, layout?: Projection): Rect {
  if (!tile) return { x: Math.min(width, 0), y: Math.min(height, 0), width: Math.abs(width), height: Math.abs(height) };
  const usual = layout?.orientation === 'isometric' ? 'bottom' : 'bottomleft';
  const anchor = alignment === 'unspecified' ? usual : alignment;
  const share = (start: string, end: string): number => (anchor.includes(start) ? 0 : anchor.includes(end) ? 1 : 0.5);
  return tileRectIn({ x: -width * share('left', 'right'), y: -height * share('top', 'bottom'), width, height }, tile);
}

/** The corners of an object that its box does not describe, from its anchor and before its rotation. */
function cornersOf({ shape, width, height, corners }: StatedObject, layout?: Projection): readonly Point[] {
  // Tiled draws tiles and text upright on every map.
  if (!layout || !isSlanted(layout) || shape === 'tile' || shape === 'text') return corners;
  const isBox = corners.length === 0 && (width !== 0 || height !== 0);
  const flat = isBox
    ? outlineOf(shape, width, height).map(({ x, y }) => ({ x: x + width / 2, y: y + height / 2 }))
    : corners;
  const origin = projectPoint(layout, 0, 0);
  return flat.map(({ x, y }) => projectPoint(layout, x, y)).map(({ x, y }) => ({ x: x - origin.x, y }));
}

/** Works out where Tiled shows an object. */
export function placeObject(
  object: StatedObject,
  { layout, offset }: ObjectSpace,
): Pick<MapObject, 'anchor' | 'pose' | 'points'> {
  const { x, y } = layout ? projectPoint(layout, object.x, object.y) : object;
  const rotation = (object.rotation * Math.PI) / 180;
  const anchor = { x: x + offset.x, y: y + offset.y };
  const pivot: Pose = { x: anchor.x, y: anchor.y, width: 0, height: 0, rotation };
  if (object.shape === 'point') return { anchor, pose: pivot, points: [] };
  const corners = cornersOf(object, layout);
  const box =
    corners.length > 0 ? boundsOf({ kind: 'polygon', points: corners, isClosed: true }) : boxOf(object, layout);
  const center = placedAt(pivot, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  return {
    anchor,
    pose: { x: center.x, y: center.y, width: box.width, height: box.height, rotation },
    points: corners.map((corner) => placedAt(pivot, corner)),
  };
}
