// Runs in the benchmark's page: one crowd scene, played by LevelKit and by Arcade Physics.
import { seededRandom } from '../collision/seeded-random.js';

const TILE = 32;
const RADIUS = 12;
const SPEED = 200;
const ROOM = 16;

const { Actor, Chase, CircleCollider, Movement, compose } = LevelKit;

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

function goalAt(step, goal) {
  goal.x = 2304 + 400 * Math.cos((0.25 * step) / 60);
  goal.y = 2304 + 400 * Math.sin((0.25 * step) / 60);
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

/** Real actors in a level of the scene. Each step is the level's whole step. */
function levelKitCrowd(scene, key, places, { seed = 0, hears = false } = {}) {
  const level = scene.levels.start(key, { seed });
  const goal = { x: 0.5, y: 0.5 };
  const actors = places.map((place) => level.actors.spawn(hears ? Listener : Runner, place));
  for (const actor of actors) actor.target = goal;
  let steps = 0;
  const step = () => {
    goalAt(steps++, goal);
    level.step();
  };
  return { centres: actors, step, source: level.paths.source };
}

/** Arcade bodies, with no sprites to draw, that head straight for the goal. */
function arcadeCrowd(scene, rows, places) {
  const world = new Phaser.Physics.Arcade.World(scene, { width: rows.length * TILE, height: rows.length * TILE });
  const data = rows.map((row) => Array.from(row, (cell) => (cell === '#' ? 0 : -1)));
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  const layer = map.createLayer(0, map.addTilesetImage('__MISSING')).setCollision(0);
  const group = new Phaser.Physics.Arcade.Group(world, scene);
  const zones = places.map(({ x, y }) => new Phaser.GameObjects.Zone(scene, x, y, 2 * RADIUS, 2 * RADIUS));
  group.addMultiple(zones);
  for (const { body } of zones) body.setCircle(RADIUS);
  world.addCollider(group, layer);
  world.addCollider(group, group);
  const goal = { x: 0.5, y: 0.5 };
  let steps = 0;
  const step = () => {
    goalAt(steps++, goal);
    for (const { x, y, body } of zones) {
      const scale = SPEED / Math.sqrt((goal.x - x) ** 2 + (goal.y - y) ** 2);
      body.setVelocity((goal.x - x) * scale, (goal.y - y) * scale);
    }
    world.update(0, 1000 / 60 + 1e-9);
    world.postUpdate();
  };
  return { centres: zones, step };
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

function startCrowd({ engine, key, rows, count, hears }) {
  const places = startingPlaces(rows, count, 1);
  return engine === 'Arcade'
    ? arcadeCrowd(window.scene, rows, places)
    : levelKitCrowd(window.scene, key, places, { hears });
}

/** Times the steps, and between them looks for bodies in walls and in each other. */
export function measureCrowd({ steps, ...crowd }) {
  const { centres, step, source } = startCrowd(crowd);
  const inWalls = new Set();
  const overlaps = [];
  let [total, deepest] = [0, 0];
  for (let done = 1; done <= steps; done++) {
    const start = performance.now();
    step();
    total += performance.now() - start;
    for (const centre of centres) {
      const depth = depthInWalls(crowd.rows, centre);
      deepest = Math.max(deepest, depth);
      if (depth === RADIUS) inWalls.add(centre);
    }
    if (done % 60 === 0) overlaps.push(overlapsOf(centres));
  }
  const sorted = Float64Array.from(overlaps.flat()).sort();
  const overlap = sorted[Math.floor(0.95 * sorted.length)];
  return { ms: total / steps, inWalls: inWalls.size, deepest, overlap, source };
}

/** Starts a crowd and gives the page `runSteps(count)`, which does nothing but step it. */
export function keepCrowd(crowd) {
  const { step } = startCrowd(crowd);
  window.runSteps = (count) => {
    for (let done = 0; done < count; done++) step();
  };
}

/** The seconds until the corner room is empty, and the longest time in which no one left it. */
export function measureDoor({ key, rows, seed }) {
  const { centres, step } = levelKitCrowd(window.scene, key, startingPlaces(rows, 200, seed, ROOM), { seed });
  const side = (ROOM + 1) * TILE;
  let [steps, left, lastExit, stall] = [0, centres.length, 0, 0];
  for (; left > 0 && steps < 120 * 60; steps++) {
    step();
    const inside = centres.filter(({ x, y }) => x < side && y < side - TILE).length;
    stall = Math.max(stall, steps - lastExit);
    if (inside < left) [left, lastExit] = [inside, steps];
  }
  return { seconds: steps / 60, stall: stall / 60 };
}
