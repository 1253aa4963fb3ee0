import { cos, sin } from '../geometry/portable-math.js';
import type { Point } from '../geometry/shapes.js';
import { EDGE, FILLS, FIRST_CAPACITY, MOVERS, STATICS, WALLS, type BodyTable } from './body-table.js';
import { Caster } from './caster.js';
import { Contact, Obstacles, POINT_SIZE, Probe, SLACK, TOUCH } from './probes.js';
import type { ContactLog } from './contact-log.js';
import { FormerWalls } from './former-walls.js';
import { FreePlaces } from './free-places.js';
import { measureGap } from './gap.js';
import { doubleArraysOf, IntList } from '../geometry/growing-arrays.js';
import type { Slider } from './slider.js';
import type { BroadPhase } from './broad-phase.js';
import { KEPT, type Kept } from '../state/kept.js';

/** What no moving solid body may ever be in. */
export const IMMOVABLE = WALLS | STATICS | EDGE;

/** Steps for which a body that has come free of a pile still makes room for the rest of it. */
const CALM_STEPS = 30;
/** Steps after which a body that pushing has not freed looks for a free place, and how far, in its own radii. */
const PATIENT_STEPS = 8;
const SEARCH_RADII = 32;
/** A body under a new wall looks at least this many legs far for a way out on its own side. */
const SEARCH_LEGS = 8;
/** While more bodies than this are coming apart, a search so wide would take too long, and goes only this far. */
const MANY_SEPARATING = 256;
const SHORT_SEARCH_RADII = 4;
/** Steps without a search after one that found no place. */
const RESTING_STEPS = 30;
/** Pushes are a little longer than the overlap, so that a pile comes apart in a finite time. */
const OVERSHOOT = 1.25;
/** In radians. Bodies on the very same spot leave it in directions this far apart. */
const GOLDEN_ANGLE = 2.399963;
/** A body is in a pile from when this many others are on top of it, until fewer than `THIN_PILE` are. */
const DENSE_PILE = 12;
const THIN_PILE = 2;
/** The most that a body in a pile moves in a step, in its own radii. */
const SCATTER_RADII = 4;

// How far a body that was added, teleported or changed has got. After the next step it is no longer an arrival.
const NOT_ARRIVING = 0;
const UNCHECKED = 1;
const OUT_OF_WALLS = 2;

/**
 * Sweeps never make an overlap, but spawning, teleporting and changing a collider or a wall can. The body that arrived is the one
 * that leaves: at once from a wall, and over a few steps from another body, which stays where it is.
 */
export class OverlapResolver {
  static readonly [KEPT]: Kept = {
    fields: [
      ...['arrivals', 'separating', 'pileCells', 'formerWalls', 'arrival', 'isSeparating'],
      ...['crowdedSteps', 'calmSteps', 'clearRadius', 'restingSteps'],
    ],
    classes: { FormerWalls },
  };
  private readonly arrivals: IntList = new IntList();
  /** The bodies that are coming apart. */
  private readonly separating: IntList = new IntList();
  /** The cells in which this step's arrivals have begun a pile. The first of each may stay. */
  private readonly pileCells: Set<number> = new Set();
  // By body id.
  private readonly formerWalls: Map<number, FormerWalls> = new Map();
  private arrival: Int32Array = new Int32Array(FIRST_CAPACITY);
  private isSeparating: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** For how many steps running a separating body has overlapped others, and for how many it has not. */
  private crowdedSteps: Int32Array = new Int32Array(FIRST_CAPACITY);
  private calmSteps: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** The radius of a circle that was clear of walls before the body changed; 0 if the body was put where it is. */
  private clearRadius: Float64Array = new Float64Array(FIRST_CAPACITY);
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
    private readonly log: ContactLog,
  ) {
    this.bodies = broadPhase.bodies;
    this.freePlaces = new FreePlaces(broadPhase);
    this.caster = new Caster(broadPhase);
  }

  /** Makes room for a new body's state. */
  add(id: number): void {
    if (id === this.arrival.length) doubleArraysOf(this);
  }

  /** Lets the next step drop a body from those that are separating. */
  stopSeparating(id: number): void {
    this.bodies.isPiled[id] = 0;
    if (!this.isSeparating[id]) return;
    this.crowdedSteps[id] = 0;
    this.calmSteps[id] = CALM_STEPS;
  }

  /** Call when a body is put somewhere. If its centre came by a clear way, it stays on that side of every wall. */
  notePlaced(id: number, isByClearWay: boolean): void {
    this.formerWalls.delete(id);
    this.clearRadius[id] = isByClearWay ? POINT_SIZE : 0;
    this.noteArrival(id);
  }

  /** Call before a wall may come to stand on a body. */
  noteCovering(id: number): void {
    const { broadPhase, formerWalls } = this;
    const range = Math.max(SEARCH_RADII * this.bodies.outerRadius[id], SEARCH_LEGS * broadPhase.legLength);
    if (!formerWalls.has(id)) formerWalls.set(id, new FormerWalls(broadPhase, id, range));
  }

  /** Call when a body, or what is around it, has changed. */
  noteArrival(id: number): void {
    if (this.arrival[id] === NOT_ARRIVING) this.arrivals.push(id);
    this.arrival[id] = UNCHECKED;
    this.bodies.isChanged[id] = 1;
    this.slider.policy?.reset(id);
  }

  /** Gives a body that has just arrived a hit with all that it is inside, and gets it out of walls. */
  check(id: number): void {
    if (this.arrival[id] !== UNCHECKED) return;
    this.arrival[id] = OUT_OF_WALLS;
    const { kind, cell, isStatic, isPiled } = this.bodies;
    const isDense = kind[id] === MOVERS && this.broadPhase.isPiled(id, DENSE_PILE);
    isPiled[id] = Number(isDense && this.pileCells.has(cell[id]));
    if (isDense) this.pileCells.add(cell[id]);
    if (kind[id] === MOVERS) this.log.noteOverlaps(id);
    if (!isStatic[id]) this.leaveWalls(id);
    this.formerWalls.delete(id);
  }

  step(): void {
    const { arrivals } = this;
    const { kind, isPiled } = this.bodies;
    for (let index = 0; index < arrivals.length; index++) {
      const id = arrivals.items[index];
      this.check(id);
      if (kind[id] === STATICS) this.makeWayFor(id);
    }
    for (let index = 0; index < arrivals.length; index++) {
      const id = arrivals.items[index];
      this.arrival[id] = NOT_ARRIVING;
      if (kind[id] !== MOVERS || !(isPiled[id] || this.measurePush(id))) continue;
      if (!this.isSeparating[id]) this.separating.push(id);
      this.isSeparating[id] = 1;
      this.crowdedSteps[id] = isPiled[id] ? 0 : 1;
      this.calmSteps[id] = 0;
    }
    arrivals.length = 0;
    if (this.pileCells.size > 0) this.pileCells.clear();
    if (this.separating.length > 0) this.separate();
  }

  private leaveWalls(id: number): void {
    const { broadPhase, probe } = this;
    const { edge, bodies } = broadPhase;
    bodies.load(id, probe);
    if (edge) {
      const inset = probe.radius === POINT_SIZE ? 0 : probe.radius;
      probe.x = clampInto(probe.x, probe.halfWidth + inset, edge.x, edge.width);
      probe.y = clampInto(probe.y, probe.halfHeight + inset, edge.y, edge.height);
      if (probe.x !== bodies.x[id] || probe.y !== bodies.y[id]) broadPhase.store(probe);
      if (broadPhase.outline && !this.freePlaces.isFree(id, probe, EDGE))
        this.moveTo(id, this.freePlaces.nearest(id, EDGE, edge.width + edge.height));
    }
    if (bodies.kind[id] !== MOVERS) return;
    if (!this.freePlaces.isFree(id, probe, IMMOVABLE & ~EDGE)) {
      const place = this.placeOutOfWalls(id);
      if (!place) return;
      this.moveTo(id, place);
    }
    this.clearRadius[id] = bodies.innerRadius[id];
  }

  private placeOutOfWalls(id: number): Point | undefined {
    const { edge, topology, longestWay } = this.broadPhase;
    const former = this.formerWalls.get(id);
    const onOwnSide = former && this.freePlaces.nearest(id, IMMOVABLE, former.range, former.wayTest());
    if (onOwnSide) return onOwnSide;
    const radius = former ? 0 : this.clearRadius[id];
    // A body that has grown goes only where it could have walked before.
    if (radius > 0 && this.canReach(id, radius, this.probe, WALLS | STATICS | FILLS)) {
      return this.nearestInSight(id, IMMOVABLE, WALLS | STATICS, radius);
    }
    const bounds = edge ?? topology.loop;
    // A static body does not press a mover through a wall while there is another way out.
    const near = this.freePlaces.isFree(id, this.probe, WALLS) ? this.nearestInSight(id, IMMOVABLE, WALLS) : undefined;
    return near ?? this.freePlaces.nearest(id, IMMOVABLE, bounds ? bounds.width + bounds.height : longestWay);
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
    const { isPiled, isChanged, moveX, moveY } = this.bodies;
    let piled = 0;
    let kept = 0;
    let longestCrowded = separating.items[0];
    for (let index = 0; index < separating.length; index++) {
      const id = separating.items[index];
      if (calmSteps[id] >= CALM_STEPS || this.bodies.kind[id] !== MOVERS) {
        isSeparating[id] = crowdedSteps[id] = isPiled[id] = 0;
        continue;
      }
      separating.items[kept++] = id;
      if (isPiled[id]) {
        isChanged[id] = 1;
        moveX[id] = moveY[id] = 0;
        piled++;
        // The step in which a pile arrives is long enough without scattering it.
        if (crowdedSteps[id] === 0) {
          crowdedSteps[id] = 1;
          continue;
        }
        isPiled[id] = Number(this.broadPhase.isPiled(id, THIN_PILE));
      }
      const isCrowded = this.measurePush(id);
      if (isCrowded) this.slider.move(id, IMMOVABLE);
      crowdedSteps[id] = isCrowded ? crowdedSteps[id] + 1 : 0;
      calmSteps[id] = isCrowded ? 0 : calmSteps[id] + 1;
      if (crowdedSteps[id] > crowdedSteps[longestCrowded]) longestCrowded = id;
    }
    separating.length = kept;
    if (this.restingSteps > 0) this.restingSteps--;
    else if (piled === 0 && crowdedSteps[longestCrowded] > PATIENT_STEPS) this.jumpFree(longestCrowded);
  }

  /** Whether a body overlaps others that were there before it. If so, the slider's move leads away from them. */
  private measurePush(id: number): boolean {
    const { broadPhase, probe, nearby, contact, slider } = this;
    if (this.bodies.isPiled[id]) {
      this.scatter(id);
      return true;
    }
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

  /**
   * Sets the slider's move for a body in a pile, where looking at every pair would take too long. The moves of all
   * fill a disc evenly. Each changes direction now and then, in case a wall is in the way.
   */
  private scatter(id: number): void {
    const angle = (id + Math.floor(this.crowdedSteps[id] / PATIENT_STEPS)) * GOLDEN_ANGLE;
    const way = SCATTER_RADII * this.bodies.innerRadius[id] * Math.sqrt((id * Math.SQRT2) % 1);
    this.slider.dx = way * cos(angle);
    this.slider.dy = way * sin(angle);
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
  private nearestInSight(id: number, kinds: number, barriers: number, radius: number = 0): Point | undefined {
    const isShort = kinds & MOVERS && this.separating.length > MANY_SEPARATING;
    const range = (isShort ? SHORT_SEARCH_RADII : SEARCH_RADII) * this.bodies.outerRadius[id];
    return this.freePlaces.nearest(id, kinds, range, (place) => this.canReach(id, radius, place, barriers));
  }

  /** Whether a body can go straight to a place; or, if a radius is given, whether such a circle can. */
  private canReach(id: number, radius: number, { x, y }: Point, barriers: number): boolean {
    const { probe } = this.caster;
    this.bodies.load(id, probe);
    if (radius > 0) {
      probe.halfWidth = probe.halfHeight = 0;
      probe.radius = Math.min(radius, this.bodies.innerRadius[id]);
    }
    probe.dx = x - probe.x;
    probe.dy = y - probe.y;
    return !this.caster.cast(barriers);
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
