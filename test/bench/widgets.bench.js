// Layout time by elements and by depth; a HUD of 200 texts beside Phaser's own Text; a scrolling list beside rexUI's.
import { readFileSync } from 'node:fs';
import { parseWidgets } from '../../dist/widgets/format/parse-widgets.js';
import { HudModel } from '../../dist/widgets/hud-model.js';
import { launchChromium } from '../browser/chromium.js';
import { openGamePage, PHASER_VERSIONS } from '../browser/game-page.js';
import { median, printTable, printTarget } from './report.js';
import { threadClock } from './thread-clock.js';

const SCREEN = { x: 0, y: 0, width: 1280, height: 720 };
const TYPEFACE = { css: '', ascent: 16, lineHeight: 20, measure: () => 40 };
/** Over a range of 16 or more, time in the square of the size would raise the time per element 16 times. */
const MOST_GROWTH = 3;
const FRAMES = 50;
const ROUNDS = 4;
const REX_UI = new URL('../../node_modules/phaser3-rex-plugins/dist/rexuiplugin.min.js', import.meta.url);
const LIST = `<widget><scroll name="Scroll" width="fill" height="fill"><list each="{items}" key="id">
  <button width="fill" height="10" bgcolor="#475872">{item.name}</button></list></scroll></widget>`;

const BAR = '<widget><bar origin="50,100" width="10" height="2" value="{hp}" fgcolor="#ff5470"/></widget>';

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const grid = (rows, cell) =>
  `<vbox>${repeat(rows, (row) => `<hbox>${repeat(10, (column) => cell(row * 10 + column))}</hbox>`)}</vbox>`;

function nested(depth) {
  if (depth === 0) return '';
  const tag = depth % 2 ? 'hbox' : 'vbox';
  return `<${tag} padding="0.1"><text wrap="true">a</text>${nested(depth - 1)}</${tag}>`;
}

/** CPU time, as other work on the machine changes that least. */
function timeLayout(children) {
  const document = parseWidgets(Buffer.from(`<widget>${children}</widget>`), 'bench.xml', console.warn);
  const hud = new HudModel(document, { screen: () => SCREEN, typeface: () => TYPEFACE });
  const run = () => (hud.invalidate(), hud.placed);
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

/** Runs in the page. Starts the game, and counts the texts that are painted. */
async function startCounting() {
  const { rexuiplugin: plugin } = window;
  // The GPU's work is not timed, and a software GPU takes minutes over it. With this viewport it fills one pixel.
  const { viewport } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.viewport = function () {
    viewport.call(this, 0, 0, 1, 1);
  };
  await window.startGame({
    config: { antialiasGL: false, plugins: { scene: plugin ? [{ key: 'rexUI', plugin, mapping: 'rexUI' }] : [] } },
    preload: ({ load }) => load.widget('hud', 'hud.xml').widget('list', 'list.xml').widget('bar', 'bar.xml'),
  });
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    window.painted++;
    return fillText.apply(this, args);
  };
}

/** Runs in the page. Sets up `change`, which changes one text, for a HUD or for as many of Phaser's Text objects. */
function showTexts(isHud) {
  const hud = window.scene.widgets.show('hud');
  window.change = (frame) => hud.set({ v55: String(frame * 7) });
  window.remove = () => hud.destroy();
  if (isHud) return;
  const cells = hud.root.children[0].children.flatMap((row) => row.children);
  const texts = cells.map(({ bounds: { x, y }, text }) =>
    window.scene.add.text(x, y, text, { font: '9.6px sans-serif' }),
  );
  window.change = (frame) => texts[55].setText(String(frame * 7));
  window.remove = () => texts.forEach((text) => text.destroy());
  hud.destroy();
}

/** Runs in the page. Opens a list of rows 24 px high, and sets up `change`, which scrolls it 6 px, down and up again. */
function showList({ isHud, count }) {
  const { widgets, add, rexUI } = window.scene;
  const items = Array.from({ length: count }, (_, id) => ({ id, name: `Item ${id}` }));
  const travel = count * 24 - 240;
  const pixelsAt = (frame) => travel - Math.abs(((frame * 6) % (2 * travel)) - travel);
  if (isHud) {
    const hud = widgets.show('list', { items });
    const scroll = hud.get('Scroll');
    window.change = (frame) => (scroll.position = pixelsAt(frame) / 2.4);
    window.remove = () => hud.destroy();
  } else {
    const newRow = () =>
      rexUI.add.label({
        background: add.rectangle(0, 0, 1, 1, 0x475872),
        text: add.text(0, 0, '', { font: '9.6px sans-serif' }),
      });
    const table = rexUI.add.gridTable({
      ...{ x: 160, y: 120, width: 320, height: 240, items },
      table: { cellHeight: 24, reuseCellContainer: true },
      slider: { thumb: add.rectangle(0, 0, 4, 10, 0xffffff) },
      createCellContainerCallback: ({ item, width, height }, row) =>
        (row ?? newRow()).setMinSize(width, height).setText(item.name),
    });
    table.layout();
    window.change = (frame) => table.setT(pixelsAt(frame) / travel);
    window.remove = () => table.destroy();
  }
  window.runFrames();
}

/** Runs in the page. Sets up `change`, which moves 200 health bars, all in view, and gives `hits` of them another value. */
function showBars({ isHud, hits }) {
  const { widgets, add } = window.scene;
  const bars = Array.from({ length: 200 }, (_, index) => {
    const target = { x: 0, y: 20 + index };
    if (isHud) return { target, hud: widgets.follow('bar', target, { hp: 100 }) };
    return { target, parts: [0x000000, 0xff5470].map((color) => add.rectangle(0, 0, 24, 5, color).setOrigin(0)) };
  });
  window.change = (frame) => {
    bars.forEach(({ target, parts }, index) => {
      target.x = 20 + ((index * 37 + frame) % 280);
      if (parts) for (const part of parts) part.setPosition(target.x, target.y);
    });
    for (let hit = frame * hits; hit < (frame + 1) * hits; hit++) {
      const [{ hud, parts }, hp] = [bars[hit % 200], (hit * 7) % 97];
      if (hud) hud.set({ hp });
      else parts[1].scaleX = hp / 100;
    }
  };
  window.remove = () => bars.flatMap(({ hud, parts }) => hud ?? parts).forEach((part) => part.destroy());
}

/** Runs in the page. Gives the texts painted in an average frame. */
function playFrames({ first, count, isChanging }) {
  window.painted = 0;
  for (let frame = first; frame < first + count; frame++) {
    if (isChanging) window.change(frame);
    window.runFrames();
  }
  return window.painted / count;
}

/** Times functions in a page by its main thread's CPU time. */
async function timerOf(page) {
  const threadMs = await threadClock(page);
  const call = async (action, argument) => {
    const start = await threadMs();
    const result = await page.evaluate(action, argument);
    return { result, ms: (await threadMs()) - start };
  };
  /** An average frame of the median round, after one round to warm up. */
  const frames = async (isChanging) => {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push(await call(playFrames, { first: round * FRAMES, count: FRAMES, isChanging }));
    return { painted: rounds.at(-1).result, ms: median(rounds.slice(1).map(({ ms }) => ms)) / FRAMES };
  };
  return { call, frames };
}

async function timeHuds(browser, phaser, texts, lists, bars) {
  const files = {
    'hud.xml': `<widget>${grid(20, (index) => `<text>{v${index}}</text>`)}</widget>`,
    'list.xml': LIST,
    'bar.xml': BAR,
  };
  const { page, close } = await openGamePage(browser, { phaser, files });
  // This rexUI is for Phaser 3.
  if (phaser === 3) await page.addScriptTag({ content: readFileSync(REX_UI, 'utf8') });
  await page.evaluate(startCounting);
  const timer = await timerOf(page);
  for (const name of ['HUD', 'Phaser Text, no layout']) {
    await page.evaluate(showTexts, name === 'HUD');
    const still = await timer.frames(false);
    const changed = await timer.frames(true);
    await page.evaluate(() => void window.remove());
    texts.push({
      Phaser: phaser,
      '200 texts as': name,
      'still: ms': still.ms,
      'still: texts painted': still.painted,
      'one changed: ms': changed.ms,
      'one changed: texts painted': changed.painted,
    });
  }
  for (const name of phaser === 3 ? ['HUD', 'rexUI'] : ['HUD']) {
    // The long list comes first, so that the short one has the warmer compiler.
    for (const count of [10_000, 100]) {
      const opening = await timer.call(showList, { isHud: name === 'HUD', count });
      const { ms, painted } = await timer.frames(true);
      await page.evaluate(() => void window.remove());
      lists.push({
        Phaser: phaser,
        'list as': name,
        rows: count,
        'opens: ms': opening.ms,
        'scrolling: ms': ms,
        'texts painted': painted,
      });
    }
  }
  for (const name of ['HUD', 'Phaser rectangles']) {
    const row = { Phaser: phaser, '200 moving bars as': name };
    for (const hits of [5, 0, 200]) {
      await page.evaluate(showBars, { isHud: name === 'HUD', hits });
      row[`${hits} change: ms`] = (await timer.frames(true)).ms;
      await page.evaluate(() => void window.remove());
    }
    bars.push(row);
  }
  await close();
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
  const [rows, lists, bars] = [[], [], []];
  try {
    for (const phaser of PHASER_VERSIONS) await timeHuds(browser, phaser, rows, lists, bars);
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
  printTable(lists);
  for (const phaser of PHASER_VERSIONS) {
    const [hud, text] = rows.filter((row) => row.Phaser === phaser).map((row) => row['one changed: ms']);
    printTarget(
      hud <= 2 * text,
      `Phaser ${phaser}: one changed text costs ×${(hud / text).toFixed(2)} of Phaser's, at most ×2`,
    );
    const [long, short] = lists.filter((row) => row.Phaser === phaser).map((row) => row['scrolling: ms']);
    printTarget(
      long <= 2 * short,
      `Phaser ${phaser}: 10,000 rows cost ×${(long / short).toFixed(2)} of 100, at most ×2`,
    );
  }
  printTable(bars);
  for (const { Phaser: phaser, '200 change: ms': ms } of bars.filter((row) => row['200 moving bars as'] === 'HUD')) {
    printTarget(ms < 1, `Phaser ${phaser}: 200 following bars, all of which change, take ${ms.toFixed(2)} ms, under 1`);
  }
}
