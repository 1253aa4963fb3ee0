import CRC32 from 'crc-32';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { MAX_FILE_BYTES } from '../../files/file-source.js';
import type { Grid } from '../grid/grid.js';

// The frame of a .pfd file, as docs/pfd-format.md describes it. Numbers are little-endian.

const MAGIC = 0x44465089; // "\x89PFD"
const VERSION = 1;

/** The offset of each 32-bit field of the header. */
const AT = { magic: 0, version: 4, length: 8, checksum: 12, width: 16, height: 20, settings: 24, walls: 28 } as const;
const HEADER_BYTES = 32;
const BLOCK_HEADER_BYTES = 8;

/** A block holds the rows of this many ranks, and is built and packed on its own. */
export const BLOCK_ROWS = 256;

/** The most that the blocks of a file may inflate to, together. An open cache takes up to four times as much memory. */
export const MAX_TABLE_BYTES = MAX_FILE_BYTES;

/** The coded rows of a block, deflated. */
export interface Block {
  readonly deflated: Uint8Array;
  readonly inflatedLength: number;
}

export function tableBytesOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block) => sum + block.inflatedLength, 0);
}

function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}

function settingsOf(grid: Grid): number {
  return grid.directions | (grid.isLooping ? 256 : 0);
}

export function corrupt(reason: string, options?: ErrorOptions): LevelKitError {
  return new LevelKitError(`The path cache is corrupt: ${reason}.`, {}, options);
}

/** Makes the file of a grid from all its blocks, in order. */
export function joinBlocks(grid: Grid, blocks: readonly Block[]): Uint8Array {
  if (tableBytesOf(blocks) > MAX_TABLE_BYTES) {
    throw new LevelKitError('The path cache would be too large to load. Let this level run on live search.');
  }
  const bytes = new Uint8Array(
    blocks.reduce((sum, block) => sum + BLOCK_HEADER_BYTES + block.deflated.length, HEADER_BYTES),
  );
  const view = new DataView(bytes.buffer);
  const write = (at: number, value: number): void => view.setUint32(at, value, true);
  let at = HEADER_BYTES;
  for (const { deflated, inflatedLength } of blocks) {
    write(at, deflated.length);
    write(at + 4, inflatedLength);
    bytes.set(deflated, at + BLOCK_HEADER_BYTES);
    at += BLOCK_HEADER_BYTES + deflated.length;
  }
  write(AT.magic, MAGIC);
  write(AT.version, VERSION);
  write(AT.length, bytes.length);
  write(AT.width, grid.width);
  write(AT.height, grid.height);
  write(AT.settings, settingsOf(grid));
  write(AT.walls, crc32(grid.blocked));
  write(AT.checksum, crc32(bytes.subarray(AT.width)));
  return bytes;
}

/** The blocks of a file, which must be whole, of this version and made for this grid. */
export function splitBlocks(bytes: Uint8Array, grid: Grid): Block[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const read = (at: number): number => view.getUint32(at, true);
  const truncated = (whole: string): LevelKitError =>
    new LevelKitError(`The path cache is truncated: it has ${bytes.length} bytes of ${whole}.`);
  const stale = (change: string): LevelKitError =>
    new LevelKitError(`The path cache is stale: ${change} since it was built.`);

  if (bytes.length >= 4 && read(AT.magic) !== MAGIC) throw corrupt('it does not start as a .pfd file does');
  if (bytes.length >= 8 && read(AT.version) > VERSION) {
    throw new LevelKitError(
      `The path cache is of a later version, ${read(AT.version)}; this phaser-levelkit reads version ${VERSION}.`,
    );
  }
  if (bytes.length < HEADER_BYTES) throw truncated(`at least ${HEADER_BYTES}`);
  if (read(AT.version) !== VERSION) throw corrupt('it has no version');
  if (bytes.length < read(AT.length)) throw truncated(`${read(AT.length)}`);
  if (bytes.length > read(AT.length)) throw corrupt('it is longer than its header says');
  if (read(AT.checksum) !== crc32(bytes.subarray(AT.width))) throw corrupt('its checksum does not match');
  if (read(AT.width) !== grid.width || read(AT.height) !== grid.height) throw stale("the map's size has changed");
  if (read(AT.settings) !== settingsOf(grid)) throw stale("the map's looping or directions have changed");
  if (read(AT.walls) !== crc32(grid.blocked)) throw stale("the map's walls have changed");

  const blocks: Block[] = [];
  for (let at = HEADER_BYTES; at < bytes.length; at += BLOCK_HEADER_BYTES + read(at)) {
    const start = at + BLOCK_HEADER_BYTES;
    if (start > bytes.length || start + read(at) > bytes.length) throw corrupt('a block runs past the end');
    if (blocks.length * BLOCK_ROWS >= grid.blocked.length) throw corrupt('it has more blocks than the map allows');
    blocks.push({ deflated: bytes.subarray(start, start + read(at)), inflatedLength: read(at + 4) });
  }
  return blocks;
}
