// The hash XXH64, whose low half is zstd's checksum.
const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_3 = 0x165667b19e3779f9n;
const PRIME_4 = 0x85ebca77c2b2ae63n;
const PRIME_5 = 0x27d4eb2f165667c5n;

function wrap(value: bigint): bigint {
  return BigInt.asUintN(64, value);
}

function rotateLeft(value: bigint, bits: bigint): bigint {
  return wrap(value << bits) | (value >> (64n - bits));
}

/** One round of XXH64. It spells out its rotation, so that engines can keep it in 64-bit registers. */
function round(lane: bigint, input: bigint): bigint {
  const sum = BigInt.asUintN(64, lane + input * PRIME_2);
  return BigInt.asUintN(64, (BigInt.asUintN(64, sum << 31n) | (sum >> 33n)) * PRIME_1);
}

/** The low 32 bits of XXH64 with seed 0, as a signed number. */
export function xxh64(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { length } = bytes;
  let hash = PRIME_5;
  let at = 0;
  if (length >= 32) {
    const lanes = new BigUint64Array([PRIME_1 + PRIME_2, PRIME_2, 0n, -PRIME_1]);
    for (const end = length & ~31; at < end; at += 8) {
      const lane = (at >> 3) & 3;
      lanes[lane] = round(lanes[lane], view.getBigUint64(at, true));
    }
    hash = wrap([1n, 7n, 12n, 18n].reduce((sum, bits, lane) => sum + rotateLeft(lanes[lane], bits), 0n));
    for (const lane of lanes) hash = wrap((hash ^ round(0n, lane)) * PRIME_1 + PRIME_4);
  }
  hash = wrap(hash + BigInt(length));
  for (; at + 8 <= length; at += 8) {
    hash = wrap(rotateLeft(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * PRIME_1 + PRIME_4);
  }
  for (; at + 4 <= length; at += 4) {
    hash = wrap(rotateLeft(hash ^ wrap(BigInt(view.getUint32(at, true)) * PRIME_1), 23n) * PRIME_2 + PRIME_3);
  }
  for (; at < length; at++) hash = wrap(rotateLeft(hash ^ wrap(BigInt(bytes[at]) * PRIME_5), 11n) * PRIME_1);
  hash = wrap((hash ^ (hash >> 33n)) * PRIME_2);
  hash = wrap((hash ^ (hash >> 29n)) * PRIME_3);
  return Number(BigInt.asIntN(32, hash ^ (hash >> 32n)));
}
