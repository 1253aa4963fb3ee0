import type { Rooms } from '../actors/rooms.js';
import { refuse } from '../errors/warnings.js';
import { controlsClaimedBy, describeUnknownControl, isControl, isNameList } from '../input/control-names.js';
import { isSameSeat, MOST_PLAYERS, type Seat } from '../input/frames.js';
import type { InputSource } from '../input/input-source.js';
import { KEPT, type Kept } from '../state/kept.js';

/** What a save holds of `Players`. None of its lists is ever changed in place. */
export interface Roster {
  /** Who is there, in rising order. */
  readonly present: readonly Seat[];
  /** Who will be there in the next step, after this one's `addPlayer` and `removePlayer`. */
  readonly next: readonly Seat[];
  /** False until the game's first step, which tells the hooks of the players who are there from the start. */
  readonly isAnnounced: boolean;
  /** Whether the players have come to the level by a travel. */
  readonly hasTravelled: boolean;
}

const ALONE: readonly Seat[] = [{ player: 1 }];

/** The roster of a save from before there were several players. */
export const LONE_PLAYER: Roster = { present: ALONE, next: ALONE, isAnnounced: true, hasTravelled: false };

/** The numbers of those seats that are not among some others. */
const without = (seats: readonly Seat[], others: readonly Seat[]): number[] =>
  seats.filter((seat) => !others.some((other) => isSameSeat(seat, other))).map(({ player }) => player);

/** Whether seats that were read from a file are as a level makes them. */
export function areSeats(seats: readonly Seat[]): boolean {
  return seats.every(
    ({ player, claims = [] }, at) =>
      Number.isInteger(player) &&
      player > (at > 0 ? seats[at - 1].player : 0) &&
      player <= MOST_PLAYERS &&
      isNameList(claims),
  );
}

/** Who plays in a level. The step's input decides that; `add` and `remove` tell the devices what to give. */
export class Players {
  static readonly [KEPT]: Kept = { fields: [], portable: ['roster', 'edgeTravel'] };
  roster: Roster = { ...LONE_PLAYER, isAnnounced: false };

  constructor(
    private readonly source: InputSource,
    private readonly rooms: Pick<Rooms, 'edgeTravel'> = { edgeTravel: 'any' },
  ) {}

  /** The game's `rooms.edgeTravel`. A hook may change the rule, so a snapshot holds it. */
  get edgeTravel(): Rooms['edgeTravel'] {
    return this.rooms.edgeTravel;
  }

  set edgeTravel(rule: Rooms['edgeTravel']) {
    this.rooms.edgeTravel = rule;
  }

  get numbers(): number[] {
    return this.roster.present.map(({ player }) => player);
  }

  /** The roster for a level that the players, or an actor, go to from here. */
  get afterTravel(): Roster {
    return { ...this.roster, hasTravelled: true };
  }

  has(player: number): boolean {
    return this.roster.present.some((seat) => seat.player === player);
  }

  /** Throws unless a player is there, or is about to be. */
  require(player: number, seats: readonly Seat[] = [...this.roster.present, ...this.roster.next]): void {
    const numbers = new Set(seats.map((seat) => seat.player));
    if (!numbers.has(player))
      refuse(`There is no player ${JSON.stringify(player)}. The players are ${[...numbers].join(', ')}.`);
  }

  add(controls: readonly string[]): number {
    const claims = this.checkClaims('addPlayer', controls);
    const problem = this.findObstacle(claims);
    if (problem) refuse(problem);
    const { next } = this.roster;
    let player = 2;
    while (next.some((seat) => seat.player === player)) player++;
    this.setRoster({ ...this.roster, next: [...next, { player, claims }].sort((a, b) => a.player - b.player) });
    return player;
  }

  remove(player: number): void {
    const { next } = this.roster;
    this.requireOffline('removePlayer');
    this.require(player, next);
    if (player === 1) refuse('Player 1 is always there, and cannot be removed.');
    this.setRoster({ ...this.roster, next: next.filter((seat) => seat.player !== player) });
  }

  offer(controls: readonly string[]): void {
    const claims = this.checkClaims('offerPlayer', controls);
    this.source.local.offers.set(JSON.stringify(claims), claims);
  }

  /** Makes a roster this level's, and the one by which the devices' controls are dealt. */
  setRoster(roster: Roster): void {
    const { local } = this.source;
    this.roster = roster;
    local.seat(roster.next);
    local.onJoinPress = (claims): void => {
      if (this.source.onlinePlayer === undefined && !this.findObstacle(claims)) this.add(claims);
    };
  }

  /** Seats the players of the step's input. Gives who has left and who has joined, or undefined if nobody has. */
  beginStep(): [left: number[], joined: number[]] | undefined {
    const { frames } = this.source;
    const { present, next, isAnnounced } = this.roster;
    const isSame = (seats: readonly Seat[]): boolean =>
      seats.length === frames.length && seats.every((seat, at) => isSameSeat(seat, frames[at]));
    if (isAnnounced && isSame(present) && (next === present || isSame(next))) return undefined;
    const seats = frames.map(({ player, claims }) => (claims ? { player, claims } : { player }));
    this.setRoster({ ...this.roster, present: seats, next: seats, isAnnounced: true });
    const known = isAnnounced ? present : [];
    return [without(known, seats), without(seats, known)];
  }

  private requireOffline(call: string): void {
    if (this.source.onlinePlayer !== undefined)
      refuse(`${call} is for one screen. Online, players join the server's room.`);
  }

  private checkClaims(call: string, controls: readonly string[]): string[] {
    this.requireOffline(call);
    if (!isNameList(controls)) refuse(`${call} takes a list of controls: ${call}(['Pad2']).`);
    for (const name of controls.flatMap(controlsClaimedBy)) {
      if (/^Pad($|\.)/.test(name)) refuse(`"${name}" stands for every gamepad. Give a player one, such as Pad2.`);
      if (this.source.local.bindings.get(name))
        refuse(`"${name}" is an action, which all players share. Give its controls.`);
      if (!isControl(name)) refuse(describeUnknownControl(name, ['WASD', 'Arrows', 'Pad2']));
    }
    return [...controls];
  }

  /** Why no player can be added with these controls; undefined if one can. */
  private findObstacle(claims: readonly string[]): string | undefined {
    const { next } = this.roster;
    if (next.length >= MOST_PLAYERS)
      return `There are ${MOST_PLAYERS} players already, which is the most. Remove one first.`;
    for (const { player, claims: others = [] } of next) {
      const taken = others.flatMap(controlsClaimedBy);
      const shared = claims.find((name) => controlsClaimedBy(name).some((control) => taken.includes(control)));
      if (shared) return `Player ${player} has "${shared}" already. A control belongs to one player.`;
    }
    return undefined;
  }
}
