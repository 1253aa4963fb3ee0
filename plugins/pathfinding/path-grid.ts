import { LevelKitError } from '../errors/levelkit-error.js';
import { Tiling } from '../geometry/tiling.js';
import { BitGrid } from './grid/bit-grid.js';
import { type CellFrame, frameOf, isPadding, tileOf } from './grid/cell-frame.js';
import { MAX_GRID_CELLS } from './grid/grid.js';
import { WalkGrid } from './grid/walk-grid.js';
import { showValue, type Wording } from './point-checks.js';
import { Routes } from './routes.js';
import { checkCost, type TileCosts } from './search/cell-costs.js';
import { SlicedJobs } from './sliced-work.js';

/** How routes run over a `PathGrid`. */
export interface PathGridRules {
  /**
   * What it costs to enter a cell, for `cheapest`, `find` and `within`: above 0, or `Infinity` to avoid the cell.
   * Each search asks anew. Default: 1 everywhere.
   */
  costOf?: (x: number, y: number) => number;
  /** 8, or 4 for no diagonals. Hexagons have 6, whatever this says. Default: 8. */
  directions?: 4 | 8;
  /** Whether opposite edges are joined. Default: false. */
  isLooping?: boolean;
}

/** How hexagons are laid out, in Tiled's words. */
export interface HexLayout {
  /** `'y'` shifts every second row to the right, and `'x'` every second column down. */
  staggerAxis: 'x' | 'y';
  /** Which rows or columns are shifted. */
  staggerIndex: 'odd' | 'even';
}

/** What a `PathGrid` is made from. */
export interface PathGridOptions extends PathGridRules {
  /** In cells. */
  width: number;
  /** In cells. */
  height: number;
  /** Whether a cell starts blocked. It is asked once for each cell. Default: all are open. */
  isBlocked?: (x: number, y: number) => boolean;
  /** Makes the cells hexagons, which cannot loop. Default: squares. */
  hexagonal?: HexLayout;
}

/** What `PathGrid.fromTilemapLayer` reads of a `Phaser.Tilemaps.TilemapLayer`. */
export interface TilemapLayerLike {
  /** Phaser's `LayerData`. */
  readonly layer: {
    readonly width: number;
    readonly height: number;
    readonly orientation?: unknown;
    readonly staggerAxis?: string;
    readonly staggerIndex?: string;
    readonly data: readonly (readonly ({ readonly collides: boolean } | null | undefined)[] | undefined)[];
  };
}

const WORDING: Wording = {
  owner: 'PathGrid',
  pixelsRemedy: 'For a point in pixels, divide by the tile size and round down, or use layer.worldToTileXY.',
};

/** Phaser's numbers for two orientations. */
const STAGGERED = 2;
const HEXAGONAL = 3;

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
  if (options?.hexagonal === undefined) return;
  demand('hexagonal', "{ staggerAxis: 'x' or 'y', staggerIndex: 'odd' or 'even' }", (value) => {
    const { staggerAxis, staggerIndex } = (value ?? {}) as Partial<HexLayout>;
    return (staggerAxis === 'x' || staggerAxis === 'y') && (staggerIndex === 'odd' || staggerIndex === 'even');
  });
  demand('isLooping', 'false on hexagons', (value) => !value);
}

function walkGridOf(frame: CellFrame, { isBlocked, directions = 8, hexagonal }: PathGridOptions): WalkGrid {
  const { width, height, isLooping } = frame;
  if (width * height > MAX_GRID_CELLS) {
    const size = `${width} × ${height}${hexagonal ? ', which is the slanted box around its hexagons' : ''}`;
    throw new LevelKitError(
      `PathGrid takes at most 4096 × 4096 cells, but got ${size}. Give its size in cells, not in pixels.`,
    );
  }
  const isOpenHexagon = (column: number, row: number): boolean => {
    const { x, y } = tileOf(frame, row * width + column);
    return !isPadding(frame, row * width + column) && !isBlocked?.(x, y);
  };
  const open = BitGrid.from(width, height, hexagonal ? isOpenHexagon : (x, y): boolean => !isBlocked?.(x, y));
  return new WalkGrid({ width, height, directions: hexagonal ? 6 : directions, isLooping }, open);
}

function tileCostsOf({ costOf }: PathGridRules): TileCosts {
  return (byClass) => {
    if (byClass.size > 0) {
      throw new LevelKitError('A PathGrid has no tile classes. Give costs as a function: (cell, cost) => number.');
    }
    return costOf ? (x, y): number => checkCost(costOf(x, y), "PathGrid's costOf gave", { x, y }) : null;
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
    const { width, height, orientation, staggerAxis, staggerIndex, data } = layerData;
    if (orientation === STAGGERED) {
      throw new LevelKitError(
        'PathGrid.fromTilemapLayer needs an orthogonal, isometric or hexagonal layer, but this one is staggered.',
      );
    }
    const hexagonal = orientation === HEXAGONAL ? ({ staggerAxis, staggerIndex } as HexLayout) : undefined;
    return new PathGrid({ ...rules, width, height, hexagonal, isBlocked: (x, y) => data[y]?.[x]?.collides ?? false });
  }

  constructor(options: PathGridOptions) {
    checkOptions(options);
    const { width, height, isLooping, hexagonal } = options;
    const frame = frameOf(Tiling.ofCells(hexagonal), { x: 0, y: 0, width, height }, isLooping);
    super(frame, walkGridOf(frame, options), tileCostsOf(options), new SlicedJobs(), WORDING);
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
