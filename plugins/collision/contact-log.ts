import { FILLS, MOVERS, SENSORS, STATICS, WALLS, EDGE } from './body-table.js';
import { Contacts } from './contacts.js';
import { Contact, Obstacles, Probe, SLACK, TOUCH, WALL, type Obstacle } from './probes.js';
import { locateContact, measureGap } from './gap.js';
import type { BroadPhase } from './broad-phase.js';

/** Collects who meets whom while bodies move, and publishes it at the end of each step. */
export class ContactLog {
  hits: Contacts = new Contacts();
  readonly entered: Contacts = new Contacts();
  readonly exited: Contacts = new Contacts();
  private comingHits: Contacts = new Contacts();
  /** Sensors, and the bodies that ran into them since the last step. */
  private readonly crossings: Contacts = new Contacts();
  /** Sensors, and the bodies in them in this step and in the last. */
  private inside: Contacts = new Contacts();
  private wasInside: Contacts = new Contacts();
  private readonly probe: Probe = new Probe();
  private readonly nearby: Obstacles = new Obstacles();
  private readonly contact: Contact = new Contact();

  constructor(private readonly broadPhase: BroadPhase) {}

  /** Notes that a body touches something solid, if either wants to know. `contact` has the normal. */
  noteHit(probe: Probe, obstacle: Obstacle, contact: Contact): void {
    const { reportsHits } = this.broadPhase.bodies;
    if (!reportsHits[probe.id] && (obstacle.id === WALL || !reportsHits[obstacle.id])) return;
    locateContact(probe, obstacle, contact);
    this.broadPhase.topology.wrap(contact);
    this.comingHits.add(probe.id, obstacle.id, contact);
  }

  /** Notes that a body has run into another, and that one of them is a sensor. `contact` has the normal. */
  noteCrossing(probe: Probe, obstacle: Obstacle, contact: Contact): void {
    this.noteSensed(this.crossings, probe, obstacle, contact);
  }

  publish(): void {
    const { crossings, wasInside: inside, inside: wasInside, comingHits } = this;
    this.inside = inside;
    this.wasInside = wasInside;
    inside.clear();
    this.noteRestingContacts();
    listMissing(inside, wasInside, this.entered);
    listMissing(wasInside, inside, this.exited);
    for (let index = 0; index < crossings.count; index++) {
      const { a, b } = crossings;
      if (inside.has(a[index], b[index]) || wasInside.has(a[index], b[index])) continue;
      this.entered.copy(crossings, index);
      this.exited.copy(crossings, index);
    }
    crossings.clear();
    this.comingHits = this.hits;
    this.comingHits.clear();
    this.hits = comingHits;
  }

  private noteRestingContacts(): void {
    const { kind, reportsHits, end } = this.broadPhase.bodies;
    const hasSensors = (this.broadPhase.kinds & SENSORS) !== 0;
    let listeningStatics = 0;
    for (let id = 0; id < end && !listeningStatics; id++)
      if (kind[id] === STATICS && reportsHits[id]) listeningStatics = STATICS;
    for (let id = 0; id < end; id++) {
      // A polygon cannot be a probe, so the hits of static bodies are found by the movers that touch them.
      const solids = reportsHits[id] ? MOVERS | STATICS | WALLS | EDGE : listeningStatics;
      if (kind[id] === MOVERS && solids) this.noteTouches(id, solids);
      if (hasSensors && kind[id]) this.noteOverlaps(id, kind[id] === SENSORS ? SENSORS | STATICS : SENSORS);
    }
  }

  private noteTouches(id: number, kinds: number): void {
    const { probe, nearby, contact } = this;
    const { kind, reportsHits } = this.broadPhase.bodies;
    this.broadPhase.bodies.load(id, probe);
    this.broadPhase.gather(probe, kinds, nearby);
    for (let index = 0; index < nearby.count; index++) {
      const obstacle = nearby.items[index];
      const isListedByOther =
        obstacle.id !== WALL && obstacle.id < id && kind[obstacle.id] === MOVERS && reportsHits[obstacle.id];
      if (isListedByOther) continue;
      measureGap(probe, obstacle, contact);
      if (contact.gap < TOUCH && !isCornerToCorner(probe, obstacle)) this.noteHit(probe, obstacle, contact);
    }
  }

  private noteOverlaps(id: number, kinds: number): void {
    const { probe, nearby, contact } = this;
    if (this.broadPhase.bodies.polygons[id]) return;
    this.broadPhase.bodies.load(id, probe);
    this.broadPhase.gather(probe, kinds | FILLS, nearby);
    for (let index = 0; index < nearby.count; index++) {
      measureGap(probe, nearby.items[index], contact);
      if (contact.gap < -SLACK) this.noteSensed(this.inside, probe, nearby.items[index], contact);
    }
  }

  /** Lists a pair with its sensor first. */
  private noteSensed(list: Contacts, probe: Probe, obstacle: Obstacle, contact: Contact): void {
    locateContact(probe, obstacle, contact);
    this.broadPhase.topology.wrap(contact);
    if (this.broadPhase.bodies.kind[probe.id] === SENSORS) {
      list.add(probe.id, obstacle.id, contact);
    } else {
      contact.normalX = -contact.normalX;
      contact.normalY = -contact.normalY;
      list.add(obstacle.id, probe.id, contact);
    }
  }
}

/** Rectangles that meet only at their corners have no normal, and would show the seam between two walls. */
function isCornerToCorner(probe: Probe, obstacle: Obstacle): boolean {
  return (
    probe.radius + obstacle.radius === 0 &&
    Math.abs(probe.x - obstacle.x) > probe.halfWidth + obstacle.halfWidth - TOUCH &&
    Math.abs(probe.y - obstacle.y) > probe.halfHeight + obstacle.halfHeight - TOUCH
  );
}

/** Fills `missing` with the pairs of `all` that `others` lacks. */
function listMissing(all: Contacts, others: Contacts, missing: Contacts): void {
  missing.clear();
  for (let index = 0; index < all.count; index++) {
    if (!others.has(all.a[index], all.b[index])) missing.copy(all, index);
  }
}
