// What all the examples' pages share.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../browser/use-browser.js';
import { openExample } from './open-example.js';

// The Canvas renderer is quicker in software, and the shaders must say that they lack WebGL.
const browser = useBrowser(['--disable-webgl', '--disable-webgl2']);
const built = (file) => readFileSync(new URL(`../../site/${file}`, import.meta.url));
const notFound = (_, response) => response.writeHead(404).end();

test('a page gains its slash, shows a sign while it loads, asks a phone for a keyboard and links back', async () => {
  const waiting = [];
  const files = {
    maze: (_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(built('maze/index.html')),
    'maze/assets/title.xml': (_, response) => waiting.push(response),
  };
  const { page, server } = await openExample(browser, '', { files, hasTouch: true, isMobile: true });
  await page.goto(`${server.url}maze?level=3`, { waitUntil: 'commit' });
  await expect.poll(() => waiting.length).toBe(1);
  expect(page.url()).toBe(`${server.url}maze/?level=3`);
  expect(await page.locator('body').innerText()).toMatch(/needs a keyboard[^]*Loading/);
  waiting[0].end(built('maze/assets/title.xml'));
  await page.waitForSelector('#sign', { state: 'hidden' });
  await page.tap('#back');
  await page.waitForURL(server.url);
});

test.each([
  ['arena/', 'phaser.min.js', notFound],
  ['arena/', 'assets/sprites/imp.png', notFound],
  ['arena/', 'assets/sprites/bat.png', '<html>No such file'],
  ['maze/', 'assets/maps/stage4.tmx', notFound],
  ['shader/', 'WebGL', notFound],
])('%s says once that %s is missing', async (address, missing, answer) => {
  const files = { [missing]: answer, [address + missing]: answer };
  const { page } = await openExample(browser, address, { files });
  const alerts = page.getByRole('alert');
  await alerts.waitFor();
  expect(await alerts.allInnerTexts()).toEqual([expect.stringContaining(missing)]);
});
