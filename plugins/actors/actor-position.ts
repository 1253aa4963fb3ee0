import { doubleArraysOf } from '../geometry/growing-arrays.js';
import { KEPT, Tracked, type Kept } from '../state/kept.js';

// An actor's row in a table of positions.
const X = 0;
const Y = 1;
const PREVIOUS_X = 2;
const PREVIOUS_Y = 3;
const OFFSET_X = 4;
const OFFSET_Y = 5;
const ROW = 6;
const NAMES = ['x', 'y', 'previousX', 'previousY', 'offsetX', 'offsetY'];

/**
 * The positions of a level's bodies, by body id, side by side in one array. As fields they would be scattered over
 * the heap, and a crowd's step would spend its time waiting for memory.
 */
export class PositionTable {
  static readonly [KEPT]: Kept = { fields: ['values'] };
  values: Float64Array = new Float64Array(ROW);

  /** Puts an actor where its body's centre now is. Returns whether it has an offset. */
  follow(id: number, centreX: Float64Array, centreY: Float64Array): boolean {
    const { values } = this;
    const offsetX = values[id * ROW + OFFSET_X];
    const offsetY = values[id * ROW + OFFSET_Y];
    // Adding an offset and taking it away again may round, which must not shift an actor that stands still.
    if (values[id * ROW + X] + offsetX !== centreX[id]) values[id * ROW + X] = centreX[id] - offsetX;
    if (values[id * ROW + Y] + offsetY !== centreY[id]) values[id * ROW + Y] = centreY[id] - offsetY;
    return offsetX !== 0 || offsetY !== 0;
  }

  isAtPrevious(id: number): boolean {
    const { values } = this;
    return (
      values[id * ROW + X] === values[id * ROW + PREVIOUS_X] && values[id * ROW + Y] === values[id * ROW + PREVIOUS_Y]
    );
  }

  endInterpolation(id: number): void {
    const { values } = this;
    values[id * ROW + PREVIOUS_X] = values[id * ROW + X];
    values[id * ROW + PREVIOUS_Y] = values[id * ROW + Y];
  }
}

/** Where an actor is: a row of its level's `PositionTable` while it has a body, and else of a table of its own. */
export class ActorPosition extends Tracked {
  private table: PositionTable = new PositionTable();
  private start: number = 0;

  get x(): number {
    return this.table.values[this.start + X];
  }

  set x(x: number) {
    this.table.values[this.start + X] = x;
  }

  get y(): number {
    return this.table.values[this.start + Y];
  }

  set y(y: number) {
    this.table.values[this.start + Y] = y;
  }

  /** Where the actor was before this step. Drawing interpolates from here. */
  get previousX(): number {
    return this.table.values[this.start + PREVIOUS_X];
  }

  set previousX(x: number) {
    this.table.values[this.start + PREVIOUS_X] = x;
  }

  get previousY(): number {
    return this.table.values[this.start + PREVIOUS_Y];
  }

  set previousY(y: number) {
    this.table.values[this.start + PREVIOUS_Y] = y;
  }

  /** From `x` and `y` to the centre of its body, in world pixels. */
  get offsetX(): number {
    return this.table.values[this.start + OFFSET_X];
  }

  set offsetX(x: number) {
    this.table.values[this.start + OFFSET_X] = x;
  }

  get offsetY(): number {
    return this.table.values[this.start + OFFSET_Y];
  }

  set offsetY(y: number) {
    this.table.values[this.start + OFFSET_Y] = y;
  }

  /** Moves the numbers into a body's row. */
  keepIn(table: PositionTable, id: number): void {
    while (table.values.length <= id * ROW) doubleArraysOf(table);
    for (let column = 0; column < ROW; column++)
      table.values[id * ROW + column] = this.table.values[this.start + column];
    this.useRow(table, id);
  }

  /** Takes the numbers that a body's row has. */
  useRow(table: PositionTable, id: number): void {
    this.table = table;
    this.start = id * ROW;
    this.noteChange();
  }

  /** The name of the actor's number at an index of a table; undefined if that is another actor's. */
  nameAt(table: unknown, index: number): string | undefined {
    return table === this.table ? NAMES[index - this.start] : undefined;
  }
}
