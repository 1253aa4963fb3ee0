// Messages as bytes: whole numbers in groups of seven bits (LEB128), and texts in UTF-8 after their length.
import { refuse } from '../errors/warnings.js';

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export class ByteWriter {
  private readonly bytes: number[];

  /** A message begins with its kind. */
  constructor(kind: number) {
    this.bytes = [kind];
  }

  get length(): number {
    return this.bytes.length;
  }

  /** A whole number from 0 up. */
  count(value: number): this {
    for (; value > 127; value = Math.floor(value / 128)) this.bytes.push(128 + (value % 128));
    this.bytes.push(value);
    return this;
  }

  signed(value: number): this {
    return this.count(value < 0 ? -2 * value - 1 : 2 * value);
  }

  block(bytes: Uint8Array): this {
    this.count(bytes.length);
    for (const byte of bytes) this.bytes.push(byte);
    return this;
  }

  text(value: string): this {
    return this.block(ENCODER.encode(value));
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.bytes);
  }
}

/** Reads what a `ByteWriter` wrote. Throws at a message that is cut short, or past a limit. */
export class ByteReader {
  private at: number = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get hasMore(): boolean {
    return this.at < this.bytes.length;
  }

  count(most: number = Number.MAX_SAFE_INTEGER, what: string = 'A number'): number {
    let value = 0;
    for (let weight = 1, byte = 128; byte > 127; weight *= 128) {
      if (!this.hasMore) refuse('A message is cut short.');
      byte = this.bytes[this.at++];
      value += (byte % 128) * weight;
    }
    return value <= most ? value : refuse(`${what} is past the limit of ${most}.`);
  }

  signed(): number {
    const value = this.count();
    return value % 2 === 1 ? -(value + 1) / 2 : value / 2;
  }

  block(): Uint8Array {
    const length = this.count();
    if (this.at + length > this.bytes.length) refuse('A message is cut short.');
    return this.bytes.subarray(this.at, (this.at += length));
  }

  text(longest: number = Infinity, what: string = 'A text'): string {
    const text = DECODER.decode(this.block());
    return text.length <= longest ? text : refuse(`${what} is longer than ${longest} characters.`);
  }
}
