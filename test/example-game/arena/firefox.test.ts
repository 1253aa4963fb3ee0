// Playwright drives only its own builds of Firefox, so Puppeteer drives the one that users have.
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { provideFirefox } from '../../browser/install-browsers.js';
import { serve } from '../../browser/server.js';

const executablePath = provideFirefox();

test.runIf(executablePath)('the arena draws its menu and is played by keys in Firefox', async () => {
  const server = await serve({ folder: fileURLToPath(new URL('../../../site', import.meta.url)) });
  onTestFinished(server.close);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => /^LevelKit/.test(message.text()) && problems.push(message.text()));
  await page.goto(`${server.url}arena/`);

  await page.waitForFunction(() => (window.levels = window.game?.scene.getScene('game')?.levels)?.current?.time > 0);
  const title = await page.evaluate(() => window.levels.instance.hud.get('meadow').bounds);
  expect(title.height).toBeGreaterThan(20);
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => (window.player = window.levels.current.actors.named('Player')[0]));
  const start = await page.evaluate(() => window.player.x);
  await page.keyboard.down('ArrowLeft');
  await page.waitForFunction((start) => window.player.x < start - 10, {}, start);
  expect(await page.evaluate(() => window.levels.current.paths.source)).toBe('cache');
  expect(problems).toEqual([]);
});
