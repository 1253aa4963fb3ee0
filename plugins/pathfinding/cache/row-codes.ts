import { SYMBOL_BITS, SYMBOL_MASK, type Row } from './symbols.js';

// Neighbours have nearly the same row, so a run is written as a change to one of the next few runs of the row before,
// its model. A run's code is one byte: MOVED, the model's number (0: none), and the symbol XOR the model's.

export const MODEL_SHIFT = 4;
export const MAX_MODEL = 7;
/** The run ends elsewhere than its model; a number follows that says by how much. */
export const MOVED = 128;

function writeNumber(codes: number[], value: number): void {
  let rest = value;
  for (; rest > 127; rest >>= 7) codes.push((rest & 127) | 128);
  codes.push(rest);
}

/** Appends the codes of a row whose first target is `regionStart`. A run takes at most two bytes for each target. */
export function writeRow(codes: number[], row: Row, rowBefore: Row, regionStart: number): void {
  let start = regionStart;
  let firstModel = 0;
  for (const run of row) {
    const end = run >> SYMBOL_BITS;
    while (firstModel < rowBefore.length && rowBefore[firstModel] >> SYMBOL_BITS <= start) firstModel++;

    let model = 0;
    let leastNumber = end - start;
    for (let candidate = 1; candidate <= Math.min(MAX_MODEL, rowBefore.length - firstModel); candidate++) {
      const shift = end - (rowBefore[firstModel + candidate - 1] >> SYMBOL_BITS);
      const zigzag = (shift << 1) ^ (shift >> 31);
      if (zigzag < leastNumber) [model, leastNumber] = [candidate, zigzag];
    }

    const modelRun = model === 0 ? 0 : rowBefore[firstModel + model - 1];
    codes.push((leastNumber > 0 ? MOVED : 0) | (model << MODEL_SHIFT) | ((run ^ modelRun) & SYMBOL_MASK));
    if (leastNumber > 0) writeNumber(codes, leastNumber);
    start = end;
  }
}
