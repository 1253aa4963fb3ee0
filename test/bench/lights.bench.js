// 50 lights with shadows among 1,000 wall cells, beside phaser-raycaster's outlines of the same lights.
import { readFileSync } from 'node:fs';
import { Random } from '../../dist/actors/random.js';
import { launchChromium } from '../browser/chromium.js';
import { openGamePage } from '../browser/game-page.js';
import { makeMap } from '../maps/make-map.js';
import { median, printTable, printTarget } from './report.js';
import { threadClock } from './thread-clock.js';

const RAYCASTER = new URL('../../node_modules/phaser-raycaster/dist/phaser-raycaster.min.js', import.meta.url);
const [COLUMNS, ROWS, TILE, WALLS, LIGHTS, RADIUS] = [80, 45, 16, 1000, 50, 128];
const [CANVAS, WEBGL] = [1, 2];

/** How soon each cell becomes a wall. Scattered cells merge least, and so have the most edges. */
const SCENES = {
  rooms: (x, y, chance) => (x % 6 === 0 || y % 6 === 0 ? chance : 1),
  scattered: (x, y, chance) => chance,
};

function mapOf(rank) {
  const random = new Random(1);
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, at) => [at % COLUMNS, Math.floor(at / COLUMNS)])
    .map(([x, y]) => ({ x, y, rank: rank(x, y, random.next()) }))
    .sort((a, b) => a.rank - b.rank);
  const rows = Array.from({ length: ROWS }, () => Array(COLUMNS).fill('.'));
  for (const { x, y } of cells.slice(0, WALLS)) rows[y][x] = '#';
  const open = cells.slice(WALLS);
  const objects = Array.from({ length: LIGHTS }, () => open[random.integer(0, open.length - 1)]).map(({ x, y }) => ({
    ...{ class: 'Lamp', cell: [x, y], properties: { LightRadius: RADIUS } },
  }));
  return makeMap(
    rows.map((row) => row.join('')),
    // A map with an ambient colour fetches the lights' code as it loads, and so before the timing.
    { tileSize: TILE, objects, properties: { Ambient: { type: 'color', value: '#ffffffff' } } },
  );
}

/** Runs in the page. */
async function start({ type, width, height }) {
  const { Actor, Light, compose } = window.LevelKit;
  const { PhaserRaycaster: plugin } = window;
  // The GPU's work is not timed, and a software GPU takes minutes over it. With this viewport it fills one pixel.
  const { viewport } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.viewport = function () {
    viewport.call(this, 0, 0, 1, 1);
  };
  const plugins = { scene: plugin ? [{ key: 'raycaster', plugin, mapping: 'raycaster' }] : [] };
  const scene = await window.startGame({
    config: { type, width, height, antialiasGL: false, plugins },
    preload: ({ load }) => load.level('rooms', 'rooms.tmx').level('scattered', 'scattered.tmx'),
  });
  scene.actors.register('Lamp', compose(Actor, Light));
  window.runFrames();
}

/** Runs in the page. The peer gets the merged walls, and only finds the lit outlines: it draws nothing. */
function play({ mode, frames }) {
  const { scene } = window;
  const level = scene.levels.current;
  const lamps = level.actors.all();
  level.ambient = mode === 'moving' || mode === 'still' ? 0x303060 : 0xffffff;
  if (mode === 'peer' && !level.ray) {
    const raycaster = scene.raycaster.createRaycaster({ autoUpdate: false });
    const walls = level.walls.map(
      ({ x, y, width, height }) => new window.Phaser.GameObjects.Rectangle(scene, x, y, width, height),
    );
    raycaster.mapGameObjects(walls.map((wall) => wall.setOrigin(0)));
    level.ray = raycaster.createRay({ detectionRange: lamps[0].lightRadius });
  }
  let corners = 0;
  for (let frame = 0; frame < frames; frame++) {
    for (const lamp of mode === 'still' ? [] : lamps) {
      lamp.x += level.stepCount % 8 < 4 ? 0.7 : -0.7;
      if (mode === 'peer') corners += level.ray.setOrigin(lamp.x, lamp.y).castCircle().length;
    }
    window.runFrames();
  }
  if (mode === 'peer' && corners === 0) throw new Error('The peer found no outline.');
}

async function timeLights(browser, phaser, type) {
  const files = Object.fromEntries(Object.entries(SCENES).map(([name, rank]) => [`${name}.tmx`, mapOf(rank)]));
  const { page, close } = await openGamePage(browser, { phaser, files });
  const hasPeer = phaser === 3 && type === WEBGL;
  if (hasPeer) await page.addScriptTag({ content: readFileSync(RAYCASTER, 'utf8') });
  await page.evaluate(start, { type, width: COLUMNS * TILE, height: ROWS * TILE });
  const threadMs = await threadClock(page);
  /** An average frame of the median round, after one round to warm up. */
  const time = async (mode, frames = type === CANVAS ? 4 : 40) => {
    const rounds = [];
    for (let round = 0; round < 4; round++) {
      const before = await threadMs();
      await page.evaluate(play, { mode, frames });
      rounds.push(((await threadMs()) - before) / frames);
    }
    return median(rounds.slice(1));
  };
  const rows = [];
  for (const scene of Object.keys(SCENES)) {
    await page.evaluate((key) => void window.scene.levels.start(key), scene);
    const [moving, still, day] = [await time('moving'), await time('still'), await time('day')];
    rows.push({
      Phaser: phaser,
      renderer: type === WEBGL ? 'WebGL' : 'Canvas',
      walls: scene,
      'frame by day: ms': day,
      'still lights: ms': still,
      'moving lights: ms': moving,
      'phaser-raycaster: ms': hasPeer ? await time('peer', 1) : '',
    });
  }
  await close();
  return rows;
}

export default async function run() {
  const browser = await launchChromium();
  const rows = [];
  try {
    for (const [phaser, type] of [
      [3, WEBGL],
      [4, WEBGL],
      [3, CANVAS],
    ])
      rows.push(...(await timeLights(browser, phaser, type)));
  } finally {
    await browser.close();
  }
  printTable(rows);
  for (const row of rows.filter(({ renderer }) => renderer === 'WebGL')) {
    const [still, moving] = ['still', 'moving'].map((mode) => row[`${mode} lights: ms`] - row['frame by day: ms']);
    const where = `Phaser ${row.Phaser}, ${row.walls}`;
    printTarget(moving < 2, `${where}: moving lights add ${moving.toFixed(2)} ms to a frame, under 2`);
    printTarget(still < 0.2, `${where}: still lights add ${still.toFixed(2)} ms, under 0.2`);
  }
}
