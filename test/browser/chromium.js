// Finds the browser that tests and benchmarks run in, and installs one where there is none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  return chosen || (onPath(NAMES) ?? [chromium.executablePath()].find(existsSync));
}

function installChromium() {
  const isDebian = onPath(['apt-get']) && process.getuid?.() === 0;
  const command = isDebian ? 'apt-get update && apt-get install -y chromium' : 'npx playwright-core install chromium';
  console.log(`No Chromium or Chrome on PATH or in CHROME_PATH. Running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** Runs once before the tests, so that they do not race to install. */
export function setup() {
  if (!findChromium()) installChromium();
}

export function launchChromium(args = []) {
  setup();
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...args],
  });
}
