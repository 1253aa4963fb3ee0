// A looping level has its opposite sides joined, so it repeats without end. Each repeat is a lap.
import { intersectionOf, type Point, type Rect } from './shapes.js';

/** Brings a coordinate on a loop into `start` up to, but not including, `start + length`. */
export function wrap(value: number, start: number, length: number): number {
  if (value >= start && value < start + length) return value;
  const wrapped = value - Math.floor((value - start) / length) * length;
  // Rounding can leave a value from just before the start exactly on the far end.
  return wrapped >= start && wrapped < start + length ? wrapped : start;
}

/** The shortest way to go `offset` on a loop of this length: at most half of it, in either direction. */
export function shortestOffset(offset: number, length: number): number {
  return offset - Math.round(offset / length) * length;
}

/** Whether a level loops, and the arithmetic that follows. On a level that does not loop, no method changes anything. */
export class Topology {
  /** The area that repeats, in pixels or cells; null if nothing does. */
  readonly loop: Readonly<Rect> | null;

  constructor({ bounds, isLooping }: { readonly bounds: Readonly<Rect> | null; readonly isLooping: boolean }) {
    this.loop = isLooping && bounds && bounds.width * bounds.height > 0 ? bounds : null;
  }

  /** Moves a point into the loop. */
  wrap(point: Point): void {
    if (!this.loop) return;
    const { x, y, width, height } = this.loop;
    if (point.x < x || point.x >= x + width) point.x = wrap(point.x, x, width);
    if (point.y < y || point.y >= y + height) point.y = wrap(point.y, y, height);
  }

  /** A rectangle as the parts that the seams cut it into, each moved into the loop. No place is in two of them. */
  split(area: Readonly<Rect>): Rect[] {
    const { loop } = this;
    if (!loop) return [area];
    const whole = { ...area, width: Math.min(area.width, loop.width), height: Math.min(area.height, loop.height) };
    this.wrap(whole);
    return [0, loop.height]
      .flatMap((up) => [0, loop.width].map((left) => ({ ...whole, x: whole.x - left, y: whole.y - up })))
      .map((copy) => intersectionOf(copy, loop))
      .filter(({ width, height }) => width * height > 0);
  }

  /** The shortest way to go `dx` across, which may lead over the seam. */
  offsetX(dx: number): number {
    return this.loop ? shortestOffset(dx, this.loop.width) : dx;
  }

  /** The shortest way to go `dy` down, which may lead over the seam. */
  offsetY(dy: number): number {
    return this.loop ? shortestOffset(dy, this.loop.height) : dy;
  }
}

/**
 * A reusable cursor over laps, row by row: `for (laps.overlapping(…); laps.next(); ) use(laps.shiftX, laps.shiftY)`.
 * A level that does not loop has one lap, with no shift.
 */
export class Laps {
  /** How far the current lap lies from the level itself. */
  shiftX: number = 0;
  shiftY: number = 0;
  private column: number = 0;
  private row: number = 0;
  private firstColumn: number = 0;
  private lastColumn: number = -1;
  private lastRow: number = -1;

  constructor(private readonly topology: Topology) {}

  /** Starts on the laps that overlap the area within `reachX` and `reachY` of a centre. */
  overlapping(centre: Readonly<Point>, reachX: number, reachY: number): void {
    const { loop } = this.topology;
    if (!loop) {
      this.start(0, 0, 0, 0);
      return;
    }
    this.start(
      Math.floor((centre.x - reachX - loop.x) / loop.width),
      Math.floor((centre.x + reachX - loop.x) / loop.width),
      Math.floor((centre.y - reachY - loop.y) / loop.height),
      Math.floor((centre.y + reachY - loop.y) / loop.height),
    );
  }

  /** Starts on the laps whose copy of a point lies within `reachX` and `reachY` of a centre. There may be none. */
  showing({ x, y }: Readonly<Point>, centre: Readonly<Point>, reachX: number, reachY: number): void {
    const { loop } = this.topology;
    if (!loop) {
      const isWithin = Math.abs(x - centre.x) <= reachX && Math.abs(y - centre.y) <= reachY;
      this.start(0, 0, 0, isWithin ? 0 : -1);
      return;
    }
    this.start(
      Math.ceil((centre.x - reachX - x) / loop.width),
      Math.floor((centre.x + reachX - x) / loop.width),
      Math.ceil((centre.y - reachY - y) / loop.height),
      Math.floor((centre.y + reachY - y) / loop.height),
    );
  }

  /** Moves to the next lap, and tells whether there was one. */
  next(): boolean {
    if (this.column > this.lastColumn) {
      this.column = this.firstColumn;
      this.row++;
    }
    if (!(this.row <= this.lastRow && this.column <= this.lastColumn)) return false;
    const { loop } = this.topology;
    this.shiftX = loop ? this.column * loop.width : 0;
    this.shiftY = loop ? this.row * loop.height : 0;
    this.column++;
    return true;
  }

  private start(firstColumn: number, lastColumn: number, firstRow: number, lastRow: number): void {
    this.column = this.firstColumn = firstColumn;
    this.lastColumn = lastColumn;
    this.row = firstRow;
    this.lastRow = lastRow;
  }
}
