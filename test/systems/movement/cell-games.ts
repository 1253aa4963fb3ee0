// Levels of actors that move by cell, with a referee that holds them to the rules in every step.
import { expect } from 'vitest';
import { Actor, Chase, compose, Controller, Movement, RectCollider } from '../../../plugins/core.js';
import { startLevel } from '../../level/start-level.js';
import { cellsOf, mapOf } from '../../pathfinding/plain-routes.js';

export const TILE = 32;

export class Crate extends compose(Actor, Movement, RectCollider) {
  entered = [];
  onEnterCell({ x, y }) {
    this.entered.push([x, y]);
  }
}

export class Npc extends compose(Crate, Chase) {
  movesByCell = true;
  strategy = 'stand';
  maxSpeed = 120;
  outcome = null;
  noteOutcome(outcome) {
    this.outcome = outcome;
  }
}

export class Keeper extends compose(Crate, Controller) {
  movesByCell = true;
  maxSpeed = 120;
}

/** The centre of a body of `size` by `size` cells that is in a cell. */
export const centerOf = ({ x, y }, size = 1) => ({ x: TILE * (x + size / 2), y: TILE * (y + size / 2) });
const sizeOf = (actor) => Math.ceil((actor.colliderWidth || actor.width) / TILE);
/** The cell that an actor is in, with a fraction while it is between two. */
export const cellOf = (actor) =>
  [actor.x, actor.y].map((value) => Math.round((value / TILE - sizeOf(actor) / 2) * 100) / 100 + 0);
export const isOnCell = (actor) => cellOf(actor).every(Number.isInteger);

/** Starts a level. Every letter in its rows is floor. */
export async function cellGame(plan, options = {}) {
  const { level } = await startLevel(mapOf(plan), { actors: { Crate, Npc, Keeper }, ...options });
  const marked = (letter) => cellsOf(plan).filter(({ x, y }) => plan.rows[y][x] === letter);
  const overlap = (a, b) => {
    const { x, y } = level.offset(a, b);
    const reach = ((a.colliderWidth || a.width) + (b.colliderWidth || b.width)) / 2 - 0.1;
    return Math.abs(x) < reach && Math.abs(y) < reach;
  };
  const overlapping = () => {
    const all = level.actors.all();
    return all.flatMap((a, index) => all.slice(index + 1).flatMap((b) => (overlap(a, b) ? [[a, b]] : [])));
  };
  const game = {
    level,
    marked,
    overlapping,
    /** The steps in which any two bodies have overlapped. */
    overlaps: 0,
    at: (letter) => centerOf(marked(letter)[0]),
    spawn: (Class, letter, settings = {}) =>
      marked(letter).map((cell) => level.actors.spawn(Class, { ...centerOf(cell), ...settings })),
    /** Steps until the condition holds, and returns whether it does. */
    run(seconds, until = () => false) {
      for (let step = 0; step < seconds * 60; step++) {
        level.step();
        if (overlapping().length > 0) game.overlaps++;
        if (until()) return true;
      }
      return false;
    },
    /** Steps until all the journeys have ended, and returns how. */
    finish(journeys, seconds = 30) {
      game.run(seconds, () => journeys.every(({ status }) => status !== 'moving'));
      return journeys.map(({ status }) => status);
    },
    /** All stand on cells of their own. */
    expectOrder() {
      game.run(1.5);
      expect(
        level.actors
          .all()
          .filter((actor) => !isOnCell(actor) || actor.isMoving)
          .map(cellOf),
      ).toEqual([]);
      expect(overlapping().map((pair) => pair.map(cellOf))).toEqual([]);
    },
  };
  return game;
}
