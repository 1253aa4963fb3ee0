import type { Rect } from '../../geometry/shapes.js';
import { edgeOf } from '../../tiled/projection.js';
import { readMap } from '../../tiled/read-map.js';
import { listingPathOf } from '../../tiled/world.js';
import { DiskFiles } from '../disk-files.js';
import { readDiskWorld, storedListing } from '../worlds.js';
import type { Findings } from './findings.js';
import { placeOfMention, problemOfMissing } from './references.js';

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Checks the world that `findings` is about, and returns the paths of those of its maps that exist. */
export async function checkWorld(findings: Findings): Promise<string[]> {
  const { file } = findings;
  const files = new DiskFiles();
  const { maps, listing } = await readDiskWorld(file, files, findings.warn);
  // A missing listing is no fault: the bundler plugin makes its own.
  const stored = await storedListing(file);
  if (listing !== undefined && stored !== '' && stored !== listing) {
    findings.error(`${listingPathOf(file)} is stale. Run "levelkit build" on the world.`);
  }
  const paths: string[] = [];
  const areas = new Map<string, Rect>();
  for (const { fileName, path, x, y } of maps) {
    const place = await placeOfMention(file, path);
    const problem = await problemOfMissing('map', path);
    if (problem) {
      findings.error(problem, place);
      continue;
    }
    paths.push(path);
    // The map's own check says what is wrong with it.
    const edge = await readMap(path, files, { warn: (): void => undefined }).then(edgeOf, () => null);
    if (!edge) continue;
    const area = { ...edge, x: x + edge.x, y: y + edge.y };
    for (const [other, taken] of areas) {
      if (overlap(area, taken))
        findings.warn(`${fileName} overlaps ${other}. Move one, so that their edges meet.`, place);
    }
    areas.set(fileName, area);
  }
  return paths;
}
