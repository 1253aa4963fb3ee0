import type { Checked, Name } from '../files/game-names.js';
import type { Point } from '../geometry/shapes.js';
import { KEPT, STATELESS, type Kept } from '../state/kept.js';
import type { Bindings } from './bindings.js';
import type { Control, PlayerFrame } from './frames.js';
import { InputSource } from './input-source.js';
import { LINKED } from './linked-fields.js';
import type { PolledControl } from './local-input.js';

/** A control that was pressed, is held or was released. `x` and `y` are the pointer's place in the world then. */
export interface ControlEvent extends Control, Readonly<Point> {
  /** A control such as `KeyW`, `Pointer` or `Pad.A`, or an action's name. */
  readonly control: Name<'control' | 'action'>;
  /** The number of the player who did it, from 1. */
  readonly player: number;
}

/** A press or a release, in the order that they happened. */
export interface ControlChange extends ControlEvent {
  readonly isPress: boolean;
}

const matches = (each: Control, { control, pad }: PolledControl): boolean =>
  each.control === control && (pad === 0 || each.pad === pad);

function pressed({ changes }: PlayerFrame, wanted: PolledControl): number {
  for (const change of changes) if (change.isPress && matches(change, wanted)) return 1;
  return 0;
}

function released({ changes }: PlayerFrame, wanted: PolledControl): number {
  for (const change of changes) if (!change.isPress && matches(change, wanted)) return 1;
  return 0;
}

function held(frame: PlayerFrame, wanted: PolledControl): number {
  for (const control of frame.held) if (matches(control, wanted)) return 1;
  return pressed(frame, wanted);
}

function pushed(frame: PlayerFrame, wanted: PolledControl): number {
  let furthest = -1;
  for (const entry of frame.values) if (matches(entry[0], wanted)) furthest = Math.max(furthest, entry[1]);
  return furthest < 0 ? held(frame, wanted) : furthest;
}

/**
 * What all players do, or one of them, as a step sees it. Each press counts exactly once, however many steps a frame
 * has. `Pad.A` is that button of any gamepad, `Pad2.A` of the second.
 */
export class Input {
  /** @internal */
  static readonly [KEPT]: Kept = { fields: ['source'] };
  /** The mouse or the first finger, in world pixels. */
  readonly pointer: Point = { x: 0, y: 0 };
  /** The game's actions, to read, store and load. */
  readonly bindings: Bindings;
  private readonly byPlayer: Input[] = [];

  /** @internal */
  constructor(
    /** @internal */
    readonly source: InputSource = new InputSource(),
    private readonly player?: number,
  ) {
    this.bindings = source.local.bindings;
    for (const axis of ['x', 'y'] as const) {
      const get = (): number => source.readPointer(player)[axis];
      const set = (value: number): void => {
        const local = source.localPointerOf(player);
        if (local) local.pointer[axis] = value;
      };
      Object.defineProperty(this.pointer, axis, { get: Object.assign(get, { [LINKED]: true }), set });
    }
  }

  /** Whether `Pointer` was last a finger, and not the mouse. */
  get isTouch(): boolean {
    return this.source.pointerOf(this.player).isTouch;
  }

  set isTouch(isTouch: boolean) {
    Object.assign(this.source.localPointerOf(this.player) ?? {}, { isTouch });
  }

  /**
   * Makes a named action, or gives it other controls: `bind('jump', ['Space', 'Pad.A'])`. The action is down while any
   * of them is, and its name works wherever a control's does. It lasts for as long as the Game.
   */
  bind<Action extends string, Given extends string>(
    action: Checked<'action', Action>,
    controls: Checked<'control', Given> | readonly Checked<'control', Given>[],
  ): void {
    this.bindings.set(action, controls);
  }

  /** Whether a control is down in this step. A tap between two steps is held for one. */
  isHeld<Given extends string>(control: Checked<'control' | 'action', Given>): boolean {
    return this.read(control, held) > 0;
  }

  /** Whether a control went down for this step. */
  wasPressed<Given extends string>(control: Checked<'control' | 'action', Given>): boolean {
    return this.read(control, pressed) > 0;
  }

  /** Whether a control came up for this step. */
  wasReleased<Given extends string>(control: Checked<'control' | 'action', Given>): boolean {
    return this.read(control, released) > 0;
  }

  /** How far a control is pushed, from 0 to 1. A key gives 0 or 1. A flick between two steps gives its peak for one. */
  value<Given extends string>(control: Checked<'control' | 'action', Given>): number {
    return this.read(control, pushed);
  }

  /** Puts a control down, as a device, a test or a replay does. `key` is the character that it types. */
  press<Given extends string>(control: Checked<'control' | 'action', Given>, key: string = ''): void {
    this.report(control, 1, key);
  }

  /** Lets a control go. */
  release<Given extends string>(control: Checked<'control' | 'action', Given>): void {
    this.report(control, 0);
  }

  /** Sets how far an analogue control is pushed, from 0 to 1. Half way counts as a press. */
  push<Given extends string>(control: Checked<'control' | 'action', Given>, value: number): void {
    this.report(control, value);
  }

  /** Lets every control go. */
  releaseAll(): void {
    const player = this.source.localNumberOf(this.player);
    if (player !== 0) this.source.local.releaseAll(player);
  }

  /** @internal One player's share, whether that player is there or not. Null is everybody's. */
  of(player: number | null): Input {
    return player === null ? this : (this.byPlayer[player] ??= new PlayerInput(this.source, player));
  }

  private report(control: string, value: number, key?: string): void {
    const player = this.source.localNumberOf(this.player);
    if (player !== 0) this.source.local.push(control, value, key, player);
  }

  /** The most that any of the players gives. */
  private read(control: string, measure: (frame: PlayerFrame, wanted: PolledControl) => number): number {
    const { source, player } = this;
    const wanted = source.local.poll(control);
    let most = 0;
    for (const frame of source.frames) {
      if (player === undefined || frame.player === player) most = Math.max(most, measure(frame, wanted));
    }
    return most;
  }
}

/** A snapshot ends here, if an actor keeps its player's input in a field. */
class PlayerInput extends Input {
  static override readonly [KEPT]: Kept = STATELESS;
}
