import { intersectionOf, type Rect } from '../geometry/shapes.js';
import type { Chunk, TileLayer } from '../tiled/model.js';
import { BLOCK_SIDE, blockCells, BlockMap, blockOf, forEachBlock } from './blocks.js';

/** The gids of a tile layer, as loaded or as a level has them. */
export interface TileCells extends Pick<TileLayer, 'chunks' | 'gidAt'> {
  /** Rectangles that between them hold every tile, and may overlap. Default: the chunks. */
  readonly areas?: readonly Rect[];
}

/** A row of cells that were given one gid: the x and y of the first, how many there are, and the gid. */
export type TileRun = [x: number, y: number, length: number, gid: number];

/** A level's own gids for a tile layer. A block is copied when it is first written, so the loaded layer never changes. */
export class EditableCells implements TileCells {
  private readonly copies: BlockMap<Chunk> = new BlockMap();
  /** The copy that was last used, which spares most reads and writes the lookup. */
  private latest: Chunk | undefined;

  constructor(private readonly loaded: TileLayer) {}

  get areas(): readonly Rect[] {
    return this.copies.isEmpty ? this.loaded.chunks : [...this.loaded.chunks, ...this.copies.values()];
  }

  /** The tiles as they are now. After an edit this takes time by the size of the layer. */
  get chunks(): readonly Chunk[] {
    if (this.copies.isEmpty) return this.loaded.chunks;
    const copies = this.copies.values();
    const uncopied = this.loaded.chunks.map((chunk) => ({ ...chunk, gids: chunk.gids.slice() }));
    for (const chunk of uncopied) {
      forEachBlock(chunk, (column, row) => {
        const copy = this.copies.get(column, row);
        if (!copy) return;
        const { x, y, width, height } = intersectionOf(copy, chunk);
        for (let line = y; line < y + height; line++) {
          const start = (line - chunk.y) * chunk.width + x - chunk.x;
          chunk.gids.fill(0, start, start + width);
        }
      });
    }
    return [...uncopied, ...copies];
  }

  /** The gid in a cell, whose x and y must be whole. */
  gidAt(x: number, y: number): number {
    const copy = this.latest && this.copyAt(x, y);
    return copy ? copy.gids[(y - copy.y) * BLOCK_SIDE + x - copy.x] : this.loaded.gidAt(x, y);
  }

  /** `beforeWrite` gets the cell's block before it changes. */
  set(x: number, y: number, gid: number, beforeWrite: (block: Chunk) => void): void {
    const copy = this.copyAt(x, y) ?? this.copyBlock(blockOf(x), blockOf(y));
    beforeWrite(copy);
    copy.gids[(y - copy.y) * BLOCK_SIDE + x - copy.x] = gid;
  }

  /** The cells that differ from the loaded layer. */
  runs(): TileRun[] {
    const runs: TileRun[] = [];
    for (const { x: left, y: top, gids } of this.copies.values()) {
      gids.forEach((gid, index) => {
        const [x, y] = [left + (index % BLOCK_SIDE), top + Math.floor(index / BLOCK_SIDE)];
        if (gid === this.loaded.gidAt(x, y)) return;
        const last = runs.at(-1);
        if (last?.[1] === y && last[0] + last[2] === x && last[3] === gid) last[2]++;
        else runs.push([x, y, 1, gid]);
      });
    }
    return runs;
  }

  private copyAt(x: number, y: number): Chunk | undefined {
    const { latest } = this;
    if (latest && x >= latest.x && x < latest.x + BLOCK_SIDE && y >= latest.y && y < latest.y + BLOCK_SIDE)
      return latest;
    const copy = this.copies.get(blockOf(x), blockOf(y));
    if (copy) this.latest = copy;
    return copy;
  }

  private copyBlock(column: number, row: number): Chunk {
    const copy = { ...blockCells(column, row), gids: new Uint32Array(BLOCK_SIDE * BLOCK_SIDE) };
    for (let y = copy.y, index = 0; y < copy.y + BLOCK_SIDE; y++) {
      for (let x = copy.x; x < copy.x + BLOCK_SIDE; x++) copy.gids[index++] = this.loaded.gidAt(x, y);
    }
    this.copies.set(column, row, copy);
    return (this.latest = copy);
  }
}
