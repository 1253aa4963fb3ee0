import { shortestOffset } from '../../geometry/looping.js';
import type { SpriteAnimation } from './drawing.js';

/** The ways that a row can face, in eighths of a turn clockwise from the right. */
export const FACINGS: readonly string[] = [
  ...['right', 'down-right', 'down', 'down-left'],
  ...['left', 'up-left', 'up', 'up-right'],
];

/** In radians: how much better another row must fit, so that a diagonal walk does not flicker between two. */
const RELUCTANCE = 0.35;

/** The row that best shows a direction, given the row shown so far (-1 for none). */
export function rowFacing(rows: readonly string[], facing: number, shown: number): number {
  let best = 0;
  let least = Infinity;
  for (let row = 0; row < rows.length; row++) {
    const angle = (FACINGS.indexOf(rows[row]) * Math.PI) / 4;
    const error = Math.abs(shortestOffset(facing - angle, 2 * Math.PI)) - (row === shown ? RELUCTANCE : 0);
    if (error < least) {
      best = row;
      least = error;
    }
  }
  return best;
}

/** The frame of a row after some seconds of play. */
export function frameAfter({ framesPerRow, frameRate, pingPong }: SpriteAnimation, seconds: number): number {
  const period = pingPong && framesPerRow > 1 ? 2 * framesPerRow - 2 : framesPerRow;
  const beat = Math.floor(seconds * frameRate) % period;
  return beat < framesPerRow ? beat : period - beat;
}
