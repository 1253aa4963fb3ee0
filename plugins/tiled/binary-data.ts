import { Gunzip, Unzlib } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { LevelKitError } from '../errors/levelkit-error.js';
import type { Fields } from './fields.js';

const DECOMPRESSORS = { gzip: Gunzip, zlib: Unzlib, zstd: Unzstd };

/** Compressed bytes are fed in slices, so that too much output is noticed early. One gives 16 MB at the most. */
const SLICE_BYTES = 16 * 1024;

/** The zstd window of any compression level up to 19, for data of unknown size. */
const USUAL_ZSTD_WINDOW = 8 * 1024 * 1024;

export type Compression = keyof typeof DECOMPRESSORS;

/** Fails for data that is not what its place declares. */
export function failData(owner: Fields, problem: string): never {
  return owner.fail(`The data ${problem}. Save the file again in Tiled, or restore an earlier copy.`);
}

export function decodeBase64(text: string, owner: Fields): Uint8Array<ArrayBuffer> {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    return failData(owner, 'is truncated or not valid base64');
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The bytes that a zstd frame has its decoder set aside before any output (RFC 8878, 3.1.1.1). */
function zstdWindow(frame: Uint8Array): number {
  const descriptor = frame[4];
  if (!(descriptor & 0x20)) return 2 ** (10 + (frame[5] >> 3));
  const start = 5 + [0, 1, 2, 4][descriptor & 3];
  return frame.subarray(start, start + 2 ** (descriptor >> 6)).reduceRight((size, byte) => size * 256 + byte, 0);
}

/** Decompresses data that may fill `size` bytes, and stops as soon as it gives more. */
export function inflate(packed: Uint8Array, kind: Compression, size: number, owner: Fields): Uint8Array<ArrayBuffer> {
  const tooLong = (): never => failData(owner, 'inflates past the declared size');
  if (kind === 'zstd' && packed[0] === 0x28 && zstdWindow(packed) > Math.max(2 * size, USUAL_ZSTD_WINDOW)) tooLong();
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new DECOMPRESSORS[kind]((piece: Uint8Array) => {
    if (length + piece.length > size) tooLong();
    bytes.set(piece, length);
    length += piece.length;
  });
  try {
    for (let start = 0; start < packed.length; start += SLICE_BYTES) {
      stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
    }
  } catch (error) {
    if (error instanceof LevelKitError) throw error;
    failData(owner, `is truncated or not valid ${kind}`);
  }
  return bytes.subarray(0, length);
}
