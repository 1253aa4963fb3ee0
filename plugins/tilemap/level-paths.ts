import { LevelKitError } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import { cachePathOf } from '../files/paths.js';
import { isHtmlPage } from '../files/text.js';
import type { Shape } from '../geometry/shapes.js';
import { SlicedJobs } from '../pathfinding/sliced-work.js';
import { LiveSearch } from '../pathfinding/search/live-search.js';
import { Paths } from '../pathfinding/paths.js';
import { NavGrid } from '../pathfinding/grid/nav-grid.js';
import type { TiledMap } from '../tiled/model.js';
import type { MapGeometry } from './map-geometry.js';
import { mapFrame, mapGrid, wallCells } from './map-grid.js';
import { tileCosts } from './tile-costs.js';

/** What a level's pathfinding is made of. */
export interface PathParts {
  readonly navGrid: NavGrid;
  readonly live: LiveSearch;
  readonly paths: Paths;
}

/** A level's pathfinding, which is set up when something first needs it. */
export class LevelPaths {
  private readonly obstacles: Set<{ readonly shape: Shape }> = new Set();
  private readonly finds: SlicedJobs = new SlicedJobs();
  parts: PathParts | undefined;

  constructor(
    private readonly map: TiledMap,
    private readonly geometry: MapGeometry,
    cache: Uint8Array | null,
    private readonly warn: Warn,
  ) {
    if (cache) this.useCache(cache);
  }

  /** The public `level.paths`. Throws if the map can have no routes. */
  get paths(): Paths {
    return this.setUp().paths;
  }

  /** Blocks the cells under a static solid collider, until the returned function is called. */
  block(shape: Shape): () => void {
    const obstacle = { shape };
    this.obstacles.add(obstacle);
    this.parts?.navGrid.addObstacle(shape, 1);
    return () => {
      if (this.obstacles.delete(obstacle)) this.parts?.navGrid.addObstacle(shape, -1);
    };
  }

  /** Answers from these bytes of a `.pfd` file from now on, or warns why it cannot. */
  useCache(bytes: Uint8Array): void {
    if (isHtmlPage(bytes)) return;
    try {
      this.setUp().navGrid.useCache(bytes);
    } catch (error) {
      if (!(error instanceof LevelKitError)) throw error;
      if (this.parts) this.warnOfCache(error.problem);
      else this.warn(`The path cache is not used. ${error.problem}`, { file: cachePathOf(this.map.file) });
    }
  }

  /** Does one fixed step's share of live search. */
  step(): void {
    this.parts?.live.step();
  }

  destroy(): void {
    this.finds.end();
  }

  private warnOfCache(problem: string): void {
    const { file } = this.map;
    const remedy = `Live search takes over. To rebuild the cache, run: npx levelkit build "${file}"`;
    this.warn(`${problem} ${remedy}`, { file: cachePathOf(file) });
  }

  /** Throws if the map can have no routes. */
  setUp(): PathParts {
    if (this.parts) return this.parts;
    const { map, geometry } = this;
    const frame = mapFrame(map, geometry);
    const navGrid = new NavGrid(frame, mapGrid(map, geometry), wallCells(frame, geometry), (problem) =>
      this.warnOfCache(problem),
    );
    for (const shape of geometry.wallShapes) navGrid.addObstacle(shape, 1);
    for (const { shape } of this.obstacles) navGrid.addObstacle(shape, 1);
    return (this.parts = {
      navGrid,
      live: new LiveSearch(navGrid),
      paths: new Paths(navGrid, tileCosts(map), this.finds),
    });
  }
}
