import { expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { openExample } from '../open-example.js';

const browser = useBrowser();

test.each(PHASER_VERSIONS)('on Phaser %i the lit scene moves and the sphere does not', async (phaser) => {
  const { page, errors, warnings } = await openExample(browser, 'shader/', {
    phaser,
    viewport: { width: 560, height: 320 },
  });
  await page.waitForFunction(() => window.game?.scene.scenes[0]?.levels.current && (runFrames(1), true));
  const halves = async () => [
    await page.screenshot({ clip: { x: 20, y: 40, width: 250, height: 250 } }),
    await page.screenshot({ clip: { x: 290, y: 40, width: 250, height: 250 } }),
  ];
  const before = await halves();
  await page.evaluate(() => runFrames(1, 100));
  expect((await halves()).map((picture, index) => picture.equals(before[index]))).toEqual([true, false]);
  expect([...errors, ...warnings]).toEqual([]);
});

test('a shader file that is missing is named on the page', async () => {
  const files = { 'shader/assets/scene.frag': (_, response) => response.writeHead(404).end() };
  const { page } = await openExample(browser, 'shader/', { files, viewport: { width: 280, height: 160 } });
  expect(await page.getByRole('alert').innerText()).toContain('scene.frag: The file was not found');
});
