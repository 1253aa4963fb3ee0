// Travels round three maps, and looks at what stays behind in the texture manager, the scene and the heap.
import { launchChromium } from '../browser/chromium.js';
import { openGamePage, PHASER_VERSIONS } from '../browser/game-page.js';
import { adventureFiles, playAdventure } from '../phaser/rooms-page.js';
import { median, printTable, printTarget } from './report.js';

const TRAVELS = 200;
const WARM_UP = 40;
/** In kB. What the heap may differ by, as the engine's own tables grow. */
const HEAP_NOISE = 100;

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

/** The kB in a heap snapshot, without compiled code, of which there is more for as long as the engine optimises. */
async function heapOf(session) {
  let text = '';
  const add = ({ chunk }) => (text += chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', add);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', add);
  const { nodes, snapshot } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (types[0][nodes[at]] !== 'code') bytes += nodes[at + fields.indexOf('self_size')];
  }
  return Math.round(bytes / 1000);
}

export default async function run() {
  const browser = await launchChromium();
  const rows = [];
  let isKept = true;
  for (const phaser of PHASER_VERSIONS) {
    const { page, errors, close } = await openGamePage(browser, { phaser, files: adventureFiles() });
    const session = await page.context().newCDPSession(page);
    const measure = async () => [...(await page.evaluate(count)), await heapOf(session)];
    await page.evaluate(playAdventure);
    for (const forgets of [false, true]) {
      await page.evaluate(travel, { count: WARM_UP, forgets });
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
