// A TCP proxy on loopback that delays what passes, in order.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { lagOf, randomOf } from './party-game.js';

/** `lag` is as for `lagOf`. `bytes` counts all that passes, with the headers of HTTP and WebSocket. */
export async function startProxy(port, lag = {}, seed = 1) {
  const random = randomOf(seed);
  const sockets = new Set();
  const bytes = { up: 0, down: 0 };
  const relay = (from, to, way) => {
    const arrival = lagOf(lag, random);
    const queue = [];
    const pass = () => {
      while (queue[0]?.due <= performance.now()) queue.shift().act();
      if (queue.length > 0) setTimeout(pass, queue[0].due - performance.now());
    };
    const later = (act) => queue.push({ due: arrival(performance.now()), act }) === 1 && setImmediate(pass);
    sockets.add(from);
    from.on('data', (data) => {
      bytes[way] += data.length;
      later(() => to.write(data));
    });
    from.on('close', () => (sockets.delete(from), later(() => to.end())));
    from.on('error', () => undefined);
  };
  const server = createServer({ noDelay: true }, (client) => {
    const target = connect({ port, host: '127.0.0.1', noDelay: true });
    relay(client, target, 'up');
    relay(target, client, 'down');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  /** Breaks every connection. */
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return { url: `http://127.0.0.1:${server.address().port}`, bytes, cut, close: () => (cut(), server.close()) };
}
