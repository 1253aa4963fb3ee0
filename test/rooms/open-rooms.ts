import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openGame } from '../../plugins/node/open-level.js';
import { makeMap } from '../maps/make-map.js';

/** A map of 10 by 6 open cells, 320 by 192 pixels, unless `rows` are given. */
export const room = (objects = [], rows = Array(6).fill('.'.repeat(10))) => makeMap(rows, { objects });

/** Writes files to a temporary folder, and opens them as a game: a `.world` as a world, and else each map under its name. */
export async function openRooms(files: Record<string, string>, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'levelkit-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const byKey = (names) => Object.fromEntries(names.map((name) => [name.split('.')[0], join(folder, name)]));
  const worlds = Object.keys(files).filter((name) => name.endsWith('.world'));
  const assets = worlds.length > 0 ? { worlds: byKey(worlds) } : { levels: byKey(Object.keys(files)) };
  const game = await openGame({ ...assets, firstLevel: 'a', strict: true, ...options });
  const run = (steps = 1) => {
    for (let step = 0; step < steps; step++) game.current.step();
  };
  return { game, run };
}
