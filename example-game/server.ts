// The examples' game server, which `npm start` starts. An example goes online with a room.ts in its folder:
// `export default levelRoom({ ... })`. Its page joins the room that has the folder's name, at /colyseus of its own origin.
import { existsSync, readdirSync } from 'node:fs';
import { Server, type Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

const port = Number(process.env.GAME_PORT ?? 2567);
const server = new Server({ transport: new WebSocketTransport(), greet: false });
const names: string[] = [];

for (const name of readdirSync(new URL('.', import.meta.url))) {
  const file = new URL(`${name}/room.ts`, import.meta.url);
  if (!existsSync(file)) continue;
  server.define(name, ((await import(file.href)) as { default: new () => Room }).default);
  names.push(name);
}

await server.listen(port, 'localhost');
console.log(`The game server is at http://localhost:${port}/, with the rooms: ${names.join(', ') || 'none'}.`);
