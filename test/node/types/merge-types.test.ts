import { expect, test } from 'vitest';
import { makeMap } from '../../maps/make-map.js';
import { projectFolder } from '../cli/project-folder.js';

const CORE = `import { Actor, CircleCollider, Movement, compose } from 'phaser-levelkit/core';`;
const MODULES = {
  'old.mjs': `${CORE}
    export class Enemy extends compose(Actor, Movement, CircleCollider) {
      static properties = { mood: ['calm', 'sad'] };
      mood = 'calm'; hp = 3; damage = 1; dropped = 1;
    }
    export class Gone extends Actor { loot = { coins: 1 }; }
    export class Edited extends Actor { size = 1; }
    export class Chest extends Actor { loot = { gem: { worth: 1 } }; }`,
  'new.mjs': `${CORE}
    export class Enemy extends compose(Actor, Movement, CircleCollider) {
      static properties = { mood: ['calm', 'angry'] };
      mood = 'calm'; hp = 4; damage = 2;
    }
    export class Sign extends Actor { size = 2; }`,
};
const WEATHER = { id: 7, name: 'Weather', storageType: 'int', type: 'enum', values: ['Sun'], valuesAsFlags: true };
const TEXT = { name: 'Text', type: 'string', value: 'Zoë' };
const SIGN = {
  color: '#ff102030',
  drawFill: false,
  id: 9,
  members: [TEXT],
  name: 'Sign',
  type: 'class',
  useAs: ['map'],
};
const SETTINGS = { automappingRulesFile: 'rules.txt', commands: [{ name: 'Run' }], folders: ['maps'] };

/** The keys that Tiled's PropertyType::toJson writes. It drops all others when it saves. */
const TILED_KEYS = 'id name type storageType values valuesAsFlags color drawFill members useAs'.split(' ');
const named = (list, name: string) => list.find((each) => each.name === name);

test.each([
  ['types.json', (types) => types],
  ['game.tiled-project', (types) => ({ ...SETTINGS, propertyTypes: types })],
])("%s keeps the designer's types and edits, and loses only what the code has dropped", async (file, wrap) => {
  const { levelkit, read, write } = projectFolder(MODULES);
  const save = (types) => write(file, `\uFEFF${JSON.stringify(wrap(types), null, 1).replaceAll('\n', '\r\n')}`);
  const content = () => JSON.parse(String(read(file)));
  const load = () => content().propertyTypes ?? content();
  save([WEATHER, SIGN]);
  expect(await levelkit('types', 'old.mjs', '--out', file)).toMatchObject({ code: 0, stderr: '' });
  const before = load();
  expect(before.slice(0, 2)).toEqual([WEATHER, SIGN]);
  expect(before.flatMap(Object.keys).filter((key) => !TILED_KEYS.includes(key))).toEqual([]);

  const enemy = named(before, 'Enemy');
  enemy.color = '#ffff0000';
  named(enemy.members, 'Hp').value = 50;
  named(before, 'Enemy.Mood').values.push('sleepy');
  named(before, 'Edited').members.push(TEXT);
  const reward = { name: 'Loot', propertyType: 'Chest.Loot', type: 'class', value: {} };
  save([...before, { ...SIGN, id: 99, name: 'Quest', members: [reward] }]);

  const { code, stdout, stderr } = await levelkit('types', 'new.mjs', '--out', file);
  expect(code).toBe(0);
  expect(stdout).toContain('own types: Weather, Chest.Loot.Gem, Chest.Loot, Edited, Quest\n');
  expect(stdout).toContain('no longer has them: Chest, Gone.Loot, Gone\n');
  expect(stderr).toMatch(/class "Sign".*Text.*\n.*class "Enemy".*Hp:float=50 is kept. The code has Hp:float=4\..*\n$/);
  const after = load();
  const defaults = (type: string, ...names: string[]) =>
    names.map((name) => named(named(after, type).members, name)?.value);
  expect(content()).toEqual(wrap(after));
  expect(['Gone', 'Gone.Loot', 'Chest'].filter((name) => named(after, name))).toEqual([]);
  expect(defaults('Enemy', 'Hp', 'Damage', 'Dropped')).toEqual([50, 2, undefined]);
  expect(defaults('Sign', 'Text', 'Size')).toEqual(['Zoë', 2]);
  expect(named(after, 'Enemy')).toMatchObject({ id: enemy.id, color: '#ffff0000' });
  expect(named(after, 'Sign')).toMatchObject({ id: 9, drawFill: false, useAs: ['map', 'object', 'tile'] });
  expect(named(after, 'Enemy.Mood').values).toEqual(['calm', 'angry', 'sleepy']);
  expect(named(after, 'Edited')).toEqual(named(before, 'Edited'));
  expect(new Set(after.map(({ id }) => id)).size).toBe(after.length);

  await levelkit('types', 'new.mjs', '--out', file);
  expect(load()).toEqual(after);
});

test("the designer's enum under an actor's name is refused, and stays", async () => {
  const text = JSON.stringify([{ ...WEATHER, name: 'Enemy' }]);
  const { levelkit, read } = projectFolder({ ...MODULES, 'types.json': text });
  const { code, stderr } = await levelkit('types', 'new.mjs', '-o', 'types.json');
  expect([code, stderr, String(read('types.json'))]).toEqual([1, expect.stringContaining('"Enemy" is an enum'), text]);
});

test('check refuses types without a manifest, and one run of types mends them', async () => {
  const map = makeMap(['#.'], { objects: [{ class: 'Enemy', cell: [0, 0] }] });
  const { levelkit, read, write } = projectFolder({ ...MODULES, 'a.tmx': map });
  const file = 'game.tiled-project';
  await levelkit('types', 'new.mjs', '-o', file);
  const current = JSON.parse(String(read(file)));
  const propertyTypes = current.propertyTypes.filter(({ name }) => name !== 'LevelKit.Manifest');
  write(file, JSON.stringify({ ...current, propertyTypes }));
  const check = () => levelkit('check', 'a.tmx', '--project', file);
  expect(await check()).toMatchObject({ code: 1, stdout: expect.stringContaining('Run "levelkit types"') });

  expect(await levelkit('types', 'new.mjs', '-o', file)).toMatchObject({ code: 0, stderr: '' });
  expect(JSON.parse(String(read(file)))).toEqual(current);
  expect((await check()).stdout).toContain('error: object 1: "Enemy" starts inside a wall');
});
