import { Laps, shortestOffset, type Topology } from '../../geometry/looping.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import type { Layer } from '../../tiled/model.js';
import { moved, worldToCanvas, type Camera, type Transform } from '../camera-transform.js';

export type { Camera };

/** A camera that comes this close to a whole lap away in one frame has followed something across the seam. */
const LAP_TOLERANCE = 1 / 4;
/** However far a camera zooms out, copies are drawn on at most this many laps to each side of its centre. */
const MAX_LAPS = 16;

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

/** Finds the copies of something that a camera may see: at most one, unless the level loops. */
export class CopiesInView {
  private readonly laps: Laps;
  private readonly centre: Point = { x: 0, y: 0 };
  private halfWidth: number = 0;
  private halfHeight: number = 0;

  constructor(private readonly topology: Topology) {
    this.laps = new Laps(topology);
  }

  /** Sets the view for `of`: what a camera sees of a layer that is drawn `shiftX` and `shiftY` from its place. */
  lookThrough(camera: Camera, shiftX: number = 0, shiftY: number = 0): void {
    const { x, y, width, height } = areaInView(camera, moved(worldToCanvas(camera), shiftX, shiftY));
    this.halfWidth = width / 2;
    this.halfHeight = height / 2;
    this.centre.x = x + this.halfWidth;
    this.centre.y = y + this.halfHeight;
  }

  /** The laps on which something within `radius` of a point is in view. The result is valid until the next call. */
  of(point: Readonly<Point>, radius: number): Laps {
    const { loop } = this.topology;
    const reachX = Math.min(this.halfWidth + radius, loop ? MAX_LAPS * loop.width : Infinity);
    const reachY = Math.min(this.halfHeight + radius, loop ? MAX_LAPS * loop.height : Infinity);
    this.laps.showing(point, this.centre, reachX, reachY);
    return this.laps;
  }
}

/** Where a camera looks, and how far it has jumped back across the seams of a looping map. */
interface Track {
  readonly centre: Point;
  readonly jumped: Point;
}

/** Works out where each camera sees each layer. */
export class CameraViews {
  private readonly tracks: WeakMap<Camera, Track> = new WeakMap();
  private readonly shift: Point = { x: 0, y: 0 };

  constructor(
    /** The parallax origin; undefined if parallax is off. */
    private readonly origin: Readonly<Point> | undefined,
    private readonly topology: Topology,
  ) {}

  /** Tiled's parallax: (1 − factor) × (view centre − origin). The result is valid until the next call. */
  parallaxShift(camera: Camera, { parallax }: Layer): Point {
    const { origin, shift } = this;
    const { centre, jumped } = this.track(camera);
    shift.x = origin ? (1 - parallax.x) * (centre.x + jumped.x - origin.x) : 0;
    shift.y = origin ? (1 - parallax.y) * (centre.y + jumped.y - origin.y) : 0;
    return shift;
  }

  /**
   * How far a layer is drawn from its place. When a camera jumps across the seam, the endless layer jumps with it:
   * the same chunks stay in view, and parallax runs on.
   */
  layerShift(camera: Camera, layer: Layer): Point {
    const { x, y } = this.parallaxShift(camera, layer);
    const { jumped } = this.track(camera);
    return { x: x - jumped.x, y: y - jumped.y };
  }

  private track(camera: Camera): Track {
    const x = camera.scrollX + camera.width * (camera.originX + (0.5 - camera.originX) / camera.zoomX);
    const y = camera.scrollY + camera.height * (camera.originY + (0.5 - camera.originY) / camera.zoomY);
    let track = this.tracks.get(camera);
    if (!track) this.tracks.set(camera, (track = { centre: { x, y }, jumped: { x: 0, y: 0 } }));
    const { centre, jumped } = track;
    const { loop } = this.topology;
    if (loop) {
      jumped.x += wholeLapsIn(centre.x - x, loop.width);
      jumped.y += wholeLapsIn(centre.y - y, loop.height);
    }
    centre.x = x;
    centre.y = y;
    return track;
  }
}

/** A jump rounded to whole laps, in pixels; 0 if it is not close to a whole number of laps. */
function wholeLapsIn(jump: number, length: number): number {
  return Math.abs(shortestOffset(jump, length)) < LAP_TOLERANCE * length ? Math.round(jump / length) * length : 0;
}
