import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteReader, ByteWriter } from '../../plugins/online/bytes.js';
import { FrameReader, framesToSend, FrameWriter } from '../../plugins/online/frame-stream.js';

const names = fc.constantFrom('KeyW', 'Pad.A', 'jump', 'kaufen ß', '\ufeffx');
const fields = { control: names, key: fc.constantFrom('', 'w', '😀'), pad: fc.nat(4) };
const control = fc.record({ ...fields, source: names }, { requiredKeys: Object.keys(fields) });
const point = fc.record({ x: fc.double(), y: fc.double({ min: -500, max: 500 }) });
const move = fc.tuple(control, fc.boolean(), fc.option(point, { nil: undefined }));
const frame = fc.record({
  changes: fc.array(
    move.map(([each, isPress, at]) => ({ ...each, isPress, at })),
    { maxLength: 70, size: 'medium' },
  ),
  held: fc.array(control, { maxLength: 2 }),
  values: fc.array(fc.tuple(control, fc.double({ min: 0, max: 1, noNaN: true })), { maxLength: 2 }),
  pointer: point,
  isTouch: fc.boolean(),
});
const step = fc.record({
  players: fc.subarray([1, 2, 3, 8]),
  frame,
  used: fc.nat(),
  checksum: fc.option(fc.nat(2 ** 32 - 1), { nil: undefined }),
});

test('steps arrive as they were sent, and no change is lost in making frames fit', () => {
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const [writer, reader] = [new FrameWriter(), new FrameReader()];
      for (const { players, frame, used, checksum } of steps) {
        expect(framesToSend(frame, 1).flatMap(({ changes }) => changes)).toHaveLength(frame.changes.length);
        const frames = players.map((player) => framesToSend(frame, player)[0]);
        const out = new ByteWriter(0);
        writer.step(out, frames, used, checksum);
        const bytes = new ByteReader(out.finish().subarray(1));
        expect([reader.step(bytes), bytes.hasMore]).toEqual([{ frames, used, checksum }, false]);
      }
    }),
    { numRuns: 40 },
  );
});
