// Writes the recording that the adventure's title screen plays: npm run record:demo
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const { module: bot } = await runnerImport(fileURLToPath(new URL('bot.ts', import.meta.url)));
const file = new URL('../../../example-game/adventure/assets/demo.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(await bot.recordOpening())}\n`);
