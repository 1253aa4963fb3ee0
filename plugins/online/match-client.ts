import { inflateSync, strFromU8 } from 'fflate';
import type { Actor } from '../actors/actor.js';
import { messageOf } from '../errors/levelkit-error.js';
import type { Point } from '../geometry/shapes.js';
import type { Driver } from '../level/driver.js';
import { ROUNDING, STEPS_PER_SECOND } from '../level/fixed-step.js';
import type { Level, LevelSetup } from '../level/level.js';
import type { RoomKeeper } from '../rooms/room-keeper.js';
import { KEPT, STATELESS, type Kept } from '../state/kept.js';
import { ByteReader, ByteWriter } from './bytes.js';
import { checksumOf, describeDifferences, dumpState, type StateDump } from './desyncs.js';
import { EffectLedger } from './effect-ledger.js';
import { FileNames } from './file-names.js';
import { FrameReader } from './frame-stream.js';
import { HudJournal } from './hud-journal.js';
import { identityOf } from './identity.js';
import { InputDelay } from './input-delay.js';
import type { Match, MatchOptions, MatchStatus } from './match.js';
import { MatchClock } from './match-clock.js';
import { CLOCK_PARTS, DOWN, paceOf, UP, type Socket, type Welcome } from './protocol.js';
import { Smoothing } from './smoothing.js';
import { openOnline } from './stepper.js';
import { Timeline } from './timeline.js';
import { FULL_MESSAGE, Uplink } from './uplink.js';

/** The most seconds that a frame counts for. */
const LONGEST_FRAME = 0.5;
/** With no frame for this many of the server's steps, as in a hidden tab, the game runs as its messages come. */
const UNATTENDED_STEPS = 60;
/** An effect that is more steps old than this is not played. */
const STALE_STEPS = 60;
/** After the game has read the pointer, its moves are sent for this many steps. */
const POINTER_STEPS = 120;
/** The steps that the input is ahead of the server's word, besides the ping: the margin, and the batches. */
const EXTRA_LEAD = 5;
/** A client that goes astray this often within these seconds is ended. */
const [MOST_DESYNCS, DESYNC_SECONDS] = [4, 60];

const REMEDY = 'Change state only in hooks, keep it in fields, and list what belongs to one machine in static unsaved.';

/** What a client has once the server has welcomed it. */
interface Play {
  readonly timeline: Timeline;
  readonly uplink: Uplink;
  readonly files: FileNames;
}

/** A client's side of a match. */
export class MatchClient implements Match, Driver {
  /** A game may keep its match in a field. */
  static readonly [KEPT]: Kept = STATELESS;
  player: number = 0;
  status: MatchStatus = 'playing';
  rewinds: number = 0;
  addedPing: number = 0;
  /** For how long the server keeps the place of a player who has dropped. */
  reconnectSeconds: number = 0;
  readonly ended: Promise<string>;
  /** Resolves when the local player is in the game. */
  readonly joined: Promise<void>;
  private resolveEnded!: (cause: string) => void;
  private resolveJoined: (() => void) | undefined;
  private play: Play | undefined;
  /** The level that was made last. */
  private opened: Level | undefined;
  private cached: readonly string[] = [];
  private reader: FrameReader = new FrameReader();
  private readonly clock: MatchClock = new MatchClock();
  private readonly delay: InputDelay;
  private readonly effects: EffectLedger = new EffectLedger();
  private readonly huds: HudJournal = new HudJournal(() =>
    this.play?.timeline.stepper.isRunning ? this.play.timeline.step : undefined,
  );
  private readonly smoothing: Smoothing = new Smoothing();
  /** The messages that `addedPing` holds back. */
  private readonly outbox: { readonly due: number; readonly bytes: Uint8Array }[] = [];
  /** The step that the picture is meant to show. */
  private shownStep: number = 0;
  /** The last step that had come at the last frame. */
  private attendedStep: number = 0;
  private pointerStep: number = -Infinity;
  /** The step whose checksum was wrong, until the server's save has come. */
  private astrayStep: number | undefined;
  /** In the clock's seconds. */
  private readonly desyncTimes: number[] = [];

  constructor(
    private readonly rooms: RoomKeeper,
    private readonly socket: Socket,
    { inputDelay }: MatchOptions = {},
  ) {
    this.delay = new InputDelay(inputDelay);
    this.ended = new Promise((resolve) => (this.resolveEnded = resolve));
    this.joined = new Promise((resolve) => (this.resolveJoined = resolve));
  }

  get ping(): number {
    return Math.round(this.clock.roundTrip * 1000);
  }

  get confirmedStep(): number {
    return this.play?.timeline.confirmed ?? 0;
  }

  get desyncs(): number {
    return this.desyncTimes.length;
  }

  get inputDelay(): number {
    return Math.round(this.delay.steps);
  }

  get isShared(): boolean {
    return this.status === 'ended' || this.play?.timeline.stepper.isShared === true;
  }

  /** Shows the server what this client has loaded, and asks to join. */
  greet(): void {
    const hashes = [...identityOf(this.rooms).keys()];
    while (hashes.length > 0) {
      const out = new ByteWriter(UP.identity);
      while (hashes.length > 0 && out.length < FULL_MESSAGE) out.count(hashes.pop() as number);
      this.send(out);
    }
    this.send(new ByteWriter(UP.join));
  }

  receive(message: Uint8Array): void {
    const { play } = this;
    const bytes = new ByteReader(message);
    const kind = this.status === 'ended' ? undefined : bytes.count();
    if (kind === DOWN.end) this.end(bytes.text());
    else if (kind === DOWN.welcome) this.restore(JSON.parse(strFromU8(inflateSync(bytes.block()))) as Welcome);
    else if (kind === DOWN.pong) this.clock.hearPong(bytes.count(), bytes.count() / CLOCK_PARTS);
    else if (play && kind === DOWN.resumed) {
      this.status = 'playing';
      play.uplink.resume(bytes.count() - play.timeline.latest.used);
      if (this.astrayStep !== undefined) this.send(new ByteWriter(UP.astray));
    } else if (play && kind === DOWN.steps) {
      while (bytes.hasMore) play.timeline.receive(this.reader.step(bytes));
      if (this.resolveJoined || play.timeline.received > this.attendedStep + UNATTENDED_STEPS) this.runUnattended(play);
    }
  }

  /** The connection is lost, and another may come. */
  drop(): void {
    if (this.resolveJoined) this.end('The connection was lost while joining.');
    if (this.status === 'ended') return;
    this.status = 'reconnecting';
    this.outbox.length = 0;
    this.play?.uplink.drop();
  }

  /** There is a new connection. */
  reconnect(): void {
    this.reader = new FrameReader();
    if (this.status === 'ended') this.socket.close();
    else this.socket.send(new ByteWriter(UP.resume).count(this.play?.timeline.received ?? 0).finish());
  }

  leave(): void {
    this.end('This player has left.');
  }

  end(cause: string): void {
    if (this.status === 'ended') return;
    this.status = 'ended';
    this.socket.close();
    this.resolveEnded(cause);
  }

  open(setup: LevelSetup, create: (setup: LevelSetup) => Level): Level {
    if (this.status === 'ended' && !this.play?.timeline.stepper.isRunning) {
      // The game goes on by itself.
      this.huds.close();
      this.rooms.driver = setup.input.source.onlinePlayer = undefined;
      return create(setup);
    }
    const cache = this.cached.includes(setup.key ?? '') ? setup.cache : null;
    return (this.opened = openOnline(this.player, { ...setup, cache, startSyncTest: undefined }, create));
  }

  allows(act: 'promise' | 'change'): boolean {
    const timeline = this.play?.timeline;
    return !timeline?.stepper.isShared || timeline.allows(act);
  }

  effect(play: () => void, actorId: number): void {
    const timeline = this.play?.timeline;
    if (timeline?.stepper.isShared) this.effects.ask(timeline.step, actorId, play);
    else play();
  }

  smooth(actor: Actor, drawn: Point): void {
    this.smoothing.apply(actor, drawn);
  }

  stopped(): void {
    if (this.rooms.current?.isEnded) this.end('The match is over.');
    else this.leave();
  }

  advance(given: number): void {
    const { play, clock, rooms, delay } = this;
    if (!play || !rooms.current || play.timeline.stepper.isRunning) return;
    const { timeline } = play;
    const seconds = given > 0 ? Math.min(given, LONGEST_FRAME) : 0;
    this.attendedStep = timeline.received;
    this.smoothing.pass(seconds);
    this.watchHuds(timeline);
    // The last steps of a match are shown too, and nothing beyond them.
    if (this.status === 'ended') {
      this.runCertain(timeline, false);
      return;
    }
    const isWrong = timeline.verify();
    const pace = paceOf(rooms.current);
    const before = clock.step;
    clock.advance(seconds, pace, timeline.received);
    if (clock.step > before) this.takeInput(play, clock.step);
    const ping = this.status === 'playing' ? clock.nextPing() : undefined;
    if (ping !== undefined) this.send(new ByteWriter(UP.ping).count(ping));
    this.emptyOutbox();
    delay.adjust(seconds, clock.roundTrip * pace * STEPS_PER_SECOND + EXTRA_LEAD);
    if (isWrong || timeline.step < this.shownStep) this.correct(timeline, isWrong);
    const shown = Math.min(clock.now - delay.steps, timeline.received + delay.mostGuessed);
    this.shownStep = Math.max(this.shownStep, Math.floor(shown + ROUNDING));
    timeline.runTo(this.shownStep);
    const level = rooms.current as Level | undefined;
    const isOnTime = timeline.step === this.shownStep && shown === clock.now - delay.steps;
    if (level) level.blend = isOnTime && !level.simulation.isFrozen ? Math.max(0, shown - this.shownStep) : 1;
    this.finishFrame(timeline, false);
  }

  private correct(timeline: Timeline, isWrong: boolean): void {
    if (!isWrong && !timeline.canRun) return;
    this.smoothing.across(this.rooms.require(), () => {
      if (isWrong) timeline.rewind();
      timeline.runTo(this.shownStep);
    });
    if (isWrong) this.rewinds++;
  }

  private takeInput({ uplink }: Play, step: number): void {
    const { source } = this.rooms.require().input;
    if (source.isPointerRead) this.pointerStep = step;
    source.isPointerRead = false;
    uplink.note(step, source.local.take()[0], step - this.pointerStep < POINTER_STEPS);
  }

  /** Runs all that the server has sent, and no guess. */
  private runCertain(timeline: Timeline, isSilent: boolean): void {
    timeline.verify();
    timeline.rewind();
    timeline.runTo(timeline.received);
    this.shownStep = timeline.step;
    this.finishFrame(timeline, isSilent);
  }

  /** Keeps up without frames, and sends the releases that a hidden tab makes. */
  private runUnattended(play: Play): void {
    const { timeline } = play;
    const { resolveJoined } = this;
    if (this.rooms.current && !resolveJoined) this.takeInput(play, Math.max(this.clock.step, timeline.received));
    this.clock.now = Math.max(this.clock.now, timeline.received);
    this.emptyOutbox(Infinity);
    try {
      this.runCertain(timeline, !resolveJoined);
    } catch (error) {
      // No frame is there to throw it from.
      this.end(`The game has failed. ${messageOf(error)}`);
      console.error(error);
    }
    if (!resolveJoined) return;
    this.attendedStep = timeline.received;
    this.resolveJoined = undefined;
    if (this.status !== 'ended') resolveJoined();
  }

  private watchHuds(timeline: Timeline): void {
    if (this.rooms.driver === this) this.huds.watch(this.rooms.host.huds?.() ?? [], timeline.firstStep);
  }

  private finishFrame(timeline: Timeline, isSilent: boolean): void {
    const staleStep = isSilent ? Infinity : timeline.step - STALE_STEPS;
    for (const play of this.effects.settle(staleStep, timeline.firstStep)) timeline.errors.attempt(play);
    timeline.errors.rethrow();
  }

  private begin({ player, keys }: Welcome): Play {
    const timeline = new Timeline(this.rooms, player, {
      astray: (step): void => {
        if (this.astrayStep !== undefined) return;
        this.astrayStep = step;
        this.desyncTimes.push(this.clock.seconds);
        if (this.status === 'playing') this.send(new ByteWriter(UP.astray));
      },
      rewound: (step): void => {
        this.effects.undoAfter(step);
        this.watchHuds(timeline);
        this.huds.undoAfter(step);
      },
      timed: (ms): void => this.delay.noteStep(ms),
    });
    // An earlier match of these levels ends here.
    this.rooms.driver?.stopped?.();
    this.rooms.driver = this;
    const uplink = new Uplink(player, timeline.unused, (message) => this.send(message));
    return { timeline, uplink, files: new FileNames(this.rooms, keys) };
  }

  /** Goes on from the server's save. */
  private restore(welcome: Welcome): void {
    const { rooms, astrayStep } = this;
    ({ player: this.player, cached: this.cached, reconnectSeconds: this.reconnectSeconds } = welcome);
    try {
      const { timeline, files } = (this.play ??= this.begin(welcome));
      const saved = files.withPaths(welcome.saved);
      const own = astrayStep === undefined ? undefined : this.dumpAhead(timeline, welcome.step);
      const ownStep = timeline.step;
      this.huds.undoAfter(welcome.step);
      timeline.reset(welcome.step, welcome, () => rooms.restore(saved, { record: false }));
      this.effects.undoAfter(welcome.step);
      this.shownStep = this.attendedStep = welcome.step;
      this.astrayStep = undefined;
      const level = rooms.require();
      if (checksumOf(level) !== welcome.checksum) {
        // A rehearsal fills levels, and calls no hook.
        rooms.rehearse(saved);
        const where =
          describeDifferences(dumpState(level), dumpState(this.opened ?? level)) ||
          'See the fields of the game instance.';
        this.end(`The game is not the server's once it is restored: onRestore or onLevelEnter changes it. ${where}`);
        return;
      }
      if (astrayStep === undefined) return;
      timeline.runTo((this.shownStep = Math.max(ownStep, welcome.step)));
      const where = own && timeline.step === ownStep ? describeDifferences(own, dumpState(level)) : '';
      const problem = `This client went astray by step ${astrayStep}. ${where || 'Tiles differ, or a rewind has undone the change.'} ${REMEDY}`;
      const recent = this.desyncTimes.filter((time) => time > this.clock.seconds - DESYNC_SECONDS);
      if (recent.length >= MOST_DESYNCS) this.end(`The game keeps going astray. ${problem}`);
      else level.setup.warn(problem);
    } catch (error) {
      this.end(`The server's game could not be restored. ${messageOf(error)}`);
    }
  }

  /** The game as this client has it, at a step or later. A needless rewind would undo what code outside a step has changed. */
  private dumpAhead(timeline: Timeline, step: number): StateDump | undefined {
    if (timeline.received !== step) return undefined;
    if (timeline.verify()) timeline.rewind();
    timeline.runTo(step);
    return this.rooms.current && dumpState(this.rooms.current);
  }

  private send(message: ByteWriter): void {
    this.outbox.push({ due: this.clock.seconds + this.addedPing / 1000, bytes: message.finish() });
    this.emptyOutbox();
  }

  private emptyOutbox(until: number = this.clock.seconds): void {
    while (this.outbox[0]?.due <= until) this.socket.send(this.outbox.splice(0, 1)[0].bytes);
  }
}
