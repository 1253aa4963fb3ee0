import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CAVE_SIZE } from '../../../example-game/adventure/actors/cave.js';
import { goalOf } from '../../../example-game/adventure/actors/goals.js';
import { Bot } from './bot.js';
import { ASSETS, openAdventure } from './open-adventure.js';

/** Plays a recording to its end. The game is strict, so the first step that differs throws. */
async function replay(recording: string) {
  const { game, quest } = await openAdventure({ replay: recording });
  const places = [game.current.key];
  while (!game.current.replay.isOver) {
    game.current.step();
    if (places.at(-1) !== game.current.key) places.push(game.current.key);
  }
  return { hero: quest.hero, places };
}

/** Puts the hero in a map with just one of its actors that chase. */
async function meet(key: string, name: string, at) {
  const { game, quest } = await openAdventure();
  game.travel(key, { at });
  const [enemy] = game.current.actors.named(name);
  for (const actor of game.current.actors.all()) if ('isChasing' in actor && actor !== enemy) actor.destroy();
  return { enemy, hero: quest.hero, quest, bot: new Bot(quest) };
}

test('a recording of a whole play-through wins the adventure', async () => {
  const { game, quest } = await openAdventure({ record: true });
  const bot = new Bot(quest);
  bot.playOpening();
  bot.playMiddle();
  bot.playEnding();

  const { hero, places } = await replay(JSON.stringify(game.current.recording()));
  expect(places).toEqual(['village', 'marsh', 'heights', 'cave', 'heights', 'village']);
  expect(hero).toMatchObject({ hasWon: true, bag: quest.hero.bag, secondsPlayed: quest.hero.secondsPlayed });
});

test("the title screen's recording plays true; if not, run: npm run record:demo", async () => {
  const { hero, places } = await replay(readFileSync(new URL('demo.json', ASSETS), 'utf8'));
  expect(places).toEqual(['village', 'marsh']);
  expect(hero.bag).toMatchObject({ sword: 1, bombs: 1 });
});

test('a game that is saved in the cave can be won from the save', async () => {
  const played = await openAdventure({ seed: 1 });
  const bot = new Bot(played.quest);
  bot.playOpening();
  bot.playMiddle();
  const { game, quest } = await openAdventure();
  game.restore(JSON.stringify(played.game.save()));
  new Bot(quest).playEnding();
  expect(quest.hero.hasWon).toBe(true);
  expect(game.current.layer('Bushes').tileAt(37, 15)).toBeUndefined();
});

test('every cave is another, and has a way to the golem', async () => {
  const { game, quest } = await openAdventure();
  const lairs = new Set();
  for (let seed = 0; seed < 12; seed++) {
    game.travel('cave', { at: 'Entrance', blank: CAVE_SIZE, seed });
    const { paths, actors } = game.current;
    const [golem] = actors.named('Golem');
    expect(paths.route(paths.cellAt(quest.hero.feet), paths.cellAt(golem)).length).toBeGreaterThan(40);
    lairs.add(`${golem.x},${golem.y}`);
    game.travel('village');
    game.forget('cave');
  }
  expect(lairs.size).toBeGreaterThan(6);
});

test('a boar goes round the mud, and a frog swims across the river', async () => {
  /** How many pixels of its way to the hero an enemy covers on a ground. */
  const pixelsOn = async (ground, name, from, at, settings = {}) => {
    const { enemy, hero, bot } = await meet('marsh', name, at);
    Object.assign(enemy, { ...from, ...settings, sightRange: 0 });
    let pixels = 0;
    for (let step = 0; step < 900 && hero.health === hero.maxHealth; step++) {
      const before = enemy.feet;
      bot.step();
      if (enemy.ground === ground) pixels += hero.level.distance(before, enemy.feet);
    }
    expect(hero.health).toBeLessThan(hero.maxHealth);
    return pixels;
  };
  const acrossMud = ['Mud', 'Boar', { x: 345, y: 175 }, { x: 250, y: 175 }] as const;
  expect(await pixelsOn(...acrossMud, { costs: { Mud: 1 } })).toBeGreaterThan(60);
  // Between the mud and a log, it clips the corner of one cell.
  expect(await pixelsOn(...acrossMud)).toBeLessThan(5);
  expect(await pixelsOn('Water', 'Frog', { x: 120, y: 170 }, { x: 270, y: 200 })).toBeGreaterThan(40);
});

test('a guard sees only what is in front of him', async () => {
  const { enemy, hero, bot } = await meet('heights', 'Sentry', { x: 130, y: 232 });
  Object.assign(enemy, { idleStrategy: 'stand', facing: 0 });
  bot.wait(60);
  expect(enemy.isChasing).toBe(false);
  hero.teleport(220, 232);
  bot.wait(20);
  expect(enemy.isChasing).toBe(true);
});

test('a ledge lets the hero hop down, and not climb back', async () => {
  const { game, quest } = await openAdventure();
  const bot = new Bot(quest);
  game.travel('village', { at: { x: 504, y: 72 } });
  bot.wait(8, 'ArrowDown');
  expect(quest.hero.originY).toBeGreaterThan(0.6);
  bot.wait(60, 'ArrowUp');
  expect(quest.hero.feet.y).toBeGreaterThan(6 * 16);
  expect(quest.hero.originY).toBe(0.5);
});

test('Gran sells a potion to a hero who can pay', async () => {
  const { quest } = await openAdventure();
  const bot = new Bot(quest);
  Object.assign(quest.hero, { hasMetGran: true }).bag.coin = 13;
  bot.wait(40, 'ArrowRight');
  for (let visit = 0; visit < 2; visit++) {
    for (const key of ['Space', 'Digit2', 'Digit1']) bot.step(key);
    bot.wait(100);
  }
  expect(quest.hero.bag).toMatchObject({ coin: 3, potion: 1 });
});

test('a hero who faints gets up where she came in, with half her coins', async () => {
  const { enemy, hero, quest, bot } = await meet('marsh', 'Boar', { x: 40, y: 250 });
  Object.assign(hero, { health: 1, x: enemy.x + 30, y: enemy.y - 30 }).bag.coin = 8;
  enemy.sightRange = 0;
  bot.wait(240);
  expect(quest.talk.text).toContain('went dark');
  bot.step('Digit1');
  expect(hero).toMatchObject({ x: 40, y: 250, health: 8, bag: { coin: 4 } });
});

test('after a restore she still gets up where she came in, even from a save that was made during the faint', async () => {
  const { game, quest } = await openAdventure();
  const bot = new Bot(quest);
  game.travel('marsh', { at: { x: 40, y: 250 } });
  quest.hero.teleport(80, 250);
  quest.hero.hurt(99, quest.hero);
  for (const steps of [30, 90]) {
    bot.wait(steps);
    game.restore(game.save());
  }
  bot.wait(90);
  bot.step('Digit1');
  bot.wait(90);
  expect([quest.hero.x, quest.hero.y, quest.hero.health, quest.talk]).toEqual([40, 250, 8, undefined]);
});

test('a hero who faints in the cave stays in it', async () => {
  const { game, quest } = await openAdventure();
  const bot = new Bot(quest);
  game.travel('cave', { at: 'Entrance', blank: CAVE_SIZE });
  bot.wait(5);
  const { x, y } = quest.hero;
  bot.wait(30, 'ArrowUp');
  quest.hero.hurt(99, quest.hero);
  bot.wait(90);
  bot.step('Digit1');
  bot.wait(30);
  expect([game.current.key, quest.hero.x, quest.hero.y]).toEqual(['cave', x, y]);
});

test('the goal moves on with each deed, and never asks for one again', async () => {
  const { quest } = await openAdventure({ seed: 1 });
  const goals = [];
  class Reader extends Bot {
    override step(...keys) {
      if (goals.at(-1) !== goalOf(this.hero)) goals.push(goalOf(this.hero));
      super.step(...keys);
    }
  }
  const bot = new Reader(quest);
  bot.playOpening();
  bot.playMiddle();
  bot.playEnding();
  const verbs = 'Talk Fetch Go Open Open Leave Find Unlock Beat Take Go Light The';
  expect(goals.map((goal) => goal.split(' ')[0]).join(' ')).toBe(verbs);
});
