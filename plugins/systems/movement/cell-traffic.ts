// The rule of the road for chasers that move by cell. A chaser sets out for a cell only if no one has reserved it.
// Held up, it queues, goes round or stands aside; only where there is no room for that does it pass through others.
import type { ActorLevel } from '../../actors/actor-level.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { System, SystemDefinition } from '../../actors/system.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import { simulationOf } from '../../level/simulation.js';
import type { Timers } from '../../level/timers.js';
import { indexOfBlock, type CellBounds } from '../../pathfinding/grid/cell-frame.js';
import type { WalkGrid } from '../../pathfinding/grid/walk-grid.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { cellsEntered, cellsOf, crossesSide, shareCells, shifted } from './body-cells.js';
import { CellDetours, LONGEST_RETREAT } from './cell-detours.js';
import { cellGlides, type CellGlides } from './cell-glides.js';
import type { CellMover } from './cell-mover.js';
import { facingOf } from './cell-ways.js';
import { resumeMove } from './saved-glides.js';
import { Traveller, type CellCourse, type HoldUp, type Turn } from './traveller.js';
import { FIRST_PAUSE, GRACE_STEPS, LONGEST_PAUSE, WaysPast } from './ways-past.js';

/** A detour rejoins the route within this many cells. */
const LOOKAHEAD = 24;
/** The steps between a coasting chaser's looks at its way. They grow with the time that it has waited. */
const STEPS_BETWEEN_LOOKS = { least: 8, most: 32 };
/** The most blocks in a row that a chaser pushes. */
const PUSH_LIMIT = 8;

export type CellProgress =
  /** The chaser is between cells, or carried by a kick. */
  | 'moving'
  /** Other bodies hold the chaser up. */
  | 'waiting'
  /** The chaser presses on its target. */
  | 'touching'
  /** The chaser stands on the route's end, or as near as the bodies there allow; or it stands, and has no course. */
  | 'arrived'
  /** The route does not lead on from the chaser's cell. */
  | 'lost';

/** Takes the chasers that move by cell along their routes, and past each other. */
export class CellTraffic implements System {
  static readonly [KEPT]: Kept = { fields: ['travellers', 'ways'], classes: { Traveller } };

  private readonly travellers: Map<ActorState, Traveller> = new Map();
  private readonly ways: WaysPast;
  private readonly glides: CellGlides;
  private readonly detours: CellDetours;
  private readonly bounds: CellBounds;
  private readonly timers: Timers;

  constructor(private readonly level: ActorLevel) {
    const { paths, timers } = simulationOf(level);
    this.timers = timers;
    this.bounds = paths.setUp().navGrid.frame;
    this.glides = level.system(cellGlides);
    this.detours = new CellDetours(level, this.glides.lookout, this.bounds);
    this.ways = new WaysPast(level, this, this.glides, this.detours);
  }

  /** Takes a chaser on by its course. Call it in every step in which the chaser does not `coast`, and again with a new course. */
  steer(state: ActorState, grid: WalkGrid, course: CellCourse | null): CellProgress {
    const traveller = this.travellerOf(state);
    this.takeUp(traveller, grid, course);
    traveller.wake();
    const progress = course ? this.travel(traveller, grid, course) : this.rest(traveller, grid);
    const hasStopped = !course || progress === 'arrived' || progress === 'touching';
    traveller.isTravelling = !hasStopped && traveller.mover.actor.maxSpeed > 0;
    if (progress === 'moving' && traveller.mover.isUnderWay) this.watch(traveller, traveller.mover);
    return progress;
  }

  /**
   * Stands in for `steer` while a chaser has nothing to decide: it is in mid glide, or the body that holds it up has not
   * changed its move. Returns undefined if the chaser must be steered.
   */
  coast(state: ActorState, orderedAt: number): CellProgress | undefined {
    const traveller = this.travellers.get(state);
    const { step } = this.timers;
    if (!traveller || step >= traveller.looksAt || orderedAt !== traveller.orderedAt) return undefined;
    const { mover, watched } = traveller;
    if (watched?.version !== traveller.watchedVersion || mover.stalls > 0 || mover.isAdrift) return undefined;
    if (watched !== mover && (!mover.isCentered || mover.isLoose || this.indexOf(mover) !== traveller.cell))
      return undefined;
    if (orderedAt < Infinity) traveller.lastOrderStep = step;
    if (watched === mover) return 'moving';
    traveller.waited++;
    if (traveller.holdUp === 'obstacle') traveller.heldUp++;
    return 'waiting';
  }

  /** The cell to plan a chaser's route from: the one that it is entering, or else stands in. */
  cellOf(state: ActorState): number {
    const mover = this.glides.movers.get(state);
    if (!mover?.isGliding) return this.indexOf(cellsOf(state));
    return this.indexOf(this.travellers.get(state)?.holdUp || mover.stalls > 0 ? mover : mover.destination);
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
    resumeMove(this.glides, state, to);
  }

  removeDestroyed(): void {
    for (const state of this.travellers.keys()) if (state.isDestroyed) this.travellers.delete(state);
    for (const traveller of this.travellers.values()) {
      if (traveller.waitsFor?.mover.state.isDestroyed) traveller.waitsFor = null;
      if (traveller.watched?.state.isDestroyed) traveller.wake();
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
  travellerAt(body: ActorState): Traveller | undefined {
    const traveller = this.travellers.get(body);
    return traveller?.mover.actor.movesByCell ? traveller : undefined;
  }

  private indexOf(block: Readonly<Rect>): number {
    return indexOfBlock(this.bounds, block, block.width, block.height);
  }

  /** Forgets what no longer holds, now that the chaser has this course and is in this cell. */
  private takeUp(traveller: Traveller, grid: WalkGrid, course: CellCourse | null): void {
    const end = course && course.end >= 0 ? course.end : traveller.end;
    const orderedAt = course?.orderedAt ?? Infinity;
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

  /** Lets a chaser coast until a mover changes its move, or it is time to look or to search again. */
  private watch(traveller: Traveller, mover: CellMover, mostSteps: number = STEPS_BETWEEN_LOOKS.most): void {
    const { step } = this.timers;
    const { searchAt, waited } = traveller;
    const steps = Math.min(Math.max(STEPS_BETWEEN_LOOKS.least, waited >> 1), mostSteps);
    traveller.watched = mover;
    traveller.watchedVersion = mover.version;
    traveller.looksAt = Math.min(step + steps, searchAt > step ? searchAt : Infinity);
  }

  /** Has a chaser stand, on a cell of its own. */
  private rest(traveller: Traveller, grid: WalkGrid): CellProgress {
    const { mover } = traveller;
    if (mover.isGliding || mover.isAdrift) return 'moving';
    if (mover.isLoose) return this.settle(traveller);
    const stays = (other: CellMover): boolean => !other.isGliding && !this.travellerAt(other.state)?.isTravelling;
    if (!mover.passes?.some(stays) || this.timers.step < traveller.searchAt) return 'arrived';
    const next = this.ways.towardsFreeCell(traveller, grid);
    traveller.searchAt = this.timers.step + LONGEST_PAUSE;
    if (next < 0) return 'arrived';
    this.setOut(traveller, next, this.blockersOf(mover, next));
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
    this.passThrough(mover, glides.lookout.bodiesAt(mover.state, mover));
    return 'moving';
  }

  private travel(traveller: Traveller, grid: WalkGrid, course: CellCourse): CellProgress {
    const { mover, cell } = traveller;
    const { route, end, target, orderedAt } = course;
    // A velocity that the game has given the actor is left to `Movement` only while the chaser has no course.
    if (!mover.isWalking) mover.actor.velocityX = mover.actor.velocityY = 0;
    if (mover.isAdrift) return 'moving';
    if (mover.isGliding) {
      const progress = this.watchGlide(traveller, course);
      if (progress) return progress;
    } else if (grid.isBlocked(cell) && route.length > 0 && route[0] !== cell) {
      this.setOut(traveller, route[0], []);
      return 'moving';
    } else if (!mover.isCentered || mover.isLoose) return this.settle(traveller);
    if (cell === end) {
      traveller.endDetour();
      return this.rest(traveller, grid);
    }
    const ahead = end < 0 ? [] : this.lookAhead(traveller, grid, course);
    if (ahead.length === 0) {
      traveller.waitsFor = traveller.holdUp = null;
      return 'lost';
    }
    if (!(mover.actor.maxSpeed > 0)) return 'waiting';
    const blockers = this.blockersOf(mover, ahead[0]);
    const turn = { route, end, target, orderedAt, traveller, grid, ahead, blockers };
    return this.goOn(turn) ? 'moving' : this.wait(turn);
  }

  /** How a glide goes. Undefined if something other than the target has stopped it, so that the chaser must choose again. */
  private watchGlide(traveller: Traveller, { target, end }: CellCourse): CellProgress | undefined {
    const { mover } = traveller;
    const isStopped = mover.stalls > 0;
    if (mover.pusher || mover.isSettling) {
      traveller.heldUp += mover.stalls;
      return isStopped ? 'waiting' : 'moving';
    }
    if (!target || !this.glides.lookout.bodiesNear(mover.state).includes(target))
      return isStopped ? undefined : 'moving';
    if (isStopped && traveller.cell !== end) {
      this.glides.press(mover);
      traveller.holdUp = 'obstacle';
      traveller.waitsFor = null;
    }
    return 'touching';
  }

  /** The cells that a chaser means to enter: its detour, and its route from there on. Empty if it is on neither. */
  private lookAhead(traveller: Traveller, grid: WalkGrid, { route, end }: CellCourse): number[] {
    const { cell, mover } = traveller;
    if (traveller.detour?.[0] === cell) traveller.detour.shift();
    if (traveller.detour && !(grid.moves.between(cell, traveller.detour[0]) >= 0)) traveller.endDetour();
    const ahead = [...(traveller.detour ?? [])];
    const place = route.indexOf(ahead.at(-1) ?? cell);
    if (place < 0) return ahead;
    for (let index = place + 1; index < route.length && index <= place + LOOKAHEAD; index++) ahead.push(route[index]);
    const left = route.length - place + grid.distance(route[route.length - 1], end);
    if (!traveller.detour && left < traveller.leastLeft) [traveller.leastLeft, traveller.vainDetours] = [left, 0];
    traveller.ahead = ahead.slice(0, 2 * LONGEST_RETREAT + mover.width + mover.height);
    return ahead.length > 0 && grid.moves.between(cell, ahead[0]) >= 0 ? ahead : [];
  }

  /** The bodies in the way to a neighbouring cell, but for those that the mover can follow or trade places with. */
  private blockersOf(mover: CellMover, next: number): ActorState[] {
    const { x, y } = this.detours.moveTo(mover, next);
    const isLeaving = (other: CellMover | undefined): boolean => {
      if (!other?.isUnderWay || other.pusher) return false;
      const leads = other.dx === x && other.dy === y && other.actor.maxSpeed >= mover.actor.maxSpeed && !other.passes;
      if (!leads && !mover.passes?.includes(other)) return false;
      return !cellsEntered(this.level, mover, x, y).some((cells) => shareCells(this.level, cells, other.destination));
    };
    const bodies = this.glides.lookout.bodiesAt(mover.state, mover, x, y);
    return bodies.filter((body) => !isLeaving(this.glides.movers.get(body)));
  }

  /** Sets out for the next cell if the way is open, or can be pushed open. Returns whether the chaser is on its way. */
  private goOn(turn: Turn): boolean {
    const { traveller, ahead, blockers, target } = turn;
    const { mover } = traveller;
    const { movers } = this.glides;
    if (this.isGivingWay(turn)) return false;
    const move = this.detours.moveTo(mover, ahead[0]);
    const isOpen = (body: ActorState): boolean => {
      const other = movers.get(body);
      if (body !== target) return traveller.isPassing && !other?.isUnderWay && this.ways.mayPass(turn, body);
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
      const mayPush = mover.actor.pushStrength > 0 && crossesSide(this.level, move) && blockers.every(isPushable);
      if (!mayPush || this.glides.tryMove(mover, move, PUSH_LIMIT) !== true) return false;
      mover.actor.facing = facingOf(this.level, move);
    }
    traveller.endWait();
    return true;
  }

  private setOut({ mover }: Traveller, cell: number, through: readonly ActorState[]): void {
    const { x, y } = this.detours.moveTo(mover, cell);
    this.glides.setOut(mover, x, y);
    this.passThrough(mover, through);
    mover.actor.facing = facingOf(this.level, { x, y });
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
    const { x, y } = this.detours.moveTo(mover, ahead[0]);
    if (other.isTravelling && cellsEntered(this.level, mover, x, y).some((cells) => this.ways.crosses(other, cells)))
      return true;
    traveller.givesWayTo = null;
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
    const blocker = blockers.length > 0 && (traveller.waitsFor?.mover ?? this.glides.movers.get(blockers[0]));
    // A body that seems to stay may be about to set out.
    if (holdUp === 'obstacle' && traveller.heldUp <= FIRST_PAUSE && !mover.isGliding) {
      if (blocker) this.watch(traveller, blocker, FIRST_PAUSE + 1 - traveller.heldUp);
      return 'waiting';
    }
    const isCrowded = holdUp === 'obstacle' && this.ways.isGoalCrowded(turn);
    if (step >= traveller.searchAt && this.ways.find(turn, holdUp, isCrowded)) {
      traveller.endWait();
      // A glide that presses on a body goes back first.
      const next = this.lookAhead(traveller, turn.grid, turn);
      if (!mover.isGliding) this.goOn({ ...turn, ahead: next, blockers: this.blockersOf(mover, next[0]) });
      return 'moving';
    }
    if (blocker && holdUp !== 'standoff') this.watch(traveller, blocker);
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
  private joinQueue(turn: Turn): HoldUp {
    const { traveller, blockers } = turn;
    const standing = blockers.filter(
      (body) => !this.glides.isUnderWay(body) && !(traveller.isPassing && this.ways.mayPass(turn, body)),
    );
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
}

export const cellTraffic: SystemDefinition<CellTraffic> = {
  name: 'levelkit.traffic',
  create: (level: ActorLevel): CellTraffic => new CellTraffic(level),
};
