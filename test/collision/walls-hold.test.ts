import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translated } from '../../plugins/geometry/shapes.js';
import { circle, distance, overlaps, polygon, rect, shapeAt } from './brute-force.js';
import { seededRandom } from './seeded-random.js';
import { addBody, makeWorld, randomShape, randomSize, randomTiles, TILE, tiles } from './worlds.js';

const FASTEST = 100_000 / 60;

function forSeeds(numRuns, check) {
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), (seed) => check(seededRandom(seed))),
    { numRuns },
  );
}

/** Slow or fast; often along an axis or a diagonal, where ties are common. */
function randomMove(random) {
  const angle = random() < 0.4 ? (Math.floor(random() * 8) * Math.PI) / 4 : random() * 2 * Math.PI;
  const length = random() < 0.5 ? random() * 8 : FASTEST ** random();
  return [length * Math.cos(angle), length * Math.sin(angle)];
}

function copiesOf(shape, length) {
  return [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => translated(shape, column * length, row * length)));
}

function addFreeBodies(world, random, count, extent, obstacles, copies = (shape) => [shape]) {
  const bodies = [];
  for (let tries = 0; tries < 10 * count && bodies.length < count; tries++) {
    const [size, at] = [randomSize(random), { x: random() * extent, y: random() * extent }];
    const taken = [...obstacles, ...bodies.flatMap((body) => copies(body.shape))];
    if (taken.every((shape) => distance(shapeAt(size, at), shape) > 0)) bodies.push(addBody(world, at.x, at.y, size));
  }
  return bodies;
}

test.each([false, true])('no body ends in a wall, a static body or another body (looping: %s)', (isLooping) => {
  forSeeds(25, (random) => {
    const extent = 9 * TILE;
    const layout = randomTiles(random, 9, 0.15);
    const [shape, fixture] = [randomShape(random, extent), randomShape(random, extent)];
    const world = makeWorld({ ...layout, isLooping, wallShapes: [shape] });
    if (fixture.points) addBody(world, 100, 50, translated(fixture, -100, -50), { isStatic: true });
    const copies = (of) => (isLooping ? copiesOf(of, extent) : [of]);
    const outside = isLooping ? [] : copiesOf(layout.bounds, extent).toSpliced(4, 1);
    const firm = [...layout.walls, shape, ...(fixture.points ? [fixture] : [])].flatMap(copies).concat(outside);
    const bodies = addFreeBodies(world, random, 8, extent, firm, copies);
    for (let step = 0; step < 12; step++) {
      for (let repeat = 0; repeat < 5; repeat++) {
        for (const body of bodies) body.wish(...randomMove(random));
        world.step();
      }
      bodies.forEach((body, index) => {
        const others = bodies.slice(0, index).flatMap((other) => copies(other.shape));
        expect([...firm, ...others].filter((other) => overlaps(body.shape, other))).toEqual([]);
      });
    }
  });
});

test('no body of any size gets out of a pen made of one thin line', () => {
  forSeeds(60, (random) => {
    const corners = Array.from({ length: 9 }, (_, index) => {
      const [angle, reach] = [(2 * Math.PI * index) / 9, 110 + random() * 300];
      return [reach * Math.cos(angle), reach * Math.sin(angle)];
    });
    const world = makeWorld({ wallShapes: [polygon([...corners, corners[0]], false)] });
    const sizes = [{ radius: 0 }, { width: 0, height: 0 }, randomSize(random), randomSize(random)];
    const bodies = sizes.map((size, index) => addBody(world, index * 10, 0, size));
    for (let step = 0; step < 100; step++) {
      for (const body of bodies) body.wish(...randomMove(random));
      world.step();
    }
    for (const { at } of bodies) expect(distance(circle(at.x, at.y, 0), polygon(corners))).toBeLessThanOrEqual(0);
  });
});

test('a point cannot slip along the seam between two walls, nor between two that meet at a corner', () => {
  const world = makeWorld({ walls: [rect(0, 0, 32, 32), rect(32, 0, 32, 32), rect(64, 32, 32, 32)] });
  expect(addBody(world, 32, -10, { radius: 0 }).walk(0, FASTEST).y).toBeCloseTo(0, 5);
  expect(addBody(world, 74, 22, { radius: 0 }).walk(-100, 100, 3).x).toBeCloseTo(64, 5);
});

test.each([3, 40, FASTEST])('a crowd that presses on a wall at %d px a step stays in its room', (speed) => {
  const room = ['#'.repeat(12), ...Array(10).fill('#..........#'), '#'.repeat(12)];
  const world = makeWorld({ walls: tiles(room).walls });
  const bodies = Array.from({ length: 100 }, (_, index) => {
    const size = index % 3 ? { radius: 12 } : { width: 24, height: 24 };
    return addBody(world, 48 + (index % 10) * TILE, 48 + Math.floor(index / 10) * TILE, size);
  });
  for (let step = 0; step < 100; step++) {
    for (const body of bodies) body.wish(speed * Math.cos(step / 15), speed * Math.sin(step / 15));
    world.step();
    const furthest = Math.max(...bodies.flatMap(({ at }) => [Math.abs(at.x - 192), Math.abs(at.y - 192)]));
    expect(furthest).toBeLessThan(148 + 1e-6);
  }
});

test('a body that starts in walls comes out at the nearest free place', () => {
  forSeeds(40, (random) => {
    const { walls } = randomTiles(random, 5, 0.5);
    const wallShapes = [randomShape(random, 160), randomShape(random, 160)];
    const [size, start] = [randomSize(random), { x: random() * 160, y: random() * 160 }];
    const isFree = (at) => ![...walls, ...wallShapes].some((shape) => overlaps(shapeAt(size, at), shape));
    const end = addBody(makeWorld({ walls, wallShapes }), start.x, start.y, size).walk(0, 0);
    expect(isFree(end)).toBe(true);
    const way = Math.hypot(end.x - start.x, end.y - start.y);
    for (let sample = 0; sample < 400 && way > 0; sample++) {
      const [angle, reach] = [random() * 2 * Math.PI, way * random() ** 0.2 - 0.001];
      expect(isFree({ x: start.x + reach * Math.cos(angle), y: start.y + reach * Math.sin(angle) })).toBe(false);
    }
  });
});

test('a cast stops where the shape first touches something, and an overlap finds what it is in', () => {
  forSeeds(300, (random) => {
    const wallShapes = Array.from({ length: 3 }, () => randomShape(random, 400));
    const world = makeWorld({ wallShapes });
    const bodies = Array.from({ length: 4 }, () =>
      addBody(world, random() * 400, random() * 400, randomSize(random), { isStatic: random() < 0.5 }),
    );
    const shapesOf = (id) => (id < 0 ? wallShapes : [bodies[id].shape]);
    const ids = [-1, 0, 1, 2, 3];
    const size = random() < 0.3 ? { radius: 0 } : randomSize(random);
    const [x, y, dx, dy] = [random() * 400, random() * 400, random() * 600 - 300, random() * 600 - 300];
    const after = (part) => shapeAt(size, { x: x + part * dx, y: y + part * dy });
    const metAfter = (part) => ids.filter((id) => shapesOf(id).some((shape) => overlaps(after(part), shape)));

    expect(world.overlap(after(0), -1).sort()).toEqual(metAfter(0));
    const hit = world.cast(after(0), dx, dy, -1);
    if (metAfter(0).length > 0) return void expect(hit.fraction).toBe(0);
    for (let part = 0; part < 1; part += 0.02) expect(metAfter(part * (hit?.fraction ?? 1))).toEqual([]);
    if (!hit) return;
    const gapTo = (shape) => Math.min(...shapesOf(hit.id).map((other) => distance(shape, other)));
    expect(gapTo(after(hit.fraction))).toBeCloseTo(0, 4);
    expect(gapTo(circle(hit.x, hit.y, 0))).toBeCloseTo(0, 4);
    expect(distance(circle(hit.x, hit.y, 0), after(hit.fraction))).toBeCloseTo(0, 4);
    expect(gapTo(translated(after(hit.fraction), hit.normalX / 100, hit.normalY / 100))).toBeCloseTo(0.01, 4);
  });
});

test.each([{ radius: 16 }, { width: 32, height: 32 }])('%o turns into a gap of its own width', (size) => {
  forSeeds(300, (random) => {
    // The scene is mirrored and turned at random, and need not lie on whole pixels.
    const [signX, signY, isTurned, origin] = [
      random() < 0.5 ? 1 : -1,
      random() < 0.5 ? 1 : -1,
      random() < 0.5,
      random() < 0.5 ? 0 : random() * 1e5,
    ];
    const turn = (x, y) => (isTurned ? [signY * y, signX * x] : [signX * x, signY * y]);
    const wall = (x) => {
      const [centreX, centreY] = turn(x, 48);
      const [width, height] = turn(320, 96).map(Math.abs);
      return shapeAt({ width, height }, { x: origin + centreX, y: origin + centreY });
    };
    const world = makeWorld({ walls: [wall(-176), wall(176)] });
    const [x, y] = turn(random() < 0.5 ? -100 : -40 - random() * 100, -16);
    const body = addBody(world, origin + x, origin + y, size);
    const along = random() < 0.5 ? [1, 2, 4, 10][Math.floor(random() * 4)] : 0.5 + random() ** 3 * 200;
    const pressure = random() < 0.4 ? 1 : (size.radius ? 0.6 : 0.05) + random() * 3;
    const steps = Math.ceil(200 / along + 200 / (along * pressure));
    const end = body.walk(...turn(along, along * pressure), steps);
    expect(signY * ((isTurned ? end.x : end.y) - origin)).toBeGreaterThan(96);
  });
});

test('nothing snags where two walls meet, on a level or a slope', () => {
  forSeeds(200, (random) => {
    const slope = random() < 0.5 ? 0 : random() * 2 - 1;
    const walls = Array.from({ length: 60 }, (_, index) => rect(index * 32, 0, 32, 32 + (index % 3) * 32));
    const line = polygon(
      walls.map(({ x }) => [x, x * slope]),
      false,
    );
    const world = makeWorld(slope === 0 && random() < 0.7 ? { walls } : { wallShapes: [line] });
    const body = addBody(world, 200, 200 * slope - 80, randomSize(random));
    const [cos, sin] = [1 / Math.hypot(1, slope), slope / Math.hypot(1, slope)];
    const start = body.walk(-sin * 200, cos * 200);
    const [along, into] = [random() < 0.5 ? 4 : random() * 20, random() < 0.2 ? 0 : random() * 20];
    const end = body.walk(along * cos - into * sin, along * sin + into * cos, 50);
    expect(end.x - start.x).toBeCloseTo(50 * along * cos, 3);
    expect(end.y - start.y).toBeCloseTo(50 * along * sin, 3);
  });
});
