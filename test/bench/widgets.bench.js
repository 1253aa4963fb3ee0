// Layout time by elements and by depth, and the cost of a frame of a HUD of 200 texts beside Phaser's own Text.
import { layOut } from '../../dist/widgets/layout/layout.js';
import { parseWidgets } from '../../dist/widgets/format/parse-widgets.js';
import { attributesOf } from '../../dist/widgets/elements/widget-element.js';
import { launchChromium } from '../browser/chromium.js';
import { openGamePage, PHASER_VERSIONS } from '../browser/game-page.js';
import { median, printTable, printTarget } from './report.js';

const SCREEN = { x: 0, y: 0, width: 1280, height: 720 };
const TEXT_SIZE = { width: 40, height: 20 };
/** Over a range of 16 or more, time in the square of the size would raise the time per element 16 times. */
const MOST_GROWTH = 3;
const FRAMES = 100;

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const grid = (rows, cell) =>
  `<vbox>${repeat(rows, (row) => `<hbox>${repeat(10, (column) => cell(row * 10 + column))}</hbox>`)}</vbox>`;

function nested(depth) {
  if (depth === 0) return '';
  const tag = depth % 2 ? 'hbox' : 'vbox';
  return `<${tag} padding="0.1"><text wrap="true">a</text>${nested(depth - 1)}</${tag}>`;
}

function toLayoutNode(node) {
  return {
    definition: node.definition,
    attributes: attributesOf(node, new Map()),
    children: node.children.map(toLayoutNode),
  };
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

/** Runs in the page. Sets up `change`, which changes one text, for a HUD or for as many of Phaser's Text objects. */
async function showTexts(isHud) {
  if (!window.game) {
    await window.startGame({ preload: ({ load }) => load.widget('hud', 'hud.xml') });
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      window.painted++;
      return fillText.apply(this, args);
    };
  }
  window.hud?.destroy();
  const hud = (window.hud = window.scene.widgets.show('hud'));
  window.change = (v55) => hud.set({ v55 });
  if (isHud) return;
  const cells = hud.root.children[0].children.flatMap((row) => row.children);
  const texts = cells.map(({ bounds: { x, y }, text }) =>
    window.scene.add.text(x, y, text, { font: '9.6px sans-serif' }),
  );
  window.change = (text) => texts[55].setText(text);
  hud.destroy();
}

/** The main thread's CPU time, and the texts painted, in an average frame after a warm-up. */
async function timeFrames(page, session, isChanging) {
  const run = (count) =>
    page.evaluate(
      ({ count, isChanging }) => {
        window.painted = 0;
        for (let frame = 0; frame < count; frame++) {
          if (isChanging) window.change(String(frame * 7));
          window.runFrames();
        }
        return window.painted / count;
      },
      { count, isChanging },
    );
  const threadSeconds = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value;
  };
  await run(FRAMES);
  const start = await threadSeconds();
  const painted = await run(FRAMES);
  return { painted, ms: (((await threadSeconds()) - start) * 1000) / FRAMES };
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
      const session = await page.context().newCDPSession(page);
      await session.send('Performance.enable');
      for (const name of ['HUD', 'Phaser Text, no layout']) {
        await page.evaluate(showTexts, name === 'HUD');
        const still = await timeFrames(page, session, false);
        const changed = await timeFrames(page, session, true);
        rows.push({
          Phaser: phaser,
          '200 texts as': name,
          'still: ms': still.ms,
          'still: texts painted': still.painted,
          'one changed: ms': changed.ms,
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
