import { expect, test } from 'vitest';
import { FolderCaches } from '../../dist/node/bundler/folder-caches.js';
import { LevelFolder } from '../../dist/node/bundler/plugin-options.js';
import { projectFolder } from './cli/project-folder.js';

const tiles = (name: string) => `<layer name="${name}" width="2" height="1"><data encoding="csv">0,0</data></layer>`;
const objects = (name: string) => `<objectgroup name="${name}"/>`;
const map = (...parts: string[]) =>
  `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">${parts.join('')}</map>`;
const RULES_TILESET = '<tileset firstgid="1" source=":/automap-tiles.tsx"/>';
const RULE = tiles('input_Ground') + tiles('output_Ground');

const RULE_MAPS = {
  'public/rules/grouped.tmx': map(`<group name="All">${RULE}</group>`, '<imagelayer name="Sketch"/>', tiles('// old')),
  'public/rules/indexed.tmx': map(tiles('InputNot2_Set'), objects('OUTPUTa_Things'), objects('rule_options')),
  'public/rules/json.tmj': `\uFEFF${JSON.stringify({
    type: 'map',
    tilesets: [{ firstgid: 1, source: 'qrc:/automap-tiles.tsx' }],
    layers: ['input_a', 'output_a'].map((name) => ({ type: 'tilelayer', name })),
  })}`,
  'public/rules/regions.tmx': map(tiles('regions_input'), tiles('Regions'), RULE),
  'public/rules/tileset.tmx': map(RULES_TILESET, RULE, tiles('my_notes')),
};
const LEVELS = {
  'public/factory.tmx': map(tiles('Ground'), RULE),
  'public/input-only.tmx': map(tiles('input_hints')),
  'public/no-underscore.tmx': map(tiles('input'), tiles('output')),
  'public/object-input.tmx': map(objects('input_pads'), tiles('output_pads')),
  'public/snake-case.tmx': map(tiles('ground_floor'), RULE),
};
const CACHES = Object.keys(LEVELS).map((path) => path.replace('.tmx', '.pfd'));
const NOTES = Object.keys(RULE_MAPS).map((path) => `${path}: skipped: it is an automapping rule map`);
const skippedIn = (text: string) => text.split('\n').filter((line) => line.includes('skipped'));

test('build and check pass over rule maps with a note, and over no level', async () => {
  const { levelkit, caches } = projectFolder({ ...RULE_MAPS, ...LEVELS });
  const built = await levelkit('build', 'public');
  expect([built.code, built.stderr, skippedIn(built.stdout), caches()]).toEqual([0, '', NOTES, CACHES]);
  const checked = await levelkit('check', 'public', '--json');
  expect([checked.code, skippedIn(checked.stderr), JSON.parse(checked.stdout).files]).toEqual([0, NOTES, 5]);

  expect((await levelkit('build', 'public/rules')).code).toBe(0);
  expect((await levelkit('build', 'public/rules/regions.tmx')).stdout).toContain('built');
});

test('the bundler plugin passes over them in a build and on a save, and notices one that becomes a level', async () => {
  const { root, write, caches } = projectFolder({ ...RULE_MAPS, ...LEVELS });
  const warnings: string[] = [];
  const folder = new LevelFolder({}, root);
  const plugin = new FolderCaches(folder, { info() {}, warn: (text) => warnings.push(text) });
  expect([...(await plugin.forSite()).keys()].map((path) => `public/${path}`)).toEqual(CACHES);
  const saved = `${folder.path}/rules/tileset.tmx`;
  expect([await plugin.refresh(saved), caches(), warnings]).toEqual([false, CACHES, []]);
  write('public/rules/tileset.tmx', map(tiles('Ground')));
  expect(await plugin.refresh(saved)).toBe(true);
});
