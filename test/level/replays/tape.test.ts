import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Actor, GameInstance, Random } from '../../../plugins/core.js';
import { openGame, openLevel } from '../../../plugins/node/index.js';
import { mapGrid } from '../../../plugins/tilemap/map-grid.js';
import { makeMap } from '../../maps/make-map.js';
import { buildCache } from '../../pathfinding/cache/at-once.js';
import { actors, MAP, NAMES, OBJECTS, Player, ROWS, Witness } from './little-game.js';

const folder = mkdtempSync(join(tmpdir(), 'replays-'));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
const one = write('one.tmx', MAP);
const two = write('two.tmx', makeMap(ROWS.map((row) => row.replace('.##.', '....'))));

async function open(options, map = one) {
  const level = await openLevel(map, { actors, strict: true, ...options });
  if (!options.replay) level.input.bind('fire', ['Space', 'Pad.A']);
  return level;
}

function playOut(level) {
  while (!level.replay.isOver) level.step();
  return level;
}

/** Plays by eight keys, of which one changes in every `pace`th step on average. */
function mash(level, steps, pace = 10) {
  const random = new Random(5);
  const keys = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space', 'KeyE', 'KeyQ', 'ShiftLeft'];
  const down: string[] = [];
  for (let step = 0; step < steps; step++) {
    Object.assign(level.input.pointer, { x: step / 7, y: step / 3 });
    if (random.next() * pace < 1) {
      const key = random.pick(keys.filter((each) => !down.includes(each)))!;
      if (down.length > random.integer(0, 2)) level.input.release(down.shift());
      else level.input.press(down[down.push(key) - 1], key.at(-1));
    }
    level.step();
  }
  return level;
}

test('a game sees the same whether it runs plainly, records or replays', async () => {
  const name = fc.constantFrom(...NAMES);
  const share = fc.constantFrom(0, 0.1, 1 / 3, 0.45, 0.7, 1);
  const deed = fc.oneof(
    fc.tuple(name, fc.constantFrom('', 'ж', '"')).map((args) => (level) => level.input.press(...args)),
    name.map((control) => (level) => level.input.release(control)),
    fc.tuple(name, share).map((args) => (level) => level.input.push(...args)),
    fc.subarray(NAMES.slice(0, -1)).map((controls) => (level) => level.input.bind('fire', controls)),
    name.map((control) => (level) => level.input.source.local.catchUp(() => level.input.press(control))),
    share.map((x) => (level) => Object.assign(level.input.pointer, { x, y: 2 * x })),
    fc.boolean().map((isTouch) => (level) => (level.input.isTouch = isTouch)),
    fc.boolean().map((isPaused) => (level) => (level.isPaused = isPaused)),
    fc.constant((level) => level.input.releaseAll()),
  );
  const property = fc.asyncProperty(
    fc.array(fc.array(deed, { maxLength: 4 }), { minLength: 30, maxLength: 70 }),
    async (steps) => {
      const play = async (options) => {
        const level = await open(options);
        const witness = level.actors.spawn(Witness);
        for (const deeds of steps) {
          // The devices go on during a replay, and must not count.
          for (const each of options.replay ? deeds.toReversed() : deeds) each(level);
          level.step();
        }
        return { level, result: [witness.seen, level.checksum()] };
      };
      const plain = await play({ seed: 3 });
      const recorded = await play({ seed: 3, record: true });
      const replayed = await play({ replay: JSON.stringify(recorded.level.recording()) });
      expect(recorded.result).toEqual(plain.result);
      expect(replayed.result).toEqual(plain.result);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('ten minutes of keys, with a mouse that the camera moves, take under 100 kB', async () => {
  const level = await open(
    { record: true, actors: { Player } },
    write('alone.tmx', makeMap(ROWS, { objects: [OBJECTS[0]] })),
  );
  const recording = mash(level, 36_000).recording();
  expect(recording.timeline.length / 2).toBeGreaterThan(3000);
  expect(recording.checksums).toHaveLength(600);
  expect(JSON.stringify(recording).length).toBeLessThan(100_000);
});

test('a replay names the first step that differs, once, and plays on', async () => {
  const replay = mash(await open({ record: true }), 200).recording();
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const level = await open({ replay, strict: false });
  level.after(77 / 60, () => (level.actors.first(Player).shots += 1));
  expect(playOut(level).replay).toMatchObject({ step: 200, firstDifference: 77 });
  expect(warn.mock.calls).toEqual([[expect.stringContaining('differs from the recording after step 77')]]);
  warn.mockRestore();

  const strict = await open({ replay });
  strict.random.next();
  expect(() => strict.step()).toThrow(/after step 1\./);
});

test('the end is told once, and no input follows it', async () => {
  const recorded = await open({ record: true });
  recorded.input.press('KeyD');
  for (let step = 0; step < 3; step++) recorded.step();
  const ends: number[] = [];
  const level = await open({ replay: recorded.recording(), onReplayEnd: () => ends.push(level.stepCount) });
  level.input.press('KeyD');
  for (let step = 0; step < 5; step++) level.step();
  expect([ends, level.input.isHeld('KeyD'), level.input.bindings.toJSON()]).toEqual([[3], false, {}]);
});

test('the step that threw is in the recording, and throws again', async () => {
  class Buggy extends GameInstance {
    onPress() {
      throw new Error('The bug');
    }
  }
  const level = await open({ record: true, instance: new Buggy() });
  level.step();
  level.input.press('KeyE');
  expect(() => level.step()).toThrow('The bug');
  const again = await open({ replay: level.recording(), instance: new Buggy() });
  expect(() => playOut(again)).toThrow('The bug');
  expect(again.replay).toMatchObject({ step: 2, firstDifference: undefined });
});

test('an event that an actor keeps has its place later on, and can be saved', async () => {
  class Walker extends Player {
    goal;
    onPress(event) {
      this.goal = event;
    }
    update() {
      if (this.level.stepCount === 5) this.teleport(this.goal.x, this.goal.y);
    }
  }
  const options = { actors: { ...actors, Player: Walker } };
  const level = await open({ ...options, record: true });
  Object.assign(level.input.pointer, { x: 250.5, y: 60 });
  level.input.press('Pointer');
  mash(level, 5, Infinity);
  expect(playOut(await open({ ...options, replay: level.recording() })).actors.first(Walker).x).toBe(250.5);
  expect((await open({ ...options, saved: level.save() })).actors.first(Walker).goal.x).toBe(250.5);
});

test('a recording can start from a save, or blank', async () => {
  const saved = mash(await open({ seed: 9 }), 100).save();
  for (const start of [{ saved }, { blank: { width: 5, height: 4 } }]) {
    const level = mash(await open({ ...start, record: true }), 100);
    const again = playOut(await open({ replay: JSON.stringify(level.recording()) }));
    expect([again.checksum(), again.stepCount, again.bounds]).toEqual([
      level.checksum(),
      level.stepCount,
      level.bounds,
    ]);
  }
});

test('one recording spans travels, and can start from a saved game', async () => {
  class Doors extends GameInstance {
    onPress({ control }) {
      if (control === 'KeyE') this.level.rooms.travel(this.level.key === 'one' ? 'two' : 'one');
    }
  }
  const start = (options, levels = { one, two }) =>
    openGame({ actors, levels, firstLevel: 'one', strict: true, instance: new Doors(), ...options });
  const play = (game) => {
    for (let step = 0; step < 100; step++) {
      game.current.input[step % 40 < 20 ? 'press' : 'release']('KeyE');
      game.current.input[step % 14 < 7 ? 'press' : 'release']('KeyW');
      game.current.step();
    }
    return [game.current.key, game.current.checksum()];
  };
  const replay = async (recording, levels?) => {
    const game = await start({ replay: JSON.stringify(recording) }, levels);
    while (!game.current.replay.isOver) game.current.step();
    return [game.current.key, game.current.checksum()];
  };
  const game = await start({ record: true });
  const end = play(game);
  expect(end[0]).toBe('two');
  expect(await replay(game.current.recording())).toEqual(end);
  const other = write('other.tmx', makeMap(['....', '....']));
  await expect(replay(game.current.recording(), { one, two: other })).rejects.toThrow(/other\.tmx.*another map/s);

  game.restore(game.save(), { record: true });
  const later = play(game);
  expect(game.current.recording().steps).toBe(100);
  expect(await replay(game.current.recording())).toEqual(later);
});

test('a replay takes the route source that it was recorded with, or refuses', async () => {
  const { map, geometry } = (await open({})).setup;
  const cached = write('cached.tmx', MAP);
  write('cached.pfd', buildCache(mapGrid(map, geometry)));
  const live = mash(await open({ record: true }), 60).recording();
  expect(playOut(await open({ replay: live }, cached)).paths.source).toBe('live');
  const replay = mash(await open({ record: true }, cached), 60).recording();
  expect(playOut(await open({ replay }, cached)).paths.source).toBe('cache');
  await expect(open({ replay })).rejects.toThrow(/made with a path cache.*levelkit build/);
});

describe('with a property that is a file', () => {
  class Sign extends Actor {
    picture = '';
  }
  const signMap = (value) =>
    makeMap(['...'], { objects: [{ class: 'Sign', cell: [1, 0], properties: { Picture: { type: 'file', value } } }] });
  const openIn = (name, file, options) => {
    mkdirSync(join(folder, name));
    return open({ ...options, actors: { Sign }, strict: false }, write(`${name}/sign.tmx`, signMap(file)));
  };

  test('a recording plays the same from another folder, and differs for another file', async () => {
    const replay = mash(await openIn('server', 'sign.png', { record: true }), 60).recording();
    expect(playOut(await openIn('page', 'sign.png', { replay })).replay.firstDifference).toBeUndefined();
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    expect(playOut(await openIn('other', 'post.png', { replay })).replay.firstDifference).toBe(1);
  });

  test('a checksum leaves out the folders of a file without an extension, but takes other texts whole', async () => {
    const levels = [await openIn('here', 'README'), await openIn('there', 'README')];
    expect(levels[0].checksum()).toBe(levels[1].checksum());
    levels.forEach((level, at) => (level.actors.all()[0].picture = `${at}/10`));
    expect(levels[0].checksum()).not.toBe(levels[1].checksum());
  });

  test('a recording of version 1, which has hashed the whole path, plays the same', async () => {
    const replay = readFileSync(new URL('fixtures/recording-1-file.json', import.meta.url), 'utf8');
    const level = playOut(await openIn('old', '/pictures/sign.png', { replay }));
    expect(level.replay).toMatchObject({ step: 60, firstDifference: undefined });
  });
});

describe('a stored recording of version 1', () => {
  const text = readFileSync(new URL('fixtures/recording-1.json', import.meta.url), 'utf8');
  const data = JSON.parse(text);

  test('opens, also with a byte order mark, and gives its input', async () => {
    // The checksums are those of the engine that recorded it, which a new field of an actor changes.
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const level = await open({ replay: `\uFEFF${text}\r\n`, strict: false });
    const { seen } = level.actors.spawn(Witness);
    playOut(level);
    warn.mockRestore();
    expect([level.random.seed, level.replay.step, level.stepCount]).toEqual([7, 70, 60]);
    expect(seen.filter((event) => event.isPress)).toEqual([
      { control: 'Space', key: ' ', pad: 0, player: 1, x: 12.5, y: 40, isPress: true },
      { control: 'fire', source: 'Space', key: ' ', pad: 0, player: 1, x: 12.5, y: 40, isPress: true },
    ]);
    expect(seen.at(-1)[3][NAMES.indexOf('Pad.LeftStickRight')]).toEqual([false, false, false, 0.25]);
  });

  test.each([
    ['cut text', text.slice(0, 200), /cut short or damaged/],
    ['a cut timeline', { ...data, timeline: data.timeline.slice(2) }, /cut short or damaged/],
    ['no frames', { ...data, frames: [] }, /cut short or damaged/],
    ['no controls', { ...data, controls: [] }, /cut short or damaged/],
    ['no checksums', { ...data, checksums: undefined }, /cut short or damaged/],
    ['other data', { format: 'levelkit-level', version: 1 }, /is no recording/],
    ['null', 'null', /is no recording/],
    ['a later version', { ...data, version: 3 }, /version 3\. Update/],
  ])('is refused with %s', async (_, replay, message) => {
    await expect(open({ replay })).rejects.toThrow(message);
  });

  test.each([
    ['a tile', makeMap(ROWS.with(1, '#.#........#'), { objects: OBJECTS })],
    ['an object', makeMap(ROWS, { objects: OBJECTS.with(1, { class: 'Chaser', cell: [9, 1] }) })],
  ])('is refused on a map that differs by %s', async (_, map) => {
    await expect(open({ replay: text }, write('edited.tmx', map))).rejects.toThrow(/another map.*"one"/);
  });
});

test('a level that does not record says how to', async () => {
  const level = await open({});
  expect(() => level.recording()).toThrow(/record: true/);
  expect(level.replay).toBeUndefined();
});

test('a recording holds the course that rewinds have left, also under the sync test', async () => {
  const level = await open({ record: true, syncTest: 3 });
  mash(level, 70, 3);
  const snapshot = level.snapshot();
  mash(level, 130, 2);
  level.rewind(snapshot);
  level.input.releaseAll();
  mash(level, 60, 7);
  const replayed = playOut(await open({ replay: level.recording(), syncTest: 3 }));
  expect([replayed.stepCount, replayed.replay.firstDifference]).toEqual([130, undefined]);
  expect(replayed.checksum()).toBe(level.checksum());
});
