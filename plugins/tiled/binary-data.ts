import adler32 from 'adler-32';
import crc32 from 'crc-32';
import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';
import { LevelKitError } from '../errors/levelkit-error.js';
import { fetchCode } from '../files/fetch-code.js';
import type { Fields } from './fields.js';

/** One of Tiled's kinds of compression. */
export interface Codec {
  readonly name: string;
  readonly Stream: new (take: (piece: Uint8Array) => void) => { push(slice: Uint8Array, isLast: boolean): unknown };
  readonly inflateAtOnce?: (packed: Uint8Array, options: { out: Uint8Array<ArrayBuffer> }) => Uint8Array;
  /** Whether a header would have the decoder set aside more memory than data of this size can need. */
  readonly claimsTooMuch?: (packed: Uint8Array, size: number) => boolean;
  /** Whether `data` has the checksum in the last 8 bytes of `packed`. Neither fflate nor fzstd verifies that. */
  readonly matches: (data: Uint8Array, trailer: DataView, packed: Uint8Array) => boolean;
}

const GZIP: Codec = {
  name: 'gzip',
  Stream: Gunzip,
  inflateAtOnce: gunzipSync,
  matches: (data: Uint8Array, trailer: DataView): boolean =>
    trailer.getInt32(0, true) === crc32.buf(data) && trailer.getUint32(4, true) === data.length,
};

const ZLIB: Codec = {
  name: 'zlib',
  Stream: Unzlib,
  inflateAtOnce: unzlibSync,
  matches: (data: Uint8Array, trailer: DataView): boolean => trailer.getInt32(4) === adler32.buf(data),
};

/** Compressed bytes are fed in slices, so that too much output is noticed early. A slice inflates to 16 MB at most. */
const SLICE_BYTES = 16 * 1024;

/** The codec of a tile layer's data; undefined if that is not compressed. */
export async function loadCodec(layer: Fields): Promise<Codec | undefined> {
  if (layer.choice('encoding', ['csv', 'base64']) === 'csv') return undefined;
  const name = layer.choice('compression', ['none', 'gzip', 'zlib', 'zstd']);
  if (name !== 'zstd') return { none: undefined, gzip: GZIP, zlib: ZLIB }[name];
  return (await fetchCode('reads zstd', import('./zstd.js'), layer.place)).ZSTD;
}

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

/** Hands the decompressed data to `take` in pieces. `size` is what it should come to. */
function decompress(packed: Uint8Array, codec: Codec, size: number, take: (piece: Uint8Array) => void): void {
  if (codec.inflateAtOnce && packed.length <= SLICE_BYTES) {
    // Small data is inflated in one call, as a stream allocates 160 kB. The one spare byte reveals excess output.
    take(codec.inflateAtOnce(packed, { out: new Uint8Array(size + 1) }));
    return;
  }
  const stream = new codec.Stream(take);
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
  }
}

/** Decompresses and verifies data that may fill `size` bytes, and stops as soon as it gives more. */
export function inflate(packed: Uint8Array, codec: Codec, size: number, owner: Fields): Uint8Array<ArrayBuffer> {
  const tooLong = (): never => failData(owner, 'is corrupt: it inflates past the declared size');
  if (codec.claimsTooMuch?.(packed, size)) tooLong();
  const bytes = new Uint8Array(size);
  let length = 0;
  try {
    decompress(packed, codec, size, (piece) => {
      if (length + piece.length > size) tooLong();
      bytes.set(piece, length);
      length += piece.length;
    });
  } catch (error) {
    if (error instanceof LevelKitError) throw error;
    failData(owner, `is truncated or corrupt: it is not valid ${codec.name}`);
  }
  const data = bytes.subarray(0, length);
  if (packed.length < 8 || !codec.matches(data, new DataView(packed.slice(-8).buffer), packed))
    failData(owner, 'is truncated or corrupt: its checksum does not match');
  return data;
}
