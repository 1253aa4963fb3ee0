import type { Topology } from '../geometry/looping.js';
import { hypot } from '../geometry/portable-math.js';
import type { CircleShape, Point, Rect, RectShape } from '../geometry/shapes.js';
import {
  BODIES,
  BodyPolygon,
  EDGE,
  FILLS,
  MOVERS,
  OPAQUE,
  SENSORS,
  STATICS,
  WALLS,
  type BodyTable,
} from './body-table.js';
import { Caster } from './caster.js';
import { ContactLog } from './contact-log.js';
import type { ContactPolicy } from './contact-policy.js';
import type { Contacts } from './contacts.js';
import { ALL_LAYERS, Contact, NO_BODY, Obstacles, POINT_SIZE, Probe, SLACK, TOUCH, WALL_LAYER } from './probes.js';
import { locateContact, measureGap } from './gap.js';
import type { IntList } from '../geometry/growing-arrays.js';
import { Moves } from './moves.js';
import { IMMOVABLE, OverlapResolver } from './overlap-resolver.js';
import { SensorLog } from './sensor-log.js';
import { Slider } from './slider.js';
import { BroadPhase, type WorldLayout } from './broad-phase.js';
import { KEPT, type Kept } from '../state/kept.js';

export type { Contacts } from './contacts.js';
export { ALL_LAYERS, WALL, WALL_LAYER } from './probes.js';

/** How a body takes part. Two bodies meet if each one's mask has the other's layer. */
export interface BodySettings {
  /** If false, nothing meets or finds the body, and only the edge stops it. */
  readonly isEnabled: boolean;
  /** A static solid body stops others as a wall does. */
  readonly isStatic: boolean;
  /** A sensor blocks nothing and passes through walls. It reports what enters and leaves it. */
  readonly isSensor: boolean;
  /** One bit, or 0. */
  readonly layer: number;
  readonly mask: number;
  /** Only hits in which one side asks for them are listed. */
  readonly reportsHits: boolean;
}

/** What a cast meets first, and the point of contact. */
export interface CastHit extends Point {
  /** A body, or `WALL`. */
  readonly id: number;
  /** The part of the way that was free, from 0 to 1. */
  readonly fraction: number;
  readonly normalX: number;
  readonly normalY: number;
  /** The cell of the tile that is met; NaN if it is no tile. */
  readonly cellX: number;
  readonly cellY: number;
  readonly isEdge: boolean;
}

const MEETS_NOTHING: BodySettings = {
  isEnabled: true,
  isStatic: false,
  isSensor: false,
  layer: 0,
  mask: 0,
  reportsHits: false,
};

/** Walls, and bodies that slide along them and each other. All numbers are in pixels, and must be finite. */
export class CollisionWorld {
  static readonly [KEPT]: Kept = { fields: ['bodies', 'broadPhase', 'log', 'sensors', 'slider', 'overlaps'] };
  readonly broadPhase: BroadPhase;
  readonly bodies: BodyTable;
  readonly topology: Topology;
  private readonly log: ContactLog;
  private readonly sensors: SensorLog;
  private readonly slider: Slider;
  private readonly overlaps: OverlapResolver;
  private readonly moves: Moves;
  private readonly caster: Caster;
  /** Casters for `cast`, whose `accept` may itself cast. */
  private readonly idleCasters: Caster[] = [];
  private readonly probe: Probe = new Probe();
  private readonly nearby: Obstacles = new Obstacles();
  private readonly contact: Contact = new Contact();

  constructor(layout: WorldLayout) {
    this.broadPhase = new BroadPhase(layout);
    this.bodies = this.broadPhase.bodies;
    this.topology = this.broadPhase.topology;
    this.log = new ContactLog(this.broadPhase);
    this.sensors = new SensorLog(this.broadPhase);
    this.slider = new Slider(this.broadPhase, this.log, this.sensors);
    this.overlaps = new OverlapResolver(this.broadPhase, this.slider, this.log);
    this.moves = new Moves(this.broadPhase, this.slider, this.overlaps);
    this.caster = new Caster(this.broadPhase);
  }

  /** Centres by id, to read only. `add` may replace this array and the next three. */
  get x(): Float64Array {
    return this.bodies.x;
  }

  get y(): Float64Array {
    return this.bodies.y;
  }

  /** The move that each body wishes to make. `step` carries it out and sets it to 0. */
  get moveX(): Float64Array {
    return this.bodies.moveX;
  }

  get moveY(): Float64Array {
    return this.bodies.moveY;
  }

  /** The bodies that the last `step` or `moveBy` moved, some more than once. */
  get moved(): IntList {
    return this.broadPhase.moved;
  }

  /** The solid pairs that touched in the last step. Like `entered` and `exited`, valid until the next. */
  get hits(): Contacts {
    return this.log.hits;
  }

  /** The pairs that began to overlap, each once. `a` is a sensor, and `b` may be one too. */
  get entered(): Contacts {
    return this.sensors.entered;
  }

  /** The pairs that ceased to overlap. A body that went right through a sensor is in both lists. */
  get exited(): Contacts {
    return this.sensors.exited;
  }

  /** The pairs that overlap, as of the last step. The next step reports how it differs from this list. */
  get inside(): Contacts {
    return this.sensors.inside;
  }

  /** Sets the rule for how moving bodies treat each other. Without one they only stop and slide. */
  setContactPolicy(policy: ContactPolicy): void {
    this.slider.policy = policy;
  }

  /** Adds a moving point that meets nothing. Its id is small, and may be that of a removed body. */
  add(x: number, y: number): number {
    const id = this.bodies.claim();
    this.bodies.pushStrength[id] = this.bodies.pushResistance[id] = 0;
    this.overlaps.add(id);
    this.slider.policy?.add(id);
    this.place(id, x, y);
    this.setCircle(id, 0);
    this.configure(id, MEETS_NOTHING);
    return id;
  }

  /** Disable a body a step before removing it, or its id may still appear in `exited`. */
  remove(id: number): void {
    this.configure(id, { ...MEETS_NOTHING, isEnabled: false });
    this.bodies.moveX[id] = this.bodies.moveY[id] = 0;
    this.bodies.polygons[id] = undefined;
    this.overlaps.stopSeparating(id);
    this.bodies.release(id);
  }

  /** Teleports a body. If that is into a wall or past the edge, it comes out before it next moves. */
  place(id: number, x: number, y: number): void {
    this.probe.id = id;
    this.probe.x = x;
    this.probe.y = y;
    this.broadPhase.store(this.probe);
    this.overlaps.notePlaced(id, false);
  }

  /**
   * Takes a body back to a point, and sweeps it from there to where it was. It stops at the first solid thing but the
   * body `ignored`, with a hit. A sensor stops only at what is on the layer of walls. Returns whether it stopped.
   */
  bringFrom(id: number, { x, y }: Readonly<Point>, ignored: number): boolean {
    const { bodies, caster } = this;
    const { probe } = caster;
    bodies.load(id, probe);
    probe.dx = this.topology.offsetX(probe.x - x);
    probe.dy = this.topology.offsetY(probe.y - y);
    probe.x = x;
    probe.y = y;
    if (bodies.kind[id] === SENSORS) probe.mask &= WALL_LAYER;
    const obstacle = caster.cast(IMMOVABLE | MOVERS, (other) => other !== ignored);
    if (obstacle) this.broadPhase.store(probe);
    if (obstacle && bodies.kind[id] === MOVERS) this.log.noteHit(probe, obstacle, caster.sweep);
    this.overlaps.notePlaced(id, true);
    return obstacle !== undefined;
  }

  setCircle(id: number, radius: number): void {
    this.bodies.halfWidth[id] = this.bodies.halfHeight[id] = 0;
    this.bodies.innerRadius[id] = this.bodies.outerRadius[id] = Math.max(radius, POINT_SIZE);
    this.bodies.polygons[id] = undefined;
    this.refile(id);
  }

  setRect(id: number, width: number, height: number): void {
    const { halfWidth, halfHeight, innerRadius, outerRadius, polygons } = this.bodies;
    halfWidth[id] = Math.max(width / 2, POINT_SIZE);
    halfHeight[id] = Math.max(height / 2, POINT_SIZE);
    innerRadius[id] = Math.min(halfWidth[id], halfHeight[id]);
    outerRadius[id] = hypot(halfWidth[id], halfHeight[id]);
    polygons[id] = undefined;
    this.refile(id);
  }

  /** For static bodies only. The points are relative to the centre. */
  setPolygon(id: number, points: readonly Point[], isClosed: boolean): void {
    const polygon = new BodyPolygon({ kind: 'polygon', points, isClosed }, id);
    const { x = 0, y = 0, width = 0, height = 0 } = polygon.shapes.bounds ?? {};
    this.setRect(id, 2 * Math.max(-x, x + width), 2 * Math.max(-y, y + height));
    this.bodies.polygons[id] = polygon;
  }

  configure(id: number, { isEnabled, isStatic, isSensor, layer, mask, reportsHits }: BodySettings): void {
    const { bodies } = this;
    const kind = !isEnabled ? 0 : isSensor ? SENSORS : isStatic ? STATICS : MOVERS;
    const isChanged = kind !== bodies.kind[id] || (layer | 0) !== bodies.layer[id] || (mask | 0) !== bodies.mask[id];
    bodies.kind[id] = kind;
    bodies.layer[id] = layer;
    bodies.mask[id] = mask;
    bodies.isStatic[id] = Number(isStatic);
    bodies.listeners -= bodies.reportsHits[id];
    bodies.listeners += bodies.reportsHits[id] = Number(reportsHits && kind !== 0);
    bodies.isChanged[id] = 1;
    if (isChanged) this.refile(id);
  }

  /** Call before the walls in an area change. The bodies that a new one covers come out before they next move. */
  beforeWallsChange(area: Rect): void {
    const { broadPhase, probe, nearby, contact } = this;
    if (!(broadPhase.kinds & MOVERS)) return;
    loadShape({ kind: 'rect', ...area }, ALL_LAYERS, probe);
    this.topology.wrap(probe);
    broadPhase.gather(probe, MOVERS, nearby);
    for (let index = 0; index < nearby.count; index++) {
      const { id } = nearby.items[index];
      measureGap(probe, nearby.items[index], contact);
      if (contact.gap < -SLACK) this.overlaps.noteCovering(id);
      if (contact.gap < TOUCH) this.overlaps.noteArrival(id);
    }
  }

  /** Call after the walls in an area have changed. */
  afterWallsChange(area: Rect): void {
    this.broadPhase.refileWalls(area);
  }

  /** Makes every body's move, and fills `hits`, `entered` and `exited`. */
  step(): void {
    this.moved.length = 0;
    this.overlaps.step();
    this.moves.step();
    this.sensors.publish();
    this.log.publish();
    this.bodies.isChanged.fill(0, 0, this.bodies.end);
  }

  /** Moves one body at once, as `step` would, but through the bodies in `passed`. Its contacts join those of the next step. */
  moveBy(id: number, dx: number, dy: number, passed?: readonly number[]): void {
    this.moved.length = 0;
    this.overlaps.check(id);
    this.slider.dx = dx;
    this.slider.dy = dy;
    if (passed) for (const each of [id, ...passed]) this.overlaps.stopSeparating(each);
    this.slider.passed = passed;
    this.moves.move(id);
    this.slider.passed = undefined;
  }

  /** The bodies on the mask's layers that overlap a shape, sensors too, and `WALL` if a wall does. */
  overlap(shape: CircleShape | RectShape, mask: number, kinds: number = BODIES | WALLS): number[] {
    const { probe, nearby, contact } = this;
    const ids = new Set<number>();
    loadShape(shape, mask, probe);
    this.topology.wrap(probe);
    this.broadPhase.gather(probe, kinds | FILLS, nearby);
    for (let index = 0; index < nearby.count; index++) {
      measureGap(probe, nearby.items[index], contact);
      if (contact.gap < -SLACK) ids.add(nearby.items[index].id);
    }
    return [...ids];
  }

  /**
   * The first wall, or body that `accept` lets count, that a shape meets on its way. A circle of radius 0 is a ray.
   * What the shape starts in is met at fraction 0.
   */
  cast(
    shape: CircleShape | RectShape,
    dx: number,
    dy: number,
    mask: number,
    accept?: (id: number) => boolean,
  ): CastHit | null {
    const caster = this.idleCasters.pop() ?? new Caster(this.broadPhase);
    const { probe, sweep } = caster;
    loadShape(shape, mask, probe);
    probe.dx = dx;
    probe.dy = dy;
    const obstacle = caster.cast(BODIES | FILLS | WALLS | (mask & WALL_LAYER ? EDGE : 0), accept);
    this.idleCasters.push(caster);
    if (!obstacle) return null;
    locateContact(probe, obstacle, sweep);
    this.topology.wrap(sweep);
    const { fraction, x, y, normalX, normalY, cellX, cellY, isEdge } = sweep;
    return { id: obstacle.id, fraction, x, y, normalX: normalX + 0, normalY: normalY + 0, cellX, cellY, isEdge };
  }

  /** Whether a ray passes all static solid bodies, and the walls that block sight. */
  hasLineOfSight(x: number, y: number, dx: number, dy: number): boolean {
    const { probe } = this.caster;
    probe.id = NO_BODY;
    probe.mask = ALL_LAYERS;
    probe.halfWidth = probe.halfHeight = 0;
    probe.radius = POINT_SIZE;
    probe.x = x;
    probe.y = y;
    probe.dx = dx;
    probe.dy = dy;
    return !this.caster.cast(WALLS | OPAQUE | STATICS | FILLS);
  }

  private refile(id: number): void {
    this.broadPhase.refile(id);
    this.overlaps.noteArrival(id);
  }
}

/** Makes a probe a shape that stands still. */
function loadShape(shape: CircleShape | RectShape, mask: number, probe: Probe): void {
  const isRect = shape.kind === 'rect';
  probe.id = NO_BODY;
  probe.mask = mask;
  probe.x = isRect ? shape.x + shape.width / 2 : shape.x;
  probe.y = isRect ? shape.y + shape.height / 2 : shape.y;
  probe.halfWidth = isRect ? Math.max(Math.abs(shape.width) / 2, POINT_SIZE) : 0;
  probe.halfHeight = isRect ? Math.max(Math.abs(shape.height) / 2, POINT_SIZE) : 0;
  probe.radius = isRect ? 0 : Math.max(shape.radius, POINT_SIZE);
  probe.dx = probe.dy = 0;
}
