/** A 32-bit integer hash, in which each bit of the value changes about half of the result's. */
export function hash(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** A hash of all 64 bits of any number. */
export function hashOfSeed(seed: number): number {
  const bytes = new DataView(new ArrayBuffer(8));
  bytes.setFloat64(0, seed);
  return hash(hash(bytes.getInt32(0)) ^ bytes.getInt32(4));
}
