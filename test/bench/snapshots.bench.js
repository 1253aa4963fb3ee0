// Snapshots and rewinds of a crowd that goes for a point on open ground, beside Rapier's of the same crowd.
import { ColliderDesc, init, RigidBodyDesc, World } from '@dimforge/rapier2d-compat';
import { Actor, Chase, CircleCollider, compose, Movement } from '../../dist/core.js';
import { openLevel } from '../../dist/node/index.js';
import { seededRandom } from '../collision/seeded-random.js';
import { RADIUS, SPEED, TILE } from './crowd-peers.js';
import { median, printTable, printTarget } from './report.js';

const SIDE = 128;
/** The crowd has gathered by then. */
const FIRST_STEPS = 600;
/** The rounds in which the engine still compiles, on threads whose time counts too, and the rounds that follow. */
const WARM_UP = 300;
const ROUNDS = 200;

class Runner extends compose(Actor, Movement, CircleCollider, Chase) {
  radius = RADIUS;
  maxSpeed = SPEED;
}

class Coin extends compose(Actor, CircleCollider) {
  radius = 6;
  isSensor = true;
}

function placesOf(count) {
  const random = seededRandom(1);
  const cells = new Set();
  while (cells.size < count) cells.add(Math.floor(random() * SIDE * SIDE));
  return [...cells].map((cell) => ({ x: ((cell % SIDE) + 0.5) * TILE, y: (Math.floor(cell / SIDE) + 0.5) * TILE }));
}

const goalAt = (step) => ({ x: 2048 + 600 * Math.cos(step / 200), y: 2048 + 600 * Math.sin(step / 200) });

async function levelKit(count, { coins = 0, side = SIDE, edits = 0 } = {}) {
  const size = { width: side, height: side };
  const tileset = { firstgid: 1, name: 't', image: 't.png', imagewidth: 32, imageheight: 32, tilecount: 1, columns: 1 };
  const level = await openLevel({
    ...{ type: 'map', orientation: 'orthogonal', ...size, tilewidth: TILE, tileheight: TILE },
    tilesets: [{ ...tileset, tilewidth: TILE, tileheight: TILE }],
    layers: [{ id: 1, name: 'Ground', type: 'tilelayer', ...size, data: Array(side * side).fill(0) }],
  });
  const ground = level.layer('Ground');
  if (edits > 0) ground.fill({ x: 0, y: 0, ...size }, 1);
  const target = goalAt(0);
  for (const place of placesOf(count)) level.actors.spawn(Runner, { ...place, target });
  for (let coin = 0; coin < coins; coin++) {
    level.actors.spawn(Coin, { x: 8 + (coin % 250) * 16, y: 8 + Math.floor(coin / 250) * 16 });
  }
  return {
    step() {
      Object.assign(target, goalAt(level.stepCount));
      for (let edit = 0; edit < edits; edit++) ground.setTile(level.stepCount % side, edit * 40, null);
      level.step();
    },
    snapshot: () => level.snapshot(),
    rewind: (snapshot) => level.rewind(snapshot),
  };
}

function rapier(count) {
  let world = new World({ x: 0, y: 0 });
  let steps = 0;
  for (const { x, y } of placesOf(count)) {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x / TILE, y / TILE));
    world.createCollider(ColliderDesc.ball(RADIUS / TILE).setFriction(0), body);
  }
  return {
    steer() {
      const goal = goalAt(steps);
      world.forEachRigidBody((body) => {
        const { x, y } = body.translation();
        const [dx, dy] = [goal.x / TILE - x, goal.y / TILE - y];
        const scale = SPEED / TILE / Math.hypot(dx, dy);
        body.setLinvel({ x: dx * scale, y: dy * scale }, true);
      });
    },
    step: () => (steps++, world.step()),
    snapshot: () => [world.takeSnapshot(), steps],
    rewind([bytes, savedSteps]) {
      world.free();
      [world, steps] = [World.restoreSnapshot(bytes), savedSteps];
    },
  };
}

/** The milliseconds of CPU time that a call takes, with the garbage collector's threads. */
function timeOf(call) {
  const start = process.cpuUsage();
  call();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Each round takes a snapshot, runs eight steps, rewinds, and moves on by a step. Rapier's steering is not timed. */
function measure({ steer, step, snapshot, rewind }, { firstSteps = FIRST_STEPS, warmUp = WARM_UP } = {}) {
  const run = (steps) => Array.from({ length: steps }, () => (steer?.(), timeOf(step))).reduce((a, b) => a + b);
  run(firstSteps);
  const rounds = Array.from({ length: warmUp + ROUNDS }, () => {
    let taken;
    const times = { snapshot: timeOf(() => (taken = snapshot())), steps: run(8), rewind: timeOf(() => rewind(taken)) };
    run(1);
    return times;
  });
  const medianOf = (name) => median(rounds.slice(warmUp).map((times) => times[name]));
  const first = median(rounds.slice(0, 60).map((times) => times.snapshot + times.rewind));
  return { snapshot: medianOf('snapshot'), steps: medianOf('steps'), rewind: medianOf('rewind'), first };
}

export default async function run() {
  await init();
  const rows = [];
  const note = (scene, times) => {
    rows.push({
      scene,
      'snapshot, ms': times.snapshot,
      'rewind, ms': times.rewind,
      '8 steps, ms': times.steps,
      'snapshot and rewind in the first 60 rounds, ms': times.first,
    });
    return times;
  };
  const pairs = [];
  for (const count of [200, 1000]) {
    const ours = note(`${count} chasers`, measure(await levelKit(count)));
    pairs.push([count, ours, note(`${count} in Rapier`, measure(rapier(count)))]);
  }
  note('200 chasers, 2048×2048, 10 edits a step', measure(await levelKit(200, { side: 2048, edits: 10 })));
  note(
    '200 chasers among 50,000 coins',
    measure(await levelKit(200, { coins: 50_000 }), { firstSteps: 30, warmUp: 0 }),
  );
  printTable(rows);
  for (const [count, ours, theirs] of pairs) {
    const share = (ours.snapshot + ours.rewind) / (theirs.snapshot + theirs.rewind);
    printTarget(
      share <= 1,
      `A snapshot and a rewind of ${count} take at most Rapier's time: ${share.toFixed(2)} of it`,
    );
  }
  const [, ours, theirs] = pairs[1].map((times) => times.snapshot + times.steps + times.rewind);
  printTarget(theirs >= 4 * ours, `With eight steps between, 4 times as fast as Rapier: ${(theirs / ours).toFixed(1)}`);
}
