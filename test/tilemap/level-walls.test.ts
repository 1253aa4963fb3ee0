import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compose } from '../../plugins/actors/compose.js';
import { Input } from '../../plugins/input/input.js';
import { Chase } from '../../plugins/systems/chase/chase.js';
import { createLevel } from '../../plugins/systems/game-registry.js';
import { mapGrid } from '../../plugins/tilemap/map-grid.js';
import { seededRandom } from '../collision/seeded-random.js';
import { buildCache } from '../pathfinding/cache/at-once.js';
import { startLevel } from '../level/start-level.js';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../tiled/small-maps.js';
import { Ball, emptyLevel, GID, grid, properties, spawnBody, tileMap } from './tile-maps.js';

const box = (x, y, width, height) => ({ x, y, width, height });
const at = ({ x, y }) => ({ x, y });

/** The length of a route, with each move weighed by the cell that it enters. */
function lengthOf(route, costOf = () => 1) {
  const move = (from, to) => (from.x !== to.x && from.y !== to.y ? Math.SQRT2 : 1) * costOf(to);
  return route
    ?.slice(1)
    .reduce((sum, to, index) => sum + move(route[index], to), 0)
    .toFixed(6);
}

/** Checks a property for some seeds. It gets a random number, and a random whole number below a limit. */
function forSeeds(numRuns, check) {
  const property = fc.asyncProperty(fc.noShrink(fc.integer({ min: 1 })), (seed) => {
    const random = seededRandom(seed);
    return check(random, (limit) => Math.floor(random() * limit));
  });
  return fc.assert(property, { seed: 13, numRuns });
}

test('after any edits, a level is as the same map saved and opened anew', () =>
  forSeeds(12, async (random, below) => {
    const [width, height] = [3 + below(38), 3 + below(22)];
    const options = { isLooping: random() < 0.4, origin: random() < 0.3 ? { x: -21, y: 5 } : undefined };
    const { x: left, y: top } = options.origin ?? { x: 0, y: 0 };
    const anyTile = (share) => (random() < share ? 1 + below(8) + below(8) * FLIP_DIAGONAL : 0);
    const offset = random() < 0.3 ? `offsetx="${below(50) - 25}" offsety="${below(80) / 2 - 20}"` : '';
    const layers = [
      { name: 'Ground', rows: grid(width, height, () => GID.Grass) },
      { name: 'Things', rows: grid(width, height, () => anyTile(0.08)), attributes: offset },
      { name: 'Collision', rows: grid(width, height, () => anyTile(0.05)) },
      { name: 'Lava', rows: grid(width, height), body: properties({ CollisionLayer: 'lava' }) },
    ];
    const anyCell = () => ({ x: left + below(width), y: top + below(height) });
    const anyPoint = () => ({ x: (left + random() * width) * 16, y: (top + random() * height) * 16 });
    const masks = [undefined, ['walls'], ['water', 'lava']];
    const questions = Array.from({ length: 30 }, () => [
      anyPoint(),
      anyPoint(),
      random() * 40,
      masks[below(3)],
      anyCell(),
      anyCell(),
    ]);
    const isMud = ({ x, y }) => layers.some(({ rows }) => rows[y - top][x - left] % FLIP_DIAGONAL === GID.Mud);
    const costOf = (cell) => (isMud(cell) ? 3 : 1);
    const answers = ({ collision, paths, walls, wallShapes, map, simulation }) => ({
      walls,
      wallShapes: wallShapes.map((shape) => JSON.stringify(shape)).sort(),
      blocked: mapGrid(map, simulation.tiles.geometry).blocked.join(''),
      queries: questions.map(([from, to, radius, layers]) => [
        collision.raycast(from, to, { layers }),
        collision.shapeCast(box(from.x, from.y, radius / 4, 5), to.x - from.x, to.y - from.y, { layers }),
        collision.overlapsWall({ ...from, radius }),
      ]),
      routes: questions.map(([, , , , from, to]) => lengthOf(paths.route(from, to))),
      costs: questions.map(([, , , , from, to]) => lengthOf(paths.cheapest(from, to), costOf)),
    });

    const { level } = await startLevel(tileMap(layers, options));
    for (let edit = 0; edit < 30; edit++) {
      // Asking fills every cache, which the next edit must then mend.
      if (edit % 8 === 2) answers(level);
      const { name, rows } = layers[1 + below(3)];
      const [x, y, gid] = [below(width), below(height), anyTile(0.6)];
      const side = (room) => (edit % 3 > 0 ? 1 : 1 + below(Math.min(options.isLooping ? 6 : room, 6)));
      const [across, down] = [side(width - x), side(height - y)];
      if (across * down === 1) level.layer(name).setTile(left + x, top + y, gid);
      else level.layer(name).fill(box(left + x, top + y, across, down), gid);
      grid(across, down, (dx, dy) => (rows[(y + dy) % height][(x + dx) % width] = gid));
    }
    const { level: opened } = await startLevel(tileMap(layers, options));
    expect(answers(level)).toEqual(answers(opened));

    // The routes and the walls agree: a small body can walk each route.
    const walker = spawnBody(level, true, 2, {});
    for (const route of questions.map(([, , , , from, to]) => level.paths.route(from, to) ?? [])) {
      route.forEach((cell, index) => {
        const { x, y } = level.paths.centerOf(cell);
        const way = level.offset(walker, { x, y });
        if (index === 0) walker.teleport(x, y);
        else walker.moveBy(way.x, way.y);
        if (level.distance(walker, { x, y }) > 1e-6) expect.fail(`The way to ${cell.x}, ${cell.y} is barred.`);
      });
    }
    walker.destroy();

    const moves = questions.map(([from, to]) => [from, to.x - from.x, to.y - from.y]);
    const walk = (each) =>
      moves.slice(0, 8).map(([from, dx, dy], index) => {
        const body = spawnBody(each, index % 2, 4, { ...from, collisionMask: ['walls', 'water'] });
        body.moveBy(dx, dy);
        return at(body);
      });
    expect(walk(level)).toEqual(walk(opened));
  }));

test('nothing passes a wall that was built in play, whatever else is edited', () =>
  forSeeds(6, async (random, below) => {
    const { level, things, run } = await emptyLevel(40, 20);
    const bodies = grid(6, 1, (x) => spawnBody(level, x % 2, 0.5 + random() * 7, { x: 40 + 20 * x, y: 100 }))[0];
    for (const body of bodies) body.moveBy(900, 0);
    for (const body of bodies) body.teleport(30 + random() * 150, 30 + random() * 250);
    const wall = 14 + below(4);
    for (let y = 0; y < 20; y++) things.setTile(wall, y, 'Rock');
    for (let step = 0; step < 150; step++) {
      // Rocks land on the bodies too, but never so many that none has room on its side.
      const near = level.map.cellAt(bodies[step % 6].x, bodies[step % 6].y);
      if (step % 3 === 0) things.setTile(near.x, near.y, ['Rock', 'Slope', 'Post'][below(3)]);
      if (step % 15 === 14) things.fill(box(0, 0, wall, 20), null);
      for (const body of bodies) body.moveBy(random() ** 3 * 2000 - 5, (random() - 0.5) * 60);
      run();
      expect(Math.max(...bodies.map(({ x }) => x))).toBeLessThan(wall * 16);
    }
  }));

describe('a body under a new wall', () => {
  test('comes out on its own side, though it stands still', () =>
    forSeeds(30, async (random, below) => {
      const { level, things, run } = await emptyLevel(40, 9);
      const [half, column, side] = [1 + random() * 10, 14 + below(4), below(2) ? 1 : -1];
      const middle = column * 16 + 8;
      const body = spawnBody(level, below(2), half, { x: middle + side * (0.1 + random() * (7 + half)), y: 70 });
      run(below(2) * 40);
      things.fill(box(column, 0, 1, 9), 'Rock');
      run();
      expect(body.x).toBeCloseTo(middle + side * (8 + half));
      expect(body.y).toBeCloseTo(70);
    }));

  test.each([true, false])('goes the long way rather than through an older wall (round: %s)', async (isRound) => {
    const { level, things, run } = await emptyLevel(20, 5);
    for (const y of [1, 3]) things.fill(box(0, y, 20, 1), 'Rock');
    const body = spawnBody(level, isRound, 6, { x: 100, y: 40 });
    run();
    for (let x = 0; x < 12; x++) things.setTile(x, 2, 'Rock');
    run();
    expect(at(body)).toEqual({ x: 198, y: 40 });
  });

  test('stays if the wall has gone again before it moves', async () => {
    const { level, things, run } = await emptyLevel(9, 9);
    const body = spawnBody(level, true, 6, { x: 70, y: 70 });
    things.fill(box(0, 0, 9, 9), 'Rock');
    things.fill(box(3, 3, 3, 3), null);
    run();
    expect(at(body)).toEqual({ x: 70, y: 70 });
  });

  test('finds the one room in a large solid map', async () => {
    const { level, things, run } = await emptyLevel(720, 720);
    things.fill(box(0, 0, 720, 720), 'Rock');
    things.fill(box(710, 360, 2, 2), null);
    const body = spawnBody(level, true, 6, { x: 5700, y: 5770 });
    run();
    expect(at(body)).toEqual({ x: 710 * 16 + 6, y: 5770 });
  });
});

test('chasers that wait behind a wall go on when it is gone', async () => {
  const { level, things, run } = await emptyLevel(20, 5);
  things.fill(box(10, 0, 1, 5), 'Rock');
  const target = { x: 290, y: 40 };
  const chasers = [20, 40, 60, 80].map((x) =>
    level.actors.spawn(compose(Ball, Chase), { x, y: 40, radius: 6, target }),
  );
  run(200);
  expect(Math.max(...chasers.map(({ x }) => x))).toBeLessThan(160);
  things.setTile(10, 0, null);
  run(400);
  expect(Math.min(...chasers.map(({ x }) => x))).toBeGreaterThan(176);
});

test('the seams between blocks, layers and one-way cells catch nobody', () =>
  forSeeds(30, async (random, below) => {
    const layers = ['A', 'B'].map((name) => ({ name, rows: grid(70, 4) }));
    const { level } = await startLevel(tileMap(layers));
    for (let x = 0; x < 70; x++) level.layer('AB'[below(2)]).setTile(x, 1, ['Rock', 'Water', 'Ledge'][below(3)]);
    const [half, speed, press] = [1 + random() * 10, 0.5 + random() * 9, random() * 5];
    const body = spawnBody(level, below(2), half, { x: 20, y: 32 + half });
    const steps = Math.floor(1000 / speed);
    for (let step = 0; step < steps; step++) body.moveBy(speed, -press);
    expect(body.x).toBeCloseTo(20 + steps * speed, 2);
    expect(body.y).toBeCloseTo(32 + half, 4);
  }));

describe('a one-way tile', () => {
  // The tile points down.
  const WAYS = [
    [0, 0, 1],
    [FLIP_X, 0, 1],
    [FLIP_Y, 0, -1],
    [FLIP_DIAGONAL, 1, 0],
    [FLIP_DIAGONAL + FLIP_X, -1, 0],
    [FLIP_DIAGONAL + FLIP_Y, 1, 0],
  ];

  test('lets all through in its direction, flips included, and nothing back', () =>
    forSeeds(36, async (random, below) => {
      const [flips, dx, dy] = WAYS[below(WAYS.length)];
      const { level, things, run } = await emptyLevel(33, 33);
      things.fill(dx ? box(16, 0, 1, 33) : box(0, 16, 33, 1), GID.Ledge + flips);
      // A gap that is too narrow for the bodies, into which a circle can nose.
      things.setTile(16, 16, null);
      const past = ({ x, y }) => (x - 264) * dx + (y - 264) * dy;
      const bodies = [0, 1, 2].map((index) => {
        const across = (index - 1) * 40;
        return spawnBody(level, below(2), 8.5 + random() * 6, {
          x: 264 - 60 * dx + across * dy,
          y: 264 - 60 * dy + across * dx,
        });
      });
      for (const body of bodies) body.moveBy(100 * dx, 100 * dy);
      expect(bodies.map(past)).toEqual([40, 40, 40]);
      for (let step = 0; step < 120; step++) {
        for (const body of bodies) {
          const [back, aside] = [random() ** 4 * 300 - 1, (random() - 0.5) * 30 * below(2)];
          body.moveBy(-back * dx + aside * dy, -back * dy + aside * dx);
        }
        // A body that appears on top of another pushes nobody through.
        if (step === 60) bodies.push(spawnBody(level, true, 9, at(bodies[0])));
        run();
        expect(Math.min(...bodies.map(past))).toBeGreaterThan(8);
      }
    }));

  test('stops casts only against its direction, and is no wall to stand in', async () => {
    const { level, things, run } = await emptyLevel(5, 5);
    things.setTile(2, 2, 'Ledge');
    const { collision } = level;
    expect(collision.raycast({ x: 40, y: 70 }, { x: 40, y: 5 })).toMatchObject({
      cell: { x: 2, y: 2 },
      normal: { x: 0, y: 1 },
    });
    expect(collision.shapeCast(box(30, 60, 4, 4), 0, -50).distance).toBeCloseTo(12);
    expect(collision.raycast({ x: 40, y: 5 }, { x: 40, y: 70 })).toBeNull();
    expect(collision.shapeCast({ x: 8, y: 46, radius: 5 }, 60, 0)).toBeNull();
    expect([collision.overlapsWall(box(30, 30, 20, 20)), level.walls]).toEqual([false, []]);
    const body = spawnBody(level, true, 6, { x: 40, y: 47 });
    run();
    expect(at(body)).toEqual({ x: 40, y: 47 });
  });
});

describe('CollisionLayer', () => {
  const lane = (name, y, gid, body) => ({ name, rows: grid(5, 4, (x, row) => (x === 2 && row === y ? gid : 0)), body });
  const lava = properties({ CollisionLayer: 'Lava' });
  const map = tileMap([lane('Sea', 0, GID.Water), lane('Pit', 1, GID.Grass, lava), lane('Pool', 2, GID.Water, lava)], {
    more: `<group>${lava}<objectgroup><object x="32" y="48" width="16" height="16"/></objectgroup></group>`,
  });

  test.each([
    [null, [true, true, true, true]],
    [['walls'], [false, false, false, false]],
    [['water'], [true, false, true, false]],
    [['LAVA'], [false, true, false, true]],
  ])('on a tile, layer or group stops the mask %j where it should', async (mask, expected) => {
    const { level, warnings, run } = await startLevel(map);
    const lanes = [8, 24, 40, 56];
    const bodies = lanes.map((y) => spawnBody(level, true, 4, { x: 8, y, collisionMask: mask }));
    const rays = lanes.map((y) => level.collision.raycast({ x: 20, y }, { x: 70, y }, { layers: mask ?? undefined }));
    for (const body of bodies) body.moveBy(60, 0);
    run();
    expect(bodies.map(({ x }) => x === 28)).toEqual(expected);
    expect(rays.map(Boolean)).toEqual(expected);
    expect([level.walls, level.wallShapes, warnings]).toEqual([[], [], []]);
    expect(level.simulation.world.hasLineOfSight(8, 8, 60, 50)).toBe(true);
  });

  test('and OneWay warn of values that mean nothing', async () => {
    const odd = map
      .replace('value="Down"', 'value="south"')
      .replace(/type="string" value="Lava"/, 'type="int" value="2"');
    expect((await startLevel(odd)).warnings).toEqual([
      expect.stringContaining('layer "Pit": The property "CollisionLayer" is no name'),
      expect.stringContaining('tile 3: The property "one_way" is no direction'),
    ]);
  });
});

test('a path cache stays fresh when water and ledges are added, and routes respect both', async () => {
  const open = async (...gids) => {
    const rows = grid(5, 3, (x, y) => (y === 1 ? (gids[x] ?? 0) : 0));
    return (await startLevel(tileMap([{ name: 'Things', rows }]))).level.setup;
  };
  const [before, after] = [await open(GID.Rock), await open(GID.Rock, GID.Water, GID.Ledge, GID.Water)];
  const { paths } = createLevel({
    ...after,
    cache: buildCache(mapGrid(before.map, before.geometry)),
    input: new Input(),
  });
  const [above, below] = [0, 2].map((y) => ({ x: 1, y }));
  expect(paths.source).toBe('cache');
  expect([lengthOf(paths.route(above, below)), lengthOf(paths.route(below, above))].map(Number)).toEqual([4, 8]);
});

describe('a hit', () => {
  test('names the cell that a ray or shape meets', () =>
    forSeeds(12, async (random, below) => {
      const rows = grid(20, 20, () => (random() < 0.3 ? GID.Rock : 0));
      const isLooping = below(2) === 0;
      const { level } = await startLevel(tileMap([{ name: 'A', rows, attributes: 'offsetx="3"' }], { isLooping }));
      for (let cast = 0; cast < 60; cast++) {
        const radius = below(2) * 3;
        const hit = level.collision.shapeCast(
          { x: 4 + random() * 312, y: 4 + random() * 312, radius },
          300 - below(600),
          300 - below(600),
        );
        if (!hit) continue;
        expect(hit.isEdge).toBe(hit.cell === null);
        if (hit.isEdge || hit.distance === 0) continue;
        expect(rows[hit.cell.y][hit.cell.x]).toBe(GID.Rock);
        const { x, y } = level.offset({ x: hit.cell.x * 16 + 11, y: hit.cell.y * 16 + 8 }, hit.point);
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeCloseTo(8, 4);
      }
    }));

  test("names the tile whose shape reaches out of its cell, the map's edge, or neither", async () => {
    const more = '<objectgroup name="Collision"><object x="0" y="60" width="20" height="4"/></objectgroup>';
    const { level, things } = await emptyLevel(6, 5, { more });
    things.setTile(3, 1, 'Beam');
    const down = (x) => level.collision.raycast({ x, y: 1 }, { x, y: 200 });
    expect([30, 10, 90].map(down)).toMatchObject([
      { cell: { x: 3, y: 1 }, isEdge: false },
      { cell: null, isEdge: false },
      { cell: null, isEdge: true },
    ]);
  });

  test('lets a hook dig its way to the edge, and ends when the wall at which a body rests is gone', async () => {
    const { level, things, run } = await emptyLevel(20, 2);
    things.fill(box(14, 0, 4, 2), 'Rock');
    const heard = [];
    class Digger extends Ball {
      onHit({ cell, isEdge }) {
        heard.push(cell ? `${cell.x},${cell.y}` : isEdge);
        if (cell && this.digs) things.setTile(cell.x, cell.y, null);
      }
    }
    const resting = level.actors.spawn(Digger, { x: 220, y: 24, radius: 4 });
    run(3);
    things.setTile(14, 1, null);
    run(3);
    things.setTile(14, 1, 'Rock');
    run();
    expect(heard.splice(0)).toEqual(Array(4).fill('14,1'));
    resting.destroy();
    const digger = Object.assign(level.actors.spawn(Digger, { x: 200, y: 8, radius: 4 }), { digs: true });
    for (let step = 0; step < 6; step++) {
      digger.moveBy(40, 0);
      run();
    }
    expect(heard).toEqual(['14,0', '15,0', '16,0', '17,0', true]);
  });
});
