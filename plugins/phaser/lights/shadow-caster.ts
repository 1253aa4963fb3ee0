// A polar shadow map: for each ray from a lamp, how far it is to the first wall, and to that wall's far side.
import type { Point } from '../../geometry/shapes.js';
import type { WallEdges } from './wall-edges.js';

/** A power of two. Ray `n` points at `n + RAY_OFFSET` parts of a turn, clockwise from the right. */
export const RAYS = 512;
/** Keeps the rays off the axes and diagonals, on which the corners of walls tend to lie. */
export const RAY_OFFSET = 0.499;
export const RAYS_A_RADIAN = RAYS / (2 * Math.PI);
/** Stands in a shadow map for the lamp's radius, or further. */
export const FAR = 0xffff;

/** In pixels: a lamp this near to a wall's side, as one that is snapped to Tiled's grid, stands in front of that side. */
const ON_EDGE = 1 / 32;

const angles = (): Float64Array => new Float64Array(RAYS).map((_, ray) => (ray + RAY_OFFSET) / RAYS_A_RADIAN);
const COSINES = angles().map(Math.cos);
const SINES = angles().map(Math.sin);

/** Makes shadow maps. A lamp inside a wall shines out of it. */
export class ShadowCaster {
  private readonly entries: Float64Array = new Float64Array(RAYS);
  private readonly exits: Float64Array = new Float64Array(RAYS);

  constructor(private readonly walls: WallEdges) {}

  /** Writes two numbers for each ray into `shadows`: where the ray enters a wall, and where it leaves that wall. */
  cast(lamp: Readonly<Point>, radius: number, shadows: Uint16Array): void {
    const { entries, exits } = this;
    const count = this.walls.findNear(lamp, radius);
    this.stepOffEdges(count);
    entries.fill(radius);
    exits.fill(radius);
    for (let at = 0; at < count; at += 4) this.meet(at, true);
    for (let at = 0; at < count; at += 4) this.meet(at, false);
    const scale = FAR / radius;
    for (let ray = 0; ray < RAYS; ray++) {
      shadows[2 * ray] = entries[ray] * scale + 0.5;
      shadows[2 * ray + 1] = exits[ray] * scale + 0.5;
    }
  }

  private stepOffEdges(count: number): void {
    const { found } = this.walls;
    for (let at = 0; at < count; at += 4) {
      const dx = found[at + 2] - found[at];
      const dy = found[at + 3] - found[at + 1];
      const cross = found[at] * dy - found[at + 1] * dx;
      if (cross * cross > ON_EDGE * ON_EDGE * (dx * dx + dy * dy)) continue;
      const length = Math.sqrt(dx * dx + dy * dy);
      const along = -(found[at] * dx + found[at + 1] * dy) / length;
      if (along < -ON_EDGE || along > length + ON_EDGE) continue;
      for (let other = 0; other < count; other += 2) {
        found[other] -= (3 * ON_EDGE * dy) / length;
        found[other + 1] += (3 * ON_EDGE * dx) / length;
      }
    }
  }

  /** Shortens the rays that cross an edge, if that faces the lamp or faces away as `isEntry` asks. */
  private meet(at: number, isEntry: boolean): void {
    const { entries, exits } = this;
    const { found } = this.walls;
    const cross = found[at] * found[at + 3] - found[at + 1] * found[at + 2];
    if (isEntry ? cross >= 0 : cross <= 0) return;
    const dx = found[at + 2] - found[at];
    const dy = found[at + 3] - found[at + 1];
    const start = isEntry ? at + 2 : at;
    const end = isEntry ? at : at + 2;
    const from = Math.atan2(found[start + 1], found[start]) * RAYS_A_RADIAN - RAY_OFFSET;
    let to = Math.atan2(found[end + 1], found[end]) * RAYS_A_RADIAN - RAY_OFFSET;
    if (to < from - 1) to += RAYS;
    for (let turned = Math.ceil(from) | 0; turned <= to; turned++) {
      const ray = turned & (RAYS - 1);
      const distance = cross / (COSINES[ray] * dy - SINES[ray] * dx);
      if (isEntry) entries[ray] = Math.min(entries[ray], distance);
      else if (distance < exits[ray] && distance > entries[ray] - ON_EDGE) exits[ray] = distance;
    }
  }
}
