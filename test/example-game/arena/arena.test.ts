import { afterEach, describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { openArena } from './arena-page.js';

const browser = useBrowser();
let arena;
const open = async (options) => (arena = await openArena(browser, options));

afterEach(async () => {
  await arena.draw();
  expect([...arena.errors, ...arena.warnings]).toEqual([]);
});

/** Backs away while the net is small, and hauls it in once an enemy is close. */
function keysFor({ enemies, net }) {
  const nearest = enemies[0]?.distance ?? Infinity;
  const isReady = net && !net.isHauled && net.radius > 40;
  if (isReady) return nearest < 32 ? [] : ['Space'];
  if (net && net.radius > 18 && nearest < 20) return [];
  if (nearest > 50) return ['Space'];
  const away = (axis) => enemies.reduce((sum, enemy) => sum - enemy[axis] / enemy.distance ** 3, 0);
  const angle = Math.atan2(away('y'), away('x'));
  const pulls = { KeyD: Math.cos(angle), KeyA: -Math.cos(angle), KeyS: Math.sin(angle), KeyW: -Math.sin(angle) };
  return ['Space', ...Object.keys(pulls).filter((key) => pulls[key] > 0.4)];
}

describe.each(PHASER_VERSIONS)('the arena on Phaser %i', (phaser) => {
  test('by keyboard: being caught, the grace time, game over, Retry and pause', async () => {
    const { page, step, until, hold } = await open({ phaser });
    await page.keyboard.press('Enter');
    const start = await step();
    expect(start).toMatchObject({ map: 'meadow.tmx', paths: 'cache', player: { hitPoints: 5 } });
    expect(start.enemies[0].distance).toBeGreaterThan(120);

    const hit = await until(({ player }) => player.hitPoints === 4, 10);
    await until(({ player }) => player.alpha < 1, 2);
    const next = await until(({ player }) => player.hitPoints === 3, 10);
    expect(next.time - hit.time).toBeGreaterThan(1.8);

    await hold('Space');
    await until(({ texts }) => texts.includes('GAME OVER'));
    await page.keyboard.press('Enter');
    const retried = await step();
    expect(retried.player).toEqual(start.player);
    expect(retried.texts).not.toContain('GAME OVER');

    // Space is held through Retry, and comes up in the pause.
    await hold('Space', 'ArrowLeft');
    expect((await step(30)).player.x).toBeLessThan(start.player.x - 30);
    await page.keyboard.press('Escape');
    await step();
    await hold('ArrowLeft');
    const paused = await step();
    expect(paused.texts).toContain('PAUSED');
    expect(await step(30)).toEqual(paused);
    await page.keyboard.press('Escape');
    const resumed = await step(10);
    expect(resumed.player.x).toBeLessThan(paused.player.x);
    expect([paused.net.isHauled, resumed.net.isHauled]).toEqual([false, true]);
  });

  test('clearing the meadow leads on to the keep, whose gate changes the routes', async () => {
    const { page, step, until, hold, start } = await open({ phaser });
    let seen = await start('meadow');
    while (seen.player && seen.caught < 50 && seen.time < 120) {
      await hold(...keysFor(seen));
      seen = await step(10);
    }
    expect(seen.caught).toBeGreaterThanOrEqual(50);
    await hold();
    const cleared = await until(({ texts }) => texts.includes('STAGE CLEARED'));
    const score = cleared.texts.find((text) => text.endsWith(' points')).split(' ')[0];
    expect(Number(score)).toBeGreaterThan(500);

    await page.keyboard.press('Enter');
    expect(await step()).toMatchObject({ map: 'keep.tmx', texts: expect.arrayContaining([score, '0 / 80']) });
    const cellsPastGate = () =>
      page.evaluate(() => window.scene.levels.current.paths.route({ x: 26, y: 14 }, { x: 26, y: 20 }).length);
    expect(await cellsPastGate()).toBe(7);
    await hold('ArrowUp');
    await step(12);
    await hold('ArrowUp', 'ArrowRight');
    await step(48);
    expect(await cellsPastGate()).toBeGreaterThan(40);
  });

  test('the mouse leads the net, and presses Full screen', async () => {
    const { page, step, until, start, button, draw } = await open({ phaser });
    await start('meadow');
    await draw();
    const { enemies } = await until(({ enemies }) => enemies[0].distance < 110, 10);
    const [{ x, y }] = enemies;
    await page.mouse.move(320 + x, 180 + y);
    await page.mouse.down();
    const { net } = await step(50);
    expect(Math.hypot(net.x, net.y)).toBeCloseTo(64, 0);
    expect(Math.atan2(net.y, net.x)).toBeCloseTo(Math.atan2(y, x), 1);
    await page.mouse.up();
    expect((await step(30)).caught).toBeGreaterThan(0);

    await page.mouse.click(...(await button('FullScreen')));
    await page.waitForFunction(() => document.fullscreenElement);
  });

  test('one finger runs and grows the net, a second hauls it in, and a tap pauses', async () => {
    const { page, step, button } = await open({ phaser, hasTouch: true });
    await page.touchscreen.tap(...(await button('meadow')));
    const start = await step();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [thumb, other] = [
      { id: 0, x: 160, y: 250 },
      { id: 1, x: 500, y: 250 },
    ];
    await touch('touchStart', { ...thumb, x: 100 });
    await touch('touchMove', thumb);
    const { player, net } = await step(40);
    expect(player.x).toBeGreaterThan(start.player.x + 40);
    expect(net.radius).toBeGreaterThan(25);
    expect(Math.hypot(net.x, net.y)).toBeLessThan(8);
    await touch('touchStart', thumb, other);
    await touch('touchEnd', other);
    expect((await step()).net.isHauled).toBe(true);
    await touch('touchEnd');

    await page.touchscreen.tap(...(await button('Pause')));
    expect((await step()).texts).toContain('PAUSED');
    await page.touchscreen.tap(...(await button('QuitPaused')));
    expect((await step()).map).toBe('title.tmx');
  });

  test('a gamepad picks a stage, runs, casts and pauses', async () => {
    const { page, step } = await open({ phaser });
    const [A, START, DOWN] = [0, 9, 13];
    const pad = async (down, axes = [0, 0, 0, 0], steps = 2) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down, value: +(index === down) }));
      const state = { index: 0, connected: true, mapping: 'standard', buttons, axes };
      await page.evaluate((state) => void (navigator.getGamepads = () => [state]), state);
      return step(steps);
    };
    for (const down of [null, DOWN, null, A]) await pad(down);
    const start = await pad(null);
    expect(start).toMatchObject({ map: 'keep.tmx', paths: 'cache', net: undefined });
    const { player, net } = await pad(A, [0, 1, 0, 0], 30);
    expect(player.y).toBeGreaterThan(start.player.y + 30);
    expect(net.isHauled).toBe(false);
    expect((await pad(null)).net.isHauled).toBe(true);
    await pad(START);
    expect((await pad(null)).texts).toContain('PAUSED');
  });
});

test('it fills a phone either way up, and every button fits a finger', async () => {
  const upright = { width: 360, height: 740 };
  const { page, step, button } = await open({ viewport: upright, hasTouch: true, isMobile: true });
  const check = async (...names) => {
    for (const viewport of [{ width: 740, height: 320 }, upright]) {
      await page.setViewportSize(viewport);
      await expect
        .poll(async () => (await step(40), page.locator('canvas').boundingBox()))
        .toEqual({ x: 0, y: 0, ...viewport });
      for (const name of names) {
        const { x, y, width, height } = await page.evaluate((name) => window.hud.get(name).bounds, name);
        expect(Math.min(width, height), name).toBeGreaterThanOrEqual(44);
        expect(Math.min(x, y, viewport.width - x - width, viewport.height - y - height), name).toBeGreaterThan(0);
      }
      const [view, map] = await page.evaluate(() => [
        window.scene.cameras.main.displayHeight,
        window.scene.levels.current.bounds.height,
      ]);
      expect(view).toBeLessThan(map + 0.01);
    }
  };
  await check('meadow', 'keep', 'pit', 'OpenRoom', 'FullScreen');
  expect(await page.isVisible('#back')).toBe(true);
  await page.touchscreen.tap(...(await button('keep')));
  await step();
  await page.evaluate(() => {
    const [, ...others] = window.scene.actors.all().filter((actor) => actor.collisionLayer === 'enemies');
    for (const actor of others) actor.destroy();
  });
  expect((await step(20)).texts).toContainEqual(expect.stringMatching(/^1 enemy,/));
  await check('Pause');
  await page.touchscreen.tap(...(await button('Pause')));
  await check('Resume', 'QuitPaused');
  expect(await page.isVisible('#back')).toBe(false);
});

test('the pit has a thousand enemies, and clearing it wins', async () => {
  const { step, until, hold, start } = await open({ phaser: 4 });
  let seen = await start('pit');
  expect(seen.texts).toContainEqual(expect.stringMatching(/^1000 enemies, \d+\.\d+ ms a step$/));
  while (seen.player && seen.caught < 2500 && seen.time < 120) {
    await hold('Space');
    await step(70);
    await hold();
    seen = await step(26);
  }
  await until(({ texts }) => texts.includes('YOU WIN!'));
});

test('without a server it says so; friends join on one screen, and the HUD fades over a player', async () => {
  const { page, step, hold, start, draw } = await open();
  const help = (await step()).texts.join(' ');
  expect(help).toContain('gamepad A');
  expect(help).not.toMatch(/drag|finger/i);
  await page.keyboard.press('o');
  await expect.poll(async () => (await step()).texts).toContain('No game server answers here, so you play offline.');

  await start('pit');
  const opacity = () => page.evaluate(() => window.hud.get('Tally').opacity);
  const moveTo = async (x, y) => {
    await page.evaluate(([x, y]) => window.scene.actors.named('Player')[0].teleport(x, y), [x, y]);
    await page.evaluate(() => window.scene.cameras.main.setLerp(1));
    for (let frame = 0; frame < 2; frame++) await draw();
  };
  await moveTo(140, 56);
  expect(await opacity()).toBe(0.25);
  await moveTo(480, 328);
  expect(await opacity()).toBe(1);

  await page.keyboard.press('.');
  expect((await step()).texts).toEqual(expect.arrayContaining(['P1', 'P2']));
  const places = () => page.evaluate(() => window.scene.actors.named('Player').map(({ y }) => y));
  const before = await places();
  await hold('KeyW', 'ArrowDown');
  await step(15);
  expect((await places()).map((y, index) => Math.sign(y - before[index]))).toEqual([-1, 1, 0, 0]);
});
