// Nothing in this folder imports Phaser, so the same game plays in Node under `openGame`.
import { variant, type ActorKinds } from 'phaser-levelkit/core';
import { Bomb } from './bomb.js';
import { Enemy, Frog, Golem, Guard } from './enemies.js';
import { Hero } from './hero.js';
import { Beacon, Gran } from './story.js';
import { Block, Chest, Door, Gate, House, Pickup, Plate, Sign } from './things.js';

/** The actors, by their class in Tiled. */
export const actors: ActorKinds = {
  ...{ Hero, Bomb, Frog, Guard, Golem, Beacon, Block, Chest, Door, Gate, House, Plate, Sign },
  Villager: Gran,
  Boar: variant(Enemy, { image: 'boar', costs: { Mud: Infinity } }),
  Coin: variant(Pickup, { image: 'coin', framesPerRow: 4 }),
  Heart: variant(Pickup, { image: 'heart', framesPerRow: 2 }),
  Ember: variant(Pickup, { image: 'ember', framesPerRow: 3 }),
};
