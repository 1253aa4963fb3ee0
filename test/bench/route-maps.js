// The maps of the routes benchmark: `{ name, rows, scenarios }`, where `#` in a row is a wall and a scenario is
// `{ from, to, length }`. Only published scenarios have a length.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const GENERATED_SCENARIOS = 500;

function seededRandom(seed) {
  let state = seed;
  return (below) => Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * below);
}

/** Rooms of many sizes with a pillar or two, each joined to the one at its left or above, or to both. */
function dungeon(across, down, random) {
  const plot = 24;
  const cells = Array.from({ length: down * plot }, () => Array(across * plot).fill('#'));
  const paint = (x, y, width, height, cell) =>
    cells.slice(y, y + height).forEach((row) => row.fill(cell, x, x + width));
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const [x, y] = [(column + 0.5) * plot, (row + 0.5) * plot];
      const [left, up] = [3 + random(9), 3 + random(9)];
      const [width, height] = [left + 3 + random(9), up + 3 + random(9)];
      paint(x - left, y - up, width, height, '.');
      for (let pillars = random(3); pillars > 0; pillars--) {
        paint(x - left + 1 + random(width - 3), y - up + 1 + random(height - 3), 2, 2, '#');
      }
      const links = row === 0 ? 0 : column === 0 ? 1 : random(3);
      if (column > 0 && links !== 1) paint(x - plot, y, plot + 2, 2, '.');
      if (row > 0 && links !== 0) paint(x, y - plot, 2, plot + 2, '.');
    }
  }
  return cells.map((row) => row.join(''));
}

export function generatedMaps() {
  return [3, 6, 11].map((plots) => {
    const random = seededRandom(12_345 * plots);
    const rows = dungeon(plots, plots, random);
    const open = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [] : [{ x, y }])));
    const pick = () => open[random(open.length)];
    const scenarios = Array.from({ length: GENERATED_SCENARIOS }, () => ({ from: pick(), to: pick() }));
    return { name: `dungeon${rows.length}`, rows, scenarios };
  });
}

/** Reads each NAME.map of a folder that has a NAME.map.scen, in the formats of the Moving AI Lab. */
export function movingAiMaps(folder) {
  const lines = (path) => readFileSync(path, 'utf8').trim().split(/\r?\n/);
  const paths = readdirSync(folder)
    .map((file) => join(folder, file))
    .filter((path) => path.endsWith('.map') && existsSync(`${path}.scen`));
  if (paths.length === 0) throw new Error(`${folder} holds no NAME.map with a NAME.map.scen.`);
  return paths.sort().map((path) => ({
    name: basename(path, '.map'),
    rows: lines(path)
      .slice(4)
      .map((row) => row.replace(/[^.GS]/g, '#')),
    scenarios: lines(`${path}.scen`)
      .slice(1)
      .map((line) => {
        const [fromX, fromY, toX, toY, length] = line.trim().split(/\s+/).slice(-5).map(Number);
        return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, length };
      }),
  }));
}
