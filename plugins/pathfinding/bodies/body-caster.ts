import { EDGE, MOVERS, STATICS, WALLS } from '../../collision/body-table.js';
import type { BroadPhase } from '../../collision/broad-phase.js';
import { Caster } from '../../collision/caster.js';
import { measureGap } from '../../collision/gap.js';
import { Obstacles, POINT_SIZE, Probe, SLACK, type RoundedBox } from '../../collision/probes.js';
import type { Point } from '../../geometry/shapes.js';
import type { Build } from './footprint.js';

/** The id of a probe or an obstacle that has a body's shape and layers, but is no body. */
export const STAND_IN = -3;
const FIXED = WALLS | STATICS | EDGE;

/** Says whether the mover with this id counts as an obstacle. */
export type MoverFilter = (id: number) => boolean;

/** Tries a body out among the true shapes of walls and static actors. Movers count only where a filter is given. */
export class BodyCaster {
  readonly probe: Probe = new Probe();
  /** What the probe touched at the last `gather`. */
  readonly nearby: Obstacles = new Obstacles();
  private readonly caster: Caster;
  /** By obstacle of `nearby`: its gap at the last `clearance`. */
  private readonly gaps: number[] = [];

  constructor(
    readonly broadPhase: BroadPhase,
    private readonly build: Build,
    /** Further obstacles: movers, as they stood when a search for a detour began. */
    private readonly standing: readonly RoundedBox[] = [],
  ) {
    this.caster = new Caster(broadPhase);
  }

  /** Whether the body can go straight from a point by so much. */
  isClear({ x, y }: Readonly<Point>, dx: number, dy: number, movers?: MoverFilter): boolean {
    const { caster, probe } = this;
    this.load(x, y, dx, dy, caster.probe);
    if (caster.cast(movers ? FIXED | MOVERS : FIXED, this.accepting(movers))) return false;
    this.load(x, y, dx, dy);
    this.nearby.count = 0;
    this.addStanding(Math.max(Math.abs(probe.dx), Math.abs(probe.dy)));
    return !caster.sweep.first(probe, this.nearby);
  }

  /** Whether the body overlaps nothing with its centre at a point. */
  fitsAt({ x, y }: Readonly<Point>, movers?: MoverFilter): boolean {
    this.load(x, y);
    this.gather(movers);
    return this.clearance() >= -SLACK;
  }

  /** Whether no wall lies between a point and another that is so far from it. */
  isInSight({ x, y }: Readonly<Point>, dx: number, dy: number): boolean {
    const { probe } = this.caster;
    // From the other, because the point may lie inside a wall, which then hides it.
    this.load(x + dx, y + dy, -dx, -dy, probe);
    probe.halfWidth = probe.halfHeight = 0;
    probe.radius = POINT_SIZE;
    return !this.caster.cast(WALLS);
  }

  /** Makes a probe the body, at a place and with a move. */
  load(x: number, y: number, dx: number = 0, dy: number = 0, probe: Probe = this.probe): void {
    const { halfWidth, halfHeight, isRound, layerBit, maskBits } = this.build;
    probe.x = x;
    probe.y = y;
    probe.dx = dx;
    probe.dy = dy;
    probe.id = STAND_IN;
    probe.layer = layerBit;
    probe.mask = maskBits;
    probe.radius = isRound ? Math.max(halfWidth, POINT_SIZE) : 0;
    probe.halfWidth = isRound ? 0 : Math.max(halfWidth, POINT_SIZE);
    probe.halfHeight = isRound ? 0 : Math.max(halfHeight, POINT_SIZE);
  }

  /** Lists the obstacles that the probe touches in `nearby`. */
  gather(movers?: MoverFilter): void {
    const accept = this.accepting(movers);
    this.broadPhase.gather(this.probe, movers ? FIXED | MOVERS : FIXED, this.nearby);
    if (accept) this.nearby.keepOnly(accept);
    this.addStanding(0);
  }

  /** Whether something stops the probe's move, of this length, from where `clearance` has measured. */
  isStoppedWithin(length: number): boolean {
    const { probe, nearby, gaps } = this;
    for (let index = 0; index < nearby.count; index++) {
      if (gaps[index] <= length && this.caster.sweep.meets(probe, nearby.items[index])) return true;
    }
    return false;
  }

  /** The least gap between the probe and what is nearby. */
  clearance(): number {
    const { probe, nearby } = this;
    const { sweep } = this.caster;
    let least = Infinity;
    for (let index = 0; index < nearby.count; index++) {
      measureGap(probe, nearby.items[index], sweep);
      // A one-way wall has no gap to measure, but may stop any move.
      least = Math.min(least, (this.gaps[index] = sweep.gap === Infinity ? 0 : sweep.gap));
    }
    return least;
  }

  private accepting(movers?: MoverFilter): MoverFilter | undefined {
    return movers && ((id): boolean => this.broadPhase.bodies.kind[id] !== MOVERS || movers(id));
  }

  /** Adds the standing bodies that are within `reach` pixels of the probe's box to `nearby`. */
  private addStanding(reach: number): void {
    const { probe } = this;
    const { topology } = this.broadPhase;
    for (const { x, y, halfWidth, halfHeight, radius } of this.standing) {
      const dx = topology.offsetX(x - probe.x);
      const dy = topology.offsetY(y - probe.y);
      const gap = Math.max(Math.abs(dx) - halfWidth - probe.halfWidth, Math.abs(dy) - halfHeight - probe.halfHeight);
      if (gap > reach + radius + probe.radius) continue;
      const shape = { id: STAND_IN, x: probe.x + dx, y: probe.y + dy, halfWidth, halfHeight, radius, slant: 0 };
      Object.assign(this.nearby.add(), shape);
    }
  }
}
