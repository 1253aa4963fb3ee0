import { expect, test } from 'vitest';
import { Actor, compose, Light } from '../../plugins/core.js';
import { OPEN_FIELD, startLevel } from './start-level.js';

const withAmbient = (properties, more?) => startLevel(OPEN_FIELD, { properties, ...more });

test('the map gives the ambient colour, as a colour or as text, and anything else warns', async () => {
  for (const properties of [{ Ambient: { type: 'color', value: '#ff203060' } }, { ambient: ' #203060' }])
    expect((await withAmbient(properties)).level.ambient).toBe(0x203060);
  const unset = await withAmbient({ Ambient: { type: 'color', value: '' } });
  expect([unset.level.ambient, unset.warnings]).toEqual([0xffffff, []]);
  const { level, warnings } = await withAmbient({ Ambient: 'crickets' });
  expect([level.ambient, warnings]).toEqual([0xffffff, [expect.stringContaining('"Ambient" is "crickets"')]]);
  for (const wrong of [NaN, -1, 0.5, '#203060']) expect(() => (level.ambient = wrong)).toThrow('must be a colour');
});

test('ambient and lamps are saved, and ambient changes no checksum', async () => {
  const Lamp = compose(Actor, Light);
  const properties = { LightColor: { type: 'color', value: '#ffff8000' }, LightDirection: 1.5 };
  const options = { actors: { Lamp }, objects: [{ class: 'Lamp', cell: [1, 1], properties }] };
  const { level } = await withAmbient({ Ambient: '#203060' }, options);
  const [untouched, checksum] = [JSON.stringify(level.save()), level.checksum()];
  level.ambient = 0;
  expect(level.checksum()).toBe(checksum);
  const restore = async (saved) => (await withAmbient({ Ambient: '#111111' }, { ...options, saved })).level;
  expect((await restore(untouched)).ambient).toBe(0x111111);
  const restored = await restore(JSON.stringify(level.save()));
  expect(restored.ambient).toBe(0);
  expect(restored.actors.first(Lamp)).toMatchObject({ lightColor: 0xff8000, lightDirection: 1.5 });
});
