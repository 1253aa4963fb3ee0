// fixtures/version-1.json is a save as players have them. It is never written anew: every release must open it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startLevel } from '../start-level.js';
import { SAMPLE_GAME } from './sample-game.js';

const read = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

// The figures are those of the game that was saved.
test('a save of version 1 opens whole, and plays on', async () => {
  const options = { ...SAMPLE_GAME, saved: read('version-1.json') };
  const { level, run, warnings } = await startLevel(read('version-1.tmx'), options);
  const [hero, trap, , , monster] = level.actors.all();
  const ground = level.layer('Ground');
  expect(level.actors.all().map(({ actorId, x, y, health }) => [actorId, x, y, health])).toEqual([
    [1, 75, 48, 19],
    [2, 80, 48, undefined],
    [3, 208, 208, undefined],
    [4, 172.6378246380554, 204.6378246380554, 20],
    [5, 76.63782463805529, 179.36217536194468, 20],
    [-1, 71, 50.245824742130935, undefined],
  ]);
  const [gone, layer, object] = hero.loot.splice(-3);
  expect(hero.loot).toEqual([
    -0,
    NaN,
    undefined,
    5n,
    new Date(1e12),
    /a/g,
    Uint8Array.of(1, 2),
    { a: 1 },
    Object.assign([], { 2: 'c' }),
  ]);
  expect([
    gone.isDestroyed,
    layer === ground,
    object === level.map.object(3),
    hero.mood === hero.onPress,
    hero.diary.met.get(trap),
  ]).toEqual([true, true, true, true, 1]);
  expect([level.stepCount, level.timeScale, level.random.next()]).toEqual([27, 0.5, 0.484842614736408]);
  expect([ground.opacity, ground.tint, ground.tileAt(3, 3).id]).toEqual([0.4779052862431854, 0xff00ff, 1]);
  expect(level.layer('Collision').tileAt(7, 1)).toBeUndefined();
  const { journey } = monster;
  run(120);
  expect([hero.x, hero.health, monster.outcomes[0]]).toEqual([80, 17, journey.status]);
  expect(warnings).toEqual([]);
});
