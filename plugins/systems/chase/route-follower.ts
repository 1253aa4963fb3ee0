import { STEP_SECONDS } from '../../level/fixed-step.js';
import type { Movement } from '../movement/movement.js';
import type { Chase } from './chase.js';
import { covers, type Point } from '../../geometry/shapes.js';
import { RouteRequest } from '../../pathfinding/search/route-request.js';
import type { ChaseWorld } from './chase-world.js';
import { Destination } from './destination.js';
import { GapFollower } from './gap-follower.js';
import type { GridAgent } from './grid-agent.js';

/** A chaser plans once in this many steps, and in between only steers. */
export const STEPS_BETWEEN_PLANS = 8;
/** The most cells of its route that a chaser looks ahead. */
const LONGEST_LOOKAHEAD = 32;
/** A chaser looks this many cells beyond those that it can cover before its next plan, and then brake in. */
const SPARE_LOOKAHEAD = 4;
/** For each so many cells to its goal, a chaser that goes straight lets one plan pass without checking the way. */
const CELLS_PER_SKIPPED_CHECK = 6;
const MOST_SKIPPED_CHECKS = 3;
/** A chaser within this many pixels of a point is on it. */
export const ARRIVAL_DISTANCE = 1e-3;

/** Scratch space for the cells that one chaser looks ahead. */
const ahead = new Int32Array(LONGEST_LOOKAHEAD + 1);

/** What a chaser heads for. */
export type Heading =
  /** The centre of a cell on its route, or a node of its way through gaps. */
  | 'waypoint'
  /** The point that it headed for before, until live search has a route. */
  | 'waiting'
  /** The goal, to which the way is clear. */
  | 'straight'
  /** The goal, from the end of its route and as far as the walls let it. */
  | 'closing'
  /** Nothing: it stands at the end of its route. */
  | 'resting';

/** Finds a chaser's route to its goal, and says which point of it to head for. */
export class RouteFollower {
  /** Null while the chaser has no goal. */
  destination: Destination | null = null;
  heading: Heading = 'waiting';
  /** Whether a route leads all the way to the goal. */
  reachesGoal: boolean = true;
  /** Whether its detour leads only to the edge of a crowd that stands on the goal. */
  endsInCrowd: boolean = false;
  /** The offset from the chaser to what it heads for, as of the last `aim`, in pixels. */
  dx: number = 0;
  dy: number = 0;
  /** Within this many pixels of a waypoint, the chaser has passed it. */
  waypointRadius: number = 0;
  readonly gaps: GapFollower;
  private readonly request: RouteRequest;
  /** What the chaser heads for when that is not the goal itself. */
  waypointX: number = 0;
  waypointY: number = 0;
  /** The cell of the waypoint; -1 if there is none. */
  private waypointCell: number = -1;
  /** Where the route ends: the goal's cell, or the nearest to it that can be reached. */
  private endCell: number = -1;
  /** A cell that one-way tiles were found to bar the chaser from, at that version of the grid, and the nearest to it. */
  private cutOff: { readonly goal: number; readonly end: number; readonly version: number } | null = null;
  /** How far the chaser may be from the goal and still be `closing`, in pixels. */
  private closingRange: number = 0;
  /** How many plans in a row have taken the straight way to be still clear. */
  private skippedChecks: number = 0;
  /** Whether the chaser was held up, as of the last plan. */
  private isBlocked: boolean = false;

  constructor(
    private readonly agent: GridAgent,
    private readonly world: ChaseWorld,
  ) {
    this.request = new RouteRequest(agent.grid);
    this.gaps = new GapFollower(agent, world);
    this.reset();
  }

  /** Whether the chaser is `waiting`, and has a route by cells or no search left to wait for. */
  get isSearchDone(): boolean {
    if (this.heading !== 'waiting' || this.request.state !== 'idle') return false;
    return !this.gaps.isSearching || (this.reachesGoal && this.next(this.agent.cell) >= 0);
  }

  /** Whether it follows a detour that leads past the bodies in its way. */
  get isGoingRound(): boolean {
    return this.gaps.isDetouring && this.gaps.hasWay && !this.endsInCrowd;
  }

  /** Whether it heads for the goal, or for the last cell of its route. */
  get isOnLastLeg(): boolean {
    return this.gaps.hasWay ? this.gaps.isOnLastNode : this.waypointCell < 0 || this.waypointCell === this.endCell;
  }

  /** Whether the chaser was within `waypointRadius` of its waypoint at the last `aim`. */
  get isAtWaypoint(): boolean {
    return this.dx * this.dx + this.dy * this.dy <= this.waypointRadius * this.waypointRadius;
  }

  private get headsForGoal(): boolean {
    return this.heading === 'straight' || this.heading === 'closing';
  }

  /** Updates `dx` and `dy`. */
  aim(): void {
    const { destination, world } = this;
    if (destination && this.headsForGoal) {
      destination.locate();
      this.dx = destination.dx;
      this.dy = destination.dy;
    } else {
      this.dx = world.topology.offsetX(this.waypointX - this.agent.x);
      this.dy = world.topology.offsetY(this.waypointY - this.agent.y);
    }
  }

  /** Forgets the route but not the goal, and waits where the chaser stands. */
  reset(): void {
    this.gaps.reset();
    this.request.forget();
    this.request.grid = this.agent.grid;
    this.endCell = -1;
    this.cutOff = null;
    this.stand('waiting');
  }

  /** Chooses the heading towards a goal, to suit the way that the actor moves. Without a goal it drops the route. */
  plan(goal: Readonly<Point> | null, actor: Movement & Chase, isBlocked: boolean): void {
    const { agent, world } = this;
    if (!goal) {
      this.destination = null;
      this.reset();
      return;
    }
    const destination = goal === this.destination?.goal ? this.destination : new Destination(goal, agent, world);
    if (destination !== this.destination || isBlocked) this.skippedChecks = MOST_SKIPPED_CHECKS;
    this.destination = destination;
    this.isBlocked = isBlocked;
    destination.locate();
    destination.box?.measure();
    if (this.request.grid !== agent.grid) this.reset();
    if (actor.movesByCell) {
      this.waypointRadius = ARRIVAL_DISTANCE;
      const { isDetouring } = this.gaps;
      if (isDetouring && this.planByGaps(destination, 0)) return;
      // Where there is no way round, a move that is under way goes on.
      if (!isDetouring || this.heading !== 'waypoint' || this.isAtWaypoint) this.planByCell(destination);
      return;
    }
    const stride = actor.maxSpeed * STEP_SECONDS;
    const brakingDistance = (actor.maxSpeed * actor.maxSpeed) / (2 * actor.accel) + stride;
    const cells = (brakingDistance + stride * STEPS_BETWEEN_PLANS) / world.cellSize;
    const lookahead = cells < LONGEST_LOOKAHEAD - SPARE_LOOKAHEAD ? (cells | 0) + SPARE_LOOKAHEAD : LONGEST_LOOKAHEAD;
    this.waypointRadius = Math.min(brakingDistance, world.cellSize / 4);
    if (!this.planStraight(destination)) this.planFreely(destination, lookahead);
  }

  /** Has a restored chaser that moves by cell finish its move to the cell with this centre. */
  resumeGlide(x: number, y: number, goal: Readonly<Point>): void {
    this.destination = new Destination(goal, this.agent, this.world);
    this.destination.box?.measure();
    this.waypointRadius = ARRIVAL_DISTANCE;
    this.aimAt(this.agent.cellAt({ x, y }));
  }

  /** The points that the chaser means to pass, from where it stands. Past a seam they go on beyond the map's edge. */
  points(): Point[] {
    const { destination, agent, world } = this;
    if (!destination) return [];
    const points = [{ x: agent.x, y: agent.y }];
    destination.locate();
    const way = this.gaps.hasWay ? this.gaps.points() : this.cellsAhead().map((cell) => agent.centerOf(cell));
    for (const { x, y } of this.headsForGoal ? [destination] : way) {
      const last = points[points.length - 1];
      points.push({ x: last.x + world.topology.offsetX(x - last.x), y: last.y + world.topology.offsetY(y - last.y) });
    }
    return points;
  }

  /** Heads straight for the goal if the way is clear, and returns whether it is. */
  private planStraight(destination: Destination): boolean {
    const { agent, world, gaps } = this;
    const cells = (Math.abs(destination.dx) + Math.abs(destination.dy)) / world.cellSize;
    const maySkip = this.skippedChecks + 1 <= Math.min(cells / CELLS_PER_SKIPPED_CHECK, MOST_SKIPPED_CHECKS);
    if (this.heading === 'straight' && maySkip && !gaps.isDetouring) {
      this.skippedChecks++;
      return true;
    }
    this.skippedChecks = 0;
    if (!agent.isClearToGoal(destination, gaps.isNeeded) || !gaps.isPastDetour(destination)) return false;
    this.reset();
    this.reachesGoal = isOnMap(destination, world);
    this.heading = this.reachesGoal ? 'straight' : 'closing';
    this.waypointX = destination.x;
    this.waypointY = destination.y;
    return true;
  }

  /** Plans a move at any angle, with shortcuts of up to `lookahead` cells. Whole cells serve until a way by gaps is found. */
  private planFreely(destination: Destination, lookahead: number): void {
    const { gaps } = this;
    if (!gaps.isNeeded && !gaps.isDetouring) gaps.reset();
    else if (this.planByGaps(destination, lookahead)) return;

    const lastEnd = this.endCell;
    const start = this.startCell();
    if (start >= 0) this.chooseEnd(start, destination);
    else this.reachesGoal = false;
    if (gaps.isSearching && (!this.reachesGoal || start === this.endCell)) this.stand('waiting');
    else if (this.endCell === lastEnd && this.keepsClosing(destination)) return;
    else if (start < 0 || (start === this.endCell && this.isAt(start))) this.endRoute(destination, start < 0);
    else if (start === this.endCell) this.aimAt(start);
    else this.aimAlongRoute(start, lookahead);
  }

  /** Plans along the way over the body's lattice, and returns whether there is one. */
  private planByGaps(destination: Destination, lookahead: number): boolean {
    const { agent, gaps, world } = this;
    const isJostled = this.isBlocked && lookahead > 0;
    // In a crowd nobody comes exactly to a node. A round body need not: it slides past the corner.
    gaps.plan(destination, lookahead * world.cellSize, isJostled && agent.isRound ? this.waypointRadius : 0);
    const isCrowded = gaps.isDetouring && gaps.hasWay && gaps.endsInCrowd(destination);
    if (gaps.isDetouring && !gaps.isSearching && !isCrowded && (!gaps.reachesGoal || gaps.isAtEnd())) {
      // The detour is over, or there is none, and then the body in the way may yet move.
      gaps.reset();
      return lookahead > 0 && gaps.isNeeded && this.planByGaps(destination, lookahead);
    }
    this.endsInCrowd = isCrowded;
    if (!gaps.hasWay) return false;
    this.request.forget();
    this.waypointCell = this.endCell = -1;
    this.reachesGoal = isCrowded || (gaps.reachesGoal && isOnMap(destination, world));
    if (!isCrowded && !gaps.isSearching && gaps.isOnLastNode && this.keepsClosing(destination)) return true;
    if (isCrowded && isJostled && gaps.isAtCrowd(destination)) this.stand('resting');
    else if (!gaps.isAtEnd()) {
      this.heading = 'waypoint';
      this.waypointX = gaps.x;
      this.waypointY = gaps.y;
    } else if (gaps.isSearching) this.stand('waiting');
    else if (isCrowded) this.stand('resting');
    else this.endRoute(destination, false);
    return true;
  }

  /** At the end of its route, the chaser presses on if it may, or must. */
  private endRoute(destination: Destination, mustClose: boolean): void {
    this.stand(mustClose || this.mayCloseOn(destination) ? 'closing' : 'resting');
    this.closingRange = Math.sqrt(destination.dx ** 2 + destination.dy ** 2) + this.world.cellSize;
  }

  /** A chaser that is closing in may slide away from its route's end. Sending it back each time would make it jitter. */
  private keepsClosing(destination: Destination): boolean {
    const isInRange = destination.dx ** 2 + destination.dy ** 2 <= this.closingRange ** 2;
    return this.heading === 'closing' && isInRange && this.mayCloseOn(destination);
  }

  /** Plans the move to the next cell, or to the centre of its own. At the end of its route it is `resting`. */
  private planByCell(goal: Readonly<Point>): void {
    const { agent } = this;
    const start = agent.grid.isBlocked(agent.cell) ? agent.wayOut() : agent.cell;
    if (start >= 0 && !this.isAt(start)) {
      this.aimAt(start);
      return;
    }
    let next = -1;
    if (start >= 0) {
      this.chooseEnd(start, goal);
      if (start !== this.endCell) next = this.askFrom(start);
    } else this.reachesGoal = false;
    if (next >= 0) this.aimAt(next);
    else this.stand(start < 0 || start === this.endCell ? 'resting' : 'waiting');
  }

  /** The cells of the route, from the waypoint on. */
  private cellsAhead(): number[] {
    const { grid } = this.request;
    const cells = [];
    this.world.navGrid.applyChanges();
    for (let cell = this.waypointCell; cell >= 0 && cells.length < grid.cellCount;) {
      cells.push(cell);
      cell = grid.connects(cell, this.endCell) ? this.next(cell) : -1;
    }
    return cells;
  }

  /** Whether to press on from the route's end. A body that walls do not stop would go through one, unless that is the goal. */
  private mayCloseOn({ dx, dy, box }: Destination): boolean {
    const { agent } = this;
    if (agent.grid.hasCosts && agent.dearestGround(dx, dy) === Infinity) return false;
    if (agent.isSolid || this.reachesGoal) return true;
    if (!box?.isStatic) return false;
    return Math.max(Math.abs(dx) - box.halfWidth, Math.abs(dy) - box.halfHeight) < 1.5 * this.world.cellSize;
  }

  /** The cell to search from: the chaser's own, or its waypoint if a shortcut has taken it off the searched cells. */
  private startCell(): number {
    const { agent, request, waypointCell, endCell } = this;
    const { grid } = agent;
    const own = agent.cell;
    const isOpen = !grid.isBlocked(own);
    const isOffTrail = waypointCell >= 0 && !request.knows(own, endCell) && request.knows(waypointCell, endCell);
    if (isOpen && !isOffTrail) return own;
    if (grid.connects(waypointCell, waypointCell) && agent.isClearTo(waypointCell)) return waypointCell;
    return isOpen ? own : agent.wayOut();
  }

  private chooseEnd(start: number, goal: Readonly<Point>): void {
    const { agent, endCell, request } = this;
    const { grid } = agent;
    const wanted = agent.cellAt(goal);
    const end = grid.isBlocked(wanted) ? agent.openCellNear(goal, start) : wanted;
    const isJoined = grid.connects(start, end);
    this.reachesGoal = isJoined && isOnMap(goal, this.world);
    // Of equally near cells the last end is kept, or the chaser might walk to and fro between two.
    this.endCell = isJoined ? end : grid.nearestCells.nearest(grid.connects(start, endCell) ? endCell : start, wanted);
    if (!grid.hasOneWays) return;
    if (request.isCutOff && request.state === 'idle')
      this.cutOff = { goal: request.goal, end: request.end, version: grid.version };
    if (this.cutOff?.goal !== this.endCell || this.cutOff.version !== grid.version) return;
    this.endCell = this.cutOff.end;
    this.reachesGoal = false;
  }

  /** Aims at a cell as far along the route as it can go in a straight line. */
  private aimAlongRoute(start: number, lookahead: number): void {
    const { agent } = this;
    let count = 0;
    for (let cell = this.askFrom(start); cell >= 0; cell = count < lookahead ? this.next(cell) : -1) {
      ahead[++count] = cell;
    }
    if (count === 0) {
      this.heading = 'waiting';
      return;
    }
    // A shortcut stays on ground of one cost, or it might cross more of the dearer kind than the route does.
    const { grid } = agent;
    for (let index = 2; grid.hasCosts && index <= count; index++) {
      if (grid.costOf(ahead[index]) !== grid.costOf(ahead[1])) count = index - 1;
    }
    while (count > 1 && !(agent.isClearTo(ahead[count]) && agent.isCheapTo(ahead[count]))) count >>= 1;
    this.aimAt(count > 1 || this.isLinedUp(start, ahead[1]) ? ahead[count] : start);
  }

  /** Whether the chaser can set out for the next cell without first going to the centre of the one before. */
  private isLinedUp(start: number, next: number): boolean {
    const { agent, waypointCell } = this;
    if (this.isAt(start)) return true;
    const isUnderWay = waypointCell === next || (waypointCell === start && this.isAtWaypoint);
    // A round body slides past the corner of a doorway. A box must line up first.
    const slides = agent.isRound && start === agent.cell;
    return (slides || agent.isClearTo(next)) && (isUnderWay || agent.isCheapTo(next));
  }

  /** The first cell after `start`, or -1. */
  private askFrom(start: number): number {
    this.world.live.ask(this.request, start, this.endCell);
    return this.next(start);
  }

  private next(cell: number): number {
    return cell === this.endCell ? -1 : this.request.next(cell);
  }

  private stand(heading: Heading): void {
    this.heading = heading;
    this.waypointCell = -1;
    this.waypointX = this.agent.x;
    this.waypointY = this.agent.y;
  }

  private aimAt(cell: number): void {
    this.heading = 'waypoint';
    this.waypointCell = cell;
    this.waypointX = this.agent.centerX(cell);
    this.waypointY = this.agent.centerY(cell);
  }

  private isAt(cell: number): boolean {
    const { agent } = this;
    return agent.isAt(agent.centerX(cell), agent.centerY(cell));
  }
}

function isOnMap(point: Readonly<Point>, { level }: ChaseWorld): boolean {
  const { bounds, isLooping } = level;
  return isLooping || !bounds || covers(bounds, point);
}
