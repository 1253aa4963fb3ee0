import { join } from 'node:path';
import { expect, test } from 'vitest';
// From the build, since a worker thread cannot run TypeScript.
import { refreshCache } from '../../../dist/node/cache/refresh-cache.js';
import { gridOf, scatteredRows } from '../../pathfinding/cache/reference.js';
import { projectFolder } from '../cli/project-folder.js';

const grid = gridOf(scatteredRows(70, 60, 0.2));

test('reports progress up to the end, and then finds the cache fresh', async () => {
  const { root, read } = projectFolder();
  const target = { path: join(root, 'a.pfd'), grid };
  const reports: { share: number; secondsLeft: number }[] = [];
  expect((await refreshCache(target, { onProgress: (progress) => reports.push(progress) })).state).toBe('built');
  expect(reports[0].share).toBe(0);
  expect(reports[0].secondsLeft).toBeGreaterThan(0);
  expect(reports.at(-1)).toEqual({ share: 1, secondsLeft: 0 });
  expect(await refreshCache(target)).toEqual({ state: 'fresh', bytes: read('a.pfd') });
});

test.each([0, 0.3, 1])('an abort at %d of the work rejects with its reason, and writes nothing', async (abortAt) => {
  const { root, list } = projectFolder();
  const controller = new AbortController();
  const reason = new Error('The map was saved again.');
  const refreshing = refreshCache(
    { path: join(root, 'a.pfd'), grid },
    { signal: controller.signal, onProgress: ({ share }) => share >= abortAt && controller.abort(reason) },
  );
  await expect(refreshing).rejects.toBe(reason);
  expect(list()).toEqual([]);
});
