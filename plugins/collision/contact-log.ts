import { EDGE, FILLS, MOVERS, SENSORS, STATICS, WALLS, type BodyTable } from './body-table.js';
import { Contacts } from './contacts.js';
import { Contact, Obstacles, Probe, SLACK, TOUCH, WALL, type Obstacle } from './probes.js';
import { locateContact, measureGap } from './gap.js';
import type { BroadPhase } from './broad-phase.js';
import { KEPT, type Kept } from '../state/kept.js';

const SOLIDS = MOVERS | STATICS | WALLS | EDGE;

/**
 * Collects the hits of solid bodies while they move, and publishes them at the end of each step with the contacts of
 * bodies at rest. Those are kept from step to step, and looked for again only around a body that has changed.
 */
export class ContactLog {
  static readonly [KEPT]: Kept = { fields: ['hits', 'comingHits', 'resting'] };
  hits: Contacts = new Contacts();
  private comingHits: Contacts = new Contacts();
  private readonly resting: Contacts = new Contacts();
  /** The resting contacts that this step has found. */
  private readonly found: Contacts = new Contacts();
  private readonly bodies: BodyTable;
  private readonly probe: Probe = new Probe();
  private readonly nearby: Obstacles = new Obstacles();
  private readonly contact: Contact = new Contact();

  constructor(private readonly broadPhase: BroadPhase) {
    this.bodies = broadPhase.bodies;
  }

  /** Notes that a body has run into something solid, if either wants to know. `contact` has the normal. */
  noteHit(probe: Probe, obstacle: Obstacle, contact: Contact): void {
    if (this.isWanted(probe.id, obstacle.id)) this.list(this.comingHits, probe, obstacle, contact);
  }

  /** Notes a hit with everything solid that a mover is inside, before it is moved out. */
  noteOverlaps(id: number): void {
    const { bodies, probe, nearby, contact } = this;
    if (bodies.listeners === 0) return;
    bodies.load(id, probe);
    this.broadPhase.gather(probe, FILLS | (bodies.isPiled[id] ? SOLIDS & ~MOVERS : SOLIDS), nearby);
    for (let index = 0; index < nearby.count; index++) {
      measureGap(probe, nearby.items[index], contact);
      if (contact.gap < -2 * SLACK) this.noteHit(probe, nearby.items[index], contact);
    }
  }

  publish(): void {
    const { comingHits, resting, found } = this;
    found.clear();
    if (this.bodies.listeners > 0) this.findRestingContacts();
    resting.dropFlagged(this.bodies.isChanged);
    resting.copyAll(found);
    comingHits.copyAll(resting, comingHits);
    this.comingHits = this.hits;
    this.comingHits.clear();
    this.hits = comingHits;
  }

  private findRestingContacts(): void {
    const { kind, reportsHits, isChanged, isStatic, end } = this.bodies;
    let listeningKinds = 0;
    let changedMovers = 0;
    for (let id = 0; id < end; id++) {
      if (reportsHits[id]) listeningKinds |= kind[id];
      if (isChanged[id] && kind[id] === MOVERS) changedMovers++;
      // A polygon cannot be a probe, so the hits of static bodies are found by the movers that touch them.
      if (isChanged[id] && kind[id] === STATICS) this.markMoversAround(id);
    }
    // A few listeners in a moving crowd look around in every step, so that the crowd need not look for them.
    const doListenersLook = this.bodies.listeners < changedMovers;
    const wantedOfOthers = listeningKinds & (doListenersLook ? STATICS : STATICS | MOVERS);
    for (let id = 0; id < end; id++) {
      if (doListenersLook && reportsHits[id] && kind[id] === MOVERS) isChanged[id] = 1;
      if (!isChanged[id]) continue;
      if (kind[id] === MOVERS) this.findTouches(id, reportsHits[id] ? SOLIDS : wantedOfOthers);
      else if (kind[id] === SENSORS && reportsHits[id] && !isStatic[id]) this.findTouches(id, EDGE);
    }
  }

  private markMoversAround(id: number): void {
    const { bodies, probe, nearby } = this;
    bodies.load(id, probe);
    this.broadPhase.gather(probe, MOVERS, nearby);
    for (let index = 0; index < nearby.count; index++) bodies.isChanged[nearby.items[index].id] = 1;
  }

  private findTouches(id: number, kinds: number): void {
    const { bodies, probe, nearby, contact } = this;
    if (kinds === 0) return;
    bodies.load(id, probe);
    this.broadPhase.gather(probe, bodies.isPiled[id] ? kinds & ~MOVERS : kinds, nearby);
    for (let index = 0; index < nearby.count; index++) {
      const obstacle = nearby.items[index];
      if (!this.isWanted(id, obstacle.id)) continue;
      measureGap(probe, obstacle, contact);
      if (contact.gap < TOUCH && !isCornerToCorner(probe, obstacle)) this.list(this.found, probe, obstacle, contact);
    }
  }

  private isWanted(id: number, other: number): boolean {
    const { reportsHits } = this.bodies;
    return reportsHits[id] !== 0 || (other !== WALL && reportsHits[other] !== 0);
  }

  private list(list: Contacts, probe: Probe, obstacle: Obstacle, contact: Contact): void {
    locateContact(probe, obstacle, contact);
    this.broadPhase.topology.wrap(contact);
    list.add(probe.id, obstacle.id, contact);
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
