// A tape stands between the devices and the levels of a run: a `Recorder` writes a recording, and a `Replay` reads one.
import type { InputFrame, RecordedControl, Recording, ReplayProgress } from '../../actors/recording.js';
import { refuse } from '../../errors/warnings.js';
import type { Point } from '../../geometry/shapes.js';
import type { ControlChange, ControlEvent, Input } from '../../input/input.js';
import { linkFields } from '../../input/linked-fields.js';
import { callAll } from '../first-error.js';
import { STEPS_PER_SECOND } from '../fixed-step.js';
import type { Level, LevelSetup } from '../level.js';
import { mapName } from '../saves/level-save.js';
import { mapIdentity, routeSourceOf } from './checksum.js';
import { emptyRecording, parseRecording } from './recording-format.js';
import { NO_INPUT, TapedInput, type FrameSource } from './taped-input.js';
import { KEPT, type Kept } from '../../state/kept.js';

/** The options of `levels.start` and `openLevel` for recordings. */
export interface ReplayOptions {
  /** Records the run, for `level.recording()`. Default false; in debug mode, true. */
  readonly record?: boolean;
  /** Plays a recording, or its JSON text, in place of the devices, with the seed, blank size and save that it had. */
  readonly replay?: Recording | string;
  /** Called after the last step of `replay`. It may start a level. */
  readonly onReplayEnd?: () => void;
}

/** The digest of a step that ended its level, whose state is gone. */
const ENDED = '-';

const digestOf = (checksum: string): string => (parseInt(checksum, 16) % 36).toString(36);

/** What recording and replaying share. One tape serves all the levels that a run travels through. */
export abstract class Tape implements FrameSource {
  static readonly [KEPT]: Kept = { fields: ['step', 'pair', 'played', 'place', 'isPaused', 'isBetweenSteps'] };
  /** The steps that have taken their input. */
  step: number = 0;
  /** Undefined but in a replay. */
  readonly progress: ReplayProgress | undefined = undefined;
  readonly controls: RecordedControl[];
  protected devices!: Input;
  /** Where in the timeline the tape is: the index of a pair, and the steps of it so far. */
  protected pair: number = 0;
  protected played: number = 0;
  protected isPaused: boolean = false;
  /** The pointer's latest place. */
  protected place: Readonly<Point> = { x: 0, y: 0 };
  /** False until the first step, so that the hooks of the start see what is recorded. */
  protected isBetweenSteps: boolean = false;
  private input: TapedInput | undefined;

  constructor(readonly data: Recording) {
    this.controls = data.controls;
  }

  /** Makes a level of the run. Throws if the recording was made on another map, or with a cache that is not there. */
  open(setup: LevelSetup, create: (setup: LevelSetup) => Level): Level {
    const id = mapIdentity(setup.map);
    const known = this.data.maps.find((map) => map.id === id);
    if (!this.input) this.devices = setup.input;
    const input = this.input ?? new TapedInput(this.devices, this);
    const level = create({ ...setup, input, cache: known?.routes === 'live' ? null : setup.cache });
    this.admit(level, id, !this.input);
    this.input = input;
    return level;
  }

  /** Runs one step of a level. A step that throws is part of the run too. */
  run(level: Level, runStep: () => void): void {
    const before = this.step;
    this.isPaused = level.isPaused;
    this.isBetweenSteps = false;
    callAll(runStep, () => {
      this.isBetweenSteps = true;
      if (this.step > before) this.afterStep(level, level.isEnded ? undefined : level.checksum());
    });
  }

  /** A copy of the recording as it is now. */
  recording(): Recording {
    return JSON.parse(JSON.stringify(this.data)) as Recording;
  }

  pointer(): Readonly<Point> {
    return this.place;
  }

  next(): [InputFrame, Readonly<Point>[]] {
    this.step++;
    // In a replay too: else the next level would hear all that was pressed meanwhile.
    const changes = this.devices.beginStep();
    const frame = this.nextFrame(changes);
    const places = frame[1].map((_, index) => this.locate(`${this.step}.${index}`, changes[index]));
    this.locate(`${this.step}`, this.devices.pointer);
    return [frame, places];
  }

  protected abstract admit(level: Level, id: string, isFirst: boolean): void;
  protected abstract nextFrame(changes: readonly ControlChange[]): InputFrame;
  /** Moves `place` on to a moment, at which the devices have the pointer at `live`. */
  protected abstract locate(moment: string, live: Readonly<Point>): Readonly<Point>;
  protected abstract afterStep(level: Level, checksum: string | undefined): void;
}

/** Writes each step at its place, so that what follows a rewind takes the place of what was undone. */
class Recorder extends Tape {
  static override readonly [KEPT]: Kept = { fields: [...(Tape[KEPT].fields ?? []), 'latest', 'steady', 'digests'] };
  /** The index of each control and frame in its table, by its JSON. */
  private readonly indexes: Map<string, number> = new Map();
  private latest: Point | undefined;
  /** The JSON of the last frame without its changes, which is the frame of a step in which nothing changes. */
  private steady: string = '';
  private digests: string = '';

  override recording(): Recording {
    const { step: steps, pair, played, digests } = this;
    const { timeline, checksums, pointer, ...rest } = super.recording();
    return {
      ...rest,
      steps,
      digests,
      timeline: played > 0 ? [...timeline.slice(0, pair + 1), played] : [],
      checksums: checksums.slice(0, steps / STEPS_PER_SECOND),
      pointer: Object.fromEntries(Object.entries(pointer).filter(([moment]) => parseInt(moment) <= steps)),
      actions: [...this.devices.bindings.byAction.keys()],
    };
  }

  /** What is drawn at the pointer between steps is no part of the run. */
  override pointer(): Readonly<Point> {
    return this.isBetweenSteps ? this.devices.pointer : this.place;
  }

  protected admit({ map, setup: { seed, blank }, simulation }: Level, id: string, isFirst: boolean): void {
    const { maps } = this.data;
    if (!maps.some((each) => each.id === id)) maps.push({ name: mapName(map), id, routes: routeSourceOf(simulation) });
    if (!isFirst) return;
    Object.assign(this.data, { seed, blank });
    this.locate('0', this.devices.pointer);
  }

  protected nextFrame(changes: readonly ControlChange[]): InputFrame {
    const { data, devices } = this;
    const indexOf = ({ control, pad, key, source }: ControlEvent): number =>
      this.intern(data.controls, source ? [control, pad, key, source] : [control, pad, key]);
    const frame: InputFrame = [
      Number(this.isPaused) + 2 * Number(devices.isTouch),
      changes.map((change) => (change.isPress ? indexOf(change) : ~indexOf(change))),
      devices.held().map(indexOf),
      devices.analogues().map(([event, value]) => [indexOf(event), value]),
    ];
    const steady = JSON.stringify([frame[0], frame[2], frame[3]]);
    if (changes.length > 0 || steady !== this.steady) {
      if (this.played > 0) data.timeline[(this.pair += 2) - 1] = this.played;
      data.timeline[this.pair] = this.intern(data.frames, frame);
      this.played = 0;
    }
    this.steady = steady;
    this.played++;
    return frame;
  }

  /** A place is written only if the game reads it, as a moving camera moves a resting mouse in every step. */
  protected locate(moment: string, live: Readonly<Point>): Readonly<Point> {
    Reflect.deleteProperty(this.data.pointer, moment);
    // JSON has neither -0 nor NaN.
    const point = { x: live.x || 0, y: live.y || 0 };
    if (point.x === this.latest?.x && point.y === this.latest.y) return this.place;
    const read = (): Point => {
      this.data.pointer[moment] ??= [point.x, point.y];
      return point;
    };
    return (this.place = linkFields({}, ['x', 'y'], read, (this.latest = point)));
  }

  protected afterStep(_: Level, checksum: string | undefined): void {
    this.digests += checksum ? digestOf(checksum) : ENDED;
    if (this.step % STEPS_PER_SECOND === 0) this.data.checksums[this.step / STEPS_PER_SECOND - 1] = checksum ?? ENDED;
  }

  private intern<T>(table: T[], item: T): number {
    const json = JSON.stringify(item);
    const index = this.indexes.get(json) ?? table.push(item) - 1;
    this.indexes.set(json, index);
    return index;
  }
}

/** Plays a recording. */
class Replay extends Tape implements ReplayProgress {
  static override readonly [KEPT]: Kept = { fields: [...(Tape[KEPT].fields ?? []), 'firstDifference', 'isOver'] };
  override readonly progress: ReplayProgress = this;
  firstDifference: number | undefined = undefined;
  isOver: boolean = false;

  constructor(
    data: Recording,
    private readonly onEnd?: () => void,
  ) {
    super(data);
  }

  override run(level: Level, runStep: () => void): void {
    const { frames, timeline, steps } = this.data;
    if (this.step < steps) level.isPaused = frames[timeline[this.pair]][0] % 2 === 1;
    callAll(
      () => super.run(level, runStep),
      () => {
        if (this.step < steps || this.isOver) return;
        this.isOver = true;
        this.onEnd?.();
      },
    );
  }

  protected admit({ map: { file }, simulation }: Level, id: string, isFirst: boolean): void {
    if (this.isOver) return;
    const { maps, actions, controls } = this.data;
    const expected = isFirst ? maps.slice(0, 1) : maps;
    const names = expected.map(({ name }) => `"${name}"`).join(', ');
    const { routes } =
      expected.find((map) => map.id === id) ??
      refuse(`The recording was made on another map, or another version of it: ${names}. Record it again.`, { file });
    if (routes !== routeSourceOf(simulation)) {
      refuse(`The recording was made with a path cache. To build one, run: npx levelkit build "${file}"`, { file });
    }
    for (const name of [...actions, ...controls.map(([control]) => control)]) this.devices.acceptName(name);
    if (isFirst) this.locate('0');
  }

  protected nextFrame(): InputFrame {
    const { frames, timeline, steps } = this.data;
    if (this.step > steps) return NO_INPUT;
    const [flags, changes, held, values] = frames[timeline[this.pair]];
    const frame: InputFrame = [flags, this.played++ === 0 ? changes : [], held, values];
    if (this.played === timeline[this.pair + 1]) [this.pair, this.played] = [this.pair + 2, 0];
    return frame;
  }

  protected locate(moment: string): Readonly<Point> {
    const [x, y] = this.data.pointer[moment] ?? [this.place.x, this.place.y];
    return (this.place = { x, y });
  }

  protected afterStep(level: Level, checksum: string | undefined): void {
    const { step, data } = this;
    const digest = data.digests[step - 1] ?? ENDED;
    if (this.firstDifference || digest === ENDED) return;
    const full = step % STEPS_PER_SECOND === 0 ? data.checksums[step / STEPS_PER_SECOND - 1] : checksum;
    if (checksum && digest === digestOf(checksum) && full === checksum) return;
    this.firstDifference = step;
    level.simulation.reportUnknown(
      `The game differs from the recording after step ${step}. Its code has changed, or it uses more than level.input and level.random.`,
      { file: level.map.file },
    );
  }
}

/** A tape that records a run, which may start from a save. */
export function recordFrom(start: Pick<Recording, 'saved' | 'savedGame'>): Tape {
  return new Recorder({ ...emptyRecording(), ...start });
}

/** Adds the tape that the options ask for and, for a replay, the start that it was recorded from. */
export function withTape<T extends ReplayOptions & Pick<Recording, 'saved'>>(options: T): T & { tape?: Tape } {
  const { record, replay, onReplayEnd } = options;
  if (replay === undefined) {
    return record ? { ...options, tape: recordFrom({ saved: options.saved }) } : options;
  }
  const data = parseRecording(replay);
  const { seed, blank, saved } = data;
  return { ...options, seed, blank, saved, tape: new Replay(data, onReplayEnd) };
}
