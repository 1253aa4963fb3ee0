// The map and the page that the benchmarks of drawing and of editing maps share.
import { deflateSync } from 'node:zlib';
import { openGamePage } from '../browser/game-page.js';
import { png } from '../phaser/map/map-files.js';

export const TILE = 32;

/** 16×16 tiles: the upper half opaque, the lower half discs with a soft rim. */
const SHEET = png(16 * TILE, 16 * TILE, (x, y) => {
  const rim = 14 - Math.hypot((x % TILE) - 15.5, (y % TILE) - 15.5);
  return [(x * 5) % 256, (y * 3) % 256, (x + y) % 256, y < 8 * TILE ? 255 : Math.max(0, Math.min(255, rim * 128))];
});

/** A JSON map of a full ground layer and two that are a half and a quarter full. With `hasWalls`, the last is solid. */
export function mapOf(size, { isCompressed = false, isAnimated = false, hasWalls = false } = {}) {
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
      properties: hasWalls && index === 2 ? [{ name: 'Collides', type: 'bool', value: true }] : [],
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

/** In the page: starts a game, and gives it `finishFrame`, `clipDrawing` and `showMap`. */
async function setUp(config) {
  const scene = await window.startGame({ config: { width: 1280, height: 720, ...config } });
  const { gl } = window.game.renderer;
  window.finishFrame = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  // WebGL runs in software here. With one pixel to fill, it takes no core or cache from the thread that is measured.
  window.clipDrawing = () => {
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, 0, 1, 1);
    gl.scissor = gl.disable = () => {};
  };
  /** Loads the map anew, and shows it with `levelkit`, `tilemap` or `gpu` layers. Gives the time until a frame can be read back. */
  window.showMap = async (contender) => {
    scene.levels.remove('map');
    window.tilemap?.destroy();
    scene.cache.tilemap.remove('map');
    if (scene.textures.exists('sheet')) scene.textures.remove('sheet');
    const start = performance.now();
    if (contender === 'levelkit') scene.load.level('map', 'map.json');
    else scene.load.tilemapTiledJSON('map', 'map.json').image('sheet', 'sheet.png');
    await new Promise((resolve) => scene.load.once('complete', resolve).start());
    if (contender === 'levelkit') window.level = scene.levels.start('map');
    else {
      const map = (window.tilemap = scene.make.tilemap({ key: 'map' }));
      const tileset = map.addTilesetImage('sheet');
      for (const { name } of map.layers) map.createLayer(name, tileset, 0, 0, contender === 'gpu');
    }
    window.runFrames(1);
    window.finishFrame();
    return performance.now() - start;
  };
  window.runFrames(1);
  window.finishFrame();
}

/** Opens a game with a 1280×720 WebGL canvas beside a map. `cpuMs` gives the main thread's CPU time so far. */
export async function openMapPage(browser, phaser, map, config = {}) {
  const { page, close } = await openGamePage(browser, { phaser, files: { 'map.json': map, 'sheet.png': SHEET } });
  await page.evaluate(setUp, config);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const cpuMs = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  };
  return { page, close, cpuMs, show: (contender) => page.evaluate((name) => window.showMap(name), contender) };
}
