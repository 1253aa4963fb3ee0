// Runs the recipes of docs/recipes.md, as they stand in the manual, on the built package.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from 'phaser-levelkit/core';
import { openGame } from 'phaser-levelkit/node';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../browser/use-browser.js';
import { FLOOR_COLOR, makeMap, WALL_COLOR } from '../maps/make-map.js';
import { colorsAt, FIELD, sheetPng } from '../phaser/sample-files.js';
import { examplesOf, PAGES } from './pages.js';

const browser = useBrowser();

/** An expression for a recipe's exports, given `require`. */
function scriptOf(name: string) {
  const { code } = PAGES.flatMap(examplesOf).find(({ code }) => code.startsWith(`// ${name}.ts`))!;
  const body = ts.transpile(code, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 });
  return `((exports) => {\n${body}\nreturn exports; })({})`;
}

const recipe = (name: string) => new Function('require', `return ${scriptOf(name)}`)(() => core);

class Hero extends core.compose(core.Actor, core.Movement, core.CircleCollider, core.Controller) {
  override radius = 12;
}

/** Starts the first of some maps. */
async function play(maps: Record<string, string>, actors) {
  const folder = mkdtempSync(join(tmpdir(), 'recipes-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const levels = Object.fromEntries(Object.keys(maps).map((key) => [key, join(folder, `${key}.tmx`)]));
  for (const key in maps) writeFileSync(levels[key], maps[key]);
  const game = await openGame({ levels, firstLevel: Object.keys(maps)[0], actors, strict: true });
  const run = (steps: number) => Array.from({ length: steps }, () => game.current.step());
  const hold = (control: string, steps: number) => {
    game.current.input.press(control);
    run(steps);
    game.current.input.release(control);
    run(5);
  };
  const click = (x: number, y: number) => (Object.assign(game.current.input.pointer, { x, y }), hold('Pointer', 1));
  return { game, run, hold, click, named: (name: string) => game.current.actors.named(name)[0] };
}

/** Adds layers on top of a map. */
const withLayers = (map: string, layers: string) => map.replace('</map>', `${layers}</map>`);

function tileLayer(id: number, name: string, rows: string[], collisionLayer = '') {
  const csv = Array.from(rows.join(''), (cell) => (cell === '#' ? 2 : 0));
  const properties = `<properties><property name="CollisionLayer" value="${collisionLayer}"/></properties>`;
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  return `<layer id="${id}" name="${name}" ${size}>${properties}<data encoding="csv">${csv}</data></layer>`;
}

test('an attack hurts and knocks back only what is in front', async () => {
  const objects = [
    { class: 'Knight', cell: [2, 2] },
    { class: 'Slime', name: 'front', cell: [2, 3] },
    { class: 'Slime', name: 'back', cell: [2, 1] },
  ];
  const { hold, run, named } = await play({ one: makeMap(FIELD, { objects }) }, recipe('attack'));
  hold('Space', 1);
  run(30);

  expect([named('front').hp, named('back').hp]).toEqual([1, 2]);
  expect(named('front').y).toBeCloseTo(112 + 90, 0);
});

test('a shot hits what it is aimed at, and not its archer or what a wall covers', async () => {
  const objects = [
    { class: 'Archer', cell: [0, 0] },
    { class: 'Slime', name: 'open', cell: [0, 2] },
    { class: 'Slime', name: 'covered', cell: [2, 0] },
  ];
  const map = makeMap(['.#.', '...', '...'], { objects });
  const { game, click, run } = await play({ map }, { ...recipe('shot'), ...recipe('attack') });
  for (const [x, y] of [
    [16, 16],
    [16, 80],
    [80, 16],
  ])
    click(x, y);
  run(30);

  expect(game.current.actors.all().map(({ name }) => name)).toEqual(['Archer', 'covered']);
});

const doorTo = (To: string, cell: number[]) => ({ class: 'Door', name: 'Gate', cell, properties: { To, At: 'Gate' } });

test('a door leads to another room and back', async () => {
  const yard = makeMap(['....'], { objects: [{ class: 'Hero', cell: [0, 0] }, doorTo('cave', [3, 0])] });
  const cave = makeMap(['....'], { objects: [doorTo('yard', [0, 0])] });
  const { game, hold, named } = await play({ yard, cave }, { Hero, ...recipe('door') });
  const hero = named('Hero');
  hold('ArrowRight', 50);
  expect(game.current.key).toBe('cave');
  hold('ArrowLeft', 40);
  expect([game.current.key, named('Hero')]).toEqual(['yard', hero]);
});

test('a bridge is crossed between its rails, and passed under', async () => {
  const [EMPTY, RAILS] = ['...........', '....###....'];
  const objects = [
    { class: 'Hero', name: 'over', cell: [0, 1] },
    { class: 'Walker', name: 'under', cell: [5, 1] },
    ...[1, 3, 7, 9].map((x) => ({ class: 'Ramp', cell: [x, 1], properties: { Up: x === 3 || x === 7 } })),
  ];
  const map = withLayers(
    makeMap(['..##...##..', EMPTY, '..##...##..'], { objects }),
    `${tileLayer(5, 'Rails', [RAILS, EMPTY, RAILS], 'deck')}
     ${tileLayer(6, 'Piers', [EMPTY, '....#.#....', EMPTY], 'ground')}<objectgroup id="7" name="Deck"/>`,
  );
  const { Ramp, GROUND } = recipe('bridge');
  const [Over, Under] = [Hero, recipe('click-to-move').Walker].map((Class) => core.variant(Class, GROUND));
  const { hold, click, run, named } = await play({ map }, { Ramp, Hero: Over, Walker: Under });
  const [over, under] = [named('over'), named('under')];
  hold('ArrowRight', 48);
  hold('ArrowUp', 20);
  expect([over.layerName, Math.floor(over.x / 32), Math.round(over.y), under.x]).toEqual(['Deck', 5, 44, 176]);

  click(176, 16);
  run(60);
  expect([under.layerName, Math.round(under.y)]).toEqual(['Objects', 16]);
  hold('ArrowRight', 60);
  expect([over.layerName, Math.round(over.x)]).toEqual(['Objects', 340]);
});

test('a click sends the walker round a wall', async () => {
  const map = makeMap(['.#.', '.#.', '...'], { objects: [{ class: 'Walker', cell: [0, 0] }] });
  const { click, run, named } = await play({ map }, recipe('click-to-move'));
  click(80, 16);
  run(120);

  expect([named('Walker').x, named('Walker').y].map(Math.round)).toEqual([80, 16]);
});

test('a wall is built only where it leaves the creeps a way, and mud slows them', async () => {
  const objects = [
    { class: 'Gate', cell: [0, 0] },
    { class: 'Base', cell: [4, 0] },
  ];
  const map = withLayers(makeMap(['.....', '.....'], { objects }), tileLayer(5, 'Mud', ['.....', '.###.']));
  const { game, click, run, named } = await play({ map }, recipe('tower-defence'));
  // The gate, the base, a free cell, and then the last way past that.
  for (const x of [16, 144, 80]) click(x, 16);
  click(80, 48);
  expect(game.current.walls).toEqual([{ x: 64, y: 0, width: 32, height: 32 }]);

  const speeds = Array.from({ length: 360 }, () => (run(1), named('Creep')?.maxSpeed));
  expect([speeds.includes(30), speeds.at(-1)]).toEqual([true, 60]);
  expect(game.current.paths.cellAt(named('Creep'))).toEqual({ x: 4, y: 0 });
});

test('fog clears up to a wall, and stays so after a restore', async () => {
  const room = makeMap(['...#...'], { objects: [{ class: 'Scout', cell: [1, 0] }] });
  const { game } = await play({ map: withLayers(room, tileLayer(5, 'Fog', ['#######'])) }, recipe('fog'));
  game.restore(JSON.stringify(game.save()));

  expect([0, 1, 2, 3, 4, 5, 6].filter((x) => game.current.layer('Fog').tileAt(x, 0))).toEqual([4, 5, 6]);
});

const loadRecipes = (...names: string[]) => `{
  const require = (name) => (name === 'phaser' ? Phaser : LevelKit);
  window.recipes = Object.assign({}, ${names.map(scriptOf)});
}`;

/** Runs in the page: a night with a minimap and a save slot. */
async function playQuest() {
  const { Quest, Torch, Door, Dusk, showMinimap } = recipes;
  const { Actor, CircleCollider, Controller, Movement, compose } = LevelKit;
  window.game = await new Promise((resolve) => {
    class Night extends Quest {
      onLevelEnter(level) {
        super.onLevelEnter(level);
        if (!level.actors.first(Dusk)) level.actors.spawn(Dusk, { seconds: 10 });
        showMinimap(this.scene, level);
        resolve(this.scene.game);
      }
    }
    LevelKit.runGame({
      size: { width: 320, height: 256 },
      assets: { levels: { yard: 'yard.tmx', cave: 'cave.tmx' } },
      actors: { Torch, Dusk, Door, Hero: compose(Actor, Movement, CircleCollider, Controller) },
      instance: (window.quest = new Night()),
      firstLevel: 'yard',
      phaser: { scale: { mode: Phaser.Scale.NONE } },
    });
  });
}

test.each(PHASER_VERSIONS)('on Phaser %i a save slot brings back a lit room and its minimap', async (phaser) => {
  const files = {
    'yard.tmx': makeMap(FIELD, { objects: [{ class: 'Hero', cell: [0, 0] }, doorTo('cave', [1, 0])] }),
    'cave.tmx': makeMap(FIELD.with(5, '.....##...'), {
      objects: [doorTo('yard', [0, 0]), { class: 'Torch', cell: [6, 4] }],
    }),
    'field.tmx': makeMap(Array(8).fill('....#.....')),
    'hero.png': sheetPng(),
  };
  const { page, errors, warnings } = await browser.openGamePage({ phaser, files });
  const open = async () => {
    await page.evaluate(loadRecipes('save-slot', 'lights', 'minimap', 'door'));
    await page.evaluate(playQuest);
  };
  await open();
  await page.evaluate(() => (quest.gold = 7));
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => quest.level.key === 'cave');
  await page.keyboard.up('ArrowRight');
  await page.evaluate(async () => (await quest.slots.list(), (quest.gold = 8)));
  await page.reload();
  await open();
  expect(await page.evaluate(() => [quest.level.key, quest.gold])).toEqual(['cave', 8]);

  await page.waitForFunction(() => quest.level.stepCount > 0 && game.loop.frame > 2);
  const [dark, lit, litOnMinimap] = await colorsAt(page, [20, 240], [208, 144], [70, 61]);
  expect(dark[1]).toBeCloseTo(FLOOR_COLOR[1] / 4, -0.5);
  for (const [red] of [lit, litOnMinimap]) expect(red).toBeGreaterThan(FLOOR_COLOR[0] * 0.7);

  await page.reload();
  await page.evaluate(loadRecipes('arcade'));
  await page.evaluate(() => {
    window.game = new Phaser.Game({ width: 320, height: 256, physics: { default: 'arcade' }, scene: recipes.Field });
  });
  const hero = await page.waitForFunction(() => game.scene.scenes[0]?.hero?.setVelocityX(200));
  await page.waitForFunction(({ body }) => body.velocity.x === 0, hero);
  expect(await hero.evaluate(({ body }) => body.right)).toBe(128);
  expect(await colorsAt(page, [144, 200])).toEqual([WALL_COLOR]);
  expect([...errors, ...warnings]).toEqual([]);
});
