/** The index of the lowest set bit of a word that is not 0. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** Mirrors 32 × 32 bits in their diagonal, by swapping ever smaller squares (Warren, "Hacker's Delight", 7-3). */
function transpose(block: Int32Array): void {
  for (let side = 16, mask = 0xffff; side > 0; side >>= 1, mask ^= mask << side) {
    for (let row = 0; row < 32; row = (row + side + 1) & ~side) {
      const swapped = ((block[row] >>> side) ^ block[row + side]) & mask;
      block[row] ^= swapped << side;
      block[row + side] ^= swapped;
    }
  }
}

/** Clears in each word the bits that are clear in the word so many places later. */
function andWithLater(words: Int32Array, offset: number): void {
  for (let index = offset; index < words.length; index++) words[index - offset] &= words[index];
}

/** One bit for each cell, row by row, with the leftmost lowest. A margin of one cell all round reads as 0. */
export class BitGrid {
  readonly words: Int32Array;
  /** The words from one row to the next. Each row has an empty word before it. */
  readonly stride: number;

  /** A grid with the bits set for which `isSet` says so. */
  static from(width: number, height: number, isSet: (x: number, y: number) => boolean): BitGrid {
    const bits = new BitGrid(width, height);
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (isSet(x, y)) bits.flip(x, y);
    return bits;
  }

  /** A grid with the bits that are set in none of these, which have its size. */
  static noneOf(width: number, height: number, others: readonly BitGrid[]): BitGrid {
    const result = new BitGrid(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x += 32) {
        const index = result.wordAt(x, y);
        let word = -1 >>> Math.max(x + 32 - width, 0);
        for (const other of others) word &= ~other.words[index];
        result.words[index] = word;
      }
    }
    return result;
  }

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.stride = ((width + 31) >> 5) + 1;
    this.words = new Int32Array((height + 2) * this.stride + 1);
  }

  /** The index of the word that holds a cell. */
  wordAt(x: number, y: number): number {
    return (y + 1) * this.stride + 1 + (x >> 5);
  }

  /** 1 or 0. */
  get(x: number, y: number): number {
    return (this.words[this.wordAt(x, y)] >>> x) & 1;
  }

  /** The bits of a cell and of those left and right of it. On a loop, the ends of a row are neighbours. */
  around(x: number, y: number, isLooping: boolean): number {
    const { words, width } = this;
    const at = this.wordAt(x - 1, y);
    const bits = ((words[at] >>> (x - 1)) | ((words[at + 1] << 1) << ~(x - 1))) & 7;
    if (!isLooping) return bits;
    return bits | (x === 0 ? this.get(width - 1, y) : 0) | (x === width - 1 ? this.get(0, y) << 2 : 0);
  }

  /** Whether the bits of a row are all set, from `left` to `right`. Off the grid none is. */
  areSet(left: number, right: number, y: number): boolean {
    if (left < 0 || right >= this.width || y < 0 || y >= this.height) return false;
    let gaps = 0;
    for (let x = left; x <= right; x = (x | 31) + 1) {
      gaps |= (~this.words[this.wordAt(x, y)] >>> x) << (31 - Math.min(right - x, 31));
    }
    return gaps === 0;
  }

  flip(x: number, y: number): void {
    this.words[this.wordAt(x, y)] ^= 1 << x;
  }

  /** A copy with the rows as columns. */
  transposed(): BitGrid {
    const { width, height, words, stride } = this;
    const result = new BitGrid(height, width);
    const block = new Int32Array(32);
    for (let y = 0; y < height; y += 32) {
      for (let x = 0; x < width; x += 32) {
        const from = this.wordAt(x, y);
        const to = result.wordAt(y, x);
        let some = 0;
        let all = -1;
        for (let row = 0; row < 32; row++) {
          const word = (block[row] = y + row < height ? words[from + row * stride] : 0);
          some |= word;
          all &= word;
        }
        if (some === 0) continue;
        if (all !== -1) transpose(block);
        for (let row = 0; row < 32 && x + row < width; row++) result.words[to + row * result.stride] = block[row];
      }
    }
    return result;
  }

  /** A copy in which a bit stays set only if it is the top of `span` set bits, one below the other. */
  eroded(span: number, isLooping: boolean): BitGrid {
    const { height, words, stride } = this;
    const end = (height + 1) * stride;
    // Below the last row come empty ones, or on a loop the first ones again.
    const tall = new Int32Array(end + (span + 1) * stride);
    tall.set(words);
    if (isLooping) tall.set(words.subarray(stride, (span + 1) * stride), end);
    for (let done = 1; done < span; done *= 2) andWithLater(tall, Math.min(done, span - done) * stride);
    const result = new BitGrid(this.width, height);
    result.words.set(tall.subarray(stride, end), stride);
    return result;
  }
}
