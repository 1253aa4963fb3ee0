// Matches names, as people type them, with known ones.
import leven from 'leven';

/** Names that are more edits apart are never near, however long they are. */
const MAX_EDITS = 3;

/** A name without its letter case, spaces, hyphens and underscores: `Max Speed` and `maxSpeed` fold alike. */
export function foldName(name: string): string {
  return name.replace(/[\s_-]/g, '').toLowerCase();
}

const sorted = (name: string): string => name.split('').sort().join('');

/** The edits between two names, or any number above `limit` if there are more. Two swapped letters are one edit. */
function countEdits(a: string, b: string, limit: number): number {
  const edits = leven(a, b, { maxDistance: limit + 2 });
  return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}

/** The known name that is the fewest edits from `name`, if those change at most `share` of its letters. */
function nearestWithin(share: number, name: string, known: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    const limit = Math.min(MAX_EDITS, Math.floor(share * Math.max(name.length, candidate.length)));
    const edits = countEdits(typed, candidate.toLowerCase(), limit);
    if (edits <= limit && edits < least) [nearest, least] = [candidate, edits];
  }
  return nearest;
}

/** The known name that `name` is most likely a misspelling of, whatever the letter case; undefined if none is near. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  return nearestWithin(1 / 3, name, known);
}

/**
 * Whether two near names differ as a slip of the hand does: by letter case, or by letters left out, added or swapped
 * within. `balls` beside `walls`, and `shots` or `shot2` beside `shot`, are more likely names in their own right.
 */
export function isSlip(name: string, known: string): boolean {
  const [a, b] = [name.toLowerCase(), known.toLowerCase()];
  if (a.length === b.length) return sorted(a) === sorted(b);
  return a[0] === b[0] && !a.startsWith(b) && !b.startsWith(a);
}

/**
 * A sentence, with its leading space, that offers the nearest known name; empty if none is near. It reaches a little
 * further than `nearestName`, as `name` is already known to be wrong.
 */
export function suggestName(name: string, known: Iterable<string>): string {
  const nearest = nearestWithin(0.45, name, known);
  return nearest === undefined ? '' : ` The nearest known name is "${nearest}".`;
}

/** As `suggestName`, for keys that may hold folders or a prefix: `inn` is near `town/inn`, and so is `inn.tmx`. */
export function suggestKey(key: string, known: Iterable<string>): string {
  const lastPartOf = (path: string): string => path.slice(path.search(/[^./\\]*$/));
  const keys = [...known];
  const near = nearestWithin(0.45, lastPartOf(key.replace(/\.(?:tm[xj]|json|xml)$/i, '')), keys.map(lastPartOf));
  const namesakes = keys.filter((each) => lastPartOf(each) === near);
  if (namesakes.length === 0) return suggestName(key, keys);
  return suggestName(key, namesakes) || suggestName(namesakes[0], namesakes);
}
