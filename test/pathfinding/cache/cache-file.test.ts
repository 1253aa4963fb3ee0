import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { crc32, deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LevelKitError } from '../../../plugins/errors/levelkit-error.js';
import { PathCache } from '../../../plugins/pathfinding/cache/path-cache.js';
import { buildCache } from './at-once.js';
import { blocksOf, readAsDocumented } from './documented-reader.js';
import { anyGrid, costsFrom, gridOf, neighbours, openCells, scatteredRows, wrongSteps } from './reference.js';

const rows = readFileSync(new URL('version-1.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const grid = gridOf(rows, { isLooping: true });
const file = readFileSync(new URL('version-1.pfd', import.meta.url));

const opening =
  (bytes: Uint8Array, on = grid) =>
  () =>
    PathCache.open(bytes, on);

/** A file with the header of `original`, other blocks, and a length and checksum to match. */
function resealed(original: Uint8Array, blocks: { deflated: Uint8Array; length: number }[]) {
  const words = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
  const parts = blocks.flatMap(({ deflated, length }) => [words(deflated.length, length), deflated]);
  const bytes = Buffer.concat([original.subarray(0, 32), ...parts]);
  bytes.writeUInt32LE(bytes.length, 8);
  bytes.writeUInt32LE(crc32(bytes.subarray(16)), 12);
  return bytes;
}

const packed = (codes: ArrayLike<number>) => ({
  deflated: deflateRawSync(Uint8Array.from(codes)),
  length: codes.length,
});

describe('version 1', () => {
  test('opens, also from the middle of a buffer, and has the shortest routes', () => {
    const cache = PathCache.open(Buffer.concat([Buffer.alloc(3), file]).subarray(3), grid);
    for (const target of openCells(grid)) expect(wrongSteps(grid, target, (a, b) => cache.next(a, b))).toEqual([]);
  });

  test('is what a build gives, byte for byte', () => {
    expect(Buffer.from(buildCache(grid)).equals(file)).toBe(true);
  });

  test('has the documented header', () => {
    expect([...file.subarray(0, 4)]).toEqual([0x89, 0x50, 0x46, 0x44]);
    const fields = [4, 8, 12, 16, 20, 24, 28].map((at) => file.readUInt32LE(at));
    expect(fields).toEqual([1, file.length, crc32(file.subarray(16)), 32, 14, 256 + 8, crc32(grid.blocked)]);
  });

  test('may be deflated in any way, as long stored blocks too', () => {
    const large = gridOf(scatteredRows(40, 40, 0.1), { isLooping: true });
    const built = buildCache(large);
    const stored = blocksOf(built).map((codes) => ({
      deflated: deflateRawSync(codes, { level: 0 }),
      length: codes.length,
    }));
    expect(stored[0].length).toBeGreaterThan(20_000);
    const cache = PathCache.open(resealed(built, stored), large);
    expect(wrongSteps(large, openCells(large)[700], (a, b) => cache.next(a, b))).toEqual([]);
  });

  test('reads as documented', () => {
    const property = fc.property(anyGrid(28), (random) => {
      const next = readAsDocumented(buildCache(random), random);
      const targets = openCells(random).filter((_, index) => index % 97 === 0);
      expect(targets.flatMap((target) => wrongSteps(random, target, next))).toEqual([]);
    });
    fc.assert(property, { numRuns: 25, examples: [[grid]] });
  });
});

describe('a file is refused, with the reason,', () => {
  test('when the map has changed', () => {
    expect(opening(file, { ...grid, isLooping: false })).toThrow(/stale: the map's looping or directions/);
    expect(opening(file, { ...grid, directions: 4 })).toThrow(/stale: the map's looping or directions/);
    expect(opening(file, { ...grid, width: 14, height: 32 })).toThrow(/stale: the map's size/);
    for (const cell of grid.blocked.keys()) {
      const blocked = grid.blocked.with(cell, 1 - grid.blocked[cell]);
      expect(opening(file, { ...grid, blocked })).toThrow(/stale: the map's walls/);
    }
  });

  test('when it is cut short anywhere', () => {
    for (let length = 0; length < file.length; length++) expect(opening(file.subarray(0, length))).toThrow(/truncated/);
  });

  test('when a bit is flipped anywhere', () => {
    for (let at = 0; at < file.length; at++) {
      const reason = at >= 4 && at < 12 ? /corrupt|later version|truncated/ : /corrupt/;
      expect(opening(file.with(at, file[at] ^ (1 << (at % 8))))).toThrow(reason);
    }
  });

  test('when it is of a later version, whatever follows', () => {
    expect(opening(file.with(4, 2).subarray(0, 8))).toThrow(/later version, 2/);
  });

  test('when it is something else, or has more appended', () => {
    expect(opening(Buffer.from('version https://git-lfs.github.com/spec/v1\n'))).toThrow(/does not start as a \.pfd/);
    expect(opening(Buffer.concat([file, Buffer.from('\n')]))).toThrow(/longer than its header says/);
  });
});

describe('a file that was altered and given a new checksum', () => {
  const corridor = gridOf(['...']);
  const corridorFile = (codes: number[]) => resealed(buildCache(corridor), [packed(codes)]);
  const [RIGHT, DOWN, LEFT] = [128, 129, 130];

  test('cannot hold a move into a wall', () => {
    expect(opening(corridorFile([RIGHT, 3, DOWN, 3, LEFT, 3]), corridor)).toThrow(/a move that the map does not allow/);
  });

  test('cannot hang a route', () => {
    expect(PathCache.open(corridorFile([RIGHT, 3, LEFT, 3, LEFT, 3]), corridor).route(0, 2)).toBeNull();
  });

  test('cannot inflate past what the grid allows, or past what it states', () => {
    const bomb = packed(new Uint8Array(20_000_000));
    const [, last] = blocksOf(file).map(packed);
    expect(opening(resealed(file, [bomb, last]))).toThrow(/larger than the map allows/);
    expect(opening(resealed(file, [{ ...bomb, length: 100 }, last]))).toThrow(/does not inflate to its stated length/);
  });

  test('cannot lack a block', () => {
    expect(opening(resealed(file, blocksOf(file).slice(1).map(packed)))).toThrow(/blocks do not match the map/);
  });

  test('is refused or makes only legal moves', () => {
    const cells = openCells(grid);
    const target = cells[0];
    const sources = [...costsFrom(grid, target).keys()].slice(1);
    const edit = fc.record({ isDeflated: fc.boolean(), block: fc.nat(1), at: fc.nat(), bit: fc.nat(7) });
    let opened = 0;
    const property = fc.property(edit, ({ isDeflated, block, at, bit }) => {
      const flip = (bytes: Uint8Array) => (bytes[at % bytes.length] ^= 1 << bit);
      const codes = blocksOf(file);
      if (!isDeflated) flip(codes[block]);
      const blocks = codes.map(packed);
      if (isDeflated) flip(blocks[block].deflated);
      let cache: PathCache;
      try {
        cache = PathCache.open(resealed(file, blocks), grid);
      } catch (error) {
        expect(error).toBeInstanceOf(LevelKitError);
        return;
      }
      opened++;
      expect(sources.filter((from) => !neighbours(grid, from).has(cache.next(from, target)))).toEqual([]);
    });
    fc.assert(property, { numRuns: 400 });
    expect(opened).toBeGreaterThan(0);
  });
});
