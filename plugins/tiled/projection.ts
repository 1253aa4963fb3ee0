import type { Point, Rect } from '../geometry/shapes.js';
import type { CellLayout, TiledMap } from './model.js';

/** The lengths of a hexagon's flat sides along x and y. One of them is 0, and on a staggered map both are. */
function flatSides({ orientation, staggerAxis, hexSideLength }: CellLayout): Point {
  const side = orientation === 'hexagonal' ? hexSideLength : 0;
  return staggerAxis === 'x' ? { x: side, y: 0 } : { x: 0, y: side };
}

/** A staggered or hexagonal cell's size along one axis: Tiled makes each of its two slopes whole pixels long. */
function cellSize(tileSize: number, flatSide: number): number {
  return 2 * Math.trunc((tileSize - flatSide) / 2) + flatSide;
}

/** The distance between the columns and between the rows of a staggered or hexagonal map. */
function staggerPitch(map: CellLayout): Point {
  const sides = flatSides(map);
  const [width, height] = [cellSize(map.tileWidth, sides.x), cellSize(map.tileHeight, sides.y)];
  return map.staggerAxis === 'x' ? { x: (width + sides.x) / 2, y: height } : { x: width, y: (height + sides.y) / 2 };
}

/** Whether the map's projection slants the shapes of objects. */
export function isSlanted(map: CellLayout): boolean {
  return map.orientation === 'isometric' || map.orientation === 'oblique';
}

/** The world position of a point in the coordinates that Tiled stores objects in. */
export function projectPoint(map: CellLayout, x: number, y: number): Point {
  const { orientation, tileWidth, tileHeight, skew } = map;
  if (orientation === 'oblique') return { x: x + (y * skew.x) / tileHeight, y: y + (x * skew.y) / tileWidth };
  if (orientation !== 'isometric') return { x, y };
  // Both axes count a cell as one tile height.
  return { x: ((x - y) * tileWidth) / (2 * tileHeight) + Math.floor((map.height * tileWidth) / 2), y: (x + y) / 2 };
}

/** The top left, in world pixels, of the tileWidth×tileHeight box of a cell. A tile stands on its bottom left. */
export function cellOrigin(map: CellLayout, x: number, y: number): Point {
  const { orientation, tileWidth, tileHeight, skew } = map;
  if (orientation === 'orthogonal') return { x: x * tileWidth, y: y * tileHeight };
  if (orientation === 'oblique') return { x: x * tileWidth + (y + 1) * skew.x, y: y * tileHeight + x * skew.y };
  if (orientation === 'isometric') {
    const top = projectPoint(map, x * tileHeight, y * tileHeight);
    return { x: top.x - Math.floor(tileWidth / 2), y: top.y };
  }
  const pitch = staggerPitch(map);
  const isAlongX = map.staggerAxis === 'x';
  const shift = ((isAlongX ? x : y) & 1) === (map.staggerIndex === 'odd' ? 1 : 0) ? 0.5 : 0;
  const overhang = tileHeight - cellSize(tileHeight, flatSides(map).y);
  return { x: (isAlongX ? x : x + shift) * pitch.x, y: (isAlongX ? y + shift : y) * pitch.y - overhang };
}

/** The world position of a cell's centre. */
export function cellCenter(map: CellLayout, x: number, y: number): Point {
  if (map.orientation === 'oblique') return projectPoint(map, (x + 0.5) * map.tileWidth, (y + 0.5) * map.tileHeight);
  const origin = cellOrigin(map, x, y);
  return { x: origin.x + map.tileWidth / 2, y: origin.y + map.tileHeight / 2 };
}

/** The cell of a staggered or hexagonal map that holds a world position. */
function staggeredCellAt(map: CellLayout, x: number, y: number): Point {
  const pitch = staggerPitch(map);
  const sides = flatSides(map);
  const slope = 1 - sides.x / map.tileWidth - sides.y / map.tileHeight;
  const [column, row] = [Math.floor(x / pitch.x), Math.floor(y / pitch.y)];
  let nearest = { x: column, y: row };
  let least = Infinity;
  for (const cellY of [row, row - 1]) {
    for (const cellX of [column, column - 1]) {
      const center = cellCenter(map, cellX, cellY);
      const [dx, dy] = [Math.abs(x - center.x) / map.tileWidth, Math.abs(y - center.y) / map.tileHeight];
      const [along, across] = map.staggerAxis === 'x' ? [dx, dy] : [dy, dx];
      // 0.5 on the outline of the cell: on its flat sides, or on its slanted ones.
      const distance = Math.max(across, along + across * slope);
      if (distance < least) [nearest, least] = [{ x: cellX, y: cellY }, distance];
    }
  }
  return nearest;
}

/** The cell that holds a world position. */
export function cellAt(map: CellLayout, x: number, y: number): Point {
  if (map.orientation === 'staggered' || map.orientation === 'hexagonal') return staggeredCellAt(map, x, y);
  const origin = projectPoint(map, 0, 0);
  const column = projectPoint(map, map.orientation === 'isometric' ? map.tileHeight : map.tileWidth, 0);
  const row = projectPoint(map, 0, map.tileHeight);
  const [columnX, rowX, dx] = [column.x - origin.x, row.x - origin.x, x - origin.x];
  const area = columnX * row.y - column.y * rowX;
  return { x: Math.floor((dx * row.y - y * rowX) / area), y: Math.floor((y * columnX - dx * column.y) / area) };
}

/** A map's edge, in pixels; null where it has none: if it is not orthogonal, or infinite with no tiles. */
export function edgeOf({ orientation, tileBounds, tileWidth, tileHeight }: TiledMap): Rect | null {
  const { x, y, width, height } = tileBounds;
  if (orientation !== 'orthogonal' || width * height === 0) return null;
  return { x: x * tileWidth, y: y * tileHeight, width: width * tileWidth, height: height * tileHeight };
}
