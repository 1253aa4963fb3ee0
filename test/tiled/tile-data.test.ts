import fc from 'fast-check';
import { deflateSync, gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { csvLayer, FLIP_DIAGONAL, FLIP_X, FLIP_Y, read, sheet, tmj, tmx } from './small-maps.js';

const GIDS = [1, 2, 0, FLIP_X + 3, 4, 0];

/** GIDS as the zstd command wrote them, from a file and from a pipe: the second does not state its size. */
const ZSTD = [
  'KLUv/SQYwQAAAQAAAAIAAAAAAAAAAwAAgAQAAAAAAAAAIdpnCg==',
  'KLUv/QRYwQAAAQAAAAIAAAAAAAAAAwAAgAQAAAAAAAAAIdpnCg==',
];

const bytesOf = (gids: number[]) => Buffer.from(new Uint32Array(gids).buffer);
const packed = (compression: string) => `encoding="base64" compression="${compression}"`;

const ENCODINGS: [string, (gids: number[]) => string][] = [
  ['', (gids) => gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n')],
  ['encoding="csv"', (gids) => `\r\n${gids.join(',\r\n')}\r\n`],
  ['encoding="base64"', (gids) => `\n ${bytesOf(gids).toString('base64')}\n`],
  [packed('zlib'), (gids) => deflateSync(bytesOf(gids)).toString('base64')],
  [packed('gzip'), (gids) => gzipSync(bytesOf(gids)).toString('base64')],
];

const withData = (encoding: string, data: string, width = 3, height = 2) =>
  tmx(`${sheet()}\n<layer name="Ground" width="${width}" height="${height}"><data ${encoding}>${data}</data></layer>`);

const gidsOf = async (content: string | object) => [...(await read(content)).map.tileLayer('Ground').chunks[0].gids];

describe.each(ENCODINGS)('<data %s>', (encoding, encode) => {
  test('gives the gids', async () => {
    expect(await gidsOf(withData(encoding, encode(GIDS)))).toEqual(GIDS);
  });

  test('gives those of a layer that is inflated in several slices', async () => {
    const gids = fc.sample(fc.nat(8), 300 * 300);
    expect(await gidsOf(withData(encoding, encode(gids), 300, 300))).toEqual(gids);
  });

  test('is decoded chunk by chunk on an infinite map', async () => {
    const chunk = (x: number, y: number) => `<chunk x="${x}" y="${y}" width="3" height="2">${encode(GIDS)}</chunk>`;
    const layer = `<layer name="Ground" width="9" height="9"><data ${encoding}>${chunk(-17, -1)}${chunk(2e6, 3e6)}</data></layer>`;
    const { map } = await read(tmx(sheet() + layer, { infinite: 1 }));
    const cells = [
      [-17, -1],
      [-16, 0],
      [-18, 0],
      [2e6 + 1, 3e6],
      [0, 0],
    ];
    expect(cells.map(([x, y]) => map.tileLayer('Ground').gidAt(x, y))).toEqual([1, 4, 0, 2, 0]);
    expect(map.tileBounds).toEqual({ x: -17, y: -1, width: 2e6 + 19, height: 3e6 + 3 });
  });

  test('must hold as many tiles as the layer', async () => {
    await expect(read(withData(encoding, encode(GIDS.slice(1))))).rejects.toThrow(
      'maps/a.tmx:3: layer "Ground": The data is truncated: it holds 5 of 6 tiles',
    );
    await expect(read(withData(encoding, encode([...GIDS, 1])))).rejects.toThrow(/layer "Ground".*the declared/);
  });
});

test.each(ZSTD)('zstd data gives the gids', async (data) => {
  expect(await gidsOf(withData(packed('zstd'), data))).toEqual(GIDS);
});

test('JSON holds gids as an array or as base64', async () => {
  const layer = { type: 'tilelayer', name: 'Ground', width: 3, height: 2 };
  const forms = [
    { data: GIDS },
    { data: bytesOf(GIDS).toString('base64'), encoding: 'base64', compression: '' },
    { chunks: [{ x: 0, y: 0, width: 3, height: 2, data: ZSTD[0] }], encoding: 'base64', compression: 'zstd' },
  ];
  for (const form of forms) expect(await gidsOf(tmj({ layers: [{ ...layer, ...form }] }))).toEqual(GIDS);
  await expect(read(tmj({ layers: [{ ...layer, data: [1, 1, -1, 1, 1, 1] }] }))).rejects.toThrow(
    '"-1" for tile number 3',
  );
});

test('an infinite map may have an empty layer', async () => {
  const { map } = await read(
    tmx('<layer name="Ground" width="9" height="9"><data encoding="csv"/></layer>', { infinite: 1 }),
  );
  expect(map.tileLayer('Ground').tileAt(0, 0)).toBeUndefined();
  expect(map.tileBounds).toEqual({ x: 0, y: 0, width: 0, height: 0 });
});

describe('bad data', () => {
  test.each(['1,2,x,1,1,1', '1,2,,1,1,1', '1,2,3 4,1,1,1', '1,2,1.5,1,1,1', '1,2,4294967297,1,1,1'])(
    '%s',
    async (csv) => {
      await expect(read(withData('encoding="csv"', csv))).rejects.toThrow('for tile number 3, which is not a gid');
    },
  );

  test.each([
    ['zlib', deflateSync(bytesOf(GIDS))],
    ['gzip', gzipSync(bytesOf(GIDS))],
    ['zstd', Buffer.from(ZSTD[0], 'base64')],
  ])('%s that is cut off', async (compression, bytes) => {
    for (let length = 0; length < bytes.length; length++) {
      const data = bytes.subarray(0, length).toString('base64');
      await expect(read(withData(packed(compression), data))).rejects.toThrow('layer "Ground": The data is truncated');
    }
  });

  const SQUARES = Array.from({ length: 27 }, (_, index) => (index * index) % 7);

  test.each([
    ['zlib', deflateSync(bytesOf(SQUARES))],
    ['gzip', gzipSync(bytesOf(SQUARES))],
    // As the zstd command wrote them.
    ['zstd', Buffer.from('KLUv/QRYzQAAcAAAAAABAAAABAAAAAIEAwD9E8FNd+26Lw1LruA=', 'base64')],
  ])('%s with one bit flipped never gives other gids', async (compression, bytes) => {
    const gidsIn = (data: Uint8Array) =>
      gidsOf(withData(packed(compression), Buffer.from(data).toString('base64'), 9, 3));
    expect(await gidsIn(bytes)).toEqual(SQUARES);
    for (let bit = 0; bit < 8 * bytes.length; bit++) {
      await gidsIn(bytes.map((byte, index) => (index === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte))).then(
        (gids) => expect(gids).toEqual(SQUARES),
        (error) => expect(error.message).toMatch(/layer "Ground": The data is (truncated|corrupt)/),
      );
    }
  });

  /** A zstd frame of blocks that each repeat a zero 128 K times. */
  const zstdZeros = (header: number[], blocks: number) =>
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...header, ...Array(blocks).fill([2, 0, 16, 0]).flat(), 3, 0, 16, 0]);

  test.each([
    ['zlib', deflateSync(Buffer.alloc(2 ** 25))],
    ['gzip', gzipSync(Buffer.alloc(2 ** 25))],
    ['zstd', zstdZeros([0, 0x58], 100_000)],
    ['zstd', zstdZeros([0, 0xa0], 1)],
    ['zstd', zstdZeros([0xa0, 0, 0, 0, 0x70], 1)],
  ])('%s that inflates far past the layer', async (compression, bytes) => {
    await expect(read(withData(packed(compression), bytes.toString('base64')))).rejects.toThrow('inflates past');
  });

  test('an unknown compression, and text that is not base64', async () => {
    await expect(read(withData(packed('lzma'), 'AAAA'))).rejects.toThrow('"compression" is "lzma"');
    await expect(read(withData('encoding="base64"', '1,2,3'))).rejects.toThrow('not valid base64');
  });

  test('sizes past the limits are refused before any data is decoded', async () => {
    await expect(read(withData('encoding="csv"', '1', 4097, 4096))).rejects.toThrow('past the limit of 4096×4096');
    await expect(read(tmx('', { width: 1e6 }))).rejects.toThrow('past the limit of 4096×4096');
    const full = { type: 'tilelayer', width: 4096, height: 4096, data: [] };
    await expect(read(tmj({ layers: Array(9).fill(full) }))).rejects.toThrow('All layers together');
    await expect(read(tmj({ layers: [{ ...full, chunks: [full, full] }] }))).rejects.toThrow('The chunks hold more');
  });
});

describe('gids', () => {
  test('have four flags, of which the last counts only on a hexagonal map', async () => {
    const body = sheet() + csvLayer('Ground', [[FLIP_X + FLIP_DIAGONAL + 2, FLIP_Y + 0x10000000 + 8, FLIP_X]]);
    const ground = (await read(tmx(body))).map.tileLayer('Ground');
    expect(ground.tileAt(0, 0)).toMatchObject({ id: 1, flipX: true, flipY: false, flipDiagonal: true });
    expect(ground.tileAt(1, 0)).toMatchObject({ id: 7, flipX: false, flipY: true, rotate120: false });
    expect(ground.gidAt(2, 0)).toBe(0);
    expect((await read(tmx(body, { orientation: 'hexagonal' }))).map.tileLayer('Ground').tileAt(1, 0)?.rotate120).toBe(
      true,
    );
  });

  test('must be in a tileset', async () => {
    await expect(read(tmx(sheet() + csvLayer('Ground', [[1, 9]])))).rejects.toThrow(
      'maps/a.tmx:2: layer "Ground": The gid 9 in cell 1, 0 is in no tileset: "sheet" has no tile 8',
    );
    await expect(read(tmx('<objectgroup><object id="4" gid="1"/></objectgroup>'))).rejects.toThrow(
      'object 4: The gid 1 is in no tileset',
    );
  });

  test('may be on a part of the picture that was added after the tileset was saved', async () => {
    const grown = { 'maps/sheet.png': PNG.sync.write(new PNG({ width: 64, height: 48 })) };
    const { map } = await read(tmx(sheet() + csvLayer('Ground', [[12]])), grown);
    expect(map.tileLayer('Ground').tileAt(0, 0)?.id).toBe(11);
    await expect(read(tmx(sheet() + csvLayer('Ground', [[13, 12]])), grown)).rejects.toThrow('The gid 13');
  });
});
