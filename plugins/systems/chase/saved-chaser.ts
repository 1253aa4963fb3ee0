// The portable form of a chaser, which outlasts an update of the game or the suite. Its route is found anew.
import { Actor } from '../../actors/actor.js';
import type { Point } from '../../geometry/shapes.js';
import type { Chaser } from './chaser.js';
import { MoveOrder } from './move-order.js';
import { lookUpStrategy } from './targeting.js';

/** What a save holds of a chaser. */
export interface SavedChaser extends Pick<
  Chaser,
  'target' | 'goal' | 'memory' | 'knowsOfTarget' | 'lastSeenAt' | 'setting' | 'arrival'
> {
  /** Its `moveTo`. Anything else means that its strategy is in charge. */
  readonly task: unknown;
  /** In version 1, for a chaser between two cells: the centre of the one that it enters, and its goal. */
  readonly glide?: readonly [x: number, y: number, goal: Readonly<Point>] | null;
}

export function saveChaser(chaser: Chaser): SavedChaser {
  const { order, target, goal, memory, knowsOfTarget, lastSeenAt, setting, arrival } = chaser;
  return { task: order, target, goal, memory, knowsOfTarget, lastSeenAt, setting, arrival };
}

export function restoreChaser(chaser: Chaser, saved: SavedChaser): void {
  const { task, glide, target, memory, knowsOfTarget, lastSeenAt, setting } = saved;
  const { level, cellTraffic } = chaser.world;
  const { x, y } = level.savedShift;
  /** A point, moved as the map's content has been since the save. An actor has moved already. */
  const shifted = <Place extends Readonly<Point>>(place: Place): Place =>
    place instanceof Actor || (x === 0 && y === 0) ? place : { ...place, x: place.x + x, y: place.y + y };
  if (task instanceof MoveOrder) {
    task.goal = shifted(task.goal);
    chaser.begin(task);
  }
  const [goal, arrival] = [saved.goal && shifted(saved.goal), saved.arrival && shifted(saved.arrival)];
  const strategy = lookUpStrategy(chaser, setting);
  Object.assign(chaser, { target, goal, memory, knowsOfTarget, lastSeenAt, setting, strategy, arrival });
  chaser.noteChange();
  if (glide) cellTraffic.resume(chaser.state, { x: glide[0], y: glide[1] });
}
