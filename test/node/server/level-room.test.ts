import { logger, matchMaker } from '@colyseus/core';
import { Client } from '@colyseus/sdk';
import { openGame } from 'phaser-levelkit/node';
import { levelRoom } from 'phaser-levelkit/server';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { actors, joinAsBot, pause, Quest, startServer } from '../../online/colyseus.js';
import { writeMaps } from '../../online/maps.js';
import { BAD_LINE, KeyboardBot, randomOf } from '../../online/party-game.js';
import { startProxy } from '../../online/proxy.js';

const { levels, remove } = writeMaps();
const game = { levels, actors, firstLevel: 'field' };
const endings = new Map();

class Fragile extends Quest {
  onRelease(event) {
    super.onRelease(event);
    if (event.control === 'KeyX' && this.level.localPlayers.length === 0) throw new Error('No such item.');
  }
}

/** A room whose clock is the test's. */
const partyRoom = (reconnectSeconds) =>
  class extends levelRoom({ ...game, instance: () => new Fragile(), maxPlayers: 4, reconnectSeconds }) {
    async onCreate(options) {
      await super.onCreate(options);
      this.setTimestep();
      hosts.add(this);
    }
    onMatchEnd(recording, cause) {
      endings.set(this.roomId, { recording, cause, presses: questOf(this.game).presses });
      hosts.delete(this);
    }
  };

/** Reads an action that only its clients bind. */
class Jumping extends Quest {
  update() {
    if (this.level.input.wasPressed('jump')) this.score++;
  }
}

class Closing extends Quest {
  onLevelStart(level) {
    level.every(1, () => this.score++);
  }
}

const hosts = new Set();
let bots = [];
const server = await startServer({
  party: partyRoom(170),
  brisk: partyRoom(0),
  closing: levelRoom({ ...game, instance: () => new Closing() }),
  plain: levelRoom({ ...game, instance: () => new Jumping(), strict: true }),
});
const questOf = ({ current }) => current.setup.instance;
const hostOf = ({ room }) => matchMaker.getLocalRoomById(room.roomId);
for (const kind of ['error', 'warn']) vi.spyOn(logger, kind).mockImplementation(() => undefined);
vi.spyOn(console, 'info').mockImplementation(() => undefined);

afterEach(async () => {
  for (const { match } of bots.splice(0)) match.leave();
  await until(() => hosts.size === 0);
});
afterAll(async () => (await server.close(), remove()));

/** Runs frames of 1/60 s on the server and the clients alike, however long they really take. */
async function until(isDone, each?) {
  while (!isDone()) {
    each?.();
    for (const host of hosts) host.advance(1 / 60);
    for (const bot of bots) bot.game.current.advance(1 / 60);
    await pause(each ? 16 : 4);
  }
}

/** Joins the room of another bot, or a new one by its name. */
async function join(other = 'party', url = server.url, options = {}) {
  const enter = (client) => (other.room ? client.joinById(other.room.roomId) : client.create(other));
  let isOver = false;
  const joining = joinAsBot(url, { levels, ...options }, enter, { inputDelay: 0 });
  joining.catch(() => undefined).then(() => (isOver = true));
  await until(() => isOver);
  bots = [...bots, await joining];
  return joining;
}

/** Expects players to get through two more checksums. */
async function expectPlaying(...players) {
  const steps = players.map(({ match }) => match.confirmedStep + 60);
  await until(() => players.every(({ match }, at) => match.confirmedStep > steps[at] || match.status === 'ended'));
  for (const { match, cause } of players)
    expect([match.status, match.desyncs, cause]).toEqual(['playing', 0, undefined]);
}

test('four players behind a bad line, of whom one drops, lose no press; the recording plays alike', async () => {
  const proxies = await Promise.all([1, 2, 3, 4].map((seed) => startProxy(server.port, BAD_LINE, seed)));
  for (const { url } of proxies) await join(bots[0], url);
  const host = hostOf(bots[0]);
  expect(bots.map(({ room }) => host.playerOf(room))).toEqual([1, 2, 3, 4]);
  await expect(new Client(server.url).joinById(host.roomId)).rejects.toThrow();
  const hands = bots.map((_, at) => new KeyboardBot(at + 1));
  const statuses = new Set();
  let frames = 0;
  await until(
    () => frames >= 300 && bots[1].match.status !== 'reconnecting',
    () => {
      hands.forEach((hand, at) => hand.play(bots[at].game.current.input));
      statuses.add(bots[1].match.status);
      if (++frames === 100) proxies[1].cut();
    },
  );
  const presses = hands.map((hand) => hand.presses);
  await until(() => presses.every((count, at) => questOf(host.game).presses[at + 1] >= count));
  await expectPlaying(...bots);
  expect([...statuses]).toEqual(['playing', 'reconnecting']);
  host.endMatch('Time is up.');
  await until(() => bots.every(({ cause }) => cause));
  expect(bots.map(({ cause }) => cause)).toEqual(Array(4).fill('Time is up.'));
  const { recording, presses: counted } = endings.get(host.roomId);
  expect(counted.slice(1, 5)).toEqual(presses);
  const replay = await openGame({ ...game, instance: new Quest(), replay: recording, strict: true });
  for (let step = 0; step < recording.steps; step++) replay.current.step();
  expect(questOf(replay).presses).toEqual(counted);
  for (const proxy of proxies) proxy.close();
});

test('a hook that throws ends its room and no other, and rooms share the map', async () => {
  const [one, two] = [await join(), await join()];
  const [first, second] = [one, two].map((bot) => hostOf(bot).game.current);
  expect([first.map === second.map, first.random.state[0] === second.random.state[0]]).toEqual([true, false]);
  one.game.current.input.press('KeyX');
  one.game.current.input.release('KeyX');
  await until(() => one.cause);
  expect(one.cause).toBe('The game has failed on the server. No such item.');
  await expectPlaying(two);
});

test('10,000 malformed or flooding messages do nothing to the others', async () => {
  const one = await join('brisk');
  const random = randomOf(3);
  const noise = (length) => Uint8Array.from({ length }, () => Math.floor(random() * 256));
  const attempts = [
    (room) => room.sendBytes('lk', noise(1 + Math.floor(random() * 40))),
    (room) => room.sendBytes('lk', Uint8Array.of(2, ...noise(20))),
    (room) => room.sendBytes('lk', Uint8Array.of(3, 1)),
    (room) => room.sendBytes('lk', noise(5000)),
    (room) => room.send('lk', { player: 1 }),
    (room) => room.send('constructor'),
    (room) => room.send('x'.repeat(200)),
    (room) => room.connection.send(Uint8Array.of(13, 0xcb)),
    (room) => room.connection.send(Uint8Array.of(13, ...noise(6))),
    (room) => room.connection.send(Uint8Array.of(17, ...noise(6))),
  ];
  for (const attempt of attempts) {
    const bad = await join(one);
    for (let count = 0; count < 1000; count++) attempt(bad.room);
    await until(() => bad.cause && one.game.current.players.length === 1 && hostOf(one).clients.length === 1);
    bots = [one];
  }
  await expectPlaying(one);
});

test('joinMatch rejects with the cause of a refusal', async () => {
  await expect(join(undefined, server.url, { gameVersion: 3 })).rejects.toThrow('another form of: gameVersion 0');
  await expect(new Client(server.url).create('closing')).rejects.toThrow('The game cannot be saved');
});

test('a room runs by its own clock, and needs no bindings', async () => {
  const instance = new Jumping();
  const bot = await joinAsBot(server.url, { levels, instance }, (client) => {
    instance.level.input.bind('jump', 'KeyJ');
    return client.joinOrCreate('plain');
  });
  bot.game.current.input.press('KeyJ');
  bots.push(bot);
  expect(bot.game.current.players).toEqual([1]);
  await until(() => bot.cause || questOf(hostOf(bot).game).score > 0);
  await expectPlaying(bot);
});

test.each([
  [{ instance: new Quest() }, 'Give a function'],
  [{ maxPlayers: 9 }, 'from 1 to 8'],
  [{ reconnectSeconds: -1 }, 'reconnectSeconds'],
])('levelRoom refuses wrong options: %#', (options, message) => {
  expect(() => levelRoom({ ...game, ...options })).toThrow(message);
});
