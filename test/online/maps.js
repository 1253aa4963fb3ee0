import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { makeMap } from '../maps/make-map.js';
import { fieldRows } from './party-game.js';

/** Writes the party game's two maps to a new folder. `levels` has their files by key. */
export function writeMaps(side = 20) {
  const folder = mkdtempSync(path.join(tmpdir(), 'levelkit-online-'));
  const levels = { field: path.join(folder, 'field.tmx'), cave: path.join(folder, 'cave.tmx') };
  writeFileSync(levels.field, makeMap(fieldRows(side)));
  writeFileSync(levels.cave, makeMap(fieldRows(14)));
  return { folder, levels, remove: () => rmSync(folder, { recursive: true, force: true }) };
}
