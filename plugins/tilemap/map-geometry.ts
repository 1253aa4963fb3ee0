import { LevelKitError } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import { translated, type Point, type Rect, type Shape } from '../geometry/shapes.js';
import type { Layer, ObjectLayer, TiledMap, TileLayer } from '../tiled/model.js';
import { edgeOf } from '../tiled/projection.js';
import { SolidCells } from './solid-cells.js';
import { isMarkedSolid, isWallLayer, objectWalls, tileWalls, wallRuleOf, type TileWalls } from './wall-rules.js';
import { warnOfUnclearCollides, warnOfUnmarkedWalls } from './wall-warnings.js';

/** The most corners in a map's wall shapes, with a rectangle or circle as two. Each use of a tile repeats all of its shapes. */
const MAX_SHAPE_CORNERS = 2_000_000;
/** The most corners in the outline of a map's solid cells: just over what noise gives on the largest layer. */
const MAX_CELL_CORNERS = 13_000_000;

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

/** Gathers the walls of an orthogonal map, layer by layer. */
class WallCollector {
  readonly shapes: Shape[] = [];
  private corners: number = 0;
  /** Layers that lie a whole number of cells apart share a grid, which is `shift` pixels off the map's. */
  private readonly grids: Map<string, { shift: Point; cells: SolidCells }> = new Map();

  constructor(private readonly map: TiledMap) {}

  addTiles(layer: TileLayer): void {
    const { tileWidth, tileHeight } = this.map;
    const { offset } = layer;
    const [columns, rows] = [Math.floor(offset.x / tileWidth), Math.floor(offset.y / tileHeight)];
    const cells = this.gridAt({ x: offset.x - columns * tileWidth, y: offset.y - rows * tileHeight });
    const rule = wallRuleOf(layer);
    const wallsByGid = new Map<number, TileWalls>();
    let [gid, walls] = [0, tileWalls(this.map, 0, rule)];
    for (const { x: left, y: top, width, height, gids } of layer.chunks) {
      for (let y = top, index = 0; y < top + height; y++) {
        for (let x = left; x < left + width; x++, index++) {
          if (gids[index] === 0) continue;
          if (gids[index] !== gid) {
            gid = gids[index];
            const known = wallsByGid.get(gid);
            walls = known ?? tileWalls(this.map, gid, rule);
            if (!known) wallsByGid.set(gid, walls);
          }
          const { fillsCell, shapes } = walls;
          if (fillsCell) cells.add(x + columns, y + rows);
          if (shapes.length === 0) continue;
          for (const shape of shapes)
            this.add(translated(shape, x * tileWidth + offset.x, y * tileHeight + offset.y), layer);
        }
      }
    }
  }

  addObjects(layer: ObjectLayer, warn: Warn): void {
    const rule = wallRuleOf(layer);
    const isAllWalls = isWallLayer(layer);
    for (const object of layer.objects) {
      const shapes = objectWalls(object, rule);
      for (const shape of shapes) this.add(shape, layer);
      if (isAllWalls && shapes.length === 0 && object.shape !== 'text') {
        const remedy = `Resize it, or move it off the ${layer.name} layer.`;
        warn(`This object has no size, so it is no wall. ${remedy}`, object.place);
      }
    }
  }

  /** The solid cells as rectangles in pixels. */
  walls(): Rect[] {
    const { tileWidth, tileHeight } = this.map;
    const corners = [...this.grids.values()].reduce((sum, { cells }) => sum + cells.countCorners(), 0);
    if (corners > MAX_CELL_CORNERS) {
      const problem = `The solid cells have about ${corners} corners, past the limit of ${MAX_CELL_CORNERS}. Split the map into levels, or join scattered cells into larger walls.`;
      throw new LevelKitError(problem, { file: this.map.file });
    }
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
    this.corners += shape.kind === 'polygon' ? Math.max(2, shape.points.length) : 2;
    if (this.corners > MAX_SHAPE_CORNERS) {
      const problem = `The collision shapes pass the limit of ${MAX_SHAPE_CORNERS} corners. Give the tiles simpler shapes (an oval has 32 corners, a circle counts as 2), or paint a Collision layer instead.`;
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
}

function withoutWalls(map: TiledMap, warn: Warn): MapGeometry {
  const reason = `only orthogonal maps have walls and edges, and this one is ${map.orientation}`;
  for (const layer of map.layers.filter(isWallLayer))
    warn(
      `The ${wallRuleOf(layer) === 'cells' ? 'Collision layer' : 'property Collides'} has no effect: ${reason}.`,
      layer.place,
    );
  if (map.isLooping) warn(`IsLooping has no effect: ${reason}.`, { file: map.file });
  return { bounds: null, isLooping: false, walls: [], wallShapes: [] };
}

/** Finds a map's edge and walls. Hiding a layer or an object changes neither. */
export function mapGeometry(map: TiledMap, warn: Warn): MapGeometry {
  if (map.orientation !== 'orthogonal') return withoutWalls(map, warn);
  warnOfUnclearCollides(map, warn);
  const collector = new WallCollector(map);
  const hasSolidTiles = map.tilesets.some(({ tiles }) =>
    [...tiles.values()].some((tile) => tile.collisionShapes.length > 0 || isMarkedSolid(tile)),
  );
  for (const layer of map.layers) {
    const rule = wallRuleOf(layer);
    if (layer.kind === 'objects') collector.addObjects(layer, warn);
    else if (layer.kind === 'tiles' && (rule === 'marked' ? hasSolidTiles : rule !== 'none')) collector.addTiles(layer);
  }
  const [bounds, walls, wallShapes] = [edgeOf(map), collector.walls(), collector.shapes];
  if (walls.length + wallShapes.length === 0) warnOfUnmarkedWalls(map, warn);
  return { bounds, isLooping: map.isLooping && bounds !== null, walls, wallShapes };
}
