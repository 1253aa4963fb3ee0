import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../browser/use-browser.js';
import { makeMap } from '../maps/make-map.js';
import { FIELD, sheetPng } from './sample-files.js';

const browser = useBrowser();
const HTML = '<!DOCTYPE html>\n<html><head><title>App</title></head><body></body></html>';
const TILESET =
  '<tileset name="t" tilewidth="32" tileheight="32" tilecount="12" columns="3"><image source="IMAGE"/></tileset>';

const mapOn = (tileset) =>
  makeMap(FIELD).replace(/<tileset[^]*<\/tileset>/, `<tileset firstgid="1" source="${tileset}"/>`);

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
    await expect.poll(() => waiting.length, { timeout: 60_000 }).toBe(1);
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
    const drawn = () => game.scene.scenes[0].children.list.map(({ type, text }) => text ?? type);
    await page.evaluate(run, 'a.tmx');
    await expect.poll(() => waiting.length, { timeout: 60_000 }).toBe(1);
    expect(await page.evaluate(drawn)).toEqual(['Rectangle', 'Rectangle']);
    waiting[0].end(makeMap(FIELD, { objects: [{ class: 'Thing', cell: [1, 1] }] }));
    await page.waitForFunction(() => window.shown === '1');
    expect([await page.title(), await page.evaluate(drawn)]).toEqual([
      'Trial',
      expect.not.arrayContaining(['Rectangle']),
    ]);

    await page.evaluate(run, 'gone.tmx');
    await expect.poll(() => errors, { timeout: 60_000 }).toEqual([expect.stringContaining('gone.tmx')]);
    expect(await page.evaluate(drawn)).toEqual([expect.stringContaining('gone.tmx')]);
  });
});
