// Writes dist/files/xml-parser.js anew, with fast-xml-parser in it. That package imports 11 kB (gzipped) of code for
// entities, numbers and document types. plugins/files/xml.ts never reaches that, but no game's bundler can tell.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

const root = path.join(import.meta.dirname, '..');

/** The modules that are left out, and what the parser imports from each. */
const STAND_INS = {
  'is-unsafe': 'export let isUnsafe, HTML, XML;',
  './DocTypeReader.js': 'export default class {}',
  strnum: 'export default undefined;',
  '@nodable/entities':
    'export let XML, CURRENCY, COMMON_HTML, ENTITY_ACTION; export class EntityDecoder { reset() {} }',
};

/** The packages that are bundled. */
const BUNDLED = ['fast-xml-parser', 'path-expression-matcher'];

const licenseOf = (name) => `${name}\n\n${readFileSync(path.join(root, 'node_modules', name, 'LICENSE'), 'utf8')}`;

const standIns = {
  name: 'stand-ins',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^/ }, ({ path }) => (path in STAND_INS ? { path, namespace: 'stand-in' } : undefined));
    onLoad({ filter: /^/, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

export function trimXmlParser() {
  return build({
    absWorkingDir: root,
    entryPoints: ['plugins/files/xml-parser.ts'],
    outdir: 'dist/files',
    bundle: true,
    format: 'esm',
    sourcemap: true,
    banner: { js: `/*\n${BUNDLED.map(licenseOf).join('\n')}*/` },
    plugins: [standIns],
  });
}
