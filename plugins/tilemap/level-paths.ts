import { LevelKitError } from '../errors/levelkit-error.js';
import { refuse, type Warn } from '../errors/warnings.js';
import { cachePathOf } from '../files/paths.js';
import { isHtmlPage } from '../files/text.js';
import type { Shape } from '../geometry/shapes.js';
import { SlicedJobs } from '../pathfinding/sliced-work.js';
import { Paths } from '../pathfinding/paths.js';
import { PathCache } from '../pathfinding/cache/path-cache.js';
import { NavGrid, type MapCover, type ObstacleKind } from '../pathfinding/grid/nav-grid.js';
import type { LevelTiles, TileChange } from './level-tiles.js';
import type { MapGeometry } from './map-geometry.js';
import { directionsOf, mapFrame, mapGrid } from './map-grid.js';
import { tileCosts } from './tile-costs.js';
import { KEPT, type Derives, type Kept } from '../state/kept.js';

/** What a level's pathfinding is made of. */
export interface PathParts {
  readonly navGrid: NavGrid;
  readonly paths: Paths;
}

/** The tiles of a layer that is moved by part of a cell fill no cell, so with such a layer all walls count as shapes. */
function coverOf(geometry: MapGeometry): MapCover {
  const { tiling } = geometry.map;
  const isShifted = geometry.wallLayers.some(
    ({ source: { offset } }) => tiling.columnsIn(offset.x, offset.y) % 1 || tiling.rowsIn(offset.x, offset.y) % 1,
  );
  return (cells, visit) =>
    geometry.forEachCover(cells, isShifted ? (x, y, kind): void => visit(x, y, kind, true) : visit);
}

/** A static solid collider, which blocks the cells under it. */
export class PathObstacle {
  static readonly [KEPT]: Kept = { isValue: true };

  constructor(
    readonly shape: Shape,
    readonly kind: ObstacleKind,
  ) {}
}

/** An obstacle that is about to come (1) or go (-1). */
export type ObstacleChange = readonly [obstacle: PathObstacle, change: 1 | -1];

/** A level's pathfinding, which is set up when something first needs it. */
export class LevelPaths implements Derives {
  static readonly [KEPT]: Kept = { fields: ['obstacles', 'edits', 'wallEdits'], classes: { PathObstacle } };
  /** How often tiles or obstacles have changed, and how often walls or obstacles have. Chasers tell old routes by these. */
  edits: number = 0;
  wallEdits: number = 0;
  private readonly obstacles: Set<PathObstacle> = new Set();
  /** The obstacles that the nav grid has. They differ from `obstacles` only within a rewind. */
  private readonly onGrid: Set<PathObstacle> = new Set();
  private readonly finds: SlicedJobs = new SlicedJobs();
  parts: PathParts | undefined;
  /** Tells how the static bodies' fields have come to differ from `obstacles`, which follow them only at set times in a step. */
  pendingChanges: () => readonly ObstacleChange[] = () => [];
  /** Whether a question of `level.paths` is under way. Its cost function may ask further ones. */
  private isAnswering: boolean = false;

  /** The source of routes is fixed here: the cache and live search break ties differently. */
  constructor(
    private readonly tiles: LevelTiles,
    /** The walls as the map file has them, which is what a cache is built for. */
    loaded: MapGeometry,
    cache: Uint8Array | null,
    private readonly warn: Warn,
  ) {
    tiles.listeners.add({ afterChange: ({ wallArea }: TileChange): void => this.countEdit(!!wallArea) });
    if (!cache || isHtmlPage(cache)) return;
    try {
      const { navGrid } = this.setUp();
      navGrid.useCache(PathCache.open(cache, mapGrid(tiles.map, loaded)), () =>
        this.warnOfCache('The path cache is corrupt: it leads in a circle.'),
      );
    } catch (error) {
      if (!(error instanceof LevelKitError)) throw error;
      if (this.parts) this.warnOfCache(error.problem);
      else warn(`The path cache is not used. ${error.problem}`, { file: cachePathOf(tiles.map.file) });
    }
  }

  /** The public `level.paths`. Throws if the map can have no routes. */
  get paths(): Paths {
    return this.setUp().paths;
  }

  block(obstacle: PathObstacle): void {
    this.obstacles.add(obstacle);
    this.countEdit(true);
    this.addToGrid(obstacle);
  }

  unblock(obstacle: PathObstacle): void {
    if (this.obstacles.delete(obstacle)) this.countEdit(true);
    if (this.onGrid.delete(obstacle)) this.parts?.navGrid.addObstacle(obstacle.shape, -1, obstacle.kind);
  }

  afterRewind(): void {
    for (const obstacle of this.obstacles) this.addToGrid(obstacle);
    for (const obstacle of this.onGrid) if (!this.obstacles.has(obstacle)) this.unblock(obstacle);
  }

  /** Lets go of the grids that nobody uses any more, and brings the others up to date. */
  step(): void {
    this.parts?.navGrid.step();
    this.parts?.navGrid.applyChanges();
  }

  /** Throws if the game waits for a search, as no save can hold what waits. */
  checkSavable(): void {
    if (!this.finds.isBusy) return;
    const problem = 'The game waits for paths.find, which cannot be saved.';
    refuse(`${problem} Save when it has ended, or abort it by its signal.`, { file: this.tiles.map.file });
  }

  destroy(): void {
    this.finds.end();
  }

  /**
   * Answers a question of `level.paths` with the pending changes on the grid, and then takes them off again. Chasers
   * share the grid, and must not learn of a change sooner because a HUD has asked something, perhaps on one machine only.
   */
  private answer<Answer>(navGrid: NavGrid, question: () => Answer): Answer {
    const { isAnswering } = this;
    const changes = isAnswering ? [] : this.pendingChanges();
    for (const [{ shape, kind }, change] of changes) navGrid.addObstacle(shape, change, kind);
    this.isAnswering = true;
    try {
      navGrid.applyChanges();
      return question();
    } finally {
      this.isAnswering = isAnswering;
      for (const [{ shape, kind }, change] of changes) navGrid.addObstacle(shape, change > 0 ? -1 : 1, kind);
      navGrid.applyChanges();
    }
  }

  private countEdit(isOfWalls: boolean): void {
    this.edits++;
    if (isOfWalls) this.wallEdits++;
  }

  private addToGrid(obstacle: PathObstacle): void {
    if (this.onGrid.has(obstacle)) return;
    this.onGrid.add(obstacle);
    this.parts?.navGrid.addObstacle(obstacle.shape, 1, obstacle.kind);
  }

  private warnOfCache(problem: string): void {
    const { file } = this.tiles.map;
    const remedy = `Live search takes over. To rebuild the cache, run: npx levelkit build "${file}"`;
    this.warn(`${problem} ${remedy}`, { file: cachePathOf(file) });
  }

  /** Throws if the map can have no routes. */
  setUp(): PathParts {
    if (this.parts) return this.parts;
    const { tiles } = this;
    const { map, geometry } = tiles;
    const costs = tileCosts(tiles);
    const navGrid = new NavGrid(mapFrame(map, geometry), directionsOf(map), coverOf(geometry), costs);
    for (const { shape, kind } of this.onGrid) navGrid.addObstacle(shape, 1, kind);
    tiles.listeners.add({
      afterChange({ cells, wallArea }: TileChange): void {
        navGrid.rereadCosts(cells);
        if (wallArea) for (const part of geometry.cellsUnder(wallArea)) navGrid.rereadWalls(part);
      },
    });
    const paths = new Paths(navGrid, costs, this.finds, (question) => this.answer(navGrid, question));
    return (this.parts = { navGrid, paths });
  }
}
