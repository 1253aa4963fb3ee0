// Adds to dist/ what tsc does not write: the XML parser, the entries for `require`, and the command's permission
// to run. It also puts the examples' fonts where their pages and widget files name them.
import { chmodSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { trimXmlParser } from './trim-xml-parser.js';

/** The examples' fonts, with the weight of each. The second is for the maze's keys, where l must not look like 1. */
const FONTS = { 'jersey-10': 400, 'jetbrains-mono': 700 };

const inRoot = (path) => new URL(`../${path}`, import.meta.url);
const { bin, exports } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));

for (const [font, weight] of Object.entries(FONTS)) {
  const source = `node_modules/@fontsource/${font}`;
  cpSync(inRoot(`${source}/files/${font}-latin-${weight}-normal.woff2`), inRoot(`example-game/fonts/${font}.woff2`));
  cpSync(inRoot(`${source}/LICENSE`), inRoot(`example-game/fonts/${font}-license.txt`));
}

await trimXmlParser();

// Every supported Node can require an ES module, so these only forward to it, and there stays one copy of core.
// They exist for their declarations: under "module": "node16", TypeScript lets no CommonJS file import an ES module.
for (const entry of Object.values(exports).filter((conditions) => conditions.require)) {
  const module = `./${posix.basename(entry.default)}`;
  writeFileSync(inRoot(entry.require), `module.exports = require('${module}');\n`);
  writeFileSync(inRoot(entry.require.replace(/cjs$/, 'd.cts')), `// @ts-ignore\nexport * from '${module}';\n`);
}

for (const command of Object.values(bin)) chmodSync(inRoot(command), 0o755);
