// A tape stands between the devices and the levels of a run: a `Recorder` writes a recording, and a `Replay` reads one.
import type { InputFrame, RecordedControl, RecordedPlayer, Recording, ReplayProgress } from '../../actors/recording.js';
import { refuse } from '../../errors/warnings.js';
import type { Point } from '../../geometry/shapes.js';
import { idleFrame, type Control, type PlayerFrame, type StepInput } from '../../input/frames.js';
import { InputSource, type InputTape } from '../../input/input-source.js';
import { Input } from '../../input/input.js';
import type { LocalInput } from '../../input/local-input.js';
import { linkFields } from '../../input/linked-fields.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { callAll } from '../first-error.js';
import { STEPS_PER_SECOND } from '../fixed-step.js';
import type { Level, LevelSetup } from '../level.js';
import { mapName } from '../saves/level-save.js';
import { mapIdentity, routeSourceOf } from './checksum.js';
import { emptyRecording, FLAGS, parseRecording, playersIn } from './recording-format.js';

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

const ORIGIN: Readonly<Point> = { x: 0, y: 0 };

const digestOf = (checksum: string): string => (parseInt(checksum, 16) % 36).toString(36);

/** What recording and replaying share. One tape serves all the levels that a run travels through. */
export abstract class Tape implements InputTape {
  static readonly [KEPT]: Kept = { fields: ['step', 'pair', 'played', 'places', 'isPaused'] };
  /** The steps that have taken their input. */
  step: number = 0;
  /** Undefined but in a replay. */
  readonly progress: ReplayProgress | undefined = undefined;
  abstract readonly showsDevices: boolean;
  protected devices!: LocalInput;
  /** Where in the timeline the tape is: the index of a pair, and the steps of it so far. */
  protected pair: number = 0;
  protected played: number = 0;
  protected isPaused: boolean = false;
  /** By player, the pointer's latest place. */
  protected readonly places: Readonly<Point>[] = [];
  private input: Input | undefined;

  constructor(readonly data: Recording) {}

  /** Makes a level of the run. Throws if the recording was made on another map, or with a cache that is not there. */
  open(setup: LevelSetup, create: (setup: LevelSetup) => Level): Level {
    const id = mapIdentity(setup.map);
    const known = this.data.maps.find((map) => map.id === id);
    if (!this.input) this.devices = setup.input.source.local;
    const input = this.input ?? new Input(new InputSource(this.devices, this));
    const level = create({ ...setup, input, cache: known?.routes === 'live' ? null : setup.cache });
    this.admit(level, id, !this.input);
    // The hooks of the start see the pointer too.
    const { pointer } = this.devices.ownerOf('Pointer');
    if (!this.input) input.source.frames = [{ ...idleFrame(1), pointer: this.locate(1, '0', pointer) }];
    this.input = input;
    return level;
  }

  /** Runs one step of a level. A step that throws is part of the run too. */
  run(level: Level, runStep: () => void): void {
    const before = this.step;
    this.isPaused = level.isPaused;
    callAll(runStep, () => {
      if (this.step > before) this.afterStep(level, level.isEnded ? undefined : level.checksum());
    });
  }

  /** A copy of the recording as it is now. */
  recording(): Recording {
    return JSON.parse(JSON.stringify(this.data)) as Recording;
  }

  pass(live: StepInput): StepInput {
    this.step++;
    return this.framesFor(live).map((frame): PlayerFrame => {
      const { player, pointer } = frame;
      if (!pointer) return frame;
      const changes = frame.changes.map((move, index) => ({
        ...move,
        at: this.locate(player, `${this.step}.${index}`, move.at ?? pointer),
      }));
      return { ...frame, changes, pointer: this.locate(player, `${this.step}`, pointer) };
    });
  }

  private locate(player: number, moment: string, live: Readonly<Point>): Readonly<Point> {
    return (this.places[player] = this.placeAt(player > 1 ? `${moment}:${player}` : moment, player, live));
  }

  protected abstract admit(level: Level, id: string, isFirst: boolean): void;
  /** The step's frames, but for the pointer's places. */
  protected abstract framesFor(live: StepInput): StepInput;
  /** A player's pointer at a moment, at which the devices have it at `live`. */
  protected abstract placeAt(moment: string, player: number, live: Readonly<Point>): Readonly<Point>;
  protected abstract afterStep(level: Level, checksum: string | undefined): void;
}

/** Writes each step at its place, so that what follows a rewind takes the place of what was undone. */
class Recorder extends Tape {
  static override readonly [KEPT]: Kept = { fields: [...(Tape[KEPT].fields ?? []), 'latest', 'steady', 'digests'] };
  /** The index of each control and frame in its table, by its JSON. */
  private readonly indexes: Map<string, number> = new Map();
  /** By player, the point behind the latest place. */
  private readonly latest: (Point | undefined)[] = [];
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
  get showsDevices(): boolean {
    return this.step > 0;
  }

  protected admit({ map, setup: { seed, blank }, simulation }: Level, id: string, isFirst: boolean): void {
    const { maps } = this.data;
    if (!maps.some((each) => each.id === id)) maps.push({ name: mapName(map), id, routes: routeSourceOf(simulation) });
    if (isFirst) Object.assign(this.data, { seed, blank });
  }

  protected framesFor(live: StepInput): StepInput {
    const { data } = this;
    const frame = this.write(live);
    const hasChanges = live.some(({ changes }) => changes.length > 0);
    const steady = JSON.stringify(hasChanges ? this.write(live.map((each) => ({ ...each, changes: [] }))) : frame);
    if (hasChanges || steady !== this.steady) {
      if (this.played > 0) data.timeline[(this.pair += 2) - 1] = this.played;
      data.timeline[this.pair] = this.intern(data.frames, frame);
      this.played = 0;
    }
    this.steady = steady;
    this.played++;
    return live;
  }

  private write(live: StepInput): InputFrame {
    const indexOf = ({ control, pad, key, source }: Control): number =>
      this.intern<RecordedControl>(this.data.controls, source ? [control, pad, key, source] : [control, pad, key]);
    const players = live.map(({ player, claims, changes, held, values, pointer, isTouch }): RecordedPlayer => [
      (isTouch ? FLAGS.touch : 0) + (pointer ? 0 : FLAGS.noPointer),
      changes.map((change) => (change.isPress ? indexOf(change) : ~indexOf(change))),
      held.map(indexOf),
      values.map(([control, value]) => [indexOf(control), value]),
      player,
      claims ?? null,
    ]);
    const pause = this.isPaused ? FLAGS.paused : 0;
    if (live.length !== 1 || live[0].player !== 1 || !live[0].pointer) return [pause, [], [], [], players];
    const [[flags, changes, held, values]] = players;
    return [pause + flags, changes, held, values];
  }

  /** A place is written only if the game reads it, as a moving camera moves a resting mouse in every step. */
  protected placeAt(moment: string, player: number, live: Readonly<Point>): Readonly<Point> {
    Reflect.deleteProperty(this.data.pointer, moment);
    // JSON has neither -0 nor NaN.
    const point = { x: live.x || 0, y: live.y || 0 };
    const latest = this.latest[player];
    if (point.x === latest?.x && point.y === latest.y) return this.places[player];
    const read = (): Point => {
      this.data.pointer[moment] ??= [point.x, point.y];
      return point;
    };
    return linkFields({}, ['x', 'y'], read, (this.latest[player] = point));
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
  readonly showsDevices: boolean = false;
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
    if (this.step < steps) level.isPaused = frames[timeline[this.pair]][0] % 2 === FLAGS.paused;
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
  }

  protected framesFor(): StepInput {
    const { frames, timeline, steps, controls } = this.data;
    const isOver = this.step > steps;
    const frame = frames.at(timeline.at(isOver ? -2 : this.pair) ?? 0) ?? [0, [], [], []];
    const isFirst = !isOver && this.played++ === 0;
    if (this.played === timeline[this.pair + 1]) [this.pair, this.played] = [this.pair + 2, 0];
    const controlAt = (index: number): Control => {
      const [control, pad, key, source] = controls[index];
      return { control, key, pad, source };
    };
    return playersIn(frame).map(([flags, changes, held, values, player, claims]) => ({
      player,
      claims: claims ?? undefined,
      changes: isFirst ? changes.map((each) => ({ ...controlAt(Math.max(each, ~each)), isPress: each >= 0 })) : [],
      held: isOver ? [] : held.map(controlAt),
      values: isOver ? [] : values.map(([index, value]) => [controlAt(index), value]),
      pointer: flags & FLAGS.noPointer ? undefined : ORIGIN,
      isTouch: (flags & FLAGS.touch) > 0,
    }));
  }

  protected placeAt(moment: string, player: number): Readonly<Point> {
    const written = this.data.pointer[moment] as readonly number[] | undefined;
    return written ? { x: written[0], y: written[1] } : (this.places.at(player) ?? ORIGIN);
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
