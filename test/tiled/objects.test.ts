import { describe, expect, test } from 'vitest';
import { boundsOf, type Point } from '../../plugins/geometry/shapes.js';
import { shapeOf } from '../../plugins/tiled/object-shape.js';
import { read, sheet, tmx } from './small-maps.js';

async function objectOf(object: string, attributes = {}, tileset = sheet()) {
  return (await read(tmx(`${tileset}<objectgroup>${object}</objectgroup>`, attributes))).map.objects[0];
}

/** The centre and size. */
async function poseOf(...given: Parameters<typeof objectOf>) {
  const { x, y, width, height } = (await objectOf(...given)).pose;
  return [x, y, width, height];
}

const ISOMETRIC = { orientation: 'isometric', tilewidth: 32, tileheight: 16 };

describe('poses', () => {
  test.each([
    ['<object x="10" y="20" width="8" height="4"/>', [14, 22, 8, 4]],
    ['<object x="10" y="20" width="8" height="4" rotation="90"/>', [8, 24, 8, 4]],
    ['<object x="10" y="20"><point/></object>', [10, 20, 0, 0]],
    ['<object x="10" y="20"><polygon points="0,0 -4,2 6,8"/></object>', [11, 24, 10, 8]],
    ['<object x="10" y="20" gid="1"/>', [18, 12, 16, 16]],
    ['<object x="10" y="20" gid="2147483649" width="32" height="8" rotation="90"/>', [14, 36, 32, 8]],
  ])('%s', async (object, expected) => {
    expect(await poseOf(object)).toEqual(expected);
  });

  test.each([
    ['topleft', 8, 8],
    ['top', 0, 8],
    ['center', 0, 0],
    ['right', -8, 0],
    ['bottomright', -8, -8],
  ])('a tile object that is aligned %s', async (alignment, x, y) => {
    expect(await poseOf('<object gid="1"/>', {}, sheet('', `objectalignment="${alignment}"`))).toEqual([x, y, 16, 16]);
  });

  test('the tile offset scales with the object, and a fitted tile keeps its proportions', async () => {
    const object = '<object gid="1" width="64" height="32"/>';
    const offset = '<tileoffset x="1" y="2"/>';
    expect(await poseOf(object, {}, sheet(offset))).toEqual([36, -12, 64, 32]);
    expect(await poseOf(object, {}, sheet(offset, 'fillmode="preserve-aspect-fit"'))).toEqual([34, -12, 32, 32]);
  });

  test('the offsets of layers and groups move the pose, not x and y', async () => {
    const { map } = await read(
      tmx('<group offsetx="5"><objectgroup offsety="7"><object x="1" y="1"/></objectgroup></group>'),
    );
    expect(map.objects[0]).toMatchObject({ x: 1, y: 1, pose: { x: 6, y: 8 } });
  });

  test('an isometric map slants shapes, but not tiles or text', async () => {
    const cell = await objectOf('<object x="16" y="0" width="16" height="16"/>', ISOMETRIC);
    expect(cell.pose).toMatchObject({ x: 48, y: 16, width: 32, height: 16 });
    expect(cell.points.map(({ x, y }) => `${x},${y}`)).toEqual(['48,24', '32,16', '48,8', '64,16']);
    expect(await poseOf('<object x="16" y="16" gid="1"/>', ISOMETRIC)).toEqual([32, 8, 16, 16]);
    expect(await poseOf('<object width="20" height="10"><text>a</text></object>', ISOMETRIC)).toEqual([42, 5, 20, 10]);
  });

  test('an oblique map skews positions, and the others keep them', async () => {
    const point = '<object x="32" y="16"/>';
    expect(await poseOf(point, { orientation: 'oblique', skewx: 4, skewy: -1 })).toEqual([36, 14, 0, 0]);
    for (const orientation of ['staggered', 'hexagonal'])
      expect(await poseOf(point, { orientation })).toEqual([32, 16, 0, 0]);
  });
});

test('text has its style', async () => {
  const { text } = await objectOf(
    '<object><text pixelsize="9" wrap="1" kerning="0" color="#ff0000" halign="right"> a&lt;\nb</text></object>',
  );
  expect(text).toMatchObject({
    text: ' a<\nb',
    pixelSize: 9,
    wrap: true,
    kerning: false,
    bold: false,
    fontFamily: 'sans-serif',
  });
  expect(text).toMatchObject({ color: { red: 255, alpha: 255 }, horizontalAlign: 'right', verticalAlign: 'top' });
});

describe('shapeOf', () => {
  const shape = async (object: string) => shapeOf(await objectOf(object));
  const areaOf = (points: readonly Point[]) =>
    Math.abs(
      points.reduce((sum, { x, y }, index) => sum + x * points.at(index - 1)!.y - y * points.at(index - 1)!.x, 0),
    ) / 2;

  test('rectangles stay exact at right angles, and circles at any', async () => {
    expect(await shape('<object x="10" width="8" height="4" rotation="-270"/>')).toEqual({
      kind: 'rect',
      x: 6,
      y: 0,
      width: 4,
      height: 8,
    });
    expect(await shape('<object width="8" height="8" rotation="180"><ellipse/></object>')).toEqual({
      kind: 'circle',
      x: -4,
      y: -4,
      radius: 4,
    });
  });

  test.each([
    ['', 800],
    ['<ellipse/>', Math.PI * 200],
    ['<capsule/>', 400 + Math.PI * 100],
  ])('a turned %j is a polygon of its area', async (element, area) => {
    const found = await shape(`<object width="40" height="20" rotation="30">${element}</object>`);
    if (found?.kind !== 'polygon') throw new Error('not a polygon');
    expect(areaOf(found.points) / area).toBeCloseTo(1, 1.8);
    const { x, width } = boundsOf(found);
    expect(x + width / 2).toBeCloseTo(20 * Math.cos(Math.PI / 6) - 5);
    expect(new Set(found.points.map((point) => `${point.x},${point.y}`)).size).toBe(found.points.length);
  });

  test('lines are open, and points cover nothing', async () => {
    const line = {
      kind: 'polygon',
      isClosed: false,
      points: [
        { x: 1, y: 0 },
        { x: 1, y: 5 },
      ],
    };
    expect(await shape('<object x="1" rotation="90"><polyline points="0,0 5,0"/></object>')).toEqual(line);
    expect(await shape('<object x="1" height="5"/>')).toEqual(line);
    expect(await shape('<object x="1"><point/></object>')).toBeUndefined();
  });
});
