// `npm start` runs this server, and passes the site's /colyseus on to it.
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ArenaRoom } from './room.js';

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('arena', ArenaRoom);
await server.listen(Number(process.env.GAME_PORT ?? 2567), 'localhost');
