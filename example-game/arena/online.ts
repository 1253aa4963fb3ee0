import { Client, ErrorCode, MatchMakeError, type Room } from '@colyseus/sdk';

export { joinMatch } from 'phaser-levelkit/online';

/** Enters the room of an id, or opens a new one. Rejects with a sentence for the player. */
export function findRoom(id: string | null): Promise<Room> {
  const client = new Client(`${location.origin}/colyseus`);
  return (id ? client.joinById(encodeURIComponent(id)) : client.create('arena')).catch((error: unknown) => {
    const isShut = error instanceof MatchMakeError && error.code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID;
    throw new Error(isShut ? 'That room is full, or has closed.' : 'No game server answers here, so you play offline.');
  });
}
