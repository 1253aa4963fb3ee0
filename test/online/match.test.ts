import { mkdirSync, writeFileSync } from 'node:fs';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { Actor, variant } from '../../plugins/core.js';
import { openGame } from '../../plugins/node/index.js';
import { makeMap } from '../maps/make-map.js';
import { writeMaps } from './maps.js';
import { BAD_LINE, fieldRows, KeyboardBot } from './party-game.js';
import { actors, openTable, Quest } from './table.js';

const { levels, folder, remove } = writeMaps();
const SLOW = { ping: 150 };
afterAll(remove);
afterEach(() => vi.restoreAllMocks());

/** A table with players who have had time to set their clocks. */
async function seated(lags, options = {}) {
  const table = await openTable({ levels, ...options });
  for (const lag of lags) await table.join(lag);
  await table.run(150);
  return [table, ...table.players];
}

/** Runs until all is confirmed, and expects each client to have run the server's game. */
async function expectAgreement(table, players = table.players, desyncs = 0) {
  const { step } = table.host;
  await table.run(120);
  for (const { match, quest } of players) {
    expect([match.status, match.desyncs]).toEqual(['playing', desyncs]);
    expect(match.confirmedStep).toBeGreaterThan(step + 30);
    expect(JSON.stringify(quest)).toBe(JSON.stringify(table.quest));
  }
}

describe('playing', () => {
  test('four players on a bad line lose no press, hear each shot once and never go astray', async () => {
    const [table, ...players] = await seated(Array(4).fill(BAD_LINE));
    const bots = players.map((_, at) => new KeyboardBot(at + 1));
    for (const { up, down } of players) up.bytes = down.bytes = 0;
    await table.run(900, (frame) => {
      bots.forEach((bot, at) => bot.play(players[at].level.input));
      if (frame % 100 === 0) players[(frame / 100) % 4].tap('KeyB');
    });
    await expectAgreement(table);
    expect(table.quest.presses.slice(1, 5)).toEqual(bots.map(({ presses }) => presses));
    const shots = bots.flatMap(({ presses }, at) =>
      Array.from({ length: presses }, (_, n) => `shot ${at + 1}.${n + 1}`),
    );
    for (const { heard, match, up, down } of players) {
      expect(heard.toSorted()).toEqual(shots.toSorted());
      expect(match.rewinds).toBeGreaterThan(50);
      expect(match.ping).toBeGreaterThan(110);
      expect(match.ping).toBeLessThan(400);
      expect(up.bytes / 17).toBeLessThan(150);
      expect(down.bytes / 17).toBeLessThan(400);
    }
  });

  test("a player's own press shows in the next frame, and needs no rewind", async () => {
    const [table, one] = await seated([SLOW]);
    const [{ x }, { rewinds }] = [one.hero, one.match];
    one.level.input.press('ArrowRight');
    await table.run(1);
    expect(one.hero.x).toBeGreaterThan(x);
    await table.run(60, (frame) => frame % 7 === 0 && one.tap('Space'));
    await expectAgreement(table);
    expect(one.match.rewinds).toBe(rewinds);
  });

  test('a correction is smoothed in the picture alone', async () => {
    const [table, one, two] = await seated([SLOW, SLOW]);
    two.level.input.press('ArrowDown');
    const [state, drawn] = [[], []];
    await table.run(40, () => {
      state.push(one.heroOf(2).y);
      drawn.push(one.level.drawnPosition(one.heroOf(2)).y);
    });
    const leapOf = (ys) => Math.max(...ys.slice(1).map((y, at) => y - ys[at]));
    expect(leapOf(drawn)).toBeLessThan(leapOf(state) / 2);
    two.level.input.release('ArrowDown');
    await expectAgreement(table);
    expect(one.level.drawnPosition(one.heroOf(2)).y).toBeCloseTo(one.heroOf(2).y, 0);
  });

  test('presses that come very late each get a step of their own, and their sound once', async () => {
    const [table, one] = await seated([SLOW]);
    const { deliver } = one.up;
    const held = [];
    one.up.deliver = (bytes) => held.push(bytes);
    await table.run(100, (frame) => frame % 20 === 0 && one.tap('Space'));
    one.up.deliver = deliver;
    held.forEach(deliver);
    const counts = new Set();
    await table.run(10, () => counts.add(table.quest.presses[1]));
    expect([...counts]).toEqual([0, 1, 2, 3, 4, 5]);
    await expectAgreement(table);
    expect(one.heard).toHaveLength(5);
  });

  test('clients follow a server that runs slow', async () => {
    const [table, one] = await seated([SLOW]);
    table.speed = 0.8;
    await table.run(900);
    expect(one.level.stepCount - table.host.step).toBeGreaterThan(0);
    // A client that kept its own time would run into the limit of 45 guessed steps, and stutter there.
    expect(one.level.stepCount - table.host.step).toBeLessThan(35);
  });

  test('steps that take long bring input delay, and short ones take it away', async () => {
    const table = await openTable({ levels });
    const [one, two] = [await table.join(SLOW, { inputDelay: null }), await table.join(SLOW)];
    let [time, stepMs] = [0, 2];
    vi.spyOn(performance, 'now').mockImplementation(() => (time += stepMs));
    await table.run(300);
    const { rewinds } = one.match;
    await table.run(120, (frame) => frame % 10 === 0 && two.tap('Space'));
    expect(one.match.inputDelay).toBeGreaterThan(9);
    expect(one.match.rewinds).toBe(rewinds);
    stepMs = 0.01;
    await table.run(300);
    expect(one.match.inputDelay).toBe(0);
    await expectAgreement(table);
  });

  test('the pointer travels only while the game reads it', async () => {
    const sent = async (aims) => {
      const [table, one] = await seated([SLOW], { instance: () => Object.assign(new Quest(), { aims }) });
      const { bytes } = one.up;
      await table.run(120, (frame) => (one.level.input.pointer.x = frame + 0.3));
      await expectAgreement(table);
      return [one.up.bytes - bytes, one.hero.aim];
    };
    const [[idle], [aiming, aim]] = [await sent(false), await sent(true)];
    expect(idle).toBeLessThan(50);
    expect(aiming).toBeGreaterThan(400);
    expect(aim).toBe(119.25);
  });

  test("what a wrong guess has put on a HUD is undone, and what the player's menu has set is not", async () => {
    const values = new Map();
    const hud = {
      set(given) {
        const before = Object.fromEntries(Object.keys(given).map((name) => [name, values.get(name)]));
        for (const [name, value] of Object.entries(given)) values.set(name, value);
        this.onSet?.(this, before);
      },
    };
    class Diver extends actors.Hero {
      update() {
        if (this.y > 130 && this.level.localPlayers[0] === 1) hud.set({ isDeep: true, hint: 'Go up' });
      }
    }
    const [table, one, two] = await seated([{ ping: 400 }, {}], { actors: { ...actors, Hero: Diver } });
    one.rooms.host.huds = () => [hud];
    two.level.input.press('ArrowDown');
    const { deliver } = one.down;
    one.down.deliver = (bytes) => {
      if (values.get('isDeep')) hud.set({ hint: 'Menu' });
      deliver(bytes);
    };
    await table.run(90, () => two.hero.y > 100 && two.level.input.release('ArrowDown'));
    expect(Object.fromEntries(values)).toEqual({ isDeep: undefined, hint: 'Menu' });
  });

  test('addedPing lengthens the ping', async () => {
    const [table, one] = await seated([{}]);
    one.match.addedPing = 200;
    await table.run(200);
    expect(Math.abs(one.match.ping - 210)).toBeLessThan(25);
  });

  test("one player's pause or hidden tab stops nobody, and needs no save", async () => {
    const [table, one, two] = await seated([SLOW, SLOW]);
    const { level } = one;
    level.isPaused = true;
    level.input.press('Space');
    await expectAgreement(table);
    one.isHidden = true;
    level.input.release('Space');
    await table.run(1500, (frame) => frame % 100 === 0 && two.tap('Space'));
    expect(table.quest.releases.slice(1, 3)).toEqual([1, 15]);
    one.isHidden = false;
    await expectAgreement(table);
    expect(one.level === level).toBe(true);
    expect(one.heard).toEqual(['shot 1.1']);
    expect(one.level.stepCount).toBeGreaterThan(table.host.step);
  });
});

describe('coming and going', () => {
  test('a late joiner runs the same game, and a number is given again', async () => {
    const [table, one, two] = await seated([SLOW, SLOW]);
    one.level.input.press('ArrowRight');
    two.tap('KeyB');
    await table.run(30);
    two.match.leave();
    const three = await table.join();
    expect(three.match.player).toBe(2);
    expect([three.level.players, three.level.localPlayers]).toEqual([[1, 2], [2]]);
    await expectAgreement(table, [one, three]);
    expect(table.quest.comings).toEqual([1, 2, -2, 2]);
  });

  test('the hooks of joins and leaves run once on a client, however it rewinds', async () => {
    class Greeting extends Quest {
      static unsaved = ['calls'];
      calls = [];
      onPlayerJoin(player) {
        super.onPlayerJoin(player);
        this.calls.push(player);
      }
    }
    const [table, one, two] = await seated([SLOW, SLOW], { instance: () => new Greeting() });
    const { advance } = table.host;
    table.host.advance = (seconds) => (two.tap('Space'), advance.call(table.host, seconds));
    await table.join(SLOW);
    await table.run(40);
    expect(one.quest.calls).toEqual([1, 2, 3]);
  });

  test("a property that is a file has each machine's own path, also in an actor that is spawned", async () => {
    class Sign extends Actor {
      picture = '';
      onBeginPlay() {
        if (this.object) this.level.actors.spawn('Sign', { picture: this.picture });
      }
    }
    const objects = [{ class: 'Sign', cell: [3, 3], properties: { Picture: { type: 'file', value: 'sign.png' } } }];
    const [server, client] = ['server', 'client'].map((name) => {
      mkdirSync(`${folder}/${name}`);
      writeFileSync(`${folder}/${name}/field.tmx`, makeMap(fieldRows(20), { objects }));
      return { levels: { field: `${folder}/${name}/field.tmx` } };
    });
    const [table] = await seated([], { ...server, actors: { ...actors, Sign } });
    await table.join({}, server);
    await table.run(60);
    const parse = vi.spyOn(JSON, 'parse');
    const two = await table.join(SLOW, client);
    const welcomes = parse.mock.calls.map(([text]) => text).filter((text) => text.startsWith('{"step"'));
    expect(welcomes.map((text) => text.includes(folder))).toEqual([false]);
    await expectAgreement(table);
    expect(two.level.actors.ofClass(Sign).map(({ picture }) => picture.slice(-16))).toEqual(
      Array(2).fill('/client/sign.png'),
    );
  });

  test.each([30, 900])('no press is lost or doubled by dropping for %i frames', async (frames) => {
    const [table, one, two] = await seated([SLOW, SLOW]);
    const { level } = one;
    one.level.input.press('ArrowDown');
    await table.run(12, () => one.tap('Space'));
    one.drop();
    await table.run(frames, (frame) => frame < 20 && one.tap('Space'));
    expect([one.match.status, two.level.inputOf(1).isHeld('ArrowDown')]).toEqual(['reconnecting', false]);
    one.reconnect();
    await table.run(60);
    await expectAgreement(table);
    expect([table.quest.presses[1], table.quest.releases[1]]).toEqual([32, 32]);
    expect(two.level.inputOf(1).isHeld('ArrowDown')).toBe(true);
    expect(one.level === level).toBe(frames === 30);
  });

  test("a travel waits for the server's word, and a joiner gets the rooms that were left", async () => {
    const [table, one] = await seated([SLOW, BAD_LINE]);
    one.tap('KeyT');
    await table.run(5);
    expect(one.level.key).toBe('field');
    await table.run(40);
    await table.join(SLOW);
    expect(table.players.map(({ level }) => level.key)).toEqual(['cave', 'cave', 'cave']);
    one.tap('KeyT');
    await expectAgreement(table);
    expect(table.players.map(({ level }) => level.key)).toEqual(['field', 'field', 'field']);
    expect(() => one.rooms.travel('cave')).toThrow('Online, only a hook can call travel');
  });

  test('a travel that only a wrong guess makes does not happen', async () => {
    class Walker extends actors.Hero {
      update() {
        if (this.y > 130) this.level.rooms.travel('cave');
      }
    }
    const [table, one, two] = await seated([{ ping: 400 }, {}], { actors: { ...actors, Hero: Walker } });
    let furthest = 0;
    two.level.input.press('ArrowDown');
    await table.run(90, () => {
      if (two.hero.y > 100) two.level.input.release('ArrowDown');
      furthest = Math.max(furthest, one.heroOf(2).y);
    });
    await expectAgreement(table);
    expect(furthest).toBeGreaterThan(130);
    expect(one.level.key).toBe('field');
  });

  test('code that awaits a journey goes on after the same step everywhere', async () => {
    class Errand extends Quest {
      async onRelease() {
        await this.level.actors.ofClass(actors.Monster)[0].moveTo({ x: 300, y: 300 });
        this.score = 1000 + this.level.stepCount;
      }
    }
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    const [table, one] = await seated([SLOW, SLOW], { instance: () => new Errand() });
    one.tap('Space');
    await table.run(600);
    await expectAgreement(table);
    expect(table.quest.score).toBeGreaterThan(1000);
    expect(warn.mock.calls.join()).toContain('While the game cannot be saved, nobody can join it.');
  });

  test("a restore on the server is everybody's", async () => {
    const [table, one] = await seated([SLOW, SLOW]);
    const saved = table.rooms.save();
    one.tap('Space');
    await table.run(60);
    table.host.restore(saved);
    await expectAgreement(table);
    expect(one.quest.score).toBe(0);
  });

  test('after the match, the game can go on alone', async () => {
    const [, one] = await seated([SLOW]);
    const level = one.rooms.start('field', { seed: 1 });
    level.advance(0.1);
    expect([one.match.status, level.stepCount, level.addPlayer(['Pad2'])]).toEqual(['ended', 6, 2]);
  });
});

describe('going astray', () => {
  test('a client is set right, and told the actor and the field', async () => {
    const [table, one, two] = await seated([SLOW, SLOW]);
    one.hero.shots = 7;
    await table.run(90);
    await expectAgreement(table, [one], 1);
    expect([one.hero.shots, two.match.desyncs]).toEqual([0, 0]);
    expect(one.warnings.join()).toMatch(/actor "Hero".*The field "shots" is 7 here, and 0 on the server/);
  });

  test('a client that keeps going astray is ended with the cause', async () => {
    const [table, one, two] = await seated([SLOW, SLOW]);
    await table.run(400, () => one.quest.score++);
    expect(one.cause).toMatch(/keeps going astray.*game instance: The field "score"/);
    await expectAgreement(table, [two]);
    expect(two.level.players).toEqual([2]);
  });

  test.each([
    ['the level "cave"', { levels: { ...levels, cave: levels.field } }],
    ['the level "cave"', { levels: { field: levels.field } }],
    ['the class "Monster"', { actors: { ...actors, Monster: variant(actors.Monster, { maxSpeed: 61 }) } }],
    ['the class "Shot"', { actors: { ...actors, Shot: Actor } }],
    ['gameVersion 0', { gameVersion: 2 }],
  ])('a client without %s is refused', async (what, options) => {
    const [table] = await seated([{}]);
    expect((await table.join({}, options)).cause).toContain(`another form of: ${what}.`);
    expect(table.quest.comings).toEqual([1]);
  });

  test('a restore that changes the game is refused with the cause', async () => {
    class Counting extends Quest {
      onLevelEnter(level) {
        level.actors.ofClass(actors.Monster)[0].maxSpeed++;
      }
    }
    const table = await openTable({ levels, instance: () => new Counting() });
    expect((await table.join()).cause).toMatch(/onLevelEnter changes it.*"maxSpeed" is 62 here, and 61 on/);
  });

  test('a game that cannot be saved is refused at its start', async () => {
    class Closing extends Quest {
      onLevelStart(level) {
        level.every(1, () => this.score++);
      }
    }
    await expect(openTable({ levels, instance: () => new Closing() })).rejects.toThrow(/nobody could join it.*timer/i);
  });
});

describe('the end', () => {
  test('a hook that throws ends the match with the cause', async () => {
    class Failing extends Quest {
      onRelease() {
        if (this.level.localPlayers.length === 0) throw new Error('No such item.');
      }
    }
    const [table, one, two] = await seated([SLOW, SLOW], { instance: () => new Failing() });
    one.tap('Space');
    await table.run(30);
    expect([one.cause, two.cause]).toEqual(Array(2).fill('The game has failed on the server. No such item.'));
  });

  test('a level that ends is the end of the match, whose recording plays alike', async () => {
    class Short extends Quest {
      update() {
        if (this.score === 10) this.level.destroy();
      }
    }
    const [table, one, two] = await seated([BAD_LINE, SLOW], { instance: () => new Short() });
    const bots = [new KeyboardBot(1), new KeyboardBot(2)];
    while (!one.cause || !two.cause)
      await table.run(1, () => bots.forEach((bot, at) => bot.play([one, two][at].level.input)));
    expect([table.cause, one.cause, one.match.desyncs]).toEqual(['The match is over.', 'The match is over.', 0]);
    const instance = new Short();
    const game = await openGame({
      levels,
      actors,
      firstLevel: 'field',
      instance,
      replay: table.host.recording(),
      strict: true,
    });
    for (let step = 0; step < table.host.step; step++) game.current.step();
    expect([game.current.isEnded, instance.presses]).toEqual([true, table.quest.presses]);
  });
});
