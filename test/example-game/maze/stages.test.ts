import { describe, expect, test } from 'vitest';
import { openStage } from './open-stage.js';
import { playLive } from './play-live.js';
import { idOf, keysTaughtBy, movesOn, nextBite, solve } from './solver.js';

const STAGES = [1, 2, 3, 4, 5];
const SEEDS = [1, 2, 3];

describe.each(STAGES)('stage %i', (stage) => {
  test('can be cleared without poison, by the motions taught so far', async () => {
    const { campaign, type, solution } = await openStage(stage);
    type(solution());
    expect(campaign).toMatchObject({ outcome: stage < 5 ? 'cleared' : 'won', lives: 2 });
  });

  test('has no place that cannot be left again', async () => {
    const { board, cell: start } = (await openStage(stage)).hedgehog;
    const moves = movesOn(board, keysTaughtBy(5));
    expect([...moves.keys()].filter((place) => !nextBite(moves, place, new Set([idOf(start)])))).toEqual([]);
  });

  test('waits for the first motion, and then leaves five seconds to think', async () => {
    for (const seed of SEEDS) {
      const { campaign, enemies, type, wait } = await openStage(stage, { seed });
      const places = () => enemies.map(idOf);
      const atStart = places();
      type('3');
      wait(1);
      expect(places()).toEqual(atStart);
      type('h');
      wait(5);
      expect(places()).not.toEqual(atStart);
      expect(campaign.outcome).toBeUndefined();
    }
  });

  test('can be cleared among the enemies at two keys a second, within three attempts', async () => {
    let isCleared = false;
    for (const seed of SEEDS) isCleared ||= await playLive(stage, seed);
    expect(isCleared).toBe(true);
  });

  test('has enemies that go from cell to cell, of which only ghosts enter obstacles', async () => {
    const { level, hedgehog, enemies, type } = await openStage(stage);
    hedgehog.collides = false;
    type('h');
    const trespassers = new Set();
    const offGrid = [];
    const isCentered = (position: number) => Math.abs((position % 16) - 8) < 0.01;
    for (let step = 0; step < 1800; step++) {
      level.step();
      for (const enemy of enemies) {
        if (!isCentered(enemy.x) && !isCentered(enemy.y)) offGrid.push(idOf(enemy));
        if (!level.paths.isOpen(level.paths.cellAt(enemy))) trespassers.add(enemy);
      }
    }
    expect(offGrid).toEqual([]);
    expect(trespassers).toEqual(new Set(enemies.filter((enemy) => enemy.className.endsWith('Ghost'))));
  });
});

test('the motions of stages 2 and 3 save many keys there, and 4 and 5 cannot be cleared without theirs', async () => {
  const keysFor = async (stage: number, motions: string[]) => {
    const { board, cell } = (await openStage(stage)).hedgehog;
    return solve(board, cell, motions)?.length;
  };
  expect(await keysFor(2, keysTaughtBy(2))).toBeLessThan(0.7 * (await keysFor(2, keysTaughtBy(1)))!);
  expect(await keysFor(3, keysTaughtBy(3))).toBeLessThan((await keysFor(3, keysTaughtBy(2)))!);
  expect(await keysFor(4, keysTaughtBy(3))).toBeUndefined();
  expect(await keysFor(5, keysTaughtBy(4))).toBeUndefined();
});

test('each stage has more enemies than the last, and faster ones; ghosts are slower than hunters', async () => {
  let before = { count: 0, hunter: 0, ghost: 0 };
  for (const stage of STAGES) {
    const { enemies } = await openStage(stage);
    const speedOf = (kind: string) => enemies.find((enemy) => enemy.className.endsWith(kind))?.maxSpeed ?? 0;
    const now = { count: enemies.length, hunter: speedOf('Hunter'), ghost: speedOf('Ghost') };
    expect(now.count).toBeGreaterThan(before.count);
    expect(now.hunter).toBeGreaterThan(Math.max(before.hunter, now.ghost));
    if (before.ghost) expect(now.ghost).toBeGreaterThan(before.ghost);
    before = now;
  }
});

test.each(['h', '6j', '$', '12j'])('the first fox finds a hedgehog that types %s and then waits', async (keys) => {
  const { hedgehog, type, wait } = await openStage(1);
  type(keys);
  wait(60);
  expect(hedgehog.mishap).toBe('caught');
});

describe('an attempt', () => {
  test('eats what a walk passes, but only the landing cell of a jump', async () => {
    const { campaign, type } = await openStage(1);
    type('$0');
    expect(campaign.eaten).toBe(0);
    type('^');
    expect(campaign.eaten).toBe(1);
    type('2e');
    expect(campaign.apples.filter((apple) => apple.image === 'green-apple')).toHaveLength(8);
  });

  test('keeps an eaten apple as part of its word', async () => {
    const { hedgehog, type } = await openStage(1);
    type('2e0w');
    expect(hedgehog.cell).toEqual({ x: 4, y: 1 });
  });

  test('ends on the poison that a walk meets, for one life', async () => {
    const { campaign, hedgehog, type, wait } = await openStage(2);
    type('99l99l');
    wait(1);
    expect(hedgehog).toMatchObject({ mishap: 'poisoned', cell: { x: 12, y: 1 } });
    expect(campaign).toMatchObject({ outcome: 'failed', lives: 1, eaten: 8 });
  });

  test('ends on an enemy that a walk meets, but not on one that a jump passes', async () => {
    const { level, campaign, hedgehog, enemies, type } = await openStage(1);
    const { x, y } = level.paths.centerOf({ x: 9, y: 1 });
    enemies[0].teleport(x, y);
    type('$');
    expect(campaign.outcome).toBeUndefined();
    type('99h');
    expect(hedgehog).toMatchObject({ mishap: 'caught', cell: { x: 9, y: 1 } });
  });

  test('ends when an enemy arrives, and is game over with no life left', async () => {
    const { campaign, hedgehog, type, wait } = await openStage(3, { lives: 0 });
    type('l');
    wait(60);
    expect(hedgehog.mishap).toBe('caught');
    expect(campaign).toMatchObject({ outcome: 'over', lives: 0 });
  });
});

test('a held walk repeats, but not after a count', async () => {
  const cellsWalked = async (count: string) => {
    const { level, hedgehog, type, wait } = await openStage(1);
    const start = hedgehog.cell.x;
    type(count);
    level.input.press('KeyL', 'l');
    wait(0.5);
    return hedgehog.cell.x - start;
  };
  expect([await cellsWalked(''), await cellsWalked('9')]).toEqual([4, 9]);
});
