import { ignoreWarning } from '../../errors/warnings.js';
import { contains, intersectionOf, type Point } from '../../geometry/shapes.js';
import type { TiledMap } from '../../tiled/model.js';
import { edgeOf } from '../../tiled/projection.js';
import { readMap } from '../../tiled/read-map.js';
import { listingPathOf } from '../../tiled/world.js';
import { DiskFiles } from '../disk-files.js';
import { readDiskWorld, storedListing } from '../worlds.js';
import type { Findings } from './findings.js';
import { placeOfMention, problemOfMissing } from './references.js';

/** A map at its place in a world. */
interface PlacedMap extends Point {
  readonly map: TiledMap;
}

/** Whether the centre of a cell on the rim of one map lies on another. */
function reachesInto(a: PlacedMap, b: PlacedMap): boolean {
  const { x: left, y: top, width, height } = a.map.tileBounds;
  for (let y = top; y < top + height; y++) {
    const isRim = y === top || y === top + height - 1;
    for (let x = left; x < left + width; x += isRim ? 1 : Math.max(width - 1, 1)) {
      const center = a.map.cellCenter(x, y);
      if (contains(b.map.tileBounds, b.map.cellAt(center.x + a.x - b.x, center.y + a.y - b.y))) return true;
    }
  }
  return false;
}

/** Maps whose cells are not square can meet edge to edge while their boxes overlap. */
function overlap(a: PlacedMap, b: PlacedMap): boolean {
  const [one, other] = [edgeOf(a.map), edgeOf(b.map)];
  if (!one || !other) return false;
  const shared = intersectionOf(one, { ...other, x: other.x + b.x - a.x, y: other.y + b.y - a.y });
  if (shared.width * shared.height === 0) return false;
  return (a.map.tiling.isSquare && b.map.tiling.isSquare) || reachesInto(a, b) || reachesInto(b, a);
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
  const earlier = new Map<string, PlacedMap>();
  for (const { fileName, path, x, y } of maps) {
    const place = await placeOfMention(file, path);
    const problem = await problemOfMissing('map', path);
    if (problem) {
      findings.error(problem, place);
      continue;
    }
    paths.push(path);
    // The map's own check says what is wrong with it.
    const map = await readMap(path, files, { warn: ignoreWarning }).catch(() => null);
    if (!map) continue;
    const placed = { map, x, y };
    for (const [otherName, other] of earlier) {
      if (overlap(placed, other))
        findings.warn(`${fileName} overlaps ${otherName}. Move one, so that their edges meet.`, place);
    }
    earlier.set(fileName, placed);
  }
  return paths;
}
