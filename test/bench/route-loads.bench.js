// The heaviest loads on the chasers' search: many goals at once, and sudden changes on a very large map.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Actor, Chase, CircleCollider, compose, Movement, Random, RectCollider } from '../../dist/core.js';
import { openLevel } from '../../dist/node/index.js';
import { printTable, printTarget } from './report.js';
import { mapData } from './route-maps.js';
import { ownMs } from './route-timing.js';

/** The runs are identical, so each step's least time is its own, without the compiler's and the machine's. */
const RUNS = 3;
const ROOM = 16;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

class Unit extends compose(Actor, Movement, CircleCollider, Chase) {
  radius = 12;
  strategy = 'stand';
}

class Door extends compose(Actor, RectCollider) {
  isStatic = true;
  width = 32;
  height = 64;
}

const center = (x, y) => ({ x: 32 * x + 16, y: 32 * y + 16 });
const isMoving = ({ velocityX, velocityY }) => velocityX !== 0 || velocityY !== 0;

/** Square rooms with a door two cells wide at a random place in each wall. */
function rooms(side) {
  const random = new Random(side);
  const cells = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (x % ROOM && y % ROOM ? '.' : '#')),
  );
  for (let line = ROOM; line < side; line += ROOM) {
    for (let start = 0; start < side; start += ROOM) {
      const [across, down] = [0, 1].map(() => start + random.integer(1, ROOM - 2));
      cells[line][across] = cells[line][across + 1] = cells[down][line] = cells[down + 1][line] = '.';
    }
  }
  return cells;
}

/** Gives each of some units a goal of its own, anywhere on the map. */
function giveOrders(level, count, side) {
  const random = new Random(count);
  const anywhere = () =>
    center(...[0, 1].map(() => ROOM * random.integer(0, side / ROOM - 1) + random.integer(2, ROOM - 2)));
  const units = Array.from({ length: count }, () => level.actors.spawn(Unit, anywhere()));
  level.step();
  for (const unit of units) unit.moveTo(anywhere());
  return units;
}

/** Rooms whose doors lie in their corners, where the straight distance says little about the way. */
function cornerRooms(side) {
  const isWall = (across, along) => across % ROOM === 0 && along % ROOM !== 1 && along % ROOM !== 2;
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isWall(x, y) || isWall(y, x) ? '#' : '.')),
  );
}

/** Sends 400 units from the top left seven by seven rooms of such a map to goals of their own in the bottom right ones. */
function giveFarOrders(level) {
  const random = new Random(1);
  const inRooms = (first) =>
    center(...[0, 1].map(() => ROOM * (first + random.integer(0, 6)) + random.integer(3, ROOM - 2)));
  const units = Array.from({ length: 400 }, () => level.actors.spawn(Unit, inRooms(0)));
  level.step();
  for (const unit of units) unit.moveTo(inRooms(24));
  return units;
}

/** Steps until all the actors have set off, and gives the time of each step. */
function stepsUntilMoving(level, actors) {
  const times = [];
  for (let waiting = actors; waiting.length > 0 && times.length < 3600;) {
    times.push(ownMs(() => level.step()));
    waiting = waiting.filter((actor) => !isMoving(actor));
  }
  return times;
}

/** Plays a scene several times on new levels. `play` gives the time of each step. */
async function leastTimes(data, play) {
  const [runs, levels] = [[], []];
  while (runs.length < RUNS) {
    const level = await openLevel(data);
    // The garbage of loading would otherwise be collected in whichever step next makes a grid.
    level.paths.isOpen({ x: 0, y: 0 });
    collectGarbage();
    runs.push(play(level));
    levels.push(level);
  }
  // Collecting a level would throw away the code that was compiled for it.
  for (const level of levels) level.destroy();
  const longest = Math.max(...runs[0].map((_, step) => Math.min(...runs.map((times) => times[step]))));
  return { steps: runs[0].length, longest, firstRun: Math.max(...runs[0]) };
}

/** The enemy is 4 cells from the player, with a wall between them. */
function nearEnemy(level) {
  giveOrders(level, 100, 512);
  level.step();
  let y = 8;
  while ([-1, 0, 1].some((dy) => level.paths.isOpen({ x: ROOM, y: y + dy }))) y++;
  const target = level.actors.spawn(Unit, center(ROOM + 2, y));
  return stepsUntilMoving(level, [level.actors.spawn(Unit, { ...center(ROOM - 2, y), strategy: 'pursue', target })]);
}

/** A map of 2048 × 2048 cells with a wall down the middle, which has one doorway. */
function halved(cells) {
  cells.forEach((row, y) => (row[1024] = y === 1032 || y === 1033 ? '.' : '#'));
  return mapData(cells);
}

/** A chaser is on its way from one half to the other when `change` happens. */
const afterChange = (change) => (level) => {
  const target = level.actors.spawn(Unit, center(1800, 1800));
  stepsUntilMoving(level, [level.actors.spawn(Unit, { ...center(200, 200), strategy: 'pursue', target })]);
  return Array.from({ length: 40 }, (_, step) =>
    ownMs(() => {
      if (step === 0) change(level, target);
      level.step();
    }),
  );
};

const shutDoor = afterChange((level) => level.actors.spawn(Door, center(1024, 1032.5)));
const addGiant = afterChange((level, target) =>
  level.actors.spawn(Unit, { ...center(424, 424), radius: 150, strategy: 'pursue', target }),
);

export default async function run() {
  const data = mapData(rooms(512));
  const orders = await leastTimes(data, (level) => stepsUntilMoving(level, giveOrders(level, 500, 512)));
  const far = await leastTimes(mapData(cornerRooms(500)), (level) => stepsUntilMoving(level, giveFarOrders(level)));
  const near = await leastTimes(data, nearEnemy);
  const changes = {};
  for (const ground of ['in rooms', 'on open ground']) {
    const large = halved(
      ground === 'in rooms' ? rooms(2048) : Array.from({ length: 2048 }, () => Array(2048).fill('.')),
    );
    changes[`A door splits 2048×2048 ${ground}`] = await leastTimes(large, shutDoor);
    changes[`A 300 px chaser appears on 2048×2048 ${ground}`] = await leastTimes(large, addGiant);
  }
  const scenes = {
    '500 units get 500 goals on 512×512 in rooms': orders,
    '400 far orders on 500×500, doors in the corners': far,
    'A near enemy, behind 100 such orders': near,
    ...changes,
  };
  printTable(
    Object.entries(scenes).map(([name, { steps, longest, firstRun }]) => ({
      Scene: name,
      'Steps until all move': name in changes ? '' : steps,
      'Longest step, ms': longest,
      'In the first run, ms': firstRun,
    })),
  );
  printTarget(orders.steps <= 120 && orders.longest <= 8, '500 units set off within 2 s, and no step takes over 8 ms');
  printTarget(far.steps <= 120, `the last of 400 far orders starts within 2 s: ${(far.steps / 60).toFixed(2)} s`);
  printTarget(near.steps <= 3, 'the near enemy sets off within 3 steps');
  for (const [name, { longest }] of Object.entries(changes))
    printTarget(longest <= 16, `${name}: no step takes over 16 ms`);
}
