// The server runs the same game as the pages do, and puts the players' inputs in order.
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { levelRoom } from 'phaser-levelkit/server';
import { actors, levels, Rules } from './src/game.js';

// Only this machine can join, until HOST is 0.0.0.0.
const { HOST = '127.0.0.1', PORT = '2567' } = process.env;

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('game', levelRoom({ levels, actors, instance: () => new Rules(), firstLevel: 'garden', maxPlayers: 2 }));
await server.listen(Number(PORT), HOST);
console.log(`The game's server listens on ${HOST}:${PORT}`);
