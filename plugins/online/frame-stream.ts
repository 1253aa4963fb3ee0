// Frames on one connection. Each is written as its difference from that player's last, and a control is spelled out once.
import { refuse } from '../errors/warnings.js';
import type { Point } from '../geometry/shapes.js';
import { MOST_PLAYERS, type Control, type ControlMove, type PlayerFrame, type StepInput } from '../input/frames.js';
import type { ByteReader, ByteWriter } from './bytes.js';
import { LIMITS, type ServerStep } from './protocol.js';

/** A pointer travels in quarters of a pixel, and a stick's tilt in 127ths. */
const POINTER_PARTS = 4;
const VALUE_PARTS = 127;

/** What a frame or a step holds, beyond what the last one had. */
const FRAME = { changes: 1, held: 2, values: 4, pointer: 8, isTouch: 16 };
const STEP = { players: 1, used: 2, checksum: 4, frames: 8 };

/** A frame as it travels: it has a pointer, and each change has its place. */
export interface SentFrame extends PlayerFrame {
  readonly changes: readonly (ControlMove & { readonly at: Readonly<Point> })[];
  readonly pointer: Readonly<Point>;
  readonly isTouch: boolean;
}

export function emptyFrame(player: number): SentFrame {
  return { player, changes: [], held: [], values: [], pointer: { x: 0, y: 0 }, isTouch: false };
}

/** The frame of a player who goes on as in this one. */
export function continued<T extends PlayerFrame>(frame: T): T {
  return frame.changes.length > 0 ? { ...frame, changes: [] } : frame;
}

const isSamePoint = (a?: Readonly<Point>, b?: Readonly<Point>): boolean => a?.x === b?.x && a?.y === b?.y;
const isSameControl = (a: Control, b: Control): boolean =>
  a.control === b.control && a.pad === b.pad && a.key === b.key && a.source === b.source;
const isSameMove = (a: ControlMove, b: ControlMove): boolean =>
  isSameControl(a, b) && a.isPress === b.isPress && isSamePoint(a.at, b.at);
const isSameValue = (a: readonly [Control, number], b: readonly [Control, number]): boolean =>
  isSameControl(a[0], b[0]) && a[1] === b[1];

function isSameList<T>(a: readonly T[], b: readonly T[], isSame: (a: T, b: T) => boolean): boolean {
  return a === b || (a.length === b.length && a.every((each, at) => isSame(each, b[at])));
}

export function isSameFrame(a: PlayerFrame, b: PlayerFrame): boolean {
  return a === b || (a.player === b.player && isSameList(a.changes, b.changes, isSameMove) && isSameState(a, b));
}

function isSameState(a: PlayerFrame, b: PlayerFrame): boolean {
  return (
    isSameList(a.held, b.held, isSameControl) &&
    isSameList(a.values, b.values, isSameValue) &&
    isSamePoint(a.pointer, b.pointer) &&
    a.isTouch === b.isTouch
  );
}

export function isSameInput(a: StepInput, b: StepInput): boolean {
  return isSameList(a, b, isSameFrame);
}

function roundPoint({ x, y }: Readonly<Point>): Point {
  const round = (value: number): number =>
    Math.round(Math.min(Math.max(value, -LIMITS.pointer), LIMITS.pointer) * POINTER_PARTS) / POINTER_PARTS || 0;
  return { x: round(x), y: round(y) };
}

/** The devices' frame as it will arrive: rounded and within the limits. Many changes take several frames. */
export function framesToSend(frame: PlayerFrame, player: number): SentFrame[] {
  const { controlsPerFrame: most, nameLength, keyLength } = LIMITS;
  const fit = <T extends Control>(control: T): T => {
    if (control.control.length > nameLength || (control.source ?? '').length > nameLength) {
      refuse(`Online, a control's name has at most ${nameLength} characters.`, { part: control.control });
    }
    return control.key.length > keyLength ? { ...control, key: '' } : control;
  };
  const pointer = roundPoint(frame.pointer ?? { x: 0, y: 0 });
  const changes = frame.changes.map((move) => ({ ...fit(move), at: roundPoint(move.at ?? pointer) }));
  const state = {
    player,
    held: frame.held.slice(0, most).map(fit),
    values: frame.values
      .slice(0, most)
      .map(([control, value]) => [fit(control), Math.round(value * VALUE_PARTS) / VALUE_PARTS] as const),
    pointer,
    isTouch: frame.isTouch ?? false,
  };
  return Array.from({ length: Math.ceil(changes.length / most) || 1 }, (_, at) => ({
    ...state,
    changes: changes.slice(at * most, (at + 1) * most),
  }));
}

export class FrameWriter {
  private readonly indexes: Map<string, number> = new Map();
  /** By player. */
  private readonly last: (SentFrame | undefined)[] = [];
  private players: number = 0;
  private used: number = 0;

  frame(out: ByteWriter, frame: SentFrame): void {
    const { player, changes, held, values, pointer } = frame;
    const last = this.last[player] ?? emptyFrame(player);
    const flags =
      (changes.length > 0 ? FRAME.changes : 0) +
      (isSameList(held, last.held, isSameControl) ? 0 : FRAME.held) +
      (isSameList(values, last.values, isSameValue) ? 0 : FRAME.values) +
      (isSamePoint(pointer, last.pointer) ? 0 : FRAME.pointer) +
      (frame.isTouch ? FRAME.isTouch : 0);
    const point = ({ x, y }: Readonly<Point>, from: Readonly<Point>): unknown =>
      out.signed((x - from.x) * POINTER_PARTS).signed((y - from.y) * POINTER_PARTS);
    const list = <T>(flag: number, items: readonly T[], write: (item: T) => unknown): void => {
      if (!(flags & flag)) return;
      out.count(items.length);
      items.forEach(write);
    };
    out.count(flags);
    if (flags & FRAME.pointer) point(pointer, last.pointer);
    list(FRAME.changes, changes, (move) => {
      const isElsewhere = !isSamePoint(move.at, pointer);
      this.control(out, move).count(Number(move.isPress) + 2 * Number(isElsewhere));
      if (isElsewhere) point(move.at, pointer);
    });
    list(FRAME.held, held, (control) => this.control(out, control));
    list(FRAME.values, values, ([control, value]) => this.control(out, control).count(Math.round(value * VALUE_PARTS)));
    this.last[player] = continued(frame);
  }

  /** A step in which all go on as they were takes one byte. */
  step(out: ByteWriter, frames: readonly SentFrame[], used: number, checksum: number | undefined): void {
    const maskOf = (some: readonly SentFrame[]): number => some.reduce((sum, { player }) => sum + 2 ** (player - 1), 0);
    const news = frames.filter((frame) => !isSameFrame(frame, this.last[frame.player] ?? emptyFrame(frame.player)));
    const players = maskOf(frames);
    const flags =
      (players === this.players ? 0 : STEP.players) +
      (used === this.used ? 0 : STEP.used) +
      (checksum === undefined ? 0 : STEP.checksum);
    out.count(flags + STEP.frames * maskOf(news));
    if (flags & STEP.players) out.count(players);
    if (flags & STEP.used) out.signed(used - this.used);
    if (checksum !== undefined) out.count(checksum);
    for (const frame of news) this.frame(out, frame);
    [this.players, this.used] = [players, used];
  }

  private control(out: ByteWriter, { control, key, pad, source = '' }: Control): ByteWriter {
    const id = JSON.stringify([control, key, pad, source]);
    const index = this.indexes.get(id);
    if (index !== undefined) return out.count(index);
    out.count(this.indexes.size);
    this.indexes.set(id, this.indexes.size);
    return out.text(control).text(key).count(pad).text(source);
  }
}

/** Reads what a `FrameWriter` wrote. Throws at what is past the limits. */
export class FrameReader {
  private readonly controls: Control[] = [];
  private readonly last: (SentFrame | undefined)[] = [];
  private players: number = 0;
  private used: number = 0;

  constructor(private readonly mostControls: number = Infinity) {}

  frame(bytes: ByteReader, player: number): SentFrame {
    const last = this.last[player] ?? emptyFrame(player);
    const flags = bytes.count(2 * FRAME.isTouch - 1);
    const point = (from: Readonly<Point>): Point => {
      const [x, y] = [from.x + bytes.signed() / POINTER_PARTS, from.y + bytes.signed() / POINTER_PARTS];
      if (Math.max(Math.abs(x), Math.abs(y)) <= LIMITS.pointer) return { x, y };
      return refuse(`The pointer is past the limit of ${LIMITS.pointer} pixels.`);
    };
    const list = <T>(flag: number, read: () => T): T[] | undefined =>
      flags & flag
        ? Array.from({ length: bytes.count(LIMITS.controlsPerFrame, 'The number of controls in a frame') }, read)
        : undefined;
    const pointer = flags & FRAME.pointer ? point(last.pointer) : last.pointer;
    const changes = list(FRAME.changes, () => {
      const [control, kind] = [this.control(bytes), bytes.count(3)];
      return { ...control, isPress: kind % 2 === 1, at: kind > 1 ? point(pointer) : pointer };
    });
    const held = list(FRAME.held, () => this.control(bytes));
    const values = list(
      FRAME.values,
      () => [this.control(bytes), bytes.count(VALUE_PARTS, 'A tilt') / VALUE_PARTS] as const,
    );
    const frame = {
      player,
      changes: changes ?? [],
      held: held ?? last.held,
      values: values ?? last.values,
      pointer,
      isTouch: (flags & FRAME.isTouch) > 0,
    };
    this.last[player] = continued(frame);
    return frame;
  }

  step(bytes: ByteReader): ServerStep {
    const flags = bytes.count();
    if (flags & STEP.players) this.players = bytes.count();
    if (flags & STEP.used) this.used += bytes.signed();
    const checksum = flags & STEP.checksum ? bytes.count() : undefined;
    const frames: SentFrame[] = [];
    for (let player = 1, bit = 1; player <= MOST_PLAYERS; player++, bit *= 2) {
      if (flags & (bit * STEP.frames)) frames.push(this.frame(bytes, player));
      else if (this.players & bit) frames.push((this.last[player] ??= emptyFrame(player)));
    }
    return { frames, used: this.used, checksum };
  }

  private control(bytes: ByteReader): Control {
    const { controls, mostControls } = this;
    const index = bytes.count(controls.length, "A control's number");
    if (index < controls.length) return controls[index];
    if (index >= mostControls) refuse(`The number of different controls is past the limit of ${mostControls}.`);
    const name = (): string => bytes.text(LIMITS.nameLength, "A control's name");
    const [control, key, pad] = [name(), bytes.text(LIMITS.keyLength, 'A key'), bytes.count(LIMITS.pad, 'A pad')];
    const source = name();
    // A game may well look a control up in an object.
    if ([control, key, source].some((text) => text in Object.prototype) || !control) {
      refuse('A control has a name that none can have.');
    }
    return (controls[index] = source ? { control, key, pad, source } : { control, key, pad });
  }
}
