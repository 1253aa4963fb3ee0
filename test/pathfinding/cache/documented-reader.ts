// A reader written from docs/pfd-format.md alone, which keeps that page true.
import { inflateRawSync } from 'node:zlib';
import type { Grid } from '../../../plugins/pathfinding/grid/grid.js';

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** The inflated blocks of a file. */
export function blocksOf(bytes: Uint8Array): Buffer[] {
  const file = Buffer.from(bytes);
  const blocks = [];
  for (let at = 32; at < file.length; at += 8 + file.readUInt32LE(at)) {
    blocks.push(inflateRawSync(file.subarray(at + 8, at + 8 + file.readUInt32LE(at))));
  }
  return blocks;
}

export function readAsDocumented(bytes: Uint8Array, grid: Grid): (from: number, to: number) => number {
  const { width, height, isLooping, directions, blocked } = grid;
  const place = (cell: number) => [cell % width, Math.floor(cell / width)];
  const openAt = (cell: number, dx: number, dy: number) => {
    const [x, y] = [place(cell)[0] + dx, place(cell)[1] + dy];
    const index = ((y + height) % height) * width + ((x + width) % width);
    return (isLooping || (x >= 0 && y >= 0 && x < width && y < height)) && !blocked[index] ? index : -1;
  };
  const movesOf = (cell: number) =>
    [...STEPS.keys()].slice(0, directions).filter((move) => {
      const [dx, dy] = STEPS[move];
      return Math.min(openAt(cell, dx, dy), openAt(cell, dx, 0), openAt(cell, 0, dy)) >= 0;
    });
  const after = (cell: number, move: number) => openAt(cell, STEPS[move][0], STEPS[move][1]);

  const ranks = new Map<number, number>();
  const sources: { cell: number; region: { start: number; end: number } }[] = [];
  const visit = (cell: number, region: { start: number; end: number }) => {
    if (blocked[cell] || ranks.has(cell)) return;
    ranks.set(cell, region.end++);
    sources.push({ cell, region });
    for (const move of movesOf(cell)) if (move < 4) visit(after(cell, move), region);
  };
  for (const cell of blocked.keys()) visit(cell, { start: ranks.size, end: ranks.size });

  const rows = new Map<number, { end: number; symbol: number }[]>();
  blocksOf(bytes).forEach((block, index) => {
    const codes = [...block];
    const number = (): number => {
      const byte = codes.shift() as number;
      return byte < 128 ? byte : byte - 128 + 128 * number();
    };
    let before: { end: number; symbol: number }[] = [];
    for (const { cell, region } of sources.slice(256 * index, 256 * (index + 1))) {
      const row = [];
      for (
        let start = region.start;
        region.end - region.start > 1 && start < region.end;
        start = row[row.length - 1].end
      ) {
        const code = codes.shift() as number;
        const n = code & 128 ? number() : 0;
        const model = before.filter(({ end }) => end > start)[((code >> 4) & 7) - 1];
        const end: number = model ? model.end + (n % 2 === 0 ? n / 2 : -(n + 1) / 2) : start + n;
        row.push({ end, symbol: (code & 15) ^ (model?.symbol ?? 0) });
      }
      rows.set(cell, (before = row));
    }
  });

  return (from, to) => {
    const symbol = rows.get(from)?.find(({ end }) => end > (ranks.get(to) as number))?.symbol as number;
    if (symbol < 8) return after(from, symbol);
    const [dx, dy] = [width, height].map((size, axis) => {
      const delta = place(to)[axis] - place(from)[axis];
      return isLooping && Math.abs(delta) > size / 2 ? delta - Math.sign(delta) * size : delta;
    });
    const u = Math.sign(dx) * (dy !== 0 && Math.abs(dx) > Math.abs(dy) ? 2 : 1);
    const v = Math.sign(dy) * (dx !== 0 && Math.abs(dy) > Math.abs(dx) ? 2 : 1);
    const score = (move: number) => (move < 4 ? 5 : symbol === 8 ? 4 : 3) * (u * STEPS[move][0] + v * STEPS[move][1]);
    return after(
      from,
      movesOf(from).reduce((best, move) => (score(move) > score(best) ? move : best)),
    );
  };
}
