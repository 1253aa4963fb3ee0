// Answers a question for routes. The answer, and the work that is counted for it, follow from the question and the
// level's present obstacles alone: no cache and no earlier search makes a difference to either.
import type { RoundedBox } from '../../collision/probes.js';
import type { Point } from '../../geometry/shapes.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { BodyCaster } from './body-caster.js';
import { BodyLattice } from './body-lattice.js';
import type { Build, Footprint } from './footprint.js';
import {
  CellGraph,
  LatticeGraph,
  SLICE,
  type Counted,
  type Flood,
  type RouteGraph,
  type Searches,
} from './route-graphs.js';
import { isByCells, Route, type RouteKind } from './route.js';

/** This many bodies with one goal share a search outwards from that goal. */
export const FEWEST_SHARERS = 8;
/** A hasty route is at most this many times as long as the best. Among rooms, less than √2 spares little of the search. */
const HASTE = 1.5;
/** The work of beginning a search and handing over its route. */
const SEARCH_WORK = 256;
/** The work of handing a shared route to one more body. */
const SHARER_WORK = 16;

/** Asks for the routes of some bodies of one build to one goal. It never changes. */
export class RouteQuestion {
  static readonly [KEPT]: Kept = { isValue: true };

  constructor(
    readonly kind: RouteKind,
    readonly build: Build,
    readonly starts: readonly Readonly<Point>[],
    readonly goal: Readonly<Point>,
    /** The work after which a search of the lattice gives up. Whole cells then answer for gaps, and nothing for a detour. */
    readonly limit: number = Infinity,
    /** For a detour: the bodies to go round. */
    readonly standing: readonly RoundedBox[] = [],
  ) {}
}

/** A route, and the node of it at which one body sets out. */
export type RouteAnswer = readonly [route: Route, start: number];

/** Gives an answer for each of the question's starts, or none at all for a detour that is given up. */
export function* findRoutes(question: RouteQuestion, footprint: Footprint, searches: Searches): Counted<RouteAnswer[]> {
  const { kind, build, goal, limit, standing } = question;
  if (!isByCells(kind)) {
    const lattice =
      kind === 'gaps'
        ? footprint.lattice
        : new BodyLattice(footprint, new BodyCaster(footprint.broadPhase, build, standing));
    const search = answerIn(new LatticeGraph(footprint, goal, searches, lattice), question);
    for (let work = 0; work < limit;) {
      const slice = search.next();
      if (slice.done) return slice.value;
      work += slice.value;
      yield slice.value;
    }
    if (kind === 'detour') return [];
  }
  return yield* answerIn(new CellGraph(footprint, goal, searches, kind === 'hasty' ? HASTE : 1), question);
}

function* answerIn(graph: RouteGraph, question: RouteQuestion): Counted<RouteAnswer[]> {
  const { kind, goal } = question;
  const starts: number[] = [];
  for (const point of question.starts) {
    starts.push(graph.startAt(point));
    yield graph.startWork;
  }
  const answers = starts.map((): RouteAnswer | null => null);
  const flooded = new Set<number>();
  const isNew = (end: number): boolean => starts.length >= FEWEST_SHARERS && flooded.size < flooded.add(end).size;
  for (let at = 0; at < starts.length; at++) {
    const start = starts[at];
    if (start < 0) answers[at] = [new Route(kind, goal.x, goal.y, false, []), -1];
    if (answers[at]) continue;
    const end = graph.endFor(start);
    if (isNew(end)) yield* share(graph, question, starts, end, answers);
    if (answers[at] !== null) continue;
    const nodes = yield* graph.search(start, end);
    const places = nodes.map((node) => graph.placeOf(node));
    answers[at] = [new Route(kind, goal.x, goal.y, graph.isAtGoal(nodes[0]), places), nodes.length - 1];
    yield SEARCH_WORK;
    // Where one has stopped short, its neighbours would too.
    if (isNew(nodes[0])) yield* share(graph, question, starts, nodes[0], answers);
  }
  return answers.filter((answer) => answer !== null);
}

/** Gives one tree of routes to all starts that still lack an answer and can come to an end, if they are enough. */
function* share(
  graph: RouteGraph,
  { kind, goal }: RouteQuestion,
  starts: readonly number[],
  end: number,
  answers: (RouteAnswer | null)[],
): Counted<void> {
  const sharers = [...starts.keys()].filter(
    (at) => !answers[at] && starts[at] >= 0 && graph.mayConnect(starts[at], end),
  );
  if (sharers.length < FEWEST_SHARERS) return;
  const flood = graph.flood(end);
  for (const at of sharers)
    while (!flood.isSettled(starts[at]) && !flood.isFinished) yield flood.reach(starts[at], SLICE);
  const [places, next] = [[graph.placeOf(end)], [-1]];
  const route = new Route(kind, goal.x, goal.y, graph.isAtGoal(end), places, next);
  flood.distances[end] = ~0;
  for (const at of sharers) {
    if (!flood.isSettled(starts[at])) continue;
    const { length } = places;
    answers[at] = [route, addBranch(graph, flood, starts[at], places, next)];
    yield SHARER_WORK + places.length - length;
  }
}

/**
 * Adds the way from a start to a tree, and returns the start's node there. The flood's distances have served, so a
 * negative one now says which node of the tree a node of the graph has become.
 */
function addBranch(graph: RouteGraph, flood: Flood, start: number, places: number[], next: number[]): number {
  const { distances } = flood;
  let node = start;
  for (; distances[node] >= 0; node = flood.after(node)) {
    distances[node] = ~places.length;
    next.push(places.push(graph.placeOf(node)));
  }
  if (node !== start) next[next.length - 1] = ~distances[node];
  return ~distances[start];
}
