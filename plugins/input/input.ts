import { LevelKitError } from '../errors/levelkit-error.js';
import type { Point } from '../geometry/shapes.js';

/** A control that was pressed, is held or was released. `x` and `y` are the pointer's place in the world then. */
export interface ControlEvent extends Readonly<Point> {
  /** A key's `KeyboardEvent.code` such as `KeyW`, or `Pointer`, `Pad.A`, `Drag.Left` and the like. */
  readonly control: string;
  /** What the key types in the player's layout, as `KeyboardEvent.key`; empty for other controls. */
  readonly key: string;
  /** The gamepad's number, from 1; 0 for other controls. */
  readonly pad: number;
}

/** A press or a release, in the order that they happened. */
export interface ControlChange extends ControlEvent {
  readonly isPress: boolean;
}

interface ControlState {
  readonly control: string;
  readonly pad: number;
  key: string;
  /** What the device says now, which the next step will see. */
  isDown: boolean;
  /** Whether the level knows that it is down, by a press or by a step in which it was held. */
  isKnown?: boolean;
  /** How far a stick or trigger is pushed; undefined for a control that is only on or off. */
  level?: number;
  isHeld: boolean;
  wasPressed: boolean;
  wasReleased: boolean;
}

/** An analogue control counts as pressed from the first level, and until it falls below the second. */
const PRESS_LEVEL = 0.5;
const RELEASE_LEVEL = 0.4;

/**
 * What the player does, as a step sees it. Devices report at any time and the next step takes all of it, so each
 * press counts exactly once however many steps a frame has. `Pad.A` is that button of any gamepad, `Pad2.A` of the second.
 */
export class Input {
  /** The mouse or the first finger, in world pixels. */
  readonly pointer: Point = { x: 0, y: 0 };
  /** Whether `Pointer` was last a finger, and not the mouse. */
  isTouch: boolean = false;
  private readonly states: ControlState[] = [];
  private readonly statesByName: Map<string, ControlState[]> = new Map();
  private isCatchingUp: boolean = false;
  private queue: [ControlState, ControlChange][] = [];

  /** Whether a control is down in this step. A tap between two steps is held for one. */
  isHeld(control: string): boolean {
    return this.statesByName.get(control)?.some((state) => state.isHeld || state.wasPressed) ?? false;
  }

  /** Whether a control went down for this step. */
  wasPressed(control: string): boolean {
    return this.statesByName.get(control)?.some((state) => state.wasPressed) ?? false;
  }

  /** Whether a control came up for this step. */
  wasReleased(control: string): boolean {
    return this.statesByName.get(control)?.some((state) => state.wasReleased) ?? false;
  }

  /** How far a control is pushed, from 0 to 1. A key gives 0 or 1. */
  value(control: string): number {
    const states = this.statesByName.get(control);
    let value = 0;
    if (!states) return value;
    for (const state of states) value = Math.max(value, state.level ?? Number(state.isHeld || state.wasPressed));
    return value;
  }

  /** Puts a control down, as a device, a test or a replay does. `key` is the character that it types. */
  press(control: string, key: string = ''): void {
    const state = this.stateOf(control);
    if (state.isDown) return;
    state.key = key;
    this.change(state, true);
  }

  /** Lets a control go. */
  release(control: string): void {
    const state = this.stateOf(control);
    if (state.isDown) this.change(state, false);
  }

  /** Sets how far an analogue control is pushed, from 0 to 1. Half way counts as a press. */
  push(control: string, level: number): void {
    if (!Number.isFinite(level))
      throw new LevelKitError(`A control is pushed from 0 to 1, not ${level}.`, { part: control });
    if (level === 0 && !this.statesByName.has(control)) return;
    this.stateOf(control).level = Math.max(0, Math.min(level, 1));
    if (level >= PRESS_LEVEL) this.press(control);
    else if (level < RELEASE_LEVEL) this.release(control);
  }

  /** Lets every control go. */
  releaseAll(): void {
    for (const state of this.states) {
      state.level &&= 0;
      if (state.isDown) this.change(state, false);
    }
  }

  /** @internal Takes up the controls that went down while nobody listened: they are held, and make no press. */
  catchUp(report: () => void): void {
    this.isCatchingUp = true;
    report();
    this.isCatchingUp = false;
  }

  /** @internal Moves on to the next step, and gives what happened since the last. */
  beginStep(): ControlChange[] {
    const { queue } = this;
    this.queue = [];
    for (const state of this.states) {
      state.isHeld = state.isKnown = state.isDown;
      state.wasPressed = state.wasReleased = false;
    }
    for (const [state, { isPress }] of queue) state[isPress ? 'wasPressed' : 'wasReleased'] = true;
    return queue.map(([, change]) => change);
  }

  /** @internal The controls that stay down through this step. */
  held(): ControlEvent[] {
    return this.states.filter((state) => state.isHeld).map((state) => this.eventOf(state));
  }

  private eventOf({ control, key, pad }: ControlState): ControlEvent {
    return { control, key, pad, ...this.pointer };
  }

  private change(state: ControlState, isPress: boolean): void {
    state.isDown = isPress;
    if (isPress ? this.isCatchingUp : !state.isKnown) return;
    state.isKnown = isPress;
    this.queue.push([state, { ...this.eventOf(state), isPress }]);
  }

  private stateOf(given: string): ControlState {
    const name = given.startsWith('Pad.') ? `Pad1${given.slice(3)}` : given;
    const known = this.statesByName.get(name);
    if (known) return known[0];
    const pad = Number(/^Pad(\d+)\./.exec(name)?.[1] ?? 0);
    const control = name.replace(/^Pad\d+\./, 'Pad.');
    const state = { control, pad, key: '', isDown: false, isHeld: false, wasPressed: false, wasReleased: false };
    this.states.push(state);
    this.statesByName.set(name, [state]);
    if (pad > 0) this.statesByName.set(control, [...(this.statesByName.get(control) ?? []), state]);
    return state;
  }
}
