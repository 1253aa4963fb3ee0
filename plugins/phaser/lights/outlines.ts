import { cornersOf, type Point, type Rect, type Shape } from '../../geometry/shapes.js';

const CIRCLE_CORNERS = 20;
/** In pixels: a shorter piece of an edge is a rounding error. */
const SHORTEST = 1 / 1024;

/** The sides that lie on one line. Each starts and ends at a distance along it, and counts 1 if it runs the line's way. */
interface Line {
  readonly origin: Readonly<Point>;
  readonly way: Readonly<Point>;
  readonly ends: [distance: number, count: number][];
}

function outlineOf(shape: Shape): readonly Readonly<Point>[] {
  if (shape.kind === 'polygon') return shape.points;
  if (shape.kind === 'rect') return cornersOf(shape);
  const { x, y } = shape;
  return Array.from({ length: CIRCLE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / CIRCLE_CORNERS;
    return { x: x + shape.radius * Math.cos(angle), y: y + shape.radius * Math.sin(angle) };
  });
}

/** Joins the sides of the shapes in a square region into edges. Where two shapes adjoin, their sides cancel each other. */
export class Outlines {
  private readonly edges: number[] = [];
  private readonly lines: Map<string, Line> = new Map();

  constructor(private readonly region: Rect) {}

  add(shape: Shape): void {
    const corners = outlineOf(shape);
    const sides = corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
    const isOpen = shape.kind === 'polygon' && !shape.isClosed;
    const winding = isOpen ? 0 : Math.sign(sides.reduce((sum, [a, b]) => sum + (a.x - b.x) * (a.y + b.y), 0));
    if (isOpen) sides.pop();
    for (const [from, to] of sides) this.addSide(from, to, winding);
  }

  finish(): Float64Array {
    for (const line of this.lines.values()) {
      const ends = line.ends.sort(([a], [b]) => a - b);
      let [start, sign, count] = [0, 0, 0];
      ends.forEach(([distance, change], index) => {
        count += change;
        if (Math.sign(count) === sign || (ends.at(index + 1)?.[0] ?? Infinity) - distance < SHORTEST) return;
        if (sign !== 0) this.addEdge(line, sign > 0 ? start : distance, sign > 0 ? distance : start);
        [start, sign] = [distance, Math.sign(count)];
      });
    }
    return Float64Array.from(this.edges);
  }

  /** `winding` is 1 for a side of a clockwise outline, -1 for one of an anticlockwise outline, and 0 for a mere line. */
  private addSide(from: Readonly<Point>, to: Readonly<Point>, winding: number): void {
    const { region, lines } = this;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length < SHORTEST) return;
    const turn = Math.sign(Math.abs(to.x - from.x) < SHORTEST ? to.y - from.y : to.x - from.x);
    const way = { x: (turn * (to.x - from.x)) / length, y: (turn * (to.y - from.y)) / length };
    const offset = (from.x - region.x) * way.y - (from.y - region.y) * way.x;
    const key = [way.x * 4096, way.y * 4096, offset * 16].map(Math.round).join();
    let line = lines.get(key);
    if (!line) lines.set(key, (line = { origin: from, way, ends: [] }));
    const { origin } = line;
    const [start, end] = [from, to].map(({ x, y }) => (x - origin.x) * way.x + (y - origin.y) * way.y);
    if (winding !== 0) line.ends.push([start, winding], [end, -winding]);
    else {
      this.addEdge(line, start, end);
      this.addEdge(line, end, start);
    }
  }

  /** Adds the part of an edge that lies in the region. The region's right and bottom sides belong to its neighbours. */
  private addEdge({ origin, way }: Line, from: number, to: number): void {
    const { region } = this;
    let [low, high] = [Math.min(from, to), Math.max(from, to)];
    for (const axis of ['x', 'y'] as const) {
      const near = region[axis] - origin[axis];
      const far = near + region.width;
      if (way[axis] === 0) {
        if (near > 0 || far <= 0) return;
        continue;
      }
      low = Math.max(low, Math.min(near / way[axis], far / way[axis]));
      high = Math.min(high, Math.max(near / way[axis], far / way[axis]));
    }
    if (high - low < SHORTEST) return;
    for (const distance of from < to ? [low, high] : [high, low])
      this.edges.push(origin.x + way.x * distance, origin.y + way.y * distance);
  }
}
