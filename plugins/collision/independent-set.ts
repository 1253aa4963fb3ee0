/** A bipartite graph. Left vertex `v` is joined to the right vertices `edges[starts[v]]` up to `edges[starts[v + 1]]`. */
export interface BipartiteGraph {
  readonly leftCount: number;
  readonly rightCount: number;
  readonly starts: Int32Array;
  readonly edges: Int32Array;
}

const NONE = -1;

/**
 * Flags the right vertices that belong to a largest set of vertices with no edge between them.
 *
 * Each round grows alternating trees from all unmatched left vertices at once, and lengthens the matching along one
 * path of each tree. When a round finds none the matching is maximum, and by König's theorem the set is the left
 * vertices that the round reached and the right vertices that it did not.
 */
export function independentRightVertices({ leftCount, rightCount, starts, edges }: BipartiteGraph): Uint8Array {
  const mateOfLeft = new Int32Array(leftCount).fill(NONE);
  const mateOfRight = new Int32Array(rightCount).fill(NONE);
  const reachedFrom = new Int32Array(rightCount);
  const rootOf = new Int32Array(leftCount);
  const queue = new Int32Array(leftCount);
  const unreached = new Uint8Array(rightCount);

  function augment(end: number): void {
    for (let right = end; right !== NONE;) {
      const left = reachedFrom[right];
      const freed = mateOfLeft[left];
      mateOfLeft[left] = right;
      mateOfRight[right] = left;
      right = freed;
    }
  }

  function growTrees(): boolean {
    let hasAugmented = false;
    let queued = 0;
    unreached.fill(1);
    for (let left = 0; left < leftCount; left++) {
      if (mateOfLeft[left] === NONE) queue[queued++] = rootOf[left] = left;
    }
    for (let next = 0; next < queued; next++) {
      const left = queue[next];
      const root = rootOf[left];
      for (let edge = starts[left]; edge < starts[left + 1] && mateOfLeft[root] === NONE; edge++) {
        const right = edges[edge];
        if (!unreached[right]) continue;
        unreached[right] = 0;
        reachedFrom[right] = left;
        const mate = mateOfRight[right];
        if (mate === NONE) {
          augment(right);
          hasAugmented = true;
        } else {
          rootOf[mate] = root;
          queue[queued++] = mate;
        }
      }
    }
    return hasAugmented;
  }

  while (growTrees());
  return unreached;
}
