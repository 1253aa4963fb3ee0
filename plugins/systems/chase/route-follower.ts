import { STEP_SECONDS } from '../../level/fixed-step.js';
import type { Movement } from '../movement/movement.js';
import type { Chase } from './chase.js';
import type { Point } from '../../geometry/shapes.js';
import { RouteRequest } from '../../pathfinding/search/route-request.js';
import type { ChaseWorld } from './chase-world.js';
import { Destination } from './destination.js';
import type { GridAgent } from './grid-agent.js';

/** A chaser plans once in this many steps, and in between only steers. */
export const STEPS_BETWEEN_PLANS = 8;
/** The most cells of its route that a chaser looks ahead. */
const LONGEST_LOOKAHEAD = 32;
/** A chaser looks this many cells beyond those that it can cover before its next plan, and then brake in. */
const SPARE_LOOKAHEAD = 4;
/** A chaser within this many pixels of a point is on it. */
export const ARRIVAL_DISTANCE = 1e-3;

/** Scratch space for the cells that one chaser looks ahead. */
const ahead = new Int32Array(LONGEST_LOOKAHEAD + 1);

/** What a chaser heads for. */
export type Heading =
  /** The centre of a cell on its route. */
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
  /** The offset from the chaser to what it heads for, as of the last `aim`, in pixels. */
  dx: number = 0;
  dy: number = 0;
  /** Within this many pixels of a waypoint, the chaser has passed it. */
  waypointRadius: number = 0;
  private readonly request: RouteRequest;
  /** What the chaser heads for when that is not the goal itself. */
  private waypointX: number = 0;
  private waypointY: number = 0;
  /** The cell of the waypoint; -1 if there is none. */
  private waypointCell: number = -1;
  /** Where the route ends: the goal's cell, or the nearest to it that can be reached. */
  private endCell: number = -1;
  /** How far the chaser may be from the goal and still be `closing`, in pixels. */
  private closingRange: number = 0;

  constructor(
    private readonly agent: GridAgent,
    private readonly world: ChaseWorld,
  ) {
    this.request = new RouteRequest(agent.grid);
    this.reset();
  }

  /** Whether the search that the chaser is `waiting` for has ended. */
  get isSearchDone(): boolean {
    return this.heading === 'waiting' && this.request.state === 'idle';
  }

  /** Whether it heads for the goal, or for the last cell of its route. */
  get isOnLastLeg(): boolean {
    return this.waypointCell < 0 || this.waypointCell === this.endCell;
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
      const { state } = this.agent;
      this.dx = world.topology.offsetX(this.waypointX - state.x);
      this.dy = world.topology.offsetY(this.waypointY - state.y);
    }
  }

  /** Forgets the route but not the goal, and waits where the chaser stands. */
  reset(): void {
    this.request.forget();
    this.request.grid = this.agent.grid;
    this.endCell = -1;
    this.stand('waiting');
  }

  /** Chooses the heading towards a goal, to suit the way that the actor moves. Without a goal it drops the route. */
  plan(goal: Readonly<Point> | null, actor: Movement & Chase): void {
    const { agent, world } = this;
    if (!goal) {
      this.destination = null;
      this.reset();
      return;
    }
    const destination = goal === this.destination?.goal ? this.destination : new Destination(goal, agent, world);
    this.destination = destination;
    destination.locate();
    destination.box?.measure();
    if (this.request.grid !== agent.grid) this.reset();
    if (actor.movesByCell) {
      this.waypointRadius = ARRIVAL_DISTANCE;
      this.planByCell(destination.place);
      return;
    }
    const stride = actor.maxSpeed * STEP_SECONDS;
    const brakingDistance = (actor.maxSpeed * actor.maxSpeed) / (2 * actor.accel) + stride;
    const cells = (brakingDistance + stride * STEPS_BETWEEN_PLANS) / world.cellSize;
    const lookahead = cells < LONGEST_LOOKAHEAD - SPARE_LOOKAHEAD ? (cells | 0) + SPARE_LOOKAHEAD : LONGEST_LOOKAHEAD;
    this.waypointRadius = Math.min(brakingDistance, world.cellSize / 4);
    this.planFreely(destination, lookahead);
  }

  /** The points that the chaser means to pass, from where it stands. Past a seam they go on beyond the map's edge. */
  points(): Point[] {
    const { destination, agent, world } = this;
    if (!destination) return [];
    const points = [{ x: agent.state.x, y: agent.state.y }];
    const stops = this.headsForGoal ? [destination.place] : this.cellsAhead().map((cell) => agent.centerOf(cell));
    for (const { x, y } of stops) {
      const last = points[points.length - 1];
      points.push({ x: last.x + world.topology.offsetX(x - last.x), y: last.y + world.topology.offsetY(y - last.y) });
    }
    return points;
  }

  /** Plans a move at any angle, with shortcuts of up to `lookahead` cells. */
  private planFreely(destination: Destination, lookahead: number): void {
    const { agent, world } = this;
    const { place, dx, dy } = destination;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (agent.isGhost || agent.isClearToGoal(destination)) {
      this.reset();
      this.reachesGoal = isOnMap(place, world);
      this.heading = this.reachesGoal ? 'straight' : 'closing';
      this.waypointX = place.x;
      this.waypointY = place.y;
      return;
    }

    const lastEnd = this.endCell;
    const start = this.startCell();
    if (start >= 0) this.chooseEnd(start, place);
    else this.reachesGoal = false;
    // A chaser that is closing in may slide out of the last cell. Sending it back each time would make it jitter.
    const isClosing = this.heading === 'closing' && this.endCell === lastEnd && distance <= this.closingRange;
    if (isClosing && this.mayCloseOn(destination)) return;
    if (start < 0 || (start === this.endCell && this.isAt(start))) {
      this.stand(start < 0 || this.mayCloseOn(destination) ? 'closing' : 'resting');
      this.closingRange = distance + world.cellSize;
    } else if (start === this.endCell) this.aimAt(start);
    else this.aimAlongRoute(start, lookahead);
  }

  /** Plans the move to the next cell, or to the centre of its own. At the end of its route it is `resting`. */
  private planByCell(goal: Readonly<Point>): void {
    const { agent } = this;
    const own = agent.cell;
    const start = agent.isGhost || !agent.grid.isBlocked(own) ? own : agent.wayOut();
    if (start >= 0 && !this.isAt(start)) {
      this.aimAt(start);
      return;
    }
    let next = -1;
    if (agent.isGhost) {
      this.reachesGoal = isOnMap(goal, this.world);
      this.endCell = agent.cellAt(goal);
      next = this.ghostStep(start);
    } else if (start >= 0) {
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
      if (this.agent.isGhost) cell = this.ghostStep(cell);
      else cell = grid.connects(cell, this.endCell) ? this.next(cell) : -1;
    }
    return cells;
  }

  /** Whether to press on from the route's end. A body that walls do not stop would go through one, unless that is the goal. */
  private mayCloseOn({ dx, dy, box }: Destination): boolean {
    if (this.agent.isSolid || this.reachesGoal) return true;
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
    const { agent, endCell } = this;
    const { grid } = agent;
    const wanted = agent.cellAt(goal);
    const end = grid.isBlocked(wanted) ? agent.openCellNear(goal, start) : wanted;
    const isJoined = grid.connects(start, end);
    this.reachesGoal = isJoined && isOnMap(goal, this.world);
    // Of equally near cells the last end is kept, or the chaser might walk to and fro between two.
    this.endCell = isJoined ? end : grid.nearestCells.nearest(grid.connects(start, endCell) ? endCell : start, wanted);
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
    while (count > 1 && !agent.isClearTo(ahead[count])) count >>= 1;
    // A round body slides past the corner of a doorway. A box must line up first.
    const slides = agent.isRound && start === agent.cell;
    this.aimAt(count > 1 || slides || this.isAt(start) || agent.isClearTo(ahead[1]) ? ahead[count] : start);
  }

  /** The first cell after `start`, or -1. */
  private askFrom(start: number): number {
    this.world.live.ask(this.request, start, this.endCell);
    return this.next(start);
  }

  private next(cell: number): number {
    return cell === this.endCell ? -1 : this.request.next(cell);
  }

  /** For a body that passes through walls: the neighbour that is nearest the end in a straight line; -1 at the end. */
  private ghostStep(from: number): number {
    const { agent, endCell } = this;
    const { nearestCells } = agent.grid;
    let best = from;
    for (let move = 0; move < 8; move++) {
      const cell = agent.stepFrom(from, move);
      if (cell >= 0 && nearestCells.squaredDistance(cell, endCell) < nearestCells.squaredDistance(best, endCell))
        best = cell;
    }
    return best === from ? -1 : best;
  }

  private stand(heading: Heading): void {
    this.heading = heading;
    this.waypointCell = -1;
    this.waypointX = this.agent.state.x;
    this.waypointY = this.agent.state.y;
  }

  private aimAt(cell: number): void {
    this.heading = 'waypoint';
    this.waypointCell = cell;
    this.waypointX = this.agent.centerX(cell);
    this.waypointY = this.agent.centerY(cell);
  }

  private isAt(cell: number): boolean {
    const { agent, world } = this;
    const dx = world.topology.offsetX(agent.centerX(cell) - agent.state.x);
    const dy = world.topology.offsetY(agent.centerY(cell) - agent.state.y);
    return Math.abs(dx) + Math.abs(dy) < 2 * ARRIVAL_DISTANCE;
  }
}

function isOnMap({ x, y }: Readonly<Point>, { level }: ChaseWorld): boolean {
  const { bounds, isLooping } = level;
  if (isLooping || !bounds) return true;
  return x >= bounds.x && y >= bounds.y && x <= bounds.x + bounds.width && y <= bounds.y + bounds.height;
}
