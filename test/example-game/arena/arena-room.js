// The arena's room behind a delaying proxy, at /colyseus of the built site. The test turns the room's clock.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { ArenaRoom } from '../../../example-game/arena/network/room.js';
import { serve } from '../../browser/server.js';
import { startServer } from '../../online/colyseus.js';
import { startProxy } from '../../online/proxy.js';

const HOST = '127.0.0.1';
const portOf = ({ url }) => Number(new URL(url).port);

/** Gives the site's `url`, and the `rooms` that have been opened. */
export async function serveArena(lag) {
  const rooms = [];
  class SteppedRoom extends ArenaRoom {
    async onCreate() {
      await super.onCreate();
      this.setTimestep();
      rooms.push(this);
    }
  }
  const server = await startServer({ arena: SteppedRoom });
  const proxy = await startProxy(server.port, lag);
  const site = await serve({ folder: fileURLToPath(new URL('../../../site', import.meta.url)) });
  const inner = (url) => url.replace(/^\/colyseus/, '');
  const front = createServer((asked, response) => {
    const { url, method, headers } = asked;
    const port = portOf(inner(url) === url ? site : proxy);
    const passed = request({ host: HOST, port, path: inner(url), method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(passed.on('error', () => response.destroy()));
  }).on('upgrade', ({ url, headers }, socket) => {
    const target = connect({ host: HOST, port: portOf(proxy), noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    target.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, target, socket, () => undefined);
  });
  await once(front.listen(0, HOST), 'listening');
  onTestFinished(async () => {
    front.close().closeAllConnections();
    await server.close();
    proxy.close();
    await site.close();
  });
  return { url: `http://${HOST}:${front.address().port}/`, rooms };
}
