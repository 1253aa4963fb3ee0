// Has Tiled's rasterizer draw the sample maps into fixtures/. The pictures there are from Tiled 1.8.2.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ART, SAMPLES, TEXT_SAMPLE } from './sample-maps.js';

const folder = mkdtempSync(path.join(tmpdir(), 'levelkit-'));
const mapFile = path.join(folder, 'map.tmx');
for (const [name, bytes] of Object.entries(ART)) writeFileSync(path.join(folder, name), bytes);
for (const [name, { map, twin = map }] of Object.entries({ ...SAMPLES, text: { map: TEXT_SAMPLE } })) {
  writeFileSync(mapFile, twin);
  const picture = path.join(import.meta.dirname, 'fixtures', `${name}.png`);
  execFileSync('tmxrasterizer', ['--no-smoothing', mapFile, picture], {
    env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
  });
}
rmSync(folder, { recursive: true });
