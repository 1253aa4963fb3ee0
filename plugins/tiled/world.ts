import { refuse } from '../errors/warnings.js';
import type { Point } from '../geometry/shapes.js';

/** A map of a world. `x` and `y` are where the map's own 0, 0 lies, in pixels. */
export interface WorldMap extends Readonly<Point> {
  /** As the world names the file. */
  readonly fileName: string;
  /** The key of its level: `fileName` without the extension. */
  readonly key: string;
  /** For a map outside the world's folder, other names for `key`: `../maps/inn` is also `maps/inn` and `inn`. */
  readonly shortKeys: readonly string[];
  readonly path: string;
}

/** The maps of a `.world` file, in the order of the file. */
export type World = readonly WorldMap[];

/** Where the maps that a world's patterns stand for are listed, for browsers, which cannot list a folder. */
export function listingPathOf(worldPath: string): string {
  return `${worldPath}.json`;
}

/** The key of the one map of the worlds that has `name` as a short key, or else `name`. */
export function fullKeyOf(name: string, worlds: Iterable<World>): string {
  const maps = [...worlds].flat().filter(({ shortKeys }) => shortKeys.includes(name));
  return maps.length > 0 && maps.every(({ key }) => key === maps[0].key) ? maps[0].key : name;
}

/** Refuses a world's map whose key holds the map of another `file`. */
export function checkWorldKey({ key, path }: WorldMap, file: string | undefined): void {
  if (file !== path) refuse(`Its key in the world is "${key}", which ${file} has already. Rename one.`, { file: path });
}
