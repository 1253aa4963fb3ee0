import type { Point } from '../../geometry/shapes.js';

/** A key that is down. */
export interface KeyPress {
  readonly device: 'key';
  /** Its place on the keyboard, as `KeyboardEvent.code`. */
  readonly code: string;
  /** What it types, as `KeyboardEvent.key`; empty where a modifier keeps it from typing its character. */
  readonly key: string;
  readonly hasShift: boolean;
  /** Whether the browser or the page acts on it: under Ctrl, Alt or Command, or on a link or control of the page. */
  readonly isForPage: boolean;
  /** Set by the HUD on a Tab that it keeps from the game, but that is to move the page's focus on. */
  leavesHud?: boolean;
}

/** A mouse button that is down, or a finger. `x` and `y` follow it, in the canvas's pixels, also off the canvas. */
export interface PointerPress extends Point {
  readonly device: 'mouse' | 'touch';
  /** `MouseEvent.button`, or `Touch.identifier`. */
  readonly id: number;
  /** False for a finger that came down beside the canvas, in the game's parent. */
  readonly beganOnCanvas: boolean;
  /** Whether it goes on from the press before, as the second of a double click or tap does. */
  readonly isRepeatClick: boolean;
}

/** A gamepad's button that is down. */
export interface PadButtonPress {
  readonly device: 'padButton';
  /** The gamepad's number, from 1. */
  readonly pad: number;
  /** One of `PAD_BUTTONS`. */
  readonly name: string;
  /** How far it is pushed, up to 1. */
  value: number;
}

/** A stick that is out of its dead zone. `x` and `y` are its tilt, from -1 to 1. */
export interface StickPress extends Point {
  readonly device: 'stick';
  /** The gamepad's number, from 1. */
  readonly pad: number;
  readonly name: 'LeftStick' | 'RightStick';
}

/** A HUD's button that holds down a control of the levels. */
export interface ButtonPress {
  readonly device: 'button';
  /** The name of a control or an action. */
  readonly control: string;
  /** The player who holds the button down. */
  readonly player: number;
}

/** One use of a key, button, finger or stick. It is the same object from going down until it comes up. */
export type Press = KeyPress | PointerPress | PadButtonPress | StickPress | ButtonPress;

/** Where a device's reader reports. Each call returns whether the HUD has the press. */
export interface PressSink {
  /** `isNew` is false for what is found to be down already. */
  begin(press: Press, isNew: boolean): boolean;
  /** The press has moved, or its key repeats. */
  change(press: Press): boolean;
  /** `isCancelled` is true if the player did not let go: the window lost the focus, or a gamepad was unplugged. */
  end(press: Press, isCancelled: boolean): boolean;
}
