import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const cwd = fileURLToPath(new URL('../..', import.meta.url));
// Under CI the parser would read each file from disk, and not the text that it is given.
const overrideConfig = { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } };
const eslint = new ESLint({ cwd, overrideConfigFile: '.config/eslint.config.js', overrideConfig });

test('the linter refuses what the oldest browsers lack, and nothing else', async () => {
  const lines = {
    'declare const pen: CanvasRenderingContext2D;': false,
    'pen.roundRect(0, 0, 1, 1);': true,
    'pen.arcTo(0, 0, 1, 1, 1);': false,
    "export const { fontBoundingBoxAscent } = pen.measureText('');": true,
    'new Intl.Segmenter();': true,
    '[1].toReversed();': true,
    'new Int8Array(1).toSorted();': true,
    '[1].findLast(Boolean);': false,
    'AbortSignal.timeout(1);': true,
    'new OffscreenCanvas(1, 1);': true,
    'export class Early { static { pen.save(); } }': true,
    "/(?<=a)b/.test('');": true,
  };
  const [{ messages }] = await eslint.lintText(Object.keys(lines).join('\n'), { filePath: 'plugins/core.ts' });
  const refused = messages.filter(({ message }) => /safari|firefox/i.test(message)).map(({ line }) => line);
  expect(Object.fromEntries(Object.keys(lines).map((code, index) => [code, refused.includes(index + 1)]))).toEqual(
    lines,
  );
});

test('the script-tag bundle, its dependencies included, has no syntax that Safari 15.4 cannot parse', () => {
  expect(readFileSync(`${cwd}dist/levelkit.min.js`, 'utf8').match(/\bstatic ?\{|\(\?<[=!]/g)).toBeNull();
});
