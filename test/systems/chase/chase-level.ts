// Levels with a player and chasers, for the tests of Chase.
import { createLevel, GameRegistry } from '../../../plugins/systems/game-registry.js';
import { Actor, Chase, CircleCollider, compose, Controller, Movement, RectCollider } from '../../../plugins/core.js';
import type { Hit, Point } from '../../../plugins/core.js';
import { Input } from '../../../plugins/input/input.js';
import { readLevelFiles } from '../../../plugins/level/level-files.js';
import { mapGrid } from '../../../plugins/tilemap/map-grid.js';
import { MemoryFiles } from '../../files/memory-files.js';
import { buildCache } from '../../pathfinding/cache/at-once.js';
import { cellsOf, mapOf, type Plan } from '../../pathfinding/plain-routes.js';

export class Player extends compose(Actor, Movement, CircleCollider, Controller) {
  hits = 0;

  onHit({ other }: Hit) {
    if (other?.has(Chase)) this.hits++;
  }
}

export class Ball extends compose(Actor, Movement, CircleCollider, Chase) {}
export class Box extends compose(Actor, Movement, RectCollider, Chase) {}
export class Wisp extends compose(Actor, Movement, Chase) {}
export class Crate extends compose(Actor, RectCollider) {}

export const centerOf = ({ x, y }: Point) => ({ x: 32 * x + 16, y: 32 * y + 16 });

/** Starts a level. Every letter in its rows is floor, and `at` gives its centre. */
export async function chaseLevel(
  layout: string[] | Plan,
  { source = 'live', seed = 1, strategies = {}, ...map }: Record<string, unknown> = {},
) {
  const plan = Array.isArray(layout) ? { rows: layout } : layout;
  const warn = (problem: string) => {
    throw new Error(problem);
  };
  const registry = new GameRegistry();
  registry.registerAll({ Player, Ball, Box, Crate });
  registry.strategies.registerAll(strategies);
  const files = await readLevelFiles('a.tmx', new MemoryFiles({ 'a.tmx': mapOf(plan, map) }), warn);
  const cache = source === 'cache' ? buildCache(mapGrid(files.map, files.geometry)) : null;
  const level = createLevel({ ...files, cache, registry, input: new Input(), seed, strict: true, warn });
  level.begin();
  const at = (letter: string) => centerOf(cellsOf(plan).find(({ x, y }) => plan.rows[y][x] === letter)!);
  /** Steps until the condition holds, and returns the seconds that took; Infinity if `seconds` were not enough. */
  const run = (seconds: number, until: () => unknown = () => false) => {
    for (let step = 1; step <= Math.round(seconds * 60); step++) {
      level.step();
      if (until()) return step / 60;
    }
    return Infinity;
  };
  const spawn = <T extends Actor>(Class: new () => T, letter: string, settings = {}) =>
    level.actors.spawn(Class, { ...at(letter), ...settings });
  /** How far an actor travels in some seconds. */
  const travel = (actor: Actor, seconds: number) => {
    let [last, sum] = [{ x: actor.x, y: actor.y }, 0];
    run(seconds, () => void ([sum, last] = [sum + level.distance(last, actor), { x: actor.x, y: actor.y }]));
    return sum;
  };
  return { level, at, run, spawn, travel };
}
