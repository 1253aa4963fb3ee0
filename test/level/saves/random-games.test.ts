import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAMPLE_GAME, visibleState } from './sample-game.js';
import { startGame } from './save-and-restore.js';

const SIDE = 8;
const cell = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1));
const kind = (name, properties = {}) =>
  fc.record({ class: fc.constant(name), cell, properties: fc.record(properties) });
const monster = kind('Monster', {
  Strategy: fc.constantFrom('pursue', 'flee', 'tricky', 'assault'),
  SightRange: fc.constantFrom(0, 70),
  MovesByCell: fc.boolean(),
});
const keys = fc.subarray(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space']);
const play = fc.array(fc.tuple(keys, fc.integer({ min: 1, max: 25 })), { minLength: 1, maxLength: 10 });
const games = fc.record({
  seed: fc.integer(),
  walls: fc.array(cell, { maxLength: 12 }),
  IsLooping: fc.boolean(),
  hero: kind('Hero', { MovesByCell: fc.boolean() }),
  others: fc.array(fc.oneof(monster, monster, kind('Trap'), kind('Trap'), kind('Gate'), kind('Creature')), {
    minLength: 6,
    maxLength: 16,
  }),
  isPaused: fc.boolean(),
  before: play,
  after: play,
});

function playOn({ level, run }, moves) {
  return moves.map(([held, steps]) => {
    level.input.releaseAll();
    for (const control of held) level.input.press(control);
    run(steps);
    return visibleState(level);
  });
}

test('a random game, saved at a random step, is restored as it was, and every restore plays on alike', async () => {
  const property = fc.asyncProperty(
    games,
    async ({ seed, walls, IsLooping, hero, others, isPaused, before, after }) => {
      const rows = Array.from({ length: SIDE }, (_, y) =>
        Array.from({ length: SIDE }, (_, x) => (walls.some((wall) => wall[0] === x && wall[1] === y) ? '#' : '.')).join(
          '',
        ),
      );
      const options = { ...SAMPLE_GAME, seed, objects: [hero, ...others], properties: { IsLooping } };
      const [game, neverSaved] = [await startGame(options, rows), await startGame(options, rows)];
      let savedInHook;
      game.level.onCatch = () => (savedInHook = game.level.save());
      for (const each of [game, neverSaved]) playOn(each, before);
      game.level.isPaused = isPaused;
      const copies = [await game.restore(), await game.restore()];
      expect(visibleState(copies[0].level)).toEqual(visibleState(game.level));
      expect(copies[0].level.checksum()).toBe(game.level.checksum());
      expect(copies[0].warnings).toEqual([]);

      for (const { level } of [game, ...copies]) level.isPaused = false;
      expect(playOn(copies[0], after)).toEqual(playOn(copies[1], after));
      expect(playOn(game, after)).toEqual(playOn(neverSaved, after));
      if (!savedInHook) return;
      // The creatures throw if an `onEnter` is doubled or lost.
      const resumed = [await game.restore({}, savedInHook), await game.restore({}, savedInHook)];
      expect(playOn(resumed[0], after)).toEqual(playOn(resumed[1], after));
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 10),
    endOnFailure: true,
  });
});
