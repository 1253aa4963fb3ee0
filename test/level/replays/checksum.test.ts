import { expect, test } from 'vitest';
import { Actor, Component } from '../../../plugins/core.js';
import { startLevel } from '../start-level.js';

class Shield extends Component {
  charge = 1;
}

class Chest extends Actor {
  static unsaved = ['glow'];
  gold = 0.1;
  label = 'ab';
  isOpen = false;
  glow = 0;
  picture: unknown = undefined;
  shield = this.addComponent(new Shield());
}

async function checksumAfter(change) {
  const { level } = await startLevel(undefined, { actors: { Chest }, objects: [{ class: 'Chest', cell: [1, 1] }] });
  change(level.actors.first(Chest), level);
  return level.checksum();
}

test('each part of the state changes the checksum', async () => {
  const changes = [
    () => {},
    (chest) => (chest.x += 1e-13),
    (chest) => (chest.y += 1),
    (chest) => (chest.gold = 0.1 + 2 ** -56),
    (chest) => (chest.gold = -0.1),
    (chest) => (chest.gold = NaN),
    (chest) => (chest.label = 'ba'),
    (chest) => (chest.name = 'Gold'),
    (chest) => (chest.isOpen = true),
    (chest) => (chest.shield.charge = 2),
    (chest) => chest.destroy(),
    (_, level) => level.actors.spawn(Chest),
    (_, level) => level.random.next(),
    (_, level) => level.step(),
    (_, level) => level.layer('Collision').fill({ x: 3, y: 3, width: 1, height: 1 }, 2),
    (_, level) => level.layer('Collision').fill({ x: 4, y: 3, width: 1, height: 1 }, 2),
    (_, level) => level.layer('Ground').fill({ x: 4, y: 3, width: 1, height: 1 }, 2),
  ];
  const checksums = await Promise.all(changes.map(checksumAfter));
  expect(new Set(checksums).size).toBe(changes.length);
  expect(checksums[0]).toMatch(/^[0-9a-f]{8}$/);
});

test('objects in fields and unsaved fields do not', async () => {
  const changed = await checksumAfter((chest) => Object.assign(chest, { glow: 1, picture: { x: 1 } }));
  expect(changed).toBe(await checksumAfter(() => {}));
});

test('nor does the name that a minifier gives a class', async () => {
  const minified = await checksumAfter((_, level) => level.actors.spawn(class e extends Actor {}));
  expect(minified).toBe(await checksumAfter((_, level) => level.actors.spawn(class Net extends Actor {})));
});

test('the tiles count as they are, whatever edits and checksums came before', async () => {
  const direct = await checksumAfter((_, level) =>
    level.layer('Collision').fill({ x: 3, y: 3, width: 2, height: 1 }, 2),
  );
  const roundabout = await checksumAfter((_, level) => {
    level.layer('Collision').fill({ x: 0, y: 0, width: 4, height: 4 }, 1);
    level.checksum();
    level.layer('Collision').fill({ x: 0, y: 0, width: 9, height: 9 }, 0);
    level.layer('Collision').fill({ x: 3, y: 3, width: 2, height: 1 }, 2);
  });
  expect(roundabout).toBe(direct);
});
