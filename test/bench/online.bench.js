// Online play, on real Colyseus servers behind a proxy that delays. Each server is a process of its own.
import { Encoder, schema, t } from '@colyseus/schema';
import { openGame } from '../../dist/node/index.js';
import { adventure, HeightsQuest } from '../online/adventure.js';
import { actors, forkServer, joinAsBot, pause, questOf, runFrames } from '../online/colyseus.js';
import { writeMaps } from '../online/maps.js';
import { BAD_LINE, KeyboardBot } from '../online/party-game.js';
import { startProxy } from '../online/proxy.js';
import { joinLightly } from './light-bot.js';
import { printTable, printTarget } from './report.js';

const LINE = { ping: 150 };
const ACTIONS = ['left', 'right', 'up', 'down'];

/** Never rests: one turns a stick, and the other walks with the keys and aims with the mouse. */
const HANDS = {
  keyboard: (seed) => new KeyboardBot(seed),
  sticks: (seed) => ({
    play(input) {
      const angle = (seed += 0.05);
      const tilts = { Left: -Math.cos(angle), Right: Math.cos(angle), Up: -Math.sin(angle), Down: Math.sin(angle) };
      for (const [side, tilt] of Object.entries(tilts)) input.push(`Pad.LeftStick${side}`, Math.max(0, tilt));
    },
  }),
  mouse: (seed, keys = new KeyboardBot(seed)) => ({
    play(input) {
      keys.play(input);
      Object.assign(input.pointer, { x: 400 + 200 * Math.cos((seed += 0.05)), y: 400 + 200 * Math.sin(seed) });
    },
  }),
};

function runFor(seconds, frame) {
  const end = performance.now() + 1000 * seconds;
  return runFrames(() => performance.now() > end, frame);
}

/** In milliseconds. Unlike the clock, it does not count what other processes take. */
function cpuTimeOf(act) {
  const before = process.cpuUsage();
  act();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

async function badLine(levels, seconds) {
  const server = await forkServer({ game: { levels }, quest: { monsters: 20 } });
  const players = [];
  for (const seed of [1, 2, 3, 4]) {
    const proxy = await startProxy(server.port, BAD_LINE, seed);
    const enter = (client) => (seed > 1 ? client.joinById(players[0].room.roomId) : client.create('party'));
    players.push({ ...(await joinAsBot(proxy.url, { levels }, enter)), proxy, hand: new KeyboardBot(seed) });
  }
  const advance = (elapsed) => players.forEach(({ game }) => game.current.advance(elapsed));
  await runFor(
    seconds,
    (elapsed) => (players.forEach(({ game, hand }) => hand.play(game.current.input)), advance(elapsed)),
  );
  await runFor(3, advance);
  const [{ presses }] = (await server.report()).games;
  const rows = players.map(({ match: { player, status, confirmedStep, desyncs, rewinds, ping }, hand }) => ({
    ...{ player, status, confirmedStep, desyncs, rewinds, ping },
    presses: hand.presses,
    'on the server': presses[player],
  }));
  printTable(rows);
  const isWhole = (row) => row.status === 'playing' && row.desyncs === 0 && row.presses === row['on the server'];
  printTarget(
    rows.every(isWhole),
    `no desync and no lost press in ${seconds} s at 150 ± 30 ms, with 2% of messages stalled`,
  );
  for (const { match, proxy } of players) [match.leave(), proxy.close()];
  server.kill();
}

/** One whole client at 150 ms, and three light ones. */
async function playFour(levels, quest, device, seconds, options) {
  const server = await forkServer({ game: { levels }, quest });
  const proxy = await startProxy(server.port, LINE);
  const { game, match, room } = await joinAsBot(proxy.url, { levels }, (client) => client.create('party'), options);
  const others = [];
  for (const seed of [2, 3, 4]) others.push(await joinLightly(server.url, game, room.roomId, HANDS[device](seed)));
  const hand = HANDS[device](1);
  const times = [];
  const frame = (elapsed) => {
    for (const other of others) other.frame();
    hand.play(game.current.input);
    times.push(cpuTimeOf(() => game.current.advance(elapsed)));
  };
  await runFor(4, frame);
  const [{ up, down }, { confirmedStep, rewinds }] = [proxy.bytes, match];
  times.length = 0;
  await runFor(seconds, frame);
  const played = (match.confirmedStep - confirmedStep) / 60;
  const result = {
    up: (proxy.bytes.up - up) / played,
    down: (proxy.bytes.down - down) / played,
    ms: (mean(times) * times.length) / played / 60,
    worst: Math.max(...times),
    rewinds: (match.rewinds - rewinds) / played,
    inputDelay: match.inputDelay,
    isWhole: match.status === 'playing' && match.desyncs === 0,
  };
  match.leave();
  await Promise.all(others.map((other) => other.room.leave()));
  proxy.close();
  server.kill();
  return result;
}

/** The same four players on one sofa. The function that it gives runs a frame. */
async function openOffline(levels, monsters) {
  const { current: level } = await openGame({ levels, actors, firstLevel: 'field', instance: questOf({ monsters }) });
  const hands = [1, 2, 3, 4].map((seed) => [seed > 1 ? level.addPlayer([`Pad${seed}`]) : 1, new KeyboardBot(seed)]);
  const frame = () => {
    for (const [player, hand] of hands) hand.play(level.inputOf(player));
    return cpuTimeOf(() => level.advance(1 / 60));
  };
  return { level, frame };
}

/** The bytes a second of Colyseus's own way: four fields of each actor, at its default of 20 patches a second. */
async function schemaBytes(levels, monsters) {
  const Body = schema({ x: t.float32(), y: t.float32(), velocityX: t.float32(), velocityY: t.float32() }, 'Body');
  const state = new (schema({ bodies: t.map(Body) }, 'State'))();
  Encoder.BUFFER_SIZE = 1 << 20;
  const encoder = new Encoder(state);
  const { level, frame } = await openOffline(levels, monsters);
  let bytes = 0;
  for (let patch = 0; patch <= 100; patch++) {
    for (let step = 0; step < 3; step++) frame();
    for (const { actorId, x, y, velocityX, velocityY } of level.actors.all()) {
      if (!state.bodies.has(`${actorId}`)) state.bodies.set(`${actorId}`, new Body());
      Object.assign(state.bodies.get(`${actorId}`), { x, y, velocityX, velocityY });
    }
    const { length } = encoder.encode();
    encoder.discardChanges();
    if (patch > 0) bytes += length;
  }
  return bytes / 5;
}

async function bandwidth(levels, seconds) {
  const rows = [];
  for (const [device, monsters] of [
    ['keyboard', 10],
    ['keyboard', 1000],
    ['sticks', 10],
    ['mouse', 10],
  ]) {
    const { up, down, isWhole } = await playFour(levels, { monsters, aims: device === 'mouse' }, device, seconds);
    rows.push({
      device,
      monsters,
      'B/s down': down,
      'B/s up': up,
      'Schema, B/s down': await schemaBytes(levels, monsters),
    });
    if (device === 'keyboard')
      printTarget(isWhole && down <= 1000 && up <= 500, `at most 1 kB/s down and 0.5 up, with ${monsters} enemies`);
  }
  printTable(rows);
}

async function clientCpu(levels, seconds) {
  const rows = [];
  for (const [monsters, most] of [
    [200, 3],
    [1000, 8],
  ]) {
    const { frame } = await openOffline(levels, monsters);
    const times = [];
    await runFor(4, frame);
    await runFor(seconds, () => times.push(frame()));
    for (const inputDelay of [undefined, 0]) {
      const online = await playFour(levels, { monsters }, 'keyboard', seconds, { inputDelay });
      const ratio = online.ms / mean(times);
      rows.push({
        chasers: monsters,
        'input delay': `${online.inputDelay}, ${inputDelay === 0 ? 'fixed' : 'by itself'}`,
        'rewinds/s': online.rewinds,
        'offline ms': mean(times),
        'offline worst': Math.max(...times),
        'online ms': online.ms,
        'online worst': online.worst,
        ratio,
      });
      if (inputDelay !== 0)
        printTarget(
          online.isWhole && ratio < most,
          `under ${most} times an offline frame's CPU, with ${monsters} chasers`,
        );
    }
  }
  printTable(rows);
}

async function joining() {
  const server = await forkServer({ isAdventure: true });
  const options = () => ({ ...adventure, instance: new HeightsQuest() });
  const first = await joinAsBot(server.url, options(), (client) => client.create('party'));
  await runFor(2, (elapsed) => first.game.current.advance(elapsed));
  const proxy = await startProxy(server.port, LINE);
  const { game, match, joinMs } = await joinAsBot(proxy.url, options(), (client) => client.joinById(first.room.roomId));
  const rows = [{ what: `joining "${game.current.key}"`, ms: joinMs, kB: proxy.bytes.down / 1000 }];
  const frame = (elapsed) => [first.game, game].forEach(({ current }) => current.advance(elapsed));
  await runFor(1, frame);
  const [start, { down }] = [performance.now(), proxy.bytes];
  proxy.cut();
  await runFrames(() => match.status !== 'playing', frame);
  await runFrames(() => match.status !== 'reconnecting', frame);
  rows.push({ what: 'reconnecting', ms: performance.now() - start, kB: (proxy.bytes.down - down) / 1000 });
  await runFor(2, frame);
  printTable(rows);
  const isWhole = match.status === 'playing' && match.desyncs === 0;
  for (const { what, ms, kB } of rows)
    printTarget(isWhole && ms <= 1000 && kB <= 30, `${what} at 150 ms within 1 s and 30 kB`);
  for (const each of [match, first.match]) each.leave();
  proxy.close();
  server.kill();
}

async function manyRooms(count, seconds, record) {
  const server = await forkServer({ isAdventure: true, game: { record } });
  const game = await openGame({ ...adventure, instance: new HeightsQuest() });
  const bots = [];
  for (let at = 0; at < 4 * count; at++) {
    bots.push(
      await joinLightly(server.url, game, at % 4 > 0 && bots.at(-1).room.roomId, new KeyboardBot(at + 1, ACTIONS)),
    );
  }
  const frame = () => bots.forEach((bot) => bot.frame());
  await runFor(4, frame);
  const [before, start] = [await server.report(), performance.now()];
  await runFor(seconds, frame);
  const [after, elapsed] = [await server.report(), (performance.now() - start) / 1000];
  const steps = after.games.map((each, at) => each.steps - before.games[at].steps);
  const stepMs = (after.cpuMs - before.cpuMs) / (mean(steps) * count);
  const speed = Math.min(...steps) / elapsed / 60;
  printTable([
    {
      rooms: after.games.length,
      'slowest speed': speed,
      'CPU ms a step': stepMs,
      'share of a core': (stepMs * 60 * count) / 1000,
    },
  ]);
  printTarget(
    after.games.length === count && speed > 0.98,
    `${count} four-player rooms of the adventure at full speed${record ? ', recorded' : ''}`,
  );
  await Promise.all(bots.map(({ room }) => room.leave()));
  server.kill();
}

export default async function run({ scene, short }) {
  const { levels, remove } = writeMaps(64);
  // Colyseus's SDK tells of each connection that ends.
  const { info } = console;
  console.info = () => undefined;
  const seconds = short ? 6 : 30;
  const scenes = {
    bytes: () => bandwidth(levels, seconds),
    cpu: () => clientCpu(levels, seconds),
    joining,
    rooms: () => manyRooms(60, seconds, false),
    'recorded-rooms': () => manyRooms(60, seconds, true),
    'bad-line': () => badLine(levels, short ? 15 : 600),
  };
  for (const name of scene ?? Object.keys(scenes)) {
    await scenes[name]();
    await pause(100);
  }
  remove();
  console.info = info;
}
