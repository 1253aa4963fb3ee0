import { describe, expect, test } from 'vitest';
import { makeMap } from '../../maps/make-map.js';
import { projectFolder } from './project-folder.js';

const ROOM = ['######', '#....#', '#.#..#', '#....#', '######'];
const TWO_ROOMS = ['########', '#..#...#', '#..#...#', '########'];

const ACTORS = `import { Actor, Chase, CircleCollider, Controller, Movement, RectCollider, StillImage, compose, variant } from 'phaser-levelkit/core';
  export class Player extends compose(Actor, Movement, CircleCollider, Controller) {}
  export class Enemy extends compose(Actor, Movement, CircleCollider, StillImage, Chase) {
    static properties = { lives: 'int', mood: ['calm', 'angry'], bonus: 'int' };
    lives = 3; mood = 'calm'; loot = { coins: 1 };
  }
  export const Ghost = variant(Enemy, { collisionMask: ['actors'] });
  export const Guard = variant(Enemy, { idleStrategy: 'patrol' });
  export const Sentry = variant(Enemy, { strategy: 'patrol', patrolPath: [{ x: 48, y: 48 }] });
  export class Turret extends Actor { maxSpeed = 1; accel = 1; decel = 1; collides = true; isSensor = false; radius = 4; }
  export const homing = { requiredFields: [{ field: 'nest', kind: 'object', purpose: 'return to' }], nextGoal: () => null };
  export class Bird extends compose(Actor, Movement, CircleCollider, Chase) {
    static properties = { nest: 'point' };
    idleStrategy = homing;
  }
  export class Clerk extends Actor { strategy = 'patrol'; }
  export class Door extends compose(Actor, RectCollider) {}
  export class Coin extends compose(Actor, CircleCollider) { isSensor = true; }
  export class Torch extends compose(Actor, StillImage) {}`;

let typesFile: Buffer | undefined;

/** Runs the check on `files`, and gives each finding as the line that it prints. */
async function check(files: Record<string, string>, { hasTypes = true, args = ['.'] } = {}) {
  if (!typesFile) {
    const game = projectFolder({ 'actors.mjs': ACTORS });
    await game.levelkit('types', 'actors.mjs');
    typesFile = game.read('levelkit-types.json');
  }
  const folder = projectFolder({ ...files, ...(hasTypes && { 'levelkit-types.json': typesFile }) });
  const { code, stdout, stderr } = await folder.levelkit('check', ...args);
  return { folder, code, stderr, lines: stdout.split('\n').filter(Boolean) };
}

const lineOf = (text: string, part: string) => text.slice(0, text.indexOf(part)).split('\n').length;
const matching = (...patterns: (RegExp | string)[]) => patterns.map((pattern) => expect.stringMatching(pattern));
const at = (name: string, x: number, y: number, properties = {}) => ({ class: name, cell: [x, y], properties });

describe('levelkit check', () => {
  test('finds nothing in a sound game, and passes over other files', async () => {
    const objects = [
      at('Player', 1, 1),
      at('Enemy', 4, 3, {
        'max speed': '250',
        Mood: 'angry',
        Bonus: 2,
        Strategy: 'flee',
        Target: { type: 'object', value: 1 },
        Image: { type: 'file', value: '../a b.png' },
      }),
      ...['Ghost', 'Turret', 'Door', 'Torch', 'BlockingArea'].map((name) => at(name, 2, 2)),
      at('ShaderActor', 1, 1, { Speed: 2, Scale: 3 }),
      at('Enemy', 0, 0, { Collides: false }),
      at('Enemy', 0, 1, { CollisionMask: 'actors' }),
      { class: 'Enemy', x: 90, y: 64, width: 32, height: 32 },
      { class: 'Coin', x: 32, y: 32, width: 96, height: 96 },
    ];
    const files = {
      'maps/a.tmx': makeMap(ROOM, { objects }),
      'a b.png': '',
      'hud.xml': '<!-- <map> --><widget><image file="a b.png"/></widget>',
    };
    const result = await check(
      { ...files, 'feed.xml': '<rss><widget/></rss>', 'package.json': '{}' },
      { args: ['.', '--strict'] },
    );
    expect(result).toMatchObject({ code: 0, lines: [], stderr: 'Checked 2 files: 0 errors, 0 warnings.\n' });
  });

  test('reports every unknown class and property and every value that does not fit, each at its line', async () => {
    const objects = [
      at('Enemi', 1, 1),
      at('Enemy', 2, 1, { MaxSped: 3, Lives: 2.5, Mood: 'sad', Strategy: 'chase', MaxSpeed: 'fast' }),
      at('Enemy', 3, 1, { MaxSpeed: 1, maxSpeed: 2 }),
    ];
    const map = makeMap(ROOM, { objects });
    const first = lineOf(map, '<object id="1"');
    expect(await check({ 'a.tmx': map })).toMatchObject({
      code: 1,
      lines: matching(
        `^a.tmx:${first}: error: object 1: The class "Enemi" is not in levelkit-types.json.*"Enemy"`,
        `^a.tmx:${first + 1}: error: .*"MaxSped".*nearest known name is "MaxSpeed"`,
        /"Lives" is the float 2.5.*a whole number/,
        /"Mood".*one of calm, angry/,
        /"Strategy".*one of pursue/,
        /"MaxSpeed" is the string "fast"/,
        `^a.tmx:${first + 2}: error: .*both set maxSpeed`,
      ),
    });
  });

  test('reports an actor that has nothing to patrol, by its object or by its class', async () => {
    const path = (value: number) => ({ PatrolPath: { type: 'object', value } });
    const objects = [
      { x: 48, y: 48 },
      { x: 48, y: 48, width: 8, height: 8 },
      at('Enemy', 1, 1, { Strategy: 'patrol' }),
      at('Enemy', 1, 1, { 'idle strategy': 'patrol', ...path(0) }),
      at('Guard', 1, 1, { IdleStrategy: '' }),
      at('Guard', 1, 1, path(2)),
      at('Guard', 1, 1, path(99)),
      at('Guard', 1, 1, path(1)),
      at('Guard', 1, 1, { IdleStrategy: 'wander' }),
      at('Sentry', 1, 1),
      at('Clerk', 1, 1),
    ];
    const line = '<object id="1" x="48" y="48"><polyline points="0,0 64,0"/></object>';
    const files = { 'a.tmx': makeMap(ROOM, { objects }).replace(/<object id="1".*?(?:\/>|<\/object>)/s, line) };
    const byObject = [
      /error: object 3: "Enemy" has nothing to patrol, though its Strategy is patrol.*PatrolPath/,
      /error: object 4: .*its IdleStrategy is patrol/,
    ];
    const byClass = [/error: object 5: "Guard" has nothing/, /error: object 6: "Guard" has nothing/];
    const broken = /object 7: .*refers to object 99/;
    expect(await check(files)).toMatchObject({ code: 1, lines: matching(...byObject, ...byClass, broken) });
    expect((await check(files, { hasTypes: false })).lines).toEqual(matching(...byObject, broken));
  });

  test("reports what a strategy of the game's own declares that it needs", async () => {
    const objects = [at('Bird', 1, 1), at('Bird', 2, 1, { Nest: { type: 'object', value: 1 } })];
    expect((await check({ 'a.tmx': makeMap(ROOM, { objects }) })).lines).toEqual(
      matching(/object 1: "Bird" has nothing to return to, though its IdleStrategy is homing.*property Nest\.$/),
    );
  });

  test('takes the types from a project, and says so when it has none', async () => {
    const sign = { id: 1, name: 'Sign', type: 'class', members: [{ name: 'Size', type: 'int', value: 1 }] };
    const files = {
      'a.tmx': makeMap(ROOM, { objects: [at('Sign', 1, 1, { Size: true })] }),
      'a.tiled-project': JSON.stringify({ propertyTypes: [sign] }),
    };
    expect(await check(files, { hasTypes: false })).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('not checked'),
    });
    const result = await check(files, { hasTypes: false, args: ['a.tmx', '--project', 'a.tiled-project'] });
    expect(result.lines).toEqual(matching(/"Size" is the bool true/));
  });

  test("takes a wall's class for no actor", async () => {
    const walls = '<objectgroup name="Colliders"><object id="9" type="rock" width="8" height="8"/></objectgroup>';
    const result = await check({ 'a.tmx': makeMap(ROOM).replace('</map>', `${walls}</map>`) });
    expect(result).toMatchObject({ code: 0, lines: [] });
  });

  test('reports broken references where they are written', async () => {
    const properties = { Target: { type: 'object', value: 9 }, Image: { type: 'file', value: 'Hero.png' } };
    const objects = [at('Enemy', 1, 1, properties), { template: 'gone.tx', x: 0, y: 0 }];
    const using = (tileset: string) =>
      makeMap(ROOM).replace(/<tileset[^]*<\/tileset>/, `<tileset firstgid="1" source="${tileset}"/>`);
    const { code, lines } = await check({
      'a.tmx': makeMap(ROOM, { objects }),
      'hero.png': '',
      'b.tmx': using('gone.tsx'),
      'c.tmx': using('tiles.tsx'),
      'd.tmx': using('tiles.tsx'),
      'e.tmx': using('marks.tsx').replace('name="Ground"', 'name="Ground" visible="0"'),
      'marks.tsx':
        '<tileset name="t" tilewidth="32" tileheight="32" tilecount="2">\n<image source="marks.png"/>\n</tileset>',
      'tiles.tsx':
        '<tileset name="t" tilewidth="32" tileheight="32" tilecount="2">\n<image source="gone.png"/>\n</tileset>',
      'hud.xml': '<widget fontfiles="gone.ttf">\n<image file="gone.png"/>\n<text colour="red"/></widget>',
      'menu.xml': '<widget>\n<label/></widget>',
    });
    expect(code).toBe(1);
    expect(lines).toEqual(
      matching(
        /^a.tmx:\d+: error: object 1: .*refers to object 9/,
        /^a.tmx:\d+: error: object 1: .*Hero.png was not found. hero.png differs only in letter case/,
        /^a.tmx:\d+: error: object 2: The template gone.tx/,
        /^b.tmx:3: error: The file gone.tsx was not found/,
        /^tiles.tsx:2: error: The image gone.png/,
        /^marks.tsx:2: warning: The image marks.png .*does not draw it/,
        /^hud.xml:1: warning: .*font gone.ttf/,
        /^hud.xml:2: error: .*image gone.png/,
        /^hud.xml:3: warning: .*"colour"/,
        /^menu.xml:2: error: .*no such element/,
      ),
    );
  });

  test('reports what starts inside a wall, a shape or a BlockingArea, or off the map', async () => {
    const objects = [
      at('Player', 2, 2),
      at('Coin', 0, 0),
      at('Enemy', 9, 1),
      at('Enemy', 4, 1),
      at('BlockingArea', 4, 1),
      at('Enemy', 4, 3),
    ];
    const shapes = [
      {
        x: 128,
        y: 96,
        shape: 'polygon',
        points: [
          [0, 32],
          [16, 0],
          [32, 32],
        ],
      },
    ];
    const { code, lines } = await check({ 'a.tmx': makeMap(ROOM, { objects, shapes }) });
    expect(code).toBe(1);
    expect(lines).toEqual(
      matching(
        /error: object 1: "Player" starts inside a wall, at \(80, 80\)/,
        /warning: object 2: "Coin" starts inside a wall/,
        /error: object 3: "Enemy" starts outside the map/,
        /error: object 4: "Enemy" starts inside a wall/,
        /error: object 6: "Enemy" starts inside a wall/,
      ),
    );
  });

  test('judges a start by the centre of an offset collider', async () => {
    const objects = [
      at('Player', 2, 2, { ColliderOffsetY: 32 }),
      at('Enemy', 1, 1, { OriginX: 0, ColliderOffsetX: -16 }),
    ];
    const { lines } = await check({ 'a.tmx': makeMap(ROOM, { objects }) });
    expect(lines).toEqual(matching(/error: object 2: "Enemy" starts inside a wall, at \(16, 48\)/));
  });

  test('only warns of an unknown class in a wall, and not if it is hidden', async () => {
    const objects = [at('Enemy', 2, 2), { ...at('Spawner', 0, 0), visible: false }];
    const result = await check({ 'a.tmx': makeMap(ROOM, { objects }) }, { hasTypes: false });
    expect(result).toMatchObject({ code: 0, lines: matching(/warning: object 1: "Enemy" starts inside a wall/) });
  });

  test('warns of regions that are cut off, but not of margins, doors, gaps or the far side of a seam', async () => {
    const { folder, code, lines } = await check({
      'actors.tmx': makeMap(TWO_ROOMS, {
        objects: [at('Player', 1, 1), at('Ghost', 4, 1), at('Coin', 5, 1), at('Enemy', 6, 1)],
      }),
      'diagonal.tmx': makeMap(['..#', '##.']),
      'empty.tmx': makeMap(TWO_ROOMS),
      'door.tmx': makeMap(['#####', '#...#', '#####'], {
        objects: [at('Player', 1, 1), at('BlockingArea', 2, 1), at('Coin', 3, 1)],
      }),
      'gap.tmx': makeMap(['#####', '#...#', '#####'], {
        objects: [at('Player', 1, 1), at('Coin', 3, 1)],
        shapes: [{ x: 78, y: 32, width: 4, height: 2 }],
      }),
      'margin.tmx': makeMap(['.....', '.###.', '.#.#.', '.###.', '.....'], { objects: [at('Player', 2, 2)] }),
      'seam.tmx': makeMap(['.#.', '.#.'], { properties: { IsLooping: true } }),
    });
    expect(lines).toEqual(
      matching(
        /^actors.tmx:\d+: warning: object 3: "Coin" is, with 1 more actor, in a region .* 6 cells from \(4, 1\)/,
        /^diagonal.tmx:\d+: warning: .* 1 cell from \(2, 1\)/,
        /^empty.tmx:\d+: warning: layer "Collision": .* 4 cells from \(1, 1\)/,
      ),
    );
    expect([code, (await folder.levelkit('check', '.', '--strict')).code]).toEqual([0, 1]);
  });

  test('takes a wall with MayOpen for a way, and water for no wall to an unknown class', async () => {
    const objects = [at('Player', 1, 1), at('Coin', 5, 1), at('Enemy', 6, 1)];
    const withProperty = (map, property) =>
      map.replace(/name="Collision".*?>/, `$&<properties><property ${property}/></properties>`);
    const folder = projectFolder({
      'layer.tmx': withProperty(makeMap(TWO_ROOMS, { objects }), 'name="may_open" value="true"'),
      'map.tmx': makeMap(TWO_ROOMS, { objects, properties: { MayOpen: true } }),
      'pond.tmx': withProperty(
        makeMap(TWO_ROOMS, { objects: [...objects, at('Frog', 3, 1)] }),
        'name="CollisionLayer" value="water"',
      ),
      'shut.tmx': makeMap(TWO_ROOMS, { objects, properties: { MayOpen: false } }),
    });
    const { stdout } = await folder.levelkit('check', '.');
    expect(stdout.trim().split('\n')).toEqual(matching(/^shut.tmx.*walls cut off.*MayOpen/));
  });

  test('fails on a cache that is stale or damaged, and not on one that is fresh', async () => {
    const folder = projectFolder({ 'a.tmx': makeMap(ROOM), 'b.tmx': makeMap(ROOM), 'c.tmx': makeMap(ROOM) });
    await folder.levelkit('build', '.');
    folder.write('a.tmx', makeMap(ROOM.with(2, '#....#')));
    folder.write('b.pfd', folder.read('b.pfd').subarray(0, 20));
    const { code, stdout } = await folder.levelkit('check', '.');
    expect(code).toBe(1);
    expect(stdout.trim().split('\n')).toEqual(
      matching(/^a.tmx:1: error: a.pfd: .*stale.*levelkit build/, /^b.tmx:1: error: b.pfd: /),
    );
  });

  test('counts water as a wall for those whom it stops', async () => {
    const water = '<properties><property name="CollisionLayer" value="water"/></properties>';
    const lake = (...objects) => makeMap(TWO_ROOMS, { objects }).replace(/name="Collision".*?>/, `$&${water}`);
    const { lines } = await check({
      'dry.tmx': lake(at('Player', 1, 1), at('Coin', 5, 1), at('Enemy', 3, 1)),
      'wet.tmx': lake(at('Player', 3, 1, { collisionMask: 'walls' }), at('Coin', 5, 1)),
    });
    expect(lines.filter((line) => line.includes('.tmx'))).toEqual(
      matching(/dry.*"Coin" is in a region that walls cut off/, /dry.*"Enemy" starts inside a wall/),
    );
  });

  test('prints JSON, with the lines of a JSON map, and goes on after a file that is broken or missing', async () => {
    const objects = [{ id: 7, type: 'Nobody', x: 0, y: 0 }];
    const layers = [{ id: 7, name: 'Objects', type: 'objectgroup', objects }];
    const map = JSON.stringify({ type: 'map', width: 1, height: 1, tilewidth: 8, tileheight: 8, layers }, null, 1);
    const args = ['--json', 'broken.tmx', 'gone.tmx', 'a.tmj'];
    const { code, lines } = await check({ 'a.tmj': map, 'broken.tmx': '<map>\n<layer>\n</map>' }, { args });
    expect(code).toBe(1);
    expect(JSON.parse(lines.join(''))).toMatchObject({
      files: 3,
      errors: 3,
      warnings: 0,
      findings: [
        { file: 'broken.tmx', line: 3, severity: 'error' },
        { file: 'gone.tmx', line: 1, message: expect.stringContaining('not found') },
        { file: 'a.tmj', line: lineOf(map, '"type": "Nobody"') - 1, message: expect.stringContaining('"Nobody"') },
      ],
    });
  });
});

test('an isometric map is checked by its cells, and a hexagonal one by their six sides', async () => {
  const objects = [
    { class: 'Player', cell: [1, 1] },
    { class: 'Enemy', cell: [3, 1] },
    { class: 'Enemy', cell: [-3, 3] },
    { class: 'Coin', cell: [5, 1] },
  ];
  const hexagonal = { orientation: 'hexagonal', layout: { hexsidelength: 16 } };
  const { lines } = await check({
    'a.tmx': makeMap(TWO_ROOMS, { orientation: 'isometric', objects }),
    'joined.tmx': makeMap(['##', '.#', '#.'], hexagonal),
    'parted.tmx': makeMap(['.#', '#.', '##'], hexagonal),
  });
  expect(lines.filter((line) => line.includes('.tmx'))).toEqual([
    expect.stringMatching(/a\.tmx.*starts inside a wall/),
    expect.stringMatching(/a\.tmx.*starts outside the map/),
    expect.stringMatching(/a\.tmx.*"Coin" is in a region that walls cut off from the rest: 6 cells from \(4, 1\)/),
    expect.stringMatching(/parted\.tmx.*cut off 1 empty region/),
  ]);
});
