import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { Actor, CircleCollider, compose, LevelKitError, Movement, variant } from '../../../plugins/core.js';
import { makeMap } from '../../maps/make-map.js';
import { OPEN_FIELD, startLevel } from '../../level/start-level.js';

class Enemy extends compose(Actor, Movement, CircleCollider) {
  static properties = { mood: ['calm', 'very angry'], foe: 'actor', spot: 'object', tint: 'color', lives: 'int' };
  damage = 1;
  hp = 3;
  title = 'none';
  ink = '#000000';
  isBoss = false;
  mood = 'calm';
  lives = 1;
  loot = [0];
  stats = { armour: 1, reach: 2 };
  bag = new Map();
  callback = () => 'kept';
  attack() {
    return 'kept';
  }
}

async function bound(properties, options = {}) {
  const objects = [
    { class: 'Enemy', cell: [1, 1], properties },
    { class: 'Enemy', name: 'Second', cell: [3, 1] },
    { name: 'Mark', cell: [5, 1] },
  ];
  const started = await startLevel(OPEN_FIELD, { actors: { Enemy }, objects, ...options });
  return { ...started, enemy: started.level.actors.first(Enemy) };
}

test.each([
  ['MaxSpeed', 250, 'maxSpeed', 250],
  ['maxSpeed', 12.5, 'maxSpeed', 12.5],
  ['Max Speed', ' 250 ', 'maxSpeed', 250],
  ['max_speed', 7, 'maxSpeed', 7],
  ['HP', 9, 'hp', 9],
  ['Title', '007', 'title', '007'],
  ['IsBoss', 'True', 'isBoss', true],
  ['Mood', 'Very Angry', 'mood', 'very angry'],
  ['Mood', 1, 'mood', 'very angry'],
  ['Tint', { type: 'color', value: '#80102030' }, 'tint', 0x102030],
  ['Ink', { type: 'color', value: '#80102030' }, 'ink', '#10203080'],
  ['Ink', { type: 'color', value: '' }, 'ink', '#000000'],
  ['Title', { type: 'file', value: 'art\\a b.png' }, 'title', 'art/a b.png'],
  ['Loot', '1, 2,3', 'loot', [1, 2, 3]],
  ['CollisionMask', 'actors, shots', 'collisionMask', ['actors', 'shots']],
])('the property %s = %j sets %s', async (name, value, field, expected) => {
  const { enemy, warnings } = await bound({ [name]: value });
  expect(enemy[field]).toEqual(expected);
  expect(warnings).toEqual([]);
});

test('an object property is the other actor, though that comes later in the file', async () => {
  const { enemy, level } = await bound({ Foe: { type: 'object', value: 2 }, Spot: { type: 'object', value: 3 } });
  expect(enemy.foe).toBe(level.actors.named('Second')[0]);
  expect(enemy.spot.name).toBe('Mark');
});

test('a class property sets members of a copy of the default', async () => {
  const member = '<properties><property name="Armour" type="int" value="5"/></properties>';
  const map = makeMap(OPEN_FIELD, { objects: [{ class: 'Enemy', cell: [1, 1], properties: { Stats: '?' } }] });
  const { level } = await startLevel(map.replace('value="?"/>', `type="class">${member}</property>`), {
    actors: { Enemy },
  });
  expect(level.actors.first(Enemy).stats).toEqual({ armour: 5, reach: 2 });
});

test.each([
  ['MaxSpeed', 'fast', 'a number'],
  ['MaxSpeed', true, 'a number'],
  ['Lives', 1.5, 'a whole number'],
  ['IsBoss', 1, 'a bool'],
  ['Title', 5, 'a string'],
  ['Mood', 'sleepy', 'one of calm, very angry'],
  ['Foe', { type: 'object', value: 3 }, 'an object that becomes an actor'],
  ['Spot', { type: 'object', value: 99 }, 'an object of this map'],
  ['Loot', 'a,b', 'a number'],
])('%s = %j does not fit', async (name, value, wanted) => {
  const error = await bound({ [name]: value }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LevelKitError);
  expect(error.message).toMatch(new RegExp(`^test.tmx:\\d+: .*object 1.*"${name}".*takes ${wanted}`));
});

test('two properties for one field are an error', async () => {
  await expect(bound({ MaxSpeed: 1, maxSpeed: 2 })).rejects.toThrow('both set maxSpeed');
});

test('a setter method is called in place of the field', async () => {
  class Careful extends Enemy {
    calls = [];
    setMaxSpeed(value) {
      this.calls.push(value);
    }
    setColour(value) {
      this.calls.push(value);
    }
  }
  const { enemy } = await bound({ MaxSpeed: '250', Colour: 'red' }, { actors: { Enemy: Careful } });
  expect(enemy.calls).toEqual([250, 'red']);
  expect(enemy.maxSpeed).toBe(200);
});

test.each(['Attack', 'Callback', 'Bag', 'Destroy', 'Level', 'IsDestroyed', 'constructor', '__proto__', 'toString'])(
  'the property %s replaces nothing, and stays data',
  async (name) => {
    const { enemy, level, warnings } = await bound({ [name]: 'x' });
    expect([enemy.attack(), enemy.callback(), enemy.bag.size, enemy.isDestroyed]).toEqual(['kept', 'kept', 0, false]);
    expect(Object.values(enemy)).not.toContain('x');
    expect(Object.getPrototypeOf(enemy)).toBe(Enemy.prototype);
    expect(enemy.level).toBe(level);
    expect(enemy.properties[name]).toBe('x');
    expect(warnings).toHaveLength(1);
  },
);

describe('unknown names', () => {
  const objects = [{ class: 'Enemi', cell: [1, 1] }];

  test('warn with the nearest known one', async () => {
    expect((await bound({ MaxSped: 1 })).warnings).toEqual([expect.stringMatching(/"MaxSped".*"MaxSpeed"/)]);
    const { warnings, level } = await bound({}, { objects });
    expect(warnings).toEqual([expect.stringMatching(/"Enemi".*"Enemy"/)]);
    expect(level.map.object(1).className).toBe('Enemi');
  });

  test('are errors when strict', async () => {
    await expect(bound({ MaxSped: 1 }, { strict: true })).rejects.toThrow('MaxSped');
    await expect(bound({}, { objects, strict: true })).rejects.toThrow('Enemi');
  });
});

test("a field's default yields to a variant's, and that to Tiled's", async () => {
  const actors = { Enemy: variant(Enemy, { damage: 5, hp: 6, loot: [1] }) };
  const { enemy, level } = await bound({ HP: 7 }, { actors });
  expect([enemy.lives, enemy.damage, enemy.hp]).toEqual([1, 5, 7]);
  expect(enemy.loot).not.toBe(level.actors.named('Second')[0].loot);
});

test('size and pose come from the object, and without a size it is one tile', async () => {
  const objects = [
    { class: 'Enemy', x: 100, y: 100, width: 40, height: 20, rotation: 90 },
    { class: 'Enemy', x: 200, y: 50, shape: 'point', visible: false },
  ];
  const [turned, point] = (await bound({}, { objects })).level.actors.all();
  expect([turned.x, turned.y, turned.rotation, turned.radius].map((value) => +value.toFixed(3))).toEqual([
    90, 120, 1.571, 10,
  ]);
  expect(point).toMatchObject({ x: 200, y: 50, width: 32, height: 32, radius: 16, visible: false, name: 'Enemy' });
});

test.each([true, false])(
  'a class field is a setting with useDefineForClassFields %s',
  async (useDefineForClassFields) => {
    const source = 'class Fast extends Enemy { maxSpeed = 300; scale = 2; update() { this.addInput(1, 0); } }';
    const { outputText } = ts.transpileModule(source, {
      compilerOptions: { target: 'ES2022', useDefineForClassFields },
    });
    const Fast = new Function('Enemy', `${outputText}; return Fast;`)(Enemy);
    const { enemy, run } = await bound({}, { actors: { Enemy: Fast } });
    run(5);
    expect([enemy.velocityX, enemy.scale]).toEqual([300, 2]);
  },
);
