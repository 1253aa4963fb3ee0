// The shortest way for a body among shapes, by brute force on a grid of two pixels. It shares nothing with the plugins.
export type XY = [number, number];
/** A chain of points, thickened by a radius. A closed one is convex, and filled. */
export interface Outline {
  points: XY[];
  radius?: number;
  isClosed?: boolean;
}
/** A circle has only a radius, and a box none. */
export interface Body {
  radius: number;
  halfWidth: number;
  halfHeight: number;
}

export const SPACING = 2;
const SPAN = [-2, -1, 0, 1, 2];
const MOVES = SPAN.flatMap((x) => SPAN.filter((y) => x % 2 || y % 2).map((y) => [x, y, SPACING * Math.hypot(x, y)]));

function toSegment(x: number, y: number, [ax, ay]: XY, [bx, by]: XY) {
  const along = Math.max(
    0,
    Math.min(1, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2) || 0),
  );
  return Math.sqrt((ax + along * (bx - ax) - x) ** 2 + (ay + along * (by - ay) - y) ** 2);
}

/** The convex hull of some points, by gift wrapping. */
function hullOf(points: XY[]) {
  const hull = [points.reduce((a, b) => (b[0] < a[0] || (b[0] === a[0] && b[1] < a[1]) ? b : a))];
  for (;;) {
    const [x, y] = hull.at(-1)!;
    const next = points.reduce((a, b) => {
      const turn = (a[0] - x) * (b[1] - y) - (a[1] - y) * (b[0] - x);
      return turn < -1e-9 || (turn < 1e-9 && Math.hypot(b[0] - x, b[1] - y) > Math.hypot(a[0] - x, a[1] - y)) ? b : a;
    });
    if (Math.hypot(next[0] - hull[0][0], next[1] - hull[0][1]) < 1e-9) return hull;
    hull.push(next);
  }
}

/** By grid point, row by row: how many pixels the body has to spare there, up to 8. */
export function roomFor({ radius, halfWidth, halfHeight }: Body, outlines: Outline[], width: number, height: number) {
  const columns = width / SPACING + 1;
  const room = Float64Array.from({ length: columns * (height / SPACING + 1) }, (_, index) => {
    const [x, y] = [SPACING * (index % columns), SPACING * Math.floor(index / columns)];
    return Math.min(Math.min(x, width - x) - halfWidth - radius, Math.min(y, height - y) - halfHeight - radius, 8);
  });
  for (const { points, radius: thickness = 0, isClosed } of outlines) {
    const parts =
      isClosed || points.length === 1 ? [points] : points.slice(1).map((point, index) => [points[index], point]);
    for (const part of parts) {
      const hull = hullOf(
        part.flatMap(([x, y]) =>
          [-1, 1].flatMap((a) => [-1, 1].map((b): XY => [x + a * halfWidth, y + b * halfHeight])),
        ),
      );
      const range = (axis: number, size: number) => [
        SPACING *
          Math.max(0, Math.floor((Math.min(...hull.map((point) => point[axis])) - radius - thickness - 8) / SPACING)),
        Math.min(size, Math.max(...hull.map((point) => point[axis])) + radius + thickness + 8),
      ];
      const [[left, right], [top, bottom]] = [range(0, width), range(1, height)];
      for (let y = top; y <= bottom; y += SPACING) {
        for (let x = left; x <= right; x += SPACING) {
          let [distance, isInside] = [Infinity, hull.length > 2];
          for (let edge = 0; edge < hull.length; edge++) {
            const [a, b] = [hull[edge], hull[(edge + 1) % hull.length]];
            distance = Math.min(distance, toSegment(x, y, a, b));
            isInside &&= (b[0] - a[0]) * (y - a[1]) >= (b[1] - a[1]) * (x - a[0]);
          }
          const index = (y / SPACING) * columns + x / SPACING;
          room[index] = Math.min(room[index], (isInside ? -distance : distance) - radius - thickness);
        }
      }
    }
  }
  return { room, columns };
}

/** The distances in pixels from a grid point, over the points with at least `spare` pixels of room. */
export function distancesOver({ room, columns }: ReturnType<typeof roomFor>, spare: number, from: number) {
  const distances = new Float64Array(room.length).fill(Infinity);
  // No move is shorter than a bucket is wide, so the order within one does not matter.
  const buckets = [[from]];
  distances[from] = 0;
  for (let bucket = 0; bucket < buckets.length; bucket++) {
    for (const point of new Set(buckets[bucket])) {
      for (const [dx, dy, length] of MOVES) {
        const next = point + dy * columns + dx;
        const distance = distances[point] + length;
        if (!(room[next] >= spare && distance < distances[next])) continue;
        distances[next] = distance;
        (buckets[Math.floor(distance / SPACING)] ??= []).push(next);
      }
    }
  }
  return distances;
}
