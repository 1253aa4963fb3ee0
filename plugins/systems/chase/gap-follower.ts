import { hypot } from '../../geometry/portable-math.js';
import type { Point } from '../../geometry/shapes.js';
import { BodyLattice, type DetourRules } from '../../pathfinding/gaps/body-lattice.js';
import { GapRequest } from '../../pathfinding/gaps/gap-search.js';
import type { ChaseWorld } from './chase-world.js';
import type { Destination } from './destination.js';
import type { GridAgent } from './grid-agent.js';

/** A way is sought again once the goal has moved by this part of its distance. */
const GOAL_DRIFT = 0.1;
/** The way to a goal this many cells off, or further, is never a short search. */
const FAR_CELLS = 48;
/** A chaser joins a crowd round its goal at up to this many times the distance of the nearest free place. */
const CROWD_SPREAD = 1.7;

/**
 * Leads a chaser along a way over its body's lattice, where whole cells will not do: on a map with shapes off the
 * grid, and on a detour round bodies that stand in the way.
 */
export class GapFollower {
  /** The node that the chaser heads for, as of the last `plan`, in pixels. */
  x: number = 0;
  y: number = 0;
  private request: GapRequest | null = null;
  /** The place of that node in the request's way. */
  private index: number = 0;
  /** How many of the request's answers have been taken up. */
  private answers: number = 0;

  constructor(
    private readonly agent: GridAgent,
    private readonly world: ChaseWorld,
  ) {}

  get isSearching(): boolean {
    return !!this.request?.queue;
  }

  get hasNewWay(): boolean {
    return this.request !== null && this.request.answers !== this.answers;
  }

  /** Whether a detour is being sought or followed. */
  get isDetouring(): boolean {
    return !!this.request?.lattice.detour;
  }

  get hasWay(): boolean {
    return this.request !== null && this.request.nodes.length > 0;
  }

  /** False if the way only leads as near to the goal as the body can come. */
  get reachesGoal(): boolean {
    return !!this.request?.reachesGoal;
  }

  get isOnLastNode(): boolean {
    return this.index + 1 === this.request?.nodes.length;
  }

  /** Whether whole cells may hide a way from this body. */
  get isNeeded(): boolean {
    const { agent } = this;
    return this.world.navGrid.offGridShapes > 0 || (agent.isRound && agent.columns > 1 && agent.lattice.hasCornerGap);
  }

  /** Drops the way and any detour, and withdraws from the search. */
  reset(): void {
    if (this.request) this.request.queue = null;
    this.request = null;
  }

  beginDetour(rules: DetourRules): void {
    const { navGrid, collision } = this.world;
    this.use(new BodyLattice(navGrid, collision.broadPhase, this.agent, rules));
  }

  /** Whether the bodies that a detour leads round let the chaser go straight to its goal. True if there is no detour. */
  isPastDetour({ dx, dy }: Destination): boolean {
    const lattice = this.request?.lattice;
    return !lattice?.detour || lattice.isClear(this.agent, dx, dy);
  }

  /**
   * Keeps the way up to date, and picks the furthest node within `lookahead` pixels that the chaser can go straight
   * to. A node counts as passed within `slack` pixels.
   */
  plan(destination: Destination, lookahead: number, slack: number): void {
    const { agent, world } = this;
    const request = this.request?.lattice.suits(agent) ? this.request : this.use(agent.lattice);
    const { nodes, found, lattice } = request;
    const distance = hypot(destination.dx, destination.dy);
    const drift = hypot(
      world.topology.offsetX(destination.x - found.x),
      world.topology.offsetY(destination.y - found.y),
    );
    this.takeUpAnswer(request);
    const isLost = nodes.length > 0 && !this.isInReach(lattice, nodes[this.index]);
    const isStale =
      isLost || found.version !== lattice.version || drift > (this.isOnLastNode ? 0 : GOAL_DRIFT * distance);
    if (isLost || drift > distance / 2 + world.cellSize) nodes.length = 0;
    request.to = destination;
    request.goal = destination.goal;
    if (isStale) {
      request.isUrgent = this.isDetouring || !agent.grid.connects(agent.cell, agent.cellAt(destination));
      world.gaps.ask(request, distance > FAR_CELLS * world.cellSize);
    }
    this.takeUpAnswer(request);
    // A route by cells serves better than to wait at the end of an old way.
    if (this.isSearching && !request.isUrgent && this.isAtEnd()) nodes.length = 0;
    if (nodes.length === 0) return;
    for (; this.index + 1 < nodes.length; this.index++) {
      const node = nodes[this.index];
      if (!this.isWithin(lattice, node, slack) && !this.canSkip(lattice, node, nodes[this.index + 1], lookahead)) break;
    }
    this.x = lattice.x[nodes[this.index]];
    this.y = lattice.y[nodes[this.index]];
  }

  /** Whether the chaser stands on the last node of its way. */
  isAtEnd(): boolean {
    const { request } = this;
    return request !== null && this.isOnLastNode && this.isWithin(request.lattice, request.nodes[this.index], 0);
  }

  /** Whether standing bodies cover the goal, and the ground from there to the end of the detour. */
  endsInCrowd(destination: Destination): boolean {
    if (!this.request || destination.box) return false;
    const { x, y } = this.offsetToEnd(this.request, destination);
    return this.isCrowded(this.request.lattice, destination, x, y);
  }

  /** Whether the chaser stands at the edge of that crowd, and not far further from the goal than the detour would end. */
  isAtCrowd(destination: Destination): boolean {
    const { request, agent } = this;
    if (!request?.lattice.fitsAt(agent)) return false;
    const { dx, dy } = destination;
    const { x, y } = this.offsetToEnd(request, destination);
    return hypot(dx, dy) < CROWD_SPREAD * hypot(x, y) && this.isCrowded(request.lattice, destination, -dx, -dy);
  }

  /** The nodes that the chaser has yet to pass. */
  points(): Point[] {
    if (!this.request) return [];
    const { nodes, lattice } = this.request;
    return nodes.slice(this.hasNewWay ? 0 : this.index).map((node) => ({ x: lattice.x[node], y: lattice.y[node] }));
  }

  /** Whether bodies leave no room for the chaser on a line from the goal, where the walls alone would. */
  private isCrowded(lattice: BodyLattice, { x, y }: Destination, dx: number, dy: number): boolean {
    const count = Math.ceil(hypot(dx, dy) / this.world.cellSize);
    for (let index = 0; index < count; index++) {
      const point = { x: x + (dx * index) / count, y: y + (dy * index) / count };
      if (lattice.fitsAt(point) || (index === 0 && !this.agent.lattice.fitsAt(point))) return false;
    }
    return count > 0;
  }

  private offsetToEnd({ lattice: { x, y, topology }, nodes }: GapRequest, from: Readonly<Point>): Point {
    const end = nodes[nodes.length - 1];
    return { x: topology.offsetX(x[end] - from.x), y: topology.offsetY(y[end] - from.y) };
  }

  private takeUpAnswer({ answers }: GapRequest): void {
    if (answers !== this.answers) this.index = 0;
    this.answers = answers;
  }

  private use(lattice: BodyLattice): GapRequest {
    this.reset();
    this.answers = this.index = 0;
    return (this.request = new GapRequest(lattice, this.agent));
  }

  /** Whether the chaser can still get to a node, which a push or a new obstacle may have put out of its reach. */
  private isInReach(lattice: BodyLattice, node: number): boolean {
    const { agent } = this;
    const { x, y, topology } = lattice;
    if (this.isWithin(lattice, node, this.world.cellSize / 4)) return true;
    return lattice.isClear(agent, topology.offsetX(x[node] - agent.x), topology.offsetY(y[node] - agent.y));
  }

  /** Whether the chaser can go straight to the node after this one, over ground no dearer than that of either. */
  private canSkip(lattice: BodyLattice, node: number, next: number, lookahead: number): boolean {
    const { agent } = this;
    const { x, y, cell, topology } = lattice;
    const dx = topology.offsetX(x[next] - agent.x);
    const dy = topology.offsetY(y[next] - agent.y);
    if (dx * dx + dy * dy > lookahead * lookahead || !lattice.isClear(agent, dx, dy)) return false;
    const { grid } = agent;
    return !grid.hasCosts || agent.dearestGround(dx, dy) <= Math.min(grid.costOf(cell[node]), grid.costOf(cell[next]));
  }

  private isWithin({ x, y }: BodyLattice, node: number, slack: number): boolean {
    return this.agent.isAt(x[node], y[node], slack);
  }
}
