import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLUE, CLEAR, GREEN, RED, WHITE, element, imageLayer, layer, png, sheet, tmx } from './map-files.js';
import { pixelAt, SETUPS, useStudio } from './studio.js';

const open = useStudio();

const SIDE = 30;
/** Tiles that differ under every flip, and have clear and thin parts. */
const art = (width, height) =>
  png(width, height, (x, y) => [(x * 37) % 256, (y * 29) % 256, (x * y) % 256, [255, 255, 128, 0][(x + 3 * y) % 4]]);
const FILES = { 'small.png': art(64, 16), 'tall.png': art(80, 56) };
const frames = [0, 1].map((tileid) => ({ tileid, duration: 50 }));
const TILESETS = [
  { firstgid: 1, name: 's', image: 'small.png', tilewidth: 16, tileheight: 16, tiles: [{ id: 3, animation: frames }] },
  {
    firstgid: 5,
    name: 't',
    image: 'tall.png',
    tilewidth: 40,
    tileheight: 56,
    tileoffset: { x: -9, y: 5 },
    tiles: [{ id: 1, animation: frames }],
  },
];
/** Each is seen where four chunks meet or, on a loop, where the seams do. */
const KINDS = [
  { map: { orientation: 'orthogonal', renderorder: 'left-up' }, near: [20, 20], centre: [384, 384] },
  {
    map: { orientation: 'orthogonal', properties: [{ name: 'IsLooping', type: 'bool', value: true }] },
    near: [26, 26],
    centre: [0, 0],
  },
  { map: { orientation: 'orthogonal', infinite: true }, start: -10, near: [6, 6], centre: [0, 0] },
  { map: { orientation: 'isometric' }, near: [22, 10], centre: [384, 300] },
  { map: { orientation: 'hexagonal', hexsidelength: 8 }, near: [20, 20], centre: [384, 300] },
];

/** Runs in the page: plays edits on a level, and counts the channels that differ from a level of the edited map. */
async function differences({ kind: { map, start = 0, near, centre }, rounds, zoom, side, tilesets }) {
  const layers = [0, 1].map((index) =>
    // Only the rim and some cells are filled, so that chunks are blank at first and an infinite map keeps its bounds.
    Array.from({ length: side * side }, (_, cell) =>
      index === 0 && (cell < side || cell % side === 0 || cell % 7 === 0) ? 1 : 0,
    ),
  );
  const show = async (key) => {
    const area = { x: start, y: start, width: side, height: side };
    const records = layers.map((data, index) => ({
      ...{
        type: 'tilelayer',
        name: `L${index}`,
        width: side,
        height: side,
        offsetx: 3 * index,
        opacity: 1 - index / 4,
      },
      ...(map.infinite ? { chunks: [{ ...area, data }] } : { data }),
    }));
    scene.levels.remove(key);
    scene.load.level(key, {
      ...map,
      width: side,
      height: side,
      tilewidth: 16,
      tileheight: 16,
      tilesets,
      layers: records,
    });
    await new Promise((resolve) => scene.load.once('complete', resolve).start());
    scene.cameras.main.setZoom(zoom).centerOn(...centre);
    return scene.levels.start(key);
  };
  const watch = (level) => [0, 1, 2].map(() => ([0, 1, 2].forEach(() => level.step()), readScreen().data));
  runFrames(0);
  const level = await show('edited');
  const [before] = watch(level);
  for (const edits of rounds) {
    for (const [index, dx, dy, size, tile, flips] of edits) {
      const gid = tile && tile + flips * 2 ** 29;
      const [x, y] = [near[0] + dx, near[1] + dy];
      const width = level.isLooping ? size : Math.min(size, side - x);
      level.layer(`L${index}`).fill({ x: start + x, y: start + y, width, height: 1 }, gid);
      for (let column = x; column < x + width; column++) layers[index][(y % side) * side + (column % side)] = gid;
    }
    watch(level);
  }
  const steps = Math.round(level.time * 60);
  const edited = watch(level);
  const saved = await show('saved');
  for (let step = 0; step < steps; step++) saved.step();
  const count = (a, b) => a.filter((value, index) => value !== b[index]).length;
  return {
    fromSaved: watch(saved).map((picture, index) => count(picture, edited[index])),
    fromStart: count(before, edited[0]),
  };
}

const between = (min, max) => fc.integer({ min, max });
const edit = fc.tuple(between(0, 1), between(0, 7), between(0, 7), between(1, 3), between(0, 6), between(0, 7));
const rounds = fc.array(fc.array(edit, { minLength: 3, maxLength: 6 }), { minLength: 4, maxLength: 4 });

describe.each(SETUPS)('Phaser $phaser, $renderer', (setup) => {
  const index = SETUPS.indexOf(setup);

  test('an edited level has the pixels of the same map saved and opened anew', async () => {
    const { page, errors, warnings } = await open(setup, FILES);
    const samples = fc.sample(rounds, { numRuns: KINDS.length, seed: index + 1, unbiased: true });
    for (const [at, kind] of KINDS.entries()) {
      const zoom = [1, 0.4, 1, 0.2][(at + index) % 4];
      const seen = await page.evaluate(differences, {
        kind,
        rounds: samples[at],
        zoom,
        side: SIDE,
        tilesets: TILESETS,
      });
      expect(seen.fromSaved, JSON.stringify({ kind, zoom, rounds: samples[at] })).toEqual([0, 0, 0]);
      expect(seen.fromStart).toBeGreaterThan(0);
    }
    expect([errors, warnings]).toEqual([[], []]);
  });

  test('every kind of layer can be shown, faded and tinted, and a fade bakes nothing', async () => {
    const { page, show, look, errors } = await open(setup, { 'white.png': png(16, 16, () => WHITE) });
    const tileObject = (x, more) => element('object', { gid: 4, x, y: 16, width: 16, height: 16, ...more });
    await page.evaluate(() => {
      class Statue extends LevelKit.compose(LevelKit.Actor, LevelKit.StillImage) {}
      scene.actors.registerAll({ Statue });
    });
    const secret = [
      layer([5, 1], (x) => (x === 1 ? 4 : 0), { name: 'Roof' }),
      imageLayer('white.png', { name: 'Fog', offsetx: 32 }),
      element('objectgroup', { name: 'Things' }, tileObject(48), tileObject(64, { type: 'Statue' })),
    ];
    const ground = layer([5, 1], (x) => (x === 0 ? 3 : 0));
    await show(tmx([5, 1], {}, sheet('colors.png'), ground, element('group', { name: 'Secret', visible: 0 }, secret)));
    const colors = async (name, values) => {
      await page.evaluate(([name, values]) => void Object.assign(level.layer(name), values), [name, values]);
      const picture = await look();
      return [0, 1, 2, 3, 4].map((x) => pixelAt(picture, 16 * x + 8, 8));
    };
    expect(await colors('Secret', {})).toEqual([BLUE, CLEAR, CLEAR, CLEAR, CLEAR]);
    expect(await colors('Secret', { visible: true })).toEqual([BLUE, WHITE, WHITE, WHITE, WHITE]);
    // The Canvas renderer tints no sprite.
    const actorTint = setup.renderer === 'WEBGL' ? RED : WHITE;
    expect(await colors('Secret', { tint: 0xff0000 })).toEqual([BLUE, RED, RED, RED, actorTint]);
    await colors('Secret', { tint: 0xffffff });
    expect(await colors('Roof', { tint: 0x00ff00 })).toEqual([BLUE, GREEN, WHITE, WHITE, WHITE]);

    await page.evaluate(() => {
      window.uploads = 0;
      const context = game.renderer.gl ?? CanvasRenderingContext2D.prototype;
      for (const name of ['texImage2D', 'texSubImage2D', 'putImageData'].filter((name) => name in context)) {
        const upload = context[name];
        context[name] = function (...args) {
          uploads++;
          return upload.apply(this, args);
        };
      }
    });
    const alphas = (await colors('Secret', { opacity: 0.4 })).map((color) => color[3]);
    expect(alphas.map((alpha) => Math.round(alpha / 25.5))).toEqual([10, 4, 4, 4, 4]);
    await colors('Fog', { tint: 0x123456 });
    expect(await colors('Secret', { visible: false })).toEqual([BLUE, CLEAR, CLEAR, CLEAR, CLEAR]);
    expect([await page.evaluate(() => uploads), errors]).toEqual([0, []]);
  });
});

test.each([3, 4])('on Phaser %i, Arcade walls follow edits, and those that stay keep their bodies', async (phaser) => {
  const { page, show } = await open({ phaser, renderer: 'CANVAS', physics: { default: 'arcade' } });
  await show(
    tmx(
      [6, 1],
      {},
      sheet('colors.png'),
      layer([6, 1], (x) => (x === 1 ? 0 : 1), { name: 'Collision' }),
    ),
  );
  const seen = await page.evaluate(() => {
    const group = scene.levels.arcadeWalls();
    const [first] = group.getChildren();
    level.layer('Collision').setTile(3, 0, null);
    runFrames();
    const spans = scene.physics.overlapRect(0, 0, 96, 16, false, true).map(({ x, right }) => [x, right]);
    return { spans: spans.sort((a, b) => a[0] - b[0]), count: group.getLength(), isKept: group.contains(first) };
  });
  expect(seen).toEqual({
    spans: [
      [0, 16],
      [32, 48],
      [64, 96],
    ],
    count: 3,
    isKept: true,
  });
});
