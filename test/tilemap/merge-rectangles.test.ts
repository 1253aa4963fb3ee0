import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeRectangles } from '../../plugins/tilemap/merge-rectangles.js';
import { seededRandom } from '../collision/seeded-random.js';

/** Tries every rectangle that starts at the first cell left over. Cells are the bits of a number. */
function bruteForceMinimum(solid, width, height) {
  const known = new Map([[0, 0]]);
  function fewest(cells) {
    if (known.has(cells)) return known.get(cells);
    const first = 31 - Math.clz32(cells & -cells);
    let best = Infinity;
    for (let w = 1; (first % width) + w <= width; w++) {
      for (let start = first, covered = 0; start < width * height; start += width) {
        covered |= ((1 << w) - 1) << start;
        if ((cells & covered) !== covered) break;
        best = Math.min(best, 1 + fewest(cells & ~covered));
      }
    }
    known.set(cells, best);
    return best;
  }
  return fewest(solid.reduce((cells, isSolid, cell) => cells | (isSolid << cell), 0));
}

function isExactCover(rectangles, solid, width) {
  const covers = new Uint8Array(solid.length);
  for (const rect of rectangles) {
    if (rect.x + rect.width > width || (rect.y + rect.height) * width > solid.length) return false;
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width; x++) covers[y * width + x]++;
    }
  }
  return covers.every((count, cell) => count === (solid[cell] ? 1 : 0));
}

function noise(length, share, seed) {
  const random = seededRandom(seed);
  return Uint8Array.from({ length }, () => (random() < share ? 1 : 0));
}

function isFewest(solid, width, height) {
  const rectangles = mergeRectangles(solid, width, height);
  return isExactCover(rectangles, solid, width) && rectangles.length === bruteForceMinimum(solid, width, height);
}

test('every 4×4 grid gets the brute-force minimum', () => {
  const grids = Array.from({ length: 1 << 16 }, (_, bits) => new Uint8Array(16).map((_, cell) => (bits >> cell) & 1));
  expect(grids.filter((solid) => !isFewest(solid, 4, 4))).toEqual([]);
});

test('random grids up to 6×5 get the brute-force minimum', () => {
  const [widths, heights] = [fc.integer({ min: 0, max: 6 }), fc.integer({ min: 0, max: 5 })];
  fc.assert(
    fc.property(widths, heights, fc.constantFrom(0.6, 0.8, 0.9), fc.integer(), (width, height, share, seed) =>
      isFewest(noise(width * height, share, seed), width, height),
    ),
    { numRuns: 2000 },
  );
});

test.each([0.25, 0.75, 0.95])('large noise of density %d is covered exactly, by as many when transposed', (share) => {
  const solid = noise(512 * 512, share, 7);
  const rectangles = mergeRectangles(solid, 512, 512);
  expect(isExactCover(rectangles, solid, 512)).toBe(true);
  const transposed = solid.map((_, cell) => solid[(cell % 512) * 512 + (cell >> 9)]);
  expect(mergeRectangles(transposed, 512, 512).length).toBe(rectangles.length);
});

test('any non-zero value is a wall', () => {
  expect(mergeRectangles(Uint8Array.of(1, 2, 255, 7), 2, 2)).toEqual([{ x: 0, y: 0, width: 2, height: 2 }]);
});
