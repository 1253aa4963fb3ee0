// A player that speaks the protocol and runs no game, so that hundreds fit beside the server that is measured.
import { Client } from '@colyseus/sdk';
import { InputSource } from '../../dist/input/input-source.js';
import { Input } from '../../dist/input/input.js';
import { ByteWriter } from '../../dist/online/bytes.js';
import { identityOf } from '../../dist/online/identity.js';
import { CHANNEL, DOWN, UP } from '../../dist/online/protocol.js';
import { Uplink } from '../../dist/online/uplink.js';

/** `game` is one that `openGame` gave. Call `frame` sixty times a second; its frames are late, and so count at once. */
export async function joinLightly(url, game, roomId, hand) {
  const client = new Client(url);
  const room = await (roomId ? client.joinById(roomId) : client.create('party'));
  const send = (message) => room.sendBytes(CHANNEL, message.finish());
  const welcomed = new Promise((resolve, reject) => {
    room.onMessage(CHANNEL, (bytes) =>
      bytes[0] === DOWN.end ? reject(new Error(Buffer.from(bytes).toString())) : resolve(),
    );
  });
  send([...identityOf(game).keys()].reduce((out, hash) => out.count(hash), new ByteWriter(UP.identity)));
  send(new ByteWriter(UP.join));
  await welcomed;
  const input = new Input(new InputSource());
  const uplink = new Uplink(1, [], send);
  for (const name of hand.keys ?? []) input.source.local.acceptName(name);
  let step = 0;
  const frame = () => {
    hand.play(input);
    uplink.note(++step, input.source.local.take()[0], true);
    if (step % 15 === 0) send(new ByteWriter(UP.ping).count(0));
  };
  return { room, frame };
}
