// Real Colyseus servers and clients on loopback, with the built package.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Server } from '@colyseus/core';
import { Client } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import * as core from 'phaser-levelkit/core';
import { openGame } from 'phaser-levelkit/node';
import { joinMatch } from 'phaser-levelkit/online';
import WebSocket from 'ws';
import { partyGame } from './party-game.js';

// Node 20 has none, and the SDK needs one to reconnect.
globalThis.WebSocket ??= WebSocket;

export const { actors, Quest } = partyGame(core);

export const questOf = (fields) => Object.assign(new Quest(), fields);

/** Serves room classes by name. A process can have one such server at a time. */
export async function startServer(rooms, options = {}, port = 0) {
  const transport = new WebSocketTransport({ pingInterval: 0 });
  const server = new Server({ transport, greet: false, gracefullyShutdown: false, ...options });
  for (const [name, Room] of Object.entries(rooms)) server.define(name, Room);
  await server.listen(port, '127.0.0.1');
  ({ port } = transport.server.address());
  return { port, url: `http://127.0.0.1:${port}`, close: () => server.gracefullyShutdown(false) };
}

/** Runs serve.js. `report` gives its CPU time, and the game instance and steps of each room. */
export async function forkServer(options) {
  const child = fork(fileURLToPath(new URL('serve.js', import.meta.url)), [JSON.stringify(options)], { execArgv: [] });
  const exit = once(child, 'exit').then(() => [undefined]);
  const next = async () =>
    (await Promise.race([once(child, 'message'), exit]))[0] ?? Promise.reject(new Error('The server has ended.'));
  return { ...(await next()), report: () => (child.send('report'), next()), kill: () => child.kill('SIGKILL') };
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A player in Node. `enter` gets the SDK's client, and gives a room. */
export async function joinAsBot(url, options, enter, matchOptions) {
  const game = await openGame({ actors, firstLevel: 'field', instance: new Quest(), ...options });
  const start = performance.now();
  const room = await enter(new Client(url));
  const match = await joinMatch(game, room, matchOptions);
  const bot = { game, room, match, joinMs: performance.now() - start };
  match.ended.then((cause) => (bot.cause = cause));
  return bot;
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Calls `frame` with the real seconds since the last, about 60 times a second, until `isDone`. */
export async function runFrames(isDone, frame) {
  for (let last = performance.now(), due = last; !(await isDone());) {
    due = Math.max(due + 1000 / 60, performance.now());
    await pause(due - performance.now());
    const now = performance.now();
    frame((now - last) / 1000);
    last = now;
  }
}
