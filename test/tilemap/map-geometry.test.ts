import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeRectangles } from '../../plugins/tilemap/merge-rectangles.js';
import { mapGeometry } from '../../plugins/tilemap/map-geometry.js';
import { makeMap } from '../maps/make-map.js';
import { csvLayer, FLIP_DIAGONAL, FLIP_X, FLIP_Y, read, sheet, tmj, tmx } from '../tiled/small-maps.js';

async function geometryOf(content: string | object) {
  const { map, warn, warnings } = await read(content);
  const { bounds, isLooping, walls, wallShapes } = mapGeometry(map, warn);
  return { bounds, isLooping, walls, wallShapes, warnings };
}

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });
const rect = (...sides: Parameters<typeof box>) => ({ kind: 'rect', ...box(...sides) });
const shaped = (id: number, objects: string) => `<tile id="${id}"><objectgroup>${objects}</objectgroup></tile>`;

/** An infinite map whose Collision layer has these rectangles of cells as full chunks. */
const infinite = (areas: ReturnType<typeof box>[]) => {
  const chunks = areas.map((area) => ({ ...area, data: Array(area.width * area.height).fill(1) }));
  return tmj({ infinite: true, layers: [{ type: 'tilelayer', name: 'Collision', chunks }] });
};

describe('Collision tile layers', () => {
  test('become merged walls within the edge', async () => {
    expect(await geometryOf(makeMap(['.##', '.##'], { properties: { IsLooping: true } }))).toEqual({
      bounds: box(0, 0, 96, 64),
      isLooping: true,
      walls: [box(32, 0, 64, 64)],
      wallShapes: [],
      warnings: [],
    });
  });

  test('merge with each other, in any letter case, hidden or in a group, and whatever shapes their tiles have', async () => {
    const layers = `${csvLayer('COLLISION', [[1, 0]], 'visible="0"')}<group offsetx="-16">${csvLayer('collision', [[0, 0, 2]])}</group>`;
    const { walls, wallShapes } = await geometryOf(tmx(sheet(shaped(0, '<object width="2" height="2"/>')) + layers));
    expect(walls).toEqual([box(0, 0, 32, 16)]);
    expect(wallShapes).toEqual([]);
  });

  test('move with their offset', async () => {
    const { walls } = await geometryOf(tmx(sheet() + csvLayer('Collision', [[1, 1]], 'offsetx="-3" offsety="20.5"')));
    expect(walls).toEqual([box(-3, 20.5, 32, 16)]);
  });

  test('give as few rectangles from scattered chunks as from one grid, over the same cells', async () => {
    const [start, side] = [fc.integer({ min: -70, max: 40 }), fc.integer({ min: 1, max: 30 })];
    const cellsOf = (areas: readonly ReturnType<typeof box>[], unit: number) => {
      const cells = Buffer.alloc(140 * 140);
      for (const area of areas) {
        const [x, y, width, height] = [area.x, area.y, area.width, area.height].map((value) => value / unit);
        for (let row = y + 70; row < y + 70 + height; row++)
          cells.fill(1, row * 140 + x + 70, row * 140 + x + 70 + width);
      }
      return cells;
    };
    await fc.assert(
      fc.asyncProperty(fc.array(fc.record({ x: start, y: start, width: side, height: side })), async (areas) => {
        const { walls } = await geometryOf(infinite(areas));
        expect(cellsOf(walls, 16).equals(cellsOf(areas, 1))).toBe(true);
        expect(walls).toHaveLength(mergeRectangles(cellsOf(areas, 1), 140, 140).length);
      }),
    );
  });

  test('may lie far apart, or span more than a layer may hold', async () => {
    const { bounds, walls } = await geometryOf(infinite([box(-1e8, -1e8, 2, 1), box(1e8, 1e8, 1, 1)]));
    expect(walls).toEqual([box(-16e8, -16e8, 32, 16), box(16e8, 16e8, 16, 16)]);
    expect(bounds).toEqual(box(-16e8, -16e8, 32e8 + 16, 32e8 + 16));
    const arms = Array.from({ length: 25 }, (_, index) => [
      box(1 + index * 4000, 0, 4000, 1),
      box(0, index * 4000, 1, 4000),
    ]);
    const corner = await geometryOf(infinite(arms.flat()));
    expect(corner.walls.reduce((cells, { width, height }) => cells + (width * height) / 256, 0)).toBe(200_000);
  });

  test('an infinite map with no tiles has no edge', async () => {
    expect((await geometryOf(infinite([]))).bounds).toBeNull();
  });
});

describe('collision shapes on tiles', () => {
  const corner = shaped(0, '<object x="1" y="2" width="3" height="5"/>');
  const shapesOf = async (body: string) => (await geometryOf(tmx(body))).wallShapes;

  test.each([
    [0, rect(1, 2, 3, 5)],
    [FLIP_X, rect(12, 2, 3, 5)],
    [FLIP_Y, rect(1, 9, 3, 5)],
    [FLIP_X + FLIP_Y, rect(12, 9, 3, 5)],
    [FLIP_DIAGONAL, rect(2, 1, 5, 3)],
    [FLIP_DIAGONAL + FLIP_X, rect(9, 1, 5, 3)],
    [FLIP_DIAGONAL + FLIP_Y, rect(2, 12, 5, 3)],
    [FLIP_DIAGONAL + FLIP_X + FLIP_Y, rect(9, 12, 5, 3)],
  ])('follow the flags %d', async (flags, expected) => {
    expect(await shapesOf(sheet(corner) + csvLayer('Ground', [[flags + 1]]))).toEqual([expected]);
  });

  test('follow oversized tiles, both offsets and the render size', async () => {
    const tall = (more: string) =>
      sheet(`<tileoffset x="2" y="0"/>${corner}`, more).replace('tileheight="16"', 'tileheight="32"');
    const layer = csvLayer('Trees', [[1, FLIP_DIAGONAL + 1]], 'offsety="100" visible="0"');
    expect(await shapesOf(tall('') + layer)).toEqual([rect(3, 86, 3, 5), rect(20, 101, 5, 3)]);
    expect((await shapesOf(tall('tilerendersize="grid"') + layer))[0]).toEqual(rect(3, 101, 3, 2.5));
  });

  test('may be circles and polygons', async () => {
    const tile = shaped(
      0,
      '<object width="4" height="4"><ellipse/></object><object><polygon points="0,0 16,0 0,8"/></object>',
    );
    expect(await shapesOf(sheet(tile) + csvLayer('Ground', [[0, FLIP_X + 1]]))).toEqual([
      { kind: 'circle', x: 30, y: 2, radius: 2 },
      {
        kind: 'polygon',
        isClosed: true,
        points: [
          { x: 32, y: 0 },
          { x: 16, y: 0 },
          { x: 32, y: 8 },
        ],
      },
    ]);
  });

  test('merge with the solid cells where they are the whole cell', async () => {
    const tiles = sheet(corner + shaped(1, '<object width="16" height="16"/>'));
    const { walls, wallShapes } = await geometryOf(
      tmx(tiles + csvLayer('Ground', [[2, 0, 2, 1]]) + csvLayer('Collision', [[0, 3]])),
    );
    expect(walls).toEqual([box(0, 0, 48, 16)]);
    expect(wallShapes).toEqual([rect(49, 2, 3, 5)]);
  });

  test('count on tile objects with no class, scaled and turned, but not on actors or under parallax', async () => {
    const objects =
      '<objectgroup><object gid="1" width="32" height="32" rotation="90"/><object gid="1" type="Hero"/></objectgroup>';
    expect(await shapesOf(sheet(corner) + objects + csvLayer('Hills', [[1]], 'parallaxx="0.5"'))).toEqual([
      rect(18, 2, 10, 6),
    ]);
  });

  test('are limited in number', async () => {
    const many = shaped(0, '<object width="1" height="1"/>'.repeat(401));
    const layer = csvLayer('Ground', Array(100).fill(Array(100).fill(1)));
    await expect(shapesOf(sheet(many) + layer)).rejects.toThrow('layer "Ground": The collision shapes pass the limit');
  });
});

test('the objects of a Collision layer are walls, except text and points', async () => {
  const { wallShapes, warnings } = await geometryOf(
    tmx(`${sheet(shaped(0, '<object width="4" height="4"/>'))}<objectgroup name="collision" offsetx="100">
      <object type="Fence" width="5" height="6" visible="0"/><object width="8" height="8"><ellipse/></object>
      <object gid="1" y="16"/><object gid="2" y="16"/>
      <object width="9" height="9"><text>note</text></object><object id="7"><point/></object></objectgroup>`),
  );
  expect(wallShapes).toEqual([
    rect(100, 0, 5, 6),
    { kind: 'circle', x: 104, y: 4, radius: 4 },
    rect(100, 0, 4, 4),
    rect(100, 0, 16, 16),
  ]);
  expect(warnings).toEqual([expect.stringContaining('object 7: This object has no size')]);
});

test.each(['isometric', 'staggered', 'hexagonal', 'oblique'])(
  '%s maps do not loop, and say so',
  async (orientation) => {
    expect(await geometryOf(makeMap(['#'], { orientation, properties: { IsLooping: true } }))).toMatchObject({
      bounds: { x: 0, y: 0, width: 32, height: 32 },
      isLooping: false,
      warnings: [expect.stringContaining('IsLooping has no effect')],
    });
  },
);
