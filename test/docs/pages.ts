// Reads the Markdown pages of the manual.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url)).replaceAll('\\', '/');

const inDocs = readdirSync(`${ROOT}docs`).filter((name) => name.endsWith('.md'));

/** From the root of the project. */
export const PAGES = ['README.md', ...inDocs.map((name) => `docs/${name}`)];

const FENCED = /^( *)(`{3,})(\w*).*\n([^]*?)^ *\2$/gm;

const read = (page: string) => readFileSync(ROOT + page, 'utf8').replaceAll('\r\n', '\n');

/** A page without its fenced blocks. */
export const proseOf = (page: string) => read(page).replace(FENCED, '');

/** A page's TypeScript blocks. `line` is that of the opening fence. */
export function examplesOf(page: string) {
  const text = read(page);
  return [...text.matchAll(FENCED)]
    .filter(([, , , language]) => language === 'ts' || language === 'typescript')
    .map((match) => ({ page, code: match[4], line: text.slice(0, match.index).split('\n').length }));
}

/** A page's relative links, to pages, files and pictures. */
export function linksOf(page: string) {
  const matches = proseOf(page)
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/\]\(([^)\s]+)[^)]*\)|\b(?:src|href)="([^"]+)"|^\[.+\]: (\S+)/gm);
  return Array.from(matches, (match) => match[1] ?? match[2] ?? match[3]).filter((link) => !/^[a-z]+:/.test(link));
}
