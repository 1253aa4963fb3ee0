import { STATE, ActorState } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import { GameInstance } from '../../actors/game-instance.js';
import type { Place } from '../../errors/levelkit-error.js';
import { refuse } from '../../errors/warnings.js';
import { findDifference, type Trail } from '../../state/difference.js';
import type { Level } from '../level.js';
import { unsavedOf } from '../../actors/blueprint.js';
import { ROOT_NAMES, type LevelSnapshot } from './snapshots.js';

/** More would make each step take seconds. */
const MOST_STEPS = 600;

function describeValue(value: unknown): string {
  if (value instanceof Actor) return `the actor "${value.name}"`;
  if (typeof value === 'string') return JSON.stringify(value);
  return Object(value) === value ? `another ${typeof value}` : String(value);
}

/** The actor or game instance in which a difference lies, and the way from there. */
function locate(difference: Trail, cast: readonly ActorState[]): [place: Place, field: string] {
  for (const state of cast) {
    const name = state.nameAt(difference.holder?.holder?.first, Number(difference.key));
    if (name) return [state.place, name];
  }
  const path = [String(difference.key)];
  for (let trail = difference.holder; trail; trail = trail.holder) {
    const { first: object, holder, key } = trail;
    const state = object instanceof Actor ? object[STATE] : object;
    if (state instanceof ActorState) return [state.place, path.join('.')];
    if (object instanceof GameInstance) return [{ part: 'game instance' }, path.join('.')];
    path.unshift(holder ? String(key) : ROOT_NAMES[Number(key)]);
  }
  return [{}, path.join('.')];
}

/** Where two snapshots of a level first differ, leaving out the fields that a class lists as `unsaved`. */
function differenceOf(first: LevelSnapshot, second: LevelSnapshot): Trail | undefined {
  const unsaved = new Map<unknown, readonly string[]>();
  return findDifference(first.state, second.state, (object) => {
    const prototype = Object.getPrototypeOf(object) as object | null;
    if (!unsaved.has(prototype)) unsaved.set(prototype, unsavedOf(prototype));
    return unsaved.get(prototype) ?? [];
  });
}

/** The checksums of a snapshot's levels, as they are now. */
const checksumOf = ({ rooms }: LevelSnapshot): string => rooms.map(({ level }) => level.checksum()).join();

/** After each step, rewinds some steps and runs them again, to find state that no snapshot holds. */
export class SyncTest {
  /** The level before each of the last steps. */
  private history: LevelSnapshot[] = [];
  /** The level after the last step. */
  private latest: LevelSnapshot | undefined;

  constructor(
    private readonly level: Level,
    private readonly steps: number,
  ) {
    if (!Number.isInteger(steps) || steps < 1 || steps > MOST_STEPS) {
      refuse(`The option syncTest is a whole number of steps from 1 to ${MOST_STEPS}, not ${steps}.`);
    }
  }

  /** Runs a step, and then the test. Only input is given again, so any other change between steps starts the history anew. */
  run(step: () => void): void {
    const { level, latest } = this;
    const { snapshots } = level;
    const before = snapshots.take();
    const goesOn =
      latest && snapshots.has(latest) && latest.rooms.every(({ tiles }, at) => tiles === before.rooms.at(at)?.tiles);
    const kept = goesOn && !differenceOf(latest, before) ? Math.min(this.history.length, this.steps - 1) : 0;
    snapshots.release(...this.history.splice(0, this.history.length - kept), ...(latest ? [latest] : []));
    this.history.push(before);
    this.latest = undefined;
    step();
    if (snapshots.has(before)) this.check();
  }

  private check(): void {
    const { level, history } = this;
    const { snapshots, simulation } = level;
    const first = snapshots.take();
    const checksum = checksumOf(first);
    let second: LevelSnapshot | undefined;
    let hasSameTiles: boolean;
    simulation.isTrial = true;
    try {
      snapshots.returnTo(history[0]);
      for (const { controls } of history) {
        controls.putBack();
        simulation.step();
      }
      second = snapshots.take();
      hasSameTiles = checksumOf(second) === checksum;
    } finally {
      // The game goes on with the objects of the first run, which it may hold.
      simulation.isTrial = false;
      snapshots.returnTo(first);
      if (second) snapshots.release(second);
    }
    const difference = differenceOf(first, second);
    if (!difference && hasSameTiles) {
      this.latest = first;
      return;
    }
    snapshots.release(first);
    const problem = `The sync test failed: step ${level.stepCount} came out differently when it ran again.`;
    const remedy =
      'Keep state in fields, not in closures, modules or #private fields, and use level.random and level.time.';
    if (!difference) refuse(`${problem} Other tiles were edited. ${remedy}`, { file: level.map.file });
    const [place, field] = locate(
      difference,
      first.rooms.flatMap(({ cast }) => cast),
    );
    const values = `${describeValue(difference.first)}, and then ${describeValue(difference.second)}`;
    refuse(`${problem} The field "${field}" was ${values}. ${remedy}`, place);
  }
}
