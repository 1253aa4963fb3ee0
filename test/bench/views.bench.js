// Fields of view on hexagons, beside both of rot-js's shadowcasters that know them.
import ROT from 'rot-js';
import { PathGrid } from '../../dist/paths.js';
import { printTable, printTarget } from './report.js';
import { seededRandom } from './route-maps.js';

const SIDE = 128;
const VIEWERS = 400;
const ROUNDS = 9;
const PEERS = { precise: ROT.FOV.PreciseShadowcasting, discrete: ROT.FOV.DiscreteShadowcasting };

/** The least CPU time of each way to look, in µs for a view. They take turns, so that the machine's noise is shared. */
function leastTimes(viewers, looks) {
  const least = looks.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    looks.forEach((look, index) => {
      const start = process.cpuUsage();
      viewers.forEach(look);
      const { user, system } = process.cpuUsage(start);
      least[index] = Math.min(least[index], (user + system) / viewers.length);
    });
  }
  return least;
}

function timeViews(percentOfWalls, radius) {
  const random = seededRandom(7);
  const walls = Uint8Array.from({ length: SIDE * SIDE }, () => random(100) < percentOfWalls);
  const isBlocked = (x, y) => x < 0 || x >= SIDE || walls[y * SIDE + x] !== 0;
  const hexagonal = { staggerAxis: 'y', staggerIndex: 'odd' };
  const grid = new PathGrid({ width: SIDE, height: SIDE, isBlocked, hexagonal });
  const cells = Array.from({ length: VIEWERS }, () => ({ x: random(SIDE), y: random(SIDE) }));
  const viewers = cells.filter((cell) => grid.isOpen(cell));
  // rot-js counts hexagons in doubled columns.
  const peers = Object.values(PEERS).map((Caster) => {
    const caster = new Caster((x, y) => !isBlocked(x >> 1, y), { topology: 6 });
    return (from) => {
      const seen = [];
      caster.compute(2 * from.x + (from.y & 1), from.y, radius, (x, y) => seen.push({ x: x >> 1, y }));
      return seen;
    };
  });
  const [ours, precise, discrete] = leastTimes(viewers, [(from) => grid.visibleFrom(from, radius), ...peers]);
  return { 'walls, %': percentOfWalls, radius, 'ours, µs': ours, 'precise, µs': precise, 'discrete, µs': discrete };
}

export default function run() {
  const rows = [0, 5, 30].flatMap((walls) => [8, 30].map((radius) => timeViews(walls, radius)));
  printTable(rows);
  for (const peer of Object.keys(PEERS)) {
    printTarget(
      rows.every((row) => row['ours, µs'] <= row[`${peer}, µs`]),
      `visibleFrom on hexagons is no slower than rot-js's ${peer} shadowcasting`,
    );
  }
}
