// Decides in which step each chaser gets its route. A chaser waits in a lane, by what it needs and by how far it has to
// go. Each lane earns some work a step and pays it into one job at a time. A job is done once it is paid in full.
// Only that bookkeeping is state. The half-done search is a memo, which can be thrown away and made again.
import { FEWEST_SHARERS, findRoutes, RouteQuestion, type RouteAnswer } from '../../pathfinding/bodies/find-routes.js';
import type { Footprint } from '../../pathfinding/bodies/footprint.js';
import type { Counted, Searches } from '../../pathfinding/bodies/route-graphs.js';
import type { RouteKind } from '../../pathfinding/bodies/route.js';
import { KEPT, type Kept } from '../../state/kept.js';
import type { ChaseWorld } from './chase-world.js';
import { centerOfBody } from './chaser-body.js';
import type { Chaser } from './chaser.js';
import { bodiesInWayOf, takeDetour } from './hold-ups.js';
import { placeToPlanFrom, takeRoute } from './route-follower.js';

/** The most work that a lane saves up, in cells of a `FlowSearch`: enough to cover 512 × 512 in 11 steps. */
const WORK_PER_STEP = 24_576;
/** What a lane can still spend in a step in which the lanes for nearer goals have done all that work. */
const LEAST_SHARE = WORK_PER_STEP / 4;

/** What a chaser can ask for, with the work that each of its lanes earns in a step. It waits for one: that of the highest rank. */
const NEEDS = {
  /** A route by cells, for a chaser that has none to follow. */
  cells: { income: WORK_PER_STEP, rank: 2 },
  /** A route over the lattice, where whole cells will not do. */
  gaps: { income: WORK_PER_STEP, rank: 2 },
  /** A better route than the one that it follows, which is rough or older than an edit. */
  better: { income: WORK_PER_STEP / 6, rank: 1 },
  /** A newer route, as its goal has moved. A horde keeps these lanes busy for good, so they earn least. */
  newer: { income: WORK_PER_STEP / 32, rank: 0 },
  /** A route round standing bodies. */
  detour: { income: WORK_PER_STEP, rank: 3 },
};

/**
 * Each need has a lane of each size. A goal within `cells` starts in it, and a job of more `work` moves on to the next.
 * With a path cache single routes are so cheap that it takes `sharers` chasers to make a shared search worth while.
 */
const SIZES = [
  { cells: 16, work: 2048, sharers: FEWEST_SHARERS },
  { cells: 64, work: 16_384, sharers: 32 },
  { cells: Infinity, work: 1_500_000, sharers: 128 },
  { cells: Infinity, work: Infinity, sharers: 128 },
];

/** The work after which the lattice is given up. The bodies that a detour leads round may be gone by then. */
const LIMITS = { better: 1_000_000, detour: 240_000, detourPerNode: 400 };

/** While more than this many wait in a lane for far routes by cells, each gets a hasty one first, and the best one later. */
const BACKLOG = 16;

export type Need = keyof typeof NEEDS;
const NEED_NAMES = Object.keys(NEEDS) as Need[];

interface Lane {
  readonly need: Need;
  readonly size: number;
  /** The chasers that have asked, by the target that they follow or else by their goal's cell. Some may have left since. */
  readonly waiting: Map<unknown, Set<Chaser>>;
  /** The work that the lane can spend; negative for a debt. */
  credit: number;
  job: Job | null;
}

interface Job {
  readonly need: Need;
  readonly question: RouteQuestion;
  /** The chaser of each of the question's starts. */
  readonly chasers: readonly Chaser[];
  paid: number;
  /** The level's count of edits when payment began. */
  edits: number;
  /** The work that the job borrows in each step. */
  loan: number;
}

/** What a chaser waits for. */
export type Search = Lane | Job;

/** A job's search as far as it has come in memory, which may be behind what is paid, or ahead. */
interface Memo {
  readonly question: RouteQuestion;
  readonly footprint: Footprint;
  readonly version: number;
  readonly searches: Searches;
  readonly search: Counted<RouteAnswer[]>;
  work: number;
  answers?: RouteAnswer[];
}

/** Finds the routes of a level's chasers, within a budget of work for each step. */
export class SearchScheduler {
  static readonly [KEPT]: Kept = { fields: ['lanes'] };
  private readonly lanes: readonly Lane[] = SIZES.flatMap((_, size) =>
    NEED_NAMES.map((need) => ({ need, size, waiting: new Map(), credit: WORK_PER_STEP, job: null })),
  );
  private readonly memos: Map<Lane, Memo> = new Map();
  private readonly spareSearches: Searches[] = [];

  constructor(private readonly world: ChaseWorld) {}

  /** Has a chaser wait for a route to its destination, unless it waits already for one that matters as much. */
  ask(chaser: Chaser, need: Need): void {
    if (chaser.search && NEEDS[chaser.search.need].rank >= NEEDS[need].rank) return;
    const size = SIZES.findIndex(({ cells }) => chaser.distance <= cells * this.world.cellSize);
    this.enter(chaser, need, size);
  }

  /** Does a step's work. The chasers that get their routes think at once, and what they then ask for has a chance too. */
  step(): void {
    const { world } = this;
    world.navGrid.applyChanges();
    for (const lane of this.lanes) {
      const { income } = NEEDS[lane.need];
      const { job } = lane;
      lane.credit = Math.min(lane.credit + income, WORK_PER_STEP);
      if (!job) continue;
      const edits = world.editsFor(world.footprintOf(job.question.build));
      // An edit makes a search begin again. It goes twice as fast each time, so it ends however often that happens.
      if (job.edits !== edits) Object.assign(job, { edits, paid: 0, loan: 2 * (job.loan || income) });
      job.paid += job.loan;
      lane.credit -= job.loan;
    }
    for (let round = 0, spent = 0; round < 2; round++) {
      const answered: Chaser[] = [];
      world.navGrid.applyChanges();
      for (const lane of this.lanes) {
        const credit = (lane.credit = Math.min(lane.credit, Math.max(WORK_PER_STEP - spent, LEAST_SHARE)));
        while (this.work(lane, answered));
        spent += credit - lane.credit;
      }
      for (const chaser of answered) chaser.think();
    }
  }

  private enter(chaser: Chaser, need: Need, size: number): void {
    const lane = this.lanes[size * NEED_NAMES.length + NEED_NAMES.indexOf(need)];
    const key = chaser.isFollowing ? chaser.destination : goalCellOf(chaser);
    lane.waiting.set(key, (lane.waiting.get(key) ?? new Set<Chaser>()).add(chaser));
    chaser.waitFor(lane);
  }

  /** Pays what the lane has into its job, or into the next one. Returns whether that job is over. */
  private work(lane: Lane, answered: Chaser[]): boolean {
    const job = (lane.job ??= this.nextJob(lane));
    if (!job) return false;
    const isWaiting = (chaser: Chaser): boolean => chaser.search === job && !chaser.state.isDestroyed;
    if (job.chasers.some(isWaiting)) {
      job.paid += Math.max(lane.credit, 0);
      lane.credit = Math.min(lane.credit, 0);
      const allowance = SIZES[lane.size].work * Math.sqrt(job.chasers.length);
      const memo = this.searchUpTo(lane, job.question, Math.min(job.paid, allowance));
      const answers = memo.work <= Math.min(job.paid, allowance) ? memo.answers : undefined;
      if (!answers && job.paid < allowance) return false;
      lane.credit += job.paid - (answers ? memo.work : allowance);
      for (const [at, chaser] of job.chasers.entries()) {
        if (!isWaiting(chaser)) continue;
        chaser.waitFor(null);
        if (!answers) this.enter(chaser, lane.need, lane.size + 1);
        else if (lane.need === 'detour') takeDetour(chaser, answers.at(at)?.[0], answers.at(at)?.[1] ?? -1);
        else takeRoute(chaser, ...answers[at]);
        if (answers && NEEDS[lane.need].rank >= NEEDS.cells.rank) answered.push(chaser);
      }
    }
    lane.job = null;
    this.dropMemo(lane);
    return true;
  }

  /** Makes a job for the chaser that has waited longest, and for those like it if they are enough to share a search. */
  private nextJob(lane: Lane): Job | null {
    const { need, waiting } = lane;
    if (lane.credit <= 0) return null;
    for (const [key, group] of waiting) {
      for (const first of group) {
        if (first.search !== lane || !first.destination || first.state.isDestroyed) {
          group.delete(first);
          continue;
        }
        const chasers = sharersOf(first, lane, group);
        const isInHaste =
          need === 'cells' && lane.size > 0 && chasers.length === 1 && waiting.size + group.size > BACKLOG;
        const kind = isInHaste ? 'hasty' : kindFor(first, need);
        const { x, y } = centerOfBody(first.destination);
        const starts = chasers.map(placeToPlanFrom);
        const standing = need === 'detour' ? bodiesInWayOf(first) : [];
        const others = standing.filter(({ id }) => !chasers.some(({ body }) => body === id));
        const limit = limitFor(first, need);
        const question = new RouteQuestion(kind, first.footprint.build, starts, { x, y }, limit, others);
        const job = { need, question, chasers, paid: 0, edits: this.world.editsFor(first.footprint), loan: 0 };
        for (const chaser of chasers) {
          group.delete(chaser);
          chaser.waitFor(job);
        }
        waiting.delete(key);
        if (group.size > 0) waiting.set(key, group);
        return job;
      }
      waiting.delete(key);
    }
    return null;
  }

  /** Searches until the question is answered, or is known to take more than so much work. */
  private searchUpTo(lane: Lane, question: RouteQuestion, work: number): Memo {
    let memo = this.memos.get(lane);
    if (memo?.question !== question || memo.version !== memo.footprint.version) {
      this.dropMemo(lane);
      const footprint = this.world.footprintOf(question.build);
      const searches = this.spareSearches.pop() ?? {};
      const search = findRoutes(question, footprint, searches);
      memo = { question, footprint, version: footprint.version, searches, search, work: 0 };
      this.memos.set(lane, memo);
    }
    while (!memo.answers && memo.work <= work) {
      const slice = memo.search.next();
      if (slice.done) memo.answers = slice.value;
      else memo.work += slice.value;
    }
    return memo;
  }

  private dropMemo(lane: Lane): void {
    const memo = this.memos.get(lane);
    // The arrays of a search in the last lane may be as large as the map, many times over.
    if (memo && lane.size + 1 < SIZES.length) this.spareSearches.push(memo.searches);
    else memo?.footprint.dropLattice();
    this.memos.delete(lane);
  }
}

function goalCellOf({ footprint, destination }: Chaser): number {
  return destination ? footprint.cellAt(centerOfBody(destination)) : -1;
}

function kindFor({ footprint }: Chaser, need: Need): RouteKind {
  return need !== 'better' && need !== 'newer' ? need : footprint.needsGaps ? 'gaps' : 'cells';
}

function limitFor({ route }: Chaser, need: Need): number {
  if (need === 'detour') return LIMITS.detour + LIMITS.detourPerNode * (route?.places.length ?? 0);
  return NEEDS[need].rank < NEEDS.cells.rank ? LIMITS.better : Infinity;
}

/** The chasers of a group that one search can serve along with the first; the first alone if they are too few. */
function sharersOf(first: Chaser, lane: Lane, group: ReadonlySet<Chaser>): Chaser[] {
  const kind = kindFor(first, lane.need);
  const { build, grid } = first.footprint;
  const fewest = kind === 'cells' && grid.cache && !grid.hasCosts ? SIZES[lane.size].sharers : FEWEST_SHARERS;
  if (group.size < fewest) return [first];
  const goal = goalCellOf(first);
  const sharers = [...group].filter((other) => {
    const { search, destination } = other;
    if (search !== first.search || !search || kindFor(other, search.need) !== kind) return false;
    const isAlike = kind === 'cells' ? other.build?.cellKey === build.cellKey : other.build?.key === build.key;
    return isAlike && (destination === first.destination || goalCellOf(other) === goal);
  });
  return sharers.length < fewest ? [first] : sharers;
}
