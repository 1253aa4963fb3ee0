// The game of every feature, in three rooms that it keeps reaching into.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openRooms } from '../../rooms/open-rooms.js';
import { games, mapOf, optionsOf, plays, Quest, runs, seenIn } from './every-feature.js';

const KEYS = ['a', 'b', 'c'];

class Saga extends Quest {
  chores = 0;
  onLevelStart({ key }) {
    if (key === 'a') this.every(0.12, 'meddle');
  }
  onPress(event) {
    super.onPress(event);
    const { rooms, random } = this.level;
    if (event.control === 'KeyT') rooms.travel(KEYS[random.integer(0, 2)]);
  }
  meddle() {
    const { rooms, random } = this.level;
    const [from, to] = [0, 0].map(() => KEYS[random.integer(0, 2)]);
    const level = rooms.get(from) ?? this.level;
    const all = level.actors.all();
    const actor = all[random.integer(0, Math.max(0, all.length - 1))];
    const [x, y] = [0, 0].map(() => level.random.integer(1, 8));
    const at = { x: 32 * x + 16, y: 32 * y + 16 };
    const chore = this.chores++ % 6;
    if (chore === 1) level.layer('Collision').setTile(x, y, x % 2 ? 2 : null);
    else if (chore === 3) level.actors.spawn('Shot', at);
    else if (chore === 5) actor?.destroy();
    else if (actor) rooms.send(actor, to, { at });
  }
}

const sagas = fc.tuple(games, games, games);

async function start(rooms, more = {}) {
  const files = Object.fromEntries(rooms.map((room, at) => [`${KEYS[at]}.tmx`, mapOf(room)]));
  const { actors, savable, seed } = optionsOf(rooms[0]);
  const { Burn, Shot } = savable;
  const options = { actors: { ...actors, Shot }, savable: { Burn }, seed, instance: new Saga(), strict: false };
  return (await openRooms(files, { ...options, ...more })).game;
}

/** Plays, and gives what the running level showed after each step. */
function playOn(game, play) {
  return [...play, { held: [], steps: 1 }].flatMap(({ held, steps }) => {
    game.current.input.releaseAll();
    for (const control of held) game.current.input.press(control);
    return Array.from({ length: steps }, () => (game.current.step(), `${game.time} ${seenIn(game.current)}`));
  });
}

const TRAVEL = [{ held: ['KeyT'], steps: 1 }];

/** Goes through all rooms, so that what was done to each shows. */
const tour = (game) => KEYS.flatMap((key) => (game.travel(key), playOn(game, [{ held: ['ArrowDown'], steps: 10 }])));

test('it passes the sync test, and plays as it does without', async () => {
  const property = fc.asyncProperty(sagas, plays, async (rooms, play) => {
    const [tested, plain] = [await start(rooms, { syncTest: 8 }), await start(rooms)];
    expect([playOn(tested, play), tour(tested)]).toEqual([playOn(plain, play), tour(plain)]);
  });
  await fc.assert(property, runs(2));
});

test('rewound past futures that never happened, it goes on as if it was not', async () => {
  const property = fc.asyncProperty(sagas, fc.boolean(), plays, plays, async (rooms, hasToured, future, after) => {
    const [game, plain] = [await start(rooms), await start(rooms)];
    for (const each of hasToured ? [game, plain] : []) {
      tour(each);
      each.travel('a');
    }
    const snapshot = game.current.snapshot();
    for (const play of [future, after]) {
      playOn(game, play);
      game.current.rewind(snapshot);
    }
    expect([playOn(game, after), tour(game)]).toEqual([playOn(plain, after), tour(plain)]);
  });
  await fc.assert(property, runs(6));
});

test('it goes on from a save as the original does, and replays', async () => {
  const property = fc.asyncProperty(sagas, plays, plays, async (rooms, before, after) => {
    const [game, copy] = [await start(rooms, { record: true }), await start(rooms)];
    const seen = playOn(game, [...before, ...TRAVEL, ...before]);
    const replay = await start(rooms, { replay: game.current.recording() });
    expect(playOn(replay, [{ held: [], steps: seen.length - 1 }])).toEqual(seen);
    const saved = game.save();
    expect(saved.levels.every(({ exact }) => exact)).toBe(true);
    copy.restore(JSON.stringify(saved));
    expect([playOn(copy, after), tour(copy)]).toEqual([playOn(game, after), tour(game)]);
  });
  await fc.assert(property, runs(7));
});
