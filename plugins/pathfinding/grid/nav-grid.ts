import { layerKey, WALL_LAYER_NAME } from '../../collision/collision-layers.js';
import type { Point, Rect, Shape } from '../../geometry/shapes.js';
import { GridCache } from '../cache/grid-cache.js';
import type { PathCache } from '../cache/path-cache.js';
import { classCosts, type CostAt, type TileCosts } from '../search/cell-costs.js';
import { BitGrid } from './bit-grid.js';
import { type CellFrame, indexOfTile, isPadding, tileOf } from './cell-frame.js';
import { forEachCoveredCell } from './covered-cells.js';
import { moveOf, type Directions } from './grid.js';
import { WalkGrid } from './walk-grid.js';
import { WideGrid } from './wide-grid.js';

/** Whom an obstacle stops. */
export interface ObstacleKind {
  readonly collisionLayer: string;
  /** The only layers whose bodies it stops. Default: all. */
  readonly mask?: readonly string[] | null;
  /** A unit vector along an axis, if it stops only those who enter its cells against that direction. */
  readonly oneWay?: Readonly<Point> | null;
}

/** Visits each cell, of a rectangle of tile coordinates, that a map's walls overlap. `isShape` is false for a wall that fills the cell. */
export type MapCover = (
  cells: Rect,
  visit: (x: number, y: number, kind: ObstacleKind, isShape: boolean) => void,
) => void;

/** What decides where a body can go, and at what cost. */
export interface Profile {
  /** How many cells the body spans. */
  readonly columns: number;
  readonly rows: number;
  /** Its collision layer. Without one, no obstacle that has a mask stops it. */
  readonly layer?: string;
  /** The only layers that stop it; null for all. */
  readonly mask: readonly string[] | null;
  /** Costs by tile class, which go before the tiles' own. */
  readonly costs: Readonly<Record<string, number>> | null;
}

/** The cells under the obstacles of one kind. */
interface Obstacles {
  readonly kind: ObstacleKind;
  /** For one-way obstacles, the bits of the moves across a side that they stop; or else 0. */
  readonly barredMove: number;
  /** By cell: the flags `MAP_CELL` and `MAP_SHAPE`, plus `ADDED` for each added obstacle. */
  readonly counts: Uint16Array;
  readonly covered: BitGrid;
}

/** The grids of the bodies that the same obstacles stop, and that have the same costs. */
interface Family {
  readonly profile: Pick<Profile, 'layer' | 'mask'>;
  readonly costAt: CostAt | null;
  readonly stoppedBy: Obstacles[];
  readonly grid: WalkGrid;
  wideGrids: WideGrid[];
}

const WALLS: ObstacleKind = { collisionLayer: WALL_LAYER_NAME };

const MAP_CELL = 1;
const MAP_SHAPE = 2;
const ADDED = 4;

/** The steps between two looks for grids that nobody uses any more. */
const STEPS_BETWEEN_SWEEPS = 64;
/** So few grids are all kept, which spares making them again for the next wave of enemies. */
const SPARE_GRIDS = 8;

function stops({ collisionLayer, mask }: ObstacleKind, body: Family['profile']): boolean {
  const holds = (layers: readonly string[], name?: string): boolean =>
    name !== undefined && layers.some((each) => layerKey(each) === layerKey(name));
  return (!body.mask || holds(body.mask, collisionLayer)) && (!mask || holds(mask, body.layer));
}

/**
 * A level's obstacles by cell, and the grids that follow from them for each profile. Call `applyChanges` before reading
 * a grid. What a grid answers depends on the present tiles, obstacles and cache alone, and not on how they came about.
 */
export class NavGrid {
  /** The grid of `level.paths`: for a body of one cell with no mask, and without costs. */
  readonly grid: WalkGrid;
  /** Goes up when the grids of `gridFor` may have ceased to hold. Whoever has one asks again before reading it. */
  edition: number = 0;
  /** Goes up whenever an obstacle comes or goes, though no cell may open or close. */
  shapeVersion: number = 0;
  /** How many added obstacles are no rectangles of whole cells, plus the cells under the map's wall shapes. */
  offGridShapes: number = 0;
  /** 1 for each cell that a solid tile on the layer `walls` fills. */
  readonly solidWalls: Uint8Array;
  private readonly obstacles: Map<string, Obstacles> = new Map();
  /** Spares working out the key of `obstacles` for each cell. */
  private readonly obstaclesByKind: WeakMap<ObstacleKind, Obstacles> = new WeakMap();
  private readonly walls: Obstacles;
  /** The cells that are no part of the map, if there are any. */
  private readonly padding: readonly BitGrid[];
  private families: Family[] = [];
  /** The grids that have been asked for since the last sweep. */
  private readonly used: Set<WalkGrid> = new Set();
  private steps: number = 0;
  /** The cells' costs for the `costs` of profiles, by their JSON. */
  private readonly costsByKey: Map<string, CostAt | null> = new Map();
  /** The cells whose obstacles or tiles have changed since the last `applyChanges`. */
  private readonly touched: Set<number> = new Set();
  private cache: { readonly table: PathCache; readonly onCircle: () => void } | null = null;

  constructor(
    readonly frame: CellFrame,
    private readonly directions: Directions,
    private readonly mapCover: MapCover,
    private readonly tileCosts: TileCosts,
  ) {
    this.solidWalls = new Uint8Array(frame.width * frame.height);
    this.walls = this.obstaclesOf(WALLS);
    const { width, height, tiling } = frame;
    this.padding = tiling.isStaggered ? [BitGrid.from(width, height, (x, y) => isPadding(frame, y * width + x))] : [];
    this.addMapWalls(frame.tiles);
    this.grid = this.addFamily({ mask: null }, null).grid;
    this.grid.regions.prepare();
  }

  /** Lets the grids answer from a cache. `onCircle` is called for the first route whose moves lead in a circle. */
  useCache(table: PathCache, onCircle: () => void): void {
    let circles = 0;
    this.cache = { table, onCircle: (): void => (circles++ === 0 ? onCircle() : undefined) };
    for (const family of this.families) this.attachCache(family);
  }

  /** Adds an obstacle to the cells under a shape, or takes it away. */
  addObstacle(shape: Shape, change: 1 | -1, kind: ObstacleKind = WALLS): void {
    const { tileWidth, tileHeight, isSquare } = this.frame.tiling;
    const obstacles = this.obstaclesOf(kind);
    const isOnGrid =
      isSquare &&
      shape.kind === 'rect' &&
      [shape.x / tileWidth, shape.y / tileHeight, shape.width / tileWidth, shape.height / tileHeight].every(
        Number.isInteger,
      );
    if (!isOnGrid) this.offGridShapes += change;
    this.shapeVersion++;
    forEachCoveredCell(this.frame, shape, (cell) => {
      obstacles.counts[cell] += change * ADDED;
      this.recount(obstacles, cell);
    });
  }

  /** Reads the map's walls anew in a rectangle of its cells. */
  rereadWalls(cells: Rect): void {
    this.shapeVersion++;
    this.forEachCell(cells, (cell) => {
      this.solidWalls[cell] = 0;
      for (const obstacles of this.obstacles.values()) {
        if (obstacles.counts[cell] & MAP_SHAPE) this.offGridShapes--;
        obstacles.counts[cell] &= -ADDED;
        this.recount(obstacles, cell);
      }
    });
    this.addMapWalls(cells);
  }

  /** Takes note that a rectangle of cells has other tiles, which may cost more or less. */
  rereadCosts(cells: Rect): void {
    if (this.families.some(({ costAt }) => costAt)) this.forEachCell(cells, (cell) => this.touched.add(cell));
  }

  /** Brings every grid up to date with the obstacles and tiles. */
  applyChanges(): void {
    if (this.touched.size === 0) return;
    for (const family of this.families) this.update(family, this.touched);
    this.touched.clear();
  }

  /** The grid for a profile. Throws if a cost is not a number above 0. */
  gridFor(profile: Profile): WalkGrid {
    this.applyChanges();
    const { columns, rows, layer, mask } = profile;
    const costAt = this.costsOf(profile);
    const all = [...this.obstacles.values()];
    const fits = (family: Family): boolean =>
      family.costAt === costAt && all.every(({ kind }) => stops(kind, profile) === stops(kind, family.profile));
    const { grid, wideGrids } = this.families.find(fits) ?? this.addFamily({ layer, mask: mask && [...mask] }, costAt);
    this.used.add(grid);
    if (columns === 1 && rows === 1) return grid;
    let wide = wideGrids.find((each) => each.columns === columns && each.rows === rows);
    if (!wide) wideGrids.push((wide = new WideGrid(grid, columns, rows)));
    this.used.add(wide);
    return wide;
  }

  /** Whether a cell is under an obstacle on the layer `walls` that is not one-way and has no mask. */
  isWall(cell: number): boolean {
    return this.walls.counts[cell] > 0;
  }

  /** Counts a step. Now and then it drops the grids that nobody has asked for since the last time, and has all ask again. */
  step(): void {
    if (++this.steps % STEPS_BETWEEN_SWEEPS !== 0) return;
    const { used, costsByKey } = this;
    if (this.families.reduce((count, { wideGrids }) => count + 1 + wideGrids.length, 0) > SPARE_GRIDS) {
      this.families = this.families.filter(({ grid }) => grid === this.grid || used.has(grid));
      for (const family of this.families) family.wideGrids = family.wideGrids.filter((wide) => used.has(wide));
      used.clear();
      this.edition++;
    }
    const liveCosts = new Set(this.families.map(({ costAt }) => costAt));
    for (const [key, costAt] of costsByKey) if (!costAt || !liveCosts.has(costAt)) costsByKey.delete(key);
  }

  private costsOf({ costs }: Profile): CostAt | null {
    const byClass = classCosts(costs ?? {}, "A chaser's field costs has");
    const key = JSON.stringify([...byClass].sort());
    if (!this.costsByKey.has(key)) this.costsByKey.set(key, this.tileCosts(byClass));
    return this.costsByKey.get(key) ?? null;
  }

  private forEachCell({ x, y, width, height }: Rect, visit: (cell: number) => void): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) visit(indexOfTile(this.frame, column, row));
    }
  }

  private addMapWalls(cells: Rect): void {
    this.mapCover(cells, (x, y, kind, isShape) => {
      const obstacles = this.obstaclesOf(kind);
      const cell = indexOfTile(this.frame, x, y);
      if (isShape && !(obstacles.counts[cell] & MAP_SHAPE)) this.offGridShapes++;
      if (!isShape && obstacles === this.walls) this.solidWalls[cell] = 1;
      obstacles.counts[cell] |= isShape ? MAP_SHAPE : MAP_CELL;
      this.recount(obstacles, cell);
    });
  }

  private obstaclesOf(kind: ObstacleKind): Obstacles {
    let obstacles = this.obstaclesByKind.get(kind);
    if (obstacles) return obstacles;
    const { width, height } = this.frame;
    const { collisionLayer, mask, oneWay } = kind;
    const sides = oneWay ? this.frame.tiling.sidesFacing(oneWay) : [];
    const barredMove = sides.reduce((bits, { step }) => bits | (1 << moveOf(-step.x, -step.y)), 0);
    const key = JSON.stringify([layerKey(collisionLayer), mask?.map(layerKey).sort(), barredMove]);
    obstacles = this.obstacles.get(key);
    if (!obstacles) {
      obstacles = {
        // The mask is an actor's own array, which may change after the actor has gone.
        kind: { collisionLayer, mask: mask && [...mask] },
        barredMove,
        counts: new Uint16Array(width * height),
        covered: new BitGrid(width, height),
      };
      this.obstacles.set(key, obstacles);
      // Profiles that have shared a grid may now need different ones.
      this.edition++;
      for (const { profile, stoppedBy } of this.families) if (stops(kind, profile)) stoppedBy.push(obstacles);
    }
    this.obstaclesByKind.set(kind, obstacles);
    return obstacles;
  }

  private recount({ counts, covered }: Obstacles, cell: number): void {
    const y = (cell / covered.width) | 0;
    const x = cell - y * covered.width;
    if (Math.sign(counts[cell]) === covered.get(x, y)) return;
    covered.flip(x, y);
    if (this.families.length > 0) this.touched.add(cell);
  }

  private addFamily(profile: Family['profile'], costAt: CostAt | null): Family {
    const { frame, directions } = this;
    const stoppedBy = [...this.obstacles.values()].filter(({ kind }) => stops(kind, profile));
    const solid = stoppedBy.filter(({ barredMove }) => barredMove === 0);
    const open = BitGrid.noneOf(frame.width, frame.height, [...this.padding, ...solid.map(({ covered }) => covered)]);
    const family = { profile, costAt, stoppedBy, grid: new WalkGrid({ ...frame, directions }, open), wideGrids: [] };
    if (costAt || solid.length < stoppedBy.length) this.update(family, this.solidWalls.keys());
    this.attachCache(family);
    this.families.push(family);
    return family;
  }

  private attachCache({ profile, grid }: Family): void {
    const { cache } = this;
    if (cache && stops(WALLS, profile)) grid.cache = new GridCache(cache.table, grid, cache.onCircle);
  }

  /** Works out anew whether these cells are blocked, one-way or dear. */
  private update({ costAt, stoppedBy, grid, wideGrids }: Family, cells: Iterable<number>): void {
    const { frame } = this;
    const changed = [];
    let isTerrainChanged = false;
    for (const cell of cells) {
      const y = (cell / frame.width) | 0;
      const x = cell - y * frame.width;
      if (isPadding(frame, cell)) continue;
      const tile = tileOf(frame, cell);
      const cost = costAt ? costAt(tile.x, tile.y) : 1;
      let isBlocked = cost === Infinity;
      let barredMoves = 0;
      for (const { barredMove, covered } of stoppedBy) {
        if (!covered.get(x, y)) continue;
        isBlocked ||= barredMove === 0;
        barredMoves |= barredMove;
      }
      const hasOtherTerrain = grid.setTerrain(cell, cost, barredMoves);
      isTerrainChanged ||= hasOtherTerrain;
      if ((grid.setBlocked(cell, isBlocked) || hasOtherTerrain) && wideGrids.length > 0) changed.push(cell);
    }
    for (const wide of wideGrids) wide.update(changed, isTerrainChanged);
  }
}
