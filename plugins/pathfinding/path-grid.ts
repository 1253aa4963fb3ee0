import { LevelKitError } from '../errors/levelkit-error.js';
import { Tiling } from '../geometry/tiling.js';
import { BitGrid } from './grid/bit-grid.js';
import { frameOf } from './grid/cell-frame.js';
import { MAX_GRID_CELLS } from './grid/grid.js';
import { WalkGrid } from './grid/walk-grid.js';
import { showValue, type Wording } from './point-checks.js';
import { Routes } from './routes.js';
import { checkCost, type TileCosts } from './search/cell-costs.js';
import { SlicedJobs } from './sliced-work.js';

/** How routes run over a `PathGrid`. */
export interface PathGridRules {
  /**
   * What it costs to enter a cell, for `cheapest` and `find`: at least 1, or `Infinity` to avoid the cell.
   * Each search asks anew. Default: 1 everywhere.
   */
  costOf?: (x: number, y: number) => number;
  /** 8, or 4 for no diagonals. Default: 8. */
  directions?: 4 | 8;
  /** Whether opposite edges are joined. Default: false. */
  isLooping?: boolean;
}

/** What a `PathGrid` is made from. */
export interface PathGridOptions extends PathGridRules {
  /** In cells. */
  width: number;
  /** In cells. */
  height: number;
  /** Whether a cell starts blocked. It is asked once for each cell. Default: all are open. */
  isBlocked?: (x: number, y: number) => boolean;
}

/** What `PathGrid.fromTilemapLayer` reads of a `Phaser.Tilemaps.TilemapLayer`. */
export interface TilemapLayerLike {
  /** Phaser's `LayerData`. */
  readonly layer: {
    readonly width: number;
    readonly height: number;
    readonly orientation?: unknown;
    readonly data: readonly (readonly ({ readonly collides: boolean } | null | undefined)[] | undefined)[];
  };
}

const WORDING: Wording = {
  owner: 'PathGrid',
  pixelsRemedy: 'For a point in pixels, divide by the tile size and round down, or use layer.worldToTileXY.',
};

/** Phaser's numbers for the orientations whose tiles have other neighbours than a square grid's. */
const UNSUPPORTED_ORIENTATIONS: ReadonlyMap<unknown, string> = new Map([
  [2, 'staggered'],
  [3, 'hexagonal'],
]);

function checkOptions(options: Partial<Record<keyof PathGridOptions, unknown>> | null | undefined): void {
  const demand = (name: keyof PathGridOptions, need: string, fits: (value: unknown) => boolean): void => {
    if (fits(options?.[name])) return;
    throw new LevelKitError(`PathGrid needs the option ${name} to be ${need}, but got ${showValue(options?.[name])}.`);
  };
  for (const name of ['width', 'height'] as const) {
    demand(name, 'a whole number of cells, at least 1', (value) => Number.isInteger(value) && Number(value) >= 1);
  }
  for (const name of ['isBlocked', 'costOf'] as const) {
    demand(name, "a function of a cell's x and y", (value) => value === undefined || typeof value === 'function');
  }
  demand('directions', '4 or 8', (value) => value === undefined || value === 4 || value === 8);
  demand('isLooping', 'true or false', (value) => value === undefined || typeof value === 'boolean');
}

function walkGridOf({ width, height, isBlocked, directions = 8, isLooping = false }: PathGridOptions): WalkGrid {
  if (width * height > MAX_GRID_CELLS) {
    throw new LevelKitError(
      `PathGrid takes at most 4096 × 4096 cells, but got ${width} × ${height}. Give its size in cells, not in pixels.`,
    );
  }
  const open = BitGrid.from(width, height, (x, y) => !isBlocked?.(x, y));
  return new WalkGrid({ width, height, directions, isLooping }, open);
}

function tileCostsOf({ costOf }: PathGridRules): TileCosts {
  return (byClass) => {
    if (byClass.size > 0) {
      throw new LevelKitError('A PathGrid has no tile classes. Give costs as a function: (cell, cost) => number.');
    }
    return costOf ? (x, y): number => checkCost(costOf(x, y), "PathGrid's costOf gave", x, y) : null;
  };
}

/** Routes on a grid of your own, with no level, map file or Phaser. Cells count from 0, 0 at the top left. */
export class PathGrid extends Routes {
  /** In cells. */
  readonly width: number;
  /** In cells. */
  readonly height: number;

  /** A grid whose blocked cells are the tiles that collide now. Call it after `setCollision` or the like. */
  static fromTilemapLayer(layer: TilemapLayerLike, rules: PathGridRules = {}): PathGrid {
    const layerData = (layer as Partial<TilemapLayerLike> | null | undefined)?.layer;
    // A Tilemap has a `layer` too, but that is whichever was made last.
    if (!layerData?.data || 'layers' in layer) {
      throw new LevelKitError(
        'PathGrid.fromTilemapLayer needs a tilemap layer that has not been destroyed. Pass what map.createLayer returns, ' +
          'which is null if the map has no such layer.',
      );
    }
    const { width, height, orientation, data } = layerData;
    const unsupported = UNSUPPORTED_ORIENTATIONS.get(orientation);
    if (unsupported) {
      throw new LevelKitError(
        `PathGrid.fromTilemapLayer needs an orthogonal or isometric layer, but this one is ${unsupported}.`,
      );
    }
    return new PathGrid({ ...rules, width, height, isBlocked: (x, y) => data[y]?.[x]?.collides ?? false });
  }

  constructor(options: PathGridOptions) {
    checkOptions(options);
    const grid = walkGridOf(options);
    const { width, height, isLooping } = grid;
    super(
      frameOf(Tiling.ofCells(), { x: 0, y: 0, width, height }, isLooping),
      grid,
      tileCostsOf(options),
      new SlicedJobs(),
      WORDING,
    );
    this.width = width;
    this.height = height;
  }

  /** Blocks a cell, or opens it. Every later question takes that into account. */
  setBlocked(x: number, y: number, isBlocked: boolean): void {
    const cell = this.indexOf({ x, y }, 'setBlocked');
    if (cell < 0) {
      throw new LevelKitError(
        `PathGrid.setBlocked got the cell (${x}, ${y}), but the cells run from (0, 0) to (${this.width - 1}, ${this.height - 1}).`,
      );
    }
    if ((isBlocked as unknown) === undefined) {
      throw new LevelKitError(
        'PathGrid.setBlocked needs a third argument: true to block the cell, or false to open it.',
      );
    }
    // A caller without types may pass a tile number.
    this.grid.setBlocked(cell, Boolean(isBlocked as unknown));
  }
}
