import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tracked } from '../../../plugins/state/kept.js';
import { LAYOUTS } from '../../tilemap/tile-maps.js';
import { games, playOn, plays, seenIn, startGame } from './every-feature.js';

const runs = (numRuns) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? numRuns),
  endOnFailure: true,
});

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

test('whatever writes to a tracked record in a random game notes the change', async () => {
  const property = fc.asyncProperty(games, plays, async (game, play) => {
    const { level } = await startGame(game);
    for (const move of play.flatMap(({ held, steps }) => Array(steps).fill({ held, steps: 0 }))) {
      playOn(level, [move]);
      const { state } = level.snapshot();
      const records = state.pages.flatMap(({ objects }) => objects).filter((object) => object instanceof Tracked);
      const stale = records.flatMap((record) => {
        const { keys, values, layout } = state.of(record);
        return keys.filter((key, at) => !layout.omitted.includes(key) && !Object.is(record[key], values[at]));
      });
      expect(records.length).toBeGreaterThan(0);
      expect(stale).toEqual([]);
    }
  });
  await fc.assert(property, runs(10));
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

test.each(['isometric', 'oblique', 'staggered x even', 'staggered y odd', 'hexagonal x odd', 'hexagonal y even'])(
  'on a map that is %s, a random game passes the sync test and goes on from a save',
  async (name) => {
    const layout = LAYOUTS[name];
    const property = fc.asyncProperty(games, plays, plays, async (game, before, after) => {
      const { level } = await startGame(game, { layout, syncTest: 3 });
      playOn(level, before);
      const copy = await startGame(game, { layout, saved: JSON.stringify(level.save()) });
      expect(playOn(copy.level, after)).toEqual(playOn(level, after));
    });
    await fc.assert(property, runs(3));
  },
);
