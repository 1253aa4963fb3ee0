import { ALL_LAYERS, CollisionWorld, WALL_LAYER } from '../../plugins/collision/collision-world.js';
import { StaticShapes } from '../../plugins/collision/static-shapes.js';
import { mergeRectangles } from '../../plugins/tilemap/merge-rectangles.js';
import { circle, polygon, rect, shapeAt } from './brute-force.js';

export const TILE = 32;
export const SOLID = {
  isEnabled: true,
  isStatic: false,
  isSensor: false,
  layer: 2,
  mask: ALL_LAYERS,
  reportsHits: false,
};

export function makeWorld({ walls = [], wallShapes = [], ...layout } = {}) {
  const shapes = [...walls.map((wall) => ({ ...wall, kind: 'rect' })), ...wallShapes];
  const set = new StaticShapes(shapes, Array(shapes.length).fill({ layer: WALL_LAYER, oneWay: null }));
  const source = { layers: WALL_LAYER, bounds: set.bounds, generation: 0, find: () => [set] };
  return new CollisionWorld({ bounds: null, isLooping: false, walls: source, cellSize: TILE, ...layout });
}

/** The bounds and walls of rows in which `#` is a wall. */
export function tiles(rows) {
  const [width, height] = [rows[0].length, rows.length];
  const solid = Uint8Array.from(rows.join(''), (cell) => Number(cell === '#'));
  const inPixels = (cells) => rect(cells.x * TILE, cells.y * TILE, cells.width * TILE, cells.height * TILE);
  return {
    bounds: inPixels({ x: 0, y: 0, width, height }),
    walls: mergeRectangles(solid, width, height).map(inPixels),
  };
}

/** Adds a body of a size: `{ radius }`, `{ width, height }` or a polygon. */
export function addBody(world, x, y, size, settings = {}) {
  const id = world.add(x, y);
  if (size.points) world.setPolygon(id, size.points, size.isClosed);
  else if (size.radius === undefined) world.setRect(id, size.width, size.height);
  else world.setCircle(id, size.radius);
  world.configure(id, { ...SOLID, ...settings });
  const body = {
    id,
    size,
    get at() {
      return { x: world.x[id], y: world.y[id] };
    },
    get shape() {
      return shapeAt(size, body.at);
    },
    wish(dx, dy) {
      world.moveX[id] = dx;
      world.moveY[id] = dy;
    },
    walk(dx, dy, steps = 1) {
      for (let step = 0; step < steps; step++) {
        body.wish(dx, dy);
        world.step();
      }
      return body.at;
    },
  };
  return body;
}

export function listed({ count, a, b, x, y, normalX, normalY }) {
  return Array.from({ length: count }, (_, i) => ({
    a: a[i],
    b: b[i],
    x: x[i],
    y: y[i],
    normal: [normalX[i], normalY[i]],
  }));
}

export function randomSize(random) {
  const length = () => (random() < 0.3 ? TILE : 1 + random() ** 2 * 50);
  return random() < 0.5 ? { radius: length() / 2 } : { width: length(), height: length() };
}

export function randomTiles(random, size, share) {
  const row = () => Array.from({ length: size }, () => (random() < share ? '#' : '.')).join('');
  return tiles(Array.from({ length: size }, row));
}

/** A circle, a rectangle, or a jagged star that is filled or left open. Half lie on a grid, where ties are common. */
export function randomShape(random, extent) {
  const snap = random() < 0.5 ? (value) => Math.round(value / 16) * 16 : (value) => value;
  const [x, y, choice] = [snap(random() * extent), snap(random() * extent), random()];
  if (choice < 0.2) return circle(x, y, 16 + snap(random() * 30));
  if (choice < 0.3) return rect(x, y, 16 + snap(random() * 60), 16 + snap(random() * 60));
  const corners = 3 + Math.floor(random() * 6);
  const corner = (_, index) => {
    const [angle, reach] = [(2 * Math.PI * (index + random() / 2)) / corners, 20 + random() * 60];
    return [snap(x + reach * Math.cos(angle)), snap(y + reach * Math.sin(angle))];
  };
  return polygon(Array.from({ length: corners }, corner), choice < 0.7);
}
