import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { LevelKitError } from '../errors/levelkit-error.js';
import { matchesChecksum, type Compression } from './checksums.js';
import type { Fields } from './fields.js';

const STREAMS = { gzip: Gunzip, zlib: Unzlib, zstd: Unzstd };

/** Compressed bytes are fed in slices, so that too much output is noticed early. A slice inflates to 16 MB at most. */
const SLICE_BYTES = 16 * 1024;

const ZSTD_FIRST_BYTE = 0x28;

/** The zstd window of any compression level up to 19, for data of unknown size. */
const USUAL_ZSTD_WINDOW = 8 * 1024 * 1024;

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
  if (frame[0] !== ZSTD_FIRST_BYTE) return 0;
  const descriptor = frame[4];
  if (!(descriptor & 0x20)) return 2 ** (10 + (frame[5] >> 3));
  const start = 5 + [0, 1, 2, 4][descriptor & 3];
  return frame.subarray(start, start + 2 ** (descriptor >> 6)).reduceRight((size, byte) => size * 256 + byte, 0);
}

/** Hands the decompressed data to `take` in pieces. `size` is what it should come to. */
function decompress(packed: Uint8Array, kind: Compression, size: number, take: (piece: Uint8Array) => void): void {
  if (kind !== 'zstd' && packed.length <= SLICE_BYTES) {
    // Small data is inflated in one call, as a stream allocates 160 kB. The one spare byte reveals excess output.
    take((kind === 'gzip' ? gunzipSync : unzlibSync)(packed, { out: new Uint8Array(size + 1) }));
    return;
  }
  const stream = new STREAMS[kind](take);
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
  }
}

/** Decompresses and verifies data that may fill `size` bytes, and stops as soon as it gives more. */
export function inflate(packed: Uint8Array, kind: Compression, size: number, owner: Fields): Uint8Array<ArrayBuffer> {
  const tooLong = (): never => failData(owner, 'is corrupt: it inflates past the declared size');
  if (kind === 'zstd' && zstdWindow(packed) > Math.max(2 * size, USUAL_ZSTD_WINDOW)) tooLong();
  const bytes = new Uint8Array(size);
  let length = 0;
  try {
    decompress(packed, kind, size, (piece) => {
      if (length + piece.length > size) tooLong();
      bytes.set(piece, length);
      length += piece.length;
    });
  } catch (error) {
    if (error instanceof LevelKitError) throw error;
    failData(owner, `is truncated or corrupt: it is not valid ${kind}`);
  }
  const data = bytes.subarray(0, length);
  if (!matchesChecksum(packed, kind, data)) failData(owner, 'is truncated or corrupt: its checksum does not match');
  return data;
}
