import type { InputFrame, RecordedPlayer, Recording } from '../../actors/recording.js';
import { refuse } from '../../errors/warnings.js';
import { STEPS_PER_SECOND } from '../fixed-step.js';
import { areSeats } from '../players.js';

const FORMAT = 'levelkit-recording';
/** Version 2 adds `players` to a frame, and leaves the folders of paths out of its checksums. */
const VERSION = 2;

/** The bits of a frame's flags. */
export const FLAGS = { paused: 1, touch: 2, noPointer: 4 } as const;

/** The players of a frame. One that lists none is player 1's alone. */
export function playersIn([flags, changes, held, values, players]: InputFrame): readonly RecordedPlayer[] {
  return players ?? [[flags, changes, held, values, 1, null]];
}

/** A recording of no steps. */
export function emptyRecording(): Recording {
  const input = { actions: [], controls: [], frames: [], timeline: [], pointer: {} };
  return { format: FORMAT, version: VERSION, seed: 0, maps: [], ...input, checksums: [], digests: '', steps: 0 };
}

/** Whether the parts of a recording fit each other. It throws where one is missing or of another type. */
function isWhole(data: Recording): boolean {
  const { seed, maps, actions, controls, frames, timeline, pointer, checksums, digests, steps } = data;
  const isIndex = (index: number, { length }: readonly unknown[]): boolean =>
    Number.isInteger(index) && index >= 0 && index < length;
  const isControl = (index: number): boolean => isIndex(index, controls);
  const isText = (value: unknown): boolean => typeof value === 'string';
  return (
    controls.every(
      ([control, pad, key, source = '']) => [control, key, source].every(isText) && Number.isInteger(pad),
    ) &&
    isText(digests) &&
    [seed, ...Object.values(pointer).flatMap(([x, y]) => [x, y])].every(Number.isFinite) &&
    [maps[0], ...maps].every(({ id, name }) => isText(id) && isText(name)) &&
    actions.every(isText) &&
    frames.every((frame) =>
      areSeats(playersIn(frame).map(([, , , , player, claims]) => ({ player, claims: claims ?? [] }))),
    ) &&
    [...frames, ...frames.flatMap((frame) => frame[4] ?? [])].every(
      ([flags, changes, held, values]) =>
        Number.isInteger(flags) &&
        changes.every((change) => Number.isInteger(change) && isControl(Math.max(change, ~change))) &&
        held.every(isControl) &&
        values.every(([index, value]) => isControl(index) && Number.isFinite(value) && value >= 0),
    ) &&
    timeline.every((value, index) => (index % 2 ? value > 0 && Number.isInteger(value) : isIndex(value, frames))) &&
    timeline.reduce((sum, value, index) => sum + (index % 2) * value, 0) === steps &&
    timeline.length % 2 === 0 &&
    // A recording that is taken in a hook has no digest of its last step.
    digests.length >= steps - 1 &&
    checksums.length === Math.floor(digests.length / STEPS_PER_SECOND)
  );
}

/** Checks a recording, or its JSON text. */
export function parseRecording(given: Recording | string): Recording {
  let problem = 'The recording is cut short or damaged. Record or copy it again.';
  try {
    const data = (typeof given === 'string' ? JSON.parse(given.trim()) : given) as Recording | null;
    if (data?.format !== FORMAT) problem = 'This is no recording. Give what level.recording() returned.';
    else if (data.version > VERSION)
      problem = `The recording has version ${data.version}. Update phaser-levelkit to play it.`;
    else if (data.version >= 1 && isWhole(data)) return data;
  } catch {
    // The first problem stands.
  }
  return refuse(problem, { part: 'option replay' });
}
