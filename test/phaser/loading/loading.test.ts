import { describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../../browser/server.js';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { makeMap } from '../../maps/make-map.js';
import { FIELD, sheetPng } from '../sample-files.js';

const browser = useBrowser();
const HTML = '<!DOCTYPE html>\n<html><head><title>App</title></head><body></body></html>';
const TILESET =
  '<tileset name="t" tilewidth="32" tileheight="32" tilecount="12" columns="3"><image source="IMAGE"/></tileset>';

const mapOn = (tileset) =>
  makeMap(FIELD).replace(/<tileset[^]*<\/tileset>/, `<tileset firstgid="1" source="${tileset}"/>`);

const HUD = '<widget><text name="Text">Hello</text></widget>';

/** A map whose tileset has an image for each tile, all of them drawn. */
function collectionMap(images) {
  const tiles = images.map((image, id) => `<tile id="${id}"><image source="${image}" width="96" height="128"/></tile>`);
  const size = `width="${images.length}" height="1"`;
  return `<map orientation="orthogonal" ${size} tilewidth="32" tileheight="32">
    <tileset firstgid="1" name="t" tilewidth="96" tileheight="128" columns="0">${tiles.join('')}</tileset>
    <layer id="1" name="Ground" ${size}><data encoding="csv">${images.map((_, id) => id + 1)}</data></layer></map>`;
}

/** Run in the page: for each key, the width of its map, or why it failed. */
const outcomesOf = (keys) =>
  keys.map((key) => {
    try {
      return scene.levels.start(key).map.width;
    } catch (error) {
      return error.message;
    }
  });

describe.each(PHASER_VERSIONS)('Phaser %i', (phaser) => {
  test('each bad load gives one error that names the file and the cause, and hangs nothing', async () => {
    const files = {
      'no-image.tmx': mapOn('t.tsx'),
      't.tsx': TILESET.replace('IMAGE', 'gone.png'),
      'page.tmx': HTML,
      'broken.tmx': makeMap(FIELD).replace('</layer>', '</leyer>'),
      'down.tmx': (request, response) => response.writeHead(500).end(),
      'good.tmx': makeMap(FIELD),
      'good.pfd': HTML,
    };
    const { page, errors, warnings } = await browser.openGamePage({ phaser, files });
    const { failed, thrown } = await page.evaluate(async () => {
      const keys = ['missing', 'no-image', 'page', 'broken', 'down', 'good'];
      const failed = [];
      const scene = await startGame({
        config: { type: Phaser.CANVAS },
        preload({ load }) {
          for (const key of keys) load.level(key, `${key}.tmx`);
          load.on('loaderror', ({ key }) => failed.push(key));
        },
      });
      const attempt = (key) => {
        try {
          return scene.levels.start(key).paths.source;
        } catch (error) {
          return error instanceof LevelKit.LevelKitError && error.message;
        }
      };
      return { failed: failed.sort(), thrown: [...keys, 'god'].map(attempt) };
    });
    expect(failed).toEqual(['broken', 'down', 'missing', 'no-image', 'page']);
    expect(thrown).toEqual([
      expect.stringMatching(/missing\.tmx: .*not found/),
      expect.stringMatching(/gone\.png: .*not found.*t\.tsx/),
      expect.stringMatching(/page\.tmx: .*HTML page/),
      expect.stringMatching(/broken\.tmx:\d+: .*XML/),
      expect.stringMatching(/down\.tmx: .*500/),
      'live',
      expect.stringMatching(/key "god".*"good"/),
    ]);
    expect([...errors, ...warnings]).toEqual([]);
  });

  test('a level starts without an image that it does not draw, and with a wall that has a class', async () => {
    const walls = '<objectgroup name="Colliders"><object id="9" type="rock" width="8" height="8"/></objectgroup>';
    const files = {
      'a.tmx': mapOn('t.tsx').replace('name="Ground"', 'name="Ground" visible="0"').replace('</map>', `${walls}</map>`),
      't.tsx': TILESET.replace('IMAGE', 'gone.png'),
    };
    const { page, warnings } = await browser.openGamePage({ phaser, files });
    const shapes = await page.evaluate(async () => {
      const scene = await startGame({
        config: { type: Phaser.CANVAS },
        preload: ({ load }) => load.level('a', 'a.tmx'),
      });
      return scene.levels.start('a').wallShapes.length;
    });
    expect(shapes).toBe(1);
    expect(warnings).toEqual([expect.stringMatching(/gone\.png: .*not found.*does not draw it/)]);
  });

  test('odd paths load under setBaseURL, setPath and setPrefix, and a shared tileset loads once', async () => {
    const files = {
      'cdn/v 1/maps/#1 [α].tmx': mapOn('..\\sets\\100% t#.tsx'),
      'cdn/v 1/maps/deep/b.tmx': mapOn('../../sets/100% t#.tsx'),
      'cdn/v 1/sets/100% t#.tsx': TILESET.replace('IMAGE', '草/[a]?%20.png'),
      'cdn/v 1/sets/草/[a]?%20.png': sheetPng(),
    };
    const { page, server } = await browser.openGamePage({ phaser, files });
    const widths = await page.evaluate(async () => {
      const scene = await startGame({
        config: { type: Phaser.CANVAS },
        preload({ load }) {
          load.setBaseURL('cdn').setPath('v 1').setPrefix('my.');
          load.level('a', 'maps/#1 [α].tmx').level('b', 'maps\\deep\\b.tmx?v=2');
          load.setPath('elsewhere').setPrefix('');
        },
      });
      return ['my.a', 'my.b'].map((key) => scene.levels.start(key).map.width);
    });
    expect(widths).toEqual([10, 10]);
    expect(server.requests.filter((name) => name in files).sort()).toEqual(Object.keys(files).sort());
  });

  test('levels and widgets load from objects, arrays, pack files and the pack of a scene', async () => {
    const files = {
      'a.tmx': makeMap(FIELD),
      'a.pfd': (request, response) => response.writeHead(403).end(),
      'hud.xml': HUD,
      'deep/a.tmx': makeMap(['...']),
      'deep/hud.xml': HUD,
      'pack.json': JSON.stringify({
        stage: {
          ...{ path: 'deep', prefix: 'packed.', defaultType: 'level' },
          files: [
            { key: 'a', url: 'a.tmx' },
            { type: 'widget', key: 'hud', url: 'hud.xml' },
          ],
        },
      }),
    };
    const { page, errors, warnings } = await browser.openGamePage({ phaser, files });
    const seen = await page.evaluate(async () => {
      const seen = { failed: [], refusals: [] };
      const stage = {
        pack: { files: [{ type: 'level', key: 'early', url: 'a.tmx' }] },
        preload() {
          this.load.on('loaderror', ({ key }) => seen.failed.push(key));
          this.load.level({ key: 'one', url: 'a.tmx' }).level([{ key: 'listed', url: 'deep/a.tmx' }]);
          this.load.widget({ key: 'one', url: 'hud.xml' }).widget([{ key: 'listed', url: 'hud.xml' }]);
          this.load.pack('pack', 'pack.json');
          for (const wrong of [undefined, null, 'key', { key: 'key' }, [{ url: 'a.tmx' }]]) {
            try {
              this.load.level(wrong);
            } catch (error) {
              seen.refusals.push(error.message);
            }
          }
        },
      };
      const plugins = { global: [{ key: 'LevelKit', plugin: LevelKit.LevelKitPlugin, start: true }] };
      await new Promise((resolve) => {
        stage.create = function () {
          resolve((window.scene = this));
        };
        void startGame({ config: { type: Phaser.CANVAS, plugins, scene: stage } });
      });
      return { ...seen, texts: ['one', 'listed', 'packed.hud'].map((key) => scene.widgets.show(key).get('Text').text) };
    });
    expect(seen).toEqual({
      failed: [],
      refusals: Array(5).fill(expect.stringContaining('needs a key and a URL')),
      texts: Array(3).fill('Hello'),
    });
    expect(await page.evaluate(outcomesOf, ['early', 'one', 'listed', 'packed.a'])).toEqual([10, 10, 3, 3]);
    expect([...errors, ...warnings]).toEqual([]);
  });

  test("requests keep to the loader's cap, and the timeout of each starts when it does", async () => {
    const png = sheetPng();
    const open = { now: 0, most: 0 };
    const slow = (request, response) => {
      open.most = Math.max(open.most, ++open.now);
      setTimeout(() => (open.now--, response.end(png)), 150);
    };
    // Three at a time, these take 2.4 s in all.
    const names = Array.from({ length: 48 }, (_, index) => `${index}.png`);
    const files = { ...Object.fromEntries(names.map((name) => [name, slow])), 'a.tmx': collectionMap(names.slice(6)) };
    const { page } = await browser.openGamePage({ phaser, files });
    await page.evaluate(
      async (names) => {
        await startGame({
          config: { type: Phaser.CANVAS, loader: { maxParallelDownloads: 3, timeout: 2000 } },
          preload: ({ load }) => names.reduce((loader, name) => loader.image(name, name), load.level('a', 'a.tmx')),
        });
      },
      names.slice(0, 6),
    );
    expect([await page.evaluate(outcomesOf, ['a']), open.most]).toEqual([[42], 3]);
  });

  test('a request that times out is retried, and a file past the size limit is cut off', async () => {
    let tries = 0;
    const files = {
      'flaky.tmx': (request, response) => ++tries > 1 && response.end(makeMap(FIELD)),
      'silent.tmx': () => undefined,
      'huge.tmx': (request, response) =>
        response.writeHead(200, { 'Content-Length': 2 ** 27 }).write(Buffer.alloc(4096)),
      'denied.tmx': (request, response) => response.writeHead(403).end(),
    };
    const { page, server } = await browser.openGamePage({ phaser, files });
    const keys = ['flaky', 'silent', 'huge', 'denied'];
    await page.evaluate(async (keys) => {
      const xhrSettings = (key) => ({ timeout: /flaky|silent/.test(key) ? 1500 : 0 });
      await startGame({
        config: { type: Phaser.CANVAS, loader: { maxRetries: 1 } },
        preload: ({ load }) =>
          load.level(keys.map((key) => ({ key, url: `${key}.tmx`, xhrSettings: xhrSettings(key) }))),
      });
    }, keys);
    expect(await page.evaluate(outcomesOf, keys)).toEqual([
      10,
      expect.stringMatching(/silent\.tmx: .*timeout/),
      expect.stringMatching(/huge\.tmx: .*64 MB/),
      expect.stringMatching(/denied\.tmx: .*403/),
    ]);
    expect(server.requests.filter((name) => name === 'silent.tmx')).toHaveLength(2);
  });

  test("headers, credentials and the query go to the map's origin and to no other", async () => {
    const heard = {};
    const noting = (body) => (request, response) => {
      const { 'x-token': token, 'x-single': single, cookie } = request.headers;
      const allowed = { Origin: request.headers.origin, Credentials: 'true', Headers: 'x-token, x-single' };
      for (const [name, value] of Object.entries(allowed)) response.setHeader(`Access-Control-Allow-${name}`, value);
      if (request.method === 'GET') heard[request.url] = [token, single, cookie];
      response.end(body);
    };
    const other = await serve({ files: { 'far.png': noting(sheetPng()) } });
    const map = collectionMap(['near.png', `${other.url}far.png`]);
    const cdn = await serve({ files: { 'a.tmx': noting(map), 'near.png': noting(sheetPng()) } });
    for (const server of [other, cdn]) onTestFinished(server.close);
    const { page } = await browser.openGamePage({ phaser });
    await page.evaluate(async (url) => {
      // Cookies go by host and not by port, so all three servers could get this one.
      document.cookie = 'id=1';
      await startGame({
        config: { type: Phaser.CANVAS, loader: { withCredentials: true } },
        preload({ load }) {
          load.xhr.headers = { 'X-Token': 'a' };
          load.level('a', url, { xhrSettings: { header: 'X-Single', headerValue: 'b' } });
        },
      });
    }, `${cdn.url}a.tmx?v=2`);
    expect(heard).toEqual({
      '/a.tmx?v=2': ['a', 'b', 'id=1'],
      '/near.png?v=2': ['a', 'b', 'id=1'],
      '/far.png': [undefined, undefined, undefined],
    });
  });

  test('a tileset that a stopped scene asked for still reaches another scene', async () => {
    const waiting = [];
    const files = { 'a.tmx': mapOn('t.tsx'), 't.tsx': (_, response) => waiting.push(response), 'a.png': sheetPng() };
    const { page, errors } = await browser.openGamePage({ phaser, files });
    await page.evaluate(() => {
      void startGame({ config: { type: Phaser.CANVAS }, preload: ({ load }) => load.level('a', 'a.tmx') });
    });
    await expect.poll(() => waiting.length).toBe(1);
    await page.evaluate(() => {
      game.scene.remove('stage');
      window.width = new Promise((resolve) => {
        const next = new Phaser.Scene('next');
        next.preload = () => next.load.level('b', 'a.tmx');
        next.create = () => resolve(next.levels.start('b').map.width);
        game.scene.add('next', next, true);
      });
    });
    waiting[0].end(TILESET.replace('IMAGE', 'a.png'));
    expect([await page.evaluate(() => window.width), waiting.length, errors]).toEqual([10, 1, []]);
  });

  test('a game that is destroyed in mid-load asks for no more, and reports nothing', async () => {
    const waiting = [];
    const files = { 'a.tmx': (_, response) => waiting.push(response) };
    const { page, errors, warnings, server } = await browser.openGamePage({ phaser, files });
    await page.evaluate(() => {
      void startGame({ config: { type: Phaser.CANVAS }, preload: ({ load }) => load.level('a', 'a.tmx') });
    });
    await expect.poll(() => waiting.length).toBe(1);
    await page.evaluate(() => (game.destroy(true), runFrames(1)));
    await Promise.all([page.waitForEvent('requestfinished'), waiting[0].end(mapOn('t.tsx'))]);
    await page.evaluate(() => fetch('last').then(() => undefined));
    expect([server.requests.includes('t.tsx'), ...errors, ...warnings]).toEqual([false]);
  });

  test('a restart in mid-load creates the scene once', async () => {
    const waiting = [];
    const files = { 'slow.tmx': (request, response) => waiting.push(response) };
    const { page, errors, server } = await browser.openGamePage({ phaser, files });
    await page.evaluate(() => {
      window.creates = 0;
      window.started = startGame({
        config: { type: Phaser.CANVAS },
        preload: (scene) => (window.loading = scene).load.level('slow', 'slow.tmx'),
        create: (scene) => (window.creates++, scene.levels.start('slow')),
      });
    });
    await expect.poll(() => waiting.length).toBe(1);
    server.files['slow.tmx'] = makeMap(FIELD);
    await page.evaluate(() => (window.loading.scene.restart(), runFrames(1)));
    waiting[0].end(makeMap(FIELD));
    expect(await page.evaluate(async () => (await window.started, runFrames(3), window.creates))).toBe(1);
    expect(errors).toEqual([]);
  });

  test('runGame shows a loading bar, then the level; or the cause of a failure', async () => {
    const waiting = [];
    const files = {
      'a.tmx': (request, response) => waiting.push(response),
      'hud.xml': '<widget><text name="Score">{score}</text></widget>',
    };
    const { page, errors } = await browser.openGamePage({ phaser, files });
    const run = (url) => {
      class Game extends LevelKit.GameInstance {
        onLevelStart(level) {
          this.hud.set({ score: level.actors.count });
          window.shown = this.hud.get('Score').text;
        }
      }
      window.game = LevelKit.runGame({
        ...{
          title: 'Trial',
          size: { width: 200, height: 150 },
          phaser: { type: Phaser.CANVAS, banner: false, audio: { noAudio: true } },
        },
        assets: { levels: { a: url }, widgets: { hud: 'hud.xml' } },
        ...{ actors: { Thing: LevelKit.Actor }, instance: new Game(), firstLevel: 'a', hud: 'hud' },
      });
    };
    const drawn = () => game.scene.scenes[0].children.list.map(({ type }) => type);
    await page.evaluate(run, 'a.tmx');
    await expect.poll(() => waiting.length).toBe(1);
    expect(await page.evaluate(drawn)).toEqual(['Rectangle', 'Rectangle']);
    waiting[0].end(makeMap(FIELD, { objects: [{ class: 'Thing', cell: [1, 1] }] }));
    await page.waitForFunction(() => window.shown === '1');
    expect([await page.title(), await page.evaluate(drawn)]).toEqual([
      'Trial',
      expect.not.arrayContaining(['Rectangle']),
    ]);

    await page.evaluate(run, 'gone.tmx');
    await expect.poll(() => errors).toEqual([expect.stringContaining('gone.tmx')]);
    expect(await page.getByRole('alert').innerText()).toContain('gone.tmx');
  });
});

test('no path cache is asked for a hexagonal map, which can have none', async () => {
  const hexagons = { orientation: 'hexagonal', layout: { hexsidelength: 16, staggeraxis: 'y', staggerindex: 'odd' } };
  const files = { 'square.tmx': makeMap(FIELD), 'hex.tmx': makeMap(FIELD, hexagons) };
  const { page, server } = await browser.openGamePage({ files });
  await page.evaluate(async () => {
    const preload = ({ load }) => load.level('square', 'square.tmx').level('hex', 'hex.tmx');
    await startGame({ config: { type: Phaser.HEADLESS }, preload });
  });
  expect(await page.evaluate(outcomesOf, ['square', 'hex'])).toEqual([10, 10]);
  expect(server.requests.filter((name) => name.endsWith('.pfd'))).toEqual(['square.pfd']);
});

test('a map of 1,500 images loads', async () => {
  const names = Array.from({ length: 1500 }, (_, index) => `${index}.png`);
  const png = sheetPng();
  const files = { ...Object.fromEntries(names.map((name) => [name, png])), 'a.tmx': collectionMap(names) };
  const { page, warnings } = await browser.openGamePage({ files });
  await page.evaluate(async () => {
    await startGame({ config: { type: Phaser.CANVAS }, preload: ({ load }) => load.level('a', 'a.tmx') });
  });
  expect([await page.evaluate(outcomesOf, ['a']), warnings]).toEqual([[1500], []]);
});
