// A server in a process of its own, for `forkServer`. It ends with its parent.
import { logger, matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { levelRoom } from 'phaser-levelkit/server';
import { actors, questOf, startServer } from './colyseus.js';

const { game, quest, port, redis, isAdventure } = JSON.parse(process.argv[2]);
const rooms = new Set();
const { adventure, HeightsQuest } = isAdventure ? await import('./adventure.js') : {};
const instance = () => (isAdventure ? new HeightsQuest() : questOf(quest));
class Party extends levelRoom({ actors, firstLevel: 'field', ...game, ...adventure, instance }) {
  async onCreate() {
    await super.onCreate();
    rooms.add(this);
  }
  onDispose() {
    rooms.delete(this);
    return super.onDispose();
  }
}
const shared = redis && {
  presence: new RedisPresence(redis),
  driver: new RedisDriver(redis),
  publicAddress: `127.0.0.1:${port}`,
  // Each process makes the rooms that it is asked for, so that a test knows where they are.
  selectProcessIdToCreateRoom: () => matchMaker.processId,
};
logger.info = () => undefined;
const server = await startServer({ party: Party }, shared, port);
process.on('disconnect', () => process.exit());
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const games = [...rooms].map(({ game: { current } }) => ({ steps: current.stepCount, ...current.setup.instance }));
  process.send({ cpuMs: (user + system) / 1000, games });
});
process.send({ port: server.port, url: server.url });
