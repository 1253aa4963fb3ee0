// The maps whose pictures in fixtures/ Tiled drew. `node test/phaser/map/make-fixtures.js` draws them again.
import { animated, csv, element, imageLayer, layer, png, sheet, tmx } from './map-files.js';

/** A picture that no flip, turn or shift leaves the same. */
const shade = (seed) => (x, y) => [(40 + 83 * seed) % 256, (x * 7 + 50 * seed) % 256, (y * 9 + 120 * seed) % 256];
/** The same with a clear corner and a half-clear band. */
const ragged = (seed) => (x, y) => [...shade(seed)(x, y), x + y < 6 ? 0 : y % 8 === 3 ? 120 : 255];
const tiled = (width, height, look) => (x, y) =>
  look(Math.floor(x / width) + 4 * Math.floor(y / height))(x % width, y % height);
const MAGENTA = [255, 0, 255];

export const ART = {
  'sheet.png': png(64, 32, tiled(16, 16, shade)),
  'ragged.png': png(64, 32, tiled(16, 16, ragged)),
  'tall.png': png(96, 40, tiled(24, 40, ragged)),
  'spaced.png': png(57, 41, (x, y) =>
    (x + 15) % 19 > 15 || (y + 15) % 19 > 15 || x % 5 === 0 ? MAGENTA : shade(1)(x, y),
  ),
  'tree.png': png(20, 44, ragged(2)),
  'rock.png': png(30, 10, ragged(5)),
  'part.png': png(10, 20, (x, y) => ragged(2)(x + 4, y + 8)),
  'small.png': png(8, 8, ragged(3)),
  'doubled.png': png(16, 16, (x, y) => ragged(3)(x >> 1, y >> 1)),
};

const collection = (values, ...tiles) =>
  element(
    'tileset',
    { firstgid: 1, name: 'Things', tilewidth: 30, tileheight: 44, ...values },
    tiles.map(([id, source, width, height, rect]) =>
      element('tile', { id, ...rect }, element('image', { source, width, height })),
    ),
  );
const THINGS = [
  [0, 'tree.png', 20, 44],
  [7, 'rock.png', 30, 10],
];
const TALL = { tilewidth: 24, tileheight: 40 };
const offset = (x, y) => element('tileoffset', { x, y });
const object = (values, ...content) => element('object', values, ...content);
const objects = (values, ...list) => element('objectgroup', values, list);

/** Wide and high enough for four chunks. */
const LARGE = [26, 26];
const SMALL = [6, 5];
const mixed = (count) => (x, y) => 1 + ((x * 3 + y * 5) % count);
const sparse = (gidAt) => (x, y) => ((x + 2 * y) % 3 === 0 ? 0 : gidAt(x, y));
const flipped = (gidAt) => (x, y) => gidAt(x, y) && gidAt(x, y) | ((x + 3 * y) << 29);
const crowded = (values, size = LARGE) =>
  tmx(size, values, sheet('tall.png', TALL, offset(-3, 5)), layer(size, sparse(mixed(4))));
const chunk = (x, y) => element('chunk', { x, y, width: 16, height: 16 }, csv(16, 16, sparse(mixed(8))));

const ALIGNMENTS = ['topleft', 'top', 'topright', 'left', 'center', 'right', 'bottomleft', 'bottom', 'bottomright'];
const HEXAGONS = { orientation: 'hexagonal', tilewidth: 20, tileheight: 18, hexsidelength: 8 };
const text = (values, words, box) =>
  object(box, element('text', { fontfamily: 'monospace', pixelsize: 16, ...values }, words));

/**
 * By name: the `map`; where Tiled's picture starts, if not at 0, 0; how many pixels may differ because two renderers
 * resample differently; and, for what Tiled 1.8 cannot draw, a `twin` that must look the same.
 */
export const SAMPLES = {
  flips: { map: tmx(SMALL, {}, sheet('sheet.png'), layer(SMALL, flipped(mixed(8)))) },
  'flips-oversized': {
    map: tmx(LARGE, {}, sheet('tall.png', TALL, offset(4, -2)), layer(LARGE, flipped(sparse(mixed(4))))),
  },
  'margin-spacing-transparent': {
    map: tmx(
      SMALL,
      {},
      sheet('spaced.png', { margin: 4, spacing: 3 }).replace('<image', '<image trans="ff00ff"'),
      layer(SMALL, mixed(4)),
    ),
  },
  'render-right-down': { map: crowded({}) },
  'render-right-up': { map: crowded({ renderorder: 'right-up' }, SMALL) },
  'render-left-down': { map: crowded({ renderorder: 'left-down' }, SMALL) },
  'render-left-up': { map: crowded({ renderorder: 'left-up' }, SMALL) },
  collection: { map: tmx(SMALL, {}, collection({}, ...THINGS), layer(SMALL, flipped(sparse((x) => (x % 2 ? 1 : 8))))) },
  'sub-rectangle': {
    map: tmx(
      SMALL,
      {},
      collection({}, [0, 'tree.png', 20, 44, { x: 4, y: 8, width: 10, height: 20 }]),
      layer(
        SMALL,
        flipped(() => 1),
      ),
    ),
    twin: tmx(
      SMALL,
      {},
      collection({}, [0, 'part.png', 10, 20]),
      layer(
        SMALL,
        flipped(() => 1),
      ),
    ),
  },
  'grid-size': {
    map: tmx(
      SMALL,
      {},
      sheet('small.png', { tilewidth: 8, tileheight: 8, tilerendersize: 'grid' }, offset(1, 2)),
      layer(
        SMALL,
        flipped(() => 1),
      ),
    ),
    twin: tmx(
      SMALL,
      {},
      sheet('doubled.png', {}, offset(2, 4)),
      layer(
        SMALL,
        flipped(() => 1),
      ),
    ),
  },
  embedded: {
    map: tmx(
      SMALL,
      {},
      element(
        'tileset',
        { firstgid: 1, name: 'Inside', tilewidth: 16, tileheight: 16 },
        element(
          'image',
          { format: 'png' },
          element('data', { encoding: 'base64' }, ART['sheet.png'].toString('base64')),
        ),
      ),
      layer(SMALL, mixed(8)),
    ),
    twin: tmx(SMALL, {}, sheet('sheet.png'), layer(SMALL, mixed(8))),
  },
  'first-frame': {
    map: tmx(SMALL, {}, sheet('sheet.png', {}, animated(0, [5, 100], [0, 100])), layer(SMALL, mixed(2))),
  },
  layers: {
    map: tmx(
      SMALL,
      {},
      sheet('ragged.png'),
      layer(SMALL, mixed(8), { tintcolor: '#80ff40' }),
      layer(SMALL, () => 3, { visible: 0 }),
      element(
        'group',
        { opacity: 0.8, offsetx: 5, offsety: 2, tintcolor: '#c0ffc0ff' },
        layer(SMALL, sparse(mixed(3)), { opacity: 0.6, offsetx: 2 }),
      ),
      element(
        'group',
        { visible: 0 },
        layer(SMALL, () => 4),
      ),
    ),
  },
  'image-layers': {
    map: tmx(
      LARGE,
      {},
      imageLayer('rock.png', { repeatx: 1, repeaty: 1, opacity: 0.5, offsetx: 3 }),
      imageLayer('tree.png', { repeatx: 1, offsetx: 0, offsety: 9, tintcolor: '#ff8080' }),
      imageLayer('tree.png', { repeaty: 1, offsetx: 12 }),
      imageLayer('sheet.png', { offsetx: 20, offsety: 30 }),
    ),
  },
  infinite: {
    map: tmx(
      SMALL,
      { infinite: 1 },
      sheet('sheet.png'),
      element('layer', { width: 6, height: 5 }, element('data', { encoding: 'csv' }, chunk(-16, -16), chunk(0, -16))),
    ),
    origin: { x: -256, y: -256 },
  },
  isometric: { map: crowded({ orientation: 'isometric', tilewidth: 24, tileheight: 12 }, [20, 16]) },
  'staggered-x-odd': { map: crowded({ orientation: 'staggered', staggeraxis: 'x', staggerindex: 'odd' }, SMALL) },
  'staggered-y-even': { map: crowded({ orientation: 'staggered', staggeraxis: 'y', staggerindex: 'even' }, SMALL) },
  'hexagonal-x-even': { map: crowded({ ...HEXAGONS, staggeraxis: 'x', staggerindex: 'even' }, [30, 4]) },
  'hexagonal-y-odd': {
    map: crowded({ ...HEXAGONS, tilewidth: 21, tileheight: 19, staggeraxis: 'y', staggerindex: 'odd' }, SMALL),
  },
  'hexagonal-turns': {
    map: tmx(
      [8, 2],
      { ...HEXAGONS, tilewidth: 32, tileheight: 32, staggeraxis: 'y' },
      sheet('sheet.png', {}, offset(8, -8)),
      layer([8, 2], (x, y) => 1 | ((x + 8 * y) << 28)),
    ),
    resampled: 150,
  },
  oblique: {
    map: tmx([26, 1], { orientation: 'oblique', skewx: 5, skewy: 2 }, sheet('ragged.png'), layer([26, 1], mixed(8))),
    twin: tmx(
      [26, 1],
      {},
      sheet('ragged.png'),
      Array.from({ length: 26 }, (_, column) =>
        layer([26, 1], (x) => (x === column ? mixed(8)(x, 0) : 0), { offsetx: 5, offsety: 2 * column }),
      ),
    ),
  },
  'objects-aligned': {
    map: tmx(
      [12, 12],
      {},
      ALIGNMENTS.map((objectalignment, index) => collection({ firstgid: 1 + index, objectalignment }, THINGS[0])),
      objects(
        {},
        ...ALIGNMENTS.map((_, index) =>
          object({ gid: 1 + index, x: 30 + 60 * (index % 3), y: 20 + 70 * Math.floor(index / 3) }),
        ),
      ),
    ),
  },
  'objects-posed': {
    map: tmx(
      [12, 8],
      {},
      sheet('tall.png', TALL, offset(3, -2)),
      objects(
        { offsetx: 4, offsety: 6 },
        object({ gid: 1, x: 0, y: 90, width: 48, height: 80 }),
        object({ gid: 2 + 2 ** 31, x: 60, y: 50 }),
        object({ gid: 3 + 2 ** 30, x: 90, y: 10, rotation: 90 }),
        object({ gid: 4 + 2 ** 31, x: 170, y: 10, rotation: 180 }),
        object({ gid: 1, x: 100, y: 100, rotation: 30 }),
        object({ gid: 1, x: 150, y: 110, visible: 0 }),
      ),
    ),
    resampled: 200,
  },
  'objects-ordered': {
    map: tmx(
      [10, 6],
      {},
      sheet('tall.png', TALL),
      sheet('ragged.png', { firstgid: 5 }),
      objects({}, object({ gid: 1, x: 10, y: 70 }), object({ gid: 2, x: 18, y: 50 }), object({ gid: 3, x: 26, y: 50 })),
      objects({ draworder: 'index' }, object({ gid: 1, x: 60, y: 70 }), object({ gid: 2, x: 68, y: 50 })),
      layer([10, 6], (x, y) => (y === 2 ? 6 : 0)),
      objects({ opacity: 0.5, tintcolor: '#ff8040' }, object({ gid: 4, x: 110, y: 60 })),
      objects({ visible: 0 }, object({ gid: 4, x: 130, y: 60 })),
    ),
  },
  'objects-ordered-by-anchor': {
    map: tmx(
      [6, 6],
      {},
      sheet('tall.png', TALL),
      sheet('tall.png', { ...TALL, firstgid: 5, objectalignment: 'topleft' }),
      sheet('tall.png', { ...TALL, firstgid: 9, objectalignment: 'center' }),
      objects(
        {},
        object({ gid: 1, x: 10, y: 50 }),
        object({ gid: 6, type: 'ImageActor', x: 18, y: 20 }),
        object({ gid: 11, x: 34, y: 44 }),
      ),
    ),
  },
  'objects-isometric': {
    map: tmx(
      [6, 6],
      { orientation: 'isometric', tilewidth: 32 },
      collection({}, ...THINGS),
      objects({}, object({ gid: 1, x: 64, y: 48 }), object({ gid: 8, x: 32, y: 80 })),
    ),
  },
};

/** Text in one colour each, as fonts differ too much to compare more than where the ink lies. */
export const TEXT_SAMPLE = tmx(
  [16, 12],
  {},
  objects(
    {},
    text({ color: '#ff0000', wrap: 1 }, 'HHH HHH HHH', { x: 4, y: 4, width: 85, height: 70 }),
    text({ color: '#00ff00', halign: 'right', valign: 'bottom', underline: 1 }, 'HHH', {
      x: 120,
      y: 4,
      width: 120,
      height: 60,
    }),
    text({ color: '#0000ff', halign: 'center', valign: 'center', bold: 1 }, 'HHHH\nHH', {
      x: 80,
      y: 80,
      width: 100,
      height: 70,
      rotation: 90,
    }),
    text({ color: '#ffff00' }, 'HHHHHHHHHHHH', { x: 120, y: 90, width: 50, height: 24 }),
    text({ color: '#00ffff', halign: 'justify', wrap: 1 }, 'HH HH HHHHHHH', { x: 120, y: 130, width: 100, height: 50 }),
  ),
);
