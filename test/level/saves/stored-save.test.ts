// fixtures/ has saves as players have them. They are never written anew: every release must open them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as suite from '../../../plugins/core.js';
import { openGame, openLevel } from '../../../plugins/node/open-level.js';
import { startLevel } from '../start-level.js';
import { sketch } from './play-game.js';
import { SAMPLE_GAME } from './sample-game.js';
import { closureGame, storedGame } from './stored-game.js';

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

describe('of version 1', () => {
  const a = sketch(['H..B'], { H: { type: 'Hero', properties: { Radius: 5 } }, B: 'Bat' });
  const levels = { a, b: sketch(['...B']) };
  const SAVED = {
    stepCount: 40,
    mood: 'angry',
    hero: ['I am H', { Radius: 5 }, 77, 1],
    pack: [['used 0 times', 'used 3 times'], 4, 2],
  };

  test.each(['game-1.json', 'forgotten-map-1.json'])(
    '%s opens whole, and is saved again as version 2',
    async (file) => {
      const { options, stateOf } = storedGame(suite);
      const game = await openGame({ ...options, levels });
      game.restore(read(file));
      for (let round = 0; round < 2; round++) {
        const { relic, flags } = options.instance;
        expect([stateOf(game.current), relic.describe(), [...flags]]).toEqual([SAVED, 'used 8 times', ['met']]);
        expect(game.current.savedVersion).toBe(0);
        game.restore(JSON.stringify(game.save()));
      }
    },
  );

  test('a closure still uses the plain object that its constructor put it in', async () => {
    const { options, stateOf } = closureGame(suite);
    const game = await openGame({ ...options, levels: { a: sketch(['H..B']) } });
    game.restore(read('closures-1.json'));
    for (let round = 0; round < 2; round++) {
      expect(stateOf(game)).toEqual({ shots: [1, 2, 3, 4], gun: ['shots', 'count', 'scope'] });
      game.restore(JSON.stringify(game.save()));
    }
  });

  test('the save of one level after a travel opens whole', async () => {
    const { options, stateOf } = storedGame(suite);
    expect(stateOf(await openLevel(levels.b, { ...options, saved: read('level-after-travel-1.json') }))).toEqual(SAVED);
  });

  test('a recording that starts from a saved game plays without a difference', async () => {
    const { options, stateOf } = storedGame(suite);
    const { current } = await openGame({ ...options, levels, replay: read('recording-from-game-1.json') });
    expect(stateOf(current)).toEqual(SAVED);
    while (!current.replay.isOver) current.step();
    expect([current.stepCount, current.replay.firstDifference]).toEqual([110, undefined]);
  });
});
