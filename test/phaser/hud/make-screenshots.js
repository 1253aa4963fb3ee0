// Makes the pictures of a page of docs/ from its own examples: `node test/phaser/hud/make-screenshots.js menus.md`.
// Each picture that follows an XML block there shows that block. It needs a build.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../browser/chromium.js';
import { openGamePage } from '../../browser/game-page.js';
import { FONT_FILES } from './font-files.js';

const DOCS = new URL('../../../docs/', import.meta.url);
const SCREEN = { width: 640, height: 400 };
const MARGIN = 16;
const GOODS = 'Apple Rope Torch Key Arrow Herb Coin Map Bread Gem Bomb Flute Shell Ring Boots Net Axe Seed Fish Bell';
const ITEMS = GOODS.split(' ').map((name, id) => ({ id, name, icon: id % 3, count: ((id * 7) % 12) + 1 }));
const VALUES = {
  hp: 3,
  maxHp: 5,
  score: 1250,
  over: true,
  speaker: 'Guard',
  line: 'The gate stays shut after dark. What brings you here?',
  choices: ['I have a letter for the captain.', 'Nothing. Good night.'],
  settings: { volume: 0.7, subtitles: true, name: 'Wanderer' },
  jump: 'Space',
  chosen: 'Apple',
  items: ITEMS,
  bag: ITEMS.slice(0, 14),
  chest: ITEMS.slice(15),
  quests: [
    { title: 'The north gate', giver: 'the guard', steps: ['Find three hearts', 'Oil the hinges'] },
    { title: 'Supper', giver: 'the cook', steps: ['Catch a fish'] },
  ],
};
const FRAME = `<svg xmlns="http://www.w3.org/2000/svg" width="36" height="36">
<path d="M9 2H27L34 9V27L27 34H9L2 27V9Z" fill="#3a2a20" stroke="#d9a441" stroke-width="3"/>
<path d="M8 8h3v3H8ZM25 8h3v3H25ZM8 25h3v3H8ZM25 25h3v3H25Z" fill="#ffe066"/></svg>`;
const ICONS = `<svg xmlns="http://www.w3.org/2000/svg" width="144" height="48">
<circle cx="24" cy="28" r="18" fill="#ff5470"/><path d="M24 12Q24 2 35 2Q35 12 24 12" fill="#3ddc84"/>
<circle cx="72" cy="24" r="16" fill="none" stroke="#d9a441" stroke-width="8"/>
<path d="M108 6H132L142 19L120 45L98 19Z" fill="#7fd6ff"/></svg>`;
const HEART = `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="22" viewBox="0 0 24 22">
<path d="M12 21 3 12A5.9 5.9 0 0 1 12 4.4 5.9 5.9 0 0 1 21 12Z" fill="#ff5470"/></svg>`;

/** Copies of the buttons in a block, one row for each state. Only one button of a game can really have the focus. */
const STATES = ['at rest', 'hover', 'focused', 'pressed', 'disabled'];
function inEveryState(buttons) {
  const row = (state) =>
    `<hbox gap="6"><text width="20" origin="0,50" fgcolor="#9aa7c0">${state}</text>${buttons.replaceAll('<button', `<button origin="0,50" disabled="${state === 'disabled'}"`)}</hbox>`;
  return `<vbox gap="3">${STATES.map(row).join('')}</vbox>`;
}

async function shoot(browser, xml, image) {
  const isWhole = xml.startsWith('<widget');
  const showsStates = image.includes('button');
  const definitions = /<style [^>]*>|<template [^]*?<\/template>/g;
  const block = showsStates ? inEveryState(xml) : xml.replace(definitions, '');
  const shown = `${xml.match(definitions)?.join('') ?? ''}<vbox name="Shown" origin="50,50" gap="3">${block}</vbox>`;
  const { page, warnings, errors, close } = await openGamePage(browser, {
    files: {
      ...FONT_FILES,
      'heart.svg': HEART,
      'frame.svg': FRAME,
      'items.svg': ICONS,
      'hud.xml': isWhole ? xml : `<widget>${shown}</widget>`,
    },
  });
  const values = Object.fromEntries(Object.entries(VALUES).filter(([name]) => new RegExp(`{!?${name}\\b`).test(xml)));
  const area = await page.evaluate(
    async ({ screen, values, isWhole, states }) => {
      const scene = await window.startGame({
        config: { ...screen, backgroundColor: '#27364b' },
        preload: ({ load }) => load.widget('hud', 'hud.xml').spritesheet('items', 'items.svg', { frameWidth: 48 }),
      });
      const hud = scene.widgets.show('hud', values);
      if (values.chest) hud.root.on('drop', () => undefined);
      if (states) {
        const rows = hud.get('Shown').children[0].children;
        hud.focus.statesOf = (button) => [states[rows.indexOf(button.parent)]].filter((state) => state !== 'at rest');
      }
      window.runFrames();
      return isWhole ? undefined : hud.get('Shown').bounds;
    },
    { screen: SCREEN, values, isWhole, states: showsStates && STATES },
  );
  if (values.chest) {
    await page.mouse.move(262, 150);
    await page.mouse.down();
    await page.mouse.move(428, 214, { steps: 4 });
    await page.evaluate(() => window.runFrames(2));
  }
  const clip = area
    ? { x: area.x - MARGIN, y: area.y - MARGIN, width: area.width + 2 * MARGIN, height: area.height + 2 * MARGIN }
    : { x: 0, y: 0, ...SCREEN };
  await page.screenshot({ clip, path: fileURLToPath(new URL(image, DOCS)) });
  await close();
  if (warnings.length + errors.length > 0) throw new Error(`${image}: ${[...warnings, ...errors].join('\n')}`);
}

const browser = await launchChromium();
try {
  const manual = readFileSync(new URL(process.argv[2] ?? 'elements.md', DOCS), 'utf8');
  for (const [, xml, image] of manual.matchAll(/```xml\n([^`]*)```\s*!\[[^\]]*\]\(([^)]+)\)/g)) {
    await shoot(browser, xml, image);
    console.log(image);
  }
} finally {
  await browser.close();
}
