// All the checks of one map, and of one widget file.
import { stat } from 'node:fs/promises';
import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import { requireFile } from '../../files/file-source.js';
import { cachePathOf } from '../../files/paths.js';
import { mapGeometry, type MapGeometry } from '../../tilemap/map-geometry.js';
import { mapGrid } from '../../tilemap/map-grid.js';
import type { TiledMap } from '../../tiled/model.js';
import { readMap } from '../../tiled/read-map.js';
import { ANY_STRING } from '../../widgets/format/attributes.js';
import { parseWidgets } from '../../widgets/format/parse-widgets.js';
import { examineCache } from '../cache/refresh-cache.js';
import { DiskFiles } from '../disk-files.js';
import { isWidgetFile } from '../find-files.js';
import { isRuleMap } from '../rule-maps.js';
import { checkStrings, type StringTables } from './check-strings.js';
import { checkCutOff } from './cut-off.js';
import type { Findings } from './findings.js';
import { checkActors } from './map-actors.js';
import { checkImages, checkReferences, placeOfMention, problemOfMissing } from './references.js';
import type { KnownTypes } from './stand-ins.js';
import { checkStarts } from './starts.js';

/** Reads the map; undefined if that fails. A missing tileset is reported where the map names it. */
async function read(project: string | undefined, findings: Findings): Promise<TiledMap | undefined> {
  const files = new DiskFiles();
  // A level starts without a missing template, but it is a broken reference all the same.
  const warn: Warn = (problem, place) =>
    ([...files.missing].some((path) => problem.includes(path)) ? findings.error : findings.warn)(problem, place);
  try {
    return await readMap(findings.file, files, { warn, project });
  } catch (error) {
    const path = error instanceof LevelKitError ? error.place.file : undefined;
    const place = path && files.missing.has(path) && (await placeOfMention(findings.file, path));
    const problem = place && (await problemOfMissing('file', path));
    if (problem) findings.error(problem, place);
    else findings.caught(error);
    return undefined;
  }
}

/** Reports a path cache that is stale or damaged. A missing one is no fault. */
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
  if (!map.tiling.isHexagonal) await checkCache(map, geometry, findings);
}

/**
 * Checks the widget file that `findings` is about, its strings, and those of its fonts and images whose paths begin with
 * `within`. Returns whether it names strings.
 */
export async function checkWidgets(tables: StringTables, findings: Findings, within: string = ''): Promise<boolean> {
  const { file } = findings;
  const { references, root } = parseWidgets(await requireFile(new DiskFiles(), file), file, findings.warn);
  for (const { kind, path, place } of references) {
    const problem = path.startsWith(within) && (await problemOfMissing(kind, path));
    // Another font stands in for a missing one, but a HUD does not load without its images.
    if (problem) (kind === 'font' ? findings.warn : findings.error)(problem, place);
  }
  checkStrings(root, tables, findings);
  return root.names.has(ANY_STRING);
}

/**
 * Checks only that a map or a widget file loads: that it can be read, and that its images in `folder` exist. The site
 * may have its other images from elsewhere.
 */
export async function checkLoading(folder: string, project: string | undefined, findings: Findings): Promise<void> {
  if (await isWidgetFile(findings.file)) await checkWidgets(new Map(), findings, `${folder}/`);
  else if (!(await isRuleMap(findings.file, new DiskFiles()))) {
    const map = await read(project, findings);
    if (map) await checkImages(map, findings, `${folder}/`);
  }
}
