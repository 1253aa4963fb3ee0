import { BlockMap } from './blocks.js';
import { mergeRectangles } from './merge-rectangles.js';
import type { Point, Rect } from '../geometry/shapes.js';
import { MAX_LAYER_SIDE } from '../tiled/limits.js';

/** The side of a block, in cells. */
const SIDE = 32;

/** The side, in blocks, of the pieces into which walls are cut that span more cells than a layer may hold. */
const PIECE_SIDE = 8;

/** A square of cells of which some are solid. Its position is in blocks. */
interface Block extends Point {
  readonly solid: Uint8Array;
}

/** The smallest rectangle of cells around some blocks. */
function boxOf(blocks: readonly Block[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of blocks) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  return { x: left * SIDE, y: top * SIDE, width: (right - left) * SIDE, height: (bottom - top) * SIDE };
}

/** The blocks as they are if one grid can hold them, or else in pieces. */
function withinLimit(blocks: Block[]): Block[][] {
  const { width, height } = boxOf(blocks);
  // A layer that is moved by an offset reaches into one more block.
  if (width * height <= (MAX_LAYER_SIDE + SIDE) ** 2) return [blocks];
  const pieces = new BlockMap<Block[]>();
  for (const block of blocks) {
    const [x, y] = [Math.floor(block.x / PIECE_SIDE), Math.floor(block.y / PIECE_SIDE)];
    pieces.set(x, y, [...(pieces.get(x, y) ?? []), block]);
  }
  return pieces.values();
}

/** The corners of the walls' outline that lie inside a block, and not on its border. */
function cornersIn({ solid }: Block): number {
  let corners = 0;
  for (let y = 1; y < SIDE; y++) {
    for (let cell = y * SIDE + 1; cell < (y + 1) * SIDE; cell++) {
      corners += Math.abs(solid[cell] - solid[cell - 1] - solid[cell - SIDE] + solid[cell - SIDE - 1]);
    }
  }
  return corners;
}

function mergeBlocks(blocks: readonly Block[]): Rect[] {
  const box = boxOf(blocks);
  const grid = new Uint8Array(box.width * box.height);
  for (const { x, y, solid } of blocks) {
    const corner = (y * SIDE - box.y) * box.width + x * SIDE - box.x;
    for (let row = 0; row < SIDE; row++)
      grid.set(solid.subarray(row * SIDE, (row + 1) * SIDE), corner + row * box.width);
  }
  const rectangles = mergeRectangles(grid, box.width, box.height);
  // In place, as there can be millions.
  for (const rectangle of rectangles) {
    rectangle.x += box.x;
    rectangle.y += box.y;
  }
  return rectangles;
}

/** A set of solid cells that costs memory by the cells in it, however far apart they lie. */
export class SolidCells {
  private readonly blocks: BlockMap<Block> = new BlockMap();
  private latest: Block | undefined;

  add(x: number, y: number): void {
    const blockX = Math.floor(x / SIDE);
    const blockY = Math.floor(y / SIDE);
    if (this.latest?.x !== blockX || this.latest.y !== blockY) {
      this.latest = this.blocks.get(blockX, blockY);
      if (!this.latest) {
        this.latest = { x: blockX, y: blockY, solid: new Uint8Array(SIDE * SIDE) };
        this.blocks.set(blockX, blockY, this.latest);
      }
    }
    this.latest.solid[(y - blockY * SIDE) * SIDE + x - blockX * SIDE] = 1;
  }

  /** About how many corners the set's outline has. The time and memory that `rectangles` takes follow that. */
  countCorners(): number {
    let corners = 0;
    for (const block of this.blocks.values()) corners += cornersIn(block);
    return Math.round(corners * (SIDE / (SIDE - 1)) ** 2);
  }

  /** The fewest rectangles, in cells, that cover the set. */
  rectangles(): Rect[] {
    return this.islands().flatMap(withinLimit).flatMap(mergeBlocks);
  }

  /** The groups of blocks that share sides. No rectangle spans two of them, so each is merged by itself. */
  private islands(): Block[][] {
    const unvisited = new Set(this.blocks.values());
    const islands: Block[][] = [];
    for (const first of unvisited) {
      unvisited.delete(first);
      const island = [first];
      for (const { x, y } of island) {
        for (const side of [-1, 1]) {
          for (const neighbour of [this.blocks.get(x + side, y), this.blocks.get(x, y + side)])
            if (neighbour && unvisited.delete(neighbour)) island.push(neighbour);
        }
      }
      islands.push(island);
    }
    return islands;
  }
}
