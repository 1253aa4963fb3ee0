import { onTestFinished, vi } from 'vitest';
import { Actor, CircleCollider, compose, Controller, Movement } from '../../../plugins/core.js';
import { openGame } from '../../../plugins/node/open-level.js';

export class Hero extends compose(Actor, Movement, CircleCollider, Controller) {
  radius = 6;
  foe = null;
}
export class Bat extends Actor {}

const propertyOf = ([name, value]) =>
  typeof value === 'object'
    ? { name, ...value }
    : { name, type: { string: 'string', number: 'float', boolean: 'bool' }[typeof value], value };

/** A map of 16 px tiles as data. `#` is a wall, and a letter is an object of the class, or the members, that `cast` gives it. */
export function sketch(rows, cast = { H: 'Hero', B: 'Bat' }) {
  const size = { width: rows[0].length, height: rows.length };
  const objects = [];
  rows.forEach((row, y) =>
    [...row].forEach((name, x) => {
      if (!cast[name]) return;
      const { properties = {}, ...own } = typeof cast[name] === 'string' ? { type: cast[name] } : cast[name];
      const box = { x: 16 * x, y: 16 * y, width: 16, height: 16 };
      objects.push({
        id: name.charCodeAt(0),
        name,
        ...box,
        properties: Object.entries(properties).map(propertyOf),
        ...own,
      });
    }),
  );
  const tile = { tilewidth: 16, tileheight: 16 };
  const data = [...rows.join('')].map((cell) => Number(cell === '#'));
  return {
    type: 'map',
    orientation: 'orthogonal',
    ...size,
    ...tile,
    tilesets: [{ firstgid: 1, name: 'stone', image: 'stone.png', imagewidth: 32, imageheight: 16, ...tile }],
    layers: [
      { id: 1, name: 'Collision', type: 'tilelayer', ...size, data },
      { id: 2, name: 'Things', type: 'objectgroup', objects },
    ],
  };
}

/** Opens a game of the levels `a` and `b`, with its `hero`, and the `warnings` that it has given. */
export async function play(actors = {}, { a = sketch(['H...']), b = sketch(['...B']), ...options } = {}) {
  const levels = b ? { a, b } : { a };
  const game = await openGame({ levels, firstLevel: 'a', actors: { Hero, Bat, ...actors }, ...options });
  const warnings = [];
  const warn = vi.spyOn(console, 'warn').mockImplementation((text) => warnings.push(text));
  onTestFinished(() => warn.mockRestore());
  return Object.defineProperties(game, {
    warnings: { value: warnings },
    hero: { get: () => game.current.actors.withMixin(Controller)[0] },
  });
}

export const savedText = (game) => JSON.stringify(game.save());

/** Restores a game from its own save, and gives its hero. */
export function reload(game) {
  game.restore(savedText(game));
  return game.hero;
}

/** A later version of a game, which has gone on from that one's save. */
export async function update(game, actors, options) {
  const saved = savedText(game);
  const next = await play(actors, options);
  next.restore(saved);
  return next;
}
