// An actor's row in a table of positions.
const X = 0;
const Y = 1;
const PREVIOUS_X = 2;
const PREVIOUS_Y = 3;
const OFFSET_X = 4;
const OFFSET_Y = 5;
const ROW = 6;

/**
 * The positions of a level's bodies, by body id, side by side in one array. As fields they would be scattered over
 * the heap, and a crowd's step would spend its time waiting for memory.
 */
export class PositionTable {
  /** The -0 makes V8 hold the numbers unboxed from the start. */
  readonly values: number[] = [0, 0, 0, 0, 0, -0];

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
export class ActorPosition {
  private values: number[] = new PositionTable().values;
  private start: number = 0;

  get x(): number {
    return this.values[this.start + X];
  }

  set x(x: number) {
    this.values[this.start + X] = x;
  }

  get y(): number {
    return this.values[this.start + Y];
  }

  set y(y: number) {
    this.values[this.start + Y] = y;
  }

  /** Where the actor was before this step. Drawing interpolates from here. */
  get previousX(): number {
    return this.values[this.start + PREVIOUS_X];
  }

  set previousX(x: number) {
    this.values[this.start + PREVIOUS_X] = x;
  }

  get previousY(): number {
    return this.values[this.start + PREVIOUS_Y];
  }

  set previousY(y: number) {
    this.values[this.start + PREVIOUS_Y] = y;
  }

  /** From `x` and `y` to the centre of its body, in world pixels. */
  get offsetX(): number {
    return this.values[this.start + OFFSET_X];
  }

  set offsetX(x: number) {
    this.values[this.start + OFFSET_X] = x;
  }

  get offsetY(): number {
    return this.values[this.start + OFFSET_Y];
  }

  set offsetY(y: number) {
    this.values[this.start + OFFSET_Y] = y;
  }

  /** Moves the numbers into a body's row, which may be the first past the table's end. */
  keepIn({ values }: PositionTable, id: number): void {
    for (let column = 0; column < ROW; column++) values[id * ROW + column] = this.values[this.start + column];
    this.values = values;
    this.start = id * ROW;
  }
}
