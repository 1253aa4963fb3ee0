/** A list of integers in one typed array, which doubles when it is full. */
export class IntList {
  /** Holds the list in its first `length` places. */
  items: Int32Array = new Int32Array(64);
  length: number = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = item;
  }
}
