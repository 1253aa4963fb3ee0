// An obstacle's inflated outline (its Minkowski sum with a probe) is where the probe's centre is when the two touch.
// It is made of curves: line segments and circles.
import { hypot } from '../geometry/portable-math.js';
import type { Point } from '../geometry/shapes.js';
import type { Obstacle, Probe } from './probes.js';

/** A circle about (x, y) or, if the radius is 0, a line from (x - dx, y - dy) to (x + dx, y + dy). */
export interface Curve extends Point {
  readonly dx: number;
  readonly dy: number;
  readonly radius: number;
}

const SIGNS = [-1, 1];

function boxOutline(x: number, y: number, halfWidth: number, halfHeight: number, radius: number): Curve[] {
  const curves: Curve[] = [];
  for (const sign of SIGNS) {
    if (halfHeight > 0) curves.push({ x: x + sign * (halfWidth + radius), y, dx: 0, dy: halfHeight, radius: 0 });
    if (halfWidth > 0) curves.push({ x, y: y + sign * (halfHeight + radius), dx: halfWidth, dy: 0, radius: 0 });
  }
  for (const signX of halfWidth > 0 ? SIGNS : [0]) {
    for (const signY of halfHeight > 0 ? SIGNS : [0]) {
      if (radius > 0) curves.push({ x: x + signX * halfWidth, y: y + signY * halfHeight, dx: 0, dy: 0, radius });
    }
  }
  return curves;
}

/** Lines and circles that between them hold an obstacle's whole inflated outline, and otherwise run inside it. */
export function inflatedOutline({ x, y, halfWidth, halfHeight, radius, slant }: Obstacle, probe: Probe): Curve[] {
  if (slant === 0) {
    return boxOutline(x, y, halfWidth + probe.halfWidth, halfHeight + probe.halfHeight, radius + probe.radius);
  }
  const [dx, dy] = [halfWidth, halfHeight * slant];
  const scale = probe.radius / hypot(dx, dy);
  const [sideX, sideY] = [-dy * scale - slant * probe.halfWidth, dx * scale + probe.halfHeight];
  return SIGNS.flatMap((sign) => [
    { x: x + sign * sideX, y: y + sign * sideY, dx, dy, radius: 0 },
    ...boxOutline(x + sign * dx, y + sign * dy, probe.halfWidth, probe.halfHeight, probe.radius),
  ]);
}

function pointAlong({ x, y, dx, dy }: Curve, along: number): Point {
  const clamped = Math.max(-1, Math.min(1, along));
  return { x: x + clamped * dx, y: y + clamped * dy };
}

export function nearestOnCurve(curve: Curve, point: Point): Point {
  const [x, y] = [point.x - curve.x, point.y - curve.y];
  if (curve.radius === 0) return pointAlong(curve, (x * curve.dx + y * curve.dy) / (curve.dx ** 2 + curve.dy ** 2));
  const distance = hypot(x, y);
  if (distance === 0) return { x: curve.x + curve.radius, y: curve.y };
  return { x: curve.x + (x / distance) * curve.radius, y: curve.y + (y / distance) * curve.radius };
}

/** Whether the boxes around two curves meet. */
export function mayCross(a: Curve, b: Curve): boolean {
  const radii = a.radius + b.radius + 1;
  return Math.abs(a.x - b.x) <= a.dx + b.dx + radii && Math.abs(a.y - b.y) <= Math.abs(a.dy) + Math.abs(b.dy) + radii;
}

/** The points where two curves cross. Curves that miss each other give points near the miss, so rounding loses none. */
export function crossingsOf(a: Curve, b: Curve): Point[] {
  if (a.radius > b.radius) return crossingsOf(b, a);
  const [x, y] = [b.x - a.x, b.y - a.y];
  if (b.radius === 0) {
    const turn = a.dx * b.dy - a.dy * b.dx;
    return turn === 0 ? [] : [pointAlong(a, (x * b.dy - y * b.dx) / turn)];
  }
  if (a.radius === 0) {
    const squared = a.dx ** 2 + a.dy ** 2;
    const half = Math.sqrt(Math.max(0, squared * b.radius ** 2 - (x * a.dy - y * a.dx) ** 2));
    return SIGNS.map((sign) => pointAlong(a, (x * a.dx + y * a.dy + sign * half) / squared));
  }
  const squared = x * x + y * y;
  if (squared === 0) return [];
  const along = (squared + a.radius ** 2 - b.radius ** 2) / (2 * squared);
  const half = Math.sqrt(Math.max(0, a.radius ** 2 / squared - along ** 2));
  return SIGNS.map((sign) => ({ x: a.x + along * x - sign * half * y, y: a.y + along * y + sign * half * x }));
}
