// The maps of the routes benchmark: `{ name, rows, scenarios }`, where `#` in a row is a wall and a scenario is
// `{ from, to, length }`. Only published scenarios have a length.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));
const GENERATED_SCENARIOS = 500;

export function seededRandom(seed) {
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

/**
 * A map that changes: `{ name, width, height, commands }`. It starts all open. A command is a scenario, or
 * `{ x, y, patch }` with the rows to put there.
 */
export function generatedChanges() {
  const random = seededRandom(99);
  const rows = dungeon(10, 10, random);
  const open = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [] : [{ x, y }])));
  const pick = () => open[random(open.length)];
  const commands = [{ x: 0, y: 0, patch: rows }];
  for (let count = 0; count < GENERATED_SCENARIOS; count++) {
    if (count % 5 === 0) commands.push({ x: random(236), y: random(236), patch: Array(4).fill('....') });
    commands.push({ from: pick(), to: pick() });
  }
  return [{ name: 'dug dungeon', width: rows.length, height: rows.length, commands }];
}

const lines = (path) => readFileSync(path, 'utf8').trim().split(/\r?\n/);
const wallRow = (row) => row.replace(/[^.GS]/g, '#');

/** Reads each NAME.patch of a folder with its NAME.scen, in the formats of the Grid-based Path Planning Competition. */
export function publishedChanges(folder) {
  const names = readdirSync(folder).flatMap((file) => /^(.+)\.patch$/.exec(file)?.[1] ?? []);
  return names.map((name) => {
    const patches = lines(join(folder, `${name}.patch`))
      .join('\n')
      .split(/\npatch \d+\n/)
      .slice(1);
    const words = lines(join(folder, `${name}.scen`)).map((line) => line.trim().split(/\s+/));
    const [width, height] = ['width', 'height'].map((key) => Number(words.find(([first]) => first === key)[1]));
    const commands = words.flatMap(([kind, , ...rest]) => {
      const [a, b, c, d, length] = rest.map(Number);
      if (kind === 'P') return { x: b, y: c, patch: patches[a].trim().split('\n').slice(3).map(wallRow) };
      return kind === 'Q' ? { from: { x: a, y: b }, to: { x: c, y: d }, length } : [];
    });
    return { name, width, height, commands };
  });
}

/** Reads each NAME.map of a folder that has a NAME.map.scen, in the formats of the Moving AI Lab. */
export function movingAiMaps(folder) {
  const paths = readdirSync(folder)
    .map((file) => join(folder, file))
    .filter((path) => path.endsWith('.map') && existsSync(`${path}.scen`));
  if (paths.length === 0) throw new Error(`${folder} holds no NAME.map with a NAME.map.scen.`);
  return paths.sort().map((path) => ({
    name: basename(path, '.map'),
    rows: lines(path).slice(4).map(wallRow),
    scenarios: lines(`${path}.scen`)
      .slice(1)
      .map((line) => {
        const [fromX, fromY, toX, toY, length] = line.trim().split(/\s+/).slice(-5).map(Number);
        return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, length };
      }),
  }));
}

/** Builds a map file's cache with the command, as a user does. The command declines a map that is too large. */
export function buildCache(file) {
  execFileSync(process.execPath, [CLI, 'build', file], { stdio: 'pipe' });
}

/** A map in Tiled's JSON form, with the layers Ground and Collision. `#` is a wall, and `~` has the `Cost` given. */
export function mapData(rows, dearCost) {
  const size = { width: rows[0].length, height: rows.length };
  const tile = { tilewidth: 32, tileheight: 32 };
  // In base64, as millions of numbers in arrays would lengthen the garbage collections of what is measured.
  const layer = (name, gidOf) => {
    const gids = new Uint32Array(size.width * size.height);
    rows.forEach((row, y) => gids.set(Array.from(row, gidOf), y * size.width));
    return { type: 'tilelayer', name, ...size, encoding: 'base64', data: Buffer.from(gids.buffer).toString('base64') };
  };
  const tiles = dearCost ? [{ id: 1, properties: [{ name: 'Cost', type: 'float', value: dearCost }] }] : [];
  return {
    ...{ type: 'map', orientation: 'orthogonal', ...size, ...tile },
    tilesets: [{ firstgid: 1, name: 'tiles', ...tile, tilecount: 2, image: 'tiles.png', tiles }],
    layers: [layer('Ground', (cell) => (cell === '~' ? 2 : 1)), layer('Collision', (cell) => Number(cell === '#'))],
  };
}
