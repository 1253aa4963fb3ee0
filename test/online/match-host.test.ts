import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { ByteWriter } from '../../plugins/online/bytes.js';
import { emptyFrame, FrameWriter } from '../../plugins/online/frame-stream.js';
import { UP } from '../../plugins/online/protocol.js';
import { writeMaps } from './maps.js';
import { openTable } from './table.js';

const { levels, remove } = writeMaps();
afterAll(remove);

const key = (control, more = {}) => ({ control, key: '', pad: 0, ...more });
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** A message for each of these frames, all meant for one step. */
function inputs(frames, step = 0) {
  const writer = new FrameWriter();
  return frames.map((frame, at) => {
    const out = new ByteWriter(UP.input).count(at === 0 ? step : 0);
    writer.frame(out, { ...emptyFrame(2), ...frame });
    return out.finish();
  });
}

test.each([
  ['longer than 4000 bytes', [new Uint8Array(4001)]],
  ['150 messages a second', times(700, () => Uint8Array.of(UP.ping, 0))],
  ['16000 bytes a second', times(20, () => Uint8Array.of(UP.ping, ...new Uint8Array(3900)))],
  ['controls in a frame is past the limit of 32', inputs([{ held: times(33, (at) => key(`a${at}`)) }])],
  ['2000 frames wait', times(2, () => Uint8Array.of(UP.input, ...new Uint8Array(2400)))],
  ['600 steps ahead', inputs([{}], 1000)],
  ['different controls', inputs(times(40, (row) => ({ held: times(30, (at) => key(`${row}.${at}`)) })))],
  ['name is longer than 64', inputs([{ held: [key('x'.repeat(65))] }])],
  ['key is longer than 32', inputs([{ held: [key('KeyA', { key: 'x'.repeat(33) })] }])],
  ['a name that none can have', inputs([{ held: [key('__proto__')] }])],
  ['pad is past', inputs([{ held: [key('Pad.A', { pad: 256 })] }])],
  ['tilt is past', inputs([{ values: [[key('Pad.A'), 2]] }])],
  ['pointer is past', inputs([{ pointer: { x: 2e9, y: 0 } }])],
  ['saves a second', times(9, () => Uint8Array.of(UP.astray))],
  ['cut short', [Uint8Array.of(UP.input, 200)]],
  ['out of turn', [Uint8Array.of(UP.join)]],
])('a client is dropped for "%s", and the room plays on', async (cause, messages) => {
  const table = await openTable({ levels });
  const [good, bad] = [await table.join(), await table.join()];
  for (const message of messages) bad.up.send(message);
  await table.run(40);
  expect(bad.cause).toContain(cause);
  expect([good.match.status, good.match.desyncs, good.level.players]).toEqual(['playing', 0, [1]]);
});

test('no bytes from one client fail the room or lead another astray', async () => {
  const table = await openTable({ levels });
  const good = await table.join();
  const socket = { send: () => undefined, close: () => undefined };
  const body = fc.array(fc.oneof({ arbitrary: fc.nat(3), weight: 6 }, fc.nat(31), fc.nat(255)), { maxLength: 14 });
  let taken = 0;
  for (const bytes of fc.sample(body, 600)) {
    const seat = Object.assign(table.host.seat(socket), { isPlaying: true });
    seat.connection.isGreeted = true;
    table.host.receive(seat, Uint8Array.of(UP.input, ...bytes));
    if (table.host.has(seat) && ++taken) await table.run(2);
    table.host.unseat(seat);
  }
  await table.run(40);
  expect(taken).toBeGreaterThan(10);
  expect([good.match.status, good.match.desyncs]).toEqual(['playing', 0]);
});
