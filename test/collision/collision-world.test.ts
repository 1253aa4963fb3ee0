import { describe, expect, test } from 'vitest';
import { ALL_LAYERS, WALL, WALL_LAYER } from '../../plugins/collision/collision-world.js';
import { circle, overlaps, polygon, rect } from './brute-force.js';
import { seededRandom } from './seeded-random.js';
import { addBody, listed, makeWorld, randomTiles, SOLID, tiles } from './worlds.js';

const BALL = { radius: 10 };
const BOX = { width: 20, height: 20 };
const near = (x, y) => ({ x: expect.closeTo(x, 4), y: expect.closeTo(y, 4) });

function overlappingPairs(bodies) {
  const isNear = (a, b) => Math.abs(a.at.x - b.at.x) < 40 && Math.abs(a.at.y - b.at.y) < 40;
  return bodies.flatMap((a, index) => bodies.slice(0, index).filter((b) => isNear(a, b) && overlaps(a.shape, b.shape)))
    .length;
}

describe('moving', () => {
  test.each([BALL, BOX])('%o stops exactly at a wall and slides along it', (size) => {
    const body = addBody(makeWorld({ walls: [rect(100, -500, 32, 1000)] }), 0.1, 0, size);
    expect(body.walk(333.3, 40)).toEqual({ x: 90, y: expect.closeTo(40, 9) });
  });

  test('the edge stops every mover, and a point at its very centre', () => {
    const world = makeWorld({ bounds: rect(-64, 0, 164, 100) });
    const point = world.add(0, 50);
    world.moveBy(point, -1e12, 1e12);
    expect([world.x[point], world.y[point]]).toEqual([-64, 100]);
    expect(addBody(world, 0, 50, BALL, { isSensor: true }).walk(500, -500)).toEqual({ x: 90, y: 10 });
    expect(addBody(world, 5000, 50, BOX, { mask: 0 }).walk(0, 0)).toEqual({ x: 90, y: 50 });
  });

  test('bodies meet only if each has the other in its mask, and a ghost passes walls', () => {
    const world = makeWorld({ walls: [rect(200, -50, 32, 100)] });
    addBody(world, 100, 0, BALL, { layer: 4, mask: ~8 });
    expect(addBody(world, 0, 0, BALL, { layer: 8, mask: 4 }).walk(300, 0).x).toBe(300);
    expect(addBody(world, 0, 0, BALL, { mask: WALL_LAYER }).walk(300, 0).x).toBe(190);
    expect(addBody(world, 0, 0, BALL, { layer: 1 << 31 }).walk(300, 0)).toEqual(near(80, 0));
  });

  test('a disabled body moves, but neither blocks nor is found', () => {
    const world = makeWorld();
    const off = addBody(world, 50, 0, BALL, { isEnabled: false });
    expect(addBody(world, 0, 0, BALL).walk(100, 0).x).toBe(100);
    expect(off.walk(100, 0).x).toBe(150);
    expect(world.overlap(circle(150, 0, 5), ALL_LAYERS)).toEqual([]);
  });

  test('a crowd does not move a standing body', () => {
    const world = makeWorld();
    const random = seededRandom(1);
    const player = addBody(world, 0, 0, BALL);
    const crowd = Array.from({ length: 150 }, () => addBody(world, random() * 300 - 150, random() * 300 - 150, BALL));
    crowd.push(addBody(world, 3, 0, BOX));
    for (let step = 0; step < 300; step++) {
      for (const { at, wish } of crowd)
        wish((-4 * at.x) / Math.hypot(at.x, at.y), (-4 * at.y) / Math.hypot(at.x, at.y));
      world.step();
    }
    expect(player.at).toEqual({ x: 0, y: 0 });
    expect(overlappingPairs([player, ...crowd])).toBe(0);
  });

  test('fast bodies meet where their paths cross, and do not block one that follows as fast', () => {
    const world = makeWorld();
    const places = [
      [-800, 0],
      [800, 0],
      [-800, 5000],
      [0, 4200],
      [0, -5000],
      [100, -5000],
    ];
    const bodies = places.map(([x, y]) => addBody(world, x, y, BALL, { reportsHits: true }));
    const moves = [
      [1600, 0],
      [-1600, 0],
      [1600, 0],
      [0, 1600],
      [1600, 0],
      [1600, 0],
    ];
    bodies.forEach((body, index) => body.wish(...moves[index]));
    world.step();
    expect(
      listed(world.hits)
        .map(({ a, b }) => [a, b].sort())
        .sort(),
    ).toEqual([
      [0, 1],
      [2, 3],
    ]);
    expect(Math.abs(bodies[0].at.x + 10)).toBeLessThan(20);
    expect(bodies[4].at.x).toBe(1600);
  });

  test('a speck and a giant block each other, far out in a world without an edge', () => {
    const world = makeWorld({ walls: [rect(0, 0, 32, 32), rect(1e8, 1e8, 1e6, 1e6)] });
    const giant = addBody(world, -1e7, 0, { radius: 5000 });
    const speck = addBody(world, -1e7 + 6000, 0, { radius: 0.5 });
    expect(speck.walk(-1600, 0)).toEqual(near(-1e7 + 5000.5, 0));
    expect(giant.walk(50, 0)).toEqual(near(-1e7, 0));
    expect(world.cast(circle(1e8 + 5, 100, 0), 0, 1e9, ALL_LAYERS)).toMatchObject({ id: WALL, ...near(1e8 + 5, 1e8) });
  });

  test('the same moves give the same places, whatever was asked in between', () => {
    const [plain, asked] = [false, true].map((asks) => {
      const random = seededRandom(5);
      const world = makeWorld(randomTiles(random, 16, 0.2));
      const bodies = Array.from({ length: 100 }, () => addBody(world, random() * 512, random() * 512, BALL));
      for (let step = 0; step < 100; step++) {
        for (const body of bodies) body.wish(random() * 20 - 10, random() * 20 - 10);
        if (asks) bodies.forEach(({ at }) => world.cast(circle(at.x, at.y, 8), 200, step, ALL_LAYERS));
        world.step();
      }
      return bodies.map(({ at }) => at);
    });
    expect(asked).toEqual(plain);
  });

  test('a removed body is gone, and its id starts afresh', () => {
    const world = makeWorld();
    const old = addBody(
      world,
      0,
      0,
      polygon([
        [-9, -9],
        [9, -9],
        [0, 9],
      ]),
      { isStatic: true },
    );
    old.wish(5, 5);
    world.remove(old.id);
    expect(world.add(1, 1)).toBe(old.id);
    world.step();
    expect([old.at, world.overlap(circle(0, 0, 50), ALL_LAYERS)]).toEqual([{ x: 1, y: 1 }, []]);
  });
});

describe('arriving', () => {
  test.each([2, 30, 150])('%d bodies on one spot come apart, and the first stays', (count) => {
    const world = makeWorld({ walls: [rect(-5000, 10, 10000, 32)] });
    const bodies = Array.from({ length: count }, (_, index) => addBody(world, 0, 0, index % 4 === 3 ? BOX : BALL));
    for (let step = 0; step < 20 + count; step++) world.step();
    expect(overlappingPairs(bodies)).toBe(0);
    expect(bodies[0].at).toEqual({ x: 0, y: 0 });
    expect(Math.max(...bodies.map(({ at }) => at.y))).toBeLessThan(1e-6);
  });

  test('a body that lands between another and a dead end comes out on the open side', () => {
    const world = makeWorld(tiles(['#######', '#.....#', '#######']));
    const [first, second] = [60, 48].map((x) => addBody(world, x, 48, { radius: 16 }));
    expect(second.walk(0, 0, 15)).toEqual(near(92, 48));
    expect(first.at).toEqual({ x: 60, y: 48 });
  });

  test('a body in a wall finds a slot that is exactly its size', () => {
    const world = makeWorld(tiles(['#####', '###.#', '#####']));
    expect(addBody(world, 20, 20, { radius: 16 }).walk(0, 0)).toEqual(near(112, 48));
  });

  test('a body that fits nowhere stays where it is', () => {
    const world = makeWorld(randomTiles(seededRandom(1), 200, 0.5));
    expect(addBody(world, 3000, 3000, { radius: 200 }).walk(0, 0)).toEqual({ x: 3000, y: 3000 });
  });

  test('a static body that lands on a mover, or moves into it, puts it out', () => {
    const world = makeWorld();
    const body = addBody(world, 0, 0, BALL);
    world.step();
    const door = addBody(world, -15, 0, BOX, { isStatic: true });
    world.step();
    expect(body.at).toEqual(near(5, 0));
    door.walk(3, 0);
    expect(body.at).toEqual(near(8, 0));
  });

  test('a static body does not press a mover through a thin wall', () => {
    const world = makeWorld({ walls: [rect(10, -500, 2, 1000)] });
    const body = addBody(world, 0, 5, BALL);
    world.step();
    addBody(world, -25, 0, { width: 40, height: 200 }, { isStatic: true });
    expect(body.walk(0, 0).x).toBeLessThanOrEqual(0);
    expect(world.overlap(body.shape, ALL_LAYERS)).toEqual([body.id]);
  });

  test('a teleport is seen at once, and moveBy starts from outside the wall', () => {
    const world = makeWorld({ walls: [rect(100, -50, 32, 100)] });
    const body = addBody(world, 0, 0, BALL);
    world.place(body.id, 105, 0);
    expect(world.overlap(circle(105, 0, 1), SOLID.layer)).toEqual([body.id]);
    world.moveBy(body.id, 100, 0);
    expect(body.at).toEqual({ x: 90, y: 0 });
  });
});

describe('hits', () => {
  test('a pair is listed once in each step of contact, at rest too', () => {
    const world = makeWorld();
    const [mover, reporter] = [addBody(world, 0, 0, BALL), addBody(world, 50, 0, BALL, { reportsHits: true })];
    mover.walk(40, 0);
    expect(listed(world.hits)).toEqual([{ a: mover.id, b: reporter.id, ...near(40, 0), normal: [-1, 0] }]);
    mover.walk(0, 0);
    expect(world.hits.count).toBe(1);
    mover.walk(-1, 0);
    expect(world.hits.count).toBe(0);
  });

  test('a glancing touch is listed, and so is rest against a static body that asks', () => {
    const world = makeWorld();
    addBody(world, 50, 15, BALL, { isStatic: true, reportsHits: true });
    addBody(world, 0, 0, BALL).walk(200, 0);
    expect(world.hits.count).toBe(1);
    addBody(world, 50, 35, BOX).walk(0, 0);
    expect(world.hits.count).toBe(1);
  });

  test.each([BALL, BOX])('%o hits walls once for each normal, whatever their seams', (size) => {
    const walls = [rect(0, 10, 30, 30), rect(30, 10, 30, 30), rect(60, 10, 30, 30), rect(90, -50, 30, 90)];
    const world = makeWorld({ walls });
    const body = addBody(world, 10, 0, size, { reportsHits: true });
    const normals = () => listed(world.hits).map(({ b, normal }) => [b, ...normal.map((part) => Math.round(part) + 0)]);
    for (let step = 0; step < 6; step++) {
      body.walk(10, 5);
      expect(normals()).toEqual([[WALL, 0, -1]]);
    }
    body.walk(50, 5);
    expect(normals()).toEqual([
      [WALL, 0, -1],
      [WALL, -1, 0],
    ]);
  });

  test('the hits of moveBy wait for the next step', () => {
    const world = makeWorld({ walls: [rect(100, -50, 32, 100)] });
    const body = addBody(world, 0, 0, BOX, { reportsHits: true });
    world.moveBy(body.id, 200, 0);
    world.moveBy(body.id, -50, 0);
    expect(world.hits.count).toBe(0);
    world.step();
    expect(listed(world.hits)).toEqual([{ a: body.id, b: WALL, x: 100, y: 0, normal: [-1, 0] }]);
  });
});

describe('sensors', () => {
  const pairs = (contacts) => listed(contacts).map(({ a, b }) => [a, b]);
  const TRIANGLE = polygon([
    [-40, -60],
    [40, 0],
    [-40, 60],
  ]);

  function eventsOf(world, body, moves) {
    return moves.map((dx) => {
      body.walk(dx, 0);
      return 'in'.repeat(world.entered.count) + 'out'.repeat(world.exited.count);
    });
  }

  test.each([BALL, BOX, TRIANGLE])('%o reports a body once as it enters and once as it leaves', (size) => {
    const world = makeWorld();
    addBody(world, 100, 0, size, { isSensor: true, isStatic: true });
    const body = addBody(world, 0, 0, { radius: 2 });
    expect(eventsOf(world, body, [20, 75, 5, 0, 100, 5])).toEqual(['', 'in', '', '', 'out', '']);
    expect(eventsOf(world, body, [-1600, 0, 1600])).toEqual(['inout', '', 'inout']);
  });

  test('a fast sensor reports the bodies that it passes, and no body behind a wall sets one off', () => {
    const world = makeWorld({ walls: [rect(500, -50, 32, 100)] });
    const [target, fixture] = [addBody(world, 700, 0, BALL), addBody(world, 900, 0, TRIANGLE, { isStatic: true })];
    const bullet = addBody(world, 600, 0, { radius: 1 }, { isSensor: true });
    addBody(world, 0, 0, BALL).walk(1600, 0);
    expect(world.entered.count).toBe(0);
    bullet.walk(1600, 0);
    expect(pairs(world.entered)).toEqual([
      [bullet.id, target.id],
      [bullet.id, fixture.id],
    ]);
  });

  test('a body that is switched off exits, and is not named after that step', () => {
    const world = makeWorld();
    const sensor = addBody(world, 0, 0, BOX, { isSensor: true, isStatic: true });
    const [inside, passing] = [
      addBody(world, 0, 5, { radius: 1 }, { isStatic: true }),
      addBody(world, -50, -5, { radius: 1 }),
    ];
    world.step();
    world.moveBy(passing.id, 100, 0);
    for (const { id } of [inside, passing]) world.configure(id, { ...SOLID, isEnabled: false });
    world.step();
    expect([pairs(world.entered), pairs(world.exited)]).toEqual([
      [[sensor.id, passing.id]],
      [
        [sensor.id, inside.id],
        [sensor.id, passing.id],
      ],
    ]);
    world.step();
    expect(world.exited.count).toBe(0);
  });

  test('a large sensor keeps track of thousands', () => {
    const world = makeWorld();
    addBody(world, 0, 0, { radius: 5000 }, { isSensor: true, isStatic: true });
    for (let index = 0; index < 2500; index++) addBody(world, (index % 50) * 30, Math.floor(index / 50) * 30, BALL);
    world.step();
    expect(world.entered.count).toBe(2500);
    world.step();
    expect(world.entered.count + world.exited.count).toBe(0);
  });
});

describe('queries', () => {
  test('hasLineOfSight sees walls and static solids only', () => {
    const world = makeWorld({ walls: [rect(100, -50, 32, 45)] });
    addBody(world, 50, 0, BALL);
    addBody(world, 0, 100, BOX, { isStatic: true });
    addBody(world, -100, 0, BOX, { isStatic: true, isSensor: true });
    const ways = [
      [200, 0],
      [0, 200],
      [-200, 0],
      [0, 0],
    ];
    expect(ways.map(([dx, dy]) => world.hasLineOfSight(0, 0, dx, dy))).toEqual([true, false, true, true]);
  });

  test('a ray may leave the surface of a wall, but not its inside', () => {
    const world = makeWorld({ walls: [rect(0, 0, 32, 32), rect(32, 0, 32, 32)] });
    expect(world.hasLineOfSight(10, 0, 5, -50)).toBe(true);
    expect(world.hasLineOfSight(10, 1, 5, -50)).toBe(false);
    expect(world.hasLineOfSight(32, 16, 0, -50)).toBe(false);
  });

  test('a cast passes the bodies that are not accepted, even if deciding takes a cast', () => {
    const world = makeWorld({ bounds: rect(-50, -50, 500, 100) });
    const ids = [0, 100, 200].map((x) => addBody(world, x, 0, BALL).id);
    const isLast = (id) => world.cast(circle(world.x[id] + 20, 0, 0), 1000, 0, ALL_LAYERS).id === WALL;
    expect(world.cast(circle(0, 0, 0), 400, 0, ALL_LAYERS, isLast)).toMatchObject({ id: ids[2], ...near(190, 0) });
  });
});

describe('a looping world', () => {
  const loop = (size, walls = []) => makeWorld({ bounds: rect(0, 0, size, size), isLooping: true, walls });

  test('wraps bodies, and blocks and finds them across the seam', () => {
    const world = loop(320, [rect(0, 200, 32, 32)]);
    const other = addBody(world, 5, 50, BALL);
    expect(addBody(world, 250, 50, BALL).walk(100, 0)).toEqual(near(305, 50));
    expect(addBody(world, 250, 216, BOX).walk(100, 0)).toEqual({ x: 310, y: 216 });
    expect(addBody(world, 100, 100 - 320, BALL).walk(1000, 0)).toEqual(near(140, 100));
    expect(world.overlap(circle(318 + 640, 45, 1), ALL_LAYERS)).toEqual([other.id]);
    expect(world.cast(circle(16, 300, 0), 0, 1e9, WALL_LAYER)).toMatchObject(near(16, 200));
  });

  test('may be smaller than a body, a move or a query', () => {
    const world = loop(32);
    const giant = addBody(world, 0, 0, { radius: 1e6 }, { reportsHits: true });
    expect(giant.walk(1605, 0)).toEqual(near(5, 0));
    expect(world.hits.count).toBe(0);
    expect(world.overlap(circle(0, 0, 1e9), ALL_LAYERS)).toEqual([giant.id]);
    expect(world.cast(circle(0, 0, 0), 1e300, 0, WALL_LAYER)).toBeNull();
  });

  test('lists two bodies once when they touch on both sides', () => {
    const world = loop(40);
    for (const x of [10, 30]) addBody(world, x, 0, BALL, { reportsHits: true });
    world.step();
    expect(world.hits.count).toBe(1);
  });
});
