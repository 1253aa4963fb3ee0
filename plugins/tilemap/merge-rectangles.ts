// The fewest rectangles that partition a set of cells. Every concave corner needs a cut, and a chord, which is a cut
// from one such corner to another, serves two. So the best partition uses the most chords that do not meet: an
// independent set in the bipartite graph of horizontal and vertical chords.
import type { Rect } from '../geometry/shapes.js';
import { independentRightVertices, type BipartiteGraph } from './independent-set.js';
import { IntList } from '../geometry/growing-arrays.js';

interface Cells {
  readonly solid: Uint8Array;
  readonly width: number;
  readonly height: number;
}

/** Vertical chords along grid lines, in the order of their tops. */
interface VerticalChords {
  readonly x: IntList;
  readonly top: IntList;
  readonly bottom: IntList;
}

/** The fewest non-overlapping rectangles, in cells, that cover exactly the non-zero cells of a row-major grid. */
export function mergeRectangles(solid: Uint8Array, width: number, height: number): Rect[] {
  const cells = { solid, width, height };
  const chords = findVerticalChords(cells);
  return stackRuns(cells, chords, independentRightVertices(crossingsOf(cells, chords)));
}

/** How many of two cells are solid. Two: the line between them is inside a wall. One: it is the wall's side. */
function countSolid(solid: Uint8Array, a: number, b: number): number {
  return (solid[a] ? 1 : 0) + (solid[b] ? 1 : 0);
}

function findVerticalChords({ solid, width, height }: Cells): VerticalChords {
  const chords = { x: new IntList(), top: new IntList(), bottom: new IntList() };
  for (let top = 1; top < height; top++) {
    for (let x = 1, cell = top * width + 1; x < width; x++, cell++) {
      if (!solid[cell] || !solid[cell - 1] || countSolid(solid, cell - width - 1, cell - width) !== 1) continue;
      for (let bottom = top + 1, below = cell + width; bottom < height; bottom++, below += width) {
        const count = countSolid(solid, below - 1, below);
        if (count === 1) {
          chords.x.push(x);
          chords.top.push(top);
          chords.bottom.push(bottom);
        }
        if (count < 2) break;
      }
    }
  }
  return chords;
}

/** Joins each horizontal chord, on the left, to the vertical chords that it crosses or shares a corner with. */
function crossingsOf({ solid, width, height }: Cells, chords: VerticalChords): BipartiteGraph {
  const starts = new IntList();
  const edges = new IntList();
  const latestAt = new Int32Array(width).fill(-1);
  for (let y = 1, chord = 0; y < height; y++) {
    for (; chord < chords.x.length && chords.top.items[chord] === y; chord++) latestAt[chords.x.items[chord]] = chord;
    let left = -1;
    let previous = 0;
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      const count = countSolid(solid, cell - width, cell);
      if (count === 2 && previous !== 2) left = previous === 1 ? x : -1;
      if (count === 1 && previous === 2 && left >= 0) {
        starts.push(edges.length);
        for (let along = left; along <= x; along++) {
          const crossed = latestAt[along];
          if (crossed >= 0 && chords.bottom.items[crossed] >= y) edges.push(crossed);
        }
      }
      previous = count;
    }
  }
  starts.push(edges.length);
  return { leftCount: starts.length - 1, rightCount: chords.x.length, starts: starts.items, edges: edges.items };
}

/**
 * Splits each row into runs at the chosen vertical chords, and stacks equal runs. That cuts sideways from every other
 * concave corner, which draws the chosen horizontal chords too.
 */
function stackRuns({ solid, width, height }: Cells, chords: VerticalChords, isChosen: Uint8Array): Rect[] {
  const rectangles: Rect[] = [];
  const cutUntil = new Int32Array(width);
  const latestAt = new Array<Rect | undefined>(width);
  for (let y = 0, chord = 0; y < height; y++) {
    for (; chord < chords.x.length && chords.top.items[chord] === y; chord++) {
      if (isChosen[chord]) cutUntil[chords.x.items[chord]] = chords.bottom.items[chord];
    }
    for (let x = 0, row = y * width; x < width;) {
      const left = x++;
      if (!solid[row + left]) continue;
      while (x < width && solid[row + x] && cutUntil[x] <= y) x++;
      const above = latestAt[left];
      if (above?.width === x - left && above.y + above.height === y) above.height++;
      else rectangles.push((latestAt[left] = { x: left, y, width: x - left, height: 1 }));
    }
  }
  return rectangles;
}
