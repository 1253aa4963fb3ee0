import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { Actor, compose, LevelKitError, Movement } from '../../dist/core.js';
import { openLevel } from '../../dist/node/index.js';
import { makeMap } from '../maps/make-map.js';

class Enemy extends compose(Actor, Movement) {
  update() {
    this.addInput(1, 0);
  }
}

test('the built entries open a level, step it, and route live or by the cache that the command builds', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'levelkit é '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const map = path.join(folder, 'a.tmx');
  writeFileSync(map, makeMap(['..#..', '..#..', '.....'], { objects: [{ class: 'Enemy', cell: [0, 0] }] }));

  const live = await openLevel(map, { actors: { Enemy } });
  live.step();
  expect(live.walls).toEqual([{ x: 64, y: 0, width: 32, height: 64 }]);
  expect(live.actors.first(Enemy).x).toBeGreaterThan(16);

  execFileSync(process.execPath, [path.join(import.meta.dirname, '../../dist/node/cli.js'), 'build', map], {
    stdio: 'pipe',
  });
  const cached = await openLevel(pathToFileURL(map), { actors: { Enemy } });
  const routes = [live, cached].map(({ paths }) => [paths.source, paths.route({ x: 0, y: 0 }, { x: 4, y: 0 }).length]);
  expect(routes).toEqual([
    ['live', 7],
    ['cache', 7],
  ]);

  const strict = await openLevel(map, { actors: { Enemy }, strict: true });
  expect(() => strict.input.isHeld('space')).toThrow('no control "space"');
  await expect(openLevel(map, { strict: true })).rejects.toThrow('"Enemy"');
  await expect(openLevel(path.join(folder, 'b.tmx'))).rejects.toThrow(LevelKitError);
});
