// Jump point search for even costs, which scans 32 cells at a time (Harabor and Grastien, "Improving Jump Point
// Search", 2014). Of equally short routes it follows only those that make their diagonal moves first. Such a route is
// a chain of legs: a run of diagonal moves, then a straight scan that ends where a wall at its side does. Without
// diagonals, the runs are vertical and the scans horizontal.
import { type BitGrid, lowestBit } from '../grid/bit-grid.js';
import { cellAfter, MOVE_X, MOVE_Y, uncutMoves } from '../grid/grid.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import { BestFirstSearch } from './best-first-search.js';

/** A run ends after this many moves and waits its turn, so that a near goal on open ground takes little work. */
const LONGEST_RUN = 24;

/** The work of settling a node, and of each move of a run with its two scans. */
const NODE_WORK = 4;
const RUN_WORK = 1.5;

/** The first place after `from` on a line that is blocked, or where a wall beside the line has ended. */
function scanForward({ words, stride }: BitGrid, index: number, from: number): number {
  let ahead = -2 << from;
  for (let at = from & ~31, lastAbove = 0, lastBelow = 0; ; at += 32, index++, ahead = -1) {
    const above = words[index - stride];
    const below = words[index + stride];
    const stops = ~words[index] | (above & ~((above << 1) | lastAbove)) | (below & ~((below << 1) | lastBelow));
    if (stops & ahead) return at + lowestBit(stops & ahead);
    lastAbove = above >>> 31;
    lastBelow = below >>> 31;
  }
}

/** The mirror image of `scanForward`. */
function scanBackward({ words, stride }: BitGrid, index: number, from: number): number {
  let ahead = ~(-1 << from);
  for (let at = from | 31, lastAbove = 0, lastBelow = 0; ; at -= 32, index--, ahead = -1) {
    const above = words[index - stride];
    const below = words[index + stride];
    const stops = ~words[index] | (above & ~((above >>> 1) | lastAbove)) | (below & ~((below >>> 1) | lastBelow));
    if (stops & ahead) return at - Math.clz32(stops & ahead);
    lastAbove = above << 31;
    lastBelow = below << 31;
  }
}

/**
 * A node's note describes the leg that reached it: `scanned cells << 6 | move of the run << 3 | move of the scan`.
 * On a looping grid, legs end just past a seam, and the lines along a seam have a node in every cell.
 */
export class JumpSearch extends BestFirstSearch {
  private goalX: number = 0;
  private goalY: number = 0;
  // The leg being followed:
  private origin: number = 0;
  private runMove: number = 0;
  private runLength: number = 0;

  override start(grid: WalkGrid, start: number, goal: number): void {
    super.start(grid, start, goal);
    this.goalX = goal % grid.width;
    this.goalY = (goal / grid.width) | 0;
  }

  protected override expand(node: number): void {
    const { width, height, directions, isLooping } = this.grid;
    const cell = this.cells[node];
    const y = (cell / width) | 0;
    const x = cell - y * width;
    const isAtSeam = isLooping && (x === 0 || y === 0 || x === width - 1 || y === height - 1);
    const open = this.grid.openNeighbours(x, y);
    const onward = node === 0 || isAtSeam ? 255 : this.onwardMoves(this.notes[node], open);
    this.origin = node;
    this.work += NODE_WORK;
    for (let left = onward & uncutMoves(open, directions); left !== 0; left &= left - 1) {
      const move = lowestBit(left);
      this.runLength = 0;
      if (move > 3 || (directions === 4 && move & 1)) this.run(x, y, move);
      else this.scan(x, y, move);
    }
  }

  protected override traceBack(node: number, route: number[]): void {
    const { grid } = this;
    const leg = this.notes[node] | 0;
    const origin = this.cells[this.parents[node]];
    let cell = this.cells[node];
    for (let scanned = leg >> 6; scanned > 0 || cell !== origin; scanned--) {
      route.push(cell);
      const back = (scanned > 0 ? leg & 7 : (leg >> 3) & 7) ^ 2;
      if (grid.isLooping) cell = cellAfter(grid, cell % grid.width, (cell / grid.width) | 0, back);
      else cell += grid.moves.offsets[back];
    }
  }

  /** The moves worth making after a leg, given the open neighbours of its end. */
  private onwardMoves(leg: number, open: number): number {
    if (leg < 64) {
      const move = leg >> 3;
      return (1 << move) | (move > 3 ? (1 << (move & 3)) | (1 << ((move + 1) & 3)) : 0b101);
    }
    const ahead = leg & 7;
    const right = (ahead + 1) & 3;
    const behind = (ahead + 2) & 3;
    const left = (ahead + 3) & 3;
    // A turn is worth it only where the cell beside the last one is blocked.
    const rightTurn = open & (16 << right) ? 0 : (1 << right) | (16 << ahead);
    const leftTurn = open & (16 << behind) ? 0 : (1 << left) | (16 << left);
    return (1 << ahead) | rightTurn | leftTurn;
  }

  /** Makes a run whose first move is allowed, and scans from each of its cells. */
  private run(x: number, y: number, move: number): void {
    const { grid, goal } = this;
    const { width, height, isLooping, openRows } = grid;
    const dx = MOVE_X[move];
    const dy = MOVE_Y[move];
    this.runMove = move;
    for (let count = 1; ; count++) {
      this.runLength = move > 3 ? count * Math.SQRT2 : count;
      this.work += RUN_WORK;
      const endsAtSeam = isLooping && (x + dx <= 0 || y + dy <= 0 || x + dx >= width - 1 || y + dy >= height - 1);
      if (endsAtSeam || count === LONGEST_RUN || (y + dy) * width + x + dx === goal) {
        this.endLeg(cellAfter(grid, x, y, move), 0, 0);
        return;
      }
      x += dx;
      y += dy;
      const isOpenAcross = this.scan(x, y, dx < 0 ? 2 : 0);
      const isOpenDown = this.scan(x, y, dx === 0 ? 2 : dy < 0 ? 3 : 1);
      if (!openRows.get(x + dx, y + dy) || (dx !== 0 && !(isOpenAcross && isOpenDown))) return;
    }
  }

  /** Scans straight on, and makes a node where the scan stops at an open cell. Returns whether the next cell is open. */
  private scan(x: number, y: number, move: number): boolean {
    const { grid } = this;
    const isDown = (move & 1) === 1;
    const lines = isDown ? grid.openColumns : grid.openRows;
    const line = isDown ? x : y;
    const from = isDown ? y : x;
    const sign = 1 - (move & 2);
    const index = lines.wordAt(from, line);
    let to = sign > 0 ? scanForward(lines, index, from) : scanBackward(lines, index, from);
    if (grid.isLooping && (line === 0 || line === lines.height - 1)) to = from + sign;
    if (line === (isDown ? this.goalX : this.goalY)) {
      const goalAt = isDown ? this.goalY : this.goalX;
      if ((goalAt - from) * sign > 0 && (to - goalAt) * sign > 0) to = goalAt;
    }
    const count = (to - from) * sign;
    this.work += count >> 8;
    if (grid.isLooping) to = (to + lines.width) % lines.width;
    if (!lines.get(to, line)) return count > 1;
    this.endLeg(isDown ? to * grid.width + x : y * grid.width + to, move, count);
    return true;
  }

  private endLeg(cell: number, scanMove: number, scanned: number): void {
    const node = this.nodeOf(cell);
    this.work++;
    if (!this.offer(node, this.origin, this.routeCosts[this.origin] + this.runLength + scanned)) return;
    this.notes[node] = (scanned << 6) | (this.runMove << 3) | scanMove;
  }
}
