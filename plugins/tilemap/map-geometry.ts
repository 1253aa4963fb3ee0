import { LevelKitError } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import { Laps, Topology } from '../geometry/looping.js';
import { contains, intersectionOf, touch, translated, type Point, type Rect, type Shape } from '../geometry/shapes.js';
import { frameOf, tileOf } from '../pathfinding/grid/cell-frame.js';
import { forEachCoveredCell } from '../pathfinding/grid/covered-cells.js';
import type { GroupLayer, Layer, TiledMap, TileLayer } from '../tiled/model.js';
import { edgeOf } from '../tiled/projection.js';
import { blockCells } from './blocks.js';
import type { TileCells } from './editable-cells.js';
import { findWalls, type MapWalls, type ObjectWall } from './find-walls.js';
import { SolidCells } from './solid-cells.js';
import type { CoverVisitor, WallLayer, WallVisitor } from './wall-layer.js';
import { isPlainWall } from './wall-rules.js';

/** The most corners in the outline of the solid cells that are merged: just over what noise gives on the largest layer. */
const MAX_CELL_CORNERS = 13_000_000;

/** What stops movers on a map, as it was loaded or as a level has it. */
export class MapGeometry implements MapWalls {
  /** The box around the map's cells, in pixels. Null on an infinite map with no tiles. */
  readonly bounds: Rect | null;
  readonly isLooping: boolean;
  /** How the map loops, in cells. */
  readonly cellTopology: Topology;
  readonly wallLayers: readonly WallLayer[];
  readonly objectWalls: readonly ObjectWall[];
  readonly collisionLayers: readonly string[];
  /** What has been asked for since the walls last changed. Unedited levels share it with their map. */
  private listed: { walls?: readonly Rect[]; wallShapes?: readonly Shape[] } = {};

  constructor(
    readonly map: TiledMap,
    walls: MapWalls,
    readonly cellsOf: (layer: TileLayer) => TileCells = (layer: TileLayer): TileCells => layer,
  ) {
    this.bounds = edgeOf(map);
    this.isLooping = map.isLooping && map.orientation === 'orthogonal' && this.bounds !== null;
    this.cellTopology = new Topology({ bounds: map.tileBounds, isLooping: this.isLooping });
    ({ wallLayers: this.wallLayers, objectWalls: this.objectWalls, collisionLayers: this.collisionLayers } = walls);
  }

  /** The square cells that are solid on the layer `walls`, as the fewest rectangles in pixels. They are merged when asked for. */
  get walls(): readonly Rect[] {
    return (this.listed.walls ??= this.map.tiling.isSquare ? this.mergeCells() : []);
  }

  /** The walls on the layer `walls` that are not whole square cells. They are listed when asked for. */
  get wallShapes(): readonly Shape[] {
    return (this.listed.wallShapes ??= this.listShapes());
  }

  /** The same geometry over a level's own cells, which are not yet edited. */
  over(cellsOf: (layer: TileLayer) => TileCells): MapGeometry {
    const geometry = new MapGeometry(this.map, this, cellsOf);
    geometry.listed = this.listed;
    return geometry;
  }

  /** Call when an edit has changed a wall. */
  noteEdit(): void {
    this.listed = {};
  }

  /** The walls that change with a layer's tiles: its own, and those where there is no floor. */
  wallLayersOf(layer: Layer | GroupLayer): WallLayer[] {
    return this.wallLayers.filter((each) => each.follows(layer));
  }

  /** The rectangles of the map's cells that an area in pixels overlaps: several if it lies across the seam of a loop. */
  cellsUnder(area: Rect): Rect[] {
    const { x, y, width, height } = area;
    const { tileWidth, tileHeight, tileBounds, tiling } = this.map;
    if (!tiling.isSquare) return [intersectionOf(tiling.cellsNear(area), tileBounds)];
    const [left, top] = [Math.floor(x / tileWidth), Math.floor(y / tileHeight)];
    const [right, bottom] = [Math.ceil((x + width) / tileWidth), Math.ceil((y + height) / tileHeight)];
    const cells = { x: left, y: top, width: right - left, height: bottom - top };
    return this.cellTopology.split(cells).map((part) => intersectionOf(part, tileBounds));
  }

  /**
   * Visits each cell, of a rectangle within the map's cells, once for every tile or object whose walls overlap it, or
   * more often. The time that it takes follows the rectangle's size and the number of object walls.
   */
  forEachCover(cells: Rect, visit: CoverVisitor): void {
    const { x, y, width, height } = this.map.tileBounds;
    const laps = new Laps(this.cellTopology);
    // A wall that sticks out of a loop covers cells on the other side, up to one lap away.
    laps.overlapping({ x: x + width / 2, y: y + height / 2 }, width, height);
    while (laps.next()) {
      const { shiftX, shiftY } = laps;
      this.coverWithin({ ...cells, x: cells.x + shiftX, y: cells.y + shiftY }, (column, row, kind, isShape) =>
        visit(column - shiftX, row - shiftY, kind, isShape),
      );
    }
  }

  /** Visits the walls that touch an area in pixels, and perhaps more near it. Solid cells are merged within each block. */
  forEachWall(area: Rect, visit: WallVisitor): void {
    for (const wall of this.objectWalls) if (touch(wall.bounds, area)) visit(wall.shape, wall, null);
    for (const layer of this.wallLayers) {
      const cells = layer.cellsFrom(this.cellsOf);
      layer.forEachBlockNear(cells, area, (column, row) => layer.forEachWallIn(cells, blockCells(column, row), visit));
    }
  }

  private coverWithin(cells: Rect, visit: CoverVisitor): void {
    const { tiling } = this.map;
    const area = tiling.areaOf(cells);
    for (const layer of this.wallLayers) {
      layer.forEachTileIn(layer.cellsFrom(this.cellsOf), layer.cellsNear(area), (tileX, tileY, walls) => {
        for (const covered of layer.footprintOf(walls)) {
          const cell = tiling.neighbourOf(tileX, tileY, covered);
          if (contains(cells, cell)) visit(cell.x, cell.y, walls, covered.isShape);
        }
      });
    }
    const frame = frameOf(tiling, cells);
    for (const wall of this.objectWalls) {
      if (!touch(wall.bounds, area)) continue;
      forEachCoveredCell(frame, wall.shape, (cell) => {
        const { x, y } = tileOf(frame, cell);
        visit(x, y, wall, true);
      });
    }
  }

  private listShapes(): Shape[] {
    const shapes: Shape[] = [];
    for (const layer of this.wallLayers) {
      layer.forEachTile(layer.cellsFrom(this.cellsOf), (column, row, walls) => {
        if (!isPlainWall(walls)) return;
        if (walls.fillsCell && !this.map.tiling.isSquare) shapes.push(layer.outlineOf(column, row));
        if (walls.shapes.length === 0) return;
        const { x, y } = layer.cornerOf(column, row);
        for (const shape of walls.shapes) shapes.push(translated(shape, x, y));
      });
    }
    for (const wall of this.objectWalls) if (isPlainWall(wall)) shapes.push(wall.shape);
    return shapes;
  }

  private mergeCells(): Rect[] {
    const { tileWidth, tileHeight, file } = this.map;
    // Layers that lie a whole number of cells apart share a grid, which is `shift` pixels off the map's.
    const grids = new Map<string, { shift: Point; cells: SolidCells }>();
    for (const layer of this.wallLayers) {
      const { offset } = layer.source;
      const [columns, rows] = [Math.floor(offset.x / tileWidth), Math.floor(offset.y / tileHeight)];
      const shift = { x: offset.x - columns * tileWidth, y: offset.y - rows * tileHeight };
      const key = `${shift.x},${shift.y}`;
      const grid = grids.get(key) ?? { shift, cells: new SolidCells() };
      grids.set(key, grid);
      layer.forEachTile(layer.cellsFrom(this.cellsOf), (x, y, walls) => {
        if (walls.fillsCell && isPlainWall(walls)) grid.cells.add(x + columns, y + rows);
      });
    }
    const corners = [...grids.values()].reduce((sum, { cells }) => sum + cells.countCorners(), 0);
    if (corners > MAX_CELL_CORNERS) {
      const problem = `The solid cells have about ${corners} corners, past the limit of ${MAX_CELL_CORNERS} for a list of walls. Split the map into levels, or join scattered cells into larger walls.`;
      throw new LevelKitError(problem, { file });
    }
    return [...grids.values()].flatMap(({ shift, cells }) => {
      const walls = cells.rectangles();
      // In place, as there can be millions.
      for (const wall of walls) {
        wall.x = wall.x * tileWidth + shift.x;
        wall.y = wall.y * tileHeight + shift.y;
        wall.width *= tileWidth;
        wall.height *= tileHeight;
      }
      return walls;
    });
  }
}

/** Finds a map's edge and walls. Hiding a layer or an object changes neither. */
export function mapGeometry(map: TiledMap, warn: Warn): MapGeometry {
  return new MapGeometry(map, findWalls(map, warn));
}
