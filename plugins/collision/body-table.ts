import type { Point, PolygonShape } from '../geometry/shapes.js';
import { NO_BODY, type Obstacles, type Probe, type Search } from './probes.js';
import { doubleArraysOf } from '../geometry/growing-arrays.js';
import { StaticShapes } from './static-shapes.js';
import { KEPT, type Kept } from '../state/kept.js';

// The kinds of obstacle that a search can ask for, as bits. An enabled body is of one of the first three.
export const MOVERS = 1;
export const STATICS = 2;
export const SENSORS = 4;
export const WALLS = 8;
export const EDGE = 16;
/** The insides of polygons, among the other kinds asked for. */
export const FILLS = 32;
/** Of the walls, only those that block sight: the solid ones on the layer of walls. */
export const OPAQUE = 64;
export const BODIES = MOVERS | STATICS | SENSORS;

/** How many bodies the arrays hold before they first double. */
export const FIRST_CAPACITY = 64;

/** The outline of a static body, about its centre. */
export class BodyPolygon {
  static readonly [KEPT]: Kept = { derived: ['built'] };
  private built: StaticShapes | undefined = undefined;

  constructor(
    readonly outline: PolygonShape,
    private readonly id: number,
  ) {}

  get shapes(): StaticShapes {
    return (this.built ??= new StaticShapes([this.outline], [], this.id));
  }
}

/** The state of every body, by id. */
export class BodyTable {
  static readonly [KEPT]: Kept = {
    fields: [
      ...['end', 'listeners', 'x', 'y', 'moveX', 'moveY', 'halfWidth', 'halfHeight', 'outerRadius', 'innerRadius'],
      ...['kind', 'isStatic', 'reportsHits', 'isChanged', 'isPiled', 'pushStrength', 'pushResistance'],
      ...['layer', 'mask', 'cell', 'next', 'previous', 'polygons', 'freeIds'],
    ],
    classes: { BodyPolygon },
  };
  /** Every id is below this. */
  end: number = 0;
  /** How many bodies report their hits. */
  listeners: number = 0;
  x: Float64Array = new Float64Array(FIRST_CAPACITY);
  y: Float64Array = new Float64Array(FIRST_CAPACITY);
  moveX: Float64Array = new Float64Array(FIRST_CAPACITY);
  moveY: Float64Array = new Float64Array(FIRST_CAPACITY);
  halfWidth: Float64Array = new Float64Array(FIRST_CAPACITY);
  halfHeight: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** The radius of a circle, or of the circle around any other shape. */
  outerRadius: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** Half the size of a body where it is narrowest. */
  innerRadius: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** MOVERS, STATICS or SENSORS; 0 if disabled or removed. */
  kind: Int32Array = new Int32Array(FIRST_CAPACITY);
  isStatic: Int32Array = new Int32Array(FIRST_CAPACITY);
  reportsHits: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** 1 if the body has moved or changed since its contacts were last looked for. */
  isChanged: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** 1 while the body is in a pile so dense that it takes no notice of other movers. */
  isPiled: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** A mover pushes those whose resistance is below its strength. */
  pushStrength: Float64Array = new Float64Array(FIRST_CAPACITY);
  pushResistance: Float64Array = new Float64Array(FIRST_CAPACITY);
  layer: Int32Array = new Int32Array(FIRST_CAPACITY);
  mask: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** The cell that a body is filed under in its grid, and its neighbours in that cell's list. */
  cell: Int32Array = new Int32Array(FIRST_CAPACITY);
  next: Int32Array = new Int32Array(FIRST_CAPACITY);
  previous: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** The polygon of a body that is one, about its centre. Its half size is then that of the box around it. */
  readonly polygons: (BodyPolygon | undefined)[] = [];
  private readonly freeIds: number[] = [];
  private readonly polygonOrigin: Point = { x: 0, y: 0 };

  /** An id that is not in use. */
  claim(): number {
    const id = this.freeIds.pop() ?? this.end++;
    if (id === this.x.length) doubleArraysOf(this);
    return id;
  }

  release(id: number): void {
    this.freeIds.push(id);
  }

  /** Gives a probe the place, shape and layers of a body. */
  load(id: number, probe: Probe): void {
    probe.id = id;
    probe.x = this.x[id];
    probe.y = this.y[id];
    probe.halfWidth = this.halfWidth[id];
    probe.halfHeight = this.halfHeight[id];
    probe.radius = probe.halfWidth === 0 ? this.outerRadius[id] : 0;
    probe.layer = this.layer[id];
    probe.mask = this.mask[id];
  }

  /** Adds a body to a list, if the probe's layers meet its own. */
  collect(id: number, probe: Probe, search: Search, list: Obstacles): void {
    if (id === probe.id || !(this.layer[id] & probe.mask)) return;
    if (!(this.mask[id] & probe.layer) && probe.id !== NO_BODY) return;
    const halfWidth = this.halfWidth[id];
    const polygon = halfWidth > 0 ? this.polygons[id] : undefined;
    if (polygon) {
      this.polygonOrigin.x = this.x[id];
      this.polygonOrigin.y = this.y[id];
      polygon.shapes.collectAt(this.polygonOrigin, search, list);
      return;
    }
    const obstacle = list.add();
    obstacle.id = id;
    obstacle.x = this.x[id] + search.shiftX;
    obstacle.y = this.y[id] + search.shiftY;
    obstacle.halfWidth = halfWidth;
    obstacle.halfHeight = this.halfHeight[id];
    obstacle.radius = halfWidth === 0 ? this.outerRadius[id] : 0;
    obstacle.slant = 0;
  }
}
