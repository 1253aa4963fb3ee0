import type * as Phaser from 'phaser';
import type { Point, Rect } from '../../geometry/shapes.js';

/** As for the map's objects: so many laps to each side of the view's centre, however far a camera zooms out. */
const MAX_LAPS = 16;

/** Visits each place where a camera may see something of a looping level that lies within `reach` of a point. */
export function forEachRepeat(
  { width, height }: Readonly<Rect>,
  camera: Phaser.Cameras.Scene2D.Camera,
  { x, y }: Readonly<Point>,
  reach: number,
  visit: (x: number, y: number) => void,
): void {
  const view = camera.worldView;
  // A turned camera sees no further than half its diagonal.
  const diagonal = (camera as { rotation?: number }).rotation ? Math.hypot(view.width, view.height) : 0;
  const reachX = Math.min(reach + Math.max(view.width, diagonal) / 2, MAX_LAPS * width);
  const reachY = Math.min(reach + Math.max(view.height, diagonal) / 2, MAX_LAPS * height);
  const lastColumn = Math.floor((view.centerX + reachX - x) / width);
  const lastRow = Math.floor((view.centerY + reachY - y) / height);
  for (let row = Math.ceil((view.centerY - reachY - y) / height); row <= lastRow; row++) {
    for (let column = Math.ceil((view.centerX - reachX - x) / width); column <= lastColumn; column++) {
      visit(x + column * width, y + row * height);
    }
  }
}
