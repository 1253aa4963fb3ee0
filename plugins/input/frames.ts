// A step's input as plain data. Devices, a recording and a server all give it in this form, and nothing changes it.
import type { Point } from '../geometry/shapes.js';

export const MOST_PLAYERS = 8;

/** A control or an action that is in use. */
export interface Control {
  /** A key's `KeyboardEvent.code` such as `KeyW`, or `Pointer`, `Pad.A`, `Drag.Left` and the like; or an action's name. */
  readonly control: string;
  /** In the event of an action, the control that put it down. Undefined in a control's own event, which comes first. */
  readonly source?: string;
  /** What the key types in the player's layout, as `KeyboardEvent.key`. Empty for other controls, and for a character's key under Ctrl, Alt or Command. */
  readonly key: string;
  /** The gamepad's number, from 1; 0 for other controls. */
  readonly pad: number;
}

/** A press or a release. */
export interface ControlMove extends Control {
  readonly isPress: boolean;
  /** Where the pointer was then. Default: where the frame has it. */
  readonly at?: Readonly<Point>;
}

/** A player who is there. */
export interface Seat {
  readonly player: number;
  /** The controls that `addPlayer` gave the player. Undefined for player 1, and online. */
  readonly claims?: readonly string[];
}

/** What one player does in one step. */
export interface PlayerFrame extends Seat {
  /** In the order that they happened. */
  readonly changes: readonly ControlMove[];
  /** The controls that stay down through the step. */
  readonly held: readonly Control[];
  /** How far sticks and triggers are pushed. A control that is down and not listed has 1. */
  readonly values: readonly (readonly [Control, number])[];
  /** In world pixels. Undefined for a player who has no pointer. */
  readonly pointer?: Readonly<Point>;
  readonly isTouch?: boolean;
}

/** A frame for each player who is there, in rising order. Who joins or leaves follows from the step before. */
export type StepInput = readonly PlayerFrame[];

/** The frame of a player who does nothing. */
export function idleFrame(player: number): PlayerFrame {
  return { player, changes: [], held: [], values: [] };
}

/** Whether two seats are of one stay. A number that is given other controls has left and joined. */
export function isSameSeat(a: Seat, b: Seat): boolean {
  return a.player === b.player && (a.claims === b.claims || a.claims?.join() === b.claims?.join());
}
