import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { linksOf, PAGES, proseOf, ROOT } from './pages.js';

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string) {
  const anchors: string[] = [];
  for (const [, heading] of proseOf(page).matchAll(/^#+ (.+)$/gm)) {
    const slug = heading
      .replace(/\]\([^)]*\)/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; anchors.includes(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.push(anchor);
  }
  return anchors;
}

function isBroken(page: string, link: string) {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const target = path === '' ? page : posix.join(posix.dirname(page), path);
  if (!existsSync(ROOT + target)) return true;
  return anchor !== undefined && target.endsWith('.md') && !anchorsOf(target).includes(anchor);
}

test('every relative link in the manual leads to a file, and to a heading in it', () => {
  const links = PAGES.flatMap((page) => linksOf(page).map((link) => ({ page, link })));

  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(({ page, link }) => isBroken(page, link))).toEqual([]);
});
