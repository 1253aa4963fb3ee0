import { Client, ErrorCode, MatchMakeError } from '@colyseus/sdk';
import { joinMatch } from 'phaser-levelkit/online';
import type { Lobby } from '../lobby.js';
import type { Roundup } from '../roundup.js';

/** Plays in the room of an id, or in a new one, and then goes on offline. Ends with a sentence for the player. */
export async function playOnline(game: Roundup, lobby: Lobby, id: string | null): Promise<string> {
  const client = new Client(`${location.origin}/colyseus`);
  const room = await (id ? client.joinById(encodeURIComponent(id)) : client.create('arena')).catch((error: unknown) => {
    const isShut = error instanceof MatchMakeError && error.code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID;
    throw new Error(isShut ? 'That room is full, or has closed.' : 'No game server answers here, so you play offline.');
  });
  try {
    const match = await joinMatch(game.scene.levels, room);
    lobby.show({ id: room.roomId, leave: () => match.leave(), isReconnecting: () => match.status === 'reconnecting' });
    return await match.ended;
  } finally {
    game.isInRoom = false;
    game.scene.levels.start('title');
  }
}
