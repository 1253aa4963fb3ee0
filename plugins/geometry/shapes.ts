/** A position: world pixels unless it is called a cell. */
export interface Point {
  x: number;
  y: number;
}

/** A point to write to again and again. V8 gives all `{ x, y }` one shape, whose fields may come to allocate on every write. */
export class Vector implements Point {
  x: number = 0;
  y: number = 0;
}

/** An upright rectangle by its top left corner. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A width and a height, in pixels. */
export type Size = Readonly<Pick<Rect, 'width' | 'height'>>;

/** An upright rectangle by its top left corner. */
export interface RectShape extends Readonly<Rect> {
  readonly kind: 'rect';
}

/** A circle by its centre. */
export interface CircleShape extends Readonly<Point> {
  readonly kind: 'circle';
  readonly radius: number;
}

/** A filled outline, convex or not, in either winding; or, if not closed, a line through the points. */
export interface PolygonShape {
  readonly kind: 'polygon';
  readonly points: readonly Readonly<Point>[];
  readonly isClosed: boolean;
  /** @internal One bit for each side, by the point that it starts at, which lies inside a larger wall. */
  readonly innerSides?: number;
}

/** An area of the world, in pixels. */
export type Shape = RectShape | CircleShape | PolygonShape;

/** The smallest upright rectangle around a shape. */
export function boundsOf(shape: Shape): Rect {
  if (shape.kind === 'rect') return { x: shape.x, y: shape.y, width: shape.width, height: shape.height };
  if (shape.kind === 'circle') {
    const { x, y, radius } = shape;
    return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  }
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of shape.points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The same shape, `dx` and `dy` further on. */
export function translated(shape: Shape, dx: number, dy: number): Shape {
  if (shape.kind !== 'polygon') return { ...shape, x: shape.x + dx, y: shape.y + dy };
  return { ...shape, points: shape.points.map(({ x, y }) => ({ x: x + dx, y: y + dy })) };
}

/** The smallest rectangle around two. */
export function unionOf(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** What two rectangles share. Its width or height is 0 if that is nothing. */
export function intersectionOf(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

/** A rectangle with a margin on every side. */
export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Whether two rectangles overlap or adjoin. */
export function touch(a: Rect, b: Rect): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/** Whether a point is in a rectangle. Its right and bottom sides belong to the neighbouring rectangles. */
export function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** Whether a point is in a rectangle, or on any of its sides. */
export function covers({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** Whether a point is inside a closed outline, by the even-odd rule. */
export function encloses(points: readonly Point[], point: Point): boolean {
  let isInside = false;
  for (let index = 0, from = points[points.length - 1]; index < points.length; from = points[index++]) {
    const to = points[index];
    if (from.y > point.y === to.y > point.y) continue;
    if (point.x < from.x + ((point.y - from.y) * (to.x - from.x)) / (to.y - from.y)) isInside = !isInside;
  }
  return isInside;
}

/** A rectangle's corners, clockwise from the top left. */
export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [0, 1, 3, 2].map((corner) => ({ x: x + (corner & 1) * width, y: y + (corner >> 1) * height }));
}
