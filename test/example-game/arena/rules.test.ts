import { openGame } from 'phaser-levelkit/node';
import { expect, test } from 'vitest';
import { actors } from '../../../example-game/arena/actors/index.js';
import { Player, playersIn } from '../../../example-game/arena/actors/player.js';
import { savable } from '../../../example-game/arena/actors/savable.js';
import { Spawner } from '../../../example-game/arena/actors/spawner.js';
import { Roundup } from '../../../example-game/arena/roundup.js';
import { MAPS, STAGES } from '../../../example-game/arena/stages.js';

const folder = new URL('../../../example-game/arena/', import.meta.url);
const levels = Object.fromEntries(Object.entries(MAPS).map(([key, file]) => [key, new URL(file, folder)]));

async function openRoundup(options = {}) {
  const roundup = new Roundup();
  const game = await openGame({
    levels,
    firstLevel: 'title',
    actors,
    savable,
    instance: roundup,
    strict: true,
    ...options,
  });
  game.current.input.bind('choose', []);
  const step = (count = 1) => {
    for (let left = count; left > 0; left--) game.current.step();
  };
  const tap = (control, key?) => {
    game.current.input.press(control, key);
    game.current.input.release(control);
    step(2);
  };
  const hold = (...controls) => controls.forEach((control) => game.current.input.press(control));
  const release = (...controls) => controls.forEach((control) => game.current.input.release(control));
  /** Has an imp take a player's last heart. */
  const fell = (player) => {
    player.hitPoints = 1;
    game.current.actors.spawn('Imp', { x: player.x + 11.5, y: player.y });
    for (let left = 200; left > 0 && player.active; left--) step();
    expect(player.hitPoints).toBe(0);
  };
  const standing = () => playersIn(game.current);
  return { game, roundup, step, tap, hold, release, fell, standing, choose: (button) => tap('choose', button) };
}

test.each([
  [0, 'over'],
  [49, 'cleared'],
])('a net that closes after the last heart counts: with %i caught before, the stage is %s', async (caught, screen) => {
  const { game, roundup, step, hold, release, fell, standing, choose } = await openRoundup();
  choose('meadow');
  const [player] = standing();
  player.caster.caught = caught;
  hold('Space');
  step(60);
  game.current.actors.spawn('Slime', { x: player.x - 30, y: player.y });
  release('Space');
  step();
  fell(player);
  expect(roundup.caught).toBe(caught);
  choose('Pause');
  expect(game.current.isPaused).toBe(false);
  step(30);
  choose('Pause');
  expect(game.current.isPaused).toBe(false);
  step(60);
  expect(roundup).toMatchObject({ caught: caught + 1, score: 10, screen });
});

test('four join on one screen and a fifth does not; each runs by their own controls, and can leave on the title', async () => {
  const { game, step, tap, hold, standing, choose } = await openRoundup();
  for (const control of ['ArrowUp', 'KeyI', 'Period', 'KeyH', 'Pad1.X', 'Pad2.X']) tap(control);
  expect(game.current.players).toEqual([1, 2, 3, 4]);
  tap('KeyH');
  expect(game.current.players).toEqual([1, 2, 4]);
  choose('meadow');
  expect(standing().map(({ player }) => player)).toEqual([1, 2, 4]);
  tap('KeyH');
  hold('KeyW', 'ArrowRight', 'KeyJ', 'Pad1.Down');
  step(2);
  const ways = standing().map(({ velocityX, velocityY }) => [velocityX, velocityY].map(Math.sign).join());
  expect(ways).toEqual(['0,-1', '1,0', '-1,0', '0,1']);
});

test.each(STAGES)('in $key, four start on open ground with equal nets', async ({ key }) => {
  const { game } = await openRoundup({ firstLevel: key });
  const players = game.current.actors.ofClass(Player);
  expect(players.map(({ player }) => player)).toEqual([1, 2, 3, 4]);
  expect(new Set(players.map(({ netRadius }) => netRadius)).size).toBe(1);
  expect(players.filter(({ x, y, radius }) => game.current.collision.overlapsWall({ x, y, radius }))).toEqual([]);
});

test('a stage goes on while one player stands, and Retry brings all back', async () => {
  const { game, roundup, step, tap, fell, standing, choose } = await openRoundup();
  tap('Period');
  choose('keep');
  for (const spawner of game.current.actors.ofClass(Spawner)) spawner.destroy();
  const [first, second] = standing();
  second.teleport(first.x, first.y + 80);
  fell(first);
  choose('Retry');
  expect([roundup.screen, standing()]).toEqual(['playing', [second]]);
  fell(second);
  step(62);
  expect(roundup.screen).toBe('over');
  choose('Retry');
  expect(standing().map(({ hitPoints }) => hitPoints)).toEqual([5, 5]);
});

test.each([
  ['meadow', 3],
  ['keep', 3],
  ['pit', 1],
])('%s passes the sync test, with a join, hauls, a pause and the way back', async (key, rounds) => {
  const { game, roundup, step, tap, hold, release, choose } = await openRoundup({ syncTest: 2 });
  choose(key);
  tap('Period');
  for (let round = 0; round < rounds; round++) {
    const controls = ['Space', 'Period', ['KeyW', 'KeyD', 'KeyS'][round % 3]];
    game.current.actors.spawn('Slime', { x: playersIn(game.current)[1].x + 25, y: playersIn(game.current)[1].y + 25 });
    hold(...controls);
    step(45);
    release(...controls);
    step(26);
  }
  expect(roundup.caught).toBeGreaterThan(0);
  choose('Pause');
  choose('QuitPaused');
  expect([game.current.key, game.current.players]).toEqual(['title', [1, 2]]);
});
