import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Actor, CircleCollider, compose, type Chase, type Point } from '../../../plugins/core.js';
import { Ball, Box, chaseLevel, Crate, Player, Wisp } from './chase-level.js';
import { distancesOver, roomFor, SPACING, type Outline, type XY } from './fine-grid.js';

class Pot extends compose(Actor, CircleCollider) {}

const FIELD = Array(10).fill('............');
const SMALL = { radius: 6 };
const wallWithDoor = (top: number, gap: number) => [
  { x: 192, y: 0, width: 8, height: top },
  { x: 192, y: top + gap, width: 8, height: 320 - top - gap },
];

/** Sends an actor to a point, and tells how that ended and how far it went. */
function walk({ level, run }: Awaited<ReturnType<typeof chaseLevel>>, actor: Actor & Chase, goal: Point) {
  const journey = actor.moveTo(goal);
  let [last, length] = [{ x: actor.x, y: actor.y }, 0];
  run(20, () => {
    [length, last] = [length + level.distance(last, actor), { x: actor.x, y: actor.y }];
    return journey.status !== 'moving';
  });
  return { status: journey.status, length };
}

describe.each([
  ['a small circle', Ball, SMALL, 12],
  ['a small box', Box, { width: 12, height: 12 }, 12],
  ['a wide circle', Ball, { radius: 25 }, 50],
  ['a wide box', Box, { width: 70, height: 40 }, 40],
  ['a sensor', Ball, { ...SMALL, isSensor: true }, 12],
  ['an actor with no collider', Wisp, {}, 22],
])('%s', (_, Class, size, width) => {
  test('passes a door a quarter of a tile wider than itself, at any offset', async () => {
    for (let top = 128; top < 160; top += 2.9) {
      const scene = await chaseLevel(FIELD, { shapes: wallWithDoor(top, width + 8) });
      const actor = scene.level.actors.spawn(Class, { x: 48, y: 48, ...size });
      expect(walk(scene, actor, { x: 336, y: 48 }).status).toBe('arrived');
    }
  });

  test('comes as near as it can to a goal behind a door that is a little too narrow', async () => {
    const scene = await chaseLevel(FIELD, { shapes: wallWithDoor(130, width - 0.8) });
    const actor = scene.level.actors.spawn(Class, { x: 48, y: 48, ...size });
    expect(walk(scene, actor, { x: 336, y: 48 }).status).toBe('unreachable');
    expect(actor.x).toBeGreaterThan(150);
    expect(actor.x).toBeLessThan(192);
  });
});

describe.each(['live', 'cache'])('by %s, a chaser takes the short way', (source) => {
  const rows = ['......#.....', '.c........p.', '......#.....', ...Array(6).fill('......#.....'), '............'];
  test.each([
    ['through a door whose wall is 0.3 px too long', rows, { x: 192, y: 0, width: 32, height: 32.3 }],
    ['over a door tile with a 2 px shape', rows, { x: 206, y: 62, width: 2, height: 2 }],
    ['past a pot in a wide door', rows.with(2, FIELD[0]), { x: 204, y: 60, width: 8, height: 8, shape: 'ellipse' }],
  ])('%s', async (_, layout, shape) => {
    const { spawn, run } = await chaseLevel(layout, { source, shapes: [shape] });
    const player = spawn(Player, 'p');
    spawn(Ball, 'c', SMALL);
    expect(run(3, () => player.hits)).toBeLessThan((1.25 * 288) / 200);
  });
});

test('a wide circle passes between the corners of two tiles', async () => {
  const scene = await chaseLevel(['....#...', '....#...', '....#...', '........', '..#.....', '..#.....', '..#.....']);
  const ball = scene.level.actors.spawn(Ball, { x: 32, y: 32, radius: 17 });
  expect(walk(scene, ball, { x: 224, y: 32 }).status).toBe('arrived');
});

test('it does so at any place on a loop, and once an edit has made the corners', async () => {
  for (let shift = 0; shift < 8; shift++) {
    const roll = <T>(items: T[]) => items.map((_, index) => items[(index + 8 - shift) % 8]);
    const rows = ['########', '#...#...', '#...#...', '#...#...', '#.###...', '#.#.....', '#.#.....', '#.#.....'];
    const scene = await chaseLevel({ rows: roll(rows.map((row) => roll([...row]).join(''))), isLooping: true });
    const at = (x: number, y: number) => ({ x: (x + shift) % 8, y: (y + shift) % 8 });
    const pixels = ({ x, y }: Point) => ({ x: 32 * x, y: 32 * y });
    const ball = scene.level.actors.spawn(Ball, { ...pixels(at(2, 2)), radius: 17 });
    expect(walk(scene, ball, pixels(at(7, 2))).status).toBe('unreachable');
    for (const { x, y } of [at(2, 4), at(3, 4), at(4, 4)]) scene.level.layer('Collision').setTile(x, y, null);
    expect(walk(scene, ball, pixels(at(7, 2))).status).toBe('arrived');
  }
});

test('a chaser sets out at once for a point inside a wall, on a large map with a prop', async () => {
  const rows = Array<string>(200)
    .fill('.'.repeat(200))
    .fill('.'.repeat(20) + '#'.repeat(180), 0, 12);
  const scene = await chaseLevel(rows, { shapes: [{ x: 1, y: 1, width: 1, height: 1 }] });
  const ball = scene.level.actors.spawn(Ball, { x: 48, y: 48, ...SMALL });
  const journey = ball.moveTo({ x: 800, y: 48 });
  expect(scene.run(1, () => ball.x > 48)).toBeLessThan(0.05);
  scene.run(5);
  expect([journey.status, ball.x]).toEqual(['unreachable', expect.closeTo(634)]);
});

test('a gap counts across the seam of a loop', async () => {
  const shapes = [...wallWithDoor(130, 20).map((wall) => ({ ...wall, x: -4 })), ...wallWithDoor(160, 0)];
  const scene = await chaseLevel({ rows: FIELD, isLooping: true }, { shapes });
  const { status, length } = walk(scene, scene.level.actors.spawn(Ball, { x: 48, y: 48, ...SMALL }), { x: 336, y: 48 });
  expect([status, length < 1.25 * 2 * Math.hypot(48, 88)]).toEqual(['arrived', true]);
});

test('a gap between static actors opens and shuts in play', async () => {
  const { level, run } = await chaseLevel(FIELD, { shapes: wallWithDoor(130, 44) });
  const pot = level.actors.spawn(Pot, { x: 196, y: 152, radius: 12 });
  const player = level.actors.spawn(Player, { x: 336, y: 48 });
  const ball = level.actors.spawn(Ball, { x: 48, y: 48, ...SMALL });
  run(2);
  expect([player.hits, ball.x]).toEqual([0, expect.closeTo(186)]);
  pot.teleport(196, 142);
  expect(run(2, () => player.hits)).toBeLessThan(2);
});

test('a crowd follows a player through a door off the grid', async () => {
  const { level, run } = await chaseLevel(Array(10).fill('.'.repeat(30)), { shapes: wallWithDoor(139, 32) });
  level.actors.spawn(Player, { x: 900, y: 20 });
  const crowd = Array.from({ length: 40 }, (_, index) =>
    level.actors.spawn(index % 2 ? Ball : Box, {
      x: 16 + 32 * (index % 5),
      y: 16 + 32 * (index >> 2),
      width: 24,
      height: 24,
      ...(index % 2 && { radius: 12 }),
    }),
  );
  expect(run(25, () => crowd.every(({ x }) => x > 200))).toBeLessThan(Infinity);
});

test('a chaser whose only way is a far gap sets out at once, behind a hundred long orders', async () => {
  const rows = Array.from({ length: 200 }, (_, y) =>
    y % 8 === 7 ? (y % 16 === 7 ? '#'.repeat(119) + '.' : '.' + '#'.repeat(119)) : '.'.repeat(120),
  );
  const shapes = [0, 50].map((y) => ({ x: 3000, y, width: 8, height: y ? 174 : 26 }));
  const { level, run } = await chaseLevel(rows, { shapes });
  for (let x = 0; x < 100; x++)
    level.actors.spawn(Ball, { x: 16 + 32 * x, y: 6320, ...SMALL }).moveTo({ x: 16 + 32 * x, y: 272 });
  run(0.1);
  const late = level.actors.spawn(Ball, { x: 48, y: 48, ...SMALL });
  late.moveTo({ x: 3400, y: 48 });
  expect(run(1, () => late.x > 48)).toBeLessThan(0.1);
  expect(late.plannedRoute().at(-1)!.x).toBeGreaterThan(3380);
});

const [WIDTH, HEIGHT] = [320, 256];
const pixels = (min: number, max: number) => fc.integer({ min: 10 * min, max: 10 * max }).map((tenths) => tenths / 10);
const things = fc.record({
  kind: fc.constantFrom('wall', 'turned wall', 'fence', 'door', 'pillar', 'crate', 'pot', 'tile'),
  x: pixels(0, WIDTH - 1),
  y: pixels(0, HEIGHT - 1),
  length: pixels(2, 160),
  thickness: pixels(1, 30),
  degrees: fc.integer({ min: 1, max: 179 }),
});
const scenes = fc.record({
  things: fc.array(things, { minLength: 3, maxLength: 12, size: 'max' }),
  isRound: fc.boolean(),
  size: fc.oneof(fc.tuple(pixels(4, 32), pixels(4, 32)), fc.tuple(pixels(4, 70), pixels(4, 70))),
  picks: fc.tuple(fc.nat(), fc.nat()),
});

test('a body of any size arrives among any shapes when there is room, by a way at most 1.25 times the best', () =>
  fc.assert(
    fc.asyncProperty(fc.noBias(scenes), async ({ things, isRound, size: [width, height], picks }) => {
      const cells = Array.from({ length: HEIGHT / 32 }, () => Array(WIDTH / 32).fill('.'));
      // The speck keeps the map from being one of whole tiles, where routes go by the centres of cells.
      const shapes: object[] = [{ x: 0, y: 0, width: 1, height: 1 }];
      const outlines: Outline[] = [{ points: [[1, 1]] }];
      const props: [typeof Crate | typeof Pot, object][] = [];
      for (const { kind, x, y, length, thickness, degrees } of things) {
        const rotation = kind === 'wall' || kind === 'crate' ? 0 : degrees;
        const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
        const at = (along: number, across: number): XY => [
          x + along * cos - across * sin,
          y + along * sin + across * cos,
        ];
        const [long, short] = degrees % 2 ? [length, thickness] : [thickness, length];
        if (kind === 'tile') {
          const [left, top] = [x - (x % 32), y - (y % 32)].map(Math.round);
          cells[top / 32][left / 32] = '#';
          outlines.push({
            points: [0, 32].flatMap((a) => [0, 32].map((b): XY => [left + a, top + b])),
            isClosed: true,
          });
        } else if (kind === 'pillar' || kind === 'pot') {
          const box = { x: x - thickness, y: y - thickness, width: 2 * thickness, height: 2 * thickness };
          if (kind === 'pot') props.push([Pot, { x, y, radius: thickness }]);
          else shapes.push({ ...box, shape: 'ellipse' });
          outlines.push({ points: [[x, y]], radius: thickness });
        } else if (kind === 'fence' || kind === 'door') {
          // A door spans the map, with a gap that is only just wide enough.
          const gap = (isRound ? width : width * Math.abs(cos) + height * Math.abs(sin)) + 10.5;
          const fences =
            kind === 'door'
              ? [
                  [at(-500, 0), at(0, 0)],
                  [at(gap, 0), at(500, 0)],
                ]
              : [[at(0, 0), at(length, 0), at(length, 2 * thickness)]];
          shapes.push(...fences.map((points) => ({ x: 0, y: 0, shape: 'polyline', points })));
          outlines.push(...fences.map((points) => ({ points })));
        } else {
          if (kind === 'crate') props.push([Crate, { x: x + long / 2, y: y + short / 2, width: long, height: short }]);
          else shapes.push({ x, y, width: long, height: short, rotation });
          outlines.push({ points: [at(0, 0), at(long, 0), at(long, short), at(0, short)], isClosed: true });
        }
      }
      const half = { radius: 0, halfWidth: width / 2, halfHeight: height / 2 };
      const grid = roomFor(
        isRound ? { radius: width / 2, halfWidth: 0, halfHeight: 0 } : half,
        outlines,
        WIDTH,
        HEIGHT,
      );
      const points = [...grid.room.keys()].filter((point) => grid.room[point] >= 4.5);
      fc.pre(points.length > 0);
      const from = points[picks[0] % points.length];
      const [roomy, tight] = [4.5, 0].map((spare) => distancesOver(grid, spare, from));
      const placeOf = (point: number) => ({
        x: SPACING * (point % grid.columns),
        y: SPACING * Math.floor(point / grid.columns),
      });
      const start = placeOf(from);
      const isRoundACorner = (point: number) =>
        tight[point] > 1.15 * Math.hypot(placeOf(point).x - start.x, placeOf(point).y - start.y);
      const ends = points.filter((point) => roomy[point] < Infinity && isRoundACorner(point));
      fc.pre(ends.length > 0);
      const to = ends[picks[1] % ends.length];
      const goal = placeOf(to);

      const scene = await chaseLevel(
        cells.map((row) => row.join('')),
        { shapes },
      );
      const { actors } = scene.level;
      for (const [Class, settings] of props) actors.spawn(Class, settings);
      const actor = isRound
        ? actors.spawn(Ball, { ...start, radius: width / 2 })
        : actors.spawn(Box, { ...start, width, height });
      const { status, length } = walk(scene, actor, goal);
      expect(status).toBe('arrived');
      expect(scene.level.distance(actor, goal)).toBeLessThan(0.01);
      // The very best way counts, unless it saves so much that it must lead through a gap with too little to spare.
      const best = roomy[to] <= 1.1 * tight[to] ? tight[to] : roomy[to];
      expect(length).toBeLessThanOrEqual(1.25 * best + 0.01);
    }),
    { numRuns: 40 },
  ));
