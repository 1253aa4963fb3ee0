import { WALL_LAYER_NAME } from '../../collision/collision-layers.js';
import { contains, grown, type Point } from '../../geometry/shapes.js';
import { Controller } from '../../systems/controller/controller.js';
import type { MapGeometry } from '../../tilemap/map-geometry.js';
import { mapFrame, wallCells } from '../../tilemap/map-grid.js';
import { indexOfTile, tileOf, type CellFrame } from '../../pathfinding/grid/cell-frame.js';
import { BitGrid } from '../../pathfinding/grid/bit-grid.js';
import type { Patch } from '../../pathfinding/grid/regions.js';
import { WalkGrid } from '../../pathfinding/grid/walk-grid.js';
import { toBoolean } from '../../tiled/fields.js';
import type { Classed, TiledMap } from '../../tiled/model.js';
import { findSetting } from '../../tiled/properties.js';
import { isWallLayer } from '../../tilemap/wall-rules.js';
import { formatCount } from '../format-numbers.js';
import type { Findings } from './findings.js';
import type { MapActor } from './map-actors.js';
import { isPickup, isStoppedBy, isWalker } from './starts.js';

/** How many empty regions a message names. */
const LISTED = 5;

interface Region {
  readonly firstCell: number;
  cells: number;
  touchesEdge: boolean;
  readonly actors: MapActor[];
}

function mayOpen({ properties }: Classed): boolean {
  return toBoolean(findSetting(properties, 'MayOpen')?.[1]) === true;
}

/** Whether play may clear a cell: one of its tiles has the property `MayOpen`, or is on a layer that has. */
function opensInPlay({ layers }: TiledMap, { x, y }: Point): boolean {
  return layers.some((layer) => {
    const tile = layer.kind === 'tiles' && layer.tileAt(x, y);
    return tile && (mayOpen(tile) || mayOpen(layer));
  });
}

/**
 * The connected regions of open cells. Only solid cells that stop every walker divide them: a `BlockingArea` or a solid
 * actor may be a door.
 */
function regionsOf(map: TiledMap, frame: CellFrame, geometry: MapGeometry, actors: readonly MapActor[]): Region[] {
  const { width, height, tiling, tiles } = frame;
  const walkers = actors.filter(({ actor }) => isWalker(actor));
  const stopsAll = (layer: string): boolean =>
    walkers.length > 0 && walkers.every(({ actor, isGuessed }) => !isGuessed && isStoppedBy(actor, layer));
  const dividing = new Set([WALL_LAYER_NAME, ...geometry.collisionLayers.filter(stopsAll)]);
  const walls = wallCells(
    frame,
    geometry,
    (kind, isShape) => !isShape && !kind.oneWay && dividing.has(kind.collisionLayer),
  ).map((isWall, cell) => isWall && Number(!opensInPlay(map, tileOf(frame, cell))));
  const grid = new WalkGrid(
    { ...frame, directions: tiling.isHexagonal ? 6 : 4 },
    BitGrid.from(width, height, (x, y) => !walls[y * width + x]),
  );
  const innerTiles = grown(tiles, -1);
  const regions = new Map<Patch, Region>();
  walls.forEach((isWall, cell) => {
    if (isWall) return;
    const root = grid.regions.regionOf(cell);
    let region = regions.get(root);
    if (!region) regions.set(root, (region = { firstCell: cell, cells: 0, touchesEdge: false, actors: [] }));
    region.cells++;
    region.touchesEdge ||= !contains(innerTiles, tileOf(frame, cell));
  });
  for (const each of actors) {
    const { x, y } = tiling.cellAt(each.actor.x, each.actor.y);
    const cell = indexOfTile(frame, x, y);
    if (walls[cell] === 0) regions.get(grid.regions.regionOf(cell))?.actors.push(each);
  }
  return [...regions.values()];
}

function hasPlayer({ actors }: Region): boolean {
  return actors.some(({ actor }) => actor.has(Controller));
}

/** Sorts the playing field first: a region with the player, then one with any actor, then the larger. */
function byImportance(a: Region, b: Region): number {
  const rank = (region: Region): number => (hasPlayer(region) ? 2 : Math.min(region.actors.length, 1));
  return rank(b) - rank(a) || b.cells - a.cells;
}

/** Warns of the open cells that walls cut off from the playing field. A teleport may lead there, so it is no error. */
export function checkCutOff(
  map: TiledMap,
  geometry: MapGeometry,
  actors: readonly MapActor[],
  findings: Findings,
): void {
  if (mayOpen(map)) return;
  const frame = mapFrame(map, geometry);
  const concerned = actors.filter(({ actor }) => isWalker(actor) || isPickup(actor));
  const [field, ...others] = regionsOf(map, frame, geometry, concerned).sort(byImportance);
  const describe = ({ cells, firstCell }: Region): string => {
    const { x, y } = tileOf(frame, firstCell);
    return `${formatCount(cells, 'cell')} from (${x}, ${y})`;
  };
  for (const region of others.filter((each) => each.actors.length > 0)) {
    const [{ object, actor }, ...more] = region.actors;
    const company = more.length > 0 ? `, with ${formatCount(more.length, 'more actor')},` : '';
    const problem = `"${object.name || actor.className}" is${company} in a region that walls cut off from the rest`;
    findings.warn(
      `${problem}: ${describe(region)}. Open a way or, if play opens one, give the wall's tile the bool property MayOpen.`,
      object.place,
    );
  }
  // If the field is walled in, an empty region at the map's edge is only margin, and is not reported.
  const empty = others.filter((region) => region.actors.length === 0 && (field.touchesEdge || !region.touchesEdge));
  if (empty.length === 0) return;
  const list = empty.slice(0, LISTED).map(describe).join('; ') + (empty.length > LISTED ? '; and more' : '');
  const problem = `Walls cut off ${formatCount(empty.length, 'empty region')} from the rest: ${list}.`;
  findings.warn(`${problem} Open a way, or fill in with wall.`, map.layers.find(isWallLayer)?.place);
}
