/** What `..` cannot climb out of: a URL's origin, a drive, a network share or the root. */
const ROOT = /^(?:[a-z][\w+.-]+:\/\/[^/]*\/?|[a-z]:\/|\/\/[^/]+\/|\/)/i;

/** Writes a path with forward slashes and without `.` and needless `..`. */
export function normalizePath(path: string): string {
  const slashed = path.replaceAll('\\', '/');
  const root = ROOT.exec(slashed)?.[0] ?? '';
  const segments: string[] = [];
  for (const segment of slashed.slice(root.length).split('/')) {
    if (segment === '' || segment === '.') continue;
    if (segment !== '..') segments.push(segment);
    else if (segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (root === '') segments.push(segment);
  }
  return root + segments.join('/');
}

/** The path of the file that `reference` means when `namedBy` names it. */
export function resolvePath(namedBy: string, reference: string): string {
  const slashed = reference.replaceAll('\\', '/');
  return normalizePath(ROOT.test(slashed) ? slashed : namedBy.slice(0, namedBy.lastIndexOf('/') + 1) + slashed);
}

/** Where a map's path cache lies: beside it, under its name with `.pfd`. */
export function cachePathOf(mapPath: string): string {
  return `${mapPath.replace(/\.[^./\\]*$/, '')}.pfd`;
}
