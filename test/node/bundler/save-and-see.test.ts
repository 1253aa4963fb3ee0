import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { makeMap, WALL_COLOR } from '../../maps/make-map.js';
import { colorsAt } from '../../phaser/sample-files.js';
import { BUNDLERS, CACHE, gameProject, hudFile, MAP, OPEN, stageMap, WALLED } from './game-project.js';

const browser = useBrowser();

async function openGame(url) {
  const opened = await browser.openPage(url);
  const until = (condition) => opened.page.waitForFunction(condition, undefined, { polling: 50 });
  await until(() => window.hud && !window.game.loop.running);
  return { ...opened, until };
}

/** Runs in the page: whether a fresh cache has arrived for the level's next start. */
const hasCache = () => window.scene.levels.sceneLevel.assets.cache !== null;

describe.each(BUNDLERS)('under the dev server of %s', (bundler) => {
  test('saves show in the running game, and the page is never reloaded', async () => {
    const project = gameProject(bundler);
    const { page, warnings, errors, until } = await openGame(await project.serve({ LEVELKIT_DEBUG: '0' }));
    let pageLoads = 0;
    page.on('request', (request) => (pageLoads += Number(request.isNavigationRequest())));
    await until(hasCache);
    const firstCache = project.read(CACHE);
    const source = await page.evaluate(() => window.level.paths.source);
    await page.evaluate(() => {
      window.player.x = 80;
      window.sourcesAtReload = [];
      window.scene.events.on('levelreload', (level) => window.sourcesAtReload.push(level.paths.source));
    });

    // A new wall is an edit, which leaves the source of routes as it is. The new cache is kept for the next start.
    // So that the page finds the stale file, however soon the server has the next.
    await page.route('**/*.pfd', (route) => route.fulfill({ body: firstCache }), { times: 1 });
    project.save(MAP, stageMap(WALLED));
    await until(() => window.level.walls.length === 1);
    expect(await page.evaluate(() => [window.player.x, window.sourcesAtReload])).toEqual([80, [source]]);
    await page.keyboard.down('ArrowRight');
    await page.evaluate(() => window.runFrames(45));
    await page.keyboard.up('ArrowRight');
    const [x, cameraX] = await page.evaluate(() => [window.player.x, window.scene.cameras.main.midPoint.x]);
    expect(x).toBeCloseTo(5 * 32 - 16, 0);
    expect(cameraX).toBeCloseTo(x, 0);
    await until(hasCache);
    expect(project.read(CACHE)).not.toEqual(firstCache);
    expect(await page.evaluate(() => window.level.paths.source)).toBe(source);
    const chase = await page.evaluate(() => {
      const { enemy, level, player } = window;
      enemy.active = true;
      let lowest = 0;
      for (let step = 0; step < 300; step++) {
        level.step();
        lowest = Math.max(lowest, enemy.y);
      }
      return { lowest, gap: level.distance(enemy, player), side: Math.sign(enemy.x - 5 * 32) };
    });
    expect(chase.lowest).toBeGreaterThan(6 * 32);
    expect(chase.gap).toBeLessThan(40);
    expect(chase.side).toBe(-1);

    // A HUD keeps its values.
    project.write('public/assets/hud.xml', hudFile('After'));
    await until(() => window.hud.get('Title').text === 'After 7');

    // An image.
    const white = new PNG({ width: 96, height: 128 });
    white.data.fill(255);
    project.save('public/assets/hero.png', PNG.sync.write(white));
    await until(() => {
      window.runFrames();
      return window.game.context.getImageData(160, 112, 1, 1).data.every((channel) => channel === 255);
    });

    // Broken saves.
    const alert = page.getByRole('alert');
    project.save(MAP, stageMap(OPEN).slice(0, -40));
    await alert.getByText(/étage 1\.tmx:\d+: The XML is malformed/).waitFor();
    project.save(MAP, stageMap(OPEN, { MaxSpeed: '<b>fast</b>' }));
    await alert.getByText('"<b>fast</b>", but maxSpeed takes a number').waitFor();
    project.save('public/assets/hud.xml', '<widget');
    await alert.getByText('hud.xml').waitFor();
    const lastGood = await page.evaluate(() => {
      window.runFrames(2);
      return [window.level.walls.length, window.hud.get('Title').text];
    });
    expect(lastGood).toEqual([1, 'After 7']);
    project.save('public/assets/hud.xml', hudFile('Mended'));
    project.save(MAP, stageMap(OPEN, { MaxSpeed: 50 }));
    await alert.waitFor({ state: 'detached' });
    await until(() => window.enemy.maxSpeed === 50);
    await until(hasCache);

    // A restart has the latest save.
    const restarted = await page.evaluate(() => {
      const { walls, paths } = window.scene.levels.start('stage');
      return [walls.length, paths.source, window.scene.levels.debug.isOn];
    });
    expect(restarted).toEqual([0, 'cache', false]);
    expect({ pageLoads, warnings, errors }).toEqual({ pageLoads: 0, warnings: [], errors: [] });
  });
});

test('tilesets and templates reload a level in debug mode, and other files reload the page as before', async () => {
  const tileset = (collision) =>
    `<tileset name="t" tilewidth="32" tileheight="32" tilecount="12" columns="3">
    <image source="../hero.png" width="96" height="128"/><tile id="0">${collision}</tile></tileset>`;
  const template = (speed) =>
    `<template><object type="Enemy"><properties><property name="MaxSpeed" type="int" value="${speed}"/></properties></object></template>`;
  const project = gameProject('webpack with static files', {
    [MAP]: stageMap(WALLED)
      .replace(/<tileset[^]*<\/tileset>/, '<tileset firstgid="1" source="tiles.tsx"/>')
      .replace('type="Enemy"', 'template="enemy.tx"')
      .replace('</objectgroup>', '<object id="9" gid="1" x="64" y="160" width="32" height="32"/></objectgroup>'),
    [CACHE]: 'stale',
    'public/assets/maps/tiles.tsx': tileset(''),
    'public/assets/maps/enemy.tx': template(10),
    'public/style.css': '',
  });
  const { page, warnings, until } = await openGame(await project.serve({ LEVELKIT_DEBUG: '1' }));
  await until(hasCache);
  await page.evaluate(() => (window.isFirstPage = true));

  project.save('public/assets/maps/enemy.tx', template(20));
  await until(() => window.enemy.maxSpeed === 20);
  project.save(
    'public/assets/maps/tiles.tsx',
    tileset('<objectgroup><object id="1" width="32" height="32"/></objectgroup>'),
  );
  await until(() => !window.level.paths.isOpen({ x: 2, y: 4 }));
  await until(hasCache);
  await page.evaluate(() => void window.scene.levels.start('stage'));
  await page.evaluate(() => window.runFrames(2));
  expect(await page.locator('.levelkit-debug').innerText()).toMatch(/routes by +cache/);
  expect(await page.getByRole('link', { name: '.pfd' }).count()).toBe(0);
  expect([await page.evaluate(() => window.isFirstPage), warnings]).toEqual([true, []]);

  project.write('public/style.css', 'body {}');
  await until(() => !window.isFirstPage);
});

test('a map that was broken from the start is mended, and then grows under WebGL and Arcade Physics', async () => {
  const objects = [
    { class: 'Player', cell: [1, 1], properties: { Image: { type: 'file', value: '../hero.png' } } },
    { class: 'ImageActor', gid: 2, x: 96, y: 128, width: 32, height: 32 },
  ];
  const project = gameProject('Vite', { [MAP]: '<map' });
  const { page, errors } = await browser.openPage(`${await project.serve()}#webgl`);
  const until = (condition) => page.waitForFunction(condition, undefined, { polling: 50 });
  await page.getByRole('alert').getByText('The XML is malformed').waitFor();
  project.save(MAP, makeMap(OPEN, { objects }));
  await until(() => window.hud && !window.game.loop.running);
  errors.length = 0;
  await page.evaluate(() => {
    window.scene.cameras.main.setBounds(0, 0, 320, 224);
    window.walls = window.scene.levels.arcadeWalls();
    window.sprites = window.level.actors.all().map(({ sprite }) => sprite);
    window.runFrames();
  });

  project.save(MAP, makeMap([...WALLED, ...OPEN], { objects }));
  await until(() => window.walls.getLength() === 1);
  const state = await page.evaluate(() => {
    window.runFrames(2);
    const keepsSprites = window.level.actors.all().every(({ sprite }, index) => sprite === window.sprites[index]);
    return [keepsSprites, window.scene.cameras.main.getBounds().height];
  });
  expect([state, errors]).toEqual([[true, 14 * 32], []]);
  // The new wall, and the actor that is drawn from a tile.
  expect(await colorsAt(page, [176, 112], [112, 112])).toEqual([WALL_COLOR, WALL_COLOR]);
});

test('a file that the game cannot go on with shows its error, and mending it brings the game back', async () => {
  const project = gameProject('Vite', { [MAP]: stageMap(OPEN, { MaxSpeed: 'fast' }) });
  const { page } = await browser.openPage(await project.serve());
  const until = (condition) => page.waitForFunction(condition, undefined, { polling: 50 });
  const alert = page.getByRole('alert');
  await alert.getByText('maxSpeed takes a number').waitFor();
  project.save(MAP, stageMap(OPEN));
  await until(() => window.hud && !window.game.loop.running);

  await page.evaluate(() => (window.isSamePage = window.hud.get('Title').isVisible));
  project.save('public/assets/hud.xml', '<widget/>');
  await alert.getByText('The game uses a <text> named "Title"').waitFor();
  expect(await page.evaluate(() => [window.isSamePage, window.hud.get('Title').isVisible])).toEqual([true, true]);

  await page.evaluate(() => void requestAnimationFrame(() => window.hud.get('Retry')));
  await alert.getByText('No element is named "Retry"').waitFor();
  project.save('public/assets/hud.xml', '<widget><button name="Retry"/></widget>');
  await until(() => !window.isSamePage && window.hud);
  expect([await page.evaluate(() => window.hud.get('Retry').kind), await alert.count()]).toEqual(['button', 0]);
});

test('a scene that sleeps under a menu hears of a save when it wakes', async () => {
  const project = gameProject('Vite');
  const { page, until } = await openGame(await project.serve());
  await page.evaluate(() => {
    window.reloads = 0;
    window.scene.events.on('levelreload', () => window.reloads++);
    window.scene.sys.sleep();
  });
  project.save(MAP, stageMap(WALLED));
  await until(() => window.level.walls.length === 1);
  expect(await page.evaluate(() => (window.runFrames(2), window.reloads))).toBe(0);
  expect(await page.evaluate(() => (window.scene.sys.wake(), window.runFrames(2), window.reloads))).toBe(1);
});
