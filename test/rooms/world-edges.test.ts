import { expect, test } from 'vitest';
import { Actor, CircleCollider, compose, Controller, Movement, RectCollider, variant } from '../../plugins/core.js';
import { openRooms, room } from './open-rooms.js';

class Hero extends compose(Actor, Movement, CircleCollider, Controller) {
  override radius = 6;
  override colliderOffsetY = 4;
}

class Walker extends compose(Actor, Movement, RectCollider, Controller) {
  override movesByCell = true;
  override colliderWidth = 20;
  override colliderHeight = 20;
}

/** `b` lies to the right of `a` and a cell lower, with a wall and a blocking area on its left edge. `c` lies above `a`. */
async function open(Kind, cell) {
  const maps = [
    { fileName: 'a.tmx', x: -320, y: 0 },
    { fileName: 'b.tmx', x: 0, y: 32 },
    { fileName: 'c.tmx', x: -256, y: -192 },
  ];
  const files = {
    'land.world': JSON.stringify({ maps }),
    'a.tmx': room([{ class: 'Hero', cell }]),
    'b.tmx': room([{ class: 'BlockingArea', cell: [0, 3] }], ['....', '....', '#...', '....', '....']),
    'c.tmx': room([{ class: 'Hero', cell: [5, 0] }]),
  };
  const { game, run } = await openRooms(files, { actors: { Hero: variant(Kind, { maxSpeed: 120 }) } });
  const hero = game.current.actors.first(Kind);
  const inWorld = () => {
    const { x, y } = maps.find(({ fileName }) => fileName[0] === game.current.key);
    return { x: x + hero.x, y: y + hero.y };
  };
  return { game, run, hero, inWorld, input: game.current.input };
}

test.each([
  [Hero, 12],
  [Walker, 32],
])('%o walks over an edge and back, and never jumps further than its own size', async (Kind, size) => {
  const { game, run, hero, inWorld, input } = await open(Kind, [8, 1]);
  const keys = ['a'];
  const walk = (control, steps) => {
    input.press(control);
    for (let step = 0; step < steps; step++) {
      const before = inWorld();
      run();
      expect(Math.hypot(inWorld().x - before.x, inWorld().y - before.y)).toBeLessThan(size + 2.1);
      if (game.current.key !== keys.at(-1)) keys.push(game.current.key);
    }
    input.release(control);
  };
  walk('ArrowRight', 60);
  expect(hero.x).toBeGreaterThan(60);
  expect(hero.y).toBeCloseTo(16);
  walk('ArrowLeft', 90);
  walk('ArrowUp', 60);
  expect([keys, game.current.actors.all()]).toEqual([['a', 'b', 'a', 'c'], [hero]]);
});

test.each([
  ['no map', 0],
  ['a wall', 3],
  ['a blocking area', 4],
])('an edge with %s beyond stops the actor', async (_, row) => {
  for (const Kind of [Hero, Walker]) {
    const { game, run, hero, input } = await open(Kind, [8, row]);
    input.press('ArrowRight');
    run(60);
    expect([game.current.key, Math.round(hero.x)]).toEqual(['a', Kind === Hero ? 314 : 304]);
  }
});

test('a wall that has been opened in a remembered neighbour lets the actor through', async () => {
  const { game, run, input } = await open(Hero, [8, 3]);
  game.travel('b', { carry: [] });
  game.current.layer('Collision').setTile(0, 2, null);
  game.travel('a');
  input.press('ArrowRight');
  run(60);
  expect(game.current.key).toBe('b');
});

test('patterns place the maps by their names', async () => {
  const pattern = { regexp: 'm_(-?\\d+)_(-?\\d+)\\.', multiplierX: 320, multiplierY: 192, offsetX: 7, offsetY: -9 };
  const files = {
    'land.world': `\uFEFF${JSON.stringify({ patterns: [pattern], type: 'world' })}`,
    'm_0_0.tmx': room([{ class: 'Hero', cell: [0, 2] }]),
    'm_-1_0.tmx': room(),
    'm_0_0.pfd.txt': 'no map',
  };
  const { game, run } = await openRooms(files, { actors: { Hero }, firstLevel: 'm_0_0' });
  game.current.input.press('ArrowLeft');
  run(30);
  expect([game.current.key, game.current.actors.first(Hero).y]).toEqual(['m_-1_0', 80]);
});

test.each([
  [{ maps: [] }, 'has 0 maps'],
  [{ maps: [{ x: 1 }] }, '"fileName" is missing'],
  [{ maps: [{ fileName: 'a.tmx', x: 'left' }] }, '"x" is "left"'],
  [{ maps: [{ fileName: 'a.tmx' }, { fileName: 'a.tmj' }] }, 'both have the key "a"'],
  [{ patterns: [{ regexp: '(\\d+)' }] }, 'two captures'],
  [{ patterns: [{ regexp: '(a)(.)' }] }, 'captures no numbers in a.tmx'],
  [{ layers: [] }, 'not a Tiled world'],
])('the world %j is refused', async (world, message) => {
  await expect(openRooms({ 'land.world': JSON.stringify(world), 'a.tmx': room() })).rejects.toThrow(message);
});

/** Player 1 has the arrows and player 2 WASD, on two maps side by side. */
async function openForTwo(Kind, cells) {
  const maps = ['a', 'b'].map((key, at) => ({ fileName: `${key}.tmx`, x: 320 * at, y: 0 }));
  const heroes = cells.map((cell, at) => ({ class: 'Hero', cell, properties: { Player: at + 1 } }));
  const files = { 'land.world': JSON.stringify({ maps }), 'a.tmx': room(heroes), 'b.tmx': room() };
  const { game, run } = await openRooms(files, { actors: { Hero: variant(Kind, { maxSpeed: 120 }) }, syncTest: 2 });
  game.current.addPlayer(['WASD']);
  /** Holds some keys, and gives the maps that the game has been on meanwhile. */
  const hold = (controls, steps) => {
    let keys = game.current.key;
    for (const control of controls) game.current.input.press(control);
    for (let step = 0; step < steps; step++) if ((run(), !keys.endsWith(game.current.key))) keys += game.current.key;
    game.current.input.releaseAll();
    run(20);
    return keys;
  };
  return { game, hold };
}

test.each([Hero, Walker])('%o that is taken along does not walk straight back', async (Kind) => {
  const { hold } = await openForTwo(Kind, [
    [9, 1],
    [5, 4],
  ]);
  expect([hold(['ArrowRight', 'KeyA'], 90), hold(['KeyA'], 40)]).toEqual(['ab', 'ba']);
});

test.each([Hero, Walker])('edgeTravel waits for every %o, in a queue too, or forbids', async (Kind) => {
  const { game, hold } = await openForTwo(Kind, [
    [9, 1],
    [6, 1],
  ]);
  game.edgeTravel = 'all';
  expect(hold(['ArrowRight'], 30)).toBe('a');
  game.edgeTravel = 'never';
  expect(hold(['ArrowRight', 'KeyD'], 70)).toBe('a');
  game.edgeTravel = 'all';
  expect(hold(['ArrowRight', 'KeyD'], 20)).toBe('ab');
});
