import { Inflate } from 'fflate';
import { BLOCK_ROWS, corrupt, MAX_TABLE_BYTES, tableBytesOf, type Block } from './cache-file.js';
import { isAlone, type CellOrder } from './cell-order.js';
import { MAX_MODEL, MODEL_SHIFT, MOVED } from './row-codes.js';
import { DIAGONAL_FIRST, STRAIGHT_FIRST, SYMBOL_BITS, SYMBOL_MASK } from './symbols.js';

/** All rows, end to end. The row of a rank is the runs from its entry in `rowStarts` up to the next rank's. */
export interface Table {
  readonly rowStarts: Int32Array;
  readonly runs: Int32Array;
}

const HEADINGS = (1 << DIAGONAL_FIRST) | (1 << STRAIGHT_FIRST);

/** Deflate expands a thousandfold at most, so a false length is noticed within a few megabytes. */
const PIECE_BYTES = 4096;
/** A stored deflate block yields nothing for up to 64 KB; a stream that is idle for longer is padding. */
const MAX_IDLE_PIECES = 20;

function inflateBlock({ deflated, inflatedLength }: Block): Uint8Array {
  const codes = new Uint8Array(inflatedLength);
  let length = 0;
  let idlePieces = 0;
  const stream = new Inflate((piece) => {
    codes.set(piece, length); // Throws past the end.
    length += piece.length;
    if (piece.length > 0) idlePieces = 0;
  });
  try {
    for (let at = 0; at < deflated.length && idlePieces++ < MAX_IDLE_PIECES; at += PIECE_BYTES) {
      stream.push(deflated.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= deflated.length);
    }
  } catch (cause) {
    throw corrupt('a block does not inflate to its stated length', { cause });
  }
  if (length < inflatedLength) throw corrupt('a block does not inflate to its stated length');
  return codes;
}

/** Adds the rows of a block, from the rank `first`, to a table that holds all before them. */
function readRows(codes: Uint8Array, first: number, order: CellOrder, { rowStarts, runs }: Table): void {
  let at = 0;
  let count = rowStarts[first];
  for (let rank = first; rank < Math.min(first + BLOCK_ROWS, order.cells.length); rank++) {
    const moves = order.moves[rank];
    const rowStart = count;
    let firstModel = rank === first ? rowStart : rowStarts[rank - 1];
    for (let start = order.regionStart[rank]; !isAlone(order, rank) && start < order.regionEnd[rank]; count++) {
      const code = codes[at++];
      let number = 0;
      for (let shift = 0, byte = code & MOVED; byte > 127 && shift < 28; shift += 7) {
        byte = codes[at++];
        number |= (byte & 127) << shift;
      }
      if (at > codes.length) throw corrupt('a block ends inside a row');

      while (firstModel < rowStart && runs[firstModel] >> SYMBOL_BITS <= start) firstModel++;
      const model = (code >> MODEL_SHIFT) & MAX_MODEL;
      const modelRun = model === 0 ? 0 : runs[firstModel + model - 1];
      const end = model === 0 ? start + number : (modelRun >> SYMBOL_BITS) + ((number >> 1) ^ -(number & 1));
      const symbol = (code ^ modelRun) & SYMBOL_MASK;
      if (firstModel + model > rowStart || end <= start || end > order.regionEnd[rank]) {
        throw corrupt('a row does not fit the map');
      }
      if (!((moves | HEADINGS) & (1 << symbol))) throw corrupt('a row has a move that the map does not allow');
      runs[count] = (end << SYMBOL_BITS) | symbol;
      start = end;
    }
    rowStarts[rank + 1] = count;
  }
  if (at < codes.length) throw corrupt('a block goes on after its last row');
}

/** Unpacks a file's blocks. In the result each row covers its region, and each symbol stands for an allowed move. */
export function readTable(blocks: readonly Block[], order: CellOrder): Table {
  const { cells, regionStart, regionEnd } = order;
  if (blocks.length !== Math.ceil(cells.length / BLOCK_ROWS)) throw corrupt('its blocks do not match the map');
  const tableBytes = tableBytesOf(blocks);
  const pairs = regionEnd.reduce((sum, end, rank) => sum + end - regionStart[rank], 0);
  if (tableBytes > Math.min(2 * pairs, MAX_TABLE_BYTES)) throw corrupt('it is larger than the map allows');

  // A run takes at least one byte.
  const table = { rowStarts: new Int32Array(cells.length + 1), runs: new Int32Array(tableBytes) };
  blocks.forEach((block, index) => readRows(inflateBlock(block), index * BLOCK_ROWS, order, table));
  return { rowStarts: table.rowStarts, runs: table.runs.slice(0, table.rowStarts[cells.length]) };
}
