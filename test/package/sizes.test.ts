import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundleAsScript } from './bundlers.js';

const inDist = (file: string) => join(import.meta.dirname, '../../dist', file);
const kilobytesOf = (code: string | Buffer) => gzipSync(code, { level: 9 }).length / 1000;

test.each([
  ['hud', 72],
  ['paths', 20],
])('the entry %s, bundled with its dependencies, is at most %i kB gzipped', async (entry, limit) => {
  const { code } = await bundleAsScript(inDist(`${entry}.js`));
  expect(kilobytesOf(code)).toBeLessThanOrEqual(limit);
});

test('the script-tag bundle is at most 270 kB gzipped', () => {
  expect(kilobytesOf(readFileSync(inDist('levelkit.min.js')))).toBeLessThanOrEqual(270);
});
