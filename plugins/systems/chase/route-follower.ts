import type { Point } from '../../geometry/shapes.js';
import { RouteRequest } from '../../pathfinding/search/route-request.js';
import type { ChaseWorld } from './chase-world.js';
import type { Goal } from './goal.js';
import type { GridAgent } from './grid-agent.js';

/** Nearer than this many pixels is there. */
export const THERE = 1e-3;

/** What a chaser heads for. */
export type Heading =
  /** Its aim, which is a cell on its route. */
  | 'waypoint'
  /** Its last aim, until live search has a route. */
  | 'waiting'
  /** The goal, to which the way is clear. */
  | 'straight'
  /** The goal, from the end of its route and as far as the walls let it. */
  | 'closing'
  /** Nothing: it stands at the end of its route. */
  | 'resting';

/** Works out where a chaser should head next to get to its goal. */
export class RouteFollower {
  heading: Heading = 'waiting';
  aimX: number = 0;
  aimY: number = 0;
  /** Whether a route leads all the way to the goal. */
  reachesGoal: boolean = true;
  private readonly guide: RouteRequest;
  /** The cell at the aim, or -1. */
  private aimCell: number = -1;
  /** Where the route ends: the goal's cell, or the nearest to it that can be reached. */
  private endCell: number = -1;
  /** How far it may be from the goal and still be closing in, in pixels. */
  private closingRange: number = 0;

  constructor(
    private readonly walker: GridAgent,
    private readonly world: ChaseWorld,
  ) {
    this.guide = new RouteRequest(walker.grid);
    this.reset();
  }

  /** Whether it was waiting, and the search is done. */
  get hasNews(): boolean {
    return this.heading === 'waiting' && this.guide.state === 'idle';
  }

  /** Whether it heads for the goal, or for the last cell of its route. */
  get isOnLastLeg(): boolean {
    return this.aimCell < 0 || this.aimCell === this.endCell;
  }

  /** Forgets the way, and aims where the chaser stands. */
  reset(): void {
    this.guide.forget();
    this.guide.grid = this.walker.grid;
    this.endCell = -1;
    this.stand('waiting');
  }

  /** Plans a free move to a goal that has just been located. `lookahead` is in cells. */
  plan(goal: Goal, lookahead: number): void {
    const { walker, world } = this;
    const { place, dx, dy } = goal;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (this.guide.grid !== walker.grid) this.reset();
    if (walker.isGhost || walker.isClearToGoal(goal)) {
      this.reset();
      this.reachesGoal = isOnMap(place, world);
      this.heading = this.reachesGoal ? 'straight' : 'closing';
      this.aimX = place.x;
      this.aimY = place.y;
      return;
    }

    const lastEnd = this.endCell;
    const start = this.startCell();
    if (start >= 0) this.chooseEnd(start, place);
    else this.reachesGoal = false;
    // Closing in may slide it out of the last cell. Were it sent back each time, it would jitter.
    const isClosing = this.heading === 'closing' && this.endCell === lastEnd && distance <= this.closingRange;
    if (isClosing && this.mayCloseOn(goal)) return;
    if (start < 0 || (start === this.endCell && this.isAt(start))) {
      this.stand(start < 0 || this.mayCloseOn(goal) ? 'closing' : 'resting');
      this.closingRange = distance + world.cellSize;
    } else if (start === this.endCell) this.aimAt(start);
    else this.aimAlongRoute(start, lookahead);
  }

  /** Plans the move to the next cell, or to the centre of its own. At the end of its route it is `resting`. */
  planByCell(goal: Readonly<Point>): void {
    const { walker } = this;
    if (this.guide.grid !== walker.grid) this.reset();
    const own = walker.cell;
    const start = walker.isGhost || !walker.grid.blocked[own] ? own : walker.wayOut();
    if (start >= 0 && !this.isAt(start)) {
      this.aimAt(start);
      return;
    }
    let next = -1;
    if (walker.isGhost) {
      this.reachesGoal = isOnMap(goal, this.world);
      this.endCell = walker.cellAt(goal);
      next = this.ghostStep(start);
    } else if (start >= 0) {
      this.chooseEnd(start, goal);
      if (start !== this.endCell) next = this.askFrom(start);
    } else this.reachesGoal = false;
    if (next >= 0) this.aimAt(next);
    else this.stand(start < 0 || start === this.endCell ? 'resting' : 'waiting');
  }

  /** The cells that it means to pass, from its aim on. */
  cellsAhead(): number[] {
    const { grid } = this.guide;
    const cells = [];
    this.world.navGrid.settle();
    for (let cell = this.aimCell; cell >= 0 && cells.length < grid.blocked.length;) {
      cells.push(cell);
      if (this.walker.isGhost) cell = this.ghostStep(cell);
      else cell = grid.connects(cell, this.endCell) ? this.next(cell) : -1;
    }
    return cells;
  }

  /** A body that walls do not stop must not close in through one. A static goal next to it is itself the wall. */
  private mayCloseOn({ dx, dy, outline }: Goal): boolean {
    if (this.walker.isSolid || this.reachesGoal) return true;
    if (!outline?.isStatic) return false;
    return Math.max(Math.abs(dx) - outline.halfWidth, Math.abs(dy) - outline.halfHeight) < 1.5 * this.world.cellSize;
  }

  /** Its own cell as a rule. A shortcut may cross cells that have no route, and then its aim stands in. */
  private startCell(): number {
    const { walker, guide, aimCell, endCell } = this;
    const { grid } = walker;
    const own = walker.cell;
    const isOpen = grid.blocked[own] === 0;
    const isOffTrail = aimCell >= 0 && !guide.knows(own, endCell) && guide.knows(aimCell, endCell);
    if (isOpen && !isOffTrail) return own;
    if (grid.connects(aimCell, aimCell) && walker.isClearTo(aimCell)) return aimCell;
    return isOpen ? own : walker.wayOut();
  }

  private chooseEnd(start: number, goal: Readonly<Point>): void {
    const { walker, endCell } = this;
    const { grid } = walker;
    const wanted = walker.cellAt(goal);
    const end = grid.blocked[wanted] ? walker.openCellNear(goal, start) : wanted;
    const isJoined = grid.connects(start, end);
    this.reachesGoal = isJoined && isOnMap(goal, this.world);
    // Of equally near cells it keeps the one that it had, or it might walk to and fro between two.
    this.endCell = isJoined ? end : grid.nearestCells.nearest(grid.connects(start, endCell) ? endCell : start, wanted);
  }

  /** Aims at a cell as far along the route as it can go in a straight line. */
  private aimAlongRoute(start: number, lookahead: number): void {
    const { walker } = this;
    const { ahead } = this.world;
    let count = 0;
    for (let cell = this.askFrom(start); cell >= 0; cell = count < lookahead ? this.next(cell) : -1) {
      ahead[++count] = cell;
    }
    if (count === 0) {
      this.heading = 'waiting';
      return;
    }
    while (count > 1 && !walker.isClearTo(ahead[count])) count >>= 1;
    // A round body slides past the corner of a doorway. A box must line up first.
    const slides = walker.isRound && start === walker.cell;
    this.aimAt(count > 1 || slides || this.isAt(start) || walker.isClearTo(ahead[1]) ? ahead[count] : start);
  }

  /** The first cell after `start`, with a question to the live search if the cache does not serve. */
  private askFrom(start: number): number {
    const { navGrid, live } = this.world;
    const { guide } = this;
    if (navGrid.cache && guide.grid === navGrid.grid) guide.forget();
    else live.ask(guide, start, this.endCell);
    return this.next(start);
  }

  private next(cell: number): number {
    const { cache, grid } = this.world.navGrid;
    if (cell === this.endCell) return -1;
    return cache && this.guide.grid === grid ? cache.next(cell, this.endCell) : this.guide.next(cell);
  }

  /** The neighbour that is nearest the end in a straight line; -1 at the end. */
  private ghostStep(from: number): number {
    const { walker, endCell } = this;
    const { nearestCells } = walker.grid;
    let best = from;
    for (let move = 0; move < 8; move++) {
      const cell = walker.stepFrom(from, move);
      if (cell >= 0 && nearestCells.squaredDistance(cell, endCell) < nearestCells.squaredDistance(best, endCell))
        best = cell;
    }
    return best === from ? -1 : best;
  }

  private stand(heading: Heading): void {
    this.heading = heading;
    this.aimCell = -1;
    this.aimX = this.walker.state.x;
    this.aimY = this.walker.state.y;
  }

  private aimAt(cell: number): void {
    this.heading = 'waypoint';
    this.aimCell = cell;
    this.aimX = this.walker.centerX(cell);
    this.aimY = this.walker.centerY(cell);
  }

  private isAt(cell: number): boolean {
    const { walker, world } = this;
    const { x, y } = walker.state;
    return (
      Math.abs(world.across(walker.centerX(cell) - x)) + Math.abs(world.down(walker.centerY(cell) - y)) < 2 * THERE
    );
  }
}

function isOnMap({ x, y }: Readonly<Point>, { level }: ChaseWorld): boolean {
  const { bounds, isLooping } = level;
  if (isLooping || !bounds) return true;
  return x >= bounds.x && y >= bounds.y && x <= bounds.x + bounds.width && y <= bounds.y + bounds.height;
}
