// How fast wall cells merge into the fewest rectangles, beside the number that greedy merging gives.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { openLevel } from '../../dist/node/index.js';
import { mergeRectangles } from '../../dist/tilemap/merge-rectangles.js';
import { seededRandom } from '../collision/seeded-random.js';
import { median, printTable, printTarget } from './report.js';

function generate(name, size, isSolid) {
  const solid = new Uint8Array(size * size).map((_, cell) => isSolid(cell % size, Math.floor(cell / size)));
  return { name, solid, width: size, height: size };
}

function* generatedMaps() {
  const random = seededRandom(1);
  for (const share of [25, 50, 75, 90, 98]) yield generate(`noise ${share}%`, 512, () => random() < share / 100);
  for (const size of [2048, 4096]) {
    yield generate('rooms', size, (x, y) => (x % 16 === 0 && y % 16 !== 8) || (y % 16 === 0 && x % 16 !== 8));
    yield generate('caves', size, (x, y) => Math.sin(x / 23 + 2 * Math.sin(y / 41)) + Math.sin(y / 19 + x / 97) > 0);
    yield generate('noise 50%', size, () => random() < 0.5);
    yield generate('noise 90%', size, () => random() < 0.9);
  }
}

/** The Moving AI Lab maps of a folder. */
function* mapsIn(folder) {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.map'))) {
    const rows = readFileSync(join(folder, file), 'utf8').trim().split(/\r?\n/).slice(4);
    const solid = Uint8Array.from(rows.join(''), (cell) => !'.GS'.includes(cell));
    yield { name: basename(file, '.map'), solid, width: rows[0].length, height: rows.length };
  }
}

/** Takes the first cell that is left, grows it to the right, then down. */
function countGreedily({ solid, width, height }) {
  const left = solid.slice();
  let count = 0;
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first), count++) {
    let length = 1;
    while ((first + length) % width > 0 && left[first + length]) length++;
    for (let row = first; row < width * height && !left.subarray(row, row + length).includes(0); row += width) {
      left.fill(0, row, row + length);
    }
  }
  return count;
}

function measure(map) {
  const { name, solid, width, height } = map;
  let rectangles;
  const times = Array.from({ length: width > 1024 ? 1 : 5 }, () => {
    const start = performance.now();
    rectangles = mergeRectangles(solid, width, height).length;
    return performance.now() - start;
  });
  return { map: name, size: `${width}×${height}`, rectangles, greedy: countGreedily(map), ms: median(times) };
}

/** The CPU time to open a map of noise, start it and cast a ray. */
async function measureStart(size, share) {
  const random = seededRandom(2);
  const gids = new Uint32Array(size * size).map(() => random() < share);
  const [area, tile] = [
    { width: size, height: size },
    { tilewidth: 16, tileheight: 16 },
  ];
  const data = deflateSync(gids, { level: 1 }).toString('base64');
  const layers = [{ type: 'tilelayer', name: 'Collision', ...area, encoding: 'base64', compression: 'zlib', data }];
  const tilesets = [{ firstgid: 1, name: 'sheet', ...tile, tilecount: 1, image: 'sheet.png' }];
  const before = process.cpuUsage();
  const level = await openLevel({ type: 'map', ...area, ...tile, tilesets, layers });
  level.collision.raycast({ x: 8, y: 8 }, { x: 800, y: 500 });
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export default async function run({ grids }) {
  const start = Math.max(await measureStart(4096, 0.5), await measureStart(4096, 0.9));
  printTarget(start < 5000, `4096×4096 noise opens and starts in under 5 s: ${start.toFixed(0)} ms at worst`);
  const generated = Array.from(generatedMaps(), measure);
  printTable(generated);
  const slowest = Math.max(...generated.filter(({ size }) => size === '512×512').map(({ ms }) => ms));
  printTarget(slowest < 1000, `512×512 noise merges in under a second: ${slowest.toFixed(0)} ms at worst`);
  if (!grids) return;

  const measured = Array.from(mapsIn(grids), measure);
  printTable(measured);
  const minimaFile = join(grids, 'minimum-rectangles.json');
  if (!existsSync(minimaFile)) return;
  for (const [name, minimum] of Object.entries(JSON.parse(readFileSync(minimaFile, 'utf8')))) {
    printTarget(measured.find(({ map }) => map === name)?.rectangles === minimum, `${name} has ${minimum} rectangles`);
  }
}
