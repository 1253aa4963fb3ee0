import { expect, test } from 'vitest';
import { variant } from '../../plugins/core.js';
import { Hero, play, reload, sketch } from '../level/saves/play-game.js';

const namesIn = (game) =>
  game.current.actors
    .ofClass(Hero)
    .map(({ name }) => name)
    .sort();

test.each([false, true])(
  'a player that is left behind is still there when the other returns; saved: %s',
  async (isSaved) => {
    const game = await play(
      {},
      { a: sketch(['A..B'], { A: 'Hero', B: 'Hero' }), b: sketch(['C..D'], { C: 'Hero', D: 'Hero' }) },
    );
    const rooms = [...'baba'].map((key) => {
      if (isSaved) reload(game);
      game.travel(key, { carry: game.current.actors.named('A') });
      return namesIn(game).join('');
    });
    expect(rooms).toEqual(['AD', 'AB', 'AD', 'AB']);
  },
);

test('a parked boat stays behind, also while a fade has turned off all controls', async () => {
  const Boat = variant(class extends Hero {}, { controlsEnabled: false });
  const game = await play({ Boat }, { a: sketch(['H..T'], { H: 'Hero', T: 'Boat' }) });
  game.travel('b');
  expect(namesIn(game)).toEqual(['H']);
  game.travel('a');
  expect(namesIn(game)).toEqual(['H', 'T']);
  for (const actor of game.current.actors.all()) actor.controlsEnabled = actor.name === 'T';
  game.current.step();
  game.current.actors.named('T')[0].controlsEnabled = false;
  reload(game);
  game.travel('b');
  expect(namesIn(game)).toEqual(['T']);
});
