import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { adventureFiles } from '../rooms-page.js';

const browser = useBrowser();

test("the keys of a world's maps take the loader's prefix", async () => {
  const { page } = await browser.openGamePage({ files: adventureFiles() });
  const result = await page.evaluate(async () => {
    const preload = ({ load }) => load.setPrefix('my.').world('land', 'maps/land.world').setPrefix('');
    const { levels } = await startGame({ config: { type: Phaser.HEADLESS }, preload });
    return ['my.west', 'my.east', 'west'].map((key) => {
      try {
        return levels.start(key).key;
      } catch (error) {
        return error.message;
      }
    });
  });
  expect(result).toEqual(['my.west', 'my.east', expect.stringContaining('nearest known name is "my.west"')]);
});
