import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games, playOn, plays, runs, seenIn, startGame } from './every-feature.js';

test('a random game passes the sync test, and plays as it does without', async () => {
  const property = fc.asyncProperty(games, plays, async (game, play) => {
    const [tested, plain] = [await startGame(game, { syncTest: 8 }), await startGame(game)];
    expect(playOn(tested.level, play)).toEqual(playOn(plain.level, play));
  });
  await fc.assert(property, runs(10));
});

test('a random game that is rewound past futures that never happened goes on as one that was not', async () => {
  const property = fc.asyncProperty(games, plays, plays, plays, async (game, before, future, after) => {
    const [{ level }, plain] = [await startGame(game), await startGame(game)];
    for (const each of [level, plain.level]) playOn(each, before);
    const snapshot = level.snapshot();
    for (const play of [future, after, [...future, ...before]]) {
      playOn(level, play);
      level.rewind(snapshot);
      expect(seenIn(level)).toBe(seenIn(plain.level));
    }
    expect(playOn(level, after)).toEqual(playOn(plain.level, after));
  });
  await fc.assert(property, runs(25));
});

test('a random game goes on from a save as the original does', async () => {
  const property = fc.asyncProperty(games, plays, plays, async (game, before, after) => {
    const { level } = await startGame(game);
    playOn(level, before);
    const saved = JSON.stringify(level.save());
    expect(JSON.parse(saved).exact).toBeDefined();
    const copy = await startGame(game, { saved });
    expect(playOn(copy.level, after)).toEqual(playOn(level, after));
  });
  await fc.assert(property, runs(25));
});
