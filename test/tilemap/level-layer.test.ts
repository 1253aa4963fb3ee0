import { describe, expect, test } from 'vitest';
import { LevelKitError } from '../../plugins/errors/levelkit-error.js';
import { Input } from '../../plugins/input/input.js';
import { createLevel } from '../../plugins/systems/game-registry.js';
import { startLevel } from '../level/start-level.js';
import { csvLayer, FLIP_X, sheet, tmx } from '../tiled/small-maps.js';
import { emptyLevel, GID, grid, tileMap } from './tile-maps.js';

const box = (x, y, width, height) => ({ x, y, width, height });

test('a tile is a gid with its flips, a class, what tileAt gave, or null', async () => {
  const { level, things } = await emptyLevel(5, 1);
  things.setTile(0, 0, GID.Rock | FLIP_X);
  things.setTile(1, 0, 'Water');
  things.setTile(2, 0, things.tileAt(0, 0));
  things.setTile(3, 0, (await emptyLevel(1, 1)).level.map.tileOf(GID.Post));
  expect([0, 1, 2, 3, 4, 5].map((x) => things.tileAt(x, 0)?.className)).toEqual([
    'Rock',
    'Water',
    'Rock',
    'Post',
    undefined,
    undefined,
  ]);
  expect(things.tileAt(2, 0).flipX).toBe(true);
  things.setTile(0, 0, null);
  things.setTile(1, 0, things.tileAt(4, 0));
  expect([things.tileAt(0, 0), things.tileAt(1, 0), level.walls]).toEqual([undefined, undefined, [box(32, 0, 16, 16)]]);
});

test('an edit belongs to its level, and can be listed and made again', async () => {
  const { level, things } = await emptyLevel(40, 3);
  const restart = () => createLevel({ ...level.setup, input: new Input() });
  const sibling = restart();
  expect(level.walls).toEqual([]);
  things.fill(box(2, 1, 30, 2), 'Rock');
  things.fill(box(2, 2, 30, 1), null);
  expect(level.walls).toEqual([box(32, 16, 480, 16)]);
  expect(level.map.tileLayer('Things').tileAt(2, 1)).toBeUndefined();
  for (const other of [sibling, restart()]) {
    expect([other.walls, other.layer('Things').tileAt(2, 1)]).toEqual([[], undefined]);
    expect(other.collision.overlapsWall(box(0, 0, 640, 48))).toBe(false);
  }
  const edits = JSON.parse(JSON.stringify(level.simulation.tiles.edits()));
  expect(edits).toEqual([{ layer: 0, runs: [[2, 1, 30, GID.Rock]] }]);
  for (const [x, y, width, gid] of edits[0].runs) sibling.layer('Things').fill(box(x, y, width, 1), gid);
  expect(sibling.walls).toEqual(level.walls);
});

test('on a looping map, cells go round', async () => {
  const { level, things } = await emptyLevel(4, 4, { isLooping: true });
  things.fill(box(-1, 3, 2, 2), 'Rock');
  expect(level.walls).toEqual([box(0, 0, 16, 16), box(48, 0, 16, 16), box(0, 48, 16, 16), box(48, 48, 16, 16)]);
  expect(things.tileAt(7, -4).className).toBe('Rock');
});

test('an infinite map can be edited anywhere within its bounds, however far apart its chunks lie', async () => {
  const chunk = (at) => `<chunk x="${at}" y="${at}" width="1" height="1">1</chunk>`;
  const layer = `<layer name="Collision"><data encoding="csv">${chunk(-1e6)}${chunk(1e6)}</data></layer>`;
  const { level } = await startLevel(tmx(sheet() + layer, { infinite: 1 }));
  level.layer('Collision').setTile(500_000, -7, 1);
  expect(level.collision.raycast({ x: 0, y: -100 }, { x: 1.5e7, y: -100 }).cell).toEqual({ x: 500_000, y: -7 });
  expect(level.collision.overlapsWall(box(0, -1e7, 1e7, 1e7))).toBe(true);
  expect(level.walls).toHaveLength(3);
  expect(() => level.layer('Collision').fill(box(0, 0, 1e5, 1e5), 1)).toThrow('past the limit of 4096×4096');
});

test('a map of another orientation keeps its tiles, and lists its walls as shapes', async () => {
  const { level, things } = await emptyLevel(3, 3, { orientation: 'isometric' });
  things.setTile(1, 2, 'Rock');
  expect([things.tileAt(1, 2).className, level.walls, level.wallShapes.length]).toEqual(['Rock', [], 1]);
});

test('layers and groups have their own look, and are drawn with that of their groups', async () => {
  const house = (name, more) => `<group name="${name}" ${more}>${csvLayer('Roof', [[1]], 'opacity="0.5"')}</group>`;
  const others = '<objectgroup name="Props" visible="0"/><imagelayer name="Sky" tintcolor="#102030"/>';
  const { level } = await startLevel(
    tmx(sheet() + house('Inn', 'opacity="0.5" visible="0"') + house('Mill', '') + others),
  );
  const [inn, roof] = [level.layer('Inn'), level.layer('Roof')];
  expect(roof).toBe(level.layer('Inn/Roof'));
  expect(roof).toMatchObject({ visible: true, opacity: 0.5, tint: 0xffffff, look: { visible: false, opacity: 0.25 } });
  Object.assign(inn, { visible: true, opacity: 1, tint: 0xff8000 });
  expect(roof.look).toEqual({ visible: true, opacity: 0.5, tint: { red: 255, green: 128, blue: 0, alpha: 255 } });
  expect(level.layer('Mill/Roof').look.tint).toBeUndefined();
  expect([level.layer('Props').visible, level.layer('Sky').tint]).toEqual([false, 0x102030]);
});

describe('bad input is an error that names it, and changes nothing', () => {
  test.each([
    [(_, level) => level.layer('Thing'), 'no layer named "Thing". The nearest known name is "Things"'],
    [(_, level) => level.layer('Props').setTile(0, 0, 1), 'layer "Props": Only a tile layer has tiles'],
    [(things) => things.setTile(0, 0, 'Rokc'), 'class "Rokc". The nearest known name is "Rock"'],
    [(things) => things.setTile(0, 0, ''), 'class ""'],
    [(things) => things.setTile(0, 0, 9), 'layer "Things": The gid 9 is in none'],
    [(things) => things.setTile(0, 0, 1.5), 'gid 1.5'],
    [(things) => things.setTile(0, 0, -1), 'gid -1'],
    [(things) => things.setTile(0, 0, NaN), 'gid NaN'],
    [(things) => things.setTile(0, 0, { x: 1 }), 'not {"x":1}'],
    [(things) => things.setTile(0, 0, true), 'not true'],
    [(things) => things.setTile(0, 0, { tileset: { name: 'cave' }, id: 2 }), 'no tile 2 of the tileset "cave"'],
    [(things) => things.setTile(3, 0, 1), 'cell 3, 0 is off the map, whose cells run from 0, 0 to 2, 1'],
    [(things) => things.setTile(0.5, 0, 1), 'not 0.5, 0'],
    [(things) => things.tileAt(0, NaN), 'not 0, NaN'],
    [(things) => things.fill(box(1, 0, 2, 3), 1), 'cell 2, 2 is off the map'],
    [(things) => things.fill(box(1, 0, -1, 1), 1), 'not -1 and 1'],
    [(things) => things.fill({ x: 0, y: 0 }, 1), 'not undefined and undefined'],
  ])('%#', async (edit, message) => {
    const more = '<objectgroup name="Props"/>';
    const { level } = await startLevel(tileMap([{ name: 'Things', rows: grid(3, 2) }], { more }));
    const attempt = () => edit(level.layer('Things'), level);
    expect(attempt).toThrow(LevelKitError);
    expect(attempt).toThrow(message);
    expect(level.simulation.tiles.edits()).toEqual([]);
  });
});
