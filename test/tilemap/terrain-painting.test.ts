import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { openLevel } from '../../plugins/node/open-level.js';

const SIZE = 6;
/** The eight places of a Wang id, in half cells from a cell's centre. */
const PLACES = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]]; // prettier-ignore
const CELLS = Array.from({ length: SIZE * SIZE }, (_, index) => ({ x: index % SIZE, y: Math.floor(index / SIZE) }));
const ALL = { x: 0, y: 0, width: SIZE, height: SIZE };

/** Every Wang id with `on` or `off` at some places, and 0 at the others. */
const combinations = (places, on, off) =>
  Array.from({ length: 2 ** places.length }, (_, bits) =>
    PLACES.map((_, place) => (places.includes(place) ? ((bits >> places.indexOf(place)) & 1 ? on : off) : 0)),
  );
const CORNERS = combinations([1, 3, 5, 7], 2, 1);
const EDGES = combinations([0, 2, 4, 6], 2, 1);
const MIXED = combinations([0, 1, 2, 3, 4, 5, 6, 7], 2, 1);
const isBlob = (id, on) => [1, 3, 5, 7].every((at) => id[at] !== on || (id[at - 1] === on && id[(at + 1) % 8] === on));
const BLOB = MIXED.filter((id) => isBlob(id, 2));

async function open(
  type,
  wangIds,
  { seed = 0, isLooping = false, tileset = {}, map = {}, names = ['Grass', 'Water', 'Lava'] } = {},
) {
  const colors = names.map((name) => ({ name }));
  const wangsets = [{ name: 'Land', type, colors, wangtiles: wangIds.map((wangid, tileid) => ({ tileid, wangid })) }];
  const level = await openLevel(
    {
      ...{ orientation: 'orthogonal', width: SIZE, height: SIZE, tilewidth: 8, tileheight: 8, ...map },
      properties: [{ name: 'IsLooping', type: 'bool', value: isLooping }],
      tilesets: [{ name: 't', tilewidth: 8, tileheight: 8, tilecount: 300, image: 't.png', wangsets, ...tileset }],
      layers: [{ type: 'tilelayer', name: 'Ground', width: SIZE, height: SIZE, data: CELLS.map(() => 0) }],
    },
    { seed },
  );
  const ground = level.layer('Ground');
  /** What a cell shows at each place, with the tile's flips undone on the place's position. */
  const shown = ({ x, y }) => {
    const tile = ground.tileAt(x, y);
    return PLACES.map(([u, v]) => {
      if (!tile) return 0;
      const unflipped = [tile.flipX ? -u : u, tile.flipY ? -v : v];
      const [a, b] = tile.flipDiagonal ? unflipped.reverse() : unflipped;
      return wangIds[tile.id][PLACES.findIndex((place) => place[0] === a && place[1] === b)];
    });
  };
  const gids = () => CELLS.map(({ x, y }) => ground.tileAt(x, y)).map((tile) => (tile ? level.map.gidOf(tile) : 0));
  return { level, ground, shown, gids };
}

/** Whether each of the cells that meet at a place of a cell is painted; undefined for one off the map. */
function meeting(painted, { x, y }, [u, v], isLooping) {
  const wrapped = (value) => (isLooping ? (value + SIZE) % SIZE : value);
  return [x, x + u].flatMap((column) =>
    [y, y + v].map((row) => {
      const cell = CELLS.find((each) => each.x === wrapped(column) && each.y === wrapped(row));
      return cell && painted.includes(cell);
    }),
  );
}

const spreads = (cells) => cells.some(Boolean);
const ONE_OF_EACH_SHAPE = [0, 1, 3, 5, 7, 15].map((index) => CORNERS[index]);

describe.each([
  ['a corner set', 'corner', CORNERS, spreads, {}],
  ['a corner set that turns its tiles', 'corner', ONE_OF_EACH_SHAPE, spreads, { transformations: { rotate: true } }],
  ['a full mixed set', 'mixed', MIXED, spreads, {}],
  ['a blob', 'mixed', BLOB, (cells) => cells[0] && !cells.includes(false), {}],
])('%s', (_, type, wangIds, isWater, tileset) => {
  test('gives every place the terrain of the cells that meet there, in any order, also across seams', async () => {
    const cases = fc.asyncProperty(fc.shuffledSubarray(CELLS), fc.boolean(), async (painted, isLooping) => {
      const [atOnce, reversed] = [
        await open(type, wangIds, { isLooping, tileset }),
        await open(type, wangIds, { isLooping, tileset }),
      ];
      for (const { ground } of [atOnce, reversed]) ground.paint(ALL, 'Grass');
      atOnce.ground.paint(painted, 'Water');
      reversed.ground.paint(new Set(painted.toReversed()), 'Water');
      expect(reversed.gids()).toEqual(atOnce.gids());
      for (const cell of CELLS) {
        const wanted = PLACES.map((place, at) =>
          wangIds[0][at] === 0 ? 0 : isWater(meeting(painted, cell, place, isLooping)) ? 2 : 1,
        );
        // No tile stands for a blob of one cell, so that gets the nearest one.
        if (painted.includes(cell) && !wanted.includes(2)) expect(atOnce.shown(cell)).toContain(2);
        else expect(atOnce.shown(cell)).toEqual(wanted);
      }
    });
    await fc.assert(cases, { numRuns: 12, seed: 1 });
  });

  test('gives the same tiles cell by cell as at once', async () => {
    const painted = CELLS.filter(({ x, y }) => (x * 7 + y * y) % 5 < 2);
    const [atOnce, singly] = [await open(type, wangIds, { tileset }), await open(type, wangIds, { tileset })];
    for (const { ground } of [atOnce, singly]) ground.paint(ALL, 'Grass');
    atOnce.ground.paint(painted, 'Water');
    for (const cell of painted.toReversed()) singly.ground.paint([cell], 'Water');
    expect(singly.gids()).toEqual(atOnce.gids());
  });
});

test('an edge set links the painted cells, and the ground takes the road away again', async () => {
  const { ground, shown } = await open('edge', EDGES);
  ground.paint(ALL, 'Grass');
  for (const cell of [
    { x: 0, y: 0 },
    { x: 2, y: 0 },
    { x: 1, y: 0 },
    { x: 1, y: 1 },
  ])
    ground.paint([cell], 'Water');
  const edgesOf = (x, y) => shown({ x, y }).filter(Boolean).join('');
  expect([edgesOf(0, 0), edgesOf(1, 0), edgesOf(2, 0), edgesOf(1, 1), edgesOf(0, 1)]).toEqual([
    '1211',
    '1222',
    '1112',
    '2111',
    '1111',
  ]);
  ground.paint([{ x: 1, y: 1 }], 'Grass');
  expect([edgesOf(1, 0), edgesOf(1, 1)]).toEqual(['1212', '1111']);
});

test.each([
  ['an empty layer', 0],
  ['a layer of bends', 10],
])('either terrain of an edge set fills %s with plain tiles', async (_, gid) => {
  for (const [name, plain] of Object.entries({ Grass: 1, Water: 16 })) {
    const { ground, gids } = await open('edge', EDGES);
    ground.fill(ALL, gid);
    ground.paint(ALL, name);
    expect(new Set(gids())).toEqual(new Set([plain]));
  }
});

test.each([
  ['an edge set', 'edge', EDGES],
  [
    'a blob on two grounds',
    'mixed',
    [
      ...BLOB,
      ...BLOB.map((id) => id.map((at) => (at === 1 ? 3 : at))),
      [1, 3, 1, 1, 1, 1, 1, 1],
      [3, 1, 3, 3, 3, 3, 3, 3],
    ],
  ],
])('the order of the terrains of %s does not matter', async (_, type, wangIds) => {
  const picture = async (names) => {
    const numbers = [0, ...['Grass', 'Water', 'Lava'].map((name) => 1 + names.indexOf(name))];
    const renumbered = wangIds.map((id) => id.map((terrain) => numbers[terrain]));
    const { ground, gids } = await open(type, renumbered, { names, tileset: { tilecount: 600 } });
    ground.paint(ALL, 'Grass');
    ground.paint({ x: 0, y: 2, width: SIZE, height: 1 }, 'Water');
    for (const y of [3, 4]) ground.paint([{ x: 2, y }], 'Water');
    ground.paint([{ x: 4, y: 2 }], 'Grass');
    ground.paint([{ x: 0, y: 2 }], null);
    return gids();
  };
  expect(await picture(['Lava', 'Water', 'Grass'])).toEqual(await picture(['Grass', 'Water', 'Lava']));
});

test('a terrain with no name is painted by its object', async () => {
  const { level, ground, gids } = await open('corner', CORNERS, { names: ['', ''] });
  const [, second] = level.map.tilesets[0].terrainSets[0].terrains;
  ground.paint(ALL, second);
  expect(new Set(gids())).toEqual(new Set([16]));
  expect(() => ground.paint(ALL, { ...second })).toThrow('no terrain "(unnamed)"');
});

test('a terrain with no full tile warns once, when one is wanted', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const road = await open('edge', EDGES.slice(0, -1));
  road.ground.paint({ ...ALL, height: 1 }, 'Water');
  const { ground } = await open('corner', CORNERS.slice(0, -1));
  for (const name of ['Grass', 'Water', 'Water']) ground.paint(ALL, name);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('No tile of the set "Land" is all "Water"')]]);
  warn.mockRestore();
});

test('null digs into a blob that lies on nothing, and mends its walls', async () => {
  const walls = combinations([0, 1, 2, 3, 4, 5, 6, 7], 1, 0).filter((id) => isBlob(id, 1));
  const { ground, shown, gids } = await open('mixed', walls);
  ground.paint(ALL, 'Grass');
  ground.paint([{ x: 2, y: 2 }], null);
  expect(gids().filter((gid) => gid === 0)).toHaveLength(1);
  expect([shown({ x: 2, y: 1 }).join(''), shown({ x: 1, y: 1 }).join('')]).toEqual(['11100011', '11101111']);
});

test('an empty neighbour gets only a tile that fades to nothing, and a foreign tile stays', async () => {
  const count = async (wangIds) => {
    const { ground, gids } = await open('corner', wangIds);
    ground.setTile(1, 1, 299);
    ground.paint([{ x: 2, y: 2 }], 'Water');
    return [gids().filter(Boolean).length, ground.tileAt(1, 1).id];
  };
  expect([await count(CORNERS), await count(combinations([1, 3, 5, 7], 2, 0))]).toEqual([
    [2, 298],
    [9, 298],
  ]);
});

test('an incomplete set takes the nearest tile', async () => {
  const diagonal = (id) => id[1] === id[5] && id[3] === id[7] && id[1] !== id[3];
  const { ground, shown } = await open(
    'corner',
    CORNERS.filter((id) => !diagonal(id)),
  );
  ground.paint(ALL, 'Grass');
  ground.paint(
    [
      { x: 1, y: 1 },
      { x: 3, y: 3 },
    ],
    'Water',
  );
  const wanted = [0, 1, 0, 2, 0, 1, 0, 2];
  expect(shown({ x: 2, y: 2 }).filter((terrain, place) => terrain !== wanted[place])).toHaveLength(1);
});

test('variants follow the seed and their weights, and leave level.random alone', async () => {
  const tiles = [0, 0.2, 1].map((probability, id) => ({ id, probability }));
  const painted = async (seed, draws = 0) => {
    const { level, ground, gids } = await open('corner', Array(3).fill(CORNERS[0]), { seed, tileset: { tiles } });
    for (let draw = 0; draw < draws; draw++) level.random.next();
    ground.paint(ALL, 'Grass');
    return { gids: gids(), next: level.random.next() };
  };
  const [first, afterDraws] = [await painted(1), await painted(1, 3)];
  expect([afterDraws.gids, first.next]).toEqual([
    first.gids,
    (await open('corner', [], { seed: 1 })).level.random.next(),
  ]);
  expect((await painted(2)).gids).not.toEqual(first.gids);
  const all = (await Promise.all(Array.from({ length: 30 }, (_, seed) => painted(seed)))).flatMap(({ gids }) => gids);
  expect(all).not.toContain(1);
  expect(all.filter((gid) => gid === 2).length / all.length).toBeCloseTo(1 / 6, 1);
});

test.each([
  [{}, 1],
  [{ hflip: true }, 2],
  [{ hflip: true, vflip: true }, 4],
  [{ rotate: true }, 4],
  [{ rotate: true, vflip: true }, 8],
  [{ rotate: true, preferuntransformed: true }, 1],
])('the transformations %o give a tile %i forms', async (transformations, count) => {
  const { ground, gids } = await open('corner', [CORNERS[0]], { tileset: { transformations } });
  ground.paint(ALL, 'Grass');
  expect(new Set(gids()).size).toBe(count);
});

test('on a staggered map the neighbours are those on the screen', async () => {
  const { ground, shown } = await open('corner', CORNERS, { map: { orientation: 'staggered' } });
  ground.paint(ALL, 'Grass');
  ground.paint([{ x: 2, y: 2 }], 'Water');
  const wet = CELLS.filter((cell) => shown(cell).includes(2)).map(({ x, y }) => `${x}${y}`);
  expect(wet).toEqual(['20', '11', '21', '12', '22', '32', '13', '23', '24']);
});

test.each([
  [[[CELLS[0]], 'Watr'], 'no terrain "Watr".*Water'],
  [[[CELLS[0]], 'Lava'], 'No tile shows the terrain "Lava"'],
  [[[CELLS[0]], 'Water', 'Sea'], 'no terrain set "Sea"'],
  [[[CELLS[0], { x: 6, y: 0 }], 'Water'], '6, 0 is off the map'],
  [[[CELLS[0], { x: 0.5, y: 0 }], 'Water'], '0.5, 0'],
  [[CELLS[0], 'Water'], 'width and height'],
])('paint(...%j) is refused, and changes nothing', async (args, message) => {
  const { ground, gids } = await open('corner', CORNERS);
  expect(() => ground.paint(...args)).toThrow(new RegExp(message));
  expect(gids().some(Boolean)).toBe(false);
});
