// Plays the game in Node, with no browser. A step is 1/60 s.
import { openGame, type OpenGame } from 'phaser-levelkit/node';
import { expect, test } from 'vitest';
import { actors, levels, Rules } from '../src/game.js';
import { GOAL } from '../src/rules.js';

const { Hero, Slime, Door } = actors;

async function start(): Promise<{ game: OpenGame; rules: Rules; hero: InstanceType<typeof Hero> }> {
  const rules = new Rules();
  const game = await openGame({ levels, actors, instance: rules, firstLevel: 'garden', strict: true });
  return { game, rules, hero: game.current.actors.ofClass(Hero)[0] };
}

function play(game: OpenGame, seconds: number): void {
  for (let step = 0; step < seconds * 60; step++) game.current.step();
}

test('the hero walks to a gem and takes it', async () => {
  const { game, rules, hero } = await start();
  game.current.actors.spawn('Gem', { x: hero.x + 16, y: hero.y });
  game.current.input.press('ArrowRight');
  play(game, 0.25);
  expect(rules.gems).toBe(1);
});

test('a slime hurts the hero, and a spin hurts the slime', async () => {
  const { game, hero } = await start();
  const slime = game.current.actors.spawn(Slime, { x: hero.x + 20, y: hero.y });
  play(game, 0.75);
  game.current.input.press('Space');
  play(game, 0.1);
  expect([hero.hp, slime.hp]).toEqual([2, 1]);
});

test('the stairs lead to the cellar, and a save goes on from there', async () => {
  const { game, rules, hero } = await start();
  const [stairs] = game.current.actors.ofClass(Door).filter(({ to }) => to === 'cellar');
  rules.gems = 2;
  hero.teleport(stairs.x, stairs.y);
  play(game, 0.1);

  const later = await start();
  later.game.restore(JSON.stringify(game.save()));
  expect([later.game.current.key, later.rules.gems]).toEqual(['cellar', 2]);
});

test('the last gem stops the game, and R starts another', async () => {
  const { game, rules } = await start();
  rules.gems = GOAL;
  play(game, 0.1);
  expect(game.current.isPaused).toBe(true);
  game.current.input.press('KeyR');
  play(game, 0.1);
  expect([game.current.isPaused, rules.gems]).toEqual([false, 0]);
});
