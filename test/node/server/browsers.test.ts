import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { levelRoom } from 'phaser-levelkit/server';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { phaserScript } from '../../browser/game-page.js';
import { provideFirefox } from '../../browser/install-browsers.js';
import { serve } from '../../browser/server.js';
import { useBrowser } from '../../browser/use-browser.js';
import { actors, joinAsBot, Quest, runFrames, startServer } from '../../online/colyseus.js';
import { writeMaps } from '../../online/maps.js';
import { startProxy } from '../../online/proxy.js';

const { openPage } = useBrowser();
const executablePath = provideFirefox();

async function bundlePage() {
  const phaser = (build) => {
    build.onResolve({ filter: /^phaser$/ }, ({ path }) => ({ path, namespace: 'global' }));
    build.onLoad({ filter: /./, namespace: 'global' }, () => ({ contents: 'module.exports = Phaser' }));
  };
  const entryPoints = [fileURLToPath(new URL('../../online/party-page.js', import.meta.url))];
  const plugins = [{ name: 'phaser', setup: phaser }];
  return (await build({ entryPoints, plugins, bundle: true, minify: true, write: false, tsconfigRaw: {} }))
    .outputFiles[0].text;
}

test.runIf(executablePath)('Chromium, Firefox and a bot in Node play one match with equal checksums', async () => {
  const { levels, folder, remove } = writeMaps();
  const server = await startServer({
    party: levelRoom({ levels, actors, firstLevel: 'field', instance: () => new Quest() }),
  });
  const proxy = await startProxy(server.port, { ping: 150, jitter: 30 });
  const site = await serve({
    folder,
    files: {
      'index.html':
        '<!doctype html><meta charset="utf-8"><body style="margin:0"><script src="phaser.js"></script><script src="page.js"></script>',
      'phaser.js': phaserScript(3),
      'page.js': await bundlePage(),
      'hud.xml': '<widget version="1" fontsize="5"><text name="score" offset="6,6">Score {score}</text></widget>',
    },
  });
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  onTestFinished(async () => {
    await Promise.all([firefox.close(), site.close(), server.close()]);
    proxy.close();
    remove();
  });
  const bot = await joinAsBot(proxy.url, { levels }, (client) => client.create('party'));
  const url = `${site.url}?server=${proxy.url}&room=${bot.room.roomId}`;
  const { page: chromium, errors, warnings } = await openPage(`${url}&debug`);
  const pages = [chromium, await firefox.newPage()];
  await pages[1].goto(url);
  const until = (isDone) => runFrames(isDone, (seconds) => bot.game.current.advance(seconds));
  const untilAll = (isDone, value?) =>
    until(async () => (await Promise.all(pages.map((page) => page.evaluate(isDone, value)))).every(Boolean));
  await untilAll(() => window.match);

  for (const page of pages) await page.keyboard.down('ArrowDown');
  for (const control of ['ArrowRight', 'Space', 'KeyB']) bot.game.current.input.press(control);
  for (const page of pages) for (const key of [' ', 'b', ' ']) await page.keyboard.press(key);
  await untilAll(() => scene.levels.instance.score === 5);
  const { confirmedStep } = bot.match;
  await untilAll((step) => match.status === 'ended' || match.confirmedStep > step + 120, confirmedStep);
  await chromium.keyboard.press('Alt+Shift+KeyL');
  await chromium.waitForFunction(() =>
    /ping +\d+ ms[^]*L add ping +75 ms/.test(document.querySelector('.levelkit-debug').textContent),
  );
  await chromium.keyboard.press('KeyT');
  await untilAll(() => scene.levels.current.key === 'cave' && scene.levels.current.stepCount > 90);

  for (const page of pages) {
    const seen = await page.evaluate(() => ({
      match: [match.status, match.desyncs],
      players: scene.levels.current.players,
      score: hud.values.get('score'),
      circles:
        scene.children.list.filter(({ type, visible }) => type === 'Arc' && visible).length -
        scene.levels.current.actors.count,
    }));
    expect(seen).toEqual({ match: ['playing', 0], players: [1, 2, 3], score: 5, circles: 0 });
  }
  expect([bot.match.status, bot.match.desyncs, errors, warnings]).toEqual(['playing', 0, [], []]);

  // A closed page frees its place at once, well within the 20 s for which a dropped player is kept.
  const { confirmedStep: closedAt } = bot.match;
  await chromium.goto('about:blank');
  await until(() => bot.game.current.players.length === 2);
  expect(bot.match.confirmedStep - closedAt).toBeLessThan(600);
  bot.match.leave();
});
