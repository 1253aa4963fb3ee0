// Nothing in this folder imports Phaser, so the same actors play in Node under `openLevel`.
import { variant, type ActorKinds } from 'phaser-levelkit/core';
import { Enemy } from './enemy.js';
import { Gate } from './gate.js';
import { Plate } from './plate.js';
import { Player } from './player.js';
import { Spawner } from './spawner.js';

const large = { width: 24, height: 24, frameWidth: 24, frameHeight: 24, frameRate: 10 };
const small = { width: 12, height: 12, frameWidth: 12, frameHeight: 12, radius: 4 };

/** The actors, by their class in Tiled. */
export const actors: ActorKinds = {
  Player,
  Spawner,
  Gate,
  Plate,
  Slime: Enemy,
  Imp: variant(Enemy, { ...large, image: 'imp', maxSpeed: 52 }),
  Bat: variant(Enemy, { ...large, image: 'bat', maxSpeed: 66, accel: 140 }),
  Droplet: variant(Enemy, { ...small, image: 'droplet', maxSpeed: 28 }),
  Blot: variant(Enemy, { ...small, image: 'blot', maxSpeed: 38 }),
};
