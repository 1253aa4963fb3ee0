import { LevelKitError } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import { translated, type Point, type Rect, type Shape } from '../geometry/shapes.js';
import { isCollisionLayer, type Layer, type ObjectLayer, type TiledMap, type TileLayer } from '../tiled/model.js';
import { shapeOf } from '../tiled/object-shape.js';
import { edgeOf } from '../tiled/projection.js';
import { SolidCells } from './solid-cells.js';
import { tileShapesAt, tileShapesInCell } from './tile-shapes.js';

/** The most corners in a map's wall shapes, with a circle as four. Each use of a tile repeats all of its shapes. */
const MAX_CORNERS = 8_000_000;

/** What stops movers on a map. */
export interface MapGeometry {
  /** The edge, in pixels. Null where there is none: on a map that is not orthogonal, or infinite with no tiles. */
  readonly bounds: Rect | null;
  readonly isLooping: boolean;
  /** The solid cells as the fewest rectangles, in pixels. */
  readonly walls: readonly Rect[];
  /** The walls that are not whole cells. */
  readonly wallShapes: readonly Shape[];
}

/** What a tile makes solid, from the top left of its cell. */
interface TileWalls {
  readonly fillsCell: boolean;
  readonly shapes: readonly Shape[];
}

const WHOLE_CELL: TileWalls = { fillsCell: true, shapes: [] };

/** Gathers the walls of an orthogonal map, layer by layer. */
class WallCollector {
  readonly shapes: Shape[] = [];
  private corners: number = 0;
  /** Layers that lie a whole number of cells apart share a grid, which is `shift` pixels off the map's. */
  private readonly grids: Map<string, { shift: Point; cells: SolidCells }> = new Map();
  private readonly wallsByGid: Map<number, TileWalls> = new Map();

  constructor(private readonly map: TiledMap) {}

  /** Adds a Collision layer's cells, or the collision shapes on the tiles of any other. */
  addTiles(layer: TileLayer): void {
    const { tileWidth, tileHeight } = this.map;
    const { offset } = layer;
    const [columns, rows] = [Math.floor(offset.x / tileWidth), Math.floor(offset.y / tileHeight)];
    const cells = this.gridAt({ x: offset.x - columns * tileWidth, y: offset.y - rows * tileHeight });
    const isCollision = isCollisionLayer(layer);
    for (const { x: left, y: top, width, height, gids } of layer.chunks) {
      for (let y = top, index = 0; y < top + height; y++) {
        for (let x = left; x < left + width; x++, index++) {
          if (gids[index] === 0) continue;
          const { fillsCell, shapes } = isCollision ? WHOLE_CELL : this.wallsOf(gids[index]);
          if (fillsCell) cells.add(x + columns, y + rows);
          if (shapes.length === 0) continue;
          for (const shape of shapes)
            this.add(translated(shape, x * tileWidth + offset.x, y * tileHeight + offset.y), layer);
        }
      }
    }
  }

  /** Adds a Collision layer's objects, or the collision shapes on the plain tile objects of any other. */
  addObjects(layer: ObjectLayer, warn: Warn): void {
    const isCollision = isCollisionLayer(layer);
    for (const object of layer.objects) {
      // An object with a class is an actor, which moves and goes, so its tile leaves no wall behind.
      if (!isCollision && object.className !== '') continue;
      const shapes = object.tile ? tileShapesAt(object.tile, object.pose) : [];
      for (const shape of shapes) this.add(shape, layer);
      if (!isCollision || shapes.length > 0 || object.shape === 'text') continue;
      const shape = shapeOf(object);
      if (shape) this.add(shape, layer);
      else
        warn('This object has no size, so it is no wall. Resize it, or move it off the Collision layer.', object.place);
    }
  }

  /** The solid cells as rectangles in pixels. */
  walls(): Rect[] {
    const { tileWidth, tileHeight } = this.map;
    const walls: Rect[] = [];
    for (const { shift, cells } of this.grids.values()) {
      for (const wall of cells.rectangles()) {
        wall.x = wall.x * tileWidth + shift.x;
        wall.y = wall.y * tileHeight + shift.y;
        wall.width *= tileWidth;
        wall.height *= tileHeight;
        walls.push(wall);
      }
    }
    return walls;
  }

  private add(shape: Shape, layer: Layer): void {
    this.corners += shape.kind === 'polygon' ? shape.points.length : 4;
    if (this.corners > MAX_CORNERS) {
      const problem = `The collision shapes pass the limit of ${MAX_CORNERS} corners. Paint a Collision layer instead.`;
      throw new LevelKitError(problem, layer.place);
    }
    this.shapes.push(shape);
  }

  private gridAt(shift: Point): SolidCells {
    const key = `${shift.x},${shift.y}`;
    const grid = this.grids.get(key) ?? { shift, cells: new SolidCells() };
    this.grids.set(key, grid);
    return grid.cells;
  }

  private wallsOf(gid: number): TileWalls {
    let walls = this.wallsByGid.get(gid);
    if (!walls) this.wallsByGid.set(gid, (walls = tileWalls(gid, this.map)));
    return walls;
  }
}

function tileWalls(gid: number, map: TiledMap): TileWalls {
  const tile = map.tileOf(gid);
  const all = tile ? tileShapesInCell(tile, map) : [];
  const isCell = (shape: Shape): boolean =>
    shape.kind === 'rect' &&
    shape.x === 0 &&
    shape.y === 0 &&
    shape.width === map.tileWidth &&
    shape.height === map.tileHeight;
  return { fillsCell: all.some(isCell), shapes: all.filter((shape) => !isCell(shape)) };
}

function withoutWalls(map: TiledMap, warn: Warn): MapGeometry {
  const reason = `only orthogonal maps have walls and edges, and this one is ${map.orientation}`;
  for (const layer of map.layers.filter(isCollisionLayer))
    warn(`The Collision layer has no effect: ${reason}.`, layer.place);
  if (map.isLooping) warn(`IsLooping has no effect: ${reason}.`, { file: map.file });
  return { bounds: null, isLooping: false, walls: [], wallShapes: [] };
}

/** Finds a map's edge and walls. Hiding a layer or an object changes neither. */
export function mapGeometry(map: TiledMap, warn: Warn): MapGeometry {
  if (map.orientation !== 'orthogonal') return withoutWalls(map, warn);
  const collector = new WallCollector(map);
  const hasTileShapes = map.tilesets.some(({ tiles }) =>
    [...tiles.values()].some((tile) => tile.collisionShapes.length > 0),
  );
  for (const layer of map.layers) {
    // A layer with parallax is scenery: it is drawn in no fixed place.
    const isFixed = layer.parallax.x === 1 && layer.parallax.y === 1;
    if (!isCollisionLayer(layer) && !(hasTileShapes && isFixed)) continue;
    if (layer.kind === 'tiles') collector.addTiles(layer);
    else if (layer.kind === 'objects') collector.addObjects(layer, warn);
  }
  const bounds = edgeOf(map);
  return {
    bounds,
    isLooping: map.isLooping && bounds !== null,
    walls: collector.walls(),
    wallShapes: collector.shapes,
  };
}
