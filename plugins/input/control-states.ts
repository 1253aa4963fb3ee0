import type { Point } from '../geometry/shapes.js';
import { KEPT, type Kept } from '../state/kept.js';
import type { Bindings } from './bindings.js';
import { splitPadNumber, withPadNumber } from './control-names.js';
import type { Control, ControlMove, PlayerFrame, Seat } from './frames.js';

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
}

/** An analogue control counts as pressed from the first value, and until it falls below the second. */
const PRESS_VALUE = 0.5;
const RELEASE_VALUE = 0.4;

const NO_NAMES: readonly string[] = [];

const isReported = (state: ControlState): boolean => state.isReported;

function controlOf({ control, key, pad, source }: ControlState): Control {
  return source === undefined ? { control, key, pad } : { control, key, pad, source };
}

/**
 * The controls and actions of one player on this machine. Devices report at any time and the next frame takes all of
 * it, so each press counts exactly once however many steps a drawn frame has.
 */
export class ControlStates {
  static readonly [KEPT]: Kept = { fields: ['pointer', 'isTouch', 'states', 'statesByName', 'queue'] };
  readonly pointer: Point = { x: 0, y: 0 };
  isTouch: boolean = false;
  private readonly states: ControlState[] = [];
  private readonly statesByName: Map<string, ControlState[]> = new Map();
  private queue: [ControlState, ControlMove][] = [];
  private isCatchingUp: boolean = false;

  constructor(
    readonly seat: Seat,
    private readonly bindings: Bindings,
  ) {}

  /** Notes how far a control is pushed. Unless that `isNew`, a control that goes down is held but makes no press. */
  report(name: string, value: number, key: string, isNew: boolean): void {
    if (value === 0 && !this.statesByName.has(name)) return;
    const state = this.stateOf(name);
    if (!state.isDown) state.key = key;
    this.isCatchingUp = !isNew;
    this.set(state, value);
  }

  /** Whether reporting this value would press a control. */
  wouldPress(name: string, value: number): boolean {
    return value >= PRESS_VALUE && !this.statesByName.get(name)?.[0].isReported;
  }

  /** The controls that are pushed at all. */
  pushed(): [name: string, value: number, key: string][] {
    return this.states
      .filter((state) => state.reportedValue > 0)
      .map((each) => [each.name, each.reportedValue, each.key]);
  }

  /** Drops a control's presses since the last frame. */
  forgetPresses(name: string): void {
    const state = this.statesByName.get(name)?.[0];
    if (!state) return;
    state.peak = 0;
    this.queue = this.queue.filter(
      ([pressed, { isPress, source }]) => !isPress || (pressed !== state && source !== state.control),
    );
  }

  /** Gives all that has happened since the last frame. */
  take(hasPointer: boolean): PlayerFrame {
    // An action may have been given other controls.
    this.isCatchingUp = true;
    for (const action of this.bindings.byAction.keys()) this.update(this.stateOf(action));
    const { queue, states, isTouch } = this;
    this.queue = [];
    for (const state of states) {
      state.isReleaseOwed = state.isDown;
      state.value = state.isReported ? state.reportedValue : Math.max(state.reportedValue, state.peak);
      state.peak = 0;
    }
    const held: Control[] = [];
    const values: [Control, number][] = [];
    const hasTilt = states.some(({ value }) => value > 0 && value < 1);
    for (const state of states) {
      if (state.isDown) held.push(controlOf(state));
      const down = Number(state.isDown || queue.some(([pressed, { isPress }]) => isPress && pressed === state));
      if (!down && !hasTilt) continue;
      const value = this.valueOf(state);
      // A button of one gamepad is listed beside the half-pushed one of another, as `Pad.A` stands for both.
      if (value !== down || (value > 0 && state.pad > 0)) values.push([controlOf(state), value]);
    }
    const pointer = hasPointer || this.pointer.x || this.pointer.y ? this.place() : undefined;
    const { player, claims } = this.seat;
    return { player, claims, changes: queue.map(([, change]) => change), held, values, pointer, isTouch };
  }

  private place(): Point {
    return { x: this.pointer.x, y: this.pointer.y };
  }

  /** The first of an action's controls that passes a test. */
  private findBound(action: string, passes: (state: ControlState) => boolean): ControlState | undefined {
    for (const name of this.bindings.get(action) ?? NO_NAMES) {
      const found = this.statesByName.get(name)?.find(passes);
      if (found) return found;
    }
    return undefined;
  }

  /** How far a control is pushed in this step, or the furthest of an action's. */
  private valueOf(state: ControlState): number {
    let furthest = 0;
    this.findBound(state.control, ({ value }) => (furthest = Math.max(furthest, value)) === 1);
    return furthest || state.value;
  }

  private set(state: ControlState, value: number): void {
    const isDown = value >= (state.isReported ? RELEASE_VALUE : PRESS_VALUE);
    const isNewPush = state.peak > 0 || state.reportedValue === 0 || (isDown && !state.isReported);
    if (isNewPush && !this.isCatchingUp) state.peak = Math.max(state.peak, value);
    state.reportedValue = value;
    if (state.isReported === isDown) return;
    state.isReported = isDown;
    this.update(state);
    for (const action of this.bindings.byAction.keys()) {
      if (this.findBound(action, (each) => each === state)) this.update(this.stateOf(action));
    }
  }

  /** Puts a control or an action down or up, by what has been reported. */
  private update(state: ControlState): void {
    const source = this.findBound(state.control, isReported);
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
    this.queue.push([state, Object.assign(controlOf(state), { isPress, at: this.place() })]);
  }

  private stateOf(given: string): ControlState {
    const name = withPadNumber(given);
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
    };
    this.states.push(state);
    this.statesByName.set(name, [state]);
    if (pad > 0) this.statesByName.set(control, [...(this.statesByName.get(control) ?? []), state]);
    return state;
  }
}
