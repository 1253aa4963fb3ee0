import { hasCollider, isChaser } from '../../../systems/colliders/body-traits.js';
import { boundsOf, intersectionOf, translated, type Point, type Shape } from '../../../geometry/shapes.js';
import type { Level } from '../../../level/level.js';
import { colliderShape } from '../../../systems/colliders/collider-shape.js';
import { indexOfTile } from '../../../pathfinding/grid/cell-frame.js';
import type { NavGrid } from '../../../pathfinding/grid/nav-grid.js';
import { exitSideOf } from '../../../tilemap/level-walls.js';
import { MapOutline } from '../../../tilemap/map-outline.js';
import { isPlainWall } from '../../../tilemap/wall-rules.js';
import type { DebugOverlay } from '../../plugin/debug-switches.js';
import type { Pen } from './pen.js';
import type { StepProbe } from './step-probe.js';

/** What debug mode knows of a running level. */
export interface Subject {
  readonly level: Level;
  readonly probe: StepProbe;
  /** Undefined if the map can have no routes. */
  readonly navGrid: NavGrid | undefined;
}

/** One step's move is a few pixels, so a sweep is drawn this many times as long. */
const SWEEP_SCALE = 10;
/** In pixels of the page. */
const NORMAL_LENGTH = 16;
const SMALLEST_CELL = 4;
/** More would be neither readable nor quick. */
const MOST_LABELS = 200;
const MOST_ROUTES = 200;
/** A larger map would be too slow to merge after each edit, so its walls are shown block by block. */
const MOST_MERGED_CELLS = 256 * 256;

function grid(pen: Pen, { navGrid }: Subject): void {
  if (!navGrid) return;
  navGrid.applyChanges();
  const { view, pixel } = pen;
  const { frame } = navGrid;
  const { tiling } = frame;
  if (tiling.breadth < SMALLEST_CELL * pixel) return;
  const { x: left, y: top, width, height } = intersectionOf(tiling.cellsNear(view), frame.tiles);
  const shrink = 1 - pixel / tiling.breadth;
  const points = tiling.sides.map(({ from }) => ({ x: from.x * shrink, y: from.y * shrink }));
  for (const isBlocked of [false, true]) {
    for (let row = top; row < top + height; row++) {
      for (let column = left; column < left + width; column++) {
        if (navGrid.grid.isBlocked(indexOfTile(frame, column, row)) !== isBlocked) continue;
        const { x, y } = tiling.centerOf(column, row);
        pen.shape(translated({ kind: 'polygon', points, isClosed: true }, x, y));
      }
    }
    pen.paint(undefined, isBlocked ? '#0008' : '#3cf4');
  }
}

function walls(pen: Pen, { level }: Subject): void {
  const isSmall =
    level.map.tiling.isSquare && level.map.tileBounds.width * level.map.tileBounds.height <= MOST_MERGED_CELLS;
  const others: Shape[] = [];
  const oneWays: [Shape, Point][] = [];
  level.simulation.tiles.geometry.forEachWall(pen.view, (shape, kind) => {
    if (kind.oneWay) oneWays.push([shape, kind.oneWay]);
    else if (!isPlainWall(kind)) others.push(shape);
    else if (!isSmall) pen.shape(shape);
  });
  if (isSmall) {
    for (const wall of level.walls) pen.shape({ kind: 'rect', ...wall });
    for (const shape of level.wallShapes) pen.shape(shape);
  }
  pen.paint('#f44', '#f444');
  for (const shape of others) pen.shape(shape);
  pen.paint('#48f', '#48f4');
  for (const [shape, way] of oneWays) {
    const { x, y, width, height } = boundsOf(shape);
    pen.shape(exitSideOf(shape, way));
    pen.line({ x: x + width / 2, y: y + height / 2 }, (way.x * width) / 2, (way.y * height) / 2);
  }
  pen.paint('#fa2');
  const { tiling, tileBounds } = level.map;
  if (!tiling.isSquare)
    new MapOutline(tiling, tileBounds).forEachSide(pen.view, (from, dx, dy) => pen.line(from, dx, dy));
  else if (level.bounds && !level.isLooping) pen.shape({ kind: 'rect', ...level.bounds });
  pen.paint('#f44');
}

function colliders(pen: Pen, { level }: Subject): void {
  const actors = level.actors.all().filter(hasCollider);
  for (const isSensor of [false, true]) {
    for (const actor of actors) {
      if (!actor.active || !actor.collides || actor.isSensor !== isSensor) continue;
      const { x, y } = level.drawnPosition(actor);
      pen.shape(translated(colliderShape(actor), x - actor.x, y - actor.y));
    }
    pen.paint(isSensor ? '#fe3' : '#3f6');
  }
}

function routes(pen: Pen, { level }: Subject): void {
  const chasers = level.actors
    .all()
    .filter(isChaser)
    .filter((actor) => pen.sees(actor, actor.width));
  for (const route of chasers.slice(0, MOST_ROUTES).map((actor) => actor.plannedRoute())) {
    route.slice(1).forEach((to, index) => pen.line(to, route[index].x - to.x, route[index].y - to.y));
    if (route.length > 1) pen.dot(route[route.length - 1]);
  }
  pen.paint('#f6f');
}

function sweeps(pen: Pen, { level, probe }: Subject): void {
  if (!probe.sweeps) return;
  const { x, y, dx, dy } = probe.sweeps;
  for (let id = 0; id < x.length; id++) {
    if (dx[id] !== 0 || dy[id] !== 0) pen.line({ x: x[id], y: y[id] }, dx[id] * SWEEP_SCALE, dy[id] * SWEEP_SCALE);
  }
  pen.paint('#fff');
  const { hits } = level.simulation.world;
  const length = NORMAL_LENGTH * pen.pixel;
  for (let index = 0; index < hits.count; index++) {
    const point = { x: hits.x[index], y: hits.y[index] };
    pen.dot(point);
    pen.line(point, hits.normalX[index] * length, hits.normalY[index] * length);
  }
  pen.paint('#f90', '#f90');
}

function positions(pen: Pen, { level }: Subject): void {
  const actors = level.actors.all().filter((actor) => actor.active && pen.sees(actor));
  for (const actor of actors) pen.dot(level.drawnPosition(actor));
  pen.paint('#000', '#fff');
  for (const actor of actors.slice(0, MOST_LABELS)) {
    const { x, y } = level.drawnPosition(actor);
    const above = Math.min(actor.height / 2, y - pen.view.y - 28 * pen.pixel);
    pen.label([actor.name, `${Math.round(actor.x)}, ${Math.round(actor.y)}`], { x, y: y - above });
  }
}

/** What draws each overlay, bottom first. */
export const OVERLAYS: ReadonlyMap<DebugOverlay, (pen: Pen, subject: Subject) => void> = new Map([
  ['grid', grid],
  ['walls', walls],
  ['routes', routes],
  ['colliders', colliders],
  ['sweeps', sweeps],
  ['positions', positions],
]);
