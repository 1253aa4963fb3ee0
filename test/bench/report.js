// What the benchmarks print.

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Prints rows (objects with the same keys) as a Markdown table. */
export function printTable(rows) {
  const format = (value) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => '---'), ...rows.map((row) => heads.map((head) => format(row[head])))];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}

/** Prints whether a measured figure meets its target. A miss makes the run exit with 1. */
export function printTarget(isMet, description) {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${description}`);
  if (!isMet) process.exitCode = 1;
}
