/** A position: world pixels unless it is called a cell. */
export interface Point {
  x: number;
  y: number;
}

/** An upright rectangle by its top left corner. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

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
