import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tracked } from '../../../plugins/state/kept.js';
import { games, playOn, plays, runs, startGame } from './every-feature.js';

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
  await fc.assert(property, runs(6));
});
