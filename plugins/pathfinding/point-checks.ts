import { LevelKitError } from '../errors/levelkit-error.js';
import type { Point } from '../geometry/shapes.js';

/** What a caller without types may pass for a point. */
type Unchecked = Readonly<Partial<Point>> | null | undefined;

/** How the errors of a class with route methods are worded. */
export interface Wording {
  /** What stands before a method's name. */
  readonly owner: string;
  /** A sentence that says how to get from pixels to a cell. */
  readonly pixelsRemedy: string;
}

/** A wrong argument, as an error shows it. Text is quoted, so that "4" is not taken for 4. */
export function showValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'an array' : 'an object';
  return String(value);
}

function show(point: Unchecked): string {
  return point && typeof point === 'object'
    ? `{ x: ${showValue(point.x)}, y: ${showValue(point.y)} }`
    : `the value ${showValue(point)}`;
}

/** Throws unless this is a position with finite coordinates. */
export function checkPoint(point: Unchecked, user: string): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point?.y)) return;
  throw new LevelKitError(`${user} needs a point with finite numbers x and y, in pixels, but got ${show(point)}.`);
}

function cellError(cell: Unchecked, { owner, pixelsRemedy }: Wording, method: string): LevelKitError {
  return new LevelKitError(
    `${owner}.${method} needs cells with whole numbers x and y, but got ${show(cell)}. ${pixelsRemedy}`,
  );
}

/** Throws unless this is a cell, with whole coordinates. It is kept small enough for the engine to inline. */
export function checkCell(cell: Unchecked, wording: Wording, method: string): void {
  if (!Number.isInteger(cell?.x) || !Number.isInteger(cell?.y)) throw cellError(cell, wording, method);
}

/** Throws unless this is a number from 0 up to `Infinity`. */
export function checkAmount(amount: unknown, name: string, { owner }: Wording, method: string): void {
  if (typeof amount === 'number' && amount >= 0) return;
  throw new LevelKitError(
    `${owner}.${method} needs ${name} to be a number of at least 0, but got ${showValue(amount)}.`,
  );
}
