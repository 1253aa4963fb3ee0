import type { Chunk } from '../tiled/model.js';
import { BLOCK_SIDE } from './blocks.js';
import type { LevelLayer } from './level-layer.js';

/** The tiles at one moment: those of the version `next`, or without one those of now, but for some blocks. */
export interface TileVersion {
  blocks: Map<Chunk, readonly [layer: LevelLayer, gids: Uint32Array]>;
  next: TileVersion | undefined;
}

/** Gives a run of cells in a row one gid, as an edit does. */
type WriteRun = (layer: LevelLayer, x: number, y: number, length: number, gid: number) => void;

/**
 * Lets a level's tiles go back to an earlier version, at a cost that follows the edits since. It is a persistent array
 * with rerooting: versions lead to the present one and not back, so those that no snapshot holds are freed.
 */
export class TileHistory {
  /** Undefined until a version has been asked for. */
  private latest: TileVersion | undefined;

  constructor(private readonly write: WriteRun) {}

  /** Call before a cell of a layer's own copy of a block is written. */
  beforeWrite(layer: LevelLayer, block: Chunk): void {
    const blocks = this.latest?.blocks;
    if (blocks && !blocks.has(block)) blocks.set(block, [layer, block.gids.slice()]);
  }

  /** The version that stands for the tiles as they are now. */
  present(): TileVersion {
    const { latest } = this;
    if (latest?.blocks.size === 0) return latest;
    this.latest = { blocks: new Map(), next: undefined };
    if (latest) latest.next = this.latest;
    return this.latest;
  }

  /** Gives the tiles a version. The edits that this takes are noted in the versions on the way, so those can be returned to. */
  returnTo(target: TileVersion): void {
    const present = this.present();
    const path = [];
    for (let version = target; version !== present; version = version.next as TileVersion) path.push(version);
    for (const version of path.reverse()) {
      for (const [block, [layer, gids]] of version.blocks) this.writeBlock(layer, block, gids);
      (version.next as TileVersion).next = version;
      this.latest = Object.assign(version, { blocks: new Map(), next: undefined });
    }
  }

  private writeBlock(layer: LevelLayer, block: Chunk, gids: Uint32Array): void {
    for (let at = 0; at < gids.length; at++) {
      if (block.gids[at] === gids[at]) continue;
      let end = at + 1;
      while (end % BLOCK_SIDE !== 0 && gids[end] === gids[at] && block.gids[end] !== gids[at]) end++;
      this.write(layer, block.x + (at % BLOCK_SIDE), block.y + Math.floor(at / BLOCK_SIDE), end - at, gids[at]);
    }
  }
}
