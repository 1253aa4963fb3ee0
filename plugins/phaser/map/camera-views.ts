import type * as Phaser from 'phaser';
import { shortestOffset } from '../../geometry/looping.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import type { Layer } from '../../tiled/model.js';

export type Camera = Phaser.Cameras.Scene2D.Camera;

/** Takes a point to (ax + cy + e, bx + dy + f). */
export interface Transform {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

/** A camera that comes this close to a whole loop away in one frame has followed something across the seam. */
const LAP_TOLERANCE = 1 / 4;

/** From the world to the game's canvas. Phaser 4 has the scroll in its matrix; Phaser 3 applies it to each object. */
export function worldToCanvas(camera: Camera & { matrix?: Transform; matrixCombined?: Transform }): Transform {
  return camera.matrixCombined ?? moved(camera.matrix as Transform, -camera.scrollX, -camera.scrollY);
}

/** The transform that first moves a point by `x` and `y`. */
export function moved({ a, b, c, d, e, f }: Transform, x: number, y: number): Transform {
  return { a, b, c, d, e: a * x + c * y + e, f: b * x + d * y + f };
}

/** The upright rectangle around all that a transform takes into a camera's viewport, and a pixel more. */
export function areaInView({ x, y, width, height }: Camera, { a, b, c, d, e, f }: Transform): Rect {
  const determinant = a * d - b * c;
  const [screenX, screenY] = [x + width / 2 - e, y + height / 2 - f];
  const across = (Math.abs(d) * (width + 2) + Math.abs(c) * (height + 2)) / Math.abs(determinant);
  const down = (Math.abs(b) * (width + 2) + Math.abs(a) * (height + 2)) / Math.abs(determinant);
  const centreX = (d * screenX - c * screenY) / determinant;
  const centreY = (a * screenY - b * screenX) / determinant;
  return { x: centreX - across / 2, y: centreY - down / 2, width: across, height: down };
}

/** Where a camera looks, and how far it has jumped back across the seams of a looping map. */
interface Track {
  readonly centre: Point;
  readonly laps: Point;
}

/** Works out where each camera sees each layer. */
export class CameraViews {
  private readonly tracks: WeakMap<Camera, Track> = new WeakMap();
  private readonly shift: Point = { x: 0, y: 0 };

  constructor(
    /** The parallax origin; undefined if parallax is off. */
    private readonly origin: Readonly<Point> | undefined,
    private readonly loop: Readonly<Rect> | undefined,
  ) {}

  /** Tiled's parallax: (1 − factor) × (view centre − origin). The result is valid until the next call. */
  parallaxShift(camera: Camera, { parallax }: Layer): Point {
    const { origin, shift } = this;
    const { centre, laps } = this.track(camera);
    shift.x = origin ? (1 - parallax.x) * (centre.x + laps.x - origin.x) : 0;
    shift.y = origin ? (1 - parallax.y) * (centre.y + laps.y - origin.y) : 0;
    return shift;
  }

  /**
   * How far a layer is drawn from its place. When a camera jumps across the seam, the endless layer jumps with it:
   * the same chunks stay in view, and parallax runs on.
   */
  layerShift(camera: Camera, layer: Layer): Point {
    const { x, y } = this.parallaxShift(camera, layer);
    const { laps } = this.track(camera);
    return { x: x - laps.x, y: y - laps.y };
  }

  private track(camera: Camera): Track {
    const x = camera.scrollX + camera.width * (camera.originX + (0.5 - camera.originX) / camera.zoomX);
    const y = camera.scrollY + camera.height * (camera.originY + (0.5 - camera.originY) / camera.zoomY);
    let track = this.tracks.get(camera);
    if (!track) this.tracks.set(camera, (track = { centre: { x, y }, laps: { x: 0, y: 0 } }));
    const { centre, laps } = track;
    if (this.loop) {
      laps.x += lapsIn(centre.x - x, this.loop.width);
      laps.y += lapsIn(centre.y - y, this.loop.height);
    }
    centre.x = x;
    centre.y = y;
    return track;
  }
}

/** The whole loops in a jump, in pixels; 0 if it is not close to a whole number of them. */
function lapsIn(jump: number, length: number): number {
  return Math.abs(shortestOffset(jump, length)) < LAP_TOLERANCE * length ? Math.round(jump / length) * length : 0;
}
