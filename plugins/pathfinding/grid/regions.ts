// Which cells can reach each other. The grid is cut into blocks of 32 × 32 cells, and a block's open cells into patches
// that are connected inside it. Patches are joined into regions by union-find, and only as far as a question needs, so
// a change costs one block's work. Straight moves are enough to tell, because a diagonal needs both cells beside it.
// On hexagons the two diagonals count too.
import { lowestBit } from './bit-grid.js';
import { MOVE_X, MOVE_Y } from './grid.js';
import type { WalkGrid } from './walk-grid.js';

/** The rows of a block without a blocked cell. */
const WHOLE_BLOCK: readonly number[] = new Array<number>(32).fill(-1);

const HEX_DIAGONALS: readonly number[] = [5, 7];

/** Spreads seeds both ways along the runs of set bits in `open` (Kogge and Stone, 1973). */
function spread(seeds: number, open: number): number {
  for (let shift = 1, up = open, down = open; shift < 32 && seeds !== open; shift *= 2) {
    seeds |= (up & (seeds << shift)) | (down & (seeds >>> shift));
    up &= up << shift;
    down &= down >>> shift;
  }
  return seeds;
}

/** A square of the grid, by its top left cell. */
class Block {
  patches: Patch[] = [];
  /** The pairs of patches, one after the other, that meet at the block's sides; null until needed. */
  pairs: Patch[] | null = null;
  /** The last round in which the pairs were joined. */
  round: number = -1;

  constructor(
    readonly x: number,
    readonly y: number,
  ) {}
}

/** Connected cells of one block. The root of a set of joined patches stands for the set. */
export class Patch {
  /** The round for which the fields below hold. */
  round: number = -1;
  parent: Patch = this;
  label: number = 0;
  /** In a root: the queue of the set's patches whose blocks may not be joined yet. A set without any is a whole region. */
  first: Patch | null = null;
  last: Patch = this;
  next: Patch | null = null;

  constructor(
    readonly block: Block,
    /** One word for each row of the block. */
    readonly rows: readonly number[],
  ) {}
}

/** The regions of a grid. One-way cells count as open both ways. */
export class Regions {
  private readonly blocks: Block[] = [];
  private readonly blocksAcross: number;
  private readonly changed: Set<Block> = new Set();
  /** Goes up when a region may have been cut apart, which undoes all joins. */
  private round: number = 0;
  /**
   * Once prepared, by cell: the label of its set when it was last asked about, which spares finding its patch. Labels
   * up to `staleLabel` are of earlier rounds.
   */
  private labels: Int32Array | null = null;
  private lastLabel: number = 0;
  private staleLabel: number = 0;

  constructor(private readonly grid: WalkGrid) {
    this.blocksAcross = (grid.width + 31) >> 5;
    for (let y = 0; y < grid.height; y += 32)
      for (let x = 0; x < grid.width; x += 32) this.blocks.push(new Block(x, y));
  }

  /** Does now what the first questions would otherwise do, and makes repeated ones quicker. */
  prepare(): void {
    this.labels = new Int32Array(this.grid.cellCount);
    for (const block of this.blocks) this.join(block);
  }

  /** Whether both cells are open and in one region. */
  connects(a: number, b: number): boolean {
    const { labels } = this;
    return (labels !== null && labels[a] > this.staleLabel && labels[a] === labels[b]) || this.search(a, b);
  }

  /** What stands for the region of an open cell, until the grid changes. */
  regionOf(cell: number): Patch {
    this.joinChanged();
    const patch = this.patchOf(cell);
    while (this.grow(this.rootOf(patch)));
    return this.rootOf(patch);
  }

  /** All the patches of an open cell's region. */
  patchesAround(cell: number): Patch[] {
    const region = this.regionOf(cell);
    return this.blocks.flatMap(({ patches }) => patches.filter((patch) => this.rootOf(patch) === region));
  }

  /** Takes note that a cell has opened or closed. */
  noteChange(cell: number, mayCut: boolean): void {
    const { width } = this.grid;
    this.changed.add(this.blockAt(cell % width, (cell / width) | 0));
    if (this.labels) this.labels[cell] = 0;
    if (!mayCut) return;
    this.round++;
    this.staleLabel = this.lastLabel;
  }

  /** Grows the sets of both cells in turn, until they meet or one is a whole region. */
  private search(a: number, b: number): boolean {
    if (this.grid.isBlocked(a) || this.grid.isBlocked(b)) return false;
    this.joinChanged();
    let one = this.rootOf(this.patchOf(a));
    let other = this.rootOf(this.patchOf(b));
    while (one !== other) {
      if (!this.grow(one)) return false;
      const grown = this.rootOf(one);
      one = this.rootOf(other);
      other = grown;
    }
    if (this.labels) this.labels[a] = this.labels[b] = one.label;
    return true;
  }

  /** Joins the next block of a set's queue. Returns false if there is none. */
  private grow(root: Patch): boolean {
    const patch = root.first;
    if (!patch) return false;
    root.first = patch.next;
    if (patch.block.round !== this.round) this.join(patch.block);
    return true;
  }

  /** Gives the changed blocks new patches, and joins them at once, because their neighbours may count as whole. */
  private joinChanged(): void {
    const { changed } = this;
    if (changed.size === 0) return;
    for (const block of changed) {
      block.patches = [];
      block.pairs = null;
      for (let side = 0; side < 4; side++) {
        const beyond = this.lineBeyond(block, side);
        if (beyond >= 0) (side & 1 ? this.blockAt(block.x, beyond) : this.blockAt(beyond, block.y)).pairs = null;
      }
      for (const move of this.grid.directions === 6 ? HEX_DIAGONALS : []) {
        const [x, y] = [block.x + 32 * MOVE_X[move], block.y + 32 * MOVE_Y[move]];
        if (x >= 0 && y >= 0 && x < this.grid.width && y < this.grid.height) this.blockAt(x, y).pairs = null;
      }
    }
    for (const block of changed) this.join(block);
    changed.clear();
  }

  private join(block: Block): void {
    const pairs = (block.pairs ??= this.pairsOf(block));
    block.round = this.round;
    for (let index = 0; index < pairs.length; index += 2) {
      const a = this.rootOf(pairs[index]);
      const b = this.rootOf(pairs[index + 1]);
      if (a === b) continue;
      // The older set stays the root, so that the labels which it has handed out still match.
      const root = a.label < b.label ? a : b;
      const child = root === a ? b : a;
      child.parent = root;
      if (!child.first) continue;
      if (root.first) root.last.next = child.first;
      else root.first = child.first;
      root.last = child.last;
    }
  }

  private pairsOf(block: Block): Patch[] {
    const { grid } = this;
    const pairs = [];
    for (let side = 0; side < 4; side++) {
      const beyond = this.lineBeyond(block, side);
      if (beyond < 0) continue;
      const lines = side & 1 ? grid.openRows : grid.openColumns;
      const start = side & 1 ? block.x : block.y;
      const edge = side < 2 ? (beyond || lines.height) - 1 : side & 1 ? block.y : block.x;
      const crossings = lines.words[lines.wordAt(start, edge)] & lines.words[lines.wordAt(start, beyond)];
      for (let runs = crossings & ~(crossings << 1); runs !== 0; runs &= runs - 1) {
        const at = start + lowestBit(runs);
        if (side & 1) pairs.push(this.patchAt(at, edge), this.patchAt(at, beyond));
        else pairs.push(this.patchAt(edge, at), this.patchAt(beyond, at));
      }
    }
    return grid.directions === 6 ? [...pairs, ...this.diagonalPairsOf(block)] : pairs;
  }

  /** The pairs that a diagonal move of hexagons joins, out of a block. */
  private diagonalPairsOf(block: Block): Patch[] {
    const { openRows, width, height } = this.grid;
    const pairs = [];
    for (let y = block.y; y < Math.min(block.y + 32, height); y++) {
      const isRim = y === block.y || y === block.y + 31;
      for (let x = block.x; x < Math.min(block.x + 32, width); x += isRim ? 1 : 31) {
        for (const move of HEX_DIAGONALS) {
          const [toX, toY] = [x + MOVE_X[move], y + MOVE_Y[move]];
          if (openRows.get(x, y) && openRows.get(toX, toY) && this.blockAt(toX, toY) !== block)
            pairs.push(this.patchAt(x, y), this.patchAt(toX, toY));
        }
      }
    }
    return pairs;
  }

  /** The column or row just past a block in the direction of a straight move; -1 if that is off the grid. */
  private lineBeyond(block: Block, side: number): number {
    const { width, height, isLooping } = this.grid;
    const count = side & 1 ? height : width;
    const line = (side & 1 ? block.y : block.x) + (side < 2 ? 32 : -1);
    if (line >= 0 && line < count) return line;
    return !isLooping ? -1 : line < 0 ? count - 1 : 0;
  }

  private rootOf(patch: Patch): Patch {
    if (patch.round !== this.round) {
      patch.round = this.round;
      patch.label = ++this.lastLabel;
      patch.parent = patch.first = patch.last = patch;
      patch.next = null;
    }
    while (patch.parent !== patch) patch = patch.parent = patch.parent.parent;
    return patch;
  }

  private blockAt(x: number, y: number): Block {
    return this.blocks[(y >> 5) * this.blocksAcross + (x >> 5)];
  }

  private patchOf(cell: number): Patch {
    const { width } = this.grid;
    return this.patchAt(cell % width, (cell / width) | 0);
  }

  /** The patch of an open cell. */
  private patchAt(x: number, y: number): Patch {
    const block = this.blockAt(x, y);
    for (const patch of block.patches) if ((patch.rows[y & 31] >>> x) & 1) return patch;
    const patch = new Patch(block, this.flood(block, x, y));
    block.patches.push(patch);
    return patch;
  }

  /** The cells of a block that an open cell of it reaches, found a row at a time. */
  private flood(block: Block, x: number, y: number): readonly number[] {
    const { openRows, height } = this.grid;
    const { words, stride } = openRows;
    const top = openRows.wordAt(x, block.y);
    let openRowCount = 0;
    while (openRowCount < 32 && words[top + openRowCount * stride] === -1) openRowCount++;
    if (openRowCount === 32) return WHOLE_BLOCK;
    const rows = new Array<number>(Math.min(height - block.y, 32)).fill(0);
    rows[y & 31] = spread(1 << x, words[top + (y & 31) * stride]);
    // `pending` has a bit for each row that has grown since its neighbours last took seeds from it.
    for (let pending = 1 << y; pending !== 0;) {
      const from = lowestBit(pending);
      pending &= pending - 1;
      for (let row = from > 0 ? from - 1 : 1; row <= from + 1 && row < rows.length; row += 2) {
        const open = words[top + row * stride];
        const slanted = this.grid.directions !== 6 ? 0 : row > from ? rows[from] >>> 1 : rows[from] << 1;
        const seeds = (rows[from] | slanted) & open;
        if ((seeds & ~rows[row]) === 0) continue;
        rows[row] |= spread(seeds, open);
        pending |= 1 << row;
      }
    }
    return rows;
  }
}
