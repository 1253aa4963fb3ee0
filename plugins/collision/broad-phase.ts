import { Laps, Topology } from '../geometry/looping.js';
import type { Rect } from '../geometry/shapes.js';
import { BODIES, BodyTable, EDGE, FILLS, OPAQUE, WALLS } from './body-table.js';
import { BodyGrid } from './body-grid.js';
import { IntList } from '../geometry/growing-arrays.js';
import { POINT_SIZE, Search, TOUCH, WALL, WALL_LAYER, type Obstacles, type Probe } from './probes.js';
import { WallCells } from './wall-cells.js';
import type { Outline, WallSource } from './walls.js';
import { KEPT, type Kept } from '../state/kept.js';

/** What a world is made of, in pixels. */
export interface WorldLayout {
  /** Null for a world without an edge. */
  readonly bounds: Rect | null;
  /** The edge, if that is not `bounds` but lies within them. */
  readonly outline?: Outline;
  /** Joins the opposite sides of `bounds`. */
  readonly isLooping: boolean;
  readonly walls: WallSource;
  /** The size of a typical wall piece. It changes how fast the world is, not how it behaves. */
  readonly cellSize: number;
}

/** In pixels. Bodies smaller than this share a grid, so that large ones need not search many tiny cells. */
const SMALLEST_CELL = 16;
/** The longest move or cast, in pixels. A loop has no far end to stop one, so there it is shorter. */
const LONGEST_WAY = 2 ** 30;
const LONGEST_WAY_ON_LOOP = 2 ** 17;
/** A shape that winds round a loop more often than this is searched no further. */
const MOST_LAPS = 4;

/** Knows where the walls and bodies are, and finds those around a probe, across the seam of a loop too. */
export class BroadPhase {
  static readonly [KEPT]: Kept = { fields: ['kinds', 'grids', 'gridOf'], classes: { BodyGrid } };
  readonly bodies: BodyTable = new BodyTable();
  /** The bounds, if they stop bodies. */
  readonly edge: Rect | null;
  readonly outline: Outline | undefined;
  readonly topology: Topology;
  /** Long moves are searched in legs of about this many pixels. */
  readonly legLength: number;
  readonly longestWay: number;
  /** The kinds of body that the world holds, as bits. */
  kinds: number = 0;
  /** The bodies that have been stored since the list was emptied, some more than once. */
  readonly moved: IntList = new IntList();
  private readonly walls: WallCells;
  private readonly wallLayers: number;
  /** Grids whose cells double in size, for each kind of body. */
  private readonly grids: BodyGrid[] = [];
  private readonly gridOf: (BodyGrid | undefined)[] = [];
  /** How far any wall or body has ever stuck out of the bounds of a loop. */
  private overhang: number = 0;
  private readonly laps: Laps;
  private readonly search: Search = new Search();

  constructor({ bounds, outline, isLooping, walls, cellSize }: WorldLayout) {
    this.outline = outline;
    this.edge = isLooping ? null : bounds;
    this.topology = new Topology({ bounds, isLooping });
    this.laps = new Laps(this.topology);
    const { loop } = this.topology;
    this.legLength = Math.max(2 * cellSize, SMALLEST_CELL);
    this.walls = new WallCells(walls, this.legLength);
    this.wallLayers = walls.layers;
    this.longestWay = loop ? LONGEST_WAY_ON_LOOP : LONGEST_WAY;
    if (walls.bounds) this.noteOverhang(walls.bounds);
  }

  /** Call after the walls in an area have changed. */
  refileWalls(area: Rect): void {
    this.walls.forget(area);
    this.noteOverhang(area);
  }

  /** Call after a body has changed in anything but its place. */
  refile(id: number): void {
    const { kind, layer, halfWidth, halfHeight, outerRadius } = this.bodies;
    this.gridOf[id]?.remove(id);
    this.gridOf[id] = undefined;
    if (kind[id] && layer[id]) {
      const reach = Math.max(halfWidth[id], halfHeight[id]) || outerRadius[id];
      let cellSize = SMALLEST_CELL;
      while (cellSize < 2 * reach) cellSize *= 2;
      let grid = this.grids.find((other) => other.kind === kind[id] && other.cellSize === cellSize);
      if (!grid) this.grids.push((grid = new BodyGrid(this.bodies, kind[id], cellSize)));
      grid.add(id);
      this.gridOf[id] = grid;
      this.overhang = Math.max(this.overhang, reach);
    }
    this.kinds = this.grids.reduce((kinds, grid) => (grid.count > 0 ? kinds | grid.kind : kinds), 0);
  }

  /** Puts a body where its probe is. */
  store(probe: Probe): void {
    this.topology.wrap(probe);
    this.bodies.x[probe.id] = probe.x;
    this.bodies.y[probe.id] = probe.y;
    this.bodies.isChanged[probe.id] = 1;
    this.moved.push(probe.id);
    this.gridOf[probe.id]?.update(probe.id);
  }

  /** Whether at least `count` bodies of a body's kind and size are on top of it. It is quick however many there are. */
  isPiled(id: number, count: number): boolean {
    return this.gridOf[id]?.isPiled(id, count) ?? false;
  }

  /** Lists every obstacle of the given kinds within a move's length of a probe, and perhaps a few more. */
  gather(probe: Probe, kinds: number, list: Obstacles): void {
    const { search } = this;
    const { halfWidth, halfHeight, dx, dy } = probe;
    const reach = probe.radius + Math.sqrt(dx * dx + dy * dy) + TOUCH;
    search.x = probe.x;
    search.y = probe.y;
    search.shiftX = search.shiftY = 0;
    search.halfWidth = halfWidth + reach;
    search.halfHeight = halfHeight + reach;
    search.radius = halfWidth === 0 ? reach : Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight) + reach;
    search.hasFills = (kinds & FILLS) !== 0;
    search.hasOneWays = !(kinds & OPAQUE);
    search.wallMask = kinds & OPAQUE ? WALL_LAYER : probe.mask;
    list.count = 0;
    const { loop } = this.topology;
    if (loop) this.collectAroundLoop(loop, probe, kinds, list);
    else this.collect(probe, kinds, list);
    if (!this.edge || !(kinds & EDGE)) return;
    if (this.outline) this.outline.collect(search, list);
    else this.collectEdge(this.edge, probe, list);
  }

  /**
   * Lists what a probe can meet on its move. A slide turns parts of the move along surfaces, and so never leaves the
   * circle that has the move as its diameter.
   */
  gatherAlong(probe: Probe, kinds: number, list: Obstacles): void {
    const { x, y, dx, dy } = probe;
    probe.x += probe.dx = dx / 2;
    probe.y += probe.dy = dy / 2;
    this.gather(probe, kinds, list);
    probe.x = x;
    probe.y = y;
    probe.dx = dx;
    probe.dy = dy;
  }

  private noteOverhang({ x, y, width, height }: Rect): void {
    const { loop } = this.topology;
    if (!loop) return;
    const [right, bottom] = [x + width - loop.x - loop.width, y + height - loop.y - loop.height];
    this.overhang = Math.max(this.overhang, loop.x - x, loop.y - y, right, bottom);
  }

  private collect(probe: Probe, kinds: number, list: Obstacles): void {
    const { search, grids } = this;
    if (kinds & WALLS && search.wallMask & this.wallLayers) this.walls.collect(search, list);
    if (!(kinds & this.kinds & BODIES)) return;
    for (let index = 0; index < grids.length; index++) {
      const grid = grids[index];
      if (grid.kind & kinds && grid.layers & probe.mask) grid.collect(probe, search, list);
    }
  }

  /** Searches each lap that the search reaches. Of a probe larger than the world, the middle is enough. */
  private collectAroundLoop({ x, y, width, height }: Rect, probe: Probe, kinds: number, list: Obstacles): void {
    const { search, laps } = this;
    const way = Math.abs(probe.dx) + Math.abs(probe.dy);
    const reachX = Math.min(search.halfWidth, width + way) + Math.min(this.overhang, MOST_LAPS * width);
    const reachY = Math.min(search.halfHeight, height + way) + Math.min(this.overhang, MOST_LAPS * height);
    // Most probes are far from the seam, and are spared the lap loop.
    if (
      probe.x - reachX >= x &&
      probe.x + reachX < x + width &&
      probe.y - reachY >= y &&
      probe.y + reachY < y + height
    ) {
      this.collect(probe, kinds, list);
      return;
    }
    // Rounded up, because passing a fractional number would allocate.
    laps.overlapping(probe, Math.ceil(reachX), Math.ceil(reachY));
    while (laps.next()) {
      search.shiftX = laps.shiftX;
      search.shiftY = laps.shiftY;
      search.x = probe.x - laps.shiftX;
      search.y = probe.y - laps.shiftY;
      this.collect(probe, kinds, list);
    }
  }

  /** The edge is four walls, each as thick as the world. */
  private collectEdge({ x, y, width, height }: Rect, probe: Probe, list: Obstacles): void {
    const { halfWidth, halfHeight } = this.search;
    const isClearAcross = probe.x - halfWidth > x && probe.x + halfWidth < x + width;
    const isClearDown = probe.y - halfHeight > y && probe.y + halfHeight < y + height;
    if (isClearAcross && isClearDown) return;
    // A point may stand exactly on the edge.
    const inset = probe.radius === POINT_SIZE ? POINT_SIZE : 0;
    for (let side = isClearAcross ? 2 : 0; side < (isClearDown ? 2 : 4); side++) {
      const outwards = side % 2 === 0 ? -1 : 1;
      const obstacle = list.add();
      obstacle.id = WALL;
      obstacle.x = x + width / 2 + (side < 2 ? outwards * (1.5 * width + inset) : 0);
      obstacle.y = y + height / 2 + (side < 2 ? 0 : outwards * (1.5 * height + inset));
      obstacle.halfWidth = width;
      obstacle.halfHeight = height;
      obstacle.radius = obstacle.slant = 0;
    }
  }
}
