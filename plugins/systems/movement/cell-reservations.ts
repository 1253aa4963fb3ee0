import type { ActorLevel } from '../../actors/actor-level.js';
import { wrap } from '../../geometry/looping.js';
import type { Rect } from '../../geometry/shapes.js';
import type { CellMover } from './cell-mover.js';

/** A cell that is nearer to the origin than this on both axes has a small integer as its key, which is the quickest. */
const NEAR = 2 ** 14;
const NONE: readonly CellMover[] = [];

/** A spatial hash of the movers, by the cells that they have reserved. It is derived from the movers, and holds no state. */
export class CellReservations {
  private readonly holders: Map<number | string, readonly CellMover[]> = new Map();
  /** The cells that each mover is filed under. */
  private readonly filed: Map<CellMover, Rect> = new Map();
  private readonly loop: Readonly<Rect> | null;

  constructor({ isLooping, map }: ActorLevel) {
    this.loop = isLooping ? map.tileBounds : null;
  }

  /** The movers that have reserved a cell, in no fixed order. */
  at(x: number, y: number): readonly CellMover[] {
    return this.holders.get(this.keyOf(x, y)) ?? NONE;
  }

  /** Call after a mover's block or move may have changed. */
  file(mover: CellMover): void {
    const { x, y, width, height } = mover.reserved;
    const last = this.filed.get(mover);
    if (last?.x === x && last.y === y && last.width === width && last.height === height) return;
    this.remove(mover);
    const cells = { x, y, width, height };
    this.filed.set(mover, cells);
    this.update(cells, (holders) => [...holders, mover]);
  }

  remove(mover: CellMover): void {
    const cells = this.filed.get(mover);
    this.filed.delete(mover);
    if (cells) this.update(cells, (holders) => holders.filter((other) => other !== mover));
  }

  /** Brings the table in line with all the movers, as they are after a rewind. */
  refile(movers: ReadonlyMap<unknown, CellMover>): void {
    for (const mover of this.filed.keys()) if (movers.get(mover.state) !== mover) this.remove(mover);
    for (const mover of movers.values()) this.file(mover);
  }

  private update({ x, y, width, height }: Rect, change: (holders: readonly CellMover[]) => CellMover[]): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const holders = change(this.at(column, row));
        if (holders.length > 0) this.holders.set(this.keyOf(column, row), holders);
        else this.holders.delete(this.keyOf(column, row));
      }
    }
  }

  private keyOf(x: number, y: number): number | string {
    const { loop } = this;
    const column = loop ? wrap(x, 0, loop.width) : x;
    const row = loop ? wrap(y, 0, loop.height) : y;
    return Math.abs(column) < NEAR && Math.abs(row) < NEAR ? (2 * NEAR * row + column) | 0 : `${column},${row}`;
  }
}
