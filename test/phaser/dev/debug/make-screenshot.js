// Writes the picture of docs/debugging.md. Run `npm run build` first.
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../../browser/chromium.js';
import { openGamePage } from '../../../browser/game-page.js';
import { playScene, sceneFiles } from './debug-scene.js';

const ROWS = [
  '######################',
  '#.......#......#######',
  '#.......#......#######',
  '#.......#......#######',
  '#.......#..##..#######',
  '#...##..#..##..#######',
  '#...##.....##..#######',
  '#..............#######',
  '#..............#######',
  '######################',
];
const objects = [
  { class: 'Player', cell: [3, 2] },
  { class: 'Enemy', cell: [13, 2], properties: { MaxSpeed: 60 } },
  { class: 'Enemy', cell: [13, 8], properties: { MaxSpeed: 120 } },
];
const shapes = [{ shape: 'ellipse', x: 50, y: 225, width: 44, height: 44 }];

const browser = await launchChromium();
const viewport = { width: 704, height: 320 };
const { page, close } = await openGamePage(browser, { files: sceneFiles(ROWS, { objects, shapes }), viewport });
await page.evaluate(playScene, { config: viewport });
await page.evaluate(() => {
  window.debug.show('positions').show('sweeps').show('grid').show('routes');
  window.level.input.press('ArrowRight');
  window.runFrames(64);
});
await page.screenshot({ path: fileURLToPath(new URL('../../../../docs/images/debug-mode.png', import.meta.url)) });
await close();
await browser.close();
