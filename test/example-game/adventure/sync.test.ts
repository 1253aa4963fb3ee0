import { expect, test } from 'vitest';
import { Bot } from './bot.js';
import { openAdventure } from './open-adventure.js';

test("the adventure's winning run passes the sync test", async () => {
  const { quest } = await openAdventure({ syncTest: 8 });
  const bot = new Bot(quest);
  bot.playOpening();
  bot.playMiddle();
  bot.playEnding();
  expect(quest.hero.hasWon).toBe(true);
});
