import { Controller } from '../../systems/controller/controller.js';
import type { MapGeometry } from '../../tilemap/map-geometry.js';
import { mapFrame, wallCells } from '../../tilemap/map-grid.js';
import { cellOf, indexAt, type CellFrame } from '../../pathfinding/grid/cell-frame.js';
import { cellUnder } from '../../pathfinding/grid/cell-pixels.js';
import { MoveTable } from '../../pathfinding/grid/move-table.js';
import { Regions } from '../../pathfinding/grid/regions.js';
import type { TiledMap } from '../../tiled/model.js';
import { isWallLayer } from '../../tilemap/wall-rules.js';
import { formatCount } from '../format-numbers.js';
import type { Findings } from './findings.js';
import type { MapActor } from './map-actors.js';
import { isPickup, isWalker } from './starts.js';

/** How many empty regions a message names. */
const LISTED = 5;

interface Region {
  readonly firstCell: number;
  cells: number;
  touchesEdge: boolean;
  readonly actors: MapActor[];
}

/** The connected regions of open cells. Only walls divide them: a `BlockingArea` or a solid actor may be a door. */
function regionsOf(frame: CellFrame, geometry: MapGeometry, actors: readonly MapActor[]): Region[] {
  const { width, height, isLooping } = frame;
  const { labels } = new Regions(
    new MoveTable({ width, height, isLooping, directions: 4, blocked: wallCells(frame, geometry) }),
  );
  const regions = new Map<number, Region>();
  labels.forEach((label, cell) => {
    if (label === 0) return;
    let region = regions.get(label);
    if (!region) regions.set(label, (region = { firstCell: cell, cells: 0, touchesEdge: false, actors: [] }));
    region.cells++;
    region.touchesEdge ||= cell < width || cell >= width * (height - 1) || (cell + 1) % width <= 1;
  });
  for (const each of actors) {
    const { x, y } = cellUnder(frame, each.actor);
    regions.get(labels[indexAt(frame, x, y)])?.actors.push(each);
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
  const frame = mapFrame(map, geometry);
  const concerned = actors.filter(({ actor }) => isWalker(actor) || isPickup(actor));
  const [field, ...others] = regionsOf(frame, geometry, concerned).sort(byImportance);
  const describe = ({ cells, firstCell }: Region): string => {
    const { x, y } = cellOf(frame, firstCell);
    return `${formatCount(cells, 'cell')} from (${x}, ${y})`;
  };
  for (const region of others.filter((each) => each.actors.length > 0)) {
    const [{ object, actor }, ...more] = region.actors;
    const company = more.length > 0 ? `, with ${formatCount(more.length, 'more actor')},` : '';
    const problem = `"${object.name || actor.className}" is${company} in a region that walls cut off from the rest`;
    findings.warn(`${problem}: ${describe(region)}. Open a way, unless that is meant.`, object.place);
  }
  // If the field is walled in, an empty region at the map's edge is only margin, and is not reported.
  const empty = others.filter((region) => region.actors.length === 0 && (field.touchesEdge || !region.touchesEdge));
  if (empty.length === 0) return;
  const list = empty.slice(0, LISTED).map(describe).join('; ') + (empty.length > LISTED ? '; and more' : '');
  const problem = `Walls cut off ${formatCount(empty.length, 'empty region')} from the rest: ${list}.`;
  findings.warn(`${problem} Open a way, or fill in with wall.`, map.layers.find(isWallLayer)?.place);
}
