import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: fileURLToPath(new URL('..', import.meta.url)),
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/browser/chromium.js',
    setupFiles: 'test/seed.js',
    // Limits that only a hang reaches: browser tests draw in software, on whatever cores there are.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
