// Loading and scrolling large maps, beside Phaser's own tilemap.
import { launchChromium } from '../browser/chromium.js';
import { PHASER_VERSIONS } from '../browser/game-page.js';
import { mapOf, openMapPage, TILE } from './map-scenes.js';
import { median, printTable, printTarget } from './report.js';

const LOADS = 3;
const FRAMES = 600;
/** In pixels a frame across, with half as much downwards: a little faster than an actor walks by default, and a dash. */
const [WALK, DASH] = [4, 12];
const MEGABYTE = 2 ** 20;

/** In the page: scrolls, and gives the slowest frame, without the GPU's time, and the most that textures took. */
function scroll({ frames, speed, zoomFactor = 1, start = 0 }) {
  const camera = window.scene.cameras.main;
  window.clipDrawing();
  const times = [];
  let textureBytes = 0;
  for (let frame = 0; frame < frames; frame++) {
    const way = start + frame * speed;
    camera.setZoom(zoomFactor ** frame).centerOn(1024 + way, 1024 + way / 2);
    const before = performance.now();
    window.runFrames(1);
    times.push(performance.now() - before);
    if (frame % 30 === 29) window.finishFrame();
    const textures = window.game.renderer.glTextureWrappers;
    textureBytes = Math.max(
      textureBytes,
      textures.reduce((sum, { width, height }) => sum + 4 * width * height, 0),
    );
  }
  return { worst: Math.max(...times), textureBytes };
}

export default async function run() {
  const browser = await launchChromium();
  /** Loads a map in a new page, and then scrolls in each of the ways given. */
  const measure = async (phaser, map, contender, ...scrolls) => {
    const { page, close, cpuMs, show } = await openMapPage(browser, phaser, map);
    const result = { load: await show(contender), scrolls: [] };
    for (const way of scrolls) {
      const before = await cpuMs();
      const scrolled = await page.evaluate(scroll, way);
      result.scrolls.push({ ...scrolled, mean: ((await cpuMs()) - before) / way.frames });
    }
    await close();
    return result;
  };
  /** The median load time of each case. They take turns, so that a busy moment slows them alike. */
  const loadTimes = async (phaser, cases) => {
    const times = cases.map(() => []);
    for (let round = 0; round < LOADS; round++) {
      for (const [index, [map, contender]] of cases.entries())
        times[index].push((await measure(phaser, map, contender)).load);
    }
    return times.map(median);
  };
  // The first pass warms the compiler up. Each of the others starts where the last one ended, on new ground.
  const passes = [WALK, WALK, DASH].map((speed, index) => ({ frames: FRAMES, speed, start: index * WALK * FRAMES }));

  const map = mapOf(512);
  for (const phaser of PHASER_VERSIONS) {
    const [ourLoad, theirLoad] = await loadTimes(phaser, [
      [map, 'levelkit'],
      [map, 'tilemap'],
    ]);
    const frameOf = async (...args) => (await measure(phaser, ...args, ...passes)).scrolls.slice(1);
    const [ours, theirs] = [await frameOf(map, 'levelkit'), await frameOf(map, 'tilemap')];
    const playing = await frameOf(mapOf(512, { isAnimated: true }), 'levelkit');
    const row = (name, loadMs, [walk, dash]) => ({
      [`512×512×3, Phaser ${phaser}`]: name,
      'load and first frame, ms': loadMs,
      'CPU a frame at a walk, ms': walk.mean,
      'at a dash, ms': dash.mean,
      'slowest frame, ms': Math.max(walk.worst, dash.worst),
    });
    const gpuRows =
      phaser < 4
        ? []
        : [row('Its TilemapGPULayer', ...(await loadTimes(phaser, [[map, 'gpu']])), await frameOf(map, 'gpu'))];
    printTable([
      row("Phaser's tilemap", theirLoad, theirs),
      ...gpuRows,
      row('LevelKit', ourLoad, ours),
      row('LevelKit, every tile animated', '', playing),
    ]);
    printTarget(
      ourLoad <= theirLoad,
      `loads no slower than Phaser ${phaser}: ${(ourLoad / theirLoad).toFixed(2)} of its time`,
    );
    const [walking, dashing] = ours.map(({ mean }, index) => mean / theirs[index].mean);
    printTarget(
      walking <= 1 / 3,
      `scrolls in a third of its CPU time: ${walking.toFixed(2)} (${dashing.toFixed(2)} at a dash)`,
    );
  }

  const { scrolls } = await measure(
    3,
    mapOf(2048, { isCompressed: true }),
    'levelkit',
    { frames: 120, speed: 500 },
    { frames: 60, speed: 0, start: 1024 * TILE, zoomFactor: 0.92 },
  );
  const ways = ['500 px a frame, across the map', 'zooming out to the whole map'];
  printTable(
    scrolls.map(({ mean, worst, textureBytes }, index) => ({
      '2048×2048×3': ways[index],
      'CPU a frame, ms': mean,
      'slowest frame, ms': worst,
      'textures, MB': textureBytes / MEGABYTE,
    })),
  );
  printTarget(
    scrolls.every(({ textureBytes }) => textureBytes <= 256 * MEGABYTE),
    'stays within 256 MB of textures',
  );

  const [small, large] = await loadTimes(3, [
    [map, 'levelkit'],
    [mapOf(1620), 'levelkit'],
  ]);
  printTable([
    { map: '512×512×3', 'load and first frame, ms': small },
    { map: '1620×1620×3', 'load and first frame, ms': large },
  ]);
  printTarget(
    large <= 12 * small,
    `ten times the tiles load in at most twelve times as long: ${(large / small).toFixed(1)}`,
  );
  await browser.close();
}
