import type { Point } from '../geometry/shapes.js';
import { Contact, SLACK, type Obstacle, type Obstacles, type Probe } from './probes.js';
import { gapAcrossLine, gapToSolid } from './gap.js';

/** A move that goes less than this far into a surface, in pixels, runs along it. */
const PARALLEL = SLACK / 1024;

/**
 * Finds where a moving probe first meets an obstacle. The probe shrinks to a point and the obstacle grows by as much,
 * less the slack, so every sweep is a ray against a box with round corners. A probe that starts inside an obstacle
 * meets it at once, unless it is on its way out.
 */
export class Sweep extends Contact {
  // The ray and the grown box, with the box upright at the origin.
  private fromX: number = 0;
  private fromY: number = 0;
  private dx: number = 0;
  private dy: number = 0;
  private halfWidth: number = 0;
  private halfHeight: number = 0;
  private radius: number = 0;
  /** The ray is inside the box from `enter` to `exit`, as parts of its length. */
  private enter: number = 0;
  private exit: number = 0;
  private readonly start: Contact = new Contact();

  /** The obstacle that the probe meets first. `fraction` becomes the part of the move that brings the two to touch. */
  first(probe: Probe, { items, count }: Obstacles): Obstacle | undefined {
    let first: Obstacle | undefined;
    this.fraction = 1;
    for (let index = 0; index < count; index++) {
      if (this.meetsSooner(probe, items[index])) first = items[index];
    }
    if (first) this.backOff(probe);
    return first;
  }

  /** Like `first`, for one obstacle. */
  meets(probe: Probe, obstacle: Obstacle): boolean {
    this.fraction = 1;
    if (!this.meetsSooner(probe, obstacle)) return false;
    this.backOff(probe);
    return true;
  }

  /** Takes the probe back to the surface. Hits are found `SLACK` below it, where two adjoining walls show no seam. */
  private backOff({ dx, dy }: Probe): void {
    const approach = -(dx * this.normalX + dy * this.normalY);
    this.fraction = approach > 0 ? Math.max(0, this.fraction - SLACK / approach) : 0;
  }

  private meetsSooner(probe: Probe, obstacle: Obstacle): boolean {
    this.fromX = probe.x - obstacle.x;
    this.fromY = probe.y - obstacle.y;
    this.dx = probe.dx;
    this.dy = probe.dy;
    this.radius = probe.radius + obstacle.radius;
    if (probe.halfWidth + obstacle.halfWidth + obstacle.halfHeight === 0) return this.meetsCircle();
    this.halfWidth = probe.halfWidth + obstacle.halfWidth;
    this.halfHeight = probe.halfHeight + obstacle.halfHeight;
    if (obstacle.wall?.oneWay) return this.meetsOneWay(probe, obstacle, obstacle.wall.oneWay);
    return this.meetsSolid(probe, obstacle);
  }

  private meetsSolid(probe: Probe, obstacle: Obstacle): boolean {
    if (obstacle.slant === 0) return this.meetsBox(probe, obstacle);
    return probe.radius > 0 ? this.circleMeetsLine(probe, obstacle) : this.rectMeetsLine(probe, obstacle);
  }

  private meetsCircle(): boolean {
    const { fromX, fromY, dx, dy } = this;
    const approach = -(fromX * dx + fromY * dy);
    const radius = this.radius - SLACK;
    if (approach <= PARALLEL * radius) return false;
    const lengthSquared = dx * dx + dy * dy;
    const miss = fromY * dx - fromX * dy;
    const depthSquared = lengthSquared * radius * radius - miss * miss;
    if (depthSquared <= 0) return false;
    // From inside, the circle that counts is the one through the start.
    const depth = Math.min(Math.sqrt(depthSquared), approach);
    if (approach - depth >= this.fraction * lengthSquared) return false;
    const scale = 1 / Math.sqrt(lengthSquared * (depth * depth + miss * miss));
    this.fraction = (approach - depth) / lengthSquared;
    this.normalX = (-depth * dx - miss * dy) * scale;
    this.normalY = (miss * dx - depth * dy) * scale;
    this.isRound = true;
    return true;
  }

  /** Finds the stretch of the ray inside the box, as if its corners were square. Returns whether it enters by a side. */
  private clipToBox(): boolean {
    const reachX = this.halfWidth + this.radius - SLACK;
    const reachY = this.halfHeight + this.radius - SLACK;
    // Each axis is mirrored so that the ray runs forwards. Where it stands still, the division gives ±Infinity.
    const x = this.dx < 0 ? -this.fromX : this.fromX;
    const y = this.dy < 0 ? -this.fromY : this.fromY;
    const enterX = (-reachX - x) / Math.abs(this.dx);
    const enterY = (-reachY - y) / Math.abs(this.dy);
    this.enter = Math.max(enterX, enterY);
    this.exit = Math.min((reachX - x) / Math.abs(this.dx), (reachY - y) / Math.abs(this.dy));
    return enterX > enterY;
  }

  private isClipSooner(): boolean {
    return this.enter < this.exit && this.exit > 0 && this.enter < this.fraction;
  }

  private meetsBox(probe: Probe, obstacle: Obstacle): boolean {
    const isBySide = this.clipToBox();
    if (!this.isClipSooner()) return false;
    const x = this.fromX + this.dx * Math.max(this.enter, 0);
    const y = this.fromY + this.dy * Math.max(this.enter, 0);
    if (this.radius > 0 && Math.abs(x) > this.halfWidth && Math.abs(y) > this.halfHeight) {
      this.fromX -= x < 0 ? -this.halfWidth : this.halfWidth;
      this.fromY -= y < 0 ? -this.halfHeight : this.halfHeight;
      return this.meetsCircle();
    }
    return this.enter < 0 ? this.goesDeeper(probe, obstacle) : this.entersFace(isBySide);
  }

  /**
   * A one-way line stops a probe that goes against its direction while the probe's centre is past it, even if the two
   * overlap. So no centre ever crosses it backwards, and no move along it is caught at its ends.
   */
  private meetsOneWay(probe: Probe, line: Obstacle, way: Readonly<Point>): boolean {
    const { fraction, start } = this;
    const against = -(this.dx * way.x + this.dy * way.y);
    const past = this.fromX * way.x + this.fromY * way.y;
    if (against <= (line.slant === 0 ? 0 : PARALLEL) || past <= 0 || fraction === 0) return false;
    gapToSolid(probe, line, start);
    const isOverlapping = start.gap <= -SLACK;
    this.fraction = isOverlapping ? 0 : Math.min(fraction, past / against);
    if (!isOverlapping && !this.meetsSolid(probe, line)) {
      this.fraction = fraction;
      return false;
    }
    if (!isOverlapping && this.isRound) return true;
    this.normalX = way.x;
    this.normalY = way.y;
    this.isRound = false;
    return true;
  }

  private entersFace(isBySide: boolean): boolean {
    this.fraction = this.enter;
    this.normalX = isBySide ? -Math.sign(this.dx) : 0;
    this.normalY = isBySide ? 0 : -Math.sign(this.dy);
    this.isRound = false;
    return true;
  }

  private goesDeeper(probe: Probe, obstacle: Obstacle): boolean {
    gapToSolid(probe, obstacle, this.start);
    const { normalX, normalY } = this.start;
    if (probe.dx * normalX + probe.dy * normalY >= -PARALLEL) return false;
    // Seen from a slanted line, the normal is turned with the ray.
    const isTurned = obstacle.slant !== 0 && probe.radius > 0;
    this.fraction = 0;
    this.normalX = isTurned ? 0 : normalX;
    this.normalY = isTurned ? -Math.sign(this.dy) : normalY;
    this.isRound = false;
    return true;
  }

  /** Turns the world until the line lies flat, where it is a box of no height. */
  private circleMeetsLine(circle: Probe, line: Obstacle): boolean {
    const { fromX, fromY, dx, dy } = this;
    this.halfWidth = Math.sqrt(line.halfWidth * line.halfWidth + line.halfHeight * line.halfHeight);
    this.halfHeight = 0;
    const cos = line.halfWidth / this.halfWidth;
    const sin = (line.halfHeight * line.slant) / this.halfWidth;
    this.fromX = fromX * cos + fromY * sin;
    this.fromY = fromY * cos - fromX * sin;
    this.dx = dx * cos + dy * sin;
    this.dy = dy * cos - dx * sin;
    if (!this.meetsBox(circle, line)) return false;
    const { normalX, normalY } = this;
    this.normalX = normalX * cos - normalY * sin;
    this.normalY = normalX * sin + normalY * cos;
    return true;
  }

  /** The grown line is a hexagon: its box, cut down to a band along the line. */
  private rectMeetsLine(rect: Probe, line: Obstacle): boolean {
    const isBySide = this.clipToBox();
    gapAcrossLine(rect, line, this.start);
    const { gap, normalX, normalY } = this.start;
    const approach = -(rect.dx * normalX + rect.dy * normalY);
    const across = this.fromX * normalX + this.fromY * normalY;
    const halfBand = across - gap - SLACK;
    const enterBand = (approach < 0 ? across + halfBand : across - halfBand) / approach;
    const exitBand = (approach < 0 ? across - halfBand : across + halfBand) / approach;
    const isByBand = approach !== 0 && enterBand > this.enter;
    if (approach === 0 && across >= halfBand) return false;
    if (approach !== 0) this.exit = Math.min(this.exit, exitBand);
    if (isByBand) this.enter = enterBand;
    if (!this.isClipSooner()) return false;
    if (this.enter < 0) return this.goesDeeper(rect, line);
    this.entersFace(isBySide);
    if (isByBand) {
      this.normalX = normalX;
      this.normalY = normalY;
    }
    return true;
  }
}
