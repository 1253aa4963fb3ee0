import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LAYOUTS } from '../../tilemap/tile-maps.js';
import { games, playOn, plays, runs, startGame } from './every-feature.js';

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
