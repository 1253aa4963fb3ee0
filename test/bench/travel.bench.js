// Travels round three maps, and looks at what stays behind in the texture manager, the scene and the heap.
import { launchChromium } from '../browser/chromium.js';
import { openGamePage, PHASER_VERSIONS } from '../browser/game-page.js';
import { adventureFiles, playAdventure } from '../phaser/rooms-page.js';
import { median, printTable, printTarget } from './report.js';

const TRAVELS = 200;
/** In kB. What the heap may differ by, as the engine goes on compiling: about 1 kB a travel. */
const HEAP_NOISE = 256;

/** In the page: travels on, draws a frame after each travel, and ends in `west`. Returns the ms of each travel. */
function travel({ count, forgets }) {
  const { levels } = window.scene;
  return Array.from({ length: count }, (_, index) => {
    const start = performance.now();
    if (forgets) levels.forget(levels.current.key);
    levels.travel(['middle', 'east', 'middle', 'west'][index % 4], { at: { x: 200, y: 200 } });
    const ms = performance.now() - start;
    window.runFrames();
    return ms;
  });
}

function count() {
  const { textures, children, sys } = window.scene;
  const gpu = sys.renderer.glTextureWrappers.length;
  return [textures.getTextureKeys().length, gpu, children.length + sys.updateList.length];
}

export default async function run() {
  const browser = await launchChromium();
  const rows = [];
  let isKept = true;
  for (const phaser of PHASER_VERSIONS) {
    const { page, errors, close } = await openGamePage(browser, { phaser, files: adventureFiles() });
    const session = await page.context().newCDPSession(page);
    const measure = async () => {
      for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage');
      return [...(await page.evaluate(count)), Math.round((usedSize + backingStorageSize) / 1000)];
    };
    await page.evaluate(playAdventure);
    for (const forgets of [false, true]) {
      await page.evaluate(travel, { count: 2 * TRAVELS, forgets });
      const before = await measure();
      const times = await page.evaluate(travel, { count: TRAVELS, forgets });
      const after = await measure();
      const [textures, gpu, objects, heap] = before.map((value, index) => `${value} → ${after[index]}`);
      isKept &&= before.every((value, index) =>
        index < 3 ? after[index] === value : after[index] - value < HEAP_NOISE,
      );
      const levels = forgets ? 'forgotten' : 'remembered';
      rows.push({
        Phaser: phaser,
        levels,
        textures,
        'on the GPU': gpu,
        objects,
        'heap, kB': heap,
        'ms a travel': median(times),
      });
    }
    if (errors.length > 0) throw new Error(errors[0]);
    await close();
  }
  await browser.close();
  printTable(rows);
  printTarget(
    isKept,
    `${TRAVELS} travels leave textures and objects as they were, and the heap within ${HEAP_NOISE} kB`,
  );
}
