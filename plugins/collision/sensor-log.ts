import { hypot } from '../geometry/portable-math.js';
import { BODIES, FILLS, SENSORS, type BodyPolygon, type BodyTable } from './body-table.js';
import type { BroadPhase } from './broad-phase.js';
import { Caster } from './caster.js';
import { Contacts } from './contacts.js';
import { locateContact, measureGap } from './gap.js';
import { Contact, NO_BODY, Obstacles, POINT_SIZE, Probe, SLACK, TOUCH, type Obstacle } from './probes.js';
import { KEPT, type Kept } from '../state/kept.js';

/** How much of a polygon's side is left out at each end, in pixels. There a line just inside it may leave a sharp corner. */
const CORNER = 64 * TOUCH;

/**
 * Knows which bodies are in which sensors, and publishes the changes at the end of each step. Only a body that has
 * moved or changed is looked at, so idle sensors cost nothing.
 */
export class SensorLog {
  static readonly [KEPT]: Kept = { fields: ['inside', 'crossings'] };
  readonly entered: Contacts = new Contacts();
  readonly exited: Contacts = new Contacts();
  /** The pairs that overlap, as of the last step. */
  readonly inside: Contacts = new Contacts();
  /** The overlaps of the changed bodies, before and after this step. */
  private readonly before: Contacts = new Contacts();
  private readonly after: Contacts = new Contacts();
  /** Sensors, and the bodies that ran into them since the last step. */
  private readonly crossings: Contacts = new Contacts();
  private readonly bodies: BodyTable;
  private readonly caster: Caster;
  private readonly probe: Probe = new Probe();
  private readonly nearby: Obstacles = new Obstacles();
  private readonly contact: Contact = new Contact();

  constructor(private readonly broadPhase: BroadPhase) {
    this.bodies = broadPhase.bodies;
    this.caster = new Caster(broadPhase);
  }

  /** Notes that a body has run into another, and that one of them is a sensor. `contact` has the normal. */
  noteCrossing(probe: Probe, obstacle: Obstacle, contact: Contact): void {
    this.bodies.isChanged[probe.id] = 1;
    this.list(this.crossings, probe, obstacle, contact);
  }

  publish(): void {
    const { entered, exited, inside, before, after, crossings } = this;
    const { kind, isChanged, polygons } = this.bodies;
    before.clear();
    after.clear();
    entered.clear();
    exited.clear();
    inside.dropFlagged(isChanged, before);
    const first = this.broadPhase.kinds & SENSORS ? isChanged.indexOf(1) : -1;
    for (let id = first; id >= 0; id = isChanged.indexOf(1, id + 1)) {
      if (!kind[id]) continue;
      if (polygons[id]) this.findPolygonOverlaps(id);
      else this.findOverlaps(id, NO_BODY);
    }
    inside.copyAll(after);
    entered.copyAll(after, before);
    exited.copyAll(before, after);
    for (let index = 0; index < crossings.count; index++) {
      const { a, b } = crossings;
      if (after.has(a[index], b[index]) || before.has(a[index], b[index])) continue;
      entered.copy(crossings, index);
      exited.copy(crossings, index);
    }
    crossings.clear();
  }

  /** Lists the sensors near a body, or all bodies near a sensor. */
  private gather(id: number): void {
    this.bodies.load(id, this.probe);
    this.broadPhase.gather(this.probe, FILLS | (this.bodies.kind[id] === SENSORS ? BODIES : SENSORS), this.nearby);
  }

  /** Finds the overlaps of a circle or rectangle with one other body, or with all if `only` is `NO_BODY`. */
  private findOverlaps(id: number, only: number): void {
    const { probe, nearby, contact } = this;
    this.gather(id);
    for (let index = 0; index < nearby.count; index++) {
      const obstacle = nearby.items[index];
      if (only !== NO_BODY && obstacle.id !== only) continue;
      measureGap(probe, obstacle, contact);
      if (contact.gap < -SLACK) this.list(this.after, probe, obstacle, contact);
    }
  }

  /** A polygon cannot be a probe, so the circles and rectangles around it look for it. */
  private findPolygonOverlaps(id: number): void {
    const { polygons } = this.bodies;
    this.gather(id);
    for (const other of new Set(this.nearby.items.slice(0, this.nearby.count).map((obstacle) => obstacle.id))) {
      const [own, theirs] = [polygons[id], polygons[other]];
      if (!own || !theirs) this.findOverlaps(other, id);
      else if (!this.findSideIn(id, own, other)) this.findSideIn(other, theirs, id);
    }
  }

  /** Casts a ray just inside each side of a polygon, so that polygons that only touch do not count. */
  private findSideIn(id: number, { outline: { points, isClosed } }: BodyPolygon, other: number): boolean {
    const { caster } = this;
    const { probe } = caster;
    const sides = points.map((from, index) => [from, points[(index + 1) % points.length]]);
    const area = sides.reduce((sum, [from, to]) => sum + from.x * to.y - from.y * to.x, 0);
    const inset = isClosed ? Math.sign(area) * TOUCH : 0;
    for (const [from, to] of isClosed ? sides : sides.slice(0, -1)) {
      const length = hypot(to.x - from.x, to.y - from.y);
      if (length <= 2 * CORNER) continue;
      const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
      this.bodies.load(id, probe);
      probe.halfWidth = probe.halfHeight = 0;
      probe.radius = POINT_SIZE;
      probe.x += from.x + alongX * CORNER - alongY * inset;
      probe.y += from.y + alongY * CORNER + alongX * inset;
      probe.dx = alongX * (length - 2 * CORNER);
      probe.dy = alongY * (length - 2 * CORNER);
      const obstacle = caster.cast(this.bodies.kind[other] | FILLS, (met) => met === other);
      if (!obstacle) continue;
      this.list(this.after, probe, obstacle, caster.sweep);
      return true;
    }
    return false;
  }

  /** Lists a pair with its sensor first. */
  private list(list: Contacts, probe: Probe, obstacle: Obstacle, contact: Contact): void {
    locateContact(probe, obstacle, contact);
    this.broadPhase.topology.wrap(contact);
    if (this.bodies.kind[probe.id] === SENSORS) {
      list.add(probe.id, obstacle.id, contact);
    } else {
      contact.normalX = -contact.normalX;
      contact.normalY = -contact.normalY;
      list.add(obstacle.id, probe.id, contact);
    }
  }
}
