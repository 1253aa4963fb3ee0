import { Actor, type Point } from 'phaser-levelkit/core';
import { playersIn, type Player } from './player.js';
import { PopUp } from './pop-up.js';

/** After this many misses there is no room at the right distance, and the enemy waits for the next wave. */
const TRIES = 100;

/** Sends in waves of one kind of enemy, away from the players. Tiled's properties set these fields. */
export class Spawner extends Actor {
  /** A name in index.ts. */
  kind: string = 'Slime';
  /** How many there are from the start. */
  firstWave: number = 0;
  waveSize: number = 1;
  /** Seconds between waves. */
  interval: number = 1;
  /** The most of this kind at one time. */
  limit: number = 30;
  /** Enemies appear between these distances from the nearest player, in pixels. */
  nearest: number = 130;
  farthest: number = 280;

  override onBeginPlay(): void {
    this.send(this.firstWave);
    this.every(this.interval, 'send', this.waveSize);
  }

  send(count: number): void {
    const { actors } = this.level;
    const players = playersIn(this.level);
    if (players.length === 0) return;
    const room = this.limit - actors.named(this.kind).length;
    for (let left = Math.min(count, room); left > 0; left--) {
      const place = this.placeAwayFrom(players);
      if (place) actors.spawn(this.kind, { ...place, layerName: players[0].layerName }).addComponent(new PopUp());
    }
  }

  private placeAwayFrom(players: Player[]): Point | undefined {
    const { map, paths, random } = this.level;
    for (let tries = 0; tries < TRIES; tries++) {
      const cell = { x: random.integer(0, map.width - 1), y: random.integer(0, map.height - 1) };
      const place = paths.centerOf(cell);
      const distance = Math.min(...players.map((player) => this.level.distance(player, place)));
      const isInRange = distance >= this.nearest && distance <= this.farthest;
      if (isInRange && players.some((player) => paths.isReachable(cell, paths.cellAt(player)))) return place;
    }
    return undefined;
  }
}
