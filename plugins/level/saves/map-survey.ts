// When Tiled grows a map on its left or top, all its content moves. A save keeps a sample of the tiles and objects, and
// a restore looks for the shift under which most of that sample is found again.
import type { MapSurvey } from '../../actors/saved-level.js';
import { hash } from '../../geometry/hash.js';
import type { Point } from '../../geometry/shapes.js';
import type { TiledMap } from '../../tiled/model.js';

/** How many cells are looked at for a change of tile, and how many cells and objects a survey keeps. */
const MOST_PROBED = 2048;
const MOST_KEPT = 32;
/** If a map has changed size by more than this across or down, only some shifts in that range are tried. */
const WIDEST_SEARCH = 64;

/** How far a map's content has moved, in cells and in pixels. */
export interface MapShift {
  readonly cells: Readonly<Point>;
  readonly pixels: Readonly<Point>;
}

export const NO_SHIFT: MapShift = { cells: { x: 0, y: 0 }, pixels: Object.freeze({ x: 0, y: 0 }) };

/** A hash of a cell's tiles that outlasts new layers and the renumbering of tilesets. */
function tilesAt({ layers }: TiledMap, x: number, y: number): number {
  let sum = 0;
  for (const layer of layers) {
    const tile = layer.kind === 'tiles' ? layer.tileAt(x, y) : undefined;
    if (tile) sum = hash(sum + tile.id + 1);
  }
  return sum & 0xffff;
}

export function surveyOf(map: TiledMap): MapSurvey {
  const { width, height } = map;
  const count = map.isInfinite ? 0 : width * height;
  const cells: [number, number, number][] = [];
  for (let probe = 0; probe < Math.min(count, MOST_PROBED) && cells.length < MOST_KEPT; probe++) {
    // Steps of a large prime spread the probes over the map, and reach no cell twice.
    const cell = (probe * 1_000_003) % count;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const own = tilesAt(map, x, y);
    for (const [nextX, nextY] of [
      [x + 1, y],
      [x, y + 1],
    ]) {
      const next = nextX < width && nextY < height ? tilesAt(map, nextX, nextY) : own;
      if (next !== own) cells.push([x, y, own], [nextX, nextY, next]);
    }
  }
  const stride = Math.ceil(map.objects.length / MOST_KEPT);
  const objects = map.objects.filter(({ id }, index) => id > 0 && index % stride === 0);
  const { x, y } = map.cellCenter(0, 0);
  return {
    size: [width, height],
    origin: [x, y],
    cells,
    objects: objects.map(({ id, pose }) => [id, pose.x || 0, pose.y || 0]),
    classes: [...new Set(map.objects.map(({ className }) => className.trim()))],
  };
}

/** The whole numbers from 0 to `growth`, or of a wide range its ends and middle. */
function shiftsWithin(growth: number): number[] {
  if (!(Math.abs(growth) <= WIDEST_SEARCH)) return [0, Math.floor(growth / 2), growth];
  return Array.from({ length: Math.abs(growth) + 1 }, (_, index) => Math.min(0, growth) + index);
}

/** How far a map's content has moved since a survey; undefined if its size has changed, and no one shift fits best. */
export function findShift(survey: MapSurvey, map: TiledMap): MapShift | undefined {
  const [growthX, growthY] = [map.width - survey.size[0], map.height - survey.size[1]];
  if (map.isInfinite || (growthX === 0 && growthY === 0)) return NO_SHIFT;
  const [originX, originY] = survey.origin;
  const moves = survey.objects.slice(0, MOST_KEPT).flatMap(([id, x, y]) => {
    const pose = map.object(id)?.pose;
    return pose ? { x: pose.x - x, y: pose.y - y } : [];
  });
  const inRange = shiftsWithin(growthX).flatMap((x) => shiftsWithin(growthY).map((y) => ({ x, y })));
  const isBetween = (value: number, growth: number): boolean => value * (growth - value) >= 0;
  const isInRange = ({ x, y }: Point): boolean => isBetween(x, growthX) && isBetween(y, growthY);
  const suggested = moves.map(({ x, y }) => map.cellAt(originX + x, originY + y));
  const candidates = new Map([...inRange, ...suggested].map((cells) => [`${cells.x} ${cells.y}`, cells]));
  const scored = [...candidates.values()].map((cells) => {
    const centre = map.cellCenter(cells.x, cells.y);
    const pixels = { x: centre.x - originX, y: centre.y - originY };
    const marks = survey.cells
      .slice(0, 2 * MOST_KEPT)
      .map(([x, y, tiles]) => ({ x: x + cells.x, y: y + cells.y, tiles }));
    const onMap = marks.filter(({ x, y }) => x >= 0 && y >= 0 && x < map.width && y < map.height);
    const found =
      onMap.filter(({ x, y, tiles }) => tilesAt(map, x, y) === tiles).length +
      moves.filter(({ x, y }) => Math.abs(x - pixels.x) + Math.abs(y - pixels.y) < 0.01).length;
    // A map may grow on one side as it shrinks on the other, but one moved object does not show that.
    return { cells, pixels, found: isInRange(cells) ? found : found - 1, sought: onMap.length + moves.length };
  });
  const [best, second] = scored.sort((a, b) => b.found - a.found);
  return best.found > second.found && 2 * best.found >= best.sought ? best : undefined;
}
