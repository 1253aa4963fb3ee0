// Shadow maps against the level's own ray casts, which find their walls in another way.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FAR, RAY_OFFSET, RAYS, RAYS_A_RADIAN, ShadowCaster } from '../../../plugins/phaser/lights/shadow-caster.js';
import { WallEdges } from '../../../plugins/phaser/lights/wall-edges.js';
import { startLevel } from '../../level/start-level.js';
import { makeMap } from '../../maps/make-map.js';

const RADIUS = 200;

/** Gives the call that lists a lamp's rays: the point at a distance along each, and its distances into and out of a wall. */
function casterOf(level) {
  const walls = new WallEdges(level.simulation.tiles.geometry);
  level.simulation.tiles.listeners.add(walls);
  return (lamp) => {
    const shadows = new Uint16Array(2 * RAYS);
    new ShadowCaster(walls).cast(lamp, RADIUS, shadows);
    return Array.from({ length: RAYS }, (_, ray) => {
      const angle = (ray + RAY_OFFSET) / RAYS_A_RADIAN;
      const at = (distance) => ({ x: lamp.x + distance * Math.cos(angle), y: lamp.y + distance * Math.sin(angle) });
      return { at, entry: (shadows[2 * ray] * RADIUS) / FAR, exit: (shadows[2 * ray + 1] * RADIUS) / FAR };
    });
  };
}

const STAGGER = ' staggeraxis="y" staggerindex="odd" hexsidelength="16" orientation=';
const cell = fc.constantFrom('.', '.', '.', '#');
const plans = fc.array(fc.string({ unit: cell, minLength: 20, maxLength: 20 }), { minLength: 20, maxLength: 20 });
const place = fc.integer({ min: 0, max: 19 });

test.each([
  ['orthogonal', false],
  ['orthogonal', true],
  ['isometric', false],
  ['staggered', false],
  ['hexagonal', false],
])('on an edited %s map, looping: %s, light ends where a ray meets a wall', async (orientation, IsLooping) => {
  const check = async (rows, x, y) => {
    const map = makeMap(rows, { orientation, properties: { IsLooping } }).replace(' orientation=', STAGGER);
    const { level } = await startLevel(map);
    const cast = casterOf(level);
    const lamp = level.map.cellCenter(x, y);
    cast(lamp);
    level.layer('Collision').setTile(x, y, 0);
    level.layer('Collision').setTile((x + 1) % 20, y, 2);
    const isWall = (point) => {
      const cell = level.map.cellAt(point.x, point.y);
      return level.layer('Collision').tileAt(cell.x, cell.y) !== undefined;
    };
    const wrong = cast(lamp).filter(({ at, entry, exit }) => {
      const hit = level.collision.raycast(lamp, at(RADIUS));
      if (hit?.isEdge) return entry < hit.distance - 0.05;
      if (Math.abs(entry - (hit?.distance ?? RADIUS)) > 0.05) return true;
      // Between the two all is wall, and no seam between two cells counts as the far side.
      const isSolid = exit - entry < 0.1 || [0.1, 0.5, 0.9].every((part) => isWall(at(entry + part * (exit - entry))));
      return !isSolid || (!IsLooping && exit < RADIUS - 0.1 && isWall(at(exit + 0.004)));
    });
    expect(wrong).toHaveLength(0);
  };
  await fc.assert(fc.asyncProperty(plans, place, place, check), { numRuns: 6, endOnFailure: true });
});

test('a line stops light at once, water does not, and a lamp on or in a wall shines away from it', async () => {
  const shapes = [
    {
      x: 200,
      y: 0,
      shape: 'polyline',
      points: [
        [0, 0],
        [0, 300],
      ],
    },
    { x: 150, y: 0, width: 20, height: 300, properties: { CollisionLayer: 'water' } },
  ];
  const { level } = await startLevel(Array(10).fill('#.#.......'), { shapes });
  const cast = casterOf(level);
  const rightAndLeft = (x) =>
    [0, RAYS / 2].map((ray) => cast({ x, y: 150 })[ray]).map(({ entry, exit }) => [entry, exit].map(Math.round));
  expect(rightAndLeft(96)).toEqual([
    [104, 104],
    [0, 32],
  ]);
  expect(rightAndLeft(80)).toEqual([
    [120, 120],
    [48, 80],
  ]);
});
