import { LevelKitError } from '../errors/levelkit-error.js';
import type { Point } from '../geometry/shapes.js';

/** What a caller without types may pass for a point. */
type Unchecked = Readonly<Partial<Point>> | null | undefined;

function show(point: Unchecked): string {
  return point && typeof point === 'object'
    ? `{ x: ${String(point.x)}, y: ${String(point.y)} }`
    : `the value ${String(point)}`;
}

/** Throws unless this is a position with finite coordinates. */
export function checkPoint(point: Unchecked, user: string): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point?.y)) return;
  throw new LevelKitError(`${user} needs a point with finite numbers x and y, in pixels, but got ${show(point)}.`);
}

/** Throws unless this is a cell, as a method of `Paths` needs it. */
export function checkCell(cell: Unchecked, method: string): void {
  if (Number.isInteger(cell?.x) && Number.isInteger(cell?.y)) return;
  throw new LevelKitError(
    `paths.${method} needs cells with whole numbers x and y, but got ${show(cell)}. ` +
      'paths.cellAt gives the cell under a point in pixels.',
  );
}
