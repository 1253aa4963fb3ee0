// Runs in the benchmark's page: the crowd scenes, played by LevelKit and by its peers.
import { seededRandom } from '../collision/seeded-random.js';
import { PEERS, RADIUS, SPEED, TILE } from './crowd-peers.js';

const ROOM = 16;

const { Actor, Chase, CircleCollider, Movement, StillImage, compose } = LevelKit;

class Runner extends compose(Actor, Movement, CircleCollider, Chase) {
  radius = RADIUS;
  maxSpeed = SPEED;
}

class Listener extends Runner {
  hits = 0;

  onHit() {
    this.hits++;
  }
}

class DrawnRunner extends compose(Runner, StillImage) {
  image = 'dot';
}

class Coin extends compose(Actor, CircleCollider) {
  radius = 6;
  isSensor = true;

  onEnter() {
    this.destroy();
  }
}

const CLASSES = { Runner, Listener, DrawnRunner };

/** Moves the goal round its circle. */
function goalAt(step, key, goal) {
  const [middle, radius, turnRate] = key === 'open' ? [2048, 600, 0.3] : [2304, 400, 0.25];
  goal.x = middle + radius * Math.cos((turnRate * step) / 60);
  goal.y = middle + radius * Math.sin((turnRate * step) / 60);
}

/** The centres of distinct free tiles among the first `extent` rows and columns. */
function startingPlaces(rows, count, seed, extent = rows.length) {
  const random = seededRandom(seed);
  const places = new Map();
  while (places.size < count) {
    const [column, row] = [Math.floor(random() * extent), Math.floor(random() * extent)];
    if (rows[row][column] === '.') places.set(`${column},${row}`, { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });
  }
  return [...places.values()];
}

/** Starts the scene's level, with a crowd of real actors or a peer's bodies. LevelKit's step is the level's whole step. */
async function startCrowd({ engine, key, rows, count, kind = 'Runner', seed = 1, extent }) {
  const { scene } = window;
  const level = scene.levels.start(key, { seed });
  const places = startingPlaces(rows, count, seed, extent);
  const goal = { x: 0.5, y: 0.5 };
  const { step, ...crowd } = (await PEERS[engine]?.({ scene, rows, walls: level.walls, places, goal })) ?? {
    centres: places.map((place) => level.actors.spawn(CLASSES[kind], { ...place, target: goal })),
    step: () => level.step(),
  };
  let steps = 0;
  const steer = () => {
    goalAt(steps++, key, goal);
    crowd.steer?.();
  };
  return { ...crowd, level, steer, step };
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** How far a body reaches into the deepest wall tile; its radius if its centre is in one. */
function depthInWalls(rows, { x, y }) {
  let nearest = RADIUS;
  for (let row = Math.floor((y - RADIUS) / TILE); row * TILE < y + RADIUS; row++) {
    for (let column = Math.floor((x - RADIUS) / TILE); column * TILE < x + RADIUS; column++) {
      if (rows[row]?.[column] === '.') continue;
      const outX = Math.max(column * TILE - x, 0, x - (column + 1) * TILE);
      const outY = Math.max(row * TILE - y, 0, y - (row + 1) * TILE);
      nearest = Math.min(nearest, Math.hypot(outX, outY));
    }
  }
  return RADIUS - nearest;
}

/** The overlap of each pair that touches. */
function overlapsOf(centres) {
  const sorted = centres.map(({ x, y }) => ({ x, y })).sort((a, b) => a.x - b.x);
  const overlaps = [];
  sorted.forEach(({ x, y }, index) => {
    for (let other = index + 1; other < sorted.length && sorted[other].x - x <= 2 * RADIUS; other++) {
      const overlap = 2 * RADIUS - Math.hypot(sorted[other].x - x, sorted[other].y - y);
      if (overlap >= 0) overlaps.push(overlap);
    }
  });
  return overlaps;
}

/** Times the steps, and between them looks for bodies in walls and in each other. */
export async function measureCrowd({ steps, ...crowd }) {
  const { centres, level, steer, step, read } = await startCrowd(crowd);
  const inWalls = new Set();
  const overlaps = [];
  let [total, deepest] = [0, 0];
  for (let done = 1; done <= steps; done++) {
    steer();
    total += timed(step);
    read?.();
    for (const centre of centres) {
      const depth = depthInWalls(crowd.rows, centre);
      deepest = Math.max(deepest, depth);
      if (depth === RADIUS) inWalls.add(centre);
    }
    if (done % 60 === 0) overlaps.push(overlapsOf(centres));
  }
  const sorted = Float64Array.from(overlaps.flat()).sort();
  const overlap = sorted[Math.floor(0.95 * sorted.length)];
  return { ms: total / steps, inWalls: inWalls.size, deepest, overlap, source: level.paths.source };
}

/** Starts a crowd and gives the page `runSteps(count)`, which does nothing but step it. */
export async function keepCrowd(crowd) {
  const { steer, step } = await startCrowd(crowd);
  window.runSteps = (count) => {
    for (let done = 0; done < count; done++) {
      steer();
      step();
    }
  };
}

/** The ms of a whole frame. Plain sprites follow a crowd that LevelKit steps but does not draw, and are sorted by y. */
export async function measureFrame({ frames, isPlain, zoom, ...crowd }) {
  const { scene, game } = window;
  if (!scene.textures.exists('dot')) {
    scene.make.graphics().fillStyle(0xffffff).fillCircle(RADIUS, RADIUS, RADIUS).generateTexture('dot', 24, 24);
  }
  const { centres, steer } = await startCrowd({ ...crowd, kind: isPlain ? 'Runner' : 'DrawnRunner' });
  const sprites = isPlain ? centres.map(() => scene.add.sprite(0, 0, 'dot')) : [];
  scene.cameras.main.removeBounds().setZoom(zoom).centerOn(2048, 2048);
  // WebGL runs in software here. With one pixel to fill, it takes no core from the thread that is measured.
  const { gl } = game.renderer;
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(0, 0, 1, 1);
  gl.scissor = gl.disable = () => {};
  let total = 0;
  for (let frame = 0; frame < frames; frame++) {
    steer();
    total += timed(() => {
      sprites.forEach((sprite, index) => sprite.setPosition(centres[index].x, centres[index].y).setDepth(sprite.y));
      window.runFrames(1);
    });
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  for (const sprite of sprites) sprite.destroy();
  return total / frames;
}

/** The ms of each step, while one runner gathers coins that lie all over the map. */
export async function measureCoins({ coins, steps, ...crowd }) {
  const { level, steer, step } = await startCrowd({ ...crowd, count: 1 });
  const side = Math.ceil(Math.sqrt(coins));
  const along = (index) => TILE + ((index + 0.5) * (crowd.rows.length - 2) * TILE) / side;
  for (let coin = 0; coin < coins; coin++) {
    level.actors.spawn(Coin, { x: along(coin % side), y: along(Math.floor(coin / side)) });
  }
  return Array.from({ length: steps }, () => (steer(), timed(step)));
}

/** The ms of each step after a crowd is spawned on one point, and how deep its bodies overlap in the end. */
export async function measurePile({ steps, ...crowd }) {
  const { centres, steer, step } = await startCrowd(crowd);
  for (const actor of centres) actor.teleport(2048, 2048);
  const times = Array.from({ length: steps }, () => (steer(), timed(step)));
  return { times, deepPairs: overlapsOf(centres).filter((overlap) => overlap > RADIUS).length };
}

/** The seconds until the corner room is empty, and the longest time in which no one left it. */
export async function measureDoor(crowd) {
  const { centres, steer, step } = await startCrowd({ ...crowd, count: 200, extent: ROOM });
  const side = (ROOM + 1) * TILE;
  let [steps, left, lastExit, stall] = [0, centres.length, 0, 0];
  for (; left > 0 && steps < 120 * 60; steps++) {
    steer();
    step();
    const inside = centres.filter(({ x, y }) => x < side && y < side - TILE).length;
    stall = Math.max(stall, steps - lastExit);
    if (inside < left) [left, lastExit] = [inside, steps];
  }
  return { seconds: steps / 60, stall: stall / 60 };
}
