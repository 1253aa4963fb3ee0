import { join } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DevServer } from '../../../dist/node/bundler/dev-server.js';
import { LevelFolder } from '../../../dist/node/bundler/plugin-options.js';
import { ROOT } from '../../docs/pages.js';
import { projectFolder } from '../cli/project-folder.js';

const map = (layer = 'Ground') => `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
  <image source="t.png" width="8" height="8"/>
  <tile id="0" type="Water"><properties><property name="CollisionLayer" value="water"/></properties></tile>
  <wangsets><wangset name="Land" type="corner"><wangcolor name="Grass" color="#00ff00"/></wangset></wangsets>
 </tileset>
 <layer id="1" name="${layer}" width="1" height="1"><data encoding="csv">1</data></layer>
 <group id="2" name="House"><objectgroup id="3" name="Roof &quot;é&quot; \\ */"/></group>
</map>`;

const GAME = `import { Actor, Chase, CircleCollider, GameInstance, Movement, StillImage, compose } from 'phaser-levelkit/core';
import { images } from './images.js';
export class Bat extends compose(Actor, Movement, CircleCollider, StillImage, Chase) {
  override collisionLayer = 'bats';
  flap(): void { this.after(1, 'rest'); }
  private rest(): void {}
}
export class Rules extends GameInstance { nextWave(): void {} }
export const assets = {
  levels: { cave: 'maps/cave.tmx' },
  worlds: { land: '/land.world' },
  widgets: { hud: 'ui/h%C3%BCd.xml?v=2', shop: './shop.xml' },
  images,
};
export const names = { action: ['jump'], image: ['drawn'] };`;

const FILES = {
  'package.json': '{ "type": "module" }',
  'public/maps/cave.tmx': map(),
  'public/maps/field.tmx': map(),
  'public/land.world': '{ "maps": [{ "fileName": "maps/field.tmx", "x": 0, "y": 0 }] }',
  'public/ui/hüd.xml': '<widget><text name="Score">{score} {hero.hp}</text><button name="Retry">Go</button></widget>',
  'public/shop.xml': '<widget><list each="{wares}"><text>{item.name}</text></list><toggle name="Sale"/></widget>',
  'src/images.ts': "export const images = { bat: 'bat.png' };",
  'src/game.ts': GAME,
};

/** A line of code with a place for a name, a right name and a wrong one. */
const USES = [
  ['level.rooms.travel(#)', 'cave', 'caev'],
  ['scene.levels.start(#)', 'maps/field', 'field'],
  ['runGame({ size, assets, firstLevel: # })', 'cave', 'cavve'],
  ['level.rooms.send(bat, #)', 'cave', 'cvae'],
  ['rules.after(1, #)', 'nextWave', 'nxetWave'],
  ['level.key === #', 'cave', 'Cave'],
  ['scene.widgets.show(#)', 'shop', 'shpo'],
  ["runGame({ size, assets, firstLevel: 'cave', hud: # })", 'hud', 'hdu'],
  ['level.actors.spawn(Bat, { image: #, x: 1 })', 'bat', 'batt'],
  ['variant(Bat, { image: # })', 'drawn', 'drwan'],
  ['level.layer(#)', 'Ground', 'Gruond'],
  ['scene.levels.current!.layer(#)', 'House/Roof "é" \\ */', 'House/Roof'],
  ['level.map.tileLayer(#)', 'Ground', 'ground'],
  ['layer.setTile(0, 0, #)', 'Water', 'Watr'],
  ['layer.tileAt(0, 0)?.className === #', 'Water', 'Waiter'],
  ['bat.costs = { [#]: 2 }', 'Water', 'Wter'],
  ['layer.paint([], #)', 'Grass', 'Gras'],
  ['level.actors.spawn(#)', 'Bat', 'Bta'],
  ['scene.actors.spawn(#)', 'Bat', 'bat'],
  ['hud.get(#)', 'Score', 'Sale'],
  ["hud.get(#, 'button')", 'Retry', 'Score'],
  ["rules.hud.get(#).on('press', () => {})", 'Sale', 'Sael'],
  ['hud.set({ [#]: 1 })', 'hero.hp', 'wares'],
  ['rules.hud.set({ [#]: 1 })', 'wares', 'item'],
  ["scene.widgets.show('shop', { [#]: [] })", 'wares', 'score'],
  ['level.input.isHeld(#)', 'Pad2.A', 'Spcae'],
  ['level.input.wasPressed(#)', 'jump', 'jmup'],
  ["level.input.bind('jump', ['Space', #])", 'KeyW', 'W'],
  ['event.control === #', 'jump', 'Jump'],
  ['variant(Bat, { strategy: # })', 'wander', 'wnder'],
  ["level.actors.spawn(Bat, { collisionMask: ['walls', #] })", 'water', 'wtaer'],
  ['level.collision.raycast(bat, bat, { layers: [#] })', 'bats', 'bast'],
  ['bat.after(1, #)', 'flap', 'falp'],
  ['level.every(1, #)', 'nextWave', 'nextWaev'],
  ['scene.levels.current!.after(1, #, bat)', 'flap', 'flpa'],
  ['bat.moveTo(bat, { onEnd: # })', 'rest', 'rset'],
];

const PREAMBLE = `import type * as Phaser from 'phaser';
import { runGame, variant, type ActorLevel, type ControlEvent, type Hud, type Name } from 'phaser-levelkit';
import { assets, Bat, Rules } from './game.js';
declare const scene: Phaser.Scene, level: ActorLevel, event: ControlEvent, text: string, n: number;
const [bat, rules, size] = [new Bat(), new Rules(), { width: 1, height: 1 }];
const [hud, layer] = [scene.widgets.show('hud'), level.layer(text)];
`;

const RIGHT = `${USES.map(([use, right]) => `${use.replace('#', JSON.stringify(right))};\n${use.replace('#', 'text')};`).join('\n')}
level.rooms.travel(\`stage\${n}\`);
level.actors.spawn<Bat>('Bat', { strategy: text, image: 'bat' }).flap();
const anyHud: Hud = hud;
hud.set({} as Record<string, number>).get('Score').text = 'a';
class Owl extends Bat {
  override image = 'bat' satisfies Name<'image'>;
  override flap(): void { this.image = text; this.every(1, 'hoot'); this.moveTo(this, { onEnd: 'hoot' }); }
  hoot(): void {}
}`;

const WRONG = [
  ...USES.map(([use, , wrong]) => `${use.replace('#', JSON.stringify(wrong))};`),
  "hud.get('Score').value = 1;",
  "class Owl extends Bat { override image = 'owl' satisfies Name<'image'> }",
  "class Crow extends Bat { caw(): void { this.after(1, 'cwa'); } }",
  "level.rooms.travel(n ? 'cave' : 'caev');",
];

const OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  types: [],
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  paths: {
    phaser: [join(ROOT, 'node_modules/phaser/types/phaser.d.ts')],
    'phaser-levelkit': [join(ROOT, 'dist/index.d.ts')],
    'phaser-levelkit/core': [join(ROOT, 'dist/core.d.ts')],
  },
};

test('tsc names a typo of each kind, takes right and computed names, and takes all without the file', async () => {
  const project = projectFolder({
    ...FILES,
    ...Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`public/more/${n}.tmx`, map(`Layer ${n}`)])),
    'src/right.ts': PREAMBLE + RIGHT,
    'src/wrong.ts': PREAMBLE + WRONG.join('\n'),
  });
  expect(await project.levelkit('types', 'src/game.ts')).toMatchObject({ code: 0, stderr: '' });

  // Phaser's types are parsed once, for both programs.
  const host = ts.createCompilerHost(OPTIONS);
  const [parse, parsed] = [host.getSourceFile, new Map()];
  host.getSourceFile = (name, ...rest) => parsed.get(name) ?? parsed.set(name, parse(name, ...rest)).get(name);
  function errorsOf(...more: string[]) {
    const files = ['src/game.ts', 'src/right.ts', 'src/wrong.ts', ...more].map((file) => join(project.root, file));
    const program = ts.createProgram(files, OPTIONS, host);
    return files
      .flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)))
      .map(({ file, start }) => file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line]);
  }
  expect([...new Set(errorsOf('levelkit-env.d.ts'))]).toEqual(WRONG);
  expect(errorsOf()).toEqual([]);
});

test('the dev server keeps the file fresh as maps, widget files and code are saved', async () => {
  const project = projectFolder(FILES);
  const warnings: string[] = [];
  const log = { info() {}, warn: (text) => warnings.push(text) };
  const dev = new DevServer(new LevelFolder({ game: 'src/game.ts' }, project.root), '/__levelkit', ['/'], log);
  onTestFinished(() => dev.close());
  const text = () => String(project.read('levelkit-env.d.ts'));
  const gets = (name) => vi.waitFor(() => expect(text()).toContain(`"${name}"`), { timeout: 30_000 });
  await gets('Ground');
  project.write('public/maps/cave.tmx', map('Floor'));
  await gets('Floor');
  project.write('src/images.ts', "export const images = { owl: 'owl.png' };");
  await gets('owl');
  expect(text()).not.toContain('"bat"');

  project.write('public/shop.xml', '<widget><toggle');
  await vi.waitFor(() => expect(warnings.join()).toMatch(/not up to date.*shop\.xml:1/), { timeout: 30_000 });
  expect(text()).toContain('"Sale"');
  project.write('public/shop.xml', '<widget><toggle name="Bargain"/></widget>');
  await gets('Bargain');
});

test('the kinds of name that the module does not declare are left open', async () => {
  const project = projectFolder({ ...FILES, 'src/game.ts': GAME.replace(/export (?=const|class Rules)/g, '') });
  await project.levelkit('types', 'src/game.ts');
  const kinds = String(project.read('levelkit-env.d.ts')).match(/(?<=^ {4})\w+(?=:)/gm);
  expect(kinds.join(' ')).toBe('layer tileClass terrain collisionLayer actor strategy method huds control');
});

test.each([
  [{ 'levelkit-env.d.ts': '// mine' }, 'LevelKit did not write this file'],
  [{ 'src/game.ts': GAME.replace('action:', 'actions:') }, '"actions", which is no kind of name'],
  [{ 'src/game.ts': GAME.replace("['jump']", "'jump'") }, 'names.action is no list'],
])('levelkit types refuses %#', async (files, message) => {
  const { code, stderr } = await projectFolder({ ...FILES, ...files }).levelkit('types', 'src/game.ts');
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
});
