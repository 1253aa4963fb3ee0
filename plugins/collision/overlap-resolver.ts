import { cos, sin } from '../geometry/portable-math.js';
import type { Point } from '../geometry/shapes.js';
import { EDGE, FIRST_CAPACITY, MOVERS, STATICS, WALLS, type BodyTable } from './body-table.js';
import { Caster } from './caster.js';
import { Contact, Obstacles, POINT_SIZE, Probe, SLACK, TOUCH } from './probes.js';
import { FreePlaces } from './free-places.js';
import { measureGap } from './gap.js';
import { doubleArraysOf, IntList } from './int-list.js';
import type { Slider } from './slider.js';
import type { BroadPhase } from './broad-phase.js';

/** What no moving solid body may ever be in. */
export const IMMOVABLE = WALLS | STATICS | EDGE;

/** Steps for which a body that has come free of a pile still makes room for the rest of it. */
const CALM_STEPS = 30;
/** Steps after which a body that pushing has not freed looks for a free place, and how far, in its own radii. */
const PATIENT_STEPS = 8;
const SEARCH_RADII = 32;
/** Steps without a search after one that found no place. */
const RESTING_STEPS = 30;
/** Pushes are a little longer than the overlap, so that a pile comes apart in a finite time. */
const OVERSHOOT = 1.25;
/** In radians. Bodies on the very same spot leave it in directions this far apart. */
const GOLDEN_ANGLE = 2.399963;

// How far a body that was added, teleported or changed has got. After the next step it is no longer an arrival.
const NOT_ARRIVING = 0;
const UNCHECKED = 1;
const OUT_OF_WALLS = 2;

/**
 * Sweeps never make an overlap, but spawning, teleporting and changing a collider can. The body that arrived is the one
 * that leaves: at once from a wall, and over a few steps from another body, which stays where it is.
 */
export class OverlapResolver {
  private readonly arrivals: IntList = new IntList();
  /** The bodies that are coming apart. */
  private readonly separating: IntList = new IntList();
  // By body id.
  private arrival: Int32Array = new Int32Array(FIRST_CAPACITY);
  private isSeparating: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** For how many steps running a separating body has overlapped others, and for how many it has not. */
  private crowdedSteps: Int32Array = new Int32Array(FIRST_CAPACITY);
  private calmSteps: Int32Array = new Int32Array(FIRST_CAPACITY);
  private readonly bodies: BodyTable;
  private restingSteps: number = 0;
  private readonly freePlaces: FreePlaces;
  private readonly caster: Caster;
  private readonly probe: Probe = new Probe();
  private readonly nearby: Obstacles = new Obstacles();
  private readonly contact: Contact = new Contact();

  constructor(
    private readonly broadPhase: BroadPhase,
    private readonly slider: Slider,
  ) {
    this.bodies = broadPhase.bodies;
    this.freePlaces = new FreePlaces(broadPhase);
    this.caster = new Caster(broadPhase);
  }

  /** Makes room for a new body's state. */
  add(id: number): void {
    if (id === this.arrival.length) doubleArraysOf(this);
  }

  /** Lets the next step drop a removed body from those that are separating. */
  remove(id: number): void {
    if (!this.isSeparating[id]) return;
    this.crowdedSteps[id] = 0;
    this.calmSteps[id] = CALM_STEPS;
  }

  /** Call when a body is added, teleported or changed. */
  noteArrival(id: number): void {
    if (this.arrival[id] === NOT_ARRIVING) this.arrivals.push(id);
    this.arrival[id] = UNCHECKED;
    this.slider.policy?.reset(id);
  }

  /** Gets a body that has just arrived out of walls. */
  check(id: number): void {
    if (this.arrival[id] !== UNCHECKED) return;
    this.arrival[id] = OUT_OF_WALLS;
    if (!this.bodies.isStatic[id]) this.leaveWalls(id);
  }

  step(): void {
    const { arrivals } = this;
    const { kind } = this.bodies;
    for (let index = 0; index < arrivals.length; index++) {
      const id = arrivals.items[index];
      this.check(id);
      if (kind[id] === STATICS) this.makeWayFor(id);
    }
    for (let index = 0; index < arrivals.length; index++) {
      const id = arrivals.items[index];
      this.arrival[id] = NOT_ARRIVING;
      if (kind[id] !== MOVERS || !this.measurePush(id)) continue;
      if (!this.isSeparating[id]) this.separating.push(id);
      this.isSeparating[id] = this.crowdedSteps[id] = 1;
      this.calmSteps[id] = 0;
    }
    arrivals.length = 0;
    if (this.separating.length > 0) this.separate();
  }

  private leaveWalls(id: number): void {
    const { broadPhase, probe } = this;
    const { edge, topology, bodies } = broadPhase;
    bodies.load(id, probe);
    if (edge) {
      const inset = probe.radius === POINT_SIZE ? 0 : probe.radius;
      probe.x = clampInto(probe.x, probe.halfWidth + inset, edge.x, edge.width);
      probe.y = clampInto(probe.y, probe.halfHeight + inset, edge.y, edge.height);
      broadPhase.store(probe);
    }
    if (bodies.kind[id] !== MOVERS || this.freePlaces.isFree(id, probe, IMMOVABLE & ~EDGE)) return;
    const bounds = edge ?? topology.loop;
    const range = bounds ? bounds.width + bounds.height : broadPhase.longestWay;
    // A static body does not press a mover through a wall while there is another way out.
    const near = this.freePlaces.isFree(id, probe, WALLS) ? this.nearestInSight(id, IMMOVABLE, WALLS) : undefined;
    this.moveTo(id, near ?? this.freePlaces.nearest(id, IMMOVABLE, range));
  }

  /** Moves out the bodies that a static one has landed on, as if they had arrived in it. */
  makeWayFor(id: number): void {
    const { broadPhase, probe, nearby } = this;
    broadPhase.bodies.load(id, probe);
    broadPhase.gather(probe, MOVERS, nearby);
    for (let index = 0; index < nearby.count; index++) {
      const other = nearby.items[index].id;
      broadPhase.bodies.load(other, probe);
      if (this.freePlaces.isFree(other, probe, STATICS)) continue;
      this.noteArrival(other);
      this.check(other);
    }
  }

  private separate(): void {
    const { separating, isSeparating, crowdedSteps, calmSteps } = this;
    let kept = 0;
    let longestCrowded = separating.items[0];
    for (let index = 0; index < separating.length; index++) {
      const id = separating.items[index];
      if (calmSteps[id] >= CALM_STEPS || this.bodies.kind[id] !== MOVERS) {
        isSeparating[id] = crowdedSteps[id] = 0;
        continue;
      }
      separating.items[kept++] = id;
      const isCrowded = this.measurePush(id);
      if (isCrowded) this.slider.move(id, IMMOVABLE);
      crowdedSteps[id] = isCrowded ? crowdedSteps[id] + 1 : 0;
      calmSteps[id] = isCrowded ? 0 : calmSteps[id] + 1;
      if (crowdedSteps[id] > crowdedSteps[longestCrowded]) longestCrowded = id;
    }
    separating.length = kept;
    if (this.restingSteps > 0) this.restingSteps--;
    else if (crowdedSteps[longestCrowded] > PATIENT_STEPS) this.jumpFree(longestCrowded);
  }

  /** Whether a body overlaps others that were there before it. If so, the slider's move leads away from them. */
  private measurePush(id: number): boolean {
    const { broadPhase, probe, nearby, contact, slider } = this;
    broadPhase.bodies.load(id, probe);
    broadPhase.gather(probe, MOVERS, nearby);
    let x = 0;
    let y = 0;
    let isCrowded = false;
    for (let index = 0; index < nearby.count; index++) {
      const other = nearby.items[index];
      measureGap(probe, other, contact);
      if (contact.gap >= -2 * SLACK || this.arrival[other.id] !== NOT_ARRIVING) continue;
      const isOnTop = other.x === probe.x && other.y === probe.y;
      const depth = TOUCH - contact.gap * (this.isSeparating[other.id] ? OVERSHOOT : 1);
      x += depth * (isOnTop ? cos(id * GOLDEN_ANGLE) : contact.normalX);
      y += depth * (isOnTop ? sin(id * GOLDEN_ANGLE) : contact.normalY);
      isCrowded = true;
    }
    const scale = Math.min(1, Math.max(broadPhase.bodies.innerRadius[id], 1) / Math.sqrt(x * x + y * y));
    slider.dx = x * scale;
    slider.dy = y * scale;
    return isCrowded;
  }

  /** Moves a body that is pinned between others, or against a wall, to a free place. It never jumps through a wall. */
  private jumpFree(id: number): void {
    this.crowdedSteps[id] = 1;
    this.bodies.load(id, this.probe);
    if (this.freePlaces.isFree(id, this.probe, MOVERS)) return;
    const place = this.nearestInSight(id, IMMOVABLE | MOVERS, IMMOVABLE);
    this.moveTo(id, place);
    if (!place) this.restingSteps = RESTING_STEPS;
  }

  /** The nearest place close by that is free of some kinds, and to which none of the `barriers` bars the way. */
  private nearestInSight(id: number, kinds: number, barriers: number): Point | undefined {
    const { bodies, caster } = this;
    return this.freePlaces.nearest(id, kinds, SEARCH_RADII * bodies.outerRadius[id], ({ x, y }) => {
      bodies.load(id, caster.probe);
      caster.probe.dx = x - caster.probe.x;
      caster.probe.dy = y - caster.probe.y;
      return !caster.cast(barriers);
    });
  }

  private moveTo(id: number, place: Point | undefined): void {
    if (!place) return;
    this.probe.id = id;
    this.probe.x = place.x;
    this.probe.y = place.y;
    this.broadPhase.store(this.probe);
  }
}

/** The nearest centre at which something of this half size is within a span; the middle, if it is too large. */
function clampInto(centre: number, half: number, start: number, length: number): number {
  return 2 * half > length ? start + length / 2 : Math.max(start + half, Math.min(start + length - half, centre));
}
