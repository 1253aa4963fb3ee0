import {
  boundsOf,
  contains,
  cornersOf,
  grown,
  intersectionOf,
  touch,
  translated,
  unionOf,
  type Point,
  type PolygonShape,
  type Rect,
  type Shape,
} from '../geometry/shapes.js';
import { hypot } from '../geometry/portable-math.js';
import { cellOf, frameOf, indexOfTile } from '../pathfinding/grid/cell-frame.js';
import { forEachCoveredCell } from '../pathfinding/grid/covered-cells.js';
import type { GroupLayer, Layer, TiledMap, TileLayer } from '../tiled/model.js';
import { BLOCK_SIDE, BlockMap, forEachBlock } from './blocks.js';
import type { TileCells } from './editable-cells.js';
import { mergeRectangles } from './merge-rectangles.js';
import { NO_WALLS, tileWalls, wallKindOf, wallRuleOf, type TileWalls, type WallKind } from './wall-rules.js';

/** Is told of a cell that a wall overlaps. `isShape` is false for the wall of a tile that fills its cell. */
export type CoverVisitor = (x: number, y: number, kind: WallKind, isShape: boolean) => void;

/** Is told of a cell whose tile has walls. */
export type TileVisitor = (x: number, y: number, walls: TileWalls) => void;

/**
 * Is told of a wall in world pixels. `cell` is that of its tile; null for an object, or for cells that are merged.
 * Merged cells that are not square come with their `block`, in axial coordinates.
 */
export type WallVisitor = (shape: Shape, kind: WallKind, cell: Point | null, block?: Rect) => void;

/** A cell of the map that a tile's walls overlap, as an axial step from the tile's own. */
interface CoveredCell extends Point {
  readonly isShape: boolean;
}

/** In pixels. A line on the border between two cells blocks the one after it, so a shape's box is grown by this. */
const SHAPE_MARGIN = 1 / 64;

/** In cells. A larger area is searched by the layer's chunks, as most of an infinite map may be empty. */
const LARGE_AREA = 256 * BLOCK_SIDE ** 2;

/** What each gid makes solid on one tile layer, worked out once for all its uses and for all levels of the map. */
export class WallLayer {
  /** In pixels from the top left of a cell: the box around the cell and the walls of every gid asked for so far. */
  reach: Rect;
  /** The cells that can hold a tile. */
  readonly extent: Rect;
  /** From the top left of a cell's tile: the box around the cell, and its centre. */
  private readonly cell: Rect;
  private readonly center: Point;
  private readonly byGid: Map<number, TileWalls> = new Map([[0, NO_WALLS]]);
  /** The walls that are a whole cell and no more, so that one such tile in place of another changes no wall. */
  private readonly wholeCells: TileWalls[] = [];
  private readonly footprints: Map<TileWalls, CoveredCell[]> = new Map();

  constructor(
    private readonly map: TiledMap,
    readonly source: TileLayer,
  ) {
    const { tiling } = map;
    const [center, corner] = [tiling.centerOf(0, 0), tiling.cornerOf(0, 0)];
    this.center = { x: center.x - corner.x, y: center.y - corner.y };
    this.reach = this.cell = { ...tiling.box, x: tiling.box.x + this.center.x, y: tiling.box.y + this.center.y };
    this.extent = source.chunks.reduce<Rect>(unionOf, map.tileBounds);
  }

  /** Whether these walls change with the tiles of a layer. */
  follows(layer: Layer | GroupLayer): boolean {
    return layer === this.source;
  }

  /** The gids that these walls are made from, given those of each layer. */
  cellsFrom(cellsOf: (layer: TileLayer) => TileCells): TileCells {
    return cellsOf(this.source);
  }

  wallsOf(gid: number): TileWalls {
    let walls = this.byGid.get(gid);
    if (walls) return walls;
    const made = tileWalls(this.map, gid, wallRuleOf(this.source), wallKindOf(this.source));
    walls = made;
    if (made.fillsCell && made.shapes.length === 0) {
      const isAlike = (other: TileWalls): boolean =>
        other.collisionLayer === made.collisionLayer && other.oneWay === made.oneWay;
      walls = this.wholeCells.find(isAlike) ?? made;
      if (walls === made) this.wholeCells.push(made);
    }
    this.byGid.set(gid, walls);
    this.reach = this.boxOf(walls, this.reach);
    return walls;
  }

  /** The world position of the top left of a cell's tile. */
  cornerOf(x: number, y: number): Point {
    const { offset } = this.source;
    const corner = this.map.tiling.cornerOf(x, y);
    return { x: corner.x + offset.x, y: corner.y + offset.y };
  }

  /** The whole of a cell, in world pixels. */
  outlineOf(x: number, y: number): PolygonShape {
    const { offset } = this.source;
    return translated(this.map.tiling.outlineOf(x, y), offset.x, offset.y) as PolygonShape;
  }

  /** In world pixels, the box around what some cells hold, if that lies within `box` of each one's corner. */
  areaOf(cells: Rect, box: Rect = this.cell): Rect {
    const area = this.map.tiling.areaOf(cells, this.fromCenter(box));
    area.x += this.source.offset.x;
    area.y += this.source.offset.y;
    return area;
  }

  /** The cells whose walls may touch an area in world pixels. */
  cellsNear({ x, y, width, height }: Rect): Rect {
    const { offset } = this.source;
    const area = { x: x - offset.x, y: y - offset.y, width, height };
    return intersectionOf(this.map.tiling.cellsNear(area, this.fromCenter(this.reach)), this.extent);
  }

  /** Grows a box, from a cell's corner, around the walls that come or go when one gid replaces another, if any do. */
  boxOfChange(from: number, to: number, box: Rect | undefined): Rect | undefined {
    const [old, next] = [this.wallsOf(from), this.wallsOf(to)];
    return old === next ? box : this.boxOf(old, box ?? this.boxOf(next, this.cell));
  }

  /** Visits the tiles with walls in a rectangle of cells, row by row. */
  forEachTileIn(cells: TileCells, { x: left, y: top, width, height }: Rect, visit: TileVisitor): void {
    let [gid, walls] = [0, NO_WALLS];
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const found = cells.gidAt(x, y);
        if (found === 0) continue;
        if (found !== gid) walls = this.wallsOf((gid = found));
        if (walls !== NO_WALLS) visit(x, y, walls);
      }
    }
  }

  /** Visits all tiles with walls, in time that follows the layer's chunks and not how far apart they lie. */
  forEachTile({ chunks }: TileCells, visit: TileVisitor): void {
    for (const chunk of chunks) {
      const gidAt = (x: number, y: number): number => chunk.gids[(y - chunk.y) * chunk.width + x - chunk.x];
      this.forEachTileIn({ chunks, gidAt }, chunk, visit);
    }
  }

  /** Visits the blocks whose walls may touch an area in world pixels, row by row. */
  forEachBlockNear(cells: TileCells, area: Rect, visit: (column: number, row: number) => void): void {
    const near = this.cellsNear(area);
    if (near.width * near.height <= LARGE_AREA) {
      forEachBlock(near, visit);
      return;
    }
    const blocks = new BlockMap<Point>();
    for (const used of cells.areas ?? cells.chunks)
      if (touch(used, near)) forEachBlock(intersectionOf(used, near), (x, y) => blocks.set(x, y, { x, y }));
    for (const { x, y } of blocks.values()) visit(x, y);
  }

  /**
   * Visits the walls of the tiles in a rectangle of cells. Solid cells of one collision layer come merged, but for hexagons.
   * `visitIntricate` spares the copying of polygons and of several shapes: it is told of such a solid tile instead.
   */
  forEachWallIn(cells: TileCells, area: Rect, visit: WallVisitor, visitIntricate?: TileVisitor): void {
    const { tiling } = this.map;
    const solids = new Map<string, Uint8Array>();
    this.forEachTileIn(cells, area, (column, row, walls) => {
      const { fillsCell, shapes, oneWay, collisionLayer } = walls;
      if (fillsCell && !oneWay) {
        let solid = solids.get(collisionLayer);
        if (!solid) solids.set(collisionLayer, (solid = new Uint8Array(area.width * area.height)));
        solid[(row - area.y) * area.width + column - area.x] = 1;
        if (shapes.length === 0) return;
      }
      const cell = { x: column, y: row };
      const { x, y } = this.cornerOf(column, row);
      if (fillsCell && oneWay) this.visitLedge(cell, collisionLayer, oneWay, visit);
      if (visitIntricate && !oneWay && (shapes.length > 1 || shapes[0].kind === 'polygon'))
        visitIntricate(column, row, walls);
      else for (const shape of shapes) visit(translated(shape, x, y), walls, cell);
    });
    for (const [collisionLayer, solid] of solids) {
      const kind = { collisionLayer, oneWay: null };
      if (tiling.isHexagonal) this.visitHexagons(solid, area, kind, visit);
      else this.visitMerged(solid, area, kind, visit);
    }
  }

  /** The cells of the map that a tile's walls overlap. */
  footprintOf(walls: TileWalls): readonly CoveredCell[] {
    const known = this.footprints.get(walls);
    if (known) return known;
    const { tileBounds, tiling } = this.map;
    const corner = this.cornerOf(0, 0);
    // No wall matters further than two maps away: one to the far side, and one more across the seam of a loop.
    const [across, down] = [2 * tileBounds.width, 2 * tileBounds.height];
    const frame = frameOf(tiling, { x: -across, y: -down, width: 2 * across, height: 2 * down });
    const cover = (shapes: readonly Shape[], isShape: boolean): CoveredCell[] => {
      const covered = new Set<number>();
      for (const shape of shapes)
        forEachCoveredCell(frame, translated(shape, corner.x, corner.y), (cell) => covered.add(cell));
      return Array.from(covered, (cell) => ({ ...cellOf(frame, cell), isShape }));
    };
    const cell: Shape = tiling.isSquare
      ? { kind: 'rect', ...this.cell }
      : translated(this.outlineOf(0, 0), -corner.x, -corner.y);
    const footprint = [...cover(walls.fillsCell ? [cell] : [], false), ...cover(walls.shapes, true)];
    this.footprints.set(walls, footprint);
    return footprint;
  }

  /** A one-way cell is its box or, if it is not square, a line for each side by which one may only leave it. */
  private visitLedge(cell: Point, collisionLayer: string, oneWay: Readonly<Point>, visit: WallVisitor): void {
    const { tiling } = this.map;
    if (tiling.isSquare) {
      visit({ kind: 'rect', ...this.cell, ...this.cornerOf(cell.x, cell.y) }, { collisionLayer, oneWay }, cell);
      return;
    }
    const outline = this.outlineOf(cell.x, cell.y).points;
    for (const side of tiling.sidesFacing(oneWay)) {
      const index = tiling.sides.indexOf(side);
      const [dx, dy] = [side.to.x - side.from.x, side.to.y - side.from.y];
      const outwards = { x: dy / hypot(dx, dy), y: (0 - dx) / hypot(dx, dy) };
      const points = [outline[index], outline[(index + 1) % outline.length]];
      visit({ kind: 'polygon', points, isClosed: false }, { collisionLayer, oneWay: outwards }, cell);
    }
  }

  /** Visits the solid cells of a rectangle as the fewest rectangles or, if cells are not square, parallelograms. */
  private visitMerged(solid: Uint8Array, area: Rect, kind: WallKind, visit: WallVisitor): void {
    const { tiling } = this.map;
    const { offset } = this.source;
    const grid = frameOf(tiling, area);
    const axial = tiling.isStaggered ? new Uint8Array(grid.width * grid.height) : solid;
    for (let index = 0; axial !== solid && index < solid.length; index++)
      axial[indexOfTile(grid, area.x + (index % area.width), area.y + Math.floor(index / area.width))] = solid[index];
    for (const block of mergeRectangles(axial, grid.width, grid.height)) {
      block.x += grid.x;
      block.y += grid.y;
      if (tiling.isSquare) {
        const { x, y, width, height } = this.areaOf(block);
        visit({ kind: 'rect', x, y, width, height }, kind, null);
        continue;
      }
      const points = cornersOf(block).map(({ x, y }) => ({
        x: tiling.xAt(x, y) + offset.x,
        y: tiling.yAt(x, y) + offset.y,
      }));
      visit({ kind: 'polygon', points, isClosed: true }, kind, null, block);
    }
  }

  /** Visits the outline of each solid cell of a rectangle, with the sides between two of them marked. */
  private visitHexagons(solid: Uint8Array, area: Rect, kind: WallKind, visit: WallVisitor): void {
    const { tiling } = this.map;
    const isSolid = (cell: Point): boolean =>
      contains(area, cell) && solid[(cell.y - area.y) * area.width + cell.x - area.x] === 1;
    solid.forEach((isWall, index) => {
      if (!isWall) return;
      const [x, y] = [area.x + (index % area.width), area.y + Math.floor(index / area.width)];
      let innerSides = 0;
      tiling.sides.forEach(({ step }, side) => (innerSides |= Number(isSolid(tiling.neighbourOf(x, y, step))) << side));
      visit({ ...this.outlineOf(x, y), innerSides }, kind, { x, y });
    });
  }

  private fromCenter({ x, y, width, height }: Rect): Rect {
    return { x: x - this.center.x, y: y - this.center.y, width, height };
  }

  private boxOf({ shapes }: TileWalls, start: Rect): Rect {
    return shapes.reduce((box, shape) => unionOf(box, grown(boundsOf(shape), SHAPE_MARGIN)), start);
  }
}
