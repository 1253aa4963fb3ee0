// Answers a question for routes. The answer, and the work that is counted for it, follow from the question and the
// level's present obstacles alone: no cache and no earlier search makes a difference to either.
import type { RoundedBox } from '../../collision/probes.js';
import type { Point } from '../../geometry/shapes.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { BodyCaster } from './body-caster.js';
import { BodyLattice } from './body-lattice.js';
import type { Build, Footprint } from './footprint.js';
import { cellGraph, latticeGraph, SLICE, type Counted, type RouteGraph, type Searches } from './route-graphs.js';
import { Route, type RouteKind } from './route.js';

/** This many bodies with one goal share a search outwards from that goal. */
export const FEWEST_SHARERS = 8;
/** The work of beginning a search and handing over its route. */
const SEARCH_WORK = 48;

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
  if (kind !== 'cells') {
    const lattice =
      kind === 'gaps'
        ? footprint.lattice
        : new BodyLattice(footprint, new BodyCaster(footprint.broadPhase, build, standing));
    const search = answerIn(latticeGraph(footprint, lattice, goal, searches), question);
    for (let work = 0; work < limit;) {
      const slice = search.next();
      if (slice.done) return slice.value;
      work += slice.value;
      yield slice.value;
    }
    if (kind === 'detour') return [];
  }
  return yield* answerIn(cellGraph(footprint, goal, searches), question);
}

function* answerIn(graph: RouteGraph, { kind, goal, starts: points }: RouteQuestion): Counted<RouteAnswer[]> {
  const starts = points.map((point) => graph.startAt(point));
  const answers = new Array<RouteAnswer>(starts.length);
  const flooded = new Set<number>();

  /** Gives one tree of routes to all who still lack an answer and can come to an end, if they are enough. */
  function* share(end: number): Counted<void> {
    if (starts.length < FEWEST_SHARERS || flooded.has(end)) return;
    flooded.add(end);
    const sharers = [...starts.keys()].filter((at) => !(at in answers) && starts[at] >= 0);
    const wanted = sharers.map((at) => starts[at]).filter((start) => graph.mayConnect(start, end));
    if (wanted.length < FEWEST_SHARERS) return;
    const flood = graph.flood(end);
    for (const start of wanted) while (!flood.isSettled(start) && !flood.isFinished) yield flood.reach(start, SLICE);
    // The distances have served. A negative one now says which node of the route a node of the graph has become.
    const { distances } = flood;
    const [places, next] = [[graph.placeOf(end)], [-1]];
    const route = new Route(kind, goal.x, goal.y, graph.isAtGoal(end), places, next);
    distances[end] = ~0;
    for (const at of sharers) {
      if (!flood.isSettled(starts[at])) continue;
      const first = places.length;
      let node = starts[at];
      for (; distances[node] >= 0; node = flood.after(node)) {
        distances[node] = ~places.length;
        next.push(places.push(graph.placeOf(node)));
      }
      if (places.length > first) next[places.length - 1] = ~distances[node];
      answers[at] = [route, ~distances[starts[at]]];
      yield 1 + ((places.length - first) >> 1);
    }
  }

  for (const [at, start] of starts.entries()) {
    if (at in answers) continue;
    const end = start < 0 ? -1 : graph.endFor(start);
    if (end >= 0) yield* share(end);
    if (at in answers) continue;
    const nodes = start < 0 ? [] : yield* graph.search(start, end);
    const places = nodes.map((node) => graph.placeOf(node));
    answers[at] = [new Route(kind, goal.x, goal.y, start >= 0 && graph.isAtGoal(nodes[0]), places), nodes.length - 1];
    yield SEARCH_WORK;
    // Where one has stopped short, its neighbours would too.
    if (start >= 0) yield* share(nodes[0]);
  }
  return answers;
}
