import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { phaserScript } from '../browser/game-page.js';
import { serve } from '../browser/server.js';

/** Opens a page of the built site, such as `arena/`, on Phaser 3 or 4. `browser` is from `useBrowser`, and `files` replace the site's. */
export async function openExample(browser, address, { phaser = 3, files, ...pageOptions } = {}, context) {
  const folder = fileURLToPath(new URL('../../site', import.meta.url));
  const server = await serve({ folder, files: { 'phaser.min.js': phaserScript(phaser), ...files } });
  onTestFinished(server.close);
  const opened = await browser.openPage(server.url + address, pageOptions, context);
  await opened.page.evaluate(readFileSync(new URL('../browser/in-page.js', import.meta.url), 'utf8'));
  return { ...opened, server };
}
