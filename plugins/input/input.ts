import { LevelKitError, type Place } from '../errors/levelkit-error.js';
import { suggestName } from '../errors/nearest-name.js';
import { refuse, type Warn } from '../errors/warnings.js';
import type { Point } from '../geometry/shapes.js';
import { CONTROL_NAMES, splitPadNumber } from './control-names.js';

/** A control that was pressed, is held or was released. `x` and `y` are the pointer's place in the world then. */
export interface ControlEvent extends Readonly<Point> {
  /** A key's `KeyboardEvent.code` such as `KeyW`, or `Pointer`, `Pad.A`, `Drag.Left` and the like. */
  readonly control: string;
  /** What the key types in the player's layout, as `KeyboardEvent.key`. Empty for other controls, and for a character's key under Ctrl, Alt or Command. */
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
  /** Whether the level has seen the control down, by a press or a step in which it was held, and so is owed a release. */
  isReleaseOwed: boolean;
  /** How far a stick or trigger is pushed; undefined for a control that is only on or off. */
  value: number | undefined;
  isHeld: boolean;
  wasPressed: boolean;
  wasReleased: boolean;
}

/** An analogue control counts as pressed from the first value, and until it falls below the second. */
const PRESS_VALUE = 0.5;
const RELEASE_VALUE = 0.4;

const NO_STATES: readonly ControlState[] = [];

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
  /** The names that have been checked, so that a wrong one is reported once. */
  private readonly checked: Set<string> = new Set();
  /** The names whose state the game has read. */
  private readonly polled: Set<string> = new Set();
  private isCatchingUp: boolean = false;
  private queue: [ControlState, ControlChange][] = [];

  /** @internal `warn` hears of each name that is no control. */
  constructor(private readonly warn: Warn = refuse) {}

  /** Whether a control is down in this step. A tap between two steps is held for one. */
  isHeld(control: string): boolean {
    return this.poll(control).some((state) => state.isHeld || state.wasPressed);
  }

  /** Whether a control went down for this step. */
  wasPressed(control: string): boolean {
    return this.poll(control).some((state) => state.wasPressed);
  }

  /** Whether a control came up for this step. */
  wasReleased(control: string): boolean {
    return this.poll(control).some((state) => state.wasReleased);
  }

  /** How far a control is pushed, from 0 to 1. A key gives 0 or 1. */
  value(control: string): number {
    const states = this.poll(control);
    let value = 0;
    for (const state of states) value = Math.max(value, state.value ?? Number(state.isHeld || state.wasPressed));
    return value;
  }

  /** Puts a control down, as a device, a test or a replay does. `key` is the character that it types. */
  press(control: string, key: string = ''): void {
    this.check(control);
    const state = this.stateOf(control);
    if (state.isDown) return;
    state.key = key;
    this.change(state, true);
  }

  /** Lets a control go. */
  release(control: string): void {
    this.check(control);
    const state = this.stateOf(control);
    if (state.isDown) this.change(state, false);
  }

  /** Sets how far an analogue control is pushed, from 0 to 1. Half way counts as a press. */
  push(control: string, value: number): void {
    this.check(control);
    if (!Number.isFinite(value))
      throw new LevelKitError(`A control is pushed from 0 to 1, not ${value}.`, { part: control });
    if (value === 0 && !this.statesByName.has(control)) return;
    this.stateOf(control).value = Math.max(0, Math.min(value, 1));
    if (value >= PRESS_VALUE) this.press(control);
    else if (value < RELEASE_VALUE) this.release(control);
  }

  /** Lets every control go. */
  releaseAll(): void {
    for (const state of this.states) {
      state.value &&= 0;
      if (state.isDown) this.change(state, false);
    }
  }

  /** @internal Reports a name that is no control, once. `place` is where the game gave the name. */
  check(name: string, place?: Place): void {
    if (this.checked.has(name)) return;
    if (!CONTROL_NAMES.has(splitPadNumber(name).control)) {
      const advice = 'Name a key by its KeyboardEvent.code, such as KeyW, or write Pointer, Pad.A or Drag.Left.';
      this.warn(`There is no control "${name}". ${advice}${suggestName(name, CONTROL_NAMES)}`, place);
    }
    this.checked.add(name);
  }

  /** @internal Accepts the name by which a keyboard reports a key. An on-screen one has names of its own. */
  acceptName(name: string): void {
    this.checked.add(name);
  }

  /** @internal Whether the game has read a control's state, as a `Controller` does in every step. */
  isPolled(control: string): boolean {
    return this.polled.has(control);
  }

  /** @internal Runs `report`. A control that it puts down is held from then on, but makes no press. */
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
      state.isHeld = state.isReleaseOwed = state.isDown;
      state.wasPressed = state.wasReleased = false;
    }
    for (const [state, { isPress }] of queue) state[isPress ? 'wasPressed' : 'wasReleased'] = true;
    return queue.map(([, change]) => change);
  }

  /** @internal The controls that stay down through this step. */
  held(): ControlEvent[] {
    return this.states.filter((state) => state.isHeld).map((state) => this.eventOf(state));
  }

  private poll(control: string): readonly ControlState[] {
    if (!this.polled.has(control)) {
      this.check(control);
      this.polled.add(control);
    }
    return this.statesByName.get(control) ?? NO_STATES;
  }

  private eventOf({ control, key, pad }: ControlState): ControlEvent {
    return { control, key, pad, ...this.pointer };
  }

  private change(state: ControlState, isPress: boolean): void {
    state.isDown = isPress;
    if (isPress ? this.isCatchingUp : !state.isReleaseOwed) return;
    state.isReleaseOwed = isPress;
    this.queue.push([state, { ...this.eventOf(state), isPress }]);
  }

  private stateOf(given: string): ControlState {
    const name = given.startsWith('Pad.') ? `Pad1${given.slice(3)}` : given;
    const known = this.statesByName.get(name);
    if (known) return known[0];
    const { control, pad } = splitPadNumber(name);
    const state: ControlState = {
      control,
      pad,
      key: '',
      value: undefined,
      isDown: false,
      isReleaseOwed: false,
      isHeld: false,
      wasPressed: false,
      wasReleased: false,
    };
    this.states.push(state);
    this.statesByName.set(name, [state]);
    if (pad > 0) this.statesByName.set(control, [...(this.statesByName.get(control) ?? []), state]);
    return state;
  }
}
