import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf, distancesFrom, stepsFrom } from '../../pathfinding/plain-routes.js';
import { cellGame, cellOf, centerOf, Crate, isOnCell, Keeper, Npc, TILE } from './cell-games.js';

const arrived = (journeys) => journeys.map(() => 'arrived');
const swap = (a, b) => [a.moveTo({ x: b.x, y: b.y }), b.moveTo({ x: a.x, y: a.y })];

describe.each([4, 8])('in %i directions', (directions) => {
  test.each([
    ['beside a free row', ['N....N', '......']],
    ['beside a free row, an odd way apart', ['N...N', '.....']],
    ['as neighbours', ['NN', '..']],
    ['by a niche', ['N.....N', '###.###']],
    ['at a door', ['...#...', 'N.....N', '...#...']],
    ['at the mouth of a corridor', ['...####', 'N.....N', '...####']],
  ])('two swap places %s, and never overlap', async (_, rows) => {
    const game = await cellGame({ rows, directions });
    expect([game.finish(swap(...game.spawn(Npc, 'N')), 5), game.overlaps]).toEqual([['arrived', 'arrived'], 0]);
  });

  test('three wanderers in a room of 3 by 3 still move after a minute', async () => {
    const game = await cellGame({ rows: ['N.N', '...', '.N.'], directions }, { seed: 2 });
    const all = game.spawn(Npc, 'N', { strategy: 'wander', idleStrategy: 'wander' });
    game.run(60);
    for (const npc of all) npc.entered = [];
    game.run(5);
    expect(all.map(({ entered }) => entered.length > 3)).toEqual([true, true, true]);
    expect(game.overlaps).toBe(0);
  });

  test('three each way get through one door', async () => {
    const rows = ['...N.#.N...', '.....#.....', '...N...N...', '.....#.....', '...N.#.N...'];
    const game = await cellGame({ rows, directions });
    const journeys = game.spawn(Npc, 'N').map((npc) => npc.moveTo({ x: npc.x < 176 ? 336 : 16, y: npc.y }));
    expect(game.finish(journeys, 15)).toEqual(arrived(journeys));
  });

  test('a crowd that is sent to one point gathers round it', async () => {
    const rows = ['NNN#.......', 'NNN#.......', 'NNN.....g..', 'NNN#.......', 'NNN#.......'];
    const game = await cellGame({ rows, directions });
    const crowd = game.spawn(Npc, 'N');
    const journeys = crowd.map((npc) => npc.moveTo(game.at('g')));
    expect([game.finish(journeys), game.overlaps]).toEqual([arrived(journeys), 0]);
    expect(crowd.map(cellOf)).toContainEqual([8, 2]);
    expect(Math.max(...crowd.map((npc) => game.level.distance(npc, game.at('g'))))).toBeLessThanOrEqual(3 * TILE);
  });

  test.each(['pursue', 'assault'])('small chasers that %s reach a player and press on it', async (strategy) => {
    for (const movesByCell of [true, false]) {
      const game = await cellGame({ rows: ['NN.....', 'NN...K.', '.......'], directions });
      const small = { colliderWidth: 12, colliderHeight: 12 };
      const [player] = game.spawn(Keeper, 'K', { ...small, movesByCell });
      game.spawn(Npc, 'N', { ...small, strategy });
      game.run(2);
      let hits = 0;
      player.addComponent({ onHit: () => hits++ });
      game.run(3);
      expect([hits >= 180, cellOf(player), game.overlaps]).toEqual([true, [5, 1], 0]);
    }
  });

  test('a pursuer follows a walking player through a door, and an order to an actor ends at it', async () => {
    const game = await cellGame({ rows: ['N..#.....', '..K......', 'O..#.....'], directions });
    const [[player], [pursuer], [sent]] = [game.spawn(Keeper, 'K'), game.spawn(Npc, 'N'), game.spawn(Npc, 'O')];
    pursuer.strategy = 'pursue';
    game.level.input.press('KeyD');
    game.run(0.5);
    expect(game.finish([sent.moveTo(player)], 8)).toEqual(['arrived']);
    game.run(1);
    const gaps = [pursuer, sent].map((npc) => game.level.distance(npc, player) < 1.5 * TILE);
    expect([cellOf(player), gaps, game.overlaps]).toEqual([[8, 1], [true, true], 0]);
  });

  test('a block of 16 fills a formation in any order', async () => {
    const game = await cellGame({ rows: Array(4).fill('NNNN#gggg').with(1, 'NNNN.gggg'), directions });
    const journeys = game.spawn(Npc, 'N').map((npc, index) => npc.moveTo(centerOf(game.marked('g')[(7 * index) % 16])));
    expect(game.finish(journeys)).toEqual(arrived(journeys));
    game.expectOrder();
  });

  test('a fast one overtakes a slow one', async () => {
    const game = await cellGame({ rows: ['FS........fs', '............'], directions });
    const [[fast], [slow]] = [game.spawn(Npc, 'F'), game.spawn(Npc, 'S', { maxSpeed: 10 })];
    slow.moveTo(game.at('s'));
    expect([game.finish([fast.moveTo(game.at('f'))], 5), game.overlaps]).toEqual([['arrived'], 0]);
  });
});

test('in a corridor two pass through each other, and enter each cell once', async () => {
  const game = await cellGame({ rows: ['N....N'] });
  const [a, b] = game.spawn(Npc, 'N');
  expect(game.finish(swap(a, b), 2)).toEqual(['arrived', 'arrived']);
  expect([a, b].map(({ entered }) => entered.map(([x]) => x).join(''))).toEqual(['12345', '43210']);
});

test('chasers that are spawned on one point spread to cells of their own', async () => {
  const game = await cellGame({ rows: ['.....', '..N..', '.....'] });
  for (let count = 0; count < 9; count++) game.spawn(Npc, 'N');
  game.run(1);
  game.expectOrder();
});

test('a chaser goes round a player by a door that is 40 cells away', async () => {
  const rows = Array(41).fill('.........#.........').with(0, '.......N.K.g.......').with(40, '.'.repeat(19));
  const game = await cellGame({ rows });
  game.spawn(Keeper, 'K');
  expect(game.finish([game.spawn(Npc, 'N')[0].moveTo(game.at('g'))])).toEqual(['arrived']);
});

test('a strong chaser pushes a crate along a corridor, a cell at a time', async () => {
  const game = await cellGame({ rows: ['N.C.g..'] });
  const [[npc], [crate]] = [game.spawn(Npc, 'N', { pushStrength: 1 }), game.spawn(Crate, 'C')];
  expect(game.finish([npc.moveTo(game.at('g'))], 2)).toEqual(['arrived']);
  expect([cellOf(crate), crate.entered.map(([x]) => x)]).toEqual([
    [5, 0],
    [3, 4, 5],
  ]);
});

test('a file walks with no gaps', async () => {
  const game = await cellGame({ rows: ['NNNN......'] });
  const journeys = game.spawn(Npc, 'N').map((npc) => npc.moveTo({ x: npc.x + 6 * TILE, y: npc.y }));
  expect([game.finish(journeys, 1.8), game.overlaps]).toEqual([arrived(journeys), 0]);
});

test('a queue that has long stood still moves off as a whole once its way is open', async () => {
  const game = await cellGame({ rows: ['NNNNC......'] });
  const [queue, [crate]] = [game.spawn(Npc, 'N'), game.spawn(Crate, 'C')];
  for (const npc of queue) Object.assign(npc, { strategy: 'pursue', target: centerOf({ x: 10, y: 0 }) });
  game.run(5);
  crate.destroy();
  expect(game.run(0.2, () => queue.every(({ isMoving }) => isMoving))).toBe(true);
});

test.each([5, 5.2])('a chaser that has queued for %s s walks on at once when it is teleported', async (seconds) => {
  const game = await cellGame({ rows: ['NNC.t....g'] });
  const queue = game.spawn(Npc, 'N', { strategy: 'pursue', target: game.at('g') });
  game.spawn(Crate, 'C');
  game.run(seconds);
  Object.assign(queue[0], game.at('t'));
  expect(game.run(0.05, () => queue[0].velocityX > 0)).toBe(true);
});

test('a chaser goes round a player whom a kick presses against a wall, and does not walk into that player', async () => {
  const game = await cellGame({ rows: ['###', 'NKg', '...'], directions: 4 });
  const [[npc], [player]] = [Npc, Keeper].map((each, index) => game.spawn(each, 'NK'[index], { colliderWidth: 8 }));
  Object.assign(player, { impulseDrag: 10, colliderHeight: TILE }).addImpulse(0, -100);
  game.run(0.1);
  const start = { x: npc.x, y: npc.y };
  npc.moveTo(game.at('g'));
  expect(game.run(1, () => npc.x !== start.x || npc.y !== start.y)).toBe(true);
  expect(npc.x).toBe(start.x);
});

test('after a rewind, a chaser keeps out of the cell that a small player was in then', async () => {
  const game = await cellGame({ rows: ['NKg', '...', '.k.'], directions: 4 });
  const [[npc], [player]] = [Npc, Keeper].map((each, index) => game.spawn(each, 'NK'[index], { colliderWidth: 8 }));
  game.run(0.1);
  const snapshot = game.level.snapshot();
  Object.assign(player, game.at('k'));
  game.run(0.1);
  game.level.rewind(snapshot);
  npc.moveTo(game.at('g'));
  game.run(1, () => npc.isMoving);
  expect([cellOf(npc)[0], npc.velocityY > 0]).toEqual([0, true]);
});

test.each([
  ['a player', Keeper],
  ['a crate', Crate],
  ['a chaser that stands', Npc],
])('%s in a corridor is not passed, but pressed on', async (_, Class) => {
  const game = await cellGame({ rows: ['N..s..g'] });
  const [[npc], [other]] = [Npc, Class].map((each, index) => game.spawn(each, 'Ns'[index], { colliderWidth: 12 }));
  const hit = new Set();
  npc.addComponent({ onHit: ({ other }) => hit.add(other) });
  expect(game.finish([npc.moveTo(game.at('g'), { patience: 1 })], 3)).toEqual(['blocked']);
  game.expectOrder();
  expect([cellOf(npc), npc.entered.length, hit.has(other), game.overlaps]).toEqual([[2, 0], 2, true, 0]);
});

test('one that is stopped while it passes through another goes on to a free cell', async () => {
  const game = await cellGame({ rows: ['ABC....g'] });
  const [a, b, c] = [...'ABC'].flatMap((letter) => game.spawn(Npc, letter));
  const journey = a.moveTo(game.at('g'));
  for (const npc of [b, c]) npc.moveTo({ x: npc.x, y: npc.y });
  expect(game.run(2, () => a.x > 40)).toBe(true);
  journey.cancel();
  game.expectOrder();
});

test.each([100, 200, 300, 370, 450, 900])(
  'a player that is kicked at %i px/s leaves shoved crates on cells',
  async (kick) => {
    for (const colliderWidth of [32, 20, 8]) {
      const game = await cellGame({ rows: ['KCC...'] });
      const all = [
        ...game.spawn(Keeper, 'K', { pushStrength: 1, colliderWidth }),
        ...game.spawn(Crate, 'C', { colliderWidth }),
      ];
      all[0].addImpulse(kick, 0);
      game.expectOrder();
      const columns = all.map((actor) => cellOf(actor)[0]);
      expect(columns).toEqual([...new Set(columns)].sort());
      expect(all.map(({ entered }, index) => entered.at(-1)?.[0] ?? index)).toEqual(columns);
    }
  },
);

const runs = (numRuns) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? numRuns),
  endOnFailure: true,
});
const directions = fc.constantFrom(4, 8);
const grid = (width, height, isWall) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isWall(x, y) ? '#' : '.')).join(''),
  );
const between = (min, max) => fc.integer({ min, max });
const rooms = fc.tuple(between(5, 9), between(5, 8)).map(([width, height]) => grid(width, height, () => false));
/** Two rooms, with a door or a corridor between them. */
const doors = fc
  .tuple(between(2, 4), between(1, 5), between(3, 6), between(0, 2), between(1, 2))
  .map(([room, length, height, top, wide]) =>
    grid(2 * room + length, height, (x, y) => x >= room && x < room + length && (y < top || y >= top + wide)),
  );
const corridors = fc.tuple(between(5, 12), between(1, 2)).map(([length, wide]) => grid(length, wide, () => false));
const mazes = fc
  .array(between(0, 9), { minLength: 63, maxLength: 63 })
  .map((dice) => grid(9, 7, (x, y) => x + y > 0 && ((x % 2 && y % 2) || dice[9 * y + x] === 5)));
const plansOf = (...rows) => fc.record({ rows: fc.oneof(...rows), directions, isLooping: fc.boolean() });
const walkers = (most, sizes) =>
  fc.array(
    fc.record({
      from: fc.nat(),
      to: fc.nat(),
      side: fc.constantFrom(...sizes),
      maxSpeed: fc.constantFrom(120, 120, 75, 200, 2500),
      kick: fc.record({ step: between(0, 90), x: between(-600, 600), y: between(-600, 600) }),
    }),
    { minLength: 2, maxLength: most, size: 'max' },
  );

/** Puts the walkers that fit on cells of their own, each with a goal of its own that it can reach. */
function cast({ level }, plan, wishes, ClassOf = () => Npc) {
  const [width, height] = [plan.rows[0].length, plan.rows.length];
  const [starts, goals] = [new Set(), new Set()];
  return wishes.flatMap(({ from, to, side, maxSpeed, kick }, index) => {
    const size = Math.ceil(side / TILE);
    const under = (cell) =>
      cellsOf({ rows: grid(size, size, () => false) })
        .map(({ x, y }) => [cell.x + x, cell.y + y])
        .map(([x, y]) => (plan.isLooping ? [x % width, y % height] : [x, y]));
    const fits = (x, y) => size <= height && under({ x, y }).every(([x, y]) => plan.rows[y]?.[x] === '.');
    const own = { ...plan, rows: grid(width, height, (x, y) => !fits(x, y)) };
    const pick = (taken, number, isAllowed) => {
      const free = cellsOf(own).filter(
        (cell) => isAllowed(cell) && !under(cell).some((each) => taken.has(String(each))),
      );
      return free[number % free.length];
    };
    const start = pick(starts, from, ({ x, y }) => fits(x, y));
    const distances = start && distancesFrom(own, start);
    const goal = start && pick(goals, to, ({ x, y }) => distances[y][x] < Infinity);
    if (!goal) return [];
    for (const each of under(start)) starts.add(String(each));
    for (const each of under(goal)) goals.add(String(each));
    const settings = { ...centerOf(start, size), colliderWidth: side, colliderHeight: side, maxSpeed };
    return [
      { actor: level.actors.spawn(ClassOf(index), settings), own, start, goal, point: centerOf(goal, size), kick },
    ];
  });
}

/** A walker has been told of the cells of an unbroken way to its goal, of each once. */
function expectWay({ actor, own, start, goal }, { level }) {
  const way = [[start.x, start.y], ...actor.entered];
  const isMove = ([x, y], to) => stepsFrom(own, { x, y }).some((step) => String([step.x, step.y]) === String(to));
  expect(way.slice(1).filter((cell, index) => !isMove(way[index], cell))).toEqual([]);
  expect(way.at(-1)).toEqual([goal.x, goal.y]);
  expect(level.distance(actor, centerOf(goal, Math.ceil(actor.colliderWidth / TILE)))).toBeLessThan(0.1);
}

test('on any map, any number of any size and speed all come to their goals', () =>
  fc.assert(
    fc.asyncProperty(
      plansOf(rooms, doors, doors, corridors, mazes),
      walkers(14, [32, 32, 32, 14, 60]),
      async (plan, wishes) => {
        const game = await cellGame(plan);
        const all = cast(game, plan, wishes);
        const journeys = all.map(({ actor, point }) => actor.moveTo(point));
        expect(game.finish(journeys, 60)).toEqual(arrived(journeys));
        game.expectOrder();
        for (const walker of all) expectWay(walker, game);
      },
    ),
    runs(30),
  ));

test('in an open room a few never overlap', () =>
  fc.assert(
    fc.asyncProperty(plansOf(rooms), walkers(6, [32, 32, 14]), async (plan, wishes) => {
      const game = await cellGame(plan);
      const all = cast(game, plan, wishes);
      const journeys = all.map(({ actor, point }) => actor.moveTo(point));
      const isWalledIn = ({ goal }) => {
        const rows = grid(plan.rows[0].length, plan.rows.length, (x, y) =>
          all.some((o) => o.goal !== goal && o.goal.x === x && o.goal.y === y),
        );
        const distances = distancesFrom({ ...plan, rows }, goal);
        return cellsOf(plan).some(({ x, y }) => rows[y][x] === '.' && distances[y][x] === Infinity);
      };
      // Those who arrive first must leave the room in one piece.
      fc.pre(!all.some(isWalledIn));
      expect([game.finish(journeys, 10), game.overlaps]).toEqual([arrived(journeys), 0]);
    }),
    runs(30),
  ));

test('among kicks, players and crates, every order ends, and all come to rest on cells of their own', () =>
  fc.assert(
    fc.asyncProperty(
      plansOf(rooms, doors, corridors, mazes),
      walkers(8, [32, 32, 14, 60]),
      fc.array(fc.constantFrom('KeyW', 'KeyA', 'KeyS', 'KeyD'), { minLength: 6, maxLength: 6 }),
      fc.boolean(),
      async (plan, wishes, keys, hasPlayer) => {
        const game = await cellGame(plan);
        const { input } = game.level;
        const all = cast(game, plan, wishes, (index) => (hasPlayer && [Keeper, Crate, Crate][index]) || Npc);
        for (const { actor } of all) if (actor instanceof Keeper) actor.pushStrength = 1;
        const journeys = all.flatMap(
          ({ actor, point }) => actor.moveTo?.(point, { patience: hasPlayer ? 2 : 5 }) ?? [],
        );
        for (let step = 0; step <= 90; step++) {
          for (const { actor, kick } of all)
            if (kick.step === step && actor.movesByCell) actor.addImpulse(kick.x, kick.y);
          if (step % 15 === 0 && step > 0) input.release(keys[step / 15 - 1]);
          if (step % 15 === 0 && step < 90) input.press(keys[step / 15]);
          game.run(1 / 60);
        }
        const outcomes = game.finish(journeys, 60);
        if (hasPlayer) expect(outcomes).not.toContain('moving');
        else expect(outcomes).toEqual(arrived(journeys));
        // The player may stand on the only cell that another could get to.
        game.level.actors.first(Keeper)?.destroy();
        game.expectOrder();
        for (const { actor, start } of all) {
          const way = [[start.x, start.y], ...actor.entered].map(String);
          expect(way.filter((cell, index) => cell === way[index - 1])).toEqual([]);
        }
      },
    ),
    runs(30),
  ));

const crowds = [plansOf(doors, corridors, mazes), walkers(8, [32, 32, 14, 60])];

/** A game in which a player walks, pushes and is kicked among crates and chasers that cross each other's ways. */
async function busyGame(plan, wishes, options) {
  const game = await cellGame(plan, options);
  const all = cast(game, plan, wishes, (index) => [Npc, Npc, Keeper, Crate][index] ?? Npc);
  for (const { actor, point } of all) actor.moveTo?.(point, { onEnd: 'noteOutcome' });
  for (const { actor } of all) if (actor instanceof Keeper) actor.pushStrength = 1;
  for (const { actor, kick } of all) if (actor.movesByCell && kick.step < 30) actor.addImpulse(kick.x, kick.y);
  game.level.input.press('KeyD');
  return game;
}
const seenIn = ({ level }) => level.actors.all().map(({ x, y, facing, entered }) => [x, y, facing, [...entered]]);

test('a busy game passes the sync test', () =>
  fc.assert(
    fc.asyncProperty(...crowds, async (plan, wishes) => {
      const games = [await busyGame(plan, wishes, { syncTest: 2 }), await busyGame(plan, wishes)];
      for (const game of games) game.run(2.5);
      expect(seenIn(games[0])).toEqual(seenIn(games[1]));
    }),
    runs(6),
  ));

test('a busy game that is saved at any step goes on as the original does, and all come to rest on cells of their own', () =>
  fc.assert(
    fc.asyncProperty(...crowds, between(1, 120), async (plan, wishes, steps) => {
      const game = await busyGame(plan, wishes);
      game.run(steps / 60);
      game.level.input.release('KeyD');
      game.run(1 / 60);
      const restored = await cellGame(plan, { saved: JSON.stringify(game.level.save()) });
      for (const each of [game, restored]) each.run(2);
      expect(seenIn(restored)).toEqual(seenIn(game));
      restored.level.actors.first(Keeper)?.destroy();
      expect(restored.run(60, () => restored.level.actors.ofClass(Npc).every(({ outcome }) => outcome))).toBe(true);
      restored.expectOrder();
    }),
    runs(15),
  ));

// fixtures/glides-1.json is never written anew. The figures are those of the game that was saved.
test('the glides of a save of version 1 go on', async () => {
  const saved = readFileSync(new URL('fixtures/glides-1.json', import.meta.url), 'utf8');
  const game = await cellGame({ rows: Array(6).fill('......') }, { saved });
  const all = game.level.actors.all();
  expect(all.map(isOnCell)).toEqual([false, false, false, false]);
  game.expectOrder();
  expect(all.map(({ entered }) => entered)).toEqual([
    [[1, 0]],
    [[2, 0]],
    [[2, 1]],
    [
      [1, 4],
      [2, 3],
      [3, 2],
    ],
  ]);
});
