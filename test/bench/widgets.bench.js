// Layout time by elements and by depth, and the cost of a frame of a HUD of 200 texts beside Phaser's own Text.
import { layOut } from '../../dist/widgets/layout.js';
import { parseWidgets } from '../../dist/widgets/parse-widgets.js';
import { settingsOf } from '../../dist/widgets/widget-element.js';
import { launchChromium } from '../browser/chromium.js';
import { openGamePage, PHASER_VERSIONS } from '../browser/game-page.js';
import { median, printTable, printTarget } from './report.js';

const SCREEN = { x: 0, y: 0, width: 1280, height: 720 };
const TEXT_SIZE = { width: 40, height: 20 };
/** Over a range of 16 or more, time in the square of the size would raise the time per element 16 times. */
const MOST_GROWTH = 3;

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const grid = (rows, cell) =>
  `<vbox>${repeat(rows, (row) => `<hbox>${repeat(10, (column) => cell(row * 10 + column))}</hbox>`)}</vbox>`;

function nested(depth) {
  if (depth === 0) return '';
  const tag = depth % 2 ? 'hbox' : 'vbox';
  return `<${tag} padding="0.1"><text wrap="true">a</text>${nested(depth - 1)}</${tag}>`;
}

function toLayoutNode(node) {
  return { kind: node.kind, settings: settingsOf(node, new Map()), children: node.children.map(toLayoutNode) };
}

/** CPU time, as other work on the machine changes that least. */
function timeLayout(children) {
  const { root } = parseWidgets(Buffer.from(`<widget>${children}</widget>`), 'bench.xml', console.warn);
  const tree = toLayoutNode(root);
  const run = () => layOut(tree, SCREEN, () => TEXT_SIZE);
  const elements = run().length;
  const runs = Math.ceil(50_000 / elements);
  const samples = Array.from({ length: 7 }, () => {
    const start = process.cpuUsage();
    for (let count = 0; count < runs; count++) run();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / runs;
  });
  return { elements, 'ms a layout': median(samples) / 1000, 'µs an element': median(samples) / elements };
}

function printGrowth(what, rows) {
  printTable(rows);
  const growth = rows.at(-1)['µs an element'] / rows[0]['µs an element'];
  printTarget(growth < MOST_GROWTH, `layout is linear in ${what}: time per element changes ×${growth.toFixed(2)}`);
}

/** Runs in the page. */
async function measureFrames() {
  const scene = await window.startGame({
    config: { type: Phaser.WEBGL, width: 320, height: 240 },
    preload: ({ load }) => load.widget('hud', 'hud.xml'),
  });
  let painted = 0;
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    painted++;
    return fillText.apply(this, args);
  };
  const frames = (change) => {
    window.runFrames(5);
    painted = 0;
    const times = Array.from({ length: 60 }, (_, frame) => {
      const start = performance.now();
      change?.(String(frame * 7));
      window.runFrames();
      const time = performance.now() - start;
      // Waits for the GPU outside the timed part.
      scene.renderer.gl.readPixels(
        0,
        0,
        1,
        1,
        scene.renderer.gl.RGBA,
        scene.renderer.gl.UNSIGNED_BYTE,
        new Uint8Array(4),
      );
      return time;
    });
    return { times, painted: painted / times.length };
  };
  const hud = scene.widgets.show('hud');
  const ours = [frames(), frames((v55) => hud.set({ v55 }))];
  const places = hud.root.children[0].children.flatMap((row) => row.children.map(({ bounds }) => bounds));
  hud.destroy();
  const texts = places.map(({ x, y }, index) => scene.add.text(x, y, `{v${index}}`, { font: '9.6px sans-serif' }));
  return { HUD: ours, 'Phaser Text, no layout': [frames(), frames((text) => texts[55].setText(text))] };
}

export default async function run() {
  const flat = (rows) => timeLayout(grid(rows, () => '<text>a</text>'));
  // Lets the compiler settle.
  flat(50);
  timeLayout(nested(60));
  printGrowth('elements', [10, 50, 200, 900].map(flat));
  printGrowth(
    'depth',
    [3, 15, 30, 60].map((depth) => ({ depth, ...timeLayout(nested(depth)) })),
  );

  const browser = await launchChromium();
  const rows = [];
  try {
    for (const phaser of PHASER_VERSIONS) {
      const files = { 'hud.xml': `<widget>${grid(20, (index) => `<text>{v${index}}</text>`)}</widget>` };
      const { page, close } = await openGamePage(browser, { phaser, files });
      for (const [name, [still, changed]] of Object.entries(await page.evaluate(measureFrames))) {
        rows.push({
          Phaser: phaser,
          '200 texts as': name,
          'still: ms': median(still.times),
          'still: texts painted': still.painted,
          'one changed: ms': median(changed.times),
          'one changed: texts painted': changed.painted,
        });
      }
      await close();
    }
  } finally {
    await browser.close();
  }
  printTable(rows);
  const ours = rows.filter((row) => row['200 texts as'] === 'HUD');
  printTarget(
    ours.every((row) => row['still: texts painted'] === 0),
    'a still frame paints no text',
  );
  printTarget(
    ours.every((row) => row['one changed: texts painted'] === 1),
    'changing one text of 200 paints only that one',
  );
}
