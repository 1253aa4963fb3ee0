// A host and its clients on one clock that the test drives, with messages that are delayed in memory.
import * as core from '../../plugins/core.js';
import { loadGame } from '../../plugins/node/open-level.js';
import { identityOf } from '../../plugins/online/identity.js';
import { MatchClient } from '../../plugins/online/match-client.js';
import { MatchHost } from '../../plugins/online/match-host.js';
import { KEPT, STATELESS } from '../../plugins/state/kept.js';
import { lagOf, partyGame, randomOf } from './party-game.js';

export const { actors, Quest } = partyGame(core);
const FRAME = 1000 / 60;

class Line {
  bytes = 0;
  messages = [];
  constructor(table, lag, deliver) {
    Object.assign(this, { table, deliver, arrival: lagOf(lag, table.random) });
  }
  send(message) {
    this.bytes += message.length;
    this.messages.push({ due: this.arrival(this.table.now), message });
  }
  pass() {
    while (this.messages[0]?.due <= this.table.now) this.deliver(this.messages.shift().message);
  }
}

/** A client. It stands for the scene too, at which a snapshot ends. */
class Player {
  static [KEPT] = STATELESS;
  /** What its effects have played. */
  heard = [];
  warnings = [];
  isHidden = false;
  constructor(table, rooms, lag, options) {
    Object.assign(this, { table, rooms, lag });
    const { create } = rooms.host;
    rooms.host.create = (room) => {
      const level = create(room);
      level.setup.warn = (problem) => this.warnings.push(problem);
      return Object.assign(level, { scene: this });
    };
    const socket = { send: (bytes) => this.up.send(bytes), close: () => table.host.unseat(this.seat) };
    this.match = new MatchClient(rooms, socket, options);
    this.seat = table.host.seat(this.connect());
    this.match.ended.then((cause) => (this.cause = cause));
    this.match.greet();
  }
  get level() {
    return this.rooms.current;
  }
  get quest() {
    return this.level.setup.instance;
  }
  get hero() {
    return this.heroOf(this.match.player);
  }
  heroOf(player) {
    return this.level.actors.all().find((actor) => actor.player === player);
  }
  tap(control) {
    this.level.input.press(control);
    this.level.input.release(control);
  }
  connect() {
    this.up = new Line(this.table, this.lag, (bytes) => this.table.host.receive(this.seat, bytes));
    const down = (this.down = new Line(this.table, this.lag, (bytes) => this.match.receive(bytes)));
    return { send: (bytes) => down.send(bytes), close: () => undefined };
  }
  /** Cuts the connection, with all that is under way. */
  drop() {
    this.up.messages.length = this.down.messages.length = 0;
    this.seat.connection = undefined;
    this.match.drop();
  }
  reconnect() {
    this.seat.connect(this.connect());
    this.match.reconnect();
  }
}

/** `instance` makes the game instance of each machine. */
export async function openTable({ instance = () => new Quest(), ...given }) {
  const options = { actors, firstLevel: 'field', seed: 5, ...given };
  const { rooms, start } = (await loadGame(options))({ ...options, record: true, instance: instance() });
  const table = {
    now: 0,
    random: randomOf(1),
    players: [],
    rooms,
    /** The server's seconds in one of the clients'. */
    speed: 1,
    host: new MatchHost(rooms, start, {
      identity: identityOf(rooms),
      reconnectSeconds: 20,
      onEnd: (cause, error) => Object.assign(table, { cause, error }),
    }),
    get quest() {
      return rooms.current.setup.instance;
    },
    /** Adds a client, and runs until it plays or is refused. */
    async join(lag = {}, { inputDelay = 0, ...other } = {}) {
      const own = { ...options, ...other };
      const game = (await loadGame(own))({ ...own, instance: instance() });
      const player = new Player(table, game.rooms, lag, { inputDelay: inputDelay ?? undefined });
      let isIn = false;
      player.match.joined.then(() => (isIn = true));
      table.players.push(player);
      while (!isIn && !player.cause) {
        if (table.error) throw table.error;
        await table.run(1);
      }
      return player;
    },
    /** Runs frames. `each` is called before every one. */
    async run(frames, each?) {
      for (let frame = 0; frame < frames; frame++) {
        if (table.now > 120_000) throw new Error('What the test waits for does not happen.');
        each?.(frame);
        table.now += FRAME;
        for (const { up } of table.players) up.pass();
        table.host.advance((table.speed * FRAME) / 1000);
        for (const { down } of table.players) down.pass();
        for (const player of table.players) if (!player.isHidden) player.level?.advance(FRAME / 1000);
        await undefined;
      }
    },
  };
  return table;
}
