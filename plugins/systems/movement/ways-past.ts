import type { ActorLevel } from '../../actors/actor-level.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { Rect } from '../../geometry/shapes.js';
import { STEPS_PER_SECOND } from '../../level/fixed-step.js';
import { simulationOf } from '../../level/simulation.js';
import type { Timers } from '../../level/timers.js';
import type { WalkGrid } from '../../pathfinding/grid/walk-grid.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { cellsEntered, centerOfCells, shareCells, shifted } from './body-cells.js';
import type { CellDetours, Detour, DetourQuery, GivingWay } from './cell-detours.js';
import type { CellGlides } from './cell-glides.js';
import type { CellMover } from './cell-mover.js';
import type { HoldUp, Traveller, Turn } from './traveller.js';

/** A chaser overtakes once it has queued for as long as it takes to walk this many cells. */
const CELLS_BEFORE_OVERTAKING = 2.5;
/** The most cells of a search for a way past a queue, or nearer to a crowded goal. */
const SIDESTEP_LIMIT = 48;
/** All such searches of a level look at this many cells a step at most, on average. Each mover has an equal share. */
const SIDESTEP_CELLS_PER_STEP = 128;
/** The most moves of a way out of a standoff. */
const LONGEST_SIDESTEP = 20;
/** A chaser waits for others to leave the short way, unless a way round is at most this many moves longer. */
const SLIGHT_DETOUR = 6;
/** The most cells of the first search for a way round, of the second, and of all later ones. */
const SEARCH_LIMITS = [256, 2048, 16384];
/** All the searches of a level that are larger than the first look at this many cells a step, on average. */
const CELLS_PER_STEP = 256;
/** The steps from the first failed search to the next. They double with each, up to the longest. */
export const FIRST_PAUSE = 4;
export const LONGEST_PAUSE = 32;
/** The steps that a chaser waits for a body to leave its goal, or for a held-up traveller to find its own way. */
export const GRACE_STEPS = STEPS_PER_SECOND / 2;
/** The steps that a chaser waits for others to make room, before it passes through them. */
const HOPE_STEPS = 1.25 * STEPS_PER_SECOND;
/** In cells: the longer way that is worth taking to pass through one body less. */
const TOLL = 8;
/** The toll for a chaser that takes no more detours. It only breaks ties. */
const LEAST_TOLL = 2 ** -10;
/** After this many detours that bring it no nearer, a chaser takes no more. So no two dodge each other for ever. */
const MOST_VAIN_DETOURS = 12;

/**
 * Finds a chaser that is held up another way. Behind a slow queue it overtakes. In a standoff it goes round or stands
 * aside. Before an obstacle it goes round, by another door if need be. Only if those fail does it pass through others.
 */
export class WaysPast {
  static readonly [KEPT]: Kept = { fields: ['largeSearchAt'] };

  /** The step from which the next large search may be made. */
  private largeSearchAt: number = 0;
  private readonly timers: Timers;

  constructor(
    private readonly level: ActorLevel,
    private readonly traffic: { travellerAt(body: ActorState): Traveller | undefined },
    private readonly glides: CellGlides,
    private readonly detours: CellDetours,
  ) {
    this.timers = simulationOf(level).timers;
  }

  /** For a chaser that has stopped inside another: the next cell on the way to the nearest free one, or -1. */
  towardsFreeCell({ mover, cell }: Traveller, grid: WalkGrid): number {
    const { cells, isFound } = this.detours.find({
      mover,
      grid,
      start: cell,
      aim: cell,
      isEnd: (_, block, isFree) => isFree && this.glides.lookout.bodiesAt(mover.state, block).length === 0,
      tollOf: (body) => (this.traffic.travellerAt(body) ? 1 : Infinity),
      limit: SEARCH_LIMITS[0],
    });
    return isFound ? cells[0] : -1;
  }

  /** Gives a chaser a detour that suits what holds it up, and returns whether there is one. */
  find(turn: Turn, holdUp: HoldUp, isCrowded: boolean): boolean {
    const { traveller } = turn;
    if (holdUp === 'queue' && (traveller.isPassing || !this.hasQueuedLong(turn))) return false;
    const isBarred = holdUp === 'obstacle' && !isCrowded;
    const isFound =
      holdUp === 'standoff' ? this.endStandoff(turn) : isBarred ? this.getPast(turn) : this.sidestep(turn, isCrowded);
    if (isFound) return true;
    const pause = Math.min(FIRST_PAUSE << traveller.failures, LONGEST_PAUSE);
    traveller.searchAt = this.timers.step + pause;
    if (pause < LONGEST_PAUSE) traveller.failures++;
    return false;
  }

  /** Whether a body stays on a chaser's goal, with only that body or others bound for it left in the way. */
  isGoalCrowded({ traveller: { mover }, blockers, ahead, end }: Turn): boolean {
    const stays = (body: ActorState): boolean =>
      !this.traffic.travellerAt(body)?.isTravelling && !this.glides.isUnderWay(body);
    const isTaken = (cell: number): boolean =>
      this.glides.lookout.bodiesAt(mover.state, this.detours.blockAt(mover, cell)).some(stays);
    if (!isTaken(end)) return false;
    return blockers.some((body) => this.sharesGoal(mover, end, body)) || (ahead.includes(end) && ahead.every(isTaken));
  }

  /**
   * Whether a chaser may pass through a body. It may through one that is on its way, and through one whose `moveTo` has
   * ended since its own began, so that a formation fills in any order.
   */
  mayPass({ target, orderedAt }: Turn, body: ActorState): boolean {
    const other = this.traffic.travellerAt(body);
    return other !== undefined && body !== target && (other.isTravelling || other.lastOrderStep >= orderedAt);
  }

  /** Whether a traveller's next few moves cross a block. */
  crosses({ mover, ahead }: Traveller, block: Readonly<Rect>): boolean {
    let from: Readonly<Rect> = mover;
    for (const cell of ahead) {
      const { x, y } = this.detours.moveTo(from, cell);
      if (cellsEntered(this.level, from, x, y).some((cells) => shareCells(this.level, cells, block))) return true;
      from = shifted(from, x, y);
    }
    return false;
  }

  private hasQueuedLong({ traveller: { mover, waited }, ahead }: Turn): boolean {
    const { level } = this;
    const cell = level.distance(
      centerOfCells(level, mover),
      centerOfCells(level, this.detours.blockAt(mover, ahead[0])),
    );
    return (waited * mover.actor.maxSpeed) / STEPS_PER_SECOND >= CELLS_BEFORE_OVERTAKING * cell;
  }

  private sharesGoal(mover: CellMover, end: number, body: ActorState): boolean {
    const other = this.traffic.travellerAt(body);
    if (!other || other.end < 0) return false;
    return shareCells(this.level, this.detours.blockAt(mover, end), this.detours.blockAt(other.mover, other.end));
  }

  /** Overtakes a queue, or comes nearer to a crowded goal. */
  private sidestep(turn: Turn, isCrowded: boolean): boolean {
    const { traveller } = turn;
    const { step } = this.timers;
    if (traveller.vainDetours >= MOST_VAIN_DETOURS || step < traveller.sidestepAt) return false;
    if (!isCrowded && turn.ahead.length === 1) return false;
    const detour = this.search(turn, { limit: SIDESTEP_LIMIT, ...(isCrowded && { aim: turn.end }) });
    traveller.sidestepAt = step + Math.floor((detour.work * this.glides.movers.size) / SIDESTEP_CELLS_PER_STEP);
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
      const options = { longest: LONGEST_SIDESTEP, givingWay: this.givingWayTo(other) };
      const detour = this.search(turn, options);
      if (detour.isFound) return this.take(turn, detour, other);
      if (this.hopedWay(turn, () => false, options)) return false;
    }
    // The others in the ring get the time to look for room of their own.
    traveller.hasSoughtRoom = true;
    for (let each = traveller.waitsFor; each && each !== traveller; each = each.waitsFor) {
      if (each.hasSoughtRoom) continue;
      each.searchAt = 0;
      each.wake();
      return false;
    }
    if (!blockers.every((body) => this.mayPass(turn, body) && !this.glides.isUnderWay(body))) return false;
    traveller.givesWayTo = null;
    traveller.detour ??= [ahead[0]];
    traveller.detourEnd = turn.end;
    return (traveller.isPassing = true);
  }

  private givingWayTo(other: Traveller): GivingWay {
    const rests = other.ahead.includes(other.end) ? this.detours.blockAt(other.mover, other.end) : null;
    return {
      isAside: (block) => !this.crosses(other, block),
      leaves: (body) => this.traffic.travellerAt(body)?.isTravelling === true,
      endsOn: (block) => rests !== null && shareCells(this.level, block, rests),
    };
  }

  /** Goes round a body that stays, by ever larger searches. With no way round, it passes through those that it may. */
  private getPast(turn: Turn): boolean {
    const { traveller, ahead, end } = turn;
    const { step } = this.timers;
    const isTired = traveller.vainDetours >= MOST_VAIN_DETOURS;
    const hoped = this.hopedWay(turn, (body) => this.traffic.travellerAt(body)?.isTravelling === true);
    if (!isTired) {
      const size = !hoped && step >= this.largeSearchAt ? Math.min(traveller.failures, SEARCH_LIMITS.length - 1) : 0;
      const longest = hoped ? hoped.cells.length + SLIGHT_DETOUR : Infinity;
      const round = this.search(turn, { limit: SEARCH_LIMITS[size], longest });
      if (size > 0) this.largeSearchAt = step + Math.floor(round.work / CELLS_PER_STEP);
      if (round.isFound) return this.take(turn, round);
      if (size === 0 && round.work === SEARCH_LIMITS[0] && traveller.heldUp < HOPE_STEPS) return false;
    }
    // Making for that way lets the travellers on it know, and one of the two sides then stands aside.
    if (hoped) return !isTired && !traveller.waitsFor && traveller.waited > GRACE_STEPS / 2 && this.take(turn, hoped);
    const willLeave = (body: ActorState): boolean =>
      this.traffic.travellerAt(body)?.isTravelling === true && traveller.heldUp > HOPE_STEPS;
    const isEnd: DetourQuery['isEnd'] = (cell, block, isFree) => {
      if (isFree) return cell !== traveller.cell && ahead.includes(cell);
      if (cell !== ahead[ahead.length - 1]) return false;
      return cell !== end || this.glides.lookout.bodiesAt(traveller.mover.state, block).every(willLeave);
    };
    const toll = isTired ? LEAST_TOLL : TOLL;
    const through = this.search(turn, { isEnd }, (body) => (this.mayPass(turn, body) ? toll : Infinity));
    return through.isFound && (traveller.isPassing = this.take(turn, through));
  }

  /** The way that a chaser will have once some bodies have left, for as long as that is worth waiting for. */
  private hopedWay(turn: Turn, leaves: (body: ActorState) => boolean, options?: Partial<DetourQuery>): Detour | null {
    if (turn.traveller.waited >= HOPE_STEPS) return null;
    const tollOf = (body: ActorState): number => (leaves(body) || this.glides.isUnderWay(body) ? 0 : Infinity);
    const way = this.search(turn, { ...options, tollOf });
    return way.isFound ? way : null;
  }

  /** Searches for a way back onto the cells ahead. `tollOfStanding` is what it costs to pass through a body that stands. */
  private search(turn: Turn, options: Partial<DetourQuery>, tollOfStanding?: (body: ActorState) => number): Detour {
    const { traveller, grid, ahead, blockers, target } = turn;
    const { mover, cell } = traveller;
    const tollOf = (body: ActorState, isFirstMove: boolean): number => {
      if (this.glides.isUnderWay(body))
        return !tollOfStanding && (isFirstMove || blockers.includes(body)) ? Infinity : 0;
      return body === target && !blockers.includes(body) ? 0 : (tollOfStanding?.(body) ?? Infinity);
    };
    const isEnd: DetourQuery['isEnd'] = (each, _, isFree) => isFree && each !== cell && ahead.includes(each);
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
