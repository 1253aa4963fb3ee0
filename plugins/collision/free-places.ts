import { covers, type Point } from '../geometry/shapes.js';
import { FILLS } from './body-table.js';
import { Contact, Obstacles, Probe, SLACK, type Obstacle } from './probes.js';
import { measureGap } from './gap.js';
import { crossingsOf, mayCross, nearestOnCurve, inflatedOutline, type Curve } from './inflated-outlines.js';
import type { BroadPhase } from './broad-phase.js';

/** A search gives up after this many curves or places: a body that is too large for every room must not stall the game. */
const MOST_CURVES = 4096;
const MOST_PLACES = 200_000;

/** Finds where a body overlaps nothing of certain kinds. */
export class FreePlaces {
  private readonly probe: Probe = new Probe();
  private readonly nearby: Obstacles = new Obstacles();
  private readonly contact: Contact = new Contact();

  constructor(private readonly broadPhase: BroadPhase) {}

  /** Whether a body would be free with its centre at a place. */
  isFree(id: number, place: Point, kinds: number): boolean {
    this.broadPhase.bodies.load(id, this.probe);
    return !this.blockerAt(place, kinds);
  }

  /** The free place nearest to a body that is not free, if there is one within about `range` pixels. */
  nearest(id: number, kinds: number, range: number, accept?: (place: Point) => boolean): Point | undefined {
    const { broadPhase, probe, nearby } = this;
    const { edge } = broadPhase;
    let blocker: Obstacle | undefined;
    const isGood = (place: Point): boolean => {
      if (edge && !covers(edge, place)) return false;
      probe.x = place.x;
      probe.y = place.y;
      // What was in the way of one place is often in the way of the next.
      if (blocker && this.overlaps(blocker)) return false;
      blocker = this.blockerAt(place, kinds);
      return !blocker && (accept?.(place) ?? true);
    };
    for (let reach = Math.max(broadPhase.bodies.innerRadius[id], 1); ; reach *= 2) {
      broadPhase.bodies.load(id, probe);
      probe.dx = reach;
      broadPhase.gather(probe, kinds, nearby);
      blocker = undefined;
      const curves = nearby.items.slice(0, nearby.count).flatMap((obstacle) => inflatedOutline(obstacle, probe));
      const { place, isGivenUp } = nearestGoodPlace({ x: probe.x, y: probe.y }, curves, reach, isGood);
      if (place || isGivenUp || reach >= range) return place;
    }
  }

  private blockerAt(place: Point, kinds: number): Obstacle | undefined {
    const { probe, nearby } = this;
    probe.x = place.x;
    probe.y = place.y;
    probe.dx = 0;
    this.broadPhase.gather(probe, kinds | FILLS, nearby);
    for (let index = 0; index < nearby.count; index++) {
      if (this.overlaps(nearby.items[index])) return nearby.items[index];
    }
    return undefined;
  }

  private overlaps(obstacle: Obstacle): boolean {
    measureGap(this.probe, obstacle, this.contact);
    return this.contact.gap < -SLACK;
  }
}

/** The nearest free place lies on an inflated outline: at a curve's nearest point, or where two curves cross. */
function nearestGoodPlace(
  start: Point,
  curves: readonly Curve[],
  reach: number,
  isGood: (place: Point) => boolean,
): { place: Point | undefined; isGivenUp: boolean } {
  const distanceTo = ({ x, y }: Point): number => Math.sqrt((x - start.x) ** 2 + (y - start.y) ** 2);
  const sorted = curves
    .map((curve) => ({ curve, distance: distanceTo(nearestOnCurve(curve, start)) }))
    .sort((a, b) => a.distance - b.distance);

  let best: Point | undefined;
  let least = reach + SLACK;
  let places = 0;
  function consider(place: Point): void {
    places++;
    if (distanceTo(place) < least && isGood(place)) [best, least] = [place, distanceTo(place)];
  }
  for (let index = 0; index < sorted.length && sorted[index].distance < least; index++) {
    if (index === MOST_CURVES || places > MOST_PLACES) return { place: best, isGivenUp: true };
    const { curve } = sorted[index];
    consider(nearestOnCurve(curve, start));
    for (let other = 0; other < index; other++) {
      if (mayCross(curve, sorted[other].curve)) crossingsOf(curve, sorted[other].curve).forEach(consider);
    }
  }
  return { place: best, isGivenUp: false };
}
