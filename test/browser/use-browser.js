import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.js';
import { openGamePage, openPage } from './game-page.js';

export { OLDEST_PHASER, PHASER_VERSIONS } from './game-page.js';

/**
 * The arguments of a browser in which a test counts memory. They turn V8's compilers off: compiled code would count as
 * growth of the heap, and a function that waits to be optimised keeps all that its closure holds alive.
 */
export const INTERPRETED = ['--js-flags=--max-lazy --no-opt --no-maglev --no-sparkplug --no-flush-bytecode'];

/** Gives a test file one browser. The pages that a test opens close when it ends. */
export function useBrowser(args) {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(args);
  });
  afterAll(() => browser.close());
  return {
    /** For pages that share their storage, as the tabs of one browser do. */
    async newContext(options) {
      const context = await browser.newContext(options);
      onTestFinished(() => context.close());
      return context;
    },
    async openGamePage(options, context = browser) {
      const opened = await openGamePage(context, options);
      onTestFinished(opened.close);
      return opened;
    },
    async openPage(url, options, context = browser) {
      const opened = await openPage(context, url, options);
      onTestFinished(() => opened.page.close());
      return opened;
    },
  };
}
