/** Brings a coordinate on a loop into `start` up to, but not including, `start + length`. */
export function wrap(value: number, start: number, length: number): number {
  if (value >= start && value < start + length) return value;
  const wrapped = value - Math.floor((value - start) / length) * length;
  // Rounding can leave a value from just before the start exactly on the far end.
  return wrapped >= start && wrapped < start + length ? wrapped : start;
}

/** The shortest way to go `offset` on a loop of this length: at most half of it, in either direction. */
export function shortestOffset(offset: number, length: number): number {
  return offset - Math.round(offset / length) * length;
}
