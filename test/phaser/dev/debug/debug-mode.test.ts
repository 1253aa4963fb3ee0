import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../../browser/use-browser.js';
import { FLOOR_COLOR, WALL_COLOR } from '../../../maps/make-map.js';
import { projectFolder } from '../../../node/cli/project-folder.js';
import { playScene, sceneFiles } from './debug-scene.js';

const browser = useBrowser();
const OVERLAYS = ['panel', 'walls', 'colliders', 'positions', 'sweeps', 'grid', 'routes'];

async function open({ phaser = 3, files = sceneFiles(), ...scene } = {}) {
  const opened = await browser.openGamePage({ phaser, files, viewport: { width: 400, height: 300 } });
  await opened.page.evaluate(playScene, scene);
  return opened;
}

const panelOf = (page) => page.locator('.levelkit-debug').innerText();

/** For each point of the page, whether anything but the map is drawn within 2 px of it when only this overlay shows. */
async function marks(page, overlay, points) {
  await page.evaluate(
    ([all, overlay]) => {
      for (const each of all) window.debug.toggle(each, each === overlay);
      window.runFrames(1, 0);
    },
    [OVERLAYS, overlay],
  );
  const { data, width } = PNG.sync.read(await page.screenshot());
  const isMap = (x, y) =>
    [FLOOR_COLOR, WALL_COLOR].some((color) => color.every((value, at) => value === data[4 * (y * width + x) + at]));
  const near = [-2, -1, 0, 1, 2];
  return points.map(([x, y]) => near.some((dx) => near.some((dy) => !isMap(Math.round(x) + dx, Math.round(y) + dy))));
}

describe.each(PHASER_VERSIONS)('on Phaser %i', (phaser) => {
  test('each overlay marks what it is for, and nothing else', async () => {
    const { page, errors } = await open({ phaser });
    await page.evaluate(() => {
      window.debug.show('sweeps');
      window.enemy.maxSpeed = 0.001;
      window.player.x = 144;
      window.level.input.press('ArrowRight');
      window.runFrames(10);
    });
    const points = {
      wall: [176, 112],
      rim: [272, 64],
      centre: [272, 48],
      wishedMove: [170, 48],
      gapInWall: [176, 176],
      floor: [80, 208],
    };
    const marked = async (overlay) => {
      const found = await marks(page, overlay, Object.values(points));
      return Object.keys(points).filter((_, index) => found[index]);
    };
    expect(await marked('none')).toEqual([]);
    expect(await marked('walls')).toEqual(['wall', 'wishedMove']);
    expect(await marked('colliders')).toEqual(['rim']);
    expect(await marked('positions')).toEqual(['centre']);
    expect(await marked('grid')).toEqual(Object.keys(points));
    expect(await marked('routes')).toEqual(['centre', 'gapInWall']);
    await page.evaluate(() => window.debug.show('sweeps') && window.runFrames(2));
    expect(await marked('sweeps')).toEqual(['wishedMove']);
    // The player has no onHit, and its hit shows all the same.
    const hit = await page.evaluate(() => {
      const [red, green, blue] = document
        .querySelector('.levelkit-debug canvas')
        .getContext('2d')
        .getImageData(160, 48, 1, 1).data;
      return [red, green, blue];
    });
    expect([hit, errors]).toEqual([[255, 153, 0], []]);
    await page.evaluate(() => {
      window.level.layer('Collision').setTile(5, 3, null);
      window.level.layer('Collision').setTile(2, 6, 2);
    });
    expect(await marked('walls')).toEqual(['wishedMove', 'floor']);
  });

  test('overlays follow a camera that is inset, zoomed and scrolled past a seam, wherever the canvas is', async () => {
    const { page } = await open({ phaser, files: sceneFiles(undefined, { properties: { IsLooping: true } }) });
    await page.evaluate(() => {
      window.game.canvas.style.margin = '30px';
      window.scene.cameras.main
        .setViewport(40, 20, 200, 160)
        .setZoom(2)
        .centerOn(176 + 3 * 320, 160);
    });
    // The wall's lower end, 64 px wide, is in the middle of the viewport.
    const [x, y] = [30 + 140, 30 + 100];
    const points = [
      [x, y - 8],
      [x - 28, y - 8],
      [x, y + 8],
      [x - 40, y - 8],
      [x + 40, y - 8],
    ];
    expect(await marks(page, 'walls', points)).toEqual([true, true, false, false, false]);
  });
});

test('keys switch the overlays, and the game does not hear them', async () => {
  const { page } = await open();
  await page.keyboard.press('Digit2');
  await page.keyboard.press('Alt+Shift+Digit1');
  await page.keyboard.down('Alt');
  await page.keyboard.down('Shift');
  await page.keyboard.down('Digit6');
  const [shown, held] = await page.evaluate((all) => {
    window.runFrames(2);
    return [
      all.filter((each) => window.debug.isShown(each)),
      window.level.input.source.held().map(({ control }) => control),
    ];
  }, OVERLAYS);
  expect(shown).toEqual(['panel', 'colliders', 'routes']);
  expect(held).not.toContain('Digit6');
  await expect(page.evaluate(() => window.debug.show('wall'))).rejects.toThrow('no overlay "wall"');
});

test('the panel has a row for each of several players, with the controls that they have', async () => {
  const { page } = await open();
  const rowsAfter = async (change) => {
    await page.evaluate(`(${change})(); runFrames(2)`);
    return (await panelOf(page)).match(/^player.*/gm)?.map((row) => row.trim().replace(/ +/g, ' ')) ?? [];
  };
  expect(await rowsAfter(() => undefined)).toEqual([]);
  expect(await rowsAfter(() => window.level.addPlayer(['KeyQ', 'KeyE']))).toEqual(['player 1', 'player 2 KeyQ KeyE']);
  expect(await rowsAfter(() => window.level.removePlayer(2))).toEqual([]);
});

test('the panel and the profiler have the phases, entries do not pile up, and nothing outlives the game', async () => {
  const { page } = await open();
  const { observed, kept } = await page.evaluate(() => {
    window.player.update = () => {
      for (const end = performance.now() + 2; performance.now() < end;);
    };
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'measure' });
    window.runFrames(35);
    return { observed: observer.takeRecords().map(({ name }) => name), kept: performance.getEntriesByType('measure') };
  });
  expect([observed.includes('levelkit movement'), kept]).toEqual([true, []]);
  const panel = await panelOf(page);
  expect(panel).toMatch(/one\.tmx\nactors +2\nroutes by +live\ncache +.+\ninput +\d/);
  expect(Number(/update +([\d.]+) ms/.exec(panel)[1])).toBeGreaterThanOrEqual(1.9);
  await page.evaluate(() => {
    window.game.destroy(true);
    window.runFrames();
  });
  expect(await page.locator('canvas').count()).toBe(0);
});

test('off by default, it fetches and draws nothing, and on, it changes nothing in play', async () => {
  const play = async (options) => {
    const { page, server } = await open({ options });
    const state = await page.evaluate((all) => {
      const { phases } = window.level.simulation;
      for (const each of all) window.debug.show(each);
      window.level.input.press('ArrowRight');
      window.runFrames(90);
      const places = window.level.actors.all().map(({ x, y }) => [x, y]);
      return { places, isTimed: phases !== window.level.simulation.phases, isShown: window.debug.isShown('walls') };
    }, OVERLAYS);
    const isFetched = server.requests.includes('levelkit.debug.min.js');
    return { ...state, isFetched, canvases: await page.locator('canvas').count() };
  };
  const off = await play({});
  expect(off).toMatchObject({ isTimed: false, isShown: false, isFetched: false, canvases: 1 });
  expect(await play({ debug: true })).toEqual({ ...off, isTimed: true, isShown: true, isFetched: true, canvases: 2 });
});

test.each([['missing'], ['stale']])('a %s cache is built over several frames, kept, and offered', async (state) => {
  const files = sceneFiles(Array.from({ length: 60 }, (_, y) => (y % 4 ? '.....#' : '......').repeat(10)));
  const project = projectFolder({ ...files, 'other.tmx': sceneFiles()['one.tmx'] });
  await project.levelkit('build', '.');
  const { page } = await open({
    files: state === 'stale' ? { ...files, 'one.pfd': project.read('other.pfd') } : files,
  });
  await page.evaluate(() => window.runFrames(2));
  expect(await panelOf(page)).toMatch(/routes by +live\ncache +building/);
  await page.waitForFunction(() => window.runFrames(10) ?? document.body.innerText.includes('for the next start'));
  expect(await page.evaluate(() => window.level.paths.source)).toBe('live');
  expect(await page.evaluate(() => window.scene.levels.start('one').paths.source)).toBe('cache');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'one.pfd' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('one.pfd');
  expect(readFileSync(await download.path())).toEqual(project.read('one.pfd'));
});

test('the panel offers the run so far, which a scene plays in a loop in place of the keys', async () => {
  const { page, errors, warnings } = await open();
  await page.keyboard.down('ArrowRight');
  await page.evaluate(() => window.runFrames(20));
  await page.keyboard.up('ArrowRight');
  const end = await page.evaluate(() => window.scene.levels.current.checksum());
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download the run').click()]);
  const replay = readFileSync(await download.path(), 'utf8');
  expect(JSON.parse(replay).controls).toEqual([['ArrowRight', 0, 'ArrowRight']]);

  await page.keyboard.down('ArrowDown');
  const played = await page.evaluate((replay) => {
    const { levels } = window.scene;
    const ends: string[] = [];
    const onReplayEnd = () => {
      ends.push(levels.current.checksum());
      levels.start('one', { replay, onReplayEnd });
    };
    levels.start('one', { replay, onReplayEnd });
    window.runFrames(25, 30);
    const running = levels.current;
    try {
      levels.start('one', { replay: replay.replace(/"id":"\w+"/, '"id":"0"') });
    } catch ({ message }) {
      return { ends, message, runsOn: levels.current === running && !running.isEnded };
    }
  }, replay);
  expect(played).toEqual({ ends: [end, end], message: expect.stringContaining('another map'), runsOn: true });
  expect([...errors, ...warnings]).toEqual([]);
});

test.each([
  ['past the limits', Array(320).fill('.'.repeat(320)), {}, /routes by +live\ncache +past the limits/],
  ['of hexagons', undefined, { orientation: 'hexagonal', layout: { hexsidelength: 16 } }, /routes by +live/],
])('a map %s gets no cache', async (_, rows, map, expected) => {
  const { page, errors } = await open({ files: sceneFiles(rows, map) });
  await page.evaluate((all) => all.forEach((each) => window.debug.show(each)), OVERLAYS);
  await page.waitForFunction(() => window.runFrames(5, 0) ?? !document.body.innerText.includes('building'));
  expect(await panelOf(page)).toMatch(expected);
  expect([await page.getByRole('link', { name: '.pfd' }).count(), errors]).toEqual([0, []]);
});
