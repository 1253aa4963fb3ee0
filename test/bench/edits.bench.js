// Changing tiles in play, beside `putTileAt` on Phaser's own tilemap with collision on.
import { launchChromium } from '../browser/chromium.js';
import { PHASER_VERSIONS } from '../browser/game-page.js';
import { mapOf, openMapPage } from './map-scenes.js';
import { median, printTable, printTarget } from './report.js';

const EDITS = 3000;
const FRAMES = 200;
const FILLS = 3;
const FILLED_SIDE = 256;
const ARCADE = { physics: { default: 'arcade' } };

/** In the page: adds 20 movers, and gives the page `edit`, which sets or clears a wall on the screen, and `step`. */
function addPlay(contender) {
  const { scene, level, tilemap } = window;
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const places = Array.from({ length: 20 }, () => ({ x: below(1280), y: below(720) }));
  const anyWall = () => (below(4) === 0 ? 129 + below(128) : null);
  window.clipDrawing();
  if (contender === 'levelkit') {
    const { Actor, CircleCollider, Movement, compose } = LevelKit;
    class Mover extends compose(Actor, Movement, CircleCollider) {
      update() {
        this.addInput(below(3) - 1, below(3) - 1);
      }
    }
    for (const place of places) level.actors.spawn(Mover, { ...place, radius: 10 });
    const walls = level.layer('Layer 2');
    const corner = { x: 0, y: 0 };
    window.edit = () => walls.setTile(below(40), below(22), anyWall());
    // Asking about a cell makes the routes take up the edit too.
    window.step = () => (level.step(), level.paths.isOpen(corner));
  } else {
    const walls = tilemap.getLayer('Layer 2').tilemapLayer.setCollisionBetween(129, 256);
    const movers = places.map(({ x, y }) => scene.physics.add.existing(scene.add.zone(x, y, 20, 20)));
    scene.physics.add.collider(movers, walls);
    window.edit = () => walls.putTileAt(anyWall() ?? -1, below(40), below(22));
    window.step = () => {
      for (const { body } of movers) body.setVelocity(200 * (below(3) - 1), 200 * (below(3) - 1));
      scene.physics.world.singleStep();
    };
  }
}

function editAndStep(count) {
  for (let index = 0; index < count; index++) (window.edit(), window.step());
}

function editAndDraw(frames) {
  for (let frame = 0; frame < frames; frame++) {
    for (let index = 0; index < 10; index++) window.edit();
    window.runFrames(1);
    if (frame % 30 === 29) window.finishFrame();
  }
}

/** In the page: the time to make the shown map again, cell by cell from a blank one, until a frame can be read back. */
function fill({ contender, side }) {
  const { scene, layers } = window;
  window.tilemap?.destroy();
  const start = performance.now();
  const level = contender === 'levelkit' && scene.levels.start('map', { blank: { width: side, height: side } });
  const tilemap = !level && scene.make.tilemap({ width: side, height: side, tileWidth: 32, tileHeight: 32 });
  if (tilemap) window.tilemap = tilemap;
  const tileset = tilemap && tilemap.addTilesetImage('sheet', 'sheet', 32, 32, 0, 0, 1);
  for (const { name, data } of layers) {
    const layer = level ? level.layer(name) : tilemap.createBlankLayer(name, tileset);
    if (tilemap && name === 'Layer 2') layer.setCollisionBetween(129, 256);
    for (let cell = 0; cell < data.length; cell++) {
      if (data[cell] === 0) continue;
      if (level) layer.setTile(cell % side, Math.floor(cell / side), data[cell]);
      else layer.putTileAt(data[cell], cell % side, Math.floor(cell / side));
    }
  }
  window.runFrames(1);
  window.finishFrame();
  return performance.now() - start;
}

export default async function run() {
  const browser = await launchChromium();
  const [small, large, filled] = [128, 1024, FILLED_SIDE].map((side) => mapOf(side, { hasWalls: true }));

  /** CPU time for an edit with its step, in µs, and for a frame of ten edits, in ms. Each follows a pass to warm up. */
  const play = async (phaser, map, contender) => {
    const { page, close, cpuMs, show } = await openMapPage(browser, phaser, map, ARCADE);
    await show(contender);
    await page.evaluate(addPlay, contender);
    const timeOf = async (work, count) => {
      await page.evaluate(work, count);
      const before = await cpuMs();
      await page.evaluate(work, count);
      return ((await cpuMs()) - before) / count;
    };
    const times = { step: 1000 * (await timeOf(editAndStep, EDITS)), frame: await timeOf(editAndDraw, FRAMES) };
    await close();
    return times;
  };
  /** The median times to load a map and to fill a blank one with its tiles. Each has been done once before in its page. */
  const build = async (phaser, contender) => {
    const rounds = [];
    for (let round = 0; round < FILLS; round++) {
      const { page, close, cpuMs, show } = await openMapPage(browser, phaser, filled);
      await page.evaluate(() => window.clipDrawing());
      await show(contender);
      await page.evaluate(async () => void (window.layers = (await (await fetch('map.json')).json()).layers));
      const timesOf = async (work) => {
        const before = await cpuMs();
        return { wall: await work(), cpu: (await cpuMs()) - before };
      };
      await page.evaluate(fill, { contender, side: FILLED_SIDE });
      const load = await timesOf(() => show(contender));
      rounds.push({ load, fill: await timesOf(() => page.evaluate(fill, { contender, side: FILLED_SIDE })) });
      await close();
    }
    const medianOf = (work, clock) => median(rounds.map((round) => round[work][clock]));
    return Object.fromEntries(
      ['load', 'fill'].map((work) => [work, { wall: medianOf(work, 'wall'), cpu: medianOf(work, 'cpu') }]),
    );
  };

  for (const phaser of PHASER_VERSIONS) {
    const results = [];
    for (const contender of ['tilemap', 'levelkit']) {
      const [onSmall, onLarge] = [await play(phaser, small, contender), await play(phaser, large, contender)];
      results.push({ onSmall, onLarge, ...(await build(phaser, contender)) });
    }
    printTable(
      results.map(({ onSmall, onLarge, load, fill }, index) => ({
        [`Phaser ${phaser}`]: ["Phaser's putTileAt", 'LevelKit'][index],
        'edit and step on 128×128, µs': onSmall.step,
        'on 1024×1024, µs': onLarge.step,
        'frame of ten edits, ms': onLarge.frame,
        'load 256×256×3, ms': load.wall,
        'its CPU': load.cpu,
        'fill it blank, ms': fill.wall,
        CPU: fill.cpu,
      })),
    );
    const [, { onSmall, onLarge, load, fill: filling }] = results;
    const growth = onLarge.step / onSmall.step;
    printTarget(
      growth <= 3,
      `an edit and its step on 1024×1024 cost at most three times those on 128×128: ${growth.toFixed(2)}`,
    );
    printTarget(onLarge.frame < 2, `a frame of ten edits takes under 2 ms: ${onLarge.frame.toFixed(2)}`);
    printTarget(
      filling.wall <= load.wall,
      `filling a blank level takes no longer than loading it: ${(filling.wall / load.wall).toFixed(2)}`,
    );
  }
  await browser.close();
}
