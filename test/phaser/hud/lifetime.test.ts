import { describe, expect, test } from 'vitest';
import { INTERPRETED, PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { openHud, stripes } from './hud-page.js';

const browser = useBrowser(INTERPRETED);
const XML = `<widget fontfiles="fonts/mono.woff2"><vbox origin="50,50" bgcolor="#80000000">
  <text name="Text">{n}</text><button name="Retry" width="30">Retry</button><bar value="5"/><image file="a.png"/>
  <image texture="__WHITE"/></vbox></widget>`;
const files = { 'a.png': stripes(['#ff0000'], 4) };

/** How many listeners the window, the document and the canvas have. */
async function countDomListeners(session) {
  const counts = ['window', 'document', 'game.canvas'].map(async (expression) => {
    const { result } = await session.send('Runtime.evaluate', { expression });
    return (await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners.length;
  });
  return Promise.all(counts);
}

describe.each(PHASER_VERSIONS)('Phaser %i', (phaser) => {
  test('restarting 100 times leaves no texture, listener or HUD behind', async () => {
    const { page, errors, warnings } = await openHud(browser, XML, {
      phaser,
      files,
      config: { type: 2, width: 120, height: 80 },
    });
    const session = await page.context().newCDPSession(page);
    const census = async () => ({
      dom: await countDomListeners(session),
      ...(await page.evaluate(() => ({
        scenes: game.scene.scenes.length,
        fonts: document.fonts.size,
        textures: [game.textures.getTextureKeys().length, game.renderer.glTextureWrappers.length],
        listeners: [game.events, game.scale, game.textures, game.renderer, scene.events].map((emitter) =>
          emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0),
        ),
      }))),
    });
    await page.evaluate(() => (hud.destroy(), runFrames()));
    const before = await census();
    await page.evaluate(() => {
      window.old = [];
      for (let n = 0; n < 100; n++) {
        scene.scene.restart();
        runFrames();
        old.push(new WeakRef(hud.set({ n })));
        runFrames();
      }
      hud.destroy();
      window.hud = undefined;
      runFrames();
    });
    expect(await census()).toEqual(before);
    await session.send('HeapProfiler.collectGarbage');
    expect(await page.evaluate(() => [old.length, old.filter((ref) => ref.deref()).length])).toEqual([100, 0]);
    expect([...errors, ...warnings]).toEqual([]);
  });

  test('destroying the game frees its fonts and listeners, and a second game works', async () => {
    const { page, errors, drain } = await openHud(browser, XML, { phaser, files, config: { type: 2 } });
    const left = await page.evaluate(() => {
      const fonts = document.fonts.size;
      game.destroy(true);
      game.step(0, 0);
      const key = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
      hud.set({ n: 1 }).destroy();
      return [fonts, document.fonts.size, document.body.dispatchEvent(key), hud.root.bounds.width];
    });
    expect(left).toEqual([1, 0, true, expect.any(Number)]);
    await page.evaluate(async () => {
      const { widgets } = await startGame({ preload: ({ load }) => load.widget('hud', 'hud.xml') });
      widgets
        .show('hud')
        .get('Retry')
        .on('press', () => presses.push('again'));
    });
    await page.keyboard.press('Enter');
    expect([await drain('presses'), errors]).toEqual([['again'], []]);
  });

  test('a button that restarts its scene works again and again', async () => {
    const { page, frames, drain, errors } = await openHud(browser, XML, { phaser, files, isPlaying: true });
    for (let round = 0; round < 3; round++) {
      await page.evaluate(() => void hud.get('Retry').on('press', () => scene.scene.restart()));
      await page.keyboard.press('Space');
      await frames(2);
    }
    expect([await drain('presses'), await drain('heard'), errors]).toEqual([['Retry', 'Retry', 'Retry'], [], []]);
  });
});

test('a failed load reaches loaderror, and show throws its cause', async () => {
  const { page } = await browser.openGamePage({
    files: {
      'page.xml': '<!doctype html><p>',
      'value.xml': '<widget>\n<bar max="a"/></widget>',
      'image.xml': '<widget>\n<image file="b.png"/></widget>',
    },
  });
  const keys = ['gone', 'image', 'page', 'value'];
  const failed = await page.evaluate(async (keys) => {
    const failed = [];
    const preload = ({ load }) => {
      load.on('loaderror', (file) => failed.push(file.key));
      for (const key of keys) load.widget(key, `${key}.xml`);
    };
    await startGame({ config: { type: Phaser.CANVAS }, preload });
    return failed.sort();
  }, keys);
  expect(failed).toEqual(keys);
  const show = (key) => expect(page.evaluate((key) => scene.widgets.show(key), key)).rejects;
  await show('gone').toThrow('gone.xml: The file was not found');
  await show('page').toThrow('page.xml: This is an HTML page');
  await show('value').toThrow('value.xml:2: <bar>: max="a"');
  await show('image').toThrow(/b.png: The file was not found.*image.xml:2/);
});
