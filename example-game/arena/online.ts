import { Client, ErrorCode, type Room } from '@colyseus/sdk';

export { joinMatch } from 'phaser-levelkit/online';

/** Enters the room of an id, or opens a new one. Rejects with a sentence for the player. */
export function findRoom(id: string | null): Promise<Room> {
  const client = new Client(`${location.origin}/colyseus`);
  return (id ? client.joinById(encodeURIComponent(id)) : client.create('arena')).catch(
    ({ code }: { code?: number }) => {
      if (code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID) throw new Error('That room is full, or has closed.');
      throw new Error('No game server answers here, so you play offline.');
    },
  );
}
