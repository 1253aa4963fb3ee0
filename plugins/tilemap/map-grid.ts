import { LevelKitError } from '../errors/levelkit-error.js';
import type { Shape } from '../geometry/shapes.js';
import type { CellFrame } from '../pathfinding/grid/cell-frame.js';
import { forEachCoveredCell } from '../pathfinding/grid/covered-cells.js';
import { type Grid, MAX_GRID_CELLS } from '../pathfinding/grid/grid.js';
import type { MapObject, TiledMap } from '../tiled/model.js';
import { shapeOf } from '../tiled/object-shape.js';
import { findSetting } from '../tiled/properties.js';
import type { MapGeometry } from './map-geometry.js';
import { isPlainWall, type WallKind } from './wall-rules.js';

/** Where a map's cells lie. Throws if the map can have no routes. */
export function mapFrame(map: TiledMap, { isLooping }: MapGeometry): CellFrame {
  const { file, orientation, tileBounds, tileWidth, tileHeight } = map;
  const { x, y, width, height } = tileBounds;
  if (orientation !== 'orthogonal') {
    throw new LevelKitError(`Paths need an orthogonal map, but this one is ${orientation}.`, { file });
  }
  if (width * height > MAX_GRID_CELLS) {
    const problem = `Paths take at most 4096 × 4096 cells, but this map spans ${width} × ${height}. Split it into levels.`;
    throw new LevelKitError(problem, { file });
  }
  return { x, y, width, height, tileWidth, tileHeight, isLooping };
}

/** 1 for each cell that is overlapped by a wall that counts. */
export function wallCells(
  frame: CellFrame,
  geometry: MapGeometry,
  counts: (kind: WallKind, isShape: boolean) => boolean,
): Uint8Array {
  const blocked = new Uint8Array(frame.width * frame.height);
  geometry.forEachCover(frame, (x, y, kind, isShape) => {
    if (counts(kind, isShape)) blocked[(y - frame.y) * frame.width + x - frame.x] = 1;
  });
  return blocked;
}

function areaOf(object: MapObject, { tileWidth: width, tileHeight: height }: TiledMap): Shape {
  const { x, y } = object.pose;
  return shapeOf(object) ?? { kind: 'rect', x: x - width / 2, y: y - height / 2, width, height };
}

/** The directions that a map's routes take. */
export function directionsOf({ properties, file }: TiledMap): 4 | 8 {
  const value = findSetting(properties, 'PathDirections')?.[1] ?? 8;
  const directions = Number(value);
  if (directions === 4 || directions === 8) return directions;
  throw new LevelKitError(`The map property PathDirections is ${JSON.stringify(value)}. Make it 4 or 8.`, { file });
}

/** A map's cells as its file has them: blocked by walls, wall shapes and `BlockingArea` objects. */
export function mapGrid(map: TiledMap, geometry: MapGeometry): Grid {
  const frame = mapFrame(map, geometry);
  const blocked = wallCells(frame, geometry, isPlainWall);
  const areas = map.objects
    .filter(({ className }) => className.trim() === 'BlockingArea')
    .map((area) => areaOf(area, map));
  for (const shape of areas) forEachCoveredCell(frame, shape, (cell) => (blocked[cell] = 1));
  const { width, height, isLooping } = frame;
  return { width, height, isLooping, directions: directionsOf(map), blocked };
}
