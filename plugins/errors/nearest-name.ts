/** Longer names are compared by their start: the cost grows with the product of the lengths. */
const COMPARED_LENGTH = 64;

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const current = [row];
    for (let column = 1; column <= b.length; column++) {
      const replace = above[column - 1] + (a[row - 1] === b[column - 1] ? 0 : 1);
      current.push(Math.min(replace, above[column] + 1, current[column - 1] + 1));
    }
    above = current;
  }
  return above[b.length];
}

/** The known name that is the fewest edits from `name`, whatever the letter case. */
function nearestName(name: string, known: Iterable<string>): string | undefined {
  const fold = (text: string): string => text.slice(0, COMPARED_LENGTH).toLowerCase();
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    const distance = editDistance(fold(name), fold(candidate));
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

/** A sentence, with its leading space, that offers the nearest known name; empty if none is known. */
export function suggestName(name: string, known: Iterable<string>): string {
  const nearest = nearestName(name, known);
  return nearest === undefined ? '' : ` The nearest known name is "${nearest}".`;
}
