// Loading and scrolling large maps, beside Phaser's own tilemap.
import { deflateSync } from 'node:zlib';
import { launchChromium } from '../browser/chromium.js';
import { openGamePage, PHASER_VERSIONS } from '../browser/game-page.js';
import { png } from '../phaser/map/map-files.js';
import { median, printTable, printTarget } from './report.js';

const TILE = 32;
const LOADS = 3;
const FRAMES = 600;
/** In pixels a frame across, with half as much downwards: a little faster than an actor walks by default, and a dash. */
const [WALK, DASH] = [4, 12];
const MEGABYTE = 2 ** 20;

/** 16×16 tiles: the upper half opaque, the lower half discs with a soft rim. */
const SHEET = png(16 * TILE, 16 * TILE, (x, y) => {
  const rim = 14 - Math.hypot((x % TILE) - 15.5, (y % TILE) - 15.5);
  return [(x * 5) % 256, (y * 3) % 256, (x + y) % 256, y < 8 * TILE ? 255 : Math.max(0, Math.min(255, rim * 128))];
});

/** A JSON map of a full ground layer and two that are a half and a quarter full. */
function mapOf(size, { isCompressed = false, isAnimated = false } = {}) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const layers = [1, 0.5, 0.25].map((share, index) => {
    const gids = new Uint32Array(size * size).map(() => (random() < share ? (index ? 129 : 1) + 128 * random() : 0));
    const data = isCompressed
      ? { encoding: 'base64', compression: 'zlib', data: deflateSync(gids, { level: 1 }).toString('base64') }
      : { data: [...gids] };
    return {
      type: 'tilelayer',
      name: `Layer ${index}`,
      x: 0,
      y: 0,
      width: size,
      height: size,
      opacity: 1,
      visible: true,
      ...data,
    };
  });
  const animation = (id) => [0, 1, 2, 3].map((frame) => ({ tileid: id ^ frame, duration: 150 }));
  const tiles = Array.from({ length: isAnimated ? 256 : 0 }, (_, id) => ({ id, animation: animation(id) }));
  const grid = { tilewidth: TILE, tileheight: TILE };
  const image = { image: 'sheet.png', imagewidth: 16 * TILE, imageheight: 16 * TILE };
  const tilesets = [
    { firstgid: 1, name: 'sheet', ...grid, ...image, columns: 16, tilecount: 256, margin: 0, spacing: 0, tiles },
  ];
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width: size,
    height: size,
    ...grid,
    tilesets,
    layers,
  });
}

/** In the page: the time from the start of the load until the first frame can be read back. */
async function load({ url, isOurs }) {
  const scene = await window.startGame({ config: { width: 1280, height: 720 } });
  window.finishFrame = () => {
    const { gl } = window.game.renderer;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  };
  window.runFrames(1);
  window.finishFrame();
  const start = performance.now();
  if (isOurs) scene.load.level('map', url);
  else scene.load.tilemapTiledJSON('map', url).image('sheet', 'sheet.png');
  await new Promise((resolve) => scene.load.once('complete', resolve).start());
  if (isOurs) scene.levels.start('map');
  else {
    const map = scene.make.tilemap({ key: 'map' });
    const tileset = map.addTilesetImage('sheet');
    for (const { name } of map.layers) map.createLayer(name, tileset);
  }
  window.runFrames(1);
  window.finishFrame();
  return performance.now() - start;
}

/** In the page: scrolls, and gives the slowest frame, without the GPU's time, and the most that textures took. */
function scroll({ frames, speed, zoomFactor = 1, start = 0 }) {
  const camera = window.scene.cameras.main;
  // WebGL runs in software here. With one pixel to fill, it takes no core or cache from the thread that is measured.
  const { gl } = window.game.renderer;
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(0, 0, 1, 1);
  gl.scissor = gl.disable = () => {};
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
  const measure = async (phaser, map, isOurs, ...scrolls) => {
    const { page, close } = await openGamePage(browser, { phaser, files: { 'map.json': map, 'sheet.png': SHEET } });
    const result = { load: await page.evaluate(load, { url: 'map.json', isOurs }), scrolls: [] };
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const cpuMs = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
    };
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
      for (const [index, [map, isOurs]] of cases.entries())
        times[index].push((await measure(phaser, map, isOurs)).load);
    }
    return times.map(median);
  };
  // The first pass warms the compiler up. Each of the others starts where the last one ended, on new ground.
  const passes = [WALK, WALK, DASH].map((speed, index) => ({ frames: FRAMES, speed, start: index * WALK * FRAMES }));

  const map = mapOf(512);
  for (const phaser of PHASER_VERSIONS) {
    const [ourLoad, theirLoad] = await loadTimes(phaser, [
      [map, true],
      [map, false],
    ]);
    const frameOf = async (...args) => (await measure(phaser, ...args, ...passes)).scrolls.slice(1);
    const [ours, theirs] = [await frameOf(map, true), await frameOf(map, false)];
    const playing = await frameOf(mapOf(512, { isAnimated: true }), true);
    const row = (name, loadMs, [walk, dash]) => ({
      [`512×512×3, Phaser ${phaser}`]: name,
      'load and first frame, ms': loadMs,
      'CPU a frame at a walk, ms': walk.mean,
      'at a dash, ms': dash.mean,
      'slowest frame, ms': Math.max(walk.worst, dash.worst),
    });
    printTable([
      row("Phaser's tilemap", theirLoad, theirs),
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
    true,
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
    [map, true],
    [mapOf(1620), true],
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
