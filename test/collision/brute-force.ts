// Geometry written apart from the code under test: slow, plain, and all by edges.

export const circle = (x, y, radius) => ({ kind: 'circle' as const, x, y, radius });
export const rect = (x, y, width, height) => ({ kind: 'rect' as const, x, y, width, height });
export const polygon = (pairs, isClosed = true) => ({
  kind: 'polygon' as const,
  points: pairs.map(([x, y]) => ({ x, y })),
  isClosed,
});

/** A body's size, `{ radius }` or `{ width, height }`, as a shape about a centre. */
export function shapeAt({ radius, width, height }, { x, y }) {
  return radius === undefined ? rect(x - width / 2, y - height / 2, width, height) : circle(x, y, radius);
}

function edgesOf(shape) {
  const { x, y, width, height } = shape;
  if (shape.kind === 'circle') return [[shape, shape]];
  const points = shape.points ?? [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  const edges = points.map((point, index) => [point, points[(index + 1) % points.length]]);
  return shape.isClosed === false ? edges.slice(0, -1) : edges;
}

const side = (a, b, p) => (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);

function pointToEdge(p, [a, b]) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const t = Math.max(0, Math.min(1, ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(a.x + t * dx - p.x, a.y + t * dy - p.y);
}

function edgeToEdge([a, b], [c, d]) {
  if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) return 0;
  return Math.min(pointToEdge(a, [c, d]), pointToEdge(b, [c, d]), pointToEdge(c, [a, b]), pointToEdge(d, [a, b]));
}

/** By the angle through which the outline turns about the point. */
function contains(shape, p) {
  if (shape.kind === 'circle' || shape.isClosed === false) return false;
  const turn = ([a, b]) => Math.atan2(side(p, a, b), (a.x - p.x) * (b.x - p.x) + (a.y - p.y) * (b.y - p.y));
  return Math.abs(Math.round(edgesOf(shape).reduce((sum, edge) => sum + turn(edge), 0) / (2 * Math.PI))) % 2 === 1;
}

/** 0 or less if the shapes touch or overlap. */
export function distance(a, b) {
  const [edgesA, edgesB] = [edgesOf(a), edgesOf(b)];
  const radii = (a.radius ?? 0) + (b.radius ?? 0);
  if (contains(a, edgesB[0][0]) || contains(b, edgesA[0][0])) return -radii;
  return Math.min(...edgesA.flatMap((edge) => edgesB.map((other) => edgeToEdge(edge, other)))) - radii;
}

/** Whether a circle or rectangle is more than `depth` inside a shape. */
export function overlaps(body, shape, depth = 1e-6) {
  const { x, y, radius, width, height } = body;
  const shrunk =
    body.kind === 'circle'
      ? circle(x, y, Math.max(0, radius - depth))
      : rect(x + depth, y + depth, width - 2 * depth, height - 2 * depth);
  return distance(shrunk, shape) <= 0;
}
