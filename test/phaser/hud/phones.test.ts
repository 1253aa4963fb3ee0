// A game that fills a dense phone screen, with on-screen controls and HUDs that follow.
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { makeMap } from '../../maps/make-map.js';
import { stripes, touchOf } from './hud-page.js';

const browser = useBrowser();

const HUD = `<widget unit="shorter" safe="true">
  <text name="Upright" show="{screen.portrait}"/>
  <button name="Small" origin="50,0" width="4" height="4"/><button name="Other" origin="50,0" offset="12,0" width="4" height="4"/>
  <hbox origin="100,100" show="{screen.touch}">
    <button name="Dash" control="KeyK" width="25" height="25"/><button name="Jump" control="jump" width="25" height="25"/>
  </hbox>
</widget>`;
const FILES = {
  'hud.xml': HUD,
  'tag.xml': '<widget><bar origin="50,50" width="2" height="2" value="100" fgcolor="#ff00ff"/></widget>',
  'talk.xml': '<widget><button name="Talk" origin="50,50" width="9" height="9"/></widget>',
  'dot.png': stripes(['#00ffff'], 16),
  'map.tmx': makeMap(Array(20).fill('.'.repeat(20)), {
    properties: { IsLooping: true },
    objects: [{ class: 'Hero', cell: [0, 0] }],
  }),
};

/** The middle of the pixels that have a colour, in the page's next frame. */
async function centerOf(page, color) {
  const url = await page.evaluate(() => (runFrames(), game.canvas.toDataURL()));
  const { data, width } = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
  const found = [];
  for (let at = 0; at < data.length / 4; at++) if (data.readUIntBE(4 * at, 3) === color) found.push(at);
  const mean = (of) => found.reduce((sum, at) => sum + of(at) + 0.5, 0) / found.length;
  return found.length > 0 ? [mean((at) => at % width), mean((at) => Math.floor(at / width))] : undefined;
}

async function checkFilling(page, session) {
  const state = () =>
    page.evaluate(() => {
      runFrames(3, 300);
      const { worldView: view } = scene.cameras.main;
      const { x, y, width, height } = game.canvas.getBoundingClientRect();
      return {
        onPage: [x, y, width, height],
        pixels: [game.canvas.width, game.canvas.height],
        view: [view.centerX, view.centerY, view.width, view.height],
        isUpright: hud.get('Upright').isVisible,
        jump: Object.values(hud.get('Jump').bounds),
      };
    });
  expect(await state()).toEqual({
    onPage: [0, 0, 200, 400],
    pixels: [400, 800],
    view: [160, 80, 320, 640],
    isUpright: true,
    jump: [300, 700, 100, 100],
  });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { right: 20, bottom: 10 } });
  await page.setViewportSize({ width: 300, height: 200 });
  await expect.poll(state).toEqual({
    onPage: [0, 0, 300, 200],
    pixels: [600, 400],
    view: [160, expect.closeTo(80, -0.5), 320, expect.closeTo(213, -0.5)],
    isUpright: false,
    jump: [460, 280, 100, 100],
  });
}

async function checkFingers(page, touch) {
  const drain = () => page.evaluate(() => (runFrames(2), heard.splice(0).filter((it) => !/Pointer|Drag/.test(it))));
  const [steering, jump, dash] = [
    { id: 1, x: 90, y: 100 },
    { id: 2, x: 255, y: 165 },
    { id: 2, x: 205, y: 165 },
  ];
  await touch('touchStart', { ...steering, x: 40 });
  await touch('touchMove', steering);
  await touch('touchStart', steering, jump);
  expect([await drain(), await page.evaluate(() => hero.velocityX > 0)]).toEqual([['+jump'], true]);
  await touch('touchMove', steering, dash);
  expect(await drain()).toEqual(['-jump', '+KeyK']);
  await touch('touchEnd');
  expect(await drain()).toEqual(['Dash', '-KeyK']);

  // Small is 8 CSS pixels wide about x = 140, and Other about 164.
  for (const x of [125, 151, 153, 100]) {
    await touch('touchStart', { x, y: 18 });
    await touch('touchEnd');
  }
  await page.mouse.click(140, 18);
  expect(await drain()).toEqual(['Small', 'Small', 'Other']);
}

async function checkFollowing(page) {
  const expectOnHero = async () => {
    const [tag, hero] = [await centerOf(page, 0xff00ff), await centerOf(page, 0x00ffff)];
    expect(Math.hypot(tag[0] - hero[0], tag[1] - hero[1])).toBeLessThan(1.5);
  };
  await page.evaluate(() => {
    hero.teleport(10, 20);
    Object.assign(hero, { velocityX: 0, velocityY: 0 });
    window.tag = scene.widgets.follow('tag', hero);
    // The camera sees the hero past both seams.
    scene.cameras.main
      .setZoom(2.5)
      .setRotation(0.4)
      .centerOn(level.bounds.width - 30, level.bounds.height - 10);
  });
  await expectOnHero();
  await page.evaluate(() => void scene.cameras.main.setViewport(200, 100, 300, 250).setZoom(1.5).centerOn(40, 0));
  await expectOnHero();
  await page.evaluate(() => void (hero.visible = false));
  expect(await centerOf(page, 0xff00ff)).toBeUndefined();

  const count = () =>
    page.evaluate(() => (runFrames(2), game.plugins.get('LevelKit').context.widgets.shown.views.size));
  await page.evaluate(() => {
    scene.cameras.main.setViewport(0, 0, 600, 400).setZoom(2).setRotation(0).centerOn(0, 0);
    window.zone = scene.add.zone(-50, 0, 1, 1);
    scene.widgets.follow('talk', zone).root.on('press', () => heard.push('Talk'));
    scene.widgets.follow('tag', { x: 50, y: 10 }, {}, { y: -20 });
  });
  expect(await centerOf(page, 0xff00ff)).toEqual([400, 180]);
  await page.mouse.click(100, 100);
  await page.keyboard.press('Enter');
  expect([await count(), await page.evaluate(() => heard)]).toEqual([4, ['Talk', '+Enter', '-Enter']]);
  await page.evaluate(() => (hero.destroy(), zone.destroy()));
  expect(await count()).toBe(2);
  await page.evaluate(() => {
    scene.widgets.follow('tag', scene.levels.start('map').actors.ofClass(LevelKit.Actor)[0]);
    scene.levels.start('map');
  });
  expect(await count()).toBe(2);
}

test.each(PHASER_VERSIONS)('Phaser %i: a game on a phone', async (phaser) => {
  const phone = { viewport: { width: 200, height: 400 }, deviceScaleFactor: 2, hasTouch: true };
  const { page, errors, warnings } = await browser.openGamePage({ phaser, files: FILES, ...phone });
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const { Actor, Controller, GameInstance, Movement, StillImage, compose, runGame, variant } = LevelKit;
        window.heard = [];
        const instance = Object.assign(new GameInstance(), {
          onGameStart() {
            this.scene.levels.bindings.set('jump', 'Space');
            this.hud.root.on('press', ({ target }) => heard.push(target.name));
          },
          onLevelStart() {
            const { scene, hud, level } = this;
            Object.assign(window, { scene, hud, level, hero: level.actors.ofClass(Actor)[0] });
            resolve();
          },
          onPress: ({ control }) => heard.push(`+${control}`),
          onRelease: ({ control }) => heard.push(`-${control}`),
        });
        window.game = runGame({
          size: { width: 320, height: 160 },
          fill: true,
          camera: 'none',
          assets: {
            levels: { map: 'map.tmx' },
            widgets: { hud: 'hud.xml', tag: 'tag.xml', talk: 'talk.xml' },
            images: { dot: 'dot.png' },
          },
          actors: { Hero: variant(compose(Actor, Movement, StillImage, Controller), { image: 'dot' }) },
          instance,
          firstLevel: 'map',
          hud: 'hud',
          phaser: { banner: false, audio: { noAudio: true } },
        });
      }),
  );
  const session = await page.context().newCDPSession(page);
  await checkFilling(page, session);
  await checkFingers(page, touchOf(session));
  await checkFollowing(page);
  expect([...errors, ...warnings]).toEqual([]);
});

test.each([
  ['is the page', undefined, [390, 844], [1170, 2532]],
  ['has a part of the page', 'width:50vw;height:490px', [490, 490], [585, 585]],
])('without a viewport meta, a game that %s has a pixel for each of the phone', async (_, css, onPage, pixels) => {
  const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true };
  const { page } = await browser.openGamePage({ files: { 'map.tmx': makeMap(['..']) }, ...phone });
  await page.evaluate(async (css) => {
    const parent = css && document.body.appendChild(Object.assign(document.createElement('div'), { style: css }));
    const phaser = { type: Phaser.CANVAS, parent, banner: false, audio: { noAudio: true } };
    const level = { assets: { levels: { map: 'map.tmx' } }, firstLevel: 'map' };
    window.game = LevelKit.runGame({ size: { width: 320, height: 160 }, fill: true, phaser, ...level });
    await new Promise((resolve) => game.events.once('step', resolve));
  }, css);
  const sizes = () =>
    page.evaluate(() => {
      runFrames(3, 300);
      const { clientWidth, clientHeight, width, height } = game.canvas;
      return [
        [clientWidth, clientHeight],
        [width, height],
      ];
    });
  await expect.poll(sizes).toEqual([onPage, pixels]);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBe(2);
  expect((await sizes())[1]).toEqual(pixels);
});
