import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** The tests that need the built package, the built site or a browser. All others run on the source alone. */
const BUILT = ['test/{docs,example-game,node,package,phaser}/**/*.test.ts'];

const shared = {
  root: fileURLToPath(new URL('..', import.meta.url)),
  setupFiles: 'test/seed.js',
  // Limits that only a hang reaches: browser tests draw in software, on whatever cores there are.
  testTimeout: 180_000,
  hookTimeout: 180_000,
};

export default defineConfig({
  test: {
    root: shared.root,
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      { test: { ...shared, name: 'unit', include: ['test/**/*.test.ts'], exclude: BUILT } },
      { test: { ...shared, name: 'built', include: BUILT, globalSetup: 'test/browser/install-browsers.js' } },
    ],
  },
});
