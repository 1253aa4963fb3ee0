import { variant, type ActorKinds } from 'phaser-levelkit/core';
import { Enemy } from './enemy.js';
import { Apple, Poison } from './food.js';
import { Hedgehog } from './hedgehog.js';
import { hunt } from './hunt.js';

// A ghost is an enemy whose mask leaves out the walls. Speeds are in px/s, and a cell is 16 px.
const hunter = { maxSpeed: 24, collisionMask: ['hedgehog', 'walls'] };
const ghost = { maxSpeed: 12, collisionMask: ['hedgehog'] };

/** The actors by their class in Tiled. Each has that class from its tile in garden.tsx. */
export const CAST: ActorKinds = {
  Hedgehog,
  Apple,
  Poison,
  Hunter: variant(Enemy, { ...hunter, image: 'fox', strategy: hunt }),
  TrickyHunter: variant(Enemy, { ...hunter, image: 'wolf', strategy: 'tricky' }),
  Ghost: variant(Enemy, { ...ghost, image: 'ghost', strategy: 'assault' }),
  TrickyGhost: variant(Enemy, { ...ghost, image: 'wisp', strategy: 'tricky' }),
};
