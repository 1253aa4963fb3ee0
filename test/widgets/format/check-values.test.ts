import { expect, test } from 'vitest';
import { LevelKitError } from '../../../plugins/errors/levelkit-error.js';
import { hudOf } from '../plain-hud.js';

function nested(wrap) {
  let value = 1;
  for (let depth = 0; depth < 100_000; depth++) value = wrap(value);
  return value;
}
const DEEP = nested((inner) => [inner]);

test.each([
  ['a text', '<text>{a}</text>', DEEP],
  ['a point in a text', '<text>{a}</text>', { x: DEEP, y: 1 }],
  ['an attribute', '<bar value="{a}"/>', DEEP],
  ['a negation', '<bar hide="{!a}"/>', DEEP],
  ['an item', '<list each="{a}"><text>{item}</text></list>', DEEP],
  ['a key', '<list each="{a}" key="id"><bar/></list>', [{ id: DEEP }]],
])('arrays nested 100,000 deep are refused in %s, and change nothing', (_, xml, a) => {
  const hud = hudOf(`<text name="B">{b}</text>${xml}`).set({ b: 1 });
  expect(() => hud.set({ b: 2, a })).toThrow(LevelKitError);
  expect(() => hud.set({ b: 2, a })).toThrow(/:\d: .*limit of 64 levels/);
  expect(hud.get('B').text).toBe('1');
});

test('they are refused as the value of an element too', () => {
  const bar = hudOf('<bar name="A"/>').get('A');
  expect(() => (bar.value = DEEP)).toThrow(LevelKitError);
});

test('data of any depth is taken where no binding writes it out', () => {
  const hud = hudOf('<text name="A">{a.name}</text>');
  expect(hud.set({ a: { name: 'x', arrays: DEEP, records: nested((inner) => ({ inner })) } }).get('A').text).toBe('x');
});

test.each(
  [
    ['limit of 1,000,000 items', Array.from({ length: 40 }).reduce((inner) => [inner, inner], 1)],
    ['an item with no text', JSON.parse('[{"toString":1}]')],
    ['an item with no text', [[Symbol()]]],
  ].map(([message, a]) => [message, () => a]),
)('an array is refused for %s', (message, make) => {
  expect(() => hudOf('<text>{a}</text>').set({ a: make() })).toThrow(message);
});
