import type { Point, Shape } from '../geometry/shapes.js';
import type { Pose, TiledMap, TileRef } from '../tiled/model.js';
import { tileRectIn } from '../tiled/object-pose.js';
import { outlineOf, placedAt, shapeOf, shapeWithin } from '../tiled/object-shape.js';

/** The collision shapes of a tile whose picture, before its flips, has this pose. */
export function tileShapesAt(tile: TileRef, pose: Pose): Shape[] {
  const [scaleX, scaleY] = [pose.width / tile.width, pose.height / tile.height];
  const place = (point: Point): Point => {
    const [x, y] = [(point.x - tile.width / 2) * scaleX, (point.y - tile.height / 2) * scaleY];
    const [across, down] = tile.flipDiagonal ? [y, x] : [x, y];
    return placedAt(pose, { x: tile.flipX ? -across : across, y: tile.flipY ? -down : down });
  };
  return (tile.tileset.tiles.get(tile.id)?.collisionShapes ?? []).flatMap((object): Shape[] => {
    const shape = shapeOf(object);
    if (!shape) return [];
    if (shape.kind === 'polygon') {
      const points = shape.points.map(place);
      return [shape.isClosed ? shapeWithin(points) : { ...shape, points }];
    }
    if (shape.kind === 'circle' && scaleX === scaleY)
      return [{ ...shape, ...place(shape), radius: shape.radius * scaleX }];
    const outline = outlineOf(object.shape, object.pose.width, object.pose.height);
    return [shapeWithin(outline.map((point) => place(placedAt(object.pose, point))))];
  });
}

/** The degrees by which a tile of a hexagonal map is turned clockwise. */
export function hexTurnOf({ flipDiagonal, rotate120 }: TileRef): number {
  return 60 * Number(flipDiagonal) + 120 * Number(rotate120);
}

/** The collision shapes of a tile in a layer, from the top left of its cell. */
export function tileShapesInCell(tile: TileRef, map: TiledMap): Shape[] {
  const { width, height } =
    tile.tileset.tileRenderSize === 'grid' ? { width: map.tileWidth, height: map.tileHeight } : tile;
  const picture = tileRectIn({ x: 0, y: map.tileHeight - height, width, height }, tile);
  const isHexagonal = map.orientation === 'hexagonal';
  // A tile whose sides are swapped still stands on the bottom left of its cell.
  const shift = tile.flipDiagonal && !isHexagonal ? (height - width) / 2 : 0;
  const center = { x: picture.x + picture.width / 2 + shift, y: picture.y + picture.height / 2 + shift };
  const rotation = isHexagonal ? (hexTurnOf(tile) * Math.PI) / 180 : 0;
  return tileShapesAt(isHexagonal ? { ...tile, flipDiagonal: false } : tile, { ...picture, ...center, rotation });
}
