// Finds the cells whose tiles may show in a raster, in the order that Tiled draws them.
import { intersectionOf, type Point, type Rect } from '../../../geometry/shapes.js';
import type { TiledMap } from '../../../tiled/model.js';
import type { ChunkRaster, Series } from './chunk-raster.js';
import type { Reach } from './tile-bitmaps.js';

/** Gets a cell's tile coordinates, and its top left in whole world pixels. */
type Visit = (cellX: number, cellY: number, x: number, y: number) => void;

export type CellWalk = (raster: ChunkRaster, visit: Visit) => void;

/** Where the cells of a layer lie. */
export interface CellField {
  /** In tile coordinates; undefined if they go on without end. */
  readonly cells: Readonly<Rect> | undefined;
  /** In whole pixels. */
  readonly offset: Readonly<Point>;
  readonly reach: Readonly<Reach>;
}

/** Gives a cell's tile x or y from its column and row on screen, where a row is a horizontal line of cells. */
type Numbering = (column: number, row: number) => number;

function numbering({ orientation, staggerAxis, staggerIndex }: TiledMap): [x: Numbering, y: Numbering] {
  if (orientation === 'isometric') {
    return [(column, row): number => ((row + 1) >> 1) + column, (column, row): number => (row >> 1) - column];
  }
  if (orientation !== 'orthogonal' && staggerAxis === 'x') {
    const raised = staggerIndex === 'odd' ? 0 : 1;
    return [(column, row): number => 2 * column + ((row + raised) & 1), (_, row): number => row >> 1];
  }
  return [(column): number => column, (_, row): number => row];
}

/** The least and the greatest coordinate that the corners of a rectangle, grown by 1 all round, are taken to. */
function extent(area: Readonly<Rect>, project: (x: number, y: number) => number): [least: number, greatest: number] {
  const values = [area.x - 1, area.x + area.width].flatMap((x) => [
    project(x, area.y - 1),
    project(x, area.y + area.height),
  ]);
  return [Math.min(...values), Math.max(...values)];
}

/** Puts rising columns and rows into the map's render order, which only maps of upright rows have. */
function inRenderOrder({ orientation, renderOrder }: TiledMap, indexes: number[], reversedBy: 'left' | 'up'): number[] {
  const hasOrder = orientation === 'orthogonal' || orientation === 'oblique';
  return hasOrder && renderOrder.includes(reversedBy) ? indexes.reverse() : indexes;
}

function walkOfRows(map: TiledMap, { cells, offset, reach }: CellField): CellWalk {
  const [cellX, cellY] = numbering(map);
  const origin = (column: number, row: number): Point => map.tiling.cornerOf(cellX(column, row), cellY(column, row));
  const series = (axis: 'x' | 'y', start: number, step: number, near: number, far: number): Series => {
    const [least, greatest] = cells ? extent(cells, (x, y) => map.tiling.cornerOf(x, y)[axis]) : [-Infinity, Infinity];
    const [first, last] = [Math.floor((least - start) / step), Math.ceil((greatest - start) / step)];
    return { origin: start + offset[axis], step, first, last, near, far };
  };
  const columnStep = Math.max(1, origin(1, 0).x - origin(0, 0).x);
  const rowStep = Math.max(1, origin(0, 2).y - origin(0, 0).y) / 2;
  const rows = series('y', origin(0, 0).y, rowStep, reach.top, reach.bottom);
  // Every second row starts at the same x.
  const evenAndOdd = [0, 1].map((row) => series('x', origin(0, row).x, columnStep, reach.left, reach.right));

  return (raster: ChunkRaster, visit: Visit): void => {
    const columns = evenAndOdd.map((each) => inRenderOrder(map, raster.reached(each, raster.left), 'left'));
    for (const row of inRenderOrder(map, raster.reached(rows, raster.top), 'up')) {
      const start = origin(0, row);
      const [x, y] = [Math.round(start.x) + offset.x, Math.round(start.y) + offset.y];
      for (const column of columns[row & 1]) visit(cellX(column, row), cellY(column, row), x + column * columnStep, y);
    }
  };
}

/** The rows of an oblique map may slope, so this takes every cell of the box of cells around the raster. */
function walkOfSkewedCells(map: TiledMap, { cells = map.tileBounds, offset, reach }: CellField): CellWalk {
  return (raster: ChunkRaster, visit: Visit): void => {
    const span = raster.pixels.width * raster.stride;
    const [x, y] = [raster.left - offset.x - reach.right, raster.top - offset.y - reach.bottom];
    const area = { x, y, width: span + reach.right - reach.left, height: span + reach.bottom - reach.top };
    const range = (axis: 'x' | 'y', count: number): number[] => {
      const [least, greatest] = extent(area, (cornerX, cornerY) => map.cellAt(cornerX, cornerY)[axis]);
      const margin = 2 + Math.ceil(Math.abs(map.skew.x) / map.tileWidth);
      const first = Math.max(least - margin, cells[axis]);
      return Array.from(
        { length: Math.min(greatest + margin, cells[axis] + count) - first },
        (_, index) => first + index,
      );
    };
    const columns = inRenderOrder(map, range('x', cells.width), 'left');
    for (const row of inRenderOrder(map, range('y', cells.height), 'up')) {
      for (const column of columns) {
        const origin = map.tiling.cornerOf(column, row);
        visit(column, row, Math.round(origin.x) + offset.x, Math.round(origin.y) + offset.y);
      }
    }
  };
}

/** What any tile of a field may cover, in pixels from its cell's centre. */
function boxOf({ tiling }: TiledMap, { offset, reach }: CellField): Rect {
  const [corner, center] = [tiling.cornerOf(0, 0), tiling.centerOf(0, 0)];
  const [x, y] = [corner.x - center.x + offset.x + reach.left, corner.y - center.y + offset.y + reach.top];
  return { x, y, width: reach.right - reach.left, height: reach.bottom - reach.top };
}

/** In world pixels, an area that holds all that the tiles in a rectangle of a field's cells may cover. */
export function areaOfCells(map: TiledMap, cells: Readonly<Rect>, field: CellField): Rect {
  return map.tiling.areaOf(cells, boxOf(map, field));
}

/** A rectangle of a field's cells that holds all whose tiles may show in an area. It has no size if there are none. */
export function cellsShowingIn(map: TiledMap, area: Readonly<Rect>, field: CellField): Rect {
  const near = map.tiling.cellsNear(area, boxOf(map, field));
  return field.cells ? intersectionOf(near, field.cells) : near;
}

export function cellWalk(map: TiledMap, field: CellField): CellWalk {
  return (map.orientation === 'oblique' ? walkOfSkewedCells : walkOfRows)(map, field);
}
