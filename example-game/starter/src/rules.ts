import { GameInstance, type ActorLevel, type ControlEvent } from 'phaser-levelkit/core';
import { Hero, MAX_HP } from './actors/hero.js';

/** How many gems win the game. */
export const GOAL = 7;

/** What outlives a room, and belongs to no single actor. */
export class Rules extends GameInstance {
  gems: number = 0;

  override onLevelEnter(level: ActorLevel): void {
    level.input.bind('spin', ['Space', 'Pad.A']);
    level.input.bind('again', ['KeyR']);
  }

  /** The map has a hero for player 1. Any other player gets one beside it. */
  override onPlayerJoin(player: number): void {
    const heroes = this.level.actors.ofClass(Hero);
    if (heroes.length === 0 || heroes.some((hero) => hero.player === player)) return;
    const [from] = heroes;
    this.level.actors.spawn(Hero, { player, image: 'friend', x: from.x, y: from.y + 16 }, { from });
  }

  override update(): void {
    this.level.isPaused = this.gems >= GOAL;
  }

  override onPress({ control }: ControlEvent): void {
    if (control !== 'again' || this.gems < GOAL) return;
    const { actors, rooms } = this.level;
    this.gems = 0;
    for (const hero of actors.ofClass(Hero)) hero.hp = MAX_HP;
    rooms.forget('garden');
    rooms.forget('cellar');
    rooms.travel('garden', { at: 'Start' });
  }
}
