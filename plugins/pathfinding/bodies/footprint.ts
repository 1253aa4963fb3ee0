import type { BroadPhase } from '../../collision/broad-phase.js';
import { blockAt, middleOfBlock } from '../../geometry/body-span.js';
import { Vector, type Point } from '../../geometry/shapes.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { indexAt, indexOfBlock, type CellFrame } from '../grid/cell-frame.js';
import { CellSweep } from '../grid/cell-sweep.js';
import type { NavGrid, Profile } from '../grid/nav-grid.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import { BodyCaster } from './body-caster.js';
import { BodyLattice } from './body-lattice.js';
import { hasCornerGap } from './corner-gaps.js';
import { cellOfPlace, CENTER, SIDE, SPOTS } from './route.js';

/** In cells. A shortcut keeps this far from dearer ground, because a body that turns does not hold its line exactly. */
const GROUND_MARGIN = 0.15;
/** How often a line is asked what ground it is on. A corner that slips between two samples is met at the margin. */
const SAMPLES_PER_CELL = 4;

/** Scratch: a point in pixels, and a cell in axial coordinates. */
const sample = new Vector();
const block = new Vector();

/** All about a body that decides its routes. It never changes. Sizes are in pixels. */
export class Build {
  static readonly [KEPT]: Kept = { isValue: true };
  /** The same for builds that have the same routes by cells. */
  readonly cellKey: string;
  /** The same for builds that are alike in all. */
  readonly key: string;

  constructor(
    readonly profile: Profile,
    readonly halfWidth: number,
    readonly halfHeight: number,
    readonly isRound: boolean,
    readonly layerBit: number,
    readonly maskBits: number,
    readonly movesByCell: boolean,
  ) {
    this.cellKey = JSON.stringify([profile, Object.values(profile.costs ?? {}).join()]);
    this.key = [this.cellKey, halfWidth, halfHeight, isRound, layerBit, maskBits, movesByCell].join();
  }
}

/**
 * A level as bodies of one build see it. It follows from the level's obstacles alone, so it is no state. A body that
 * spans several cells is "in" the cell of its top left corner.
 */
export class Footprint {
  readonly frame: CellFrame;
  readonly caster: BodyCaster;
  private readonly sweep: CellSweep;
  // What was last worked out, and for which edition or version of the grids.
  private lastGrid: WalkGrid;
  edition: number;
  private lastLattice: BodyLattice | undefined = undefined;
  private latticeVersion: number = -1;
  private foundCornerGap: boolean = false;
  private cornersVersion: number = -1;
  /** What `version` owes to the grids before the present one. */
  private pastVersions: number = 0;

  /** Throws if one of the build's costs is not a number above 0. */
  constructor(
    readonly build: Build,
    private readonly navGrid: NavGrid,
    readonly broadPhase: BroadPhase,
  ) {
    this.frame = navGrid.frame;
    this.caster = new BodyCaster(broadPhase, build);
    this.sweep = new CellSweep(navGrid, build);
    this.lastGrid = navGrid.gridFor(build.profile);
    this.edition = navGrid.edition;
  }

  get grid(): WalkGrid {
    const { navGrid } = this;
    if (this.edition === navGrid.edition) return this.lastGrid;
    const grid = navGrid.gridFor(this.build.profile);
    if (grid !== this.lastGrid) this.pastVersions += this.lastGrid.version + this.lastGrid.base.version + 1;
    this.edition = navGrid.edition;
    return (this.lastGrid = grid);
  }

  /** Goes up whenever a wall, a static actor or the ground changes, or `grid` is another. */
  get version(): number {
    return this.navGrid.shapeVersion + this.grid.version + this.pastVersions;
  }

  get lattice(): BodyLattice {
    const { version, lastLattice } = this;
    if (lastLattice && version === this.latticeVersion && !lastLattice.isFull) return lastLattice;
    this.latticeVersion = version;
    return (this.lastLattice = new BodyLattice(this, this.caster));
  }

  /** Frees the lattice's memory. */
  dropLattice(): void {
    this.lastLattice = undefined;
  }

  /** Whether the body fits between two corners of whole cells where its grid shows no way. */
  get hasCornerGap(): boolean {
    const version = this.grid.base.version + this.pastVersions;
    if (version !== this.cornersVersion) this.foundCornerGap = hasCornerGap(this);
    this.cornersVersion = version;
    return this.foundCornerGap;
  }

  /** Whether whole cells may hide a way from the body. */
  get needsGaps(): boolean {
    return !this.build.movesByCell && (this.navGrid.offGridShapes > 0 || this.hasCornerGap);
  }

  /** The cell that the body is in when its centre is at a point; past an edge, the nearest one. */
  cellAt(point: Readonly<Point>): number {
    const { columns, rows } = this.build.profile;
    return indexOfBlock(this.frame, blockAt(this.frame.tiling, point, columns, rows, block), columns, rows) | 0;
  }

  /** Where the body's centre is when the body stands squarely in a cell. */
  centerOf(cell: number): Point {
    return this.locate(cell * SPOTS + CENTER);
  }

  /** Where the body's centre is at a place of a route, in pixels. It is written into `point`. */
  locate(place: number, point: Point = { x: 0, y: 0 }): Point {
    const { frame } = this;
    const { columns, rows } = this.build.profile;
    const cell = cellOfPlace(place);
    const row = (cell / frame.width) | 0;
    const spot = place - cell * SPOTS;
    const { tiling } = frame;
    const across = frame.x + cell - row * frame.width + middleOfBlock(tiling, columns);
    const down = frame.y + row + middleOfBlock(tiling, rows);
    point.x = tiling.xAt(across, down);
    point.y = tiling.yAt(across, down);
    if (spot === CENTER) return point;
    const spotsAcross = (spot % SIDE) - SIDE / 2;
    const spotsDown = ((spot / SIDE) | 0) - SIDE / 2;
    point.x += tiling.offsetX(spotsAcross, spotsDown) / SIDE;
    point.y += tiling.offsetY(spotsAcross, spotsDown) / SIDE;
    return point;
  }

  /** Whether the body can make a straight move from a point, without meeting a wall or a static actor. */
  isClear(from: Readonly<Point>, move: Readonly<Point>): boolean {
    const obstacle = this.sweep.run(this.grid.base, from, move);
    return obstacle === 'shape' ? this.caster.isClear(from, move.x, move.y) : obstacle === 'nothing';
  }

  /** The highest cost of the cells that the body's centre enters or passes closely, on a straight move from a point. */
  dearestGround({ x, y }: Readonly<Point>, dx: number, dy: number): number {
    const { frame } = this;
    const { tiling } = frame;
    const { base } = this.grid;
    const aside = (GROUND_MARGIN * tiling.breadth) / Math.sqrt(dx * dx + dy * dy);
    const count = Math.ceil(SAMPLES_PER_CELL * tiling.lengthInCells(dx, dy));
    let dearest = 1;
    for (let side = -1; side <= 1 && count > 0; side++) {
      for (let index = 0, cell = 0; index <= count && cell >= 0; index++) {
        sample.x = x - side * aside * dy + (dx * index) / count;
        sample.y = y + side * aside * dx + (dy * index) / count;
        blockAt(tiling, sample, 1, 1, block);
        const last = cell;
        cell = indexAt(frame, block.x, block.y) | 0;
        if (index > 0 && cell !== last && cell >= 0) dearest = Math.max(dearest, base.costOf(cell));
      }
    }
    return dearest;
  }

  /**
   * A point's cell or, if that is blocked, the nearest open one around it that has the point in sight; -1 if there is
   * none. Such a neighbour must be connected to the cell `joinedTo`, unless that is -1.
   */
  openCellNear(point: Readonly<Point>, joinedTo: number, seesThroughWalls: boolean = false): number {
    const { grid } = this;
    const { columns, rows } = this.build.profile;
    const { topology } = this.broadPhase;
    const middle = this.cellAt(point);
    if (!grid.isBlocked(middle)) return middle;
    let nearest = -1;
    let least = Infinity;
    for (let down = -rows; down <= rows; down++) {
      for (let right = -columns; right <= columns; right++) {
        const cell = grid.cellFrom(middle, right, down);
        if (!grid.connects(cell, joinedTo < 0 ? cell : joinedTo)) continue;
        const center = this.centerOf(cell);
        const dx = topology.offsetX(center.x - point.x);
        const dy = topology.offsetY(center.y - point.y);
        if (dx * dx + dy * dy >= least || !(seesThroughWalls || this.caster.isInSight(point, dx, dy))) continue;
        least = dx * dx + dy * dy;
        nearest = cell;
      }
    }
    return nearest;
  }

  /** The open cell from which a body at a point sets out, even if it has strayed into a wall; -1 if none is close. */
  startCell(point: Readonly<Point>): number {
    const cell = this.openCellNear(point, -1);
    return cell >= 0 ? cell : this.openCellNear(point, -1, true);
  }
}
