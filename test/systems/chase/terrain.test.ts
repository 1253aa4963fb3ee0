import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Actor, Chase } from '../../../plugins/core.js';
import { startLevel } from '../../level/start-level.js';
import { cellsOf, distancesFrom } from '../../pathfinding/plain-routes.js';
import { Ball, Box, centerOf, Crate } from './chase-level.js';

const TILES = [
  ['#', 'Rock', { Collides: true }],
  ['~', 'Swamp', { Cost: 6 }],
  ['w', 'Water', { Collides: true, CollisionLayer: 'water' }],
  ['v', 'Ledge', { OneWay: 'down' }],
  ['>', 'Ledge', { OneWay: 'right' }],
  ['<', 'Ledge', { OneWay: 'left' }],
] as const;

/** A level of those tiles. With `hasProp` a speck in one corner lies off the grid, so that chasers go by their lattices. */
async function land(rows: string[], hasProp: boolean, objects = '') {
  const tiles = TILES.map(([, type, properties], id) => {
    const list = Object.entries(properties).map(([name, value]) => `<property name="${name}" value="${value}"/>`);
    return `<tile id="${id}" type="${type}"><properties>${list.join('')}</properties></tile>`;
  });
  const gids = Array.from(rows.join(''), (letter) => TILES.findIndex(([own]) => own === letter) + 1);
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const { level, run } = await startLevel(
    `<map orientation="orthogonal" ${size} tilewidth="32" tileheight="32">
      <tileset firstgid="1" name="land" tilewidth="32" tileheight="32" tilecount="6" columns="6">
        <image source="land.png" width="192" height="32"/>${tiles.join('')}
      </tileset>
      <layer name="Ground" ${size}><data encoding="csv">${gids.join()}</data></layer>
      <objectgroup name="Objects">${objects}</objectgroup>
    </map>`,
    { actors: { Ball } },
  );
  if (hasProp) level.actors.spawn(Crate, { x: -1, y: -1, width: 1, height: 1 });
  const at = (letter: string) => centerOf(cellsOf({ rows }).find(({ x, y }) => rows[y][x] === letter)!);
  /** Sends an actor to `g`. Tells how that ended, which letters it crossed, and how many cells it went over each. */
  const send = (actor: Actor & Chase) => {
    const journey = actor.moveTo(at('g'));
    const crossed: Record<string, number> = {};
    for (let step = 0; step < 900 && journey.status === 'moving'; step++) {
      const { x, y } = actor;
      run();
      const letter = rows[Math.floor(actor.y / 32)][Math.floor(actor.x / 32)];
      crossed[letter] = (crossed[letter] ?? 0) + level.distance({ x, y }, actor) / 32;
    }
    return { status: journey.status, crossed };
  };
  return { level, run, at, send };
}

const RIVER = (letter: string) => [`c..${letter}..g`, `...${letter}...`, `...${letter}...`, '...b...'];

describe.each([
  ['a circle', Ball, { radius: 10 }, false],
  ['a box', Box, {}, false],
  ['a circle among props', Ball, { radius: 10 }, true],
  ['a box that moves by cell', Box, { movesByCell: true }, false],
])('%s', (_, Class, size, hasProp) => {
  const cross = async (rows: string[], settings = {}) => {
    const { level, at, send } = await land(rows, hasProp);
    return send(level.actors.spawn(Class, { ...at('c'), ...size, ...settings }));
  };

  test.each([
    ['goes round dear ground', '~', {}, false],
    ['crosses it if its own costs say so', '~', { costs: { Swamp: 1.5 } }, true],
    ['goes round tiles on another layer', 'w', {}, false],
    ['crosses those that its mask leaves out', 'w', { collisionMask: ['walls'] }, true],
    ['goes round those that stop it although walls do not', 'w', { collisionMask: ['water'] }, false],
  ])('%s', async (_, letter, settings, crosses) => {
    const { status, crossed } = await cross(RIVER(letter), settings);
    // The route's diagonal touches a corner of the river, which a body that turns there may clip.
    expect([status, crossed[letter] > 0.25, 'b' in crossed]).toEqual(['arrived', crosses, !crosses]);
  });

  test('never enters ground that costs Infinity, though no other way leads to its goal', async () => {
    const { status, crossed } = await cross(RIVER('~').slice(0, 3), { costs: { Swamp: Infinity } });
    expect([status, '~' in crossed]).toEqual(['unreachable', false]);
  });

  test('jumps down a ledge, goes round it on the way up, and gives up where it cannot', async () => {
    const rows = ['c....', '.....', 'vvvvb', '.....', 'g....'];
    expect(await cross(rows)).toEqual({
      status: 'arrived',
      crossed: expect.not.objectContaining({ b: expect.anything() }),
    });
    expect(await cross(rows.toReversed())).toMatchObject({ status: 'arrived', crossed: { b: expect.anything() } });
    expect((await cross(rows.toReversed().with(2, 'vvvvv'))).status).toBe('unreachable');
  });

  test('goes round only the static actors that stop it', async () => {
    for (const collisionLayer of ['fences', 'webs']) {
      const { level, at, send, run } = await land(RIVER('.'), hasProp);
      const actor = level.actors.spawn(Class, { ...at('c'), ...size, collisionMask: ['walls', 'fences'] });
      run(2);
      level.actors.spawn(Crate, { x: 112, y: 48, width: 32, height: 96, collisionLayer });
      const { status, crossed } = send(actor);
      expect([status, 'b' in crossed]).toEqual(['arrived', collisionLayer === 'fences']);
    }
  });

  test("pays little more than Dijkstra's cheapest route on random ground", () => {
    const row = fc.string({ unit: fc.constantFrom('.', '.', '~'), minLength: 9, maxLength: 9 });
    return fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 7, maxLength: 7 }), async (ground) => {
        const rows = ground.with(0, `c${ground[0].slice(1)}`).with(6, `${ground[6].slice(1)}g`);
        const best = distancesFrom({ rows }, { x: 0, y: 0 }, ({ x, y }) => (rows[y][x] === '~' ? 6 : 1))[6][8];
        const { status, crossed } = await cross(rows);
        const cost = Object.entries(crossed).reduce(
          (sum, [letter, cells]) => sum + cells * (letter === '~' ? 6 : 1),
          0,
        );
        expect([status, cost < 1.25 * best]).toEqual(['arrived', true]);
      }),
      { numRuns: 10 },
    );
  });
});

test('a chaser takes its costs from Tiled, as text or as a class value', async () => {
  const ball = (property: string) => `<object type="Ball" x="0" y="0"><properties>${property}</properties></object>`;
  const text = (value: string) => ball(`<property name="Costs" value="${value}"/>`);
  const members = '<properties><property name="Swamp" type="float" value="2.5"/></properties>';
  const objects =
    text(' Swamp = 2.5; Deep Water: infinity, ') + ball(`<property name="Costs" type="class">${members}</property>`);
  const { level } = await land(RIVER('~'), false, objects);
  expect(level.actors.ofClass(Ball).map(({ costs }) => costs)).toEqual([
    { Swamp: 2.5, 'Deep Water': Infinity },
    { Swamp: 2.5 },
  ]);
  await expect(land(RIVER('~'), false, text('Swamp 2'))).rejects.toThrow(/costs takes names with numbers/);
});

test('a cost of 0 is an error that names the chaser', async () => {
  const { level, at, run } = await land(RIVER('~'), false);
  level.actors.spawn(Ball, { ...at('c'), name: 'Bob', costs: { Swamp: 0 } });
  expect(() => run()).toThrow(/"Bob".*Swamp/);
});

describe.each([
  ['a circle', Ball, { radius: 6 }],
  ['a box', Box, { width: 12, height: 12 }],
])('%s at a gap between two crates', (_, Class, size) => {
  /** The crates leave 20 pixels of the door `d`, before which `letter` lies. The long way leads over `b`. */
  const scene = async (letter: string, settings = {}) => {
    const parts = await land(['..##...', `c.${letter}d..g`, '..##...', '...#...', '...#...', '...b...'], false);
    const { actors } = parts.level;
    for (const y of [35, 61]) actors.spawn(Crate, { x: 112, y, width: 8, height: 6 });
    return { ...parts, actor: actors.spawn(Class, { ...parts.at('c'), ...size, ...settings }) };
  };

  test.each([
    ['takes it over plain ground', '.', {}, true],
    ['goes round if dear ground lies before it', '~', { costs: { Swamp: 20 } }, false],
    ['goes round if ground that it avoids does', '~', { costs: { Swamp: Infinity } }, false],
    ['takes it if that ground is cheap enough', '~', { costs: { Swamp: 2 } }, true],
    ['goes round water before it', 'w', {}, false],
    ['takes it over water that its mask leaves out', 'w', { collisionMask: ['walls', 'actors'] }, true],
    ['takes it over a ledge that it may enter', '>', {}, true],
    ['goes round a ledge that it may not', '<', {}, false],
  ])('%s', async (_, letter, settings, takesGap) => {
    const { actor, send } = await scene(letter, settings);
    const { status, crossed } = send(actor);
    expect([status, 'd' in crossed, 'b' in crossed]).toEqual(['arrived', takesGap, !takesGap]);
  });

  test.each([
    ['opens', '#', null, true],
    ['shuts', '.', 1, false],
  ])('follows an edit that %s it on the way', async (_, letter, gid, takesGap) => {
    const { actor, send, level, run, at } = await scene(letter);
    actor.moveTo(at('g'));
    for (let step = 0; step < 6; step++) run();
    level.layer('Ground').setTile(2, 1, gid);
    const { status, crossed } = send(actor);
    expect([status, 'd' in crossed, 'b' in crossed]).toEqual(['arrived', takesGap, !takesGap]);
  });
});
