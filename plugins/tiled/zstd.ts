// Zstandard (RFC 8878). Few maps use it, so a bundled game fetches this module only for one that does.
import { Decompress } from 'fzstd';
import type { Codec } from './binary-data.js';
import { xxh64 } from './xxh64.js';

const FIRST_BYTE = 0x28;

/** The window of any compression level up to 19, for data of unknown size. */
const USUAL_WINDOW = 8 * 1024 * 1024;

/** The bit of a frame's descriptor which says that the frame ends with a checksum (3.1.1.1.1). */
const HAS_CHECKSUM = 4;

/** The bytes that a frame has its decoder set aside before any output (3.1.1.1). */
function windowOf(frame: Uint8Array): number {
  if (frame[0] !== FIRST_BYTE) return 0;
  const descriptor = frame[4];
  if (!(descriptor & 0x20)) return 2 ** (10 + (frame[5] >> 3));
  const start = 5 + [0, 1, 2, 4][descriptor & 3];
  return frame.subarray(start, start + 2 ** (descriptor >> 6)).reduceRight((size, byte) => size * 256 + byte, 0);
}

export const ZSTD: Codec = {
  name: 'zstd',
  Stream: Decompress,
  claimsTooMuch: (packed: Uint8Array, size: number): boolean => windowOf(packed) > Math.max(2 * size, USUAL_WINDOW),
  matches: (data: Uint8Array, trailer: DataView, packed: Uint8Array): boolean =>
    !(packed[4] & HAS_CHECKSUM) || trailer.getInt32(4, true) === xxh64(data),
};
