import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Actor, Chase, CircleCollider, compose, Movement } from '../../../../plugins/core.js';
import { SUITE_VERSION } from '../../../../plugins/level/saves/exact/fingerprint.js';
import { Hero, play, savedText, sketch } from '../play-game.js';

class Bat extends compose(Actor, Movement, CircleCollider, Chase) {
  radius = 5;
}
const ROOM = ['H.......', '..####..', '..#..#..', '........'];

/** A game in which a crowd has chased the hero for a while, and some of it has died, in each of two rooms. */
async function crowded() {
  const game = await play({ Bat }, { a: sketch(ROOM), b: sketch(ROOM) });
  for (const key of 'ab') {
    game.travel(key);
    const { actors, random } = game.current;
    for (let step = 0; step < 60; step++) {
      actors.spawn(Bat, { x: random.between(100, 120), y: random.between(10, 50) });
      game.current.step();
      if (step % 4 === 3) random.pick(actors.ofClass(Bat)).destroy();
    }
  }
  return game;
}

/** The checksums of the steps that follow, in both rooms. */
const courseOf = (game) =>
  [...'ba'].flatMap((key) => {
    game.travel(key);
    return Array.from({ length: 40 }, () => (game.current.step(), game.current.checksum()));
  });

async function courseFrom(saved, actors = {}, options = {}) {
  const game = await play({ Bat, ...actors }, { a: sketch(ROOM), b: sketch(ROOM), ...options });
  game.restore(saved);
  return courseOf(game);
}

const withoutExact = (saved) => ({ ...saved, levels: saved.levels.map((level) => ({ ...level, exact: undefined })) });

test('a saved game goes on exactly in each room, also if a database has sorted its keys or it is saved again', async () => {
  const game = await crowded();
  const text = savedText(game);
  const course = courseOf(game);
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  expect(await courseFrom(JSON.parse(text, sorted))).toEqual(course);
  game.restore(text);
  expect(await courseFrom(game.save())).toEqual(course);
  expect(await courseFrom(withoutExact(JSON.parse(text)))).not.toEqual(course);
});

test('a save that was changed in any way goes on as one without the section', async () => {
  const text = savedText(await crowded());
  const changes = [
    ({ exact }) => exact.entries.reverse(),
    ({ exact }) => exact.entries.at(-1).push(['*', 1e12]),
    ({ exact }) => (exact.entries = exact.entries.map((entry) => entry.map((value) => (value === -1 ? 0 : value)))),
    ({ exact }) => delete exact.shapes,
    (level) => (level.exact = 7),
    (_, { entries: [hero] }) => hero[6]++,
  ];
  for (const change of changes) {
    const saved = JSON.parse(text);
    for (const level of saved.levels) change(level, saved);
    expect(await courseFrom(saved), String(change)).toEqual(await courseFrom(withoutExact(saved)));
  }
});

test.each([
  ['gameVersion', {}, { gameVersion: 1 }],
  ['a mixin', { Hero: compose(Hero, Chase) }, {}],
  ['the tiles', {}, { a: sketch(ROOM.with(3, '...#....')), b: sketch(ROOM.with(3, '...#....')) }],
  ['the objects', {}, { a: sketch(ROOM.with(3, '...B....')), b: sketch(ROOM.with(3, '...B....')) }],
])('after an update of %s, the section is not used', async (_, actors, options) => {
  const game = await crowded();
  // Each room has the hero's class in it.
  game.current.actors.spawn(Hero, { x: 8, y: 56 });
  game.travel('a', { carry: game.hero });
  game.travel('b', { carry: [] });
  const saved = game.save();
  expect(await courseFrom(saved, actors, options)).toEqual(await courseFrom(withoutExact(saved), actors, options));
});

test('a save from within a step has no exact section', async () => {
  const game = await play();
  let saved;
  game.hero.update = () => (delete game.hero.update, (saved = game.current.save()));
  game.current.step();
  expect(['exact' in saved, 'exact' in game.current.save()]).toEqual([false, true]);
});

test("the fingerprint has the package's version", () => {
  expect(SUITE_VERSION).toBe(
    JSON.parse(readFileSync(new URL('../../../../package.json', import.meta.url), 'utf8')).version,
  );
});
