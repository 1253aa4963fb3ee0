import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Actor, Chase, CircleCollider, compose, Controller, controlsOf } from '../../../plugins/core.js';
import { Movement, RectCollider } from '../../../plugins/core.js';
import { OPEN_FIELD, startLevel } from '../../level/start-level.js';
import { makeMap } from '../../maps/make-map.js';

class Crate extends compose(Actor, Movement, RectCollider) {
  entered = [];
  onEnterCell({ x, y }) {
    this.entered.push([x, y]);
  }
}

/** A cell takes it 9.6 steps. */
class Hero extends compose(Crate, Controller) {
  movesByCell = true;
}

const at = (x, y) => ({ x: 32 * x + 16, y: 32 * y + 16 });
const cellOf = ({ x, y }) => [x, y].map((value) => Math.round(((value - 16) / 32) * 1e3) / 1e3 + 0);

async function play(settings = {}, rows = OPEN_FIELD, map = {}) {
  const started = await startLevel(rows, map);
  const { input, actors } = started.level;
  const tap = (key, steps = 15) => (input.press(key), input.release(key), started.run(steps));
  return { ...started, input, actors, tap, hero: actors.spawn(Hero, { ...at(1, 1), ...settings }) };
}

test('a tap steps one cell, and a held key walks at an even speed', async () => {
  const { hero, tap, input, run } = await play();
  tap('KeyD');
  expect([cellOf(hero), hero.entered, hero.facedCell, hero.isMoving]).toEqual([
    [2, 1],
    [[2, 1]],
    { x: 3, y: 1 },
    false,
  ]);
  input.press('KeyD');
  for (let step = 1; step <= 40; step++) {
    run();
    expect([hero.x, hero.velocityX]).toEqual([expect.closeTo(80 + (step * 200) / 60), expect.closeTo(200)]);
  }
  input.release('KeyD');
  run(15);
  expect([cellOf(hero), hero.entered.length, hero.velocityX]).toEqual([[7, 1], 6, 0]);
});

test('with a turn delay a tap in a new direction only turns', async () => {
  const { hero, tap, input, run } = await play({ turnDelay: 0.1 });
  input.press('KeyD');
  run(5);
  input.release('KeyD');
  run(15);
  expect([cellOf(hero), hero.facing]).toEqual([[1, 1], 0]);
  tap('KeyD');
  input.press('KeyS');
  run(17);
  expect(hero.entered).toEqual([
    [2, 1],
    [2, 2],
  ]);
});

test('a turn that is tapped early is kept, and one that is held waits for its opening', async () => {
  const { hero, tap, input, run } = await play({}, ['......', '......', '#.##.#', '......']);
  tap('KeyA', 3);
  tap('KeyW', 30);
  tap('KeyS');
  expect(hero.entered).toEqual([
    [0, 1],
    [0, 0],
    [0, 1],
  ]);
  hero.teleport(at(2, 1).x, at(2, 1).y);
  input.press('KeyD');
  run(2);
  input.press('KeyS');
  run(28);
  expect(hero.entered.slice(3)).toEqual([
    [3, 1],
    [4, 1],
    [4, 2],
  ]);
});

test('a small body does not start for a barred cell, but faces it and bumps', async () => {
  const { hero, tap, actors } = await play({ colliderWidth: 8, colliderHeight: 8 }, ['...', '#..', '...']);
  const door = actors.spawn(compose(Actor, CircleCollider), { ...at(2, 1), radius: 3 });
  const hits = [];
  hero.onHit = ({ other, normal }) => hits.push([other, normal.x]);
  tap('KeyA');
  tap('KeyD');
  expect([cellOf(hero), hero.facing, hits]).toEqual([
    [1, 1],
    0,
    [
      [null, 1],
      [door, -1],
    ],
  ]);
});

test('of two that set out for one cell, one goes', async () => {
  const { hero, actors, input, run } = await play({ controls: controlsOf('WASD') });
  const other = actors.spawn(Hero, { ...at(3, 1), controls: controlsOf('Arrows') });
  input.press('KeyD');
  input.press('ArrowLeft');
  run(30);
  expect([hero, other].map(cellOf)).toEqual([
    [2, 1],
    [3, 1],
  ]);
});

test('it does not set out for a cell that a chaser is entering', async () => {
  const { hero, actors, tap, run } = await play({ colliderWidth: 8, colliderHeight: 8 });
  const settings = { ...at(2, 2), movesByCell: true, maxSpeed: 40, colliderWidth: 8, colliderHeight: 8 };
  void actors.spawn(compose(Crate, Chase), settings).moveTo(at(2, 0));
  run(3);
  tap('KeyD', 5);
  expect([cellOf(hero), hero.facing]).toEqual([[1, 1], 0]);
});

test('a ledge lets it through one way only', async () => {
  const shapes = '<tile id="1"><properties><property name="OneWay" value="down"/></properties></tile>';
  const map = makeMap(['...', '...', '###', '...'])
    .replace('</tileset>', `${shapes}</tileset>`)
    .replace('name="Collision"', 'name="Top"');
  const { hero, tap } = await play({}, map);
  for (const key of ['KeyS', 'KeyS', 'KeyW', 'KeyW']) tap(key);
  expect(hero.entered).toEqual([
    [1, 2],
    [1, 3],
  ]);
});

test('a kick carries it, and it comes to rest on a cell', async () => {
  const { hero, tap, run } = await play();
  tap('KeyS', 2);
  hero.addImpulse(600, 0);
  run(40);
  expect([cellOf(hero), hero.entered, hero.facing]).toEqual([[4, 1], [[4, 1]], Math.PI / 2]);
});

test('the hook can stop it on the cell, and addInput walks it while its controls are off', async () => {
  const { hero, input, run } = await play();
  hero.addComponent({ onEnterCell: ({ x }) => (hero.controlsEnabled = x < 3) });
  input.press('KeyD');
  run(40);
  expect(cellOf(hero)).toEqual([3, 1]);
  hero.addInput(0, 1);
  run(15);
  expect(cellOf(hero)).toEqual([3, 2]);
});

test('it crosses a seam, by the centre of an offset collider', async () => {
  const settings = { y: 38, colliderOffsetY: 10 };
  const { hero, tap } = await play(settings, ['....', '....'], { properties: { IsLooping: true } });
  for (const key of ['KeyA', 'KeyA', 'KeyS']) tap(key);
  expect([hero.x, hero.y, hero.entered]).toEqual([
    expect.closeTo(112),
    expect.closeTo(6),
    [
      [0, 1],
      [3, 1],
      [3, 0],
    ],
  ]);
});

test('it turns back from what comes into its way', async () => {
  const { hero, tap, actors, run } = await play({ colliderWidth: 8 });
  tap('KeyD', 2);
  actors.spawn(compose(Actor, RectCollider), { ...at(2, 1), width: 8 });
  run(30);
  expect([cellOf(hero), hero.entered]).toEqual([[1, 1], []]);
});

test('moveTo leads a player that has Chase too', async () => {
  const { actors, run, tap, hero } = await play();
  hero.destroy();
  const both = actors.spawn(compose(Hero, Chase), { ...at(1, 1), movesByCell: true });
  void both.moveTo(at(5, 1));
  run(80);
  expect(both.entered.map(([x]) => x)).toEqual([2, 3, 4, 5]);
  tap('KeyS');
  expect([cellOf(both), both.entered.at(-1)]).toEqual([
    [5, 2],
    [5, 2],
  ]);
});

test('pushing follows the rules of Sokoban', async () => {
  const rows = ['#######', '#.....#', '#..#..#', '#.....#', '#.....#', '#######'];
  const WAYS = { KeyD: [1, 0], KeyA: [-1, 0], KeyS: [0, 1], KeyW: [0, -1] };
  const keys = fc.array(fc.constantFrom(...Object.keys(WAYS)), { minLength: 25, maxLength: 25 });
  const property = fc.asyncProperty(
    keys,
    fc.integer({ min: 1, max: 2 }),
    fc.constantFrom(200, 700, 2500),
    async (keys, pushLimit, maxSpeed) => {
      const { hero, tap, actors } = await play({ pushStrength: 1, pushLimit, maxSpeed }, rows);
      const cells = [
        [1, 1],
        [2, 1],
        [3, 1],
        [2, 3],
        [1, 2],
      ];
      const all = [hero, ...cells.slice(1).map(([x, y]) => actors.spawn(Crate, at(x, y)))];
      for (const key of keys) {
        const [dx, dy] = WAYS[key];
        const row = [cells[0]];
        const ahead = () => [row.at(-1)[0] + dx, row.at(-1)[1] + dy];
        for (let next; (next = cells.find((cell) => String(cell) === String(ahead())));) row.push(next);
        const isFree = rows[ahead()[1]][ahead()[0]] === '.' && row.length - 1 <= pushLimit;
        if (isFree) for (const cell of row) [cell[0], cell[1]] = [cell[0] + dx, cell[1] + dy];
        tap(key, 11);
        expect(all.map(cellOf)).toEqual(cells);
      }
    },
  );
  await fc.assert(property, { numRuns: 20 });
});

test('a free player stands while its controls are off', async () => {
  const { hero, input, run } = await play({ movesByCell: false, controlsEnabled: false });
  input.press('KeyD');
  run(5);
  expect(cellOf(hero)).toEqual([1, 1]);
  hero.controlsEnabled = true;
  run(5);
  expect(hero.velocityX).toBe(200);
});
