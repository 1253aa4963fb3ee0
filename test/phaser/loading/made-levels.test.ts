import { expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { COLORS } from '../map/map-files.js';

const browser = useBrowser();
const TILESET = '<tileset name="t" tilewidth="16" tileheight="16" tilecount="4"><image source="colors.png"/></tileset>';

test.each(PHASER_VERSIONS)('Phaser %i loads maps as data, starts them blank, and removes them', async (phaser) => {
  const fetched: string[] = [];
  const counted = (body) => (request, response) => (fetched.push(request.url), response.end(body));
  const files = { 'art/t.tsx': counted(TILESET), 'art/colors.png': counted(COLORS['colors.png']) };
  const { page, errors, warnings } = await browser.openGamePage({ phaser, files });
  const seen = await page.evaluate(async () => {
    const scene = await startGame({ config: { type: Phaser.CANVAS, width: 32, height: 32 } });
    const { levels, load } = scene;
    const mapOf = (width) => ({
      ...{ orientation: 'orthogonal', width, height: 1, tilewidth: 16, tileheight: 16 },
      tilesets: [{ firstgid: 1, source: 't.tsx' }],
      layers: [{ type: 'tilelayer', name: 'Ground', width, height: 1, data: new Uint16Array(width).fill(2) }],
    });
    const loadMap = (key, width) =>
      new Promise((resolve) => load.setPath('art').level(key, mapOf(width)).once('complete', resolve).start());
    const messageOf = (call) => {
      try {
        call();
      } catch (error) {
        return error.message;
      }
    };
    await loadMap('maps/a?', 2);
    await loadMap('b', 5);
    const first = levels.start('maps/a?');
    runFrames();
    const pixel = [...game.context.getImageData(20, 8, 1, 1).data];
    const refused = messageOf(() => levels.start('b', { blank: { width: 5000, height: 1 } }));
    const removals = [levels.remove('maps/a?'), levels.remove('maps/a?')];
    const gone = messageOf(() => levels.start('maps/a?'));
    runFrames();
    const goesOn = !first.isEnded;
    await loadMap('maps/a?', 3);
    const widths = [levels.start('maps/a?').map.width, levels.start('b', { blank: { width: 9, height: 4 } }).map.width];
    for (const key of ['maps/a?', 'b']) levels.remove(key);
    await loadMap('b', 1);
    return { pixel, refused, removals, gone, goesOn, widths };
  });
  expect(seen).toEqual({
    pixel: [0, 255, 0, 255],
    refused: expect.stringContaining('5000×1'),
    removals: [true, false],
    gone: expect.stringContaining('No level is loaded'),
    goesOn: true,
    widths: [3, 9],
  });
  // Shared files stay while any level has them, and are fetched again once none does.
  expect(fetched).toEqual(['/art/t.tsx', '/art/colors.png', '/art/t.tsx', '/art/colors.png']);
  expect([errors, warnings]).toEqual([[], []]);
});
