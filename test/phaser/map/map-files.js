// Writes small maps and their art.
import { PNG } from 'pngjs';

/** A PNG file whose pixels are `colorAt(x, y)`: red, green, blue and, if not opaque, alpha. */
export function png(width, height, colorAt) {
  const image = new PNG({ width, height });
  for (let index = 0; index < width * height; index++) {
    const [red, green, blue, alpha = 255] = colorAt(index % width, Math.floor(index / width));
    image.data.set([red, green, blue, alpha], 4 * index);
  }
  return PNG.sync.write(image);
}

const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');

export const element = (name, values = {}, ...content) =>
  `<${name}${attributes(values)}>${content.flat().join('')}</${name}>`;

/** A map of 16-pixel tiles. `size` is its width and height in tiles. */
export const tmx = ([width, height], values, ...content) =>
  element(
    'map',
    { version: '1.8', orientation: 'orthogonal', width, height, tilewidth: 16, tileheight: 16, ...values },
    ...content,
  );

export const sheet = (source, values = {}, ...content) =>
  element(
    'tileset',
    { firstgid: 1, name: source, tilewidth: 16, tileheight: 16, ...values },
    element('image', { source }),
    ...content,
  );

export const csv = (width, height, gidAt) =>
  Array.from({ length: width * height }, (_, index) => gidAt(index % width, Math.floor(index / width)) >>> 0).join();

export const layer = ([width, height], gidAt, values = {}) =>
  element(
    'layer',
    { name: 'Tiles', width, height, ...values },
    element('data', { encoding: 'csv' }, csv(width, height, gidAt)),
  );

export const imageLayer = (source, values = {}) => element('imagelayer', values, element('image', { source }));

/** A tile that plays `frames`: pairs of a tile id and a duration. */
export const animated = (id, ...frames) =>
  element(
    'tile',
    { id },
    element(
      'animation',
      {},
      frames.map(([tileid, duration]) => element('frame', { tileid, duration })),
    ),
  );

export const LOOPING = element('properties', {}, element('property', { name: 'IsLooping', type: 'bool', value: true }));

/** The colours of the tiles of `colors.png`, whose gids are 1 to 4. */
export const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
];
export const CLEAR = [0, 0, 0, 0];
export const COLORS = { 'colors.png': png(64, 16, (x) => [RED, GREEN, BLUE, WHITE][x >> 4]) };
