import { LevelKitError } from '../errors/levelkit-error.js';
import { scaledToCell } from '../geometry/body-span.js';
import type { Shape } from '../geometry/shapes.js';
import { frameOf, indexOfTile, isPadding, type CellFrame } from '../pathfinding/grid/cell-frame.js';
import { forEachCoveredCell } from '../pathfinding/grid/covered-cells.js';
import { type Directions, type Grid, MAX_GRID_CELLS } from '../pathfinding/grid/grid.js';
import type { MapObject, TiledMap } from '../tiled/model.js';
import { shapeOf } from '../tiled/object-shape.js';
import { findSetting } from '../tiled/properties.js';
import type { MapGeometry } from './map-geometry.js';
import { isPlainWall, type WallKind } from './wall-rules.js';

/** Where a map's cells lie. Throws if the map can have no routes. */
export function mapFrame(map: TiledMap, { isLooping }: MapGeometry): CellFrame {
  const { file, tiling, tileBounds } = map;
  const frame = frameOf(tiling, tileBounds, isLooping);
  const { width, height } = frame;
  if (width * height > MAX_GRID_CELLS) {
    const problem = `Paths take at most 4096 × 4096 cells, but this map spans ${width} × ${height}${tiling.isStaggered ? ' along its slants' : ''}. Split it into levels.`;
    throw new LevelKitError(problem, { file });
  }
  return frame;
}

/** 1 for each cell that is overlapped by a wall that counts, or is no part of the map. */
export function wallCells(
  frame: CellFrame,
  geometry: MapGeometry,
  counts: (kind: WallKind, isShape: boolean) => boolean,
): Uint8Array {
  const blocked = new Uint8Array(frame.width * frame.height);
  if (frame.tiling.isStaggered) for (const cell of blocked.keys()) blocked[cell] = Number(isPadding(frame, cell));
  geometry.forEachCover(frame.tiles, (x, y, kind, isShape) => {
    if (counts(kind, isShape)) blocked[indexOfTile(frame, x, y)] = 1;
  });
  return blocked;
}

/** What a `BlockingArea` covers: its object's shape or, if that has no size, the box that fits one cell. */
function areaOf(object: MapObject, { tiling }: TiledMap): Shape {
  const tile = { width: tiling.tileWidth, height: tiling.tileHeight };
  const { width, height } = scaledToCell(tiling, tile, tile, false);
  const { x, y } = object.pose;
  return shapeOf(object) ?? { kind: 'rect', x: x - width / 2, y: y - height / 2, width, height };
}

/** The directions that a map's routes take. */
export function directionsOf({ properties, file, tiling }: TiledMap): Directions {
  if (tiling.isHexagonal) return 6;
  const value = findSetting(properties, 'PathDirections')?.[1] ?? 8;
  const directions = Number(value);
  if (directions === 4 || directions === 8) return directions;
  throw new LevelKitError(`The map property PathDirections is ${JSON.stringify(value)}. Make it 4 or 8.`, { file });
}

/** A map's cells as its file has them: blocked by walls, wall shapes and `BlockingArea` objects. Throws if it can have no cache. */
export function mapGrid(map: TiledMap, geometry: MapGeometry): Grid {
  const directions = directionsOf(map);
  if (directions === 6)
    throw new LevelKitError('A hexagonal map searches live, and has no path cache.', { file: map.file });
  const frame = mapFrame(map, geometry);
  const blocked = wallCells(frame, geometry, isPlainWall);
  const areas = map.objects
    .filter(({ className }) => className.trim() === 'BlockingArea')
    .map((area) => areaOf(area, map));
  for (const shape of areas) forEachCoveredCell(frame, shape, (cell) => (blocked[cell] = 1));
  const { width, height, isLooping } = frame;
  return { width, height, isLooping, directions, blocked };
}
