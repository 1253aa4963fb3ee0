import { LevelKitError, type Place } from '../errors/levelkit-error.js';
import { refuse, type Warn } from '../errors/warnings.js';
import type { Point } from '../geometry/shapes.js';
import { Bindings } from './bindings.js';
import { describeUnknownControl, isControl, splitPadNumber } from './control-names.js';
import { KEPT, type Kept } from '../state/kept.js';

/** A control that was pressed, is held or was released. `x` and `y` are the pointer's place in the world then. */
export interface ControlEvent extends Readonly<Point> {
  /** A key's `KeyboardEvent.code` such as `KeyW`, or `Pointer`, `Pad.A`, `Drag.Left` and the like; or an action's name. */
  readonly control: string;
  /** In the event of an action, the control that put it down. Undefined in a control's own event, which comes first. */
  readonly source?: string;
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
  /** With the gamepad's number, which `control` leaves out. */
  readonly name: string;
  readonly control: string;
  pad: number;
  key: string;
  source: string | undefined;
  /** Whether this very name was last reported to be down. */
  isReported: boolean;
  /** What the next step will see. An action is also down while one of its controls is. */
  isDown: boolean;
  /** Whether the level has seen the control down, by a press or a step in which it was held, and so is owed a release. */
  isReleaseOwed: boolean;
  /** How far the control was last reported to be pushed. A key is at 0 or 1. */
  reportedValue: number;
  /** The furthest point of a push that has begun since the last step; 0 if none has. */
  peak: number;
  /** How far the control is pushed in this step. */
  value: number;
  isHeld: boolean;
  wasPressed: boolean;
  wasReleased: boolean;
}

/** An analogue control counts as pressed from the first value, and until it falls below the second. */
const PRESS_VALUE = 0.5;
const RELEASE_VALUE = 0.4;

const NO_STATES: readonly ControlState[] = [];

/** How far the furthest of some controls is pushed. */
function valueOf(states: readonly ControlState[]): number {
  let value = 0;
  for (const state of states) value = Math.max(value, state.value);
  return value;
}

/**
 * What the player does, as a step sees it. Devices report at any time and the next step takes all of it, so each
 * press counts exactly once however many steps a frame has. `Pad.A` is that button of any gamepad, `Pad2.A` of the second.
 */
export class Input {
  static readonly [KEPT]: Kept = { fields: ['pointer', 'isTouch', 'states', 'statesByName', 'queue'] };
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
  private isDeviceReporting: boolean = false;
  /** By name, how far the devices last reported each control to be pushed. No rewind changes that. */
  private readonly deviceValues: Map<string, number> = new Map();
  private queue: [ControlState, ControlChange][] = [];

  /** @internal `warn` hears of each name that is no control. */
  constructor(
    private readonly warn: Warn = refuse,
    /** The game's actions, to read, store and load. */
    readonly bindings: Bindings = new Bindings(warn),
  ) {}

  /**
   * Makes a named action, or gives it other controls: `bind('jump', ['Space', 'Pad.A'])`. The action is down while any
   * of them is, and its name works wherever a control's does. It lasts for as long as the Game.
   */
  bind(action: string, controls: string | readonly string[]): void {
    this.bindings.set(action, controls);
  }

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

  /** How far a control is pushed, from 0 to 1. A key gives 0 or 1. A flick between two steps gives its peak for one. */
  value(control: string): number {
    return this.valueOfName(control, this.poll(control));
  }

  /** Puts a control down, as a device, a test or a replay does. `key` is the character that it types. */
  press(control: string, key: string = ''): void {
    this.check(control);
    const state = this.stateOf(control);
    if (!state.isDown) state.key = key;
    this.report(state, 1);
  }

  /** Lets a control go. */
  release(control: string): void {
    this.check(control);
    this.report(this.stateOf(control), 0);
  }

  /** Sets how far an analogue control is pushed, from 0 to 1. Half way counts as a press. */
  push(control: string, value: number): void {
    this.check(control);
    if (!Number.isFinite(value))
      throw new LevelKitError(`A control is pushed from 0 to 1, not ${value}.`, { part: control });
    if (value === 0 && !this.statesByName.has(control)) return;
    const state = this.stateOf(control);
    if (!state.isDown) state.key = '';
    this.report(state, Math.max(0, Math.min(value, 1)));
  }

  /** Lets every control go. */
  releaseAll(): void {
    for (const state of this.states) this.report(state, 0);
  }

  /** @internal Reports a name that is no control or action, once. `place` is where the game gave the name. */
  check(name: string, place?: Place): void {
    if (this.checked.has(name)) return;
    const { byAction } = this.bindings;
    if (!isControl(name) && !byAction.has(name)) this.warn(describeUnknownControl(name, byAction.keys()), place);
    this.checked.add(name);
  }

  /** @internal Accepts the name by which a keyboard reports a key. An on-screen one has names of its own. */
  acceptName(name: string): void {
    this.checked.add(name);
  }

  /** @internal Whether the game has bound a control or read its state, as a `Controller` does in every step. */
  isPolled(control: string): boolean {
    return this.polled.has(control) || [...this.bindings.byAction.values()].some((names) => names.includes(control));
  }

  /** @internal Runs `report`. A control that it puts down is held from then on, but makes no press. */
  catchUp(report: () => void): void {
    this.isCatchingUp = true;
    report();
    this.isCatchingUp = false;
  }

  /** @internal Runs `report`, in which a device and not the game's code works the controls. */
  fromDevice(report: () => void): void {
    this.isDeviceReporting = true;
    try {
      report();
    } finally {
      this.isDeviceReporting = false;
    }
  }

  /** @internal After a rewind: the player's keys are down as they are now, and presses from before count no more. */
  catchUpWithDevices(): void {
    for (const [name, value] of this.deviceValues) {
      const state = this.stateOf(name);
      state.peak = 0;
      this.queue = this.queue.filter(
        ([pressed, { isPress, source }]) => !isPress || (pressed !== state && source !== state.control),
      );
      this.catchUp(() => this.report(state, value));
    }
  }

  /** @internal Moves on to the next step, and gives what happened since the last. */
  beginStep(): ControlChange[] {
    // An action may have been given other controls.
    this.catchUp(() => {
      for (const action of this.bindings.byAction.keys()) this.update(this.stateOf(action));
    });
    const { queue } = this;
    this.queue = [];
    for (const state of this.states) {
      state.isHeld = state.isReleaseOwed = state.isDown;
      state.wasPressed = state.wasReleased = false;
      state.value = state.isReported ? state.reportedValue : Math.max(state.reportedValue, state.peak);
      state.peak = 0;
    }
    for (const [state, { isPress }] of queue) state[isPress ? 'wasPressed' : 'wasReleased'] = true;
    return queue.map(([, change]) => change);
  }

  /** @internal The controls that stay down through this step. */
  held(): ControlEvent[] {
    return this.states.filter((state) => state.isHeld).map((state) => this.eventOf(state));
  }

  /** @internal The controls whose `value` does not follow from whether they are down, and those in use on a gamepad. */
  analogues(): [ControlEvent, number][] {
    return this.states.flatMap((state): [ControlEvent, number][] => {
      const value = this.valueOfName(state.control, [state]);
      const down = Number(state.isHeld || state.wasPressed);
      return value !== down || (value > 0 && state.pad > 0) ? [[this.eventOf(state), value]] : [];
    });
  }

  /** @internal Notes that the game reads a name, and gives the controls that the name stands for. */
  poll(control: string): readonly ControlState[] {
    if (!this.polled.has(control)) {
      this.check(control);
      this.polled.add(control);
    }
    return this.statesByName.get(control) ?? NO_STATES;
  }

  private valueOfName(name: string, states: readonly ControlState[]): number {
    return valueOf(this.statesBoundTo(name)) || valueOf(states);
  }

  private statesBoundTo(action: string): readonly ControlState[] {
    return this.bindings.get(action)?.flatMap((name) => this.statesByName.get(name) ?? NO_STATES) ?? NO_STATES;
  }

  private eventOf({ control, key, pad, source }: ControlState): ControlEvent {
    return { control, key, pad, ...(source !== undefined && { source }), ...this.pointer };
  }

  private report(state: ControlState, value: number): void {
    if (this.isDeviceReporting) this.deviceValues.set(state.name, value);
    const isDown = value >= (state.isReported ? RELEASE_VALUE : PRESS_VALUE);
    const isNewPush = state.peak > 0 || state.reportedValue === 0 || (isDown && !state.isReported);
    if (isNewPush && !this.isCatchingUp) state.peak = Math.max(state.peak, value);
    state.reportedValue = value;
    if (state.isReported === isDown) return;
    state.isReported = isDown;
    this.update(state);
    for (const action of this.bindings.byAction.keys()) {
      if (this.statesBoundTo(action).includes(state)) this.update(this.stateOf(action));
    }
  }

  /** Puts a control or an action down or up, by what has been reported. */
  private update(state: ControlState): void {
    const source = this.statesBoundTo(state.control).find(({ isReported }) => isReported);
    const isDown = state.isReported || source !== undefined;
    if (isDown === state.isDown) return;
    if (source) Object.assign(state, { source: source.control, key: source.key, pad: source.pad });
    else if (isDown) state.source = undefined;
    this.change(state, isDown);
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
      name,
      control,
      pad,
      key: '',
      reportedValue: 0,
      peak: 0,
      value: 0,
      source: undefined,
      isReported: false,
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
