import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const folder = new URL('../../../example-game/arena/', import.meta.url);
const sources = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({ path, text: readFileSync(new URL(path, folder), 'utf8') }));

test("all of the arena's network code is in one folder, of at most 40 lines", () => {
  const network = sources.filter(({ path }) => path.startsWith('network'));
  expect(sources.filter(({ text }) => /'@colyseus\/|'phaser-levelkit\/(online|server)'/.test(text))).toEqual(network);
  expect(network.flatMap(({ text }) => text.trimEnd().split('\n')).length).toBeLessThanOrEqual(40);
});
