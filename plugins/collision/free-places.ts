import type { Point } from '../geometry/shapes.js';
import { FILLS } from './bodies.js';
import { Contact, Obstacles, Probe, SLACK, type Obstacle } from './figures.js';
import { measureGap } from './gap.js';
import { crossingsOf, mayCross, nearestOnRim, rimsOf } from './rims.js';
import type { Space } from './space.js';

/** A search gives up after this many rims: a body that is too large for every room must not stall the game. */
const MOST_RIMS = 4096;

/** Finds where a body overlaps nothing of certain kinds. */
export class FreePlaces {
  private readonly probe: Probe = new Probe();
  private readonly nearby: Obstacles = new Obstacles();
  private readonly contact: Contact = new Contact();

  constructor(private readonly space: Space) {}

  /** Whether a body would be free with its centre at a place. */
  isFree(id: number, place: Point, kinds: number): boolean {
    const { space, probe, nearby, contact } = this;
    const { edge } = space;
    if (edge && (place.x < edge.x || place.x > edge.x + edge.width)) return false;
    if (edge && (place.y < edge.y || place.y > edge.y + edge.height)) return false;
    space.bodies.load(id, probe);
    probe.x = place.x;
    probe.y = place.y;
    probe.dx = 0;
    space.gather(probe, kinds | FILLS, nearby);
    for (let index = 0; index < nearby.count; index++) {
      measureGap(probe, nearby.items[index], contact);
      if (contact.gap < -SLACK) return false;
    }
    return true;
  }

  /** The free place nearest to a body that is not free, if there is one within about `range` pixels. */
  nearest(id: number, kinds: number, range: number, accept?: (place: Point) => boolean): Point | undefined {
    const { space, probe, nearby } = this;
    const isGood = (place: Point): boolean => this.isFree(id, place, kinds) && (accept?.(place) ?? true);
    for (let reach = Math.max(space.bodies.innerRadius(id), 1); ; reach *= 2) {
      space.bodies.load(id, probe);
      probe.dx = reach;
      space.gather(probe, kinds, nearby);
      const { place, isGivenUp } = nearestGoodPlace(probe, nearby.items.slice(0, nearby.count), reach, isGood);
      if (place || isGivenUp || reach >= range) return place;
    }
  }
}

/** The nearest free place lies on a rim: at its nearest point, or where another rim crosses it. */
function nearestGoodPlace(
  probe: Probe,
  obstacles: readonly Obstacle[],
  reach: number,
  isGood: (place: Point) => boolean,
): { place: Point | undefined; isGivenUp: boolean } {
  const start = { x: probe.x, y: probe.y };
  const distanceTo = ({ x, y }: Point): number => Math.sqrt((x - start.x) ** 2 + (y - start.y) ** 2);
  const rims = obstacles
    .flatMap((obstacle) => rimsOf(obstacle, probe))
    .map((rim) => ({ rim, distance: distanceTo(nearestOnRim(rim, start)) }))
    .sort((a, b) => a.distance - b.distance);

  let best: Point | undefined;
  let least = reach + SLACK;
  function consider(place: Point): void {
    if (distanceTo(place) < least && isGood(place)) [best, least] = [place, distanceTo(place)];
  }
  let index = 0;
  for (; index < Math.min(rims.length, MOST_RIMS) && rims[index].distance < least; index++) {
    const { rim } = rims[index];
    consider(nearestOnRim(rim, start));
    for (let other = 0; other < index; other++) {
      if (mayCross(rim, rims[other].rim)) crossingsOf(rim, rims[other].rim).forEach(consider);
    }
  }
  return { place: best, isGivenUp: index === MOST_RIMS };
}
