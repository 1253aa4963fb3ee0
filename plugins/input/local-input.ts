import { LevelKitError, type Place } from '../errors/levelkit-error.js';
import { refuse, type Warn } from '../errors/warnings.js';
import { KEPT, type Kept } from '../state/kept.js';
import { Bindings } from './bindings.js';
import {
  controlsClaimedBy,
  describeUnknownControl,
  isControl,
  splitPadNumber,
  withPadNumber,
} from './control-names.js';
import { ControlStates } from './control-states.js';
import { isSameSeat, type Control, type Seat, type StepInput } from './frames.js';

/** What a name that the game reads stands for. A `pad` of 0 is any. */
export type PolledControl = Pick<Control, 'control' | 'pad'>;

/** Deals what this machine's devices and code report to the players who have those controls. */
export class LocalInput {
  static readonly [KEPT]: Kept = { fields: ['players', 'owners'] };
  /** By their JSON, the sets of controls of which a press asks `onJoinPress` for a new player. */
  readonly offers: Map<string, readonly string[]> = new Map();
  onJoinPress: ((claims: readonly string[]) => void) | undefined;
  /** In rising order. The first is player 1, who has every control that is not in `owners`. */
  private players: readonly ControlStates[];
  private owners: ReadonlyMap<string, ControlStates> = new Map();
  /** The names that have been checked, so that a wrong one is reported once. */
  private readonly checked: Set<string> = new Set();
  /** The names whose state the game has read. */
  private readonly polled: Map<string, PolledControl> = new Map();
  private isCatchingUp: boolean = false;
  private isDeviceReporting: boolean = false;
  /** By name, how far the devices last reported each control to be pushed. No rewind changes that. */
  private readonly deviceValues: Map<string, [value: number, key: string, player?: number]> = new Map();

  /** `warn` hears of each name that is no control. */
  constructor(
    private readonly warn: Warn = refuse,
    readonly bindings: Bindings = new Bindings(warn),
  ) {
    this.players = [new ControlStates({ player: 1 }, bindings)];
  }

  /** The controls of the player who has a control. */
  ownerOf(name: string): ControlStates {
    return this.owners.get(name) ?? this.players[0];
  }

  /** Undefined for a player who is not on this machine. */
  controlsOf(player: number): ControlStates | undefined {
    return this.players.find(({ seat }) => seat.player === player);
  }

  /** Deals the controls anew. One that is down as it changes hands is released by one player, and held by the other. */
  seat(seats: readonly Seat[]): void {
    const { players: before, owners: ownersBefore } = this;
    const mouse = this.ownerOf('Pointer');
    const others = seats
      .filter(({ claims }) => claims)
      .map((seat) => before.find((each) => isSameSeat(each.seat, seat)) ?? new ControlStates(seat, this.bindings));
    this.players = [before[0], ...others];
    this.owners = new Map(
      others.flatMap((owner) => (owner.seat.claims ?? []).flatMap(controlsClaimedBy).map((name) => [name, owner])),
    );
    for (const from of before) {
      for (const [name, value, key] of from.pushed()) {
        const to = this.ownerOf(name);
        if (to === from || from !== (ownersBefore.get(name) ?? before[0])) continue;
        from.report(name, 0, '', true);
        to.report(name, value, key, false);
      }
    }
    if (mouse === this.ownerOf('Pointer')) return;
    Object.assign(this.ownerOf('Pointer').pointer, mouse.pointer);
    Object.assign(mouse.pointer, { x: 0, y: 0 });
  }

  /** Sets how far a control is pushed, for its owner or for the `player` that is given. */
  push(control: string, given: number, key: string = '', player?: number): void {
    this.check(control);
    if (!Number.isFinite(given)) {
      throw new LevelKitError(`A control is pushed from 0 to 1, not ${given}.`, { part: control });
    }
    const name = withPadNumber(control);
    const value = Math.max(0, Math.min(given, 1));
    if (this.isDeviceReporting) this.deviceValues.set(name, [value, key, player]);
    const isNew = !this.isCatchingUp && (player !== undefined || !this.joins(name, value));
    (player ? this.controlsOf(player) : this.ownerOf(name))?.report(name, value, key, isNew);
  }

  /** Lets go every control, or those of one player. */
  releaseAll(player?: number): void {
    for (const each of this.players) {
      if (player && player !== each.seat.player) continue;
      for (const [name] of each.pushed()) this.push(name, 0, '', each.seat.player);
    }
  }

  /** Reports a name that is no control or action, once. `place` is where the game gave the name. */
  check(name: string, place?: Place): void {
    if (this.checked.has(name)) return;
    const { byAction } = this.bindings;
    if (!isControl(name) && !byAction.has(name)) this.warn(describeUnknownControl(name, byAction.keys()), place);
    this.checked.add(name);
  }

  /** Accepts the name by which a keyboard reports a key. An on-screen one has names of its own. */
  acceptName(name: string): void {
    this.checked.add(name);
  }

  /** Notes that the game reads a name. */
  poll(name: string): PolledControl {
    let wanted = this.polled.get(name);
    if (wanted) return wanted;
    this.check(name);
    this.polled.set(name, (wanted = splitPadNumber(name)));
    return wanted;
  }

  /** Whether the game has bound a control or read its state, as a `Controller` does in every step. */
  isPolled(control: string): boolean {
    return this.polled.has(control) || [...this.bindings.byAction.values()].some((names) => names.includes(control));
  }

  /** Runs `report`. A control that it puts down is held from then on, but makes no press. */
  catchUp(report: () => void): void {
    this.isCatchingUp = true;
    try {
      report();
    } finally {
      this.isCatchingUp = false;
    }
  }

  /** Runs `report`, in which a device and not the game's code works the controls. */
  fromDevice(report: () => void): void {
    this.isDeviceReporting = true;
    try {
      report();
    } finally {
      this.isDeviceReporting = false;
    }
  }

  /** After a rewind: the players' keys are down as they are now, and presses from before count no more. */
  catchUpWithDevices(): void {
    for (const [name, [value, key, player]] of this.deviceValues) {
      const owner = (player && this.controlsOf(player)) || this.ownerOf(name);
      owner.forgetPresses(name);
      owner.report(name, value, key, false);
    }
  }

  /** Gives all that has happened since the last call, as the input of a step. */
  take(): StepInput {
    const mouse = this.ownerOf('Pointer');
    return this.players.map((each) => each.take(each === mouse));
  }

  /** Adds a player if this report presses a control that is on offer, and returns whether it did. */
  private joins(name: string, value: number): boolean {
    if (this.offers.size === 0 || this.owners.has(name) || !this.players[0].wouldPress(name, value)) return false;
    const offer = [...this.offers.values()].find((claims) => claims.flatMap(controlsClaimedBy).includes(name));
    if (offer) this.onJoinPress?.(offer);
    return this.owners.has(name);
  }
}
