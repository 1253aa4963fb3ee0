import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { games, mapOf, optionsOf, plays } from '../level/rewinding/every-feature.js';
import { writeMaps } from './maps.js';
import { BAD_LINE } from './party-game.js';
import { openTable } from './table.js';

const { levels, remove } = writeMaps();
afterAll(remove);

test('a game with every feature stays in step, for a late joiner too', async () => {
  const property = fc.asyncProperty(games, plays, plays, async (game, ...moves) => {
    writeFileSync(levels.field, mapOf(game));
    const instance = () => optionsOf(game).instance;
    const table = await openTable({ ...optionsOf(game), levels: { field: levels.field }, instance });
    for (const play of moves) {
      await table.join(BAD_LINE);
      for (const [at, { held, steps }] of play.entries()) {
        const { input } = table.players[at % table.players.length].level;
        input.releaseAll();
        // J seats a second player at one screen.
        for (const control of held.filter((key) => key !== 'KeyJ')) input.press(control);
        await table.run(steps);
      }
    }
    await table.run(70);
    expect(table.players.map(({ match, cause }) => [match.desyncs, cause])).toEqual(Array(2).fill([0, undefined]));
  });
  await fc.assert(property, { numRuns: 4, endOnFailure: true });
});
