import { expect, test } from 'vitest';
import { Actor, Chase, CircleCollider, Controller, Movement, RectCollider, compose } from '../../../../plugins/core.js';
import { readLevelFiles } from '../../../../plugins/level/level-files.js';
import { LevelRevision } from '../../../../plugins/phaser/dev/revision/level-revision.js';
import { MemoryFiles } from '../../../files/memory-files.js';
import { makeMap } from '../../../maps/make-map.js';
import { openRooms } from '../../../rooms/open-rooms.js';
import { startLevel } from '../../../level/start-level.js';

const OPEN = Array(7).fill('..........');
const WALLED = OPEN.map((row, y) => (y < 6 ? '.....#....' : row));
const PLAYER = { id: 1, class: 'Player', cell: [1, 1] };
const ENEMY = { id: 2, class: 'Enemy', cell: [8, 1] };
const PLATE = { id: 3, class: 'Plate', cell: [1, 1] };

const wallAt = (x, y) => ({ x: 32 * x, y: 32 * y, width: 32, height: 32 });

async function play(objects, rows = OPEN, settings = {}) {
  const log: string[] = [];
  class Logged extends Actor {
    onBeginPlay() {
      log.push(`begin ${this.name}`);
    }
    onEndPlay() {
      log.push(`end ${this.name}`);
    }
  }
  class Player extends compose(Logged, Movement, CircleCollider, Controller) {}
  class Enemy extends compose(Logged, Movement, CircleCollider, Chase) {
    health = 3;
  }
  class Plate extends compose(Logged, RectCollider) {
    static properties = { opens: 'actor' };
    isSensor = true;
    opens = null;
    onEnter(other) {
      log.push(`enter ${other.name}`);
    }
    onExit(other) {
      log.push(`exit ${other.name}`);
    }
  }
  const { level, run } = await startLevel(rows, { objects, actors: { Player, Enemy, Plate }, ...settings });
  run();
  log.length = 0;
  const save = async (objects, rows = OPEN, options = {}) => {
    const source = new MemoryFiles({ 'test.tmx': makeMap(rows, { objects, ...options }) });
    new LevelRevision(level, await readLevelFiles('test.tmx', source, () => {})).apply(() => {});
  };
  const [player, enemy, plate] = [Player, Enemy, Plate].map((Class) => level.actors.first(Class));
  return { level, run, save, log, player, enemy, plate, Enemy, Plate };
}

test('an actor that was sent away takes the edits of its object, and is not made again', async () => {
  class Enemy extends Actor {
    health = 3;
  }
  const files = { 'a.tmx': makeMap(OPEN, { objects: [ENEMY] }), 'b.tmx': makeMap(OPEN) };
  const { game } = await openRooms(files, { actors: { Enemy } });
  const enemy = game.current.actors.first(Enemy);
  game.send(enemy, 'b', { at: { x: 50, y: 60 } });
  for (const Health of [5, 7]) {
    const edited = makeMap(OPEN, { objects: [{ ...ENEMY, cell: [Health, 2], properties: { Health } }] });
    const saved = await readLevelFiles('a.tmx', new MemoryFiles({ 'a.tmx': edited }), () => {});
    new LevelRevision(game.current, saved).apply(() => {});
  }
  expect([game.current.actors.count, enemy.health, enemy.x, enemy.y]).toEqual([0, 7, 50, 60]);
  expect(enemy.object).toBe(game.current.map.objects[0]);
});

test('what game code holds of a level answers for the latest map', async () => {
  const { level, save, player, log } = await play([PLAYER]);
  const { actors, collision, paths } = level;
  await save([PLAYER]);
  await save([PLAYER, ENEMY], WALLED);
  expect(paths.isOpen({ x: 5, y: 1 })).toBe(false);
  expect(collision.raycast({ x: 100, y: 48 }, { x: 200, y: 48 })?.point.x).toBeCloseTo(160, 1);
  expect(actors.all().map(({ name }) => name)).toEqual(['Player', 'Enemy']);
  expect([actors.all()[0], player.level, player.object]).toEqual([player, level, level.map.object(1)]);
  expect(log).toEqual(['begin Enemy']);
});

test('time, timers, spawned actors and journeys go on', async () => {
  const { level, run, save, enemy, Enemy } = await play([ENEMY]);
  const spawned = level.actors.spawn(Enemy, { x: 300, y: 200 });
  const fired: number[] = [];
  enemy.after(1, () => fired.push(Math.round(level.time * 60)));
  const journey = enemy.moveTo({ x: 48, y: 48 });
  run(10);
  await save([ENEMY], WALLED);
  run(300);
  expect([fired, journey.status, spawned.isDestroyed]).toEqual([[61], 'arrived', false]);
  expect(level.distance(enemy, { x: 48, y: 48 })).toBeLessThan(1);
});

test('an edit changes only what was edited, and a removed property goes back to its default', async () => {
  const before = { ...ENEMY, properties: { Health: 5, MaxSpeed: 10, Accel: 99 } };
  const { save, enemy, log } = await play([before]);
  Object.assign(enemy, { health: 1, x: 100 });
  const after = { ...ENEMY, properties: { Health: 5, MaxSpeed: 20 } };
  await save([after]);
  expect(enemy).toMatchObject({ health: 1, maxSpeed: 20, accel: 8000, x: 100 });
  await save([{ ...after, x: 64, y: 64, width: 16, height: 16 }]);
  expect(enemy).toMatchObject({ health: 1, x: 72, y: 72, width: 16, radius: 8 });
  expect(log).toEqual([]);
});

test('a deleted object ends its actor, and one that is cut and pasted keeps it', async () => {
  const { level, save, player, enemy, log } = await play([PLAYER, ENEMY]);
  const journey = enemy.moveTo(player);
  await save([{ ...PLAYER, id: 7, cell: [3, 3] }]);
  expect([level.actors.all(), player.x, log]).toEqual([[player], 112, ['end Enemy']]);
  expect(journey.status).toBe('cancelled');
});

test('what play has destroyed stays gone until its object is edited, and references follow', async () => {
  const linked = { ...PLATE, properties: { Opens: { type: 'object', value: 2 } } };
  const { level, save, enemy, plate, Enemy, Plate } = await play([ENEMY, linked]);
  const objects = [linked, { ...linked, id: 4, cell: [4, 4] }];
  await save([ENEMY, ...objects]);
  expect(level.actors.ofClass(Plate).map(({ opens }) => opens === enemy)).toEqual([true, true]);
  enemy.destroy();
  await save([ENEMY, ...objects], WALLED);
  expect(level.actors.first(Enemy)).toBeUndefined();
  await save([{ ...ENEMY, cell: [7, 2] }, ...objects]);
  expect(plate.opens).toBe(level.actors.first(Enemy));
  expect(plate.opens.isDestroyed).toBe(false);
});

test('an edited patrol line reaches the actor that names it', async () => {
  const line = (length) => ({
    id: 5,
    x: 48,
    y: 48,
    shape: 'polyline',
    points: [
      [0, 0],
      [length, 0],
    ],
  });
  const guard = { ...ENEMY, properties: { PatrolPath: { type: 'object', value: 5 } } };
  const { save, enemy } = await play([guard, line(10)]);
  await save([guard, line(90)]);
  expect(enemy.patrolPath.points[1].x).toBe(138);
});

test('a sensor hears only of what a save changes for it', async () => {
  const { run, save, log } = await play([PLAYER, PLATE]);
  await save([PLAYER, PLATE], WALLED);
  run(2);
  expect(log).toEqual([]);
  await save([PLAYER, { ...PLATE, cell: [4, 4] }]);
  await save([PLAYER, PLATE]);
  run(2);
  await save([PLATE]);
  run(2);
  expect(log).toEqual(['exit Player', 'enter Player', 'end Player', 'exit Player']);
});

test('a player whom a new wall covers comes out of it, also in a pause', async () => {
  const { level, save, player } = await play([PLAYER]);
  level.isPaused = true;
  player.teleport(170, 48);
  await save([PLAYER], WALLED);
  expect(player.x).toBeCloseTo(144, 0);
});

test.each([
  ['a value of the wrong type', { properties: { MaxSpeed: 'fast' } }, {}, 'takes a number'],
  ['a value out of range', { properties: { MaxSpeed: -1 } }, {}, 'cannot be negative'],
  ['an unknown strategy', { properties: { Strategy: 'dance' } }, {}, 'dance'],
  ['a map on which nobody can chase', {}, { properties: { PathDirections: 5 } }, 'PathDirections'],
])('%s changes nothing', async (_, edit, options, message) => {
  const { level, run, save, enemy, player, log } = await play([PLAYER, ENEMY]);
  const { map } = level;
  await expect(save([{ ...ENEMY, ...edit }], WALLED, options)).rejects.toThrow(message);
  run(120);
  expect([level.map === map, enemy.maxSpeed, log]).toEqual([true, 200, []]);
  expect(level.distance(enemy, player)).toBeLessThan(40);
});

test('a save of cells alone is an edit, which keeps the systems and what play has edited elsewhere', async () => {
  const { level, save, player } = await play([PLAYER]);
  const counter = { name: 'counter', create: () => ({}) };
  const system = level.system(counter);
  level.layer('Collision').setTile(0, 6, 1);
  await save([PLAYER], WALLED);
  expect(level.walls).toEqual(expect.arrayContaining([wallAt(0, 6), { ...wallAt(5, 0), height: 192 }]));
  expect([level.map.tileLayer('Collision').gidAt(5, 0), level.map.object(1)]).toEqual([2, player.object]);
  expect(level.system(counter)).toBe(system);
  // What a save has put there is no edit of play's, so a later save can take it away.
  await save([PLAYER, ENEMY]);
  expect(level.walls).toEqual([wallAt(0, 6)]);
});

test('a layer that the game holds outlasts any save, with its look and the cells that the save left alone', async () => {
  const { level, save } = await play([PLAYER], WALLED);
  const walls = level.layer('Collision');
  walls.opacity = 0.5;
  walls.fill({ x: 5, y: 0, width: 1, height: 5 }, null);
  walls.setTile(9, 0, 1);
  await save([PLAYER], WALLED.map((row) => row.slice(0, 8)).with(5, '........'));
  expect([level.layer('Collision') === walls, walls.opacity, level.walls]).toEqual([true, 0.5, []]);
  walls.setTile(7, 6, 1);
  expect([level.walls, level.paths.isOpen({ x: 7, y: 6 })]).toEqual([[wallAt(7, 6)], false]);
});

test('an order that is awaited ends after a reload, though no save could hold it', async () => {
  const { level, run, save, enemy } = await play([ENEMY]);
  const outcome = (async () => await enemy.moveTo({ x: 48, y: 48 }))();
  run(5);
  await save([ENEMY, PLATE], WALLED);
  expect(() => level.save()).toThrow('waits for its moveTo');
  run(300);
  expect(await outcome).toBe('arrived');
});

test("a game's own system is made anew with what it saves, and goes on without being asked for", async () => {
  const { level, run, save, player } = await play([PLAYER]);
  const counter = {
    name: 'counter',
    create: () => {
      const system = {
        state: { steps: 0, player },
        tasks: [{ phase: 'update', run: () => system.state.steps++ }],
        save: () => ({ ...system.state }),
        restore: (saved) => (system.state = saved),
      };
      return system;
    },
  };
  const earlier = level.system(counter);
  run(3);
  await save([PLAYER, ENEMY]);
  run(2);
  expect([earlier.state.steps, level.system(counter).state.steps]).toEqual([3, 5]);
  expect(level.system(counter).state.player).toBe(player);
});

test('a key that is held through a reload is released once, when it comes up', async () => {
  const { level, run, save, player, log } = await play([PLAYER]);
  player.onRelease = ({ control }) => log.push(`release ${control}`);
  level.input.press('Space');
  run();
  await save([PLAYER, { ...PLATE, cell: [4, 4] }]);
  run(2);
  expect(log).toEqual(['begin Plate']);
  level.input.release('Space');
  run();
  expect(log).toEqual(['begin Plate', 'release Space']);
});

test('an actor that moves by cell ends its glide on a cell', async () => {
  const walker = { ...PLAYER, properties: { MovesByCell: true } };
  const { level, run, save, player } = await play([walker]);
  level.input.press('ArrowRight');
  while (player.x < 52) run();
  level.input.release('ArrowRight');
  await save([walker, { ...PLATE, cell: [4, 4] }]);
  run(60);
  expect([player.x, player.y]).toEqual([80, 48]);
});

test('a cell that a save has drawn and play has cleared stays clear', async () => {
  const { level, save } = await play([PLAYER]);
  await save([PLAYER], WALLED);
  level.layer('Collision').fill({ x: 5, y: 0, width: 1, height: 5 }, null);
  await save([PLAYER, ENEMY], WALLED);
  expect(level.walls).toEqual([wallAt(5, 5)]);
});

test.each([
  ['cells', [PLAYER]],
  ['objects', [PLAYER, PLATE]],
])('after a reload of %s, only later snapshots are taken back, and the sync test goes on', async (_, objects) => {
  const { level, run, save } = await play([PLAYER], OPEN, { syncTest: 3 });
  const earlier = level.snapshot();
  await save(objects, WALLED);
  expect(() => level.rewind(earlier)).toThrow('a reload');
  const later = level.snapshot();
  const walls = level.layer('Collision');
  walls.opacity = 0.5;
  walls.setTile(0, 6, 1);
  run(5);
  level.rewind(later);
  expect([walls.opacity, level.walls]).toEqual([1, [{ ...wallAt(5, 0), height: 192 }]]);
});
