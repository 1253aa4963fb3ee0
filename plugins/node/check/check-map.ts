import { stat } from 'node:fs/promises';
import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import { cachePathOf } from '../../files/paths.js';
import { mapGeometry, type MapGeometry } from '../../tilemap/map-geometry.js';
import { mapGrid } from '../../tilemap/map-grid.js';
import type { TiledMap } from '../../tiled/model.js';
import { readMap } from '../../tiled/read-map.js';
import { examineCache } from '../cache/refresh-cache.js';
import { DiskFiles } from '../disk-files.js';
import { checkCutOff } from './cut-off.js';
import type { Findings } from './findings.js';
import { checkActors } from './map-actors.js';
import { checkReferences, placeOfMention, problemOfMissing } from './references.js';
import type { KnownTypes } from './stand-ins.js';
import { checkStarts } from './starts.js';

/** Notes the files that were asked for and do not exist. */
class WatchedFiles extends DiskFiles {
  readonly missing: string[] = [];

  override async read(path: string): Promise<Uint8Array | null> {
    const bytes = await super.read(path);
    if (!bytes) this.missing.push(path);
    return bytes;
  }
}

/** Undefined if the map cannot be read. A missing tileset is reported where the map names it. */
async function read(project: string | undefined, findings: Findings): Promise<TiledMap | undefined> {
  const files = new WatchedFiles();
  // A level starts without a missing template, but it is a broken reference all the same.
  const warn: Warn = (problem, place) =>
    (files.missing.some((path) => problem.includes(path)) ? findings.error : findings.warn)(problem, place);
  try {
    return await readMap(findings.file, files, { warn, project });
  } catch (error) {
    const path = error instanceof LevelKitError ? files.missing.find((each) => each === error.place.file) : undefined;
    const place = path && (await placeOfMention(findings.file, path));
    const problem = place && (await problemOfMissing('file', path));
    if (problem) findings.error(problem, place);
    else findings.caught(error);
    return undefined;
  }
}

/** A map needs no cache, but one that is there has to be of use. */
async function checkCache(map: TiledMap, geometry: MapGeometry, findings: Findings): Promise<void> {
  const target = { path: cachePathOf(map.file), grid: mapGrid(map, geometry) };
  if (!(await stat(target.path).catch(() => null))) return;
  const cache = await examineCache(target);
  if (!('problem' in cache) || cache.problem === undefined) return;
  const advice =
    cache.state === 'due' ? 'Run "levelkit build" on the map.' : 'Delete it, or run "levelkit build --force".';
  findings.error(`${cache.problem} ${advice}`, { part: target.path });
}

/** Checks the map that `findings` is about. Without `types`, only the built-in classes are known. */
export async function checkMap(
  types: KnownTypes | undefined,
  project: string | undefined,
  findings: Findings,
): Promise<void> {
  const map = await read(project, findings);
  if (!map) return;
  await checkReferences(map, findings);
  const actors = checkActors(map, types, findings);
  const geometry = mapGeometry(map, findings.warn);
  if (!geometry.bounds) return;
  const placed = checkStarts(map, geometry, actors, findings);
  checkCutOff(map, geometry, placed, findings);
  await checkCache(map, geometry, findings);
}
