/** A bipartite graph. Left vertex `v` is joined to the right vertices `edges[starts[v]]` up to `edges[starts[v + 1]]`. */
export interface BipartiteGraph {
  readonly leftCount: number;
  readonly rightCount: number;
  readonly starts: Int32Array;
  readonly edges: Int32Array;
}

const NONE = -1;
const UNREACHED = 2 ** 29;

/** The same graph with its sides swapped. */
function mirror({ leftCount, rightCount, starts, edges }: BipartiteGraph): BipartiteGraph {
  const ends = new Int32Array(rightCount + 1);
  const mirrored = new Int32Array(starts[leftCount]);
  for (let edge = 0; edge < mirrored.length; edge++) ends[edges[edge]]++;
  for (let right = 0; right < rightCount; right++) ends[right + 1] += ends[right];
  for (let left = 0; left < leftCount; left++) {
    for (let edge = starts[left]; edge < starts[left + 1]; edge++) mirrored[--ends[edges[edge]]] = left;
  }
  return { leftCount: rightCount, rightCount: leftCount, starts: ends, edges: mirrored };
}

/**
 * Flags the right vertices that belong to a largest set of vertices with no edge between them.
 *
 * It finds a maximum matching by push and relabel. By König's theorem the set then has the right vertices from which
 * an alternating path leads to an unmatched one.
 */
export function independentRightVertices(graph: BipartiteGraph): Uint8Array {
  const { leftCount, rightCount, starts, edges } = graph;
  const back = mirror(graph);
  const mateOfLeft = new Int32Array(leftCount).fill(NONE);
  const mateOfRight = new Int32Array(rightCount).fill(NONE);
  /** For each right vertex, at most the length of such a path. */
  const distances = new Int32Array(rightCount);
  const queue = new Int32Array(rightCount);

  function measureDistances(): void {
    let queued = 0;
    for (let right = 0; right < rightCount; right++) {
      distances[right] = mateOfRight[right] === NONE ? 0 : UNREACHED;
      if (distances[right] === 0) queue[queued++] = right;
    }
    for (let next = 0; next < queued; next++) {
      const right = queue[next];
      for (let edge = back.starts[right]; edge < back.starts[right + 1]; edge++) {
        const mate = mateOfLeft[back.edges[edge]];
        if (mate === NONE || distances[mate] !== UNREACHED) continue;
        distances[mate] = distances[right] + 1;
        queue[queued++] = mate;
      }
    }
  }

  /** Gives a left vertex the neighbour that is nearest to an unmatched one. Returns the vertex that this displaces. */
  function push(left: number): number {
    let best = NONE;
    let least = UNREACHED;
    let second = UNREACHED;
    for (let edge = starts[left]; edge < starts[left + 1]; edge++) {
      const distance = distances[edges[edge]];
      second = Math.min(second, Math.max(least, distance));
      if (distance >= least) continue;
      least = distance;
      best = edges[edge];
    }
    if (best === NONE) return NONE;
    const displaced = mateOfRight[best];
    if (displaced !== NONE) mateOfLeft[displaced] = NONE;
    mateOfLeft[left] = best;
    mateOfRight[best] = left;
    distances[best] = second + 1;
    return displaced;
  }

  const unmatched = mateOfLeft.map((_, left) => left);
  for (let count = leftCount, pushes = 0; count > 0;) {
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const displaced = push(unmatched[index]);
      if (displaced !== NONE) unmatched[kept++] = displaced;
    }
    pushes += count;
    count = kept;
    if (2 * pushes < leftCount + rightCount) continue;
    measureDistances();
    pushes = 0;
  }
  measureDistances();
  return new Uint8Array(rightCount).map((_, right) => Number(distances[right] < UNREACHED));
}
