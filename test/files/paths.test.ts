import { expect, test } from 'vitest';
import { cachePathOf, resolvePath } from '../../plugins/files/paths.js';

test.each([
  ['maps/a.tmx', 'tiles.png', 'maps/tiles.png'],
  ['maps/a.tmx', '..\\art\\[b] #1.png', 'art/[b] #1.png'],
  ['a.tmx', '../../t.tsx', '../../t.tsx'],
  ['/a.tmx', '../t.tsx', '/t.tsx'],
  ['https://cdn.example/maps/a.tmx', '../../t.tsx', 'https://cdn.example/t.tsx'],
  ['maps/a.tmx', 'C:\\art\\t.png', 'C:/art/t.png'],
])('%s names %s, which is %s', (namedBy, reference, expected) => {
  expect(resolvePath(namedBy, reference)).toBe(expected);
});

test('the cache lies beside its map', () => {
  expect(cachePathOf('v1.2/Stage.one.TMX')).toBe('v1.2/Stage.one.pfd');
  expect(cachePathOf('v1.2/stage')).toBe('v1.2/stage.pfd');
});
