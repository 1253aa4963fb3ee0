import { Actor, RectCollider, StillImage, compose } from 'phaser-levelkit/core';
import type { Hero } from './hero.js';

/** A solid thing that the hero can walk up to and use. */
export abstract class Usable extends compose(Actor, RectCollider, StillImage) {
  /** What the HUD offers, such as "Open". With none, the thing cannot be used. */
  abstract verb: string;

  abstract use(hero: Hero): void;
}
