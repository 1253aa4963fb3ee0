// The rule of the road for chasers that move by cell. A chaser sets out for a cell only if no one has reserved it.
// Held up, it queues, goes round or stands aside; only where there is no room for that does it pass through others.
import type { ActorLevel } from '../../actors/actor-level.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { System, SystemDefinition } from '../../actors/system.js';
import { atan2 } from '../../geometry/portable-math.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import { STEPS_PER_SECOND } from '../../level/fixed-step.js';
import { simulationOf } from '../../level/simulation.js';
import type { Timers } from '../../level/timers.js';
import { cellOf, indexAt, type CellBounds } from '../../pathfinding/grid/cell-frame.js';
import type { WalkGrid } from '../../pathfinding/grid/walk-grid.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { cellOffset, cellsEntered, centerOf, centerOfCells, shareCells, shifted } from './body-cells.js';
import { CellDetours, LONGEST_RETREAT, type Detour, type DetourQuery, type GivingWay } from './cell-detours.js';
import { cellGlides, type CellGlides } from './cell-glides.js';
import type { CellMover } from './cell-mover.js';
import { Traveller, type HoldUp } from './traveller.js';

/** A detour rejoins the route within this many cells. */
const LOOKAHEAD = 24;
/** The most blocks in a row that a chaser pushes. */
const PUSH_LIMIT = 8;
/** A chaser overtakes once it has queued for as long as it takes to walk this many cells. */
const CELLS_BEFORE_OVERTAKING = 2.5;
/** The most moves of a way past a queue or a standoff. */
const LONGEST_SIDESTEP = 20;
/** The most cells of the first search for a way round, of the second, and of all later ones. */
const SEARCH_LIMITS = [256, 2048, 16384];
/** All the searches of a level that are larger than the first look at this many cells a step, on average. */
const CELLS_PER_STEP = 256;
/** The steps from the first failed search to the next. They double with each, up to the longest. */
const FIRST_PAUSE = 4;
const LONGEST_PAUSE = STEPS_PER_SECOND;
/** The steps that a chaser waits for a body to leave its goal, or for a held-up traveller to find its own way. */
const GRACE_STEPS = STEPS_PER_SECOND / 2;
/** In cells: the longer way that is worth taking to pass through one body less. */
const TOLL = 8;
/** After this many detours that bring it no nearer, a chaser takes no more. So no two dodge each other for ever. */
const MOST_VAIN_DETOURS = 12;

/** Where a chaser wants to go. It is read only during the call. Cells are indexes of the navigation grid. */
export interface CellCourse {
  /** Neighbouring cells, among them the chaser's own, or else the way out of a blocked one first. Empty while it is searched for. */
  readonly route: ArrayLike<number>;
  /** The cell in which the whole route ends. */
  readonly end: number;
  /** The actor that the chaser is after, and so presses on. */
  readonly target: ActorState | null;
  /** The step in which its `moveTo` began; Infinity for a strategy's goal. */
  readonly orderedAt: number;
}

export type CellProgress =
  /** It is between cells, or carried by a kick. */
  | 'moving'
  /** Other bodies hold it up. */
  | 'waiting'
  /** It presses on its target. */
  | 'touching'
  /** It stands on the route's end, or as near as the bodies there allow; or it stands, and has no course. */
  | 'arrived'
  /** The route does not lead on from its cell. */
  | 'lost';

/** One chaser's choice of its next cell. */
interface Turn extends CellCourse {
  readonly traveller: Traveller;
  readonly grid: WalkGrid;
  /** The cells that it means to enter, as far as it looks ahead. */
  readonly ahead: readonly number[];
  /** The bodies in the way to the first of those. */
  readonly blockers: readonly ActorState[];
}

/** Takes the chasers that move by cell along their routes, and past each other. */
export class CellTraffic implements System {
  static readonly [KEPT]: Kept = { fields: ['travellers', 'largeSearchAt'], classes: { Traveller } };

  private readonly travellers: Map<ActorState, Traveller> = new Map();
  /** The step from which the next large search may be made. */
  private largeSearchAt: number = 0;
  private readonly glides: CellGlides;
  private readonly detours: CellDetours;
  private readonly bounds: CellBounds;
  private readonly timers: Timers;

  constructor(private readonly level: ActorLevel) {
    const { paths, timers } = simulationOf(level);
    this.timers = timers;
    this.bounds = paths.setUp().navGrid.frame;
    this.glides = level.system(cellGlides);
    this.detours = new CellDetours(this.glides.lookout, this.bounds);
  }

  /** Takes a chaser on by its course. Call it in every step, and again with a new course when that is known. */
  steer(state: ActorState, grid: WalkGrid, course: CellCourse | null): CellProgress {
    const traveller = this.travellerOf(state);
    this.takeUp(traveller, grid, course);
    const progress = course ? this.travel(traveller, grid, course) : this.rest(traveller, grid);
    const hasStopped = !course || progress === 'arrived' || progress === 'touching';
    traveller.isTravelling = !hasStopped && traveller.mover.actor.maxSpeed > 0;
    return progress;
  }

  /** The cell to plan a chaser's route from: the one that it is entering, or else stands in. */
  cellOf(state: ActorState): number {
    const { mover, holdUp } = this.travellerOf(state);
    return this.indexOf(holdUp || mover.stalls > 0 ? mover : mover.destination);
  }

  /** For how many steps bodies have held a chaser up in one place, and not in a queue that moves. */
  heldUpFor(state: ActorState): number {
    return this.travellers.get(state)?.heldUp ?? 0;
  }

  /** The cells that a chaser takes before it is back on its route. */
  detourOf(state: ActorState): readonly number[] {
    return this.travellers.get(state)?.detour ?? [];
  }

  /** Has a chaser from a save of version 1 finish its move to the cell with this centre. */
  resume(state: ActorState, to: Readonly<Point>): void {
    const { x, y } = this.level.offset(centerOf(state), to);
    const block = this.glides.moverOf(state);
    const [origin, step] = [block, shifted(block, Math.sign(x), Math.sign(y))].map((b) => centerOfCells(this.level, b));
    const from = { x: to.x + origin.x - step.x, y: to.y + origin.y - step.y };
    this.glides.resume({ actor: state.actor, glides: [{ actor: state.actor, to, from }] });
  }

  removeDestroyed(): void {
    for (const state of this.travellers.keys()) if (state.isDestroyed) this.travellers.delete(state);
    for (const traveller of this.travellers.values()) {
      if (traveller.waitsFor?.mover.state.isDestroyed) traveller.waitsFor = null;
      if (traveller.givesWayTo?.mover.state.isDestroyed) traveller.givesWayTo = null;
    }
  }

  /** A save holds when each chaser last had an order, so that a formation goes on filling. */
  save(): Map<Actor, number> {
    const ordered = [...this.travellers.values()].filter(({ lastOrderStep }) => lastOrderStep >= 0);
    return new Map(ordered.map(({ mover, lastOrderStep }) => [mover.actor, lastOrderStep]));
  }

  restore(saved: Map<Actor, number>): void {
    for (const [{ [STATE]: state }, step] of saved)
      if (!state.isDestroyed) this.travellerOf(state).lastOrderStep = step;
  }

  private travellerOf(state: ActorState): Traveller {
    const mover = this.glides.moverOf(state);
    let traveller = this.travellers.get(state);
    if (traveller?.mover !== mover) this.travellers.set(state, (traveller = new Traveller(mover)));
    return traveller;
  }

  /** The traveller of a body, while that moves by cell. */
  private travellerAt(body: ActorState): Traveller | undefined {
    const traveller = this.travellers.get(body);
    return traveller?.mover.actor.movesByCell ? traveller : undefined;
  }

  /** Past an edge, that of the nearest cell. */
  private indexOf({ x, y, width, height }: Readonly<Rect>): number {
    const { bounds } = this;
    if (bounds.isLooping) return indexAt(bounds, x, y);
    const column = Math.max(bounds.x, Math.min(x, bounds.x + bounds.width - width));
    return indexAt(bounds, column, Math.max(bounds.y, Math.min(y, bounds.y + bounds.height - height)));
  }

  /** Forgets what no longer holds, now that the chaser has this course and is in this cell. */
  private takeUp(traveller: Traveller, grid: WalkGrid, course: CellCourse | null): void {
    const { end = traveller.end, orderedAt = Infinity } = course ?? {};
    const cell = this.indexOf(traveller.mover);
    const isNewTask = !course || orderedAt !== traveller.orderedAt;
    if (isNewTask || end !== traveller.end) {
      traveller.leastLeft = Infinity;
      traveller.vainDetours = 0;
      const { detour, detourEnd } = traveller;
      if (isNewTask || (detour && 2 * grid.distance(end, detourEnd) > detour.length)) traveller.endDetour();
      if (isNewTask || orderedAt === Infinity) traveller.heldUp = 0;
    }
    if (cell !== traveller.cell) traveller.heldUp = 0;
    if (cell !== traveller.cell || (isNewTask && traveller.holdUp)) traveller.endWait();
    if (orderedAt < Infinity) traveller.lastOrderStep = this.timers.step;
    traveller.cell = cell;
    traveller.end = end;
    traveller.orderedAt = orderedAt;
  }

  /** Has a chaser stand, on a cell of its own. */
  private rest(traveller: Traveller, grid: WalkGrid): CellProgress {
    const { mover, cell } = traveller;
    const { lookout } = this.glides;
    if (mover.isGliding || mover.isAdrift) return 'moving';
    if (mover.isLoose) return this.settle(traveller);
    const stays = (other: CellMover): boolean => !other.isGliding && !this.travellerAt(other.state)?.isTravelling;
    if (!mover.passes?.some(stays) || this.timers.step < traveller.searchAt) return 'arrived';
    const { cells, isFound } = this.detours.find({
      mover,
      grid,
      start: cell,
      aim: cell,
      isEnd: (_, block) => lookout.from(mover.state, block).bodiesAt(0, 0).length === 0,
      tollOf: (body) => (this.travellerAt(body) ? 1 : Infinity),
      limit: SEARCH_LIMITS[0],
    });
    traveller.searchAt = this.timers.step + LONGEST_PAUSE;
    if (!isFound) return 'arrived';
    this.setOut(traveller, cells[0], this.blockersOf(mover, cells[0]));
    return 'moving';
  }

  /** Brings a chaser that is off the grid onto the nearest cell: a free one, or else one that another chaser is in. */
  private settle(traveller: Traveller): CellProgress {
    const { mover } = traveller;
    const { glides } = this;
    traveller.endDetour();
    if (mover.pusher?.isAdrift || glides.settle(mover) || mover.isCentered) return 'moving';
    if (!glides.settle(mover, (body) => this.travellerAt(body) !== undefined)) {
      traveller.heldUp++;
      return 'waiting';
    }
    this.passThrough(mover, glides.lookout.from(mover.state, mover).bodiesAt(0, 0));
    return 'moving';
  }

  private travel(traveller: Traveller, grid: WalkGrid, course: CellCourse): CellProgress {
    const { mover, cell } = traveller;
    const { route, end, target, orderedAt } = course;
    if (mover.isAdrift) return 'moving';
    if (mover.isGliding) {
      const isMove = !mover.pusher && (mover.dx !== 0 || mover.dy !== 0);
      if (isMove && target && this.touches(mover, target) && mover.stalls > 0 && cell !== end) {
        this.glides.press(mover);
        traveller.holdUp = 'obstacle';
        traveller.waitsFor = null;
        return 'touching';
      }
      if (!isMove || mover.stalls === 0) return isMove && target && this.touches(mover, target) ? 'touching' : 'moving';
    } else if (grid.isBlocked(cell) && route.length > 0 && route[0] !== cell) {
      this.setOut(traveller, route[0], []);
      return 'moving';
    } else if (!mover.isCentered || mover.isLoose) return this.settle(traveller);
    if (cell === end) {
      traveller.endDetour();
      return this.rest(traveller, grid);
    }
    const ahead = this.lookAhead(traveller, grid, course);
    if (ahead.length === 0) {
      traveller.waitsFor = traveller.holdUp = null;
      return 'lost';
    }
    if (!(mover.actor.maxSpeed > 0)) return 'waiting';
    const blockers = this.blockersOf(mover, ahead[0]);
    const turn = { route, end, target, orderedAt, traveller, grid, ahead, blockers };
    return this.goOn(turn) ? 'moving' : this.wait(turn);
  }

  private touches({ state }: CellMover, target: ActorState): boolean {
    return this.glides.lookout.bodiesNear(state).includes(target);
  }

  /** The cells that a chaser means to enter: its detour, and its route from there on. Empty if it is on neither. */
  private lookAhead(traveller: Traveller, grid: WalkGrid, { route, end }: CellCourse): number[] {
    const { cell, mover } = traveller;
    if (traveller.detour?.[0] === cell) traveller.detour.shift();
    if (traveller.detour && !(grid.moves.between(cell, traveller.detour[0]) >= 0)) traveller.endDetour();
    const ahead = [...(traveller.detour ?? [])];
    const place = Array.prototype.indexOf.call(route, ahead.at(-1) ?? cell);
    if (place < 0) return ahead;
    for (let index = place + 1; index < route.length && index <= place + LOOKAHEAD; index++) ahead.push(route[index]);
    const left = route.length - place + grid.distance(route[route.length - 1], end);
    if (!traveller.detour && left < traveller.leastLeft) [traveller.leastLeft, traveller.vainDetours] = [left, 0];
    traveller.ahead = ahead.slice(0, 2 * LONGEST_RETREAT + mover.width + mover.height);
    return ahead.length > 0 && grid.moves.between(cell, ahead[0]) >= 0 ? ahead : [];
  }

  private moveTo(block: Readonly<Point>, cell: number): Point {
    return cellOffset(this.level, block, cellOf(this.bounds, cell));
  }

  /** The bodies in the way to a neighbouring cell, but for those that the mover can follow or trade places with. */
  private blockersOf(mover: CellMover, next: number): ActorState[] {
    const { x, y } = this.moveTo(mover, next);
    const isLeaving = (other: CellMover | undefined): boolean => {
      if (!other?.isUnderWay || other.pusher) return false;
      const leads = other.dx === x && other.dy === y && other.actor.maxSpeed >= mover.actor.maxSpeed && !other.passes;
      if (!leads && !mover.passes?.includes(other)) return false;
      return !cellsEntered(mover, x, y).some((cells) => shareCells(this.level, cells, other.destination));
    };
    const bodies = this.glides.lookout.from(mover.state, mover).bodiesAt(x, y);
    return bodies.filter((body) => !isLeaving(this.glides.movers.get(body)));
  }

  /** Sets out for the next cell if the way is open, or can be pushed open. Returns whether the chaser is on its way. */
  private goOn(turn: Turn): boolean {
    const { traveller, ahead, blockers, target } = turn;
    const { mover } = traveller;
    const { movers } = this.glides;
    if (this.isGivingWay(turn)) return false;
    const move = this.moveTo(mover, ahead[0]);
    const isOpen = (body: ActorState): boolean => {
      const other = movers.get(body);
      if (body !== target) return traveller.isPassing && !other?.isUnderWay && this.mayPass(turn, body);
      return !other?.isUnderWay || !shareCells(this.level, other.destination, shifted(mover, move.x, move.y));
    };
    if (mover.isGliding) {
      // Something that the grid does not show has stopped the glide.
      if (!blockers.every(isOpen)) return false;
      traveller.heldUp += mover.stalls;
    } else if (blockers.every(isOpen)) {
      traveller.isPassing &&= blockers.length > 0;
      this.setOut(traveller, ahead[0], traveller.isPassing ? blockers.filter((body) => body !== target) : []);
    } else {
      const isPushable = (body: ActorState): boolean => body !== target && !this.travellerAt(body)?.isTravelling;
      const mayPush = mover.actor.pushStrength > 0 && move.x * move.y === 0 && blockers.every(isPushable);
      if (!mayPush || this.glides.tryMove(mover, move, PUSH_LIMIT) !== true) return false;
      mover.actor.facing = atan2(move.y, move.x);
    }
    traveller.endWait();
    return true;
  }

  private setOut({ mover }: Traveller, cell: number, through: readonly ActorState[]): void {
    const { x, y } = this.moveTo(mover, cell);
    this.glides.setOut(mover, x, y);
    this.passThrough(mover, through);
    mover.actor.facing = atan2(y, x);
  }

  private passThrough(mover: CellMover, bodies: readonly ActorState[]): void {
    for (const body of bodies) {
      const other = this.travellerAt(body);
      if (other) mover.pass(other.mover);
    }
  }

  /** Whether a chaser stands aside, and the one that it gives way to has yet to pass. */
  private isGivingWay({ traveller, ahead }: Turn): boolean {
    const { givesWayTo: other, mover } = traveller;
    if (!other || traveller.cell !== traveller.aside) return false;
    const { x, y } = this.moveTo(mover, ahead[0]);
    if (other.isTravelling && cellsEntered(mover, x, y).some((cells) => this.crosses(other, cells))) return true;
    traveller.givesWayTo = null;
    return false;
  }

  /** Whether a traveller's next few moves cross a block. */
  private crosses({ mover, ahead }: Traveller, block: Readonly<Rect>): boolean {
    let from: Readonly<Rect> = mover;
    for (const cell of ahead) {
      const { x, y } = this.moveTo(from, cell);
      if (cellsEntered(from, x, y).some((cells) => shareCells(this.level, cells, block))) return true;
      from = shifted(from, x, y);
    }
    return false;
  }

  /** Has a chaser that is held up look for another way, and else wait. */
  private wait(turn: Turn): CellProgress {
    const { traveller, blockers, ahead } = turn;
    const { mover } = traveller;
    const { step } = this.timers;
    const holdUp = this.joinQueue(turn);
    if (holdUp !== traveller.holdUp) traveller.searchAt = Math.min(traveller.searchAt, step + traveller.failures);
    traveller.holdUp = holdUp;
    traveller.waited++;
    traveller.heldUp = holdUp === 'queue' ? 0 : traveller.heldUp + 1;
    // A body that seems to stay may be about to set out.
    if (holdUp === 'obstacle' && traveller.heldUp <= FIRST_PAUSE && !mover.isGliding) return 'waiting';
    const isCrowded = holdUp === 'obstacle' && this.isGoalCrowded(turn);
    if (step >= traveller.searchAt && this.findWay(turn, holdUp, isCrowded)) {
      traveller.endWait();
      // A glide that presses on a body goes back first.
      const next = this.lookAhead(traveller, turn.grid, turn);
      if (!mover.isGliding) this.goOn({ ...turn, ahead: next, blockers: this.blockersOf(mover, next[0]) });
      return 'moving';
    }
    if (holdUp !== 'obstacle' || blockers.some((body) => this.travellerAt(body)?.isTravelling)) return 'waiting';
    if (isCrowded && traveller.waited > GRACE_STEPS)
      return mover.isGliding ? 'moving' : this.rest(traveller, turn.grid);
    // With no way round, the chaser presses on what stands in its way, so that the two get `onHit`.
    const isStanding = (body: ActorState): boolean =>
      !this.glides.movers.get(body)?.isGliding && !(isCrowded && this.travellerAt(body));
    if (!blockers.every(isStanding) || mover.passes) return 'waiting';
    if (mover.isGliding) this.glides.press(mover);
    else this.setOut(traveller, ahead[0], []);
    return 'waiting';
  }

  /** Notes whom a chaser waits for, and follows the queue to its head. Of several bodies, the slowest to leave counts. */
  private joinQueue({ traveller, blockers }: Turn): HoldUp {
    const standing = blockers.filter((body) => !this.glides.movers.get(body)?.isUnderWay);
    const ahead = blockers.length > 0 ? standing.map((body) => this.travellerAt(body)) : [traveller.givesWayTo];
    const stays = ahead.some((other) => !other?.isTravelling);
    traveller.waitsFor = stays ? null : (ahead.find((other) => other?.waitsFor === traveller) ?? ahead[0] ?? null);
    if (!traveller.waitsFor) return stays ? 'obstacle' : 'queue';
    let head = traveller.waitsFor;
    for (let count = this.travellers.size; count > 0 && head !== traveller && head.waitsFor; count--)
      head = head.waitsFor;
    if (head === traveller) return 'standoff';
    return head.waitsFor || head.holdUp === 'obstacle' ? 'obstacle' : 'queue';
  }

  /** Whether a body stays on a chaser's goal, with only that body or others bound for it left in the way. */
  private isGoalCrowded({ traveller: { mover }, blockers, ahead, end }: Turn): boolean {
    const stays = (body: ActorState): boolean =>
      !this.travellerAt(body)?.isTravelling && !this.glides.movers.get(body)?.isUnderWay;
    const isTaken = (cell: number): boolean =>
      this.glides.lookout.from(mover.state, this.detours.blockAt(mover, cell)).bodiesAt(0, 0).some(stays);
    if (!isTaken(end)) return false;
    return blockers.some((body) => this.sharesGoal(mover, end, body)) || (ahead.includes(end) && ahead.every(isTaken));
  }

  private sharesGoal(mover: CellMover, end: number, body: ActorState): boolean {
    const other = this.travellerAt(body);
    if (!other || other.end < 0) return false;
    return shareCells(this.level, this.detours.blockAt(mover, end), this.detours.blockAt(other.mover, other.end));
  }

  /**
   * Whether a chaser may pass through a body. It may through one that is on its way, and through one whose `moveTo` has
   * ended since its own began, so that a formation fills in any order.
   */
  private mayPass({ target, orderedAt }: Turn, body: ActorState): boolean {
    const other = this.travellerAt(body);
    return other !== undefined && body !== target && (other.isTravelling || other.lastOrderStep >= orderedAt);
  }

  /** Gives a chaser a detour that suits what holds it up, and returns whether there is one. */
  private findWay(turn: Turn, holdUp: HoldUp, isCrowded: boolean): boolean {
    const { traveller, ahead } = turn;
    const { mover } = traveller;
    if (holdUp === 'queue') {
      const [here, next] = [mover, this.detours.blockAt(mover, ahead[0])].map((b) => centerOfCells(this.level, b));
      const walked = (traveller.waited * mover.actor.maxSpeed) / STEPS_PER_SECOND;
      if (walked < CELLS_BEFORE_OVERTAKING * this.level.distance(here, next)) return false;
    }
    const isFound =
      holdUp === 'standoff'
        ? this.endStandoff(turn)
        : holdUp === 'obstacle' && !isCrowded
          ? this.getPast(turn)
          : this.sidestep(turn, isCrowded);
    if (!isFound) traveller.searchAt = this.timers.step + Math.min(FIRST_PAUSE << traveller.failures, LONGEST_PAUSE);
    if (!isFound && FIRST_PAUSE << traveller.failures < LONGEST_PAUSE) traveller.failures++;
    return isFound;
  }

  /** Overtakes a queue, or comes nearer to a crowded goal. */
  private sidestep(turn: Turn, isCrowded: boolean): boolean {
    if (turn.traveller.vainDetours >= MOST_VAIN_DETOURS) return false;
    const detour = this.search(turn, { longest: LONGEST_SIDESTEP, ...(isCrowded && { aim: turn.end }) });
    return (detour.isFound || (isCrowded && detour.cells.length > 0)) && this.take(turn, detour);
  }

  /** Goes round the one in front, or gives way to the one that waits for it. If neither has the room, it passes through. */
  private endStandoff(turn: Turn): boolean {
    const { traveller, blockers, ahead } = turn;
    let other = traveller;
    while (other.waitsFor && other.waitsFor !== traveller) other = other.waitsFor;
    // Two that are bound for one place meet head on only because of a detour, which is then not worth it.
    if (traveller.detour && this.sharesGoal(traveller.mover, turn.end, other.mover.state)) {
      traveller.endDetour();
      return false;
    }
    if (traveller.vainDetours < MOST_VAIN_DETOURS) {
      const detour = this.search(turn, { longest: LONGEST_SIDESTEP, givingWay: this.givingWayTo(other) });
      if (detour.isFound) return this.take(turn, detour, other);
    }
    // The others in the ring get the time to look for room of their own.
    traveller.hasSoughtRoom = true;
    for (let each = traveller.waitsFor; each && each !== traveller; each = each.waitsFor) {
      if (each.hasSoughtRoom) continue;
      each.searchAt = 0;
      return false;
    }
    if (!blockers.every((body) => this.mayPass(turn, body) && !this.glides.movers.get(body)?.isUnderWay)) return false;
    traveller.givesWayTo = null;
    traveller.detour ??= [ahead[0]];
    traveller.detourEnd = turn.end;
    return (traveller.isPassing = true);
  }

  private givingWayTo(other: Traveller): GivingWay {
    const rests = other.ahead.includes(other.end) ? this.detours.blockAt(other.mover, other.end) : null;
    return {
      isAside: (block) => !this.crosses(other, block),
      leaves: (body) => this.travellerAt(body)?.isTravelling === true,
      endsOn: (block) => rests !== null && shareCells(this.level, block, rests),
    };
  }

  /** Goes round a body that stays, by ever larger searches. With no way round, it passes through those that it may. */
  private getPast(turn: Turn): boolean {
    const { traveller } = turn;
    const { step } = this.timers;
    const size = step < this.largeSearchAt ? 0 : Math.min(traveller.failures, SEARCH_LIMITS.length - 1);
    const limit = SEARCH_LIMITS[size];
    // The head of the queue goes first.
    const isHead = !traveller.waitsFor;
    const isTired = traveller.vainDetours >= MOST_VAIN_DETOURS;
    const round = isTired
      ? undefined
      : this.search(turn, { limit: isHead || traveller.waited > GRACE_STEPS ? limit : SEARCH_LIMITS[0] });
    if (round && size > 0) this.largeSearchAt = step + Math.floor(round.work / CELLS_PER_STEP);
    if (round?.isFound) return this.take(turn, round);
    const isSure = !round || size > 0 || round.work < limit;
    const isShutIn = isHead && turn.blockers.every((body) => this.mayPass(turn, body));
    if (!isSure || !(isShutIn || traveller.heldUp > GRACE_STEPS)) return false;
    const through = this.search(turn, {}, isTired ? 2 ** -10 : TOLL);
    return through.isFound && (traveller.isPassing = this.take(turn, through));
  }

  /** Searches for a way back onto the cells ahead. `toll` is what it costs to pass through a body, if that is allowed. */
  private search(turn: Turn, options: Partial<DetourQuery>, toll: number = Infinity): Detour {
    const { traveller, grid, ahead, blockers, target } = turn;
    const { mover, cell } = traveller;
    const tollOf = (body: ActorState, isFirstMove: boolean): number => {
      const isGone = !isFirstMove && this.glides.movers.get(body)?.isUnderWay && !blockers.includes(body);
      if (isGone || (body === target && !blockers.includes(body))) return 0;
      return this.mayPass(turn, body) ? toll : Infinity;
    };
    const isEnd = (each: number): boolean => each !== cell && ahead.includes(each);
    const aim = ahead[ahead.length - 1];
    return this.detours.find({ mover, grid, start: cell, aim, isEnd, tollOf, limit: SEARCH_LIMITS[0], ...options });
  }

  /** Puts a detour in place of the cells that it goes round. */
  private take({ traveller, end }: Turn, { cells, aside }: Detour, givesWayTo: Traveller | null = null): true {
    const former = traveller.detour ?? [];
    const joint = former.lastIndexOf(cells[cells.length - 1]);
    traveller.detour = joint < 0 ? cells : [...cells, ...former.slice(joint + 1)];
    traveller.detourEnd = end;
    traveller.givesWayTo = aside < 0 ? null : givesWayTo;
    traveller.aside = aside;
    traveller.isPassing = false;
    traveller.vainDetours++;
    return true;
  }
}

export const cellTraffic: SystemDefinition<CellTraffic> = {
  name: 'levelkit.traffic',
  create: (level: ActorLevel): CellTraffic => new CellTraffic(level),
};
