import type { ActorLevel, ControlEvent } from 'phaser-levelkit/core';

/** Each stage's map has this many `Player` objects. */
export const MOST_PLAYERS = 4;

/** The controls of a player who joins by a press. A lone player runs by any keys, so no key that steers may add another. */
function controlsFor({ control, pad }: ControlEvent): string[] | undefined {
  if (control === 'Period') return ['Arrows', 'Period'];
  if (control === 'KeyH') return ['KeyI', 'KeyJ', 'KeyK', 'KeyL', 'KeyH'];
  return control === 'Pad.X' ? [`Pad${pad}`] : undefined;
}

/** Adds a player on this screen if the press is one that joins. If that player `mayLeave`, the same press leaves. */
export function seatPlayer(level: ActorLevel, event: ControlEvent, mayLeave: boolean): void {
  const controls = controlsFor(event);
  if (!controls) return;
  if (event.player === 1 && level.players.length < MOST_PLAYERS) level.addPlayer(controls);
  else if (event.player > 1 && mayLeave) level.removePlayer(event.player);
}
