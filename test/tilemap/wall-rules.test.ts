import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { mapGeometry } from '../../plugins/tilemap/map-geometry.js';
import { drawnImagesOf } from '../../plugins/tilemap/used-tiles.js';
import { isWallObject } from '../../plugins/tilemap/wall-rules.js';
import { csvLayer, read, sheet, tmj, tmx } from '../tiled/small-maps.js';

async function open(content: string) {
  const { map, warn, warnings } = await read(tmx(content));
  const { walls, wallShapes } = mapGeometry(map, warn);
  return { map, walls, wallShapes, warnings };
}

const property = (name: string, value: unknown = true) =>
  `<properties><property name="${name}" type="${typeof value === 'boolean' ? 'bool' : 'string'}" value="${value}"/></properties>`;
const tile = (content: string, id = 0) => `<tile id="${id}">${content}</tile>`;
const layerWith = (name: string, properties: string) => csvLayer(name, [[1, 2]]).replace('<data', `${properties}<data`);
const ground = csvLayer('Ground', [[1, 2]]);
const POST = '<objectgroup><object x="2" y="2" width="4" height="4"/></objectgroup>';
const post = { kind: 'rect', x: 2, y: 2, width: 4, height: 4 };
const cells = (x: number, count: number) => [{ x: 16 * x, y: 0, width: 16 * count, height: 16 }];

describe('what makes a wall', () => {
  test.each(['Collisions', 'CollisionLayer', 'collision_layer', 'Collider', ' COLLIDERS'])(
    'a layer named %s',
    async (name) => {
      expect(await open(sheet() + csvLayer(name, [[0, 2]]))).toMatchObject({ walls: cells(1, 1), warnings: [] });
    },
  );

  test.each([
    ['collides', true, 1],
    ['Collide', 'true', 1],
    ['ge_collide', true, 1],
    ['collides', false, 0],
    ['collision', true, 1],
    ['Collision', false, 0],
    ['walkable', false, 1],
    ['Walkable', 'No', 1],
    ['walkable', true, 0],
  ])('the tile property %s = %s', async (name, value, count) => {
    const { walls, warnings } = await open(sheet(tile(property(name, value))) + ground);
    expect([walls, warnings]).toEqual([count ? cells(0, 1) : [], []]);
  });

  test('collision makes a wall beside a tile with a shape, unless collides is false', async () => {
    const both = await open(sheet(tile(property('collision')) + tile(POST, 1)) + ground);
    expect(both).toMatchObject({ walls: cells(0, 1), wallShapes: [{ x: 18 }], warnings: [] });
    const overruled = (property('collision') + property('collides', false)).replace('</properties><properties>', '');
    expect(await open(sheet(tile(overruled)) + ground)).toMatchObject({ walls: [], warnings: [] });
  });

  test('a solid tile with shapes is those shapes', async () => {
    expect(await open(sheet(tile(property('collides') + POST)) + ground)).toMatchObject({
      walls: [],
      wallShapes: [post],
    });
    const layer = layerWith('Trees', property('Collides'));
    expect(await open(sheet(tile(POST)) + layer)).toMatchObject({ walls: cells(1, 1), wallShapes: [post] });
  });

  test('a solid tile placed as a plain object is its box', async () => {
    const objects = '<object id="1" gid="1" y="16" width="16" height="16"/><object id="2" gid="1" type="Crate"/>';
    const { wallShapes } = await open(`${sheet(tile(property('collides')))}<objectgroup>${objects}</objectgroup>`);
    expect(wallShapes).toEqual([{ kind: 'rect', ...cells(0, 1)[0] }]);
  });

  test.each(['Walls', 'Collision'])('nothing on a layer %s whose Collides is false', async (name) => {
    const tileset = sheet(tile(property('collides')) + tile(POST, 1));
    const level = await open(tileset + layerWith(name, property('collides', false)));
    expect(level).toMatchObject({ walls: [], wallShapes: [], warnings: [] });
  });

  test("a group's Collides, unless the layer has its own", async () => {
    const inGroup = (layer: string) => open(`${sheet()}<group>${property('Collides')}<group>${layer}</group></group>`);
    expect((await inGroup(ground)).walls).toEqual(cells(0, 2));
    expect((await inGroup(layerWith('Rug', property('Collides', false)))).walls).toEqual([]);
  });

  test('the objects of a layer with Collides, whatever their class', async () => {
    const objects = '<object id="1" type="rock" x="2" y="2" width="4" height="4"/><object id="2" type="warp"/>';
    const { map, wallShapes } = await open(`<objectgroup name="Rocks">${property('Collides')}${objects}</objectgroup>`);
    expect(wallShapes).toEqual([post]);
    expect(map.objects.map((object) => isWallObject(object, map.objectLayer('Rocks')))).toEqual([true, false]);
  });

  test('too many scattered cells are refused', async () => {
    const side = 2560;
    const checkers = new Uint32Array(side * side).map((_, cell) => (cell + Math.floor(cell / side)) % 2);
    const data = deflateSync(checkers, { level: 1 }).toString('base64');
    const layer = {
      type: 'tilelayer',
      name: 'Collision',
      width: side,
      height: side,
      encoding: 'base64',
      compression: 'zlib',
      data,
    };
    const { map, warn } = await read(tmj({ width: side, height: side, layers: [layer] }));
    const geometry = mapGeometry(map, warn);
    expect(() => geometry.walls).toThrow(/about 13107200 corners, past the limit of 13000000/);
  });
});

describe('a likely mark that makes no wall', () => {
  test.each(['Obstacles', 'Walls_2', 'blocked', 'SolidGround', 'no-collide-here'])('warns once of %s', async (name) => {
    const { warnings } = await open(sheet() + csvLayer(name, [[1, 2]]));
    expect(warnings).toEqual([expect.stringMatching(`cell 0, 0 is no wall. To make "${name}" solid.*Collides`)]);
  });

  test('warns of a tile property, and of a Collides that is no bool', async () => {
    const byTile = await open(sheet(tile(property('isSolid'))) + ground);
    expect(byTile.warnings).toEqual([expect.stringMatching(/"isSolid".*no wall.*collides/)]);
    const unclear = await open(
      sheet() + layerWith('Trees', property('Collides', 'maybe')) + csvLayer('Collision', [[1, 1]]),
    );
    expect(unclear.warnings).toEqual([expect.stringMatching(/neither true nor false/)]);
  });

  const box = (content = '') => `<object id="7" x="16" width="16" height="16">${content}</object>`;
  test.each([
    ['a layer on which one tile has a shape', sheet(tile(POST)) + csvLayer('Walls', [[1, 2]]), 'cell 1, 0.*"Walls"'],
    ['a tile property', sheet(tile(POST) + tile(property('solid'), 1)) + ground, '"solid", the cell 1, 0'],
    ['passable = false', sheet(tile(property('isPassable', false), 1)) + ground, '"isPassable"'],
    ['a collision that is no bool', sheet(tile(property('collision', 'full'), 1)) + ground, '"collision"'],
    ['a class of tile', sheet('<tile id="1" type="StoneWall"/>') + ground, 'class "StoneWall"'],
    ['a layer property', sheet() + layerWith('Trees', property('walkable', false)), '"Trees"'],
    ['an object layer', `${sheet()}<objectgroup name="Obstacles">${box()}</objectgroup>`, 'object 7.*"Obstacles"'],
    ['an object', `${sheet()}<objectgroup>${box(property('collides'))}</objectgroup>`, '"collides", object 7'],
  ])('warns of %s, whatever other walls there are', async (_, content, message) => {
    const { warnings } = await open(content + csvLayer('Collision', [[1, 0]]));
    expect(warnings).toEqual([expect.stringMatching(message)]);
  });

  test('warns of each mark', async () => {
    const tiles = tile(property('solid')) + tile(property('blocked'), 1);
    expect((await open(sheet(tiles) + ground + ground + csvLayer('Walls', [[3]]))).warnings).toHaveLength(3);
  });

  test.each([
    [
      'cells under a wall object',
      `${sheet() + csvLayer('Walls', [[0, 1]])}<objectgroup name="Collision">${box()}</objectgroup>`,
    ],
    ['a doorway among walls', sheet(tile(property('collides'))) + csvLayer('Walls', [[1, 2, 1]])],
    ['a tile whose collides is false', sheet(tile(property('collides', false))) + csvLayer('Walls', [[1]])],
    ['actors', '<objectgroup name="Obstacles"><object type="Crate" width="8" height="8"/></objectgroup>'],
    ['another name', sheet() + csvLayer('Wallpaper', [[1]])],
    ['an empty layer', sheet() + csvLayer('Walls', [[0]])],
    ['a false property', sheet(tile(property('solid', false))) + ground],
    ['an unused tile', sheet(tile(property('solid'), 2)) + ground],
    ['cells that a Collision layer covers', sheet() + csvLayer('Walls', [[1]]) + csvLayer('Collision', [[1]])],
  ])('is silent for %s', async (_, content) => {
    expect((await open(content)).warnings).toEqual([]);
  });
});

test('an image counts as drawn only if a visible layer or object shows it', async () => {
  const image = (name: string) => `<image source="${name}.png" width="16" height="16"/>`;
  const animation = '<animation><frame tileid="1" duration="9"/></animation>';
  const tiles = ['tile', 'frame', 'mark', 'hidden', 'object', 'unused'].map((name, id) =>
    tile(image(name) + (id === 0 ? animation : ''), id),
  );
  const { map } = await open(
    `<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="6" columns="0">${tiles.join('')}</tileset>` +
      csvLayer('Ground', [[1]]) +
      csvLayer('Collision', [[3]]) +
      csvLayer('Notes', [[4]], 'visible="0"') +
      '<objectgroup><object id="1" gid="5"/><object id="2" gid="4" visible="0"/></objectgroup>' +
      `<imagelayer>${image('sky')}</imagelayer><imagelayer visible="0">${image('sketch')}</imagelayer>`,
  );
  const names = [...drawnImagesOf(map)].map(({ source }) => /(\w+)\.png/.exec(source)?.[1]);
  expect(names).toEqual(['tile', 'frame', 'object', 'sky']);
});
