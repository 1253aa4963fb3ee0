import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** The tests that need the built package, the built site or a browser. All others run on the source alone. */
const BUILT = ['test/{docs,example-game,node,package,phaser}/**/*.test.ts'];

/**
 * Vitest reads each imported name through a getter of a slow object, which makes a simulation's tests a fifth longer.
 * This turns the suite's exports into plain values. V8 gives an object fast fields once it serves as a prototype.
 */
const PLAIN_EXPORTS = `
for (const [name, value] of Object.entries(__vite_ssr_exports__)) {
  if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value });
}
for (let heir = Object.create(__vite_ssr_exports__), read = 0; read < 20; read++) heir.nothing;`;

const plainExports = {
  name: 'plain-exports',
  enforce: 'post',
  transform: { filter: { id: /\/plugins\/.*\.ts$/ }, handler: (code) => ({ code: code + PLAIN_EXPORTS, map: null }) },
};

const shared = {
  root: fileURLToPath(new URL('..', import.meta.url)),
  setupFiles: 'test/seed.js',
  // Random games make much garbage.
  execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
  // Limits that only a hang reaches: browser tests draw in software, on whatever cores there are.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 120_000 } },
};

export default defineConfig({
  test: {
    root: shared.root,
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      { plugins: [plainExports], test: { ...shared, name: 'unit', include: ['test/**/*.test.ts'], exclude: BUILT } },
      { test: { ...shared, name: 'built', include: BUILT, globalSetup: 'test/browser/install-browsers.js' } },
    ],
  },
});
