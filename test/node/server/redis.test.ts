import { spawn } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { provideRedis } from '../../browser/install-browsers.js';
import { forkServer, freePort, joinAsBot, runFrames } from '../../online/colyseus.js';
import { writeMaps } from '../../online/maps.js';

const redisPath = provideRedis();

async function startRedis(dir) {
  const port = await freePort();
  const redis = spawn(redisPath, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', dir]);
  onTestFinished(() => void redis.kill());
  await new Promise((resolve, reject) => {
    redis.stdout.on('data', (text) => /Ready to accept/.test(text) && resolve());
    redis.on('exit', () => reject(new Error('redis-server has ended.')));
  });
  return `redis://127.0.0.1:${port}`;
}

test.runIf(redisPath)("two processes take each other's joins, and one plays on when the other is killed", async () => {
  vi.spyOn(console, 'info').mockImplementation(() => undefined);
  const { levels, folder, remove } = writeMaps();
  onTestFinished(remove);
  const redis = await startRedis(folder);
  const servers = [];
  for (const at of [0, 1]) {
    servers[at] = await forkServer({ game: { levels, reconnectSeconds: 1 }, redis, port: await freePort() });
    onTestFinished(() => void servers[at].kill());
  }
  const parties = [];
  for (const [own, other] of [servers, servers.toReversed()]) {
    const first = await joinAsBot(own.url, { levels }, (client) => client.create('party'));
    parties.push([first, await joinAsBot(other.url, { levels }, (client) => client.joinById(first.room.roomId))]);
  }
  const reports = await Promise.all(servers.map(({ report }) => report()));
  expect(reports.map(({ games }) => games.map(({ comings }) => comings))).toEqual([[[1, 2]], [[1, 2]]]);

  const [lost, safe] = parties;
  const frame = (seconds) => parties.flat().forEach(({ game }) => game.current.advance(seconds));
  servers[0].kill();
  await runFrames(() => lost.every(({ cause }) => cause), frame);
  // On Node 22 the match's own watch ends it before Colyseus gives up reconnecting.
  for (const { cause } of lost)
    expect(cause).toMatch(/^The (?:connection to the server is lost|server does not answer)/);
  const step = Math.max(...safe.map(({ match }) => match.confirmedStep));
  await runFrames(() => safe.every(({ match, cause }) => cause || match.confirmedStep > step + 60), frame);
  expect(safe.map(({ match }) => [match.status, match.desyncs])).toEqual(Array(2).fill(['playing', 0]));
  for (const { match } of safe) match.leave();
});
