// Opens pages in a real browser, on the built script-tag bundle.
import { readdirSync, readFileSync } from 'node:fs';
import { serve } from './server.js';

export const PHASER_VERSIONS = [3, 4];

const read = (file) => readFileSync(new URL(file, import.meta.url));

/** The oldest Phaser of the peer range. Only a few tests run on it. */
export const OLDEST_PHASER = 3.8;

const PACKAGES = { 3: 'phaser', 4: 'phaser4', [OLDEST_PHASER]: 'phaser380' };

export const phaserScript = (version) => read(`../../node_modules/${PACKAGES[version]}/dist/phaser.min.js`);

/** The script-tag file and its chunks, by name. */
export function scriptTagFiles() {
  const names = readdirSync(new URL('../../dist', import.meta.url)).filter((name) => name.endsWith('.min.js'));
  return Object.fromEntries(names.map((name) => [name, read(`../../dist/${name}`)]));
}

const PAGE = `<!doctype html><link rel="icon" href="data:,"><style>body{margin:0}canvas{display:block}</style>
<body><script src="/phaser.js"></script><script src="/levelkit.min.js"></script><script src="/in-page.js"></script>`;

/** Opens `url` and collects what it logs: `warnings`, and `errors` with uncaught exceptions. */
export async function openPage(browser, url, pageOptions = {}) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...pageOptions });
  page.setDefaultTimeout(120_000);
  const warnings = [];
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    const text = message.text();
    // Chromium's own notes. Whether it warns of audio depends on whether the test has touched the page yet.
    if (/^Failed to load resource|^The AudioContext was not allowed|GL Driver Message/.test(text)) return;
    if (message.type() === 'warning') warnings.push(text);
    if (message.type() === 'error') errors.push(text);
  });
  await page.goto(url);
  return { page, warnings, errors };
}

/** Opens a page with the globals `Phaser`, `LevelKit` and those of in-page.js, beside `files` and `folder`. */
export async function openGamePage(browser, { phaser = 3, files, folder, ...pageOptions } = {}) {
  const server = await serve({
    folder,
    files: {
      'index.html': PAGE,
      'phaser.js': phaserScript(phaser),
      ...scriptTagFiles(),
      'in-page.js': read('./in-page.js'),
      ...files,
    },
  });
  const opened = await openPage(browser, server.url, pageOptions);
  const close = async () => {
    await opened.page.close();
    await server.close();
  };
  return { ...opened, server, close };
}
