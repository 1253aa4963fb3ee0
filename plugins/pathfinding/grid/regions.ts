import type { MoveTable } from './move-table.js';

/** Stand in for the labels of the cells that the two floods of `relabelSmaller` have reached, while they run. */
const FLOODED_FROM_A = -1;
const FLOODED_FROM_B = -2;

/**
 * Labels each group of cells that can reach each other, and keeps the labels right as cells open and close.
 * Straight moves are enough to tell, because a diagonal needs both cells beside it.
 */
export class Regions {
  /** By cell; 0 for a blocked one. */
  readonly labels: Int32Array;
  private readonly queue: Int32Array;
  private lastLabel: number = 0;

  constructor(private readonly moves: MoveTable) {
    this.labels = new Int32Array(moves.exits.length);
    this.queue = new Int32Array(moves.exits.length);
    this.relabel();
  }

  /** Labels the whole grid afresh. */
  relabel(): void {
    const { labels, queue, moves } = this;
    const { blocked } = moves.grid;
    labels.fill(0);
    for (let seed = 0; seed < labels.length; seed++) {
      if (blocked[seed] || labels[seed]) continue;
      const label = (labels[seed] = ++this.lastLabel);
      queue[0] = seed;
      for (let head = 0, tail = 1; head < tail; head++) {
        const cell = queue[head];
        for (let move = 0; move < 4; move++) {
          if (!moves.allows(cell, move)) continue;
          const next = moves.after(cell, move);
          if (labels[next]) continue;
          labels[next] = label;
          queue[tail++] = next;
        }
      }
    }
  }

  /** Joins the regions around a cell that has opened. */
  open(cell: number): void {
    const { labels } = this;
    labels[cell] = ++this.lastLabel;
    for (const neighbour of this.openNeighbours(cell)) {
      if (labels[neighbour] !== labels[cell]) this.relabelSmaller(cell, neighbour, labels[neighbour], labels[cell]);
    }
  }

  /** Splits the region of a cell that has closed, if that has cut it apart. */
  close(cell: number): void {
    const { labels } = this;
    labels[cell] = 0;
    const neighbours = this.openNeighbours(cell);
    for (const a of neighbours) {
      for (const b of neighbours) {
        if (a < b && labels[a] === labels[b]) this.relabelSmaller(a, b, ++this.lastLabel, this.lastLabel);
      }
    }
  }

  private openNeighbours(cell: number): number[] {
    return [0, 1, 2, 3].map((move) => this.moves.after(cell, move)).filter((next) => next >= 0 && this.labels[next]);
  }

  /**
   * Floods from two cells in turn, each over its own label. If one flood runs out before they meet, its cells get its
   * new label. So the work grows with the smaller side, or with the detour between the two cells, and not with the grid.
   */
  private relabelSmaller(a: number, b: number, newLabelOfA: number, newLabelOfB: number): void {
    const { labels, queue, moves } = this;
    // The floods share the queue from its two ends.
    const floods = [
      { label: labels[a], newLabel: newLabelOfA, mark: FLOODED_FROM_A, start: 0, stride: 1, head: 0, count: 1 },
      {
        label: labels[b],
        newLabel: newLabelOfB,
        mark: FLOODED_FROM_B,
        start: queue.length - 1,
        stride: -1,
        head: 0,
        count: 1,
      },
    ];
    [queue[0], queue[queue.length - 1], labels[a], labels[b]] = [a, b, FLOODED_FROM_A, FLOODED_FROM_B];
    const canMeet = floods[0].label === floods[1].label;
    let haveMet = false;
    let exhausted: object | undefined;
    for (let turn = 0; !haveMet; turn ^= 1) {
      const flood = floods[turn];
      if (flood.head === flood.count) {
        exhausted = flood;
        break;
      }
      const cell = queue[flood.start + flood.stride * flood.head++];
      for (let move = 0; move < 4; move++) {
        const next = moves.after(cell, move);
        if (next < 0) continue;
        if (labels[next] === flood.label) {
          labels[next] = flood.mark;
          queue[flood.start + flood.stride * flood.count++] = next;
        } else if (canMeet && labels[next] === floods[turn ^ 1].mark) haveMet = true;
      }
    }
    for (const flood of floods) {
      const { start, stride, count } = flood;
      const label = flood === exhausted ? flood.newLabel : flood.label;
      for (let index = 0; index < count; index++) labels[queue[start + stride * index]] = label;
    }
  }
}
