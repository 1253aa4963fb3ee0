import { expect, test, vi } from 'vitest';
import { Roundup } from '../../../example-game/arena/roundup.js';
import { useBrowser } from '../../browser/use-browser.js';
import { pause } from '../../online/colyseus.js';
import { driveArena, VIEWPORT } from './arena-page.js';
import { serveArena } from './arena-room.js';

const browser = useBrowser();
/** The steps in a round. The room and the pages take them in turn, so a slow machine has no more of them than a fast one. */
const ROUND = 6;

test('two pages play a stage together through a delaying proxy, and then the pit', { timeout: 600_000 }, async () => {
  const { url, rooms } = await serveArena({ ping: 150, jitter: 30 });
  const pages = [await driveArena(await browser.openPage(`${url}arena/`, { viewport: VIEWPORT }))];
  const [host] = pages;
  let seen;
  const round = async () => {
    rooms[0]?.advance(ROUND / 60);
    [seen] = await Promise.all([Promise.all(pages.map(({ step }) => step(ROUND))), pause(50)]);
  };
  const until = async (isDone) => {
    do await round();
    while (!isDone());
  };
  const shows = (index, pattern) => seen[index].texts.some((text) => pattern.test(text));
  const allShow = (pattern) => pages.every((_, index) => shows(index, pattern));
  const catchers = () => rooms[0].game.current.actors.named('Player').slice(0, 2);
  /** The two nets take turns. */
  const cast = async (isDone) => {
    for (let count = 0; !isDone(); count++) {
      for (const [index, { hold }] of pages.entries()) await hold(...((count + 7 * index) % 14 < 13 ? ['Space'] : []));
      await round();
    }
    for (const { hold } of pages) await hold();
  };
  /** In a pause, all come to stand at the same step. */
  const expectSameGame = async () => {
    const { current } = rooms[0].game;
    await until(() => seen.every(({ time }) => time === current.time));
    const checksums = pages.map(({ page }) => page.evaluate(() => window.scene.levels.current.checksum()));
    expect(await Promise.all(checksums)).toEqual(pages.map(() => current.checksum()));
  };

  await host.page.keyboard.press('o');
  await until(() => shows(0, /^1 of 4 players\. Share http/));
  const link = host.page.url();
  expect(link).toBe(`${url}arena/?room=${rooms[0].roomId}`);

  // The guest loads while the host is on the title, and its request to join is held until the stage runs.
  const context = await browser.newContext({ viewport: VIEWPORT });
  let admit;
  const admitted = new Promise((resolve) => (admit = resolve));
  await context.route('**/matchmake/**', (route) => admitted.then(() => route.continue()));
  const loading = browser.openPage(link, {}, context).then(driveArena);
  loading.then((page) => pages.push(page));
  await until(() => pages.length === 2);
  const guest = await loading;
  await host.page.keyboard.press('Enter');
  await until(() => seen[0].map === 'meadow.tmx' && seen[0].time > 1);
  admit();
  // The stage waits for the connection: on a slow machine, the host would lose all hearts by standing still until then.
  await vi.waitUntil(() => rooms[0].clients.length === 2, { timeout: 120_000 });
  await until(() => shows(0, /^P2$/) && shows(1, /^P1$/));

  const [first, second] = catchers().map(({ x }) => x);
  await guest.hold('ArrowRight');
  await until(() => catchers()[1].x > second + 2);
  await guest.hold();
  expect(catchers()[0].x).toBe(first);

  const END = /^(STAGE CLEARED|GAME OVER)$/;
  // The nets rest before the dialog comes: Space on a page that showed it first would press its button.
  await cast(() => rooms[0].game.current.instance(Roundup).screen !== 'playing');
  await until(() => allShow(END));
  const [a, b] = catchers().map(({ caster }) => caster.caught);
  expect(Math.min(a, b)).toBeGreaterThan(0);
  await until(() => allShow(new RegExp(`^${a + b} / 50$`)));

  await guest.page.keyboard.press('ArrowDown');
  await guest.page.keyboard.press('Enter');
  await until(() => allShow(/^2 of 4 players/));
  await host.page.mouse.click(...(await host.button('pit')));
  await until(() => allShow(/^1000 enemies/));
  await cast(() => catchers().every(({ caster }) => caster.caught > 0));
  await guest.page.keyboard.press('Escape');
  await until(() => allShow(/^PAUSED$/) && rooms[0].game.current.isPaused);
  await expectSameGame();

  // Without an actor in play, the guest watches the host.
  const watched = await guest.page.evaluate(() => {
    const camera = window.scene.cameras.main.setLerp(1);
    const own = window.scene.actors.named('Player')[1];
    return [true, false, true].map(
      (active) => ((own.active = active), window.game.step(window.game.loop.time, 0), camera.midPoint.x),
    );
  });
  expect(watched.map(Math.round)).toEqual([1, 0, 1].map((index) => Math.round(catchers()[index].x)));

  await guest.page.keyboard.press('q');
  await until(() => seen[1].map === 'title.tmx' && !shows(0, /^P2$/));
  expect(guest.page.url()).toBe(`${url}arena/`);

  // The link leads back, among the thousand.
  pages.pop();
  guest.page.goto(link).then(async () => pages.push(await driveArena(guest)));
  await until(() => seen.length === 2 && shows(0, /^P2$/) && shows(1, /^P1$/));
  await expectSameGame();

  rooms.pop().endMatch('The server is shutting down.');
  await until(() => allShow(/^The server is shutting down\.$/) && allShow(/^Open a room$/));
  await host.page.keyboard.press('Enter');
  await until(() => seen[0].time > 0.5 && seen[0].map !== 'title.tmx');
  await guest.page.goto(link);
  await driveArena(guest);
  await until(() => shows(1, /^That room is full, or has closed\.$/));
  // A client that goes astray warns.
  expect(pages.flatMap(({ errors, warnings }) => [...errors, ...warnings])).toEqual([]);
});
