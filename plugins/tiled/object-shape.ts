import { cos, sin } from '../geometry/portable-math.js';
import { boundsOf, type Point, type Shape } from '../geometry/shapes.js';
import type { MapObject, Pose } from './model.js';

/** The straight pieces in a quarter of a curve. They stray from it by at most half a percent of its radius. */
const QUARTER_PIECES = 8;

/** The signs of a box's corners, clockwise from the bottom right. */
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

/** Turns a point clockwise about the origin, and exactly so by right angles, which keeps upright walls upright. */
export function turned({ x, y }: Point, radians: number): Point {
  const snap = (value: number): number => (Math.abs(value) < 1e-12 ? 0 : value);
  const [cosine, sine] = [snap(cos(radians)), snap(sin(radians))];
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}

/** The outline of an ellipse, a capsule or any other shape's box, about its centre. */
export function outlineOf(shape: MapObject['shape'], width: number, height: number): Point[] {
  const [halfWidth, halfHeight] = [width / 2, height / 2];
  if (shape !== 'ellipse' && shape !== 'capsule')
    return CORNERS.map(([x, y]) => ({ x: x * halfWidth, y: y * halfHeight }));
  const radius = Math.min(halfWidth, halfHeight);
  const [radiusX, radiusY] = shape === 'ellipse' ? [halfWidth, halfHeight] : [radius, radius];
  const points = CORNERS.flatMap(([signX, signY], quarter) =>
    Array.from({ length: QUARTER_PIECES + 1 }, (_, piece) => {
      const { x, y } = turned({ x: 1, y: 0 }, ((quarter + piece / QUARTER_PIECES) * Math.PI) / 2);
      return { x: signX * (halfWidth - radiusX) + x * radiusX, y: signY * (halfHeight - radiusY) + y * radiusY };
    }),
  );
  // Two quarters share a point unless a straight side lies between them.
  return points.filter(({ x, y }, index) => x !== points.at(index - 1)?.x || y !== points.at(index - 1)?.y);
}

/** The world position of a point that is given from a pose's centre, before its rotation. */
export function placedAt(pose: Pose, point: Point): Point {
  const { x, y } = turned(point, pose.rotation);
  return { x: pose.x + x, y: pose.y + y };
}

/** The shape within an outline: a rectangle if it is an upright one, or else a polygon. */
export function shapeWithin(points: readonly Point[]): Shape {
  const polygon: Shape = { kind: 'polygon', points, isClosed: true };
  if (points.length !== 4) return polygon;
  const startsAcross = points[0].y === points[1].y;
  const isUpright = points.every((point, index) => {
    const next = points[(index + 1) % 4];
    return (index % 2 === 0) === startsAcross ? point.y === next.y : point.x === next.x;
  });
  return isUpright ? { kind: 'rect', ...boundsOf(polygon) } : polygon;
}

/** The area that an object covers in the world; undefined for a point, and for an object with no size. */
export function shapeOf({ shape, pose, points }: MapObject): Shape | undefined {
  if (pose.width === 0 && pose.height === 0) return undefined;
  if (shape === 'polyline') return { kind: 'polygon', points, isClosed: false };
  if (points.length > 0) return { kind: 'polygon', points, isClosed: points.length > 2 };
  if ((shape === 'ellipse' || shape === 'capsule') && pose.width === pose.height) {
    return { kind: 'circle', x: pose.x, y: pose.y, radius: pose.width / 2 };
  }
  const isFlat = pose.width === 0 || pose.height === 0;
  const outline = outlineOf(isFlat ? 'rectangle' : shape, pose.width, pose.height).map((point) =>
    placedAt(pose, point),
  );
  return isFlat ? { kind: 'polygon', points: [outline[2], outline[0]], isClosed: false } : shapeWithin(outline);
}
