import { chromium } from 'playwright-core';
import { provideChromium } from './install-browsers.js';

/** Starts the browser that tests and benchmarks run in, with WebGL in software. */
export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: provideChromium(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...args],
  });
}
