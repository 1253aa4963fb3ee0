// What a checksum costs beside a step, in a crowd that chases and among actors that do nothing.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Actor, Chase, CircleCollider, compose, Movement } from '../../dist/core.js';
import { openLevel } from '../../dist/node/index.js';
import { makeMap } from '../maps/make-map.js';
import { median, printTable, printTarget } from './report.js';

const SIDE = 128;
const STEPS = 400;

class Chaser extends compose(Actor, Movement, CircleCollider, Chase) {
  radius = 12;
  hitPoints = 3;
  mood = 'angry';
}

class Idler extends compose(Actor, CircleCollider) {
  radius = 12;
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

async function measure(map, Class, count) {
  const level = await openLevel(map);
  const target = { x: 0, y: 0 };
  const place = () => level.random.between(64, 32 * SIDE - 64);
  for (let made = 0; made < count; made++) {
    level.actors.spawn(Class, { x: place(), y: place(), ...(Class === Chaser && { target }) });
  }
  const times = Array.from({ length: STEPS }, (_, step) => {
    Object.assign(target, { x: 2048 + 600 * Math.cos(step / 200), y: 2048 + 600 * Math.sin(step / 200) });
    return [timed(() => level.step()), timed(() => level.checksum())];
  });
  const [step, checksum] = [0, 1].map((column) => median(times.map((pair) => pair[column])));
  return { actors: `${count} ${Class.name}s`, 'step, ms': step, 'checksum, ms': checksum, ratio: checksum / step };
}

export default async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'levelkit-bench-'));
  const map = join(folder, 'field.tmx');
  writeFileSync(map, makeMap(Array(SIDE).fill('.'.repeat(SIDE))));
  const crowds = [];
  for (const count of [5000, 1000, 100]) crowds.push(await measure(map, Chaser, count));
  printTable([...crowds, await measure(map, Idler, 1000)]);
  printTarget(
    crowds.every(({ ratio }) => ratio < 1),
    'in a crowd, a checksum costs less than a step',
  );
  rmSync(folder, { recursive: true });
}
