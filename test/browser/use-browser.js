import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.js';
import { openGamePage, openPage } from './game-page.js';

export { OLDEST_PHASER, PHASER_VERSIONS } from './game-page.js';

/** Gives a test file one browser. The pages that a test opens close when it ends. */
export function useBrowser(args) {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(args);
  });
  afterAll(() => browser.close());
  return {
    async openGamePage(options) {
      const opened = await openGamePage(browser, options);
      onTestFinished(opened.close);
      return opened;
    },
    async openPage(url, options) {
      const opened = await openPage(browser, url, options);
      onTestFinished(() => opened.page.close());
      return opened;
    },
  };
}
