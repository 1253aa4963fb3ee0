import { openGame, openLevel } from 'phaser-levelkit/node';
import { expect, test } from 'vitest';
import { actors } from '../../example-game/arena/actors/index.js';
import { savable } from '../../example-game/arena/actors/savable.js';
import { CAST } from '../../example-game/maze/actors/cast.js';
import { Afterimage, Cursor } from '../../example-game/maze/actors/cursor.js';
import { Campaign } from '../../example-game/maze/campaign.js';

const fileOf = (path) => new URL(`../../example-game/${path}`, import.meta.url);
const castOf = (level) => level.actors.all().map(({ actorId, image, x, y, alpha }) => [actorId, image, x, y, alpha]);
const levels = { stage1: fileOf('maze/assets/maps/stage1.tmx') };
const openMaze = (instance) =>
  openGame({ levels, firstLevel: 'stage1', actors: CAST, savable: { Afterimage, Cursor }, instance, strict: true });

test('the arena can be saved at any step, and a net that was being hauled in scores after a restore', async () => {
  const open = (saved) => openLevel(fileOf('arena/assets/maps/keep.tmx'), { actors, savable, strict: true, saved });
  const level = await open();
  const [player] = level.actors.named('Player');
  level.input.press('Space');
  for (let step = 0; step < 3000 && player.hitPoints === 5; step++) level.step();
  level.input.release('Space');
  level.step();
  const copy = await open(JSON.stringify(level.save()));
  expect(castOf(copy)).toEqual(castOf(level));
  for (let step = 0; step < 60; step++) {
    for (const each of [level, copy]) each.step();
    level.save();
  }
  expect(player.caster.score).toBeGreaterThan(0);
  expect(copy.actors.named('Player')[0].caster.score).toBe(player.caster.score);
});

test('a campaign in the maze comes back with its apples and a half-typed motion', async () => {
  const type = ({ current }, keys) => {
    for (const key of keys) {
      current.input.press('KeyA', key);
      current.input.release('KeyA');
    }
    current.step();
  };
  const campaigns = [new Campaign({ stage: 1, lives: 7 }), new Campaign({ stage: 1, lives: 0 })];
  const [game, copy] = [await openMaze(campaigns[0]), await openMaze(campaigns[1])];
  type(game, 'lllj2');
  copy.restore(JSON.stringify(game.save()));
  for (const each of [game, copy]) type(each, 'l');
  const [before, after] = campaigns.map(({ lives, eaten, keyCount, hedgehog }) => [
    lives,
    eaten,
    keyCount,
    hedgehog.cell,
  ]);
  expect(after).toEqual(before);
  expect(before[1]).toBeGreaterThan(0);
});

test("a game instance's own objects come back, with their arrow functions, even after play has dropped them", async () => {
  class Bag {
    items = [];
    add = (item) => this.items.push(item);
  }
  class Game extends Campaign {
    bag = new Bag();
  }
  const instance = new Game({ stage: 1, lives: 1 });
  const game = await openMaze(instance);
  instance.bag.add('key');
  const saved = game.save();
  instance.bag.add('bomb');
  instance.parser = null;
  game.restore(saved);
  instance.bag.add('map');
  expect([instance.bag.items, instance.parser.read('j')]).toEqual([['key', 'map'], { name: 'j' }]);
});
