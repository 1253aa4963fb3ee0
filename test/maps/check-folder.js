// `npm run test:maps -- DIR [--phaser 4] [--canvas]` checks a folder of maps against what Tiled made of them.
// DIR/index.json is an array of entries, with these fields:
// - `map`: the map's path within DIR.
// - `orientation`, `infinite`, `width`, `height`, `tileWidth`, `tileHeight`: as in the map.
// - `tileLayers`: `{ name, tiles }` for each tile layer. `objects`: the number of objects.
// - `png`: the path of the picture from `tmxrasterizer --no-smoothing`, made with the object layers hidden, or null.
// - `pngOrigin`: the world position of the picture's top left corner.
// - `crossCheck`, `note`: optional. A channel may differ by 3. `crossCheck.pixelsOver3` pixels, or N if the note says
//   "allow N", may differ by up to `crossCheck.maxDiff`.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { DiskFiles } from '../../dist/node/disk-files.js';
import { readMap } from '../../dist/tiled/read-map.js';
import { launchChromium } from '../browser/chromium.js';
import { openGamePage } from '../browser/game-page.js';
import { compare, readPicture, startStudio, TOLERANCE } from './pictures.js';

/** Tiled's rasterizer draws tile and image layers alone, Collision among them. */
const AS_RASTERIZED = { objects: false, background: false, parallax: false, collision: true };

async function checkCounts(folder, entry) {
  const map = await readMap(path.join(folder, entry.map), new DiskFiles(), { warn() {} });
  const tilesIn = ({ chunks }) => chunks.reduce((sum, { gids }) => sum + gids.filter(Boolean).length, 0);
  const { orientation, isInfinite: infinite, width, height, tileWidth, tileHeight } = map;
  const found = {
    ...{ orientation, infinite, width, height, tileWidth, tileHeight },
    tileLayers: map.layers
      .filter(({ kind }) => kind === 'tiles')
      .map((layer) => ({ name: layer.name, tiles: tilesIn(layer) })),
    objects: map.objects.length,
  };
  for (const [name, value] of Object.entries(found)) {
    if (isDeepStrictEqual(value, entry[name])) continue;
    throw new Error(`${name} is ${JSON.stringify(value)}, but ${JSON.stringify(entry[name])} in Tiled`);
  }
  return 'counts match';
}

/** As many pixels may differ, and by as much, as the entry's note allows or its second renderer needed. */
function allowanceOf({ note = '', crossCheck = {} }) {
  const noted = Number(/allow (?:about )?(\d+)/.exec(note)?.[1] ?? 0);
  return {
    pixels: Math.max(noted, crossCheck.pixelsOver3 ?? 0),
    largest: Math.max(TOLERANCE, crossCheck.maxDiff ?? 255),
  };
}

async function checkPicture(folder, entry, page) {
  const expected = readPicture(path.join(folder, entry.png));
  const area = { ...entry.pngOrigin, width: expected.width, height: expected.height };
  const actual = await page.evaluate(
    ([map, drawing, area]) => window.showLevel(map, drawing).then(() => window.photograph(area)),
    [entry.map, AS_RASTERIZED, area],
  );
  const { pixels, largest } = compare(actual, expected);
  const allowed = allowanceOf(entry);
  const result = `${pixels} pixels differ by more than ${TOLERANCE} (${allowed.pixels} may), the worst by ${largest}`;
  if (pixels > allowed.pixels || largest > allowed.largest) throw new Error(result);
  return result;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { phaser: { type: 'string', default: '3' }, canvas: { type: 'boolean' } },
});
// npm runs scripts in the package's folder, and notes where it was called.
const folder = path.resolve(process.env.INIT_CWD ?? '', positionals[0] ?? '');
const index = path.join(folder, 'index.json');
if (positionals.length !== 1 || !existsSync(index) || !['3', '4'].includes(values.phaser)) {
  console.error('Usage: npm run test:maps -- DIR [--phaser 3|4] [--canvas], where DIR holds index.json.');
  process.exit(2);
}

const entries = JSON.parse(readFileSync(index, 'utf8'));
const browser = await launchChromium();
const { page, close } = await openGamePage(browser, { phaser: Number(values.phaser), folder });
await startStudio(page, { renderer: values.canvas ? 'CANVAS' : 'WEBGL', width: 800, height: 800, antialiasGL: false });

for (const [what, check, checked] of [
  ['counts', checkCounts, entries],
  ['pictures', checkPicture, entries.filter(({ png }) => png)],
]) {
  let passed = 0;
  for (const entry of checked) {
    try {
      console.log(`ok     ${entry.map}: ${await check(folder, entry, page)}`);
      passed++;
    } catch (error) {
      console.log(`FAILED ${entry.map}: ${error.message}`);
      process.exitCode = 1;
    }
  }
  console.log(`\n${passed} of ${checked.length} ${what} match Tiled's.\n`);
}
await close();
await browser.close();
