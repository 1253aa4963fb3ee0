import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf, distancesFrom, plans } from '../../pathfinding/plain-routes.js';
import { Ball, Box, centerOf, chaseLevel, Player, Wisp } from './chase-level.js';

const numRuns = 25;

/** A map with the player's cell, and one that has a route to it and is not among the nearest. */
const chases = fc
  .tuple(plans(18, 4), fc.nat(), fc.nat())
  .map(([plan, a, b]) => {
    const cells = cellsOf(plan);
    const to = cells[a % cells.length];
    const distances = distancesFrom(plan, to);
    const starts = cells.filter(({ x, y }) => distances[y][x] > 2 && distances[y][x] < Infinity);
    const from = starts[b % starts.length];
    return { plan, to, from, pixels: from && 32 * distances[from.y][from.x] };
  })
  .filter(({ from }) => from !== undefined);

const offset = fc.record({ x: fc.integer({ min: -10, max: 10 }), y: fc.integer({ min: -10, max: 10 }) });

describe.each(['live', 'cache'])('on random maps, by %s', (source) => {
  test.each([
    ['a circle of one tile', Ball, {}],
    ['a box of one tile', Box, {}],
    ['a small circle', Ball, { radius: 7 }],
    ['a small box', Box, { colliderWidth: 20, colliderHeight: 26 }],
    ['a slow box', Box, { maxSpeed: 45 }],
    ['a fast circle', Ball, { maxSpeed: 600 }],
    ['a very fast box', Box, { maxSpeed: 5000, accel: 1e6 }],
    ['a box that moves by cell', Box, { movesByCell: true }],
  ])('%s reaches a standing player within 1.5 times the travel time and a second', (_, Class, settings) =>
    fc.assert(
      fc.asyncProperty(chases, offset, async ({ plan, from, to, pixels }, { x, y }) => {
        const { level, run } = await chaseLevel(plan, { source });
        const player = level.actors.spawn(Player, centerOf(to));
        if (x % 2) Object.assign(player, { radius: 6, x: player.x + x, y: player.y + y });
        const { maxSpeed } = level.actors.spawn(Class, { ...centerOf(from), ...settings });
        expect(run((1.5 * pixels) / maxSpeed + 1, () => player.hits > 0)).toBeLessThan(Infinity);
        expect(level.paths.source).toBe(source);
      }),
      { numRuns },
    ),
  );
});

test.each([
  ['a circle', Ball, {}, 1.5],
  ['a box', Box, {}, 1.5],
  ['a body with no collider', Wisp, {}, 1.5],
  ['a circle with slow acceleration', Ball, { accel: 200, decel: 0 }, 6],
  ['a box with slow acceleration', Box, { accel: 200, decel: 50 }, 6],
  ['a box that is faster than it can brake', Box, { maxSpeed: 100_000 }, 1.5],
])('on random maps, %s comes to rest exactly on the point of its moveTo', (_, Class, settings, slack) =>
  fc.assert(
    fc.asyncProperty(chases, async ({ plan, from, to, pixels }) => {
      const { level, run, travel } = await chaseLevel(plan);
      const actor = level.actors.spawn(Class, { ...centerOf(from), ...settings });
      const journey = actor.moveTo(centerOf(to));
      run((slack * pixels) / 200 + 1, () => {
        expect(level.paths.isOpen(level.paths.cellAt(actor))).toBe(true);
        return journey.status !== 'moving';
      });
      expect(journey.status).toBe('arrived');
      expect(level.distance(actor, centerOf(to))).toBeLessThan(0.01);
      expect(travel(actor, 0.2)).toBe(0);
    }),
    { numRuns },
  ),
);
