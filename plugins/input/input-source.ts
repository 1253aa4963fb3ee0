import type { Point } from '../geometry/shapes.js';
import { KEPT, type Kept } from '../state/kept.js';
import type { ControlStates } from './control-states.js';
import type { Control, ControlMove, PlayerFrame, StepInput } from './frames.js';
import type { ControlChange, ControlEvent } from './input.js';
import { linkFields } from './linked-fields.js';
import { LocalInput } from './local-input.js';

type Pointing = Readonly<Pick<ControlStates, 'pointer' | 'isTouch'>>;

const NO_POINTER: Pointing = { pointer: { x: 0, y: 0 }, isTouch: false };

/** A recording that is written or played. Each step's input goes through it. */
export interface InputTape {
  /** Whether the game sees the devices' pointer between two steps. */
  readonly showsDevices: boolean;
  /** Gives the input that the step is to have. */
  pass(frames: StepInput): StepInput;
}

/** Where the steps of a run get their input. The game sees nothing but the step's frames, wherever they came from. */
export class InputSource {
  static readonly [KEPT]: Kept = { fields: ['frames', 'given', 'rewound'] };
  /** The input of the step that runs, or that ran last. */
  frames: StepInput = [];
  /** The input of the next step, if that is not to come from the devices. */
  given: StepInput | undefined = undefined;
  /** In an online game, the player on this machine; 0 on the server. */
  onlinePlayer: number | undefined = undefined;
  /** Set when a step reads a pointer's place other than that of a press or a release. Online play sends it only then. */
  isPointerRead: boolean = false;
  private isInStep: boolean = false;

  constructor(
    readonly local: LocalInput = new LocalInput(),
    private readonly tape?: InputTape,
  ) {}

  /** The devices, if a rewind puts them back. Online they are ahead of the steps that run again. */
  get rewound(): LocalInput | undefined {
    return this.onlinePlayer === undefined ? this.local : undefined;
  }

  set rewound(_: LocalInput | undefined) {
    // A snapshot follows this field, and has nothing to put back in it.
  }

  /** Runs hooks, which must not see the devices. */
  duringStep(run: () => void): void {
    const { isInStep } = this;
    this.isInStep = true;
    try {
      run();
    } finally {
      this.isInStep = isInStep;
    }
  }

  /** The number that `local` knows a player by: undefined for each control's owner, and 0 if code may not work them now. */
  localNumberOf(player: number | undefined): number | undefined {
    if (this.onlinePlayer === undefined) return player;
    return this.isInStep || (player && player !== this.onlinePlayer) ? 0 : undefined;
  }

  /** The devices' pointer of a player, or else the mouse. */
  localPointerOf(player: number | undefined): ControlStates | undefined {
    const number = this.localNumberOf(player);
    return number === undefined ? this.local.ownerOf('Pointer') : this.local.controlsOf(number);
  }

  /** A player's pointer as the game sees it, or else that of the first who has one. */
  pointerOf(player: number | undefined): Pointing {
    const live = !this.isInStep && this.tape?.showsDevices !== false && this.localPointerOf(player);
    if (live) return live;
    const { pointer, isTouch = false } =
      this.frames.find((each) => (player ? each.player === player : each.pointer)) ?? {};
    return pointer ? { pointer, isTouch } : NO_POINTER;
  }

  readPointer(player: number | undefined): Readonly<Point> {
    this.isPointerRead ||= this.isInStep;
    return this.pointerOf(player).pointer;
  }

  /** Moves on to the next step, and gives its presses and releases. */
  beginStep(): ControlChange[] {
    const live = this.given ?? this.local.take();
    this.given = undefined;
    this.frames = this.tape?.pass(live) ?? live;
    const changes: ControlChange[] = [];
    for (const frame of this.frames) {
      for (const move of frame.changes)
        changes.push(Object.assign(this.eventOf(move, frame, move), { isPress: move.isPress }));
    }
    return changes;
  }

  /** The controls that stay down through this step. */
  held(): ControlEvent[] {
    const events: ControlEvent[] = [];
    for (const frame of this.frames) for (const control of frame.held) events.push(this.eventOf(control, frame));
    return events;
  }

  private eventOf(
    { control, key, pad, source }: Control,
    { player, pointer }: PlayerFrame,
    move?: ControlMove,
  ): ControlEvent {
    const place = pointer ? (move?.at ?? pointer) : NO_POINTER.pointer;
    if (!this.tape && (move || this.onlinePlayer === undefined)) {
      const { x, y } = place;
      return source === undefined ? { control, key, pad, player, x, y } : { control, key, pad, source, player, x, y };
    }
    // A recording holds, and online play sends, only the places that the game reads.
    const read = (): Readonly<Point> => {
      this.isPointerRead ||= this.isInStep && !move;
      return place;
    };
    return linkFields({ control, key, pad, ...(source && { source }), player }, ['x', 'y'], read, { x: 0, y: 0 });
  }
}
