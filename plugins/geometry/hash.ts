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

/** A hash of a text, which may go on from an earlier hash. */
export function hashOfText(text: string, bits: number = 1): number {
  for (let index = 0; index < text.length; index++) bits = hash(bits ^ text.charCodeAt(index));
  return bits;
}
