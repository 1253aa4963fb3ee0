import { describe, expect, test } from 'vitest';
import { png } from './map-files.js';
import { SETUPS, useStudio } from './studio.js';

const open = useStudio();

const FILES = {
  'art.png': png(64, 40, (x, y) => [(x * 37) % 256, (y * 29) % 256, (x * y) % 256, (x + 3 * y) % 4 ? 255 : 0]),
  'red.png': png(16, 48, () => [255, 0, 0, 255]),
  'blue.png': png(16, 16, () => [0, 0, 255, 255]),
};
const animation = [0, 1].map((tileid) => ({ tileid, duration: 50 }));
const TILESETS = [
  { firstgid: 1, name: 'art', image: 'art.png', tilewidth: 16, tileheight: 40, tiles: [{ id: 3, animation }] },
  { firstgid: 5, name: 'red', image: 'red.png', tilewidth: 16, tileheight: 48 },
];
const LAYOUTS = [
  { orientation: 'orthogonal' },
  { orientation: 'orthogonal', properties: [{ name: 'IsLooping', type: 'bool', value: true }] },
  { orientation: 'isometric' },
  { orientation: 'staggered', staggeraxis: 'x' },
  { orientation: 'hexagonal', hexsidelength: 8 },
];

/** Runs in the page. */
function prepare(tilesets) {
  window.startSorted = async (layout, YSort, side, gidOf) => {
    const size = { width: side, height: side };
    const data = Array.from({ length: side * side }, (_, cell) => gidOf(cell));
    const layers = [
      { type: 'tilelayer', name: 'Props', ...size, data, properties: [{ name: 'YSort', type: 'bool', value: YSort }] },
      { type: 'objectgroup', name: 'Units', draworder: 'index', objects: [] },
    ];
    scene.levels.remove('map');
    scene.load.level('map', { ...layout, ...size, tilewidth: 16, tileheight: 16, tilesets, layers });
    scene.load.image('blue', 'blue.png');
    await new Promise((resolve) => scene.load.once('complete', resolve).start());
    return scene.levels.start('map');
  };
  runFrames(0);
}

/** Runs in the page: for each of a series of changes, how many channels differ between a sorted and a baked layer. */
async function differences(layout) {
  const second = scene.cameras.add(100, 60, 60, 60).setBackgroundColor('#000');
  const film = async (isSorted) => {
    const level = await startSorted(layout, isSorted, 12, (cell) =>
      cell % 5 ? 0 : 1 + (cell % 4) + (cell % 3) * 2 ** 30,
    );
    const props = level.layer('Props');
    const { x, y } = level.map.cellCenter(...(level.isLooping ? [1, 1] : [6, 6]));
    scene.cameras.main.centerOn(x, y);
    second.centerOn(x + 40, y + 30);
    const before = level.snapshot();
    const changes = [
      () => {},
      () => [0, 1, 2, 3].forEach(() => level.step()),
      () => props.fill({ x: 0, y: 3, width: 12, height: 1 }, 5),
      () => scene.cameras.main.centerOn(x + 37, y - 21),
      () => level.rewind(before),
      () => (props.visible = false),
    ];
    return changes.map((change) => (change(), readScreen().data));
  };
  const [sorted, baked] = [await film(true), await film(false)];
  scene.cameras.remove(second);
  const count = (a, b) => a.filter((value, index) => value !== b[index]).length;
  return {
    fromBaked: sorted.map((picture, index) => count(picture, baked[index])),
    isEachNew: sorted.slice(1).every((picture, index) => count(picture, sorted[index]) > 0),
  };
}

/** Runs in the page: what shows where a tall unit overlaps a tall wall, from the cell behind and the cell in front. */
async function overlaps(layout) {
  const level = await startSorted(layout, true, 12, (cell) => (cell === 6 * 12 + 6 ? 5 : 0));
  const wall = level.map.cellCenter(6, 6);
  scene.cameras.main.centerOn(wall.x, wall.y);
  const Unit = LevelKit.compose(LevelKit.Actor, LevelKit.StillImage);
  const unit = level.actors.spawn(Unit, { image: 'blue', width: 64, height: 64, originY: 1 });
  return [5, 7].map((row) => {
    const { x, y } = level.map.cellCenter(6, row);
    unit.teleport(x, y);
    const { data, width } = readScreen();
    return data[4 * ((60 - 30) * width + 80)] > 0 ? 'wall' : 'unit';
  });
}

describe.each(SETUPS)('Phaser $phaser, $renderer', (setup) => {
  test('sorted tiles look as baked ones do, hide who is behind them, and exist only in view', async () => {
    const { page, errors, warnings } = await open(setup, FILES);
    await page.evaluate(prepare, TILESETS);
    for (const layout of LAYOUTS) {
      const seen = [await page.evaluate(differences, layout), await page.evaluate(overlaps, layout)];
      expect(seen, JSON.stringify(layout)).toEqual([
        { fromBaked: [0, 0, 0, 0, 0, 0], isEachNew: true },
        ['wall', 'unit'],
      ]);
    }
    const [near, far, ended] = await page.evaluate(async () => {
      await startSorted({ orientation: 'orthogonal' }, true, 300, () => 5);
      const look = (zoom) => {
        scene.cameras.main.setZoom(zoom).centerOn(2400, 2400);
        return { red: readScreen().data[4 * (60 * 160 + 80)], objects: scene.children.length };
      };
      return [look(1), look(0.02), (scene.levels.stop(), look(1))];
    });
    expect([near.red, far.red]).toEqual([255, 255]);
    expect(near.objects).toBeLessThan(200);
    expect(far.objects).toBeLessThan(5);
    expect([ended.objects, errors, warnings]).toEqual([0, [], []]);
  });
});
