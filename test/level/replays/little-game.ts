// A small game that uses every kind of input, and notes all that it is told.
import { Actor, Chase, CircleCollider, compose, Controller, Movement } from '../../../plugins/core.js';
import { makeMap } from '../../maps/make-map.js';

export const NAMES = ['KeyW', 'KeyD', 'Space', 'Pointer', 'Pad.A', 'Pad2.A', 'Pad.LeftStickRight', 'fire'];

export class Player extends compose(Actor, Movement, CircleCollider, Controller) {
  radius = 10;
  shots = 0;

  onPress({ control }) {
    if (control === 'fire') this.shots += this.level.random.integer(1, 9);
  }

  onHold() {}
}

export class Witness extends Actor {
  static unsaved = ['seen'];
  seen: unknown[] = [];

  onPress(event) {
    this.seen.push({ ...event });
  }

  onRelease(event) {
    this.seen.push({ ...event });
  }

  onHold(event) {
    this.seen.push({ ...event });
  }

  update() {
    const { input, stepCount } = this.level;
    const polls = NAMES.map((name) => [
      input.isHeld(name),
      input.wasPressed(name),
      input.wasReleased(name),
      input.value(name),
    ]);
    this.seen.push([stepCount, { ...input.pointer }, input.isTouch, polls]);
  }
}

export class Chaser extends compose(Actor, Movement, CircleCollider, Chase) {
  radius = 10;
}

export const actors = { Player, Chaser, Witness };
export const ROWS = ['############', '#..........#', '#...##.....#', '#...##.....#', '#..........#', '############'];
export const OBJECTS = [
  { class: 'Player', cell: [1, 4] },
  { class: 'Chaser', cell: [10, 1] },
];
export const MAP = makeMap(ROWS, { objects: OBJECTS });
