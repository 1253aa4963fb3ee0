import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Laps, Topology } from '../../plugins/geometry/looping.js';

const bounds = { x: -8, y: 4, width: 20, height: 12 };
const looping = new Topology({ bounds, isLooping: true });
const flat = new Topology({ bounds, isLooping: false });
const point = fc.record({ x: fc.integer({ min: -60, max: 60 }), y: fc.integer({ min: -60, max: 60 }) });
const reach = fc.nat(40);

function shiftsOf(laps: Laps) {
  const shifts = [];
  while (laps.next()) shifts.push([laps.shiftX + 0, laps.shiftY + 0]);
  return shifts;
}

const steps = Array.from({ length: 41 }, (_, index) => index - 20);
const allShifts = steps.flatMap((row) => steps.map((column) => [column * bounds.width, row * bounds.height]));

describe('looping', () => {
  it('wraps points and shortens offsets only on a loop', () => {
    const [wrapped, kept] = [
      { x: 12, y: 3 },
      { x: 12, y: 3 },
    ];
    looping.wrap(wrapped);
    flat.wrap(kept);
    expect(wrapped).toEqual({ x: -8, y: 15 });
    expect(kept).toEqual({ x: 12, y: 3 });
    expect([looping.offsetX(17), looping.offsetY(-11), flat.offsetX(17), flat.offsetY(-11)]).toEqual([-3, 1, 17, -11]);
  });

  it('walks the laps that trying every lap finds', () => {
    const laps = new Laps(looping);
    const single = new Laps(flat);
    const property = fc.property(point, point, reach, reach, (spot, centre, reachX, reachY) => {
      laps.overlapping(centre, reachX, reachY);
      expect(shiftsOf(laps)).toEqual(
        allShifts.filter(
          ([x, y]) =>
            bounds.x + x <= centre.x + reachX &&
            bounds.x + x + bounds.width > centre.x - reachX &&
            bounds.y + y <= centre.y + reachY &&
            bounds.y + y + bounds.height > centre.y - reachY,
        ),
      );
      const isShown = ([x, y]: number[]) =>
        Math.abs(spot.x + x - centre.x) <= reachX && Math.abs(spot.y + y - centre.y) <= reachY;
      laps.showing(spot, centre, reachX, reachY);
      expect(shiftsOf(laps)).toEqual(allShifts.filter(isShown));
      single.showing(spot, centre, reachX, reachY);
      expect(shiftsOf(single)).toEqual([[0, 0]].filter(isShown));
      single.overlapping(centre, reachX, reachY);
      expect(shiftsOf(single)).toEqual([[0, 0]]);
    });
    fc.assert(property, { seed: 1 });
  });
});
