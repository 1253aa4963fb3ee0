// Which actors are the players, and which of a map's own would double one.
import { STATE } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import type { Level } from '../level/level.js';
import type { PlayerRules } from '../level/saves/level-restore.js';
import { Controller } from '../systems/controller/controller.js';

type Player = Actor & Controller;

const hasController = (actor: Actor): actor is Player => actor.has(Controller);
const sharesControls = (a: Player, b: Player): boolean => a.controls.up.some((name) => b.controls.up.includes(name));

/** Whether the controls steer an actor, or will when its player is there. */
export const isSteered = (actor: Actor): boolean => hasController(actor) && actor.controlsEnabled;

/** Whether an actor is one player's own. */
export const isNumbered = (actor: Actor): actor is Player => hasController(actor) && actor.player !== null;

/** Whether an actor waits for its player. */
export const isAway = (actor: Actor): boolean =>
  isNumbered(actor) && !actor[STATE].level.players.includes(actor.player ?? 0);

/** The actors of a level that wait for their players. */
export const awayIn = ({ actors }: Level): Actor[] => actors.withMixin(Controller).filter(isAway);

/** The actors of two different players never stand for each other. */
const mayBeOne = ({ player: a }: Player, { player: b }: Player): boolean => (a ?? b) === (b ?? a);

/** Whether a player stands for a map's own, from the best reason to the least. */
const LIKENESSES: readonly ((own: Player, player: Player) => boolean)[] = [
  (own, player): boolean =>
    own.player !== null && own.player === player.player && own.constructor === player.constructor,
  (own, player): boolean => own.constructor === player.constructor && own.name === player.name,
  (own, player): boolean => own.constructor === player.constructor,
  (own, player): boolean => own.controlsEnabled && sharesControls(own, player),
];

/** Pairs those of a map's own `Controller` actors that would double a carried one with that one. */
export function findDoubles(actors: readonly Actor[], carried: readonly Actor[]): Map<Actor, Actor> {
  const doubles = new Map<Actor, Actor>();
  const players = actors.filter(hasController);
  const unpaired = new Set(carried.filter(hasController));
  for (const isLike of LIKENESSES) {
    for (const actor of unpaired) {
      const double = players.find(
        (own) => own[STATE].object && !doubles.has(own) && mayBeOne(own, actor) && isLike(own, actor),
      );
      if (double && unpaired.delete(actor)) doubles.set(double, actor);
    }
  }
  return doubles;
}

/** A player outlives the object that it once started from, and no new object makes it again. */
export const PLAYER_RULES: PlayerRules = {
  outlivesObject: (actor, saved) => isSteered(actor) || (hasController(actor) && !saved.some(isSteered)),

  findOriginal(newcomer: Actor, saved: readonly Actor[]): Actor | undefined {
    if (!hasController(newcomer)) return undefined;
    // A second player with controls of its own is new, and so is a parked boat, unless it replaces one.
    const isRival = (player: Player): boolean =>
      player[STATE].object ? newcomer.controlsEnabled && sharesControls(newcomer, player) : true;
    const hasLostObject = (player: Player): number => Number(!player[STATE].object);
    const players = saved
      .filter(hasController)
      .filter((player) => mayBeOne(newcomer, player) && isRival(player))
      .sort((a, b) => hasLostObject(b) - hasLostObject(a));
    return LIKENESSES.map((isLike) => players.find((player) => isLike(newcomer, player))).find(Boolean);
  },
};
