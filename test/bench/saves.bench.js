// Saving and restoring a level, beside `structuredClone` of its actors' plain data.
import { Actor, Chase, CircleCollider, Component, compose, Controller, Movement } from '../../dist/core.js';
import { openLevel } from '../../dist/node/index.js';
import { median, printTable, printTarget } from './report.js';

const SIDE = 200;
const ROUNDS = 9;

class Purse extends Component {
  coins = 3;
}

class Enemy extends compose(Actor, Movement, CircleCollider, Chase) {
  radius = 8;
  items = ['key', 'bomb'];
  purse = this.addComponent(new Purse());
  friend = null;
  onBeginPlay() {
    this.every(2, 'rest');
  }
  rest() {
    this.purse.coins++;
  }
}

const actors = { Enemy, Hero: compose(Actor, Movement, CircleCollider, Controller) };
const map = {
  type: 'map',
  orientation: 'orthogonal',
  width: SIDE,
  height: SIDE,
  tilewidth: 32,
  tileheight: 32,
  tilesets: [],
  layers: [],
};

/** The milliseconds of CPU time that a call takes, with the garbage collector's threads. */
async function timeOf(call) {
  const start = process.cpuUsage();
  await call();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

async function measure(count) {
  const level = await openLevel(map, { actors });
  level.actors.spawn('Hero', { x: 3000, y: 3000 });
  for (let index = 0, friend = null; index < count; index++) {
    friend = level.actors.spawn('Enemy', { x: 40 + (index % 100) * 60, y: 40 + Math.floor(index / 100) * 60, friend });
  }
  for (let step = 0; step < 10; step++) level.step();
  const plain = level.actors.ofClass(Enemy).map((enemy) => ({
    ...Object.fromEntries(Object.entries(enemy)),
    ...{ x: enemy.x, y: enemy.y, purse: { coins: enemy.purse.coins }, friend: enemy.friend?.actorId },
  }));
  const text = JSON.stringify(level.save());
  const saved = JSON.parse(text);
  const calls = {
    clone: () => structuredClone(plain),
    save: () => level.save(),
    restore: () => openLevel(map, { actors, saved }),
  };
  const times = { clone: [], save: [], restore: [] };
  // Each timing covers 10,000 actors, so that the garbage collector weighs alike on both sizes.
  const repeats = 10_000 / count;
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, call] of Object.entries(calls)) {
      const time = await timeOf(async () => {
        for (let repeat = 0; repeat < repeats; repeat++) await call();
      });
      times[name].push(time / repeats);
    }
  }
  const [clone, save, restore] = Object.values(times).map(median);
  return {
    actors: count,
    'structuredClone, ms': clone,
    'save, ms': save,
    'restore, ms': restore,
    'JSON, kB': text.length / 1000,
  };
}

export default async function run() {
  const [few, many] = [await measure(1000), await measure(10_000)];
  printTable([few, many]);
  for (const name of ['save', 'restore']) {
    const [toClone, growth] = [
      few[`${name}, ms`] / few['structuredClone, ms'],
      many[`${name}, ms`] / few[`${name}, ms`],
    ];
    printTarget(
      toClone <= 10,
      `A ${name} of 1,000 actors takes at most 10 times structuredClone: ${toClone.toFixed(1)}`,
    );
    printTarget(growth <= 12, `Ten times the actors take at most 12 times as long to ${name}: ${growth.toFixed(1)}`);
  }
}
