import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { makeMap } from '../../maps/make-map.js';
import { projectFolder } from './project-folder.js';

const CORE = `import { Actor, Chase, CircleCollider, Controller, Movement, SpriteAnimation, StillImage, compose, variant } from 'phaser-levelkit/core';`;

const GAME = {
  'src/enemy.ts': `${CORE}
    import type * as Phaser from 'phaser';
    enum Mood { Calm = 'calm', Angry = 'angry' }
    export class Enemy extends compose(Actor, Movement, CircleCollider, SpriteAnimation, Chase) {
      static properties = { mood: Object.values(Mood), lives: 'int', glow: 'color', friend: 'actor' };
      mood: Mood = Mood.Angry;
      lives = 3;
      glow = 0xff8000;
      friend?: Actor;
      loot = { coins: 2, rare: false };
      _tween?: Phaser.Tweens.Tween;
    }`,
  'src/actors.ts': `${CORE}
    import { Enemy } from './enemy.js';
    export class Player extends compose(Actor, Movement, CircleCollider, Controller) {}
    export const actors = { Enemy, Bat: variant(Enemy, { maxSpeed: 300, strategy: 'circle' }) };
    export const strategies = { circle: { nextGoal: () => null } };`,
};

async function typesOf(files: Record<string, string>, module: string) {
  const folder = projectFolder(files);
  expect(await folder.levelkit('types', module)).toMatchObject({ code: 0, stderr: '' });
  const list = JSON.parse(folder.read('levelkit-types.json').toString());
  const type = (name: string) => list.find((each) => each.name === name);
  const member = (owner: string, name: string) => type(owner).members.find((each) => each.name === name);
  return { folder, list, type, member };
}

describe('levelkit types', () => {
  test("writes classes, variants, built-ins and enums in the form of Tiled's export", async () => {
    const { list, type, member } = await typesOf(GAME, 'src/actors.ts');

    const classes = list.filter(({ useAs }) => useAs?.includes('object')).map(({ name }) => name);
    expect(classes.sort()).toEqual([
      'AnimatedActor',
      'Bat',
      'BlockingArea',
      'Enemy',
      'ImageActor',
      'Player',
      'ShaderActor',
    ]);
    expect(list.map(({ id }) => id)).toEqual(list.map((_, index) => index + 1));
    expect(Object.keys(type('Enemy'))).toEqual(['color', 'drawFill', 'id', 'members', 'name', 'type', 'useAs']);
    expect(type('Enemy.Mood')).toEqual({
      id: expect.any(Number),
      name: 'Enemy.Mood',
      storageType: 'string',
      type: 'enum',
      values: ['calm', 'angry'],
      valuesAsFlags: false,
    });
    expect(type('Chase.Strategy').values).toEqual(expect.arrayContaining(['pursue', 'flee', 'circle']));
    expect(type('Enemy').members).toEqual(
      expect.arrayContaining([
        { name: 'MaxSpeed', type: 'float', value: 200 },
        { name: 'Lives', type: 'int', value: 3 },
        { name: 'Collides', type: 'bool', value: true },
        { name: 'Glow', type: 'color', value: '#ffff8000' },
        { name: 'Image', type: 'file', value: '' },
        { name: 'Friend', type: 'object', value: 0 },
        { name: 'Mood', propertyType: 'Enemy.Mood', type: 'string', value: 'angry' },
        { name: 'Strategy', propertyType: 'Chase.Strategy', type: 'string', value: 'pursue' },
        { name: 'Loot', propertyType: 'Enemy.Loot', type: 'class', value: {} },
      ]),
    );
    expect(type('Enemy.Loot')).toMatchObject({
      useAs: ['property'],
      members: [
        { name: 'Coins', value: 2 },
        { name: 'Rare', value: false },
      ],
    });
    expect([member('Bat', 'MaxSpeed').value, member('Bat', 'Strategy').value]).toEqual([300, 'circle']);
    for (const name of ['Name', 'X', 'Width', 'Rotation', 'Visible', 'Alpha', 'Level', 'IsMoving', '_tween']) {
      expect(member('Enemy', name), name).toBeUndefined();
    }
  });

  test.each([
    ['actors.mjs', `${CORE} export default class Coin extends Actor {}`],
    ['äctors here.js', `\uFEFF${CORE}\r\nexport default { actors: { Coin: class extends Actor {} } };`],
    ['actors.cjs', `const { Actor } = require('phaser-levelkit/core'); exports.Coin = class extends Actor {};`],
  ])("gives %s the command's own core, whichever is installed beside it", async (name, source) => {
    const other = {
      'node_modules/phaser-levelkit/package.json': '{ "exports": { "./core": "./core.js" } }',
      'node_modules/phaser-levelkit/core.js': 'throw new Error("another copy");',
    };
    const { type } = await typesOf({ ...other, [name]: source }, name);
    expect(type('Coin').type).toBe('class');
  });

  test('its defaults, imported into a project, leave every actor as it was', async () => {
    const actors = `${CORE}
      let serial = 0;
      export class Odd extends compose(Actor, Movement, CircleCollider, StillImage, Chase) {
        static properties = { tint: 'color', css: 'color', word: 'color', count: 'int', label: 'string', open: 'bool', mode: ['a', 'b'], sound: 'file' };
        tint = 0x123456; css = '#11223380'; word = 'red'; count; label; open; mode; sound = 'ping'; image = 'odd';
        range = Infinity; tiny = 1e-7; nothing = null; idleStrategy = { nextGoal: () => null };
        serial = ++serial; tag = 'tag ' + serial; hp = 5; HP = 6; calls = 0;
        words = ['a, b', ' c']; numbers = [1.5, -2]; mixed = [1, 'x']; none = []; points = [{ x: 1 }];
        stats = { power: 2, names: ['x'], deep: { on: true, missing: null } };
        setHp(hp) { this.hp = hp * 2; this.calls++; }
        setStats(stats) { this.stats = stats; this.calls++; }
        setArmour(armour) { this.accel = 100 / armour; }
      }
      export class Player extends compose(Actor, Movement, CircleCollider, SpriteAnimation, Controller) {}
      export const Ghost = variant(Odd, { collisionMask: ['actors'], maxSpeed: 40, strategy: 'Wander' });`;
    const objects = [
      { class: 'Player', cell: [1, 1], opacity: 0.5, rotation: 30 },
      { class: 'Odd', cell: [6, 1] },
      { class: 'Odd', cell: [6, 3], properties: { maxSpeed: 90, Armour: 4, Hp: 5, Count: '7' } },
      { class: 'Ghost', cell: [3, 3], visible: false },
      ...['BlockingArea', 'ImageActor', 'AnimatedActor', 'ShaderActor'].map((name) => ({ class: name, cell: [4, 2] })),
    ];
    const map = makeMap(['########', '#......#', '#..#...#', '#......#', '########'], { objects });
    const { folder, list } = await typesOf({ 'actors.mjs': actors, 'a.tmx': map }, 'actors.mjs');
    folder.write('game.tiled-project', JSON.stringify({ folders: ['.'], propertyTypes: list }));
    const dist = (entry: string) => JSON.stringify(new URL(`../../../dist/${entry}.js`, import.meta.url));
    folder.write('local.mjs', actors.replace("'phaser-levelkit/core'", dist('core')));
    const script = `import { openLevel } from ${dist('node/index')};
      import { inspect } from 'node:util';
      import { Odd, Player, Ghost } from './local.mjs';
      console.warn = console.log;
      const level = await openLevel('a.tmx', { actors: { Odd, Player, Ghost }, project: process.argv[2], strict: true });
      for (let step = 0; step < 30; step++) level.step();
      for (const actor of level.actors.all()) console.log(actor.x, actor.y, inspect(Object.entries(actor), { depth: 9, maxArrayLength: null }));`;
    folder.write('run.mjs', script);
    const run = (...args: string[]) =>
      execFileSync(process.execPath, ['run.mjs', ...args], { cwd: folder.root, encoding: 'utf8' });

    const plain = run();
    expect(plain).toContain("[ 'accel', 25 ]");
    expect(run('game.tiled-project')).toBe(plain);
  });

  test.each([
    [`import * as Phaser from 'phaser'; export const scene = Phaser.Scene;`, /imports "phaser", which needs a browser/],
    [`export { Actor } from 'phaser-levelkit';`, /Import from "phaser-levelkit\/core"/],
    [`export const speed = 3;`, /exports no actors/],
    [`export class {`, /actors\.ts: The module cannot be imported/],
    [`${CORE} export class Coin extends Actor { size = window.innerWidth; }`, /class "Coin": .*window is not defined/],
  ])('says what is wrong with %s', async (source, message) => {
    const folder = projectFolder({ 'actors.ts': source });
    expect(await folder.levelkit('types', 'actors.ts')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
    expect(folder.list()).toEqual(['actors.ts']);
  });

  test('updates a types file, and leaves any other file alone', async () => {
    const others = {
      'a.tiled-project': '{"propertyTypes":[',
      'a.code-workspace': '{"folders":[]}',
      'list.json': '[{"id":1,"name":"Ann"}]',
      'levelkit-types.json': 'notes',
    };
    const folder = projectFolder({ ...others, 'a.mjs': `${CORE} export class Coin extends Actor {}` });
    for (const [file, text] of Object.entries(others)) {
      expect(await folder.levelkit('types', 'a.mjs', '--out', file)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('not a types file'),
      });
      expect(folder.read(file).toString()).toBe(text);
    }
    await folder.levelkit('types', 'a.mjs', '-o', 'types.json');
    folder.write('b.mjs', `${CORE} export class Gem extends Actor {}`);
    expect((await folder.levelkit('types', 'b.mjs', '-o', 'types.json')).code).toBe(0);
    expect(folder.read('types.json').toString()).toMatch(/^(?![^]*Coin)[^]*Gem/);
  });
});
