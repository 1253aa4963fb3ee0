import { contains, covers, type Point, type Rect } from '../geometry/shapes.js';
import type { CellLayout, TiledMap } from './model.js';

/** What decides where objects are shown. */
export type Projection = Pick<CellLayout, 'orientation' | 'height' | 'tileWidth' | 'tileHeight' | 'skew'>;

/** Whether the map's projection slants the shapes of objects. */
export function isSlanted(map: Projection): boolean {
  return map.orientation === 'isometric' || map.orientation === 'oblique';
}

/** The world position of a point in the coordinates that Tiled stores objects in. */
export function projectPoint(map: Projection, x: number, y: number): Point {
  const { orientation, tileWidth, tileHeight, skew } = map;
  if (orientation === 'oblique') return { x: x + (y * skew.x) / tileHeight, y: y + (x * skew.y) / tileWidth };
  if (orientation !== 'isometric') return { x, y };
  // Both axes count a cell as one tile height.
  return { x: ((x - y) * tileWidth) / (2 * tileHeight) + Math.floor((map.height * tileWidth) / 2), y: (x + y) / 2 };
}

/** The box around a map's cells, in pixels; null for an infinite map with no tiles. */
export function edgeOf({ tileBounds, tiling }: TiledMap): Rect | null {
  return tileBounds.width * tileBounds.height === 0 ? null : tiling.areaOf(tileBounds);
}

/** Whether a point lies within a map's edge, if it has one. */
export function isWithinEdge(map: TiledMap, point: Readonly<Point>): boolean {
  const bounds = edgeOf(map);
  return (
    !bounds || (map.tiling.isSquare ? covers(bounds, point) : contains(map.tileBounds, map.cellAt(point.x, point.y)))
  );
}
