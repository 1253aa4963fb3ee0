// Finds the browsers that tests and benchmarks run in, and installs those that are missing.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

const CHROMIUMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const FIREFOXES = ['firefox-esr', 'firefox', 'firefox.exe'];
/** The Debian packages of SpiderMonkey's shell and JavaScriptCore's. */
const SHELLS = { js102: 'libmozjs-102-dev', jsc: 'libjavascriptcoregtk-4.0-bin' };

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

function chosenBy(variable) {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} names ${chosen}, which does not exist.`);
  return chosen;
}

const isDebianRoot = () => onPath(['apt-get']) && process.getuid?.() === 0;
const fromDebian = (name) => `apt-get update && apt-get install -y ${name}`;

function install(command) {
  console.log(`A program is missing. Running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** The path of Chromium or Chrome. */
export function provideChromium() {
  const find = () => chosenBy('CHROME_PATH') || (onPath(CHROMIUMS) ?? [chromium.executablePath()].find(existsSync));
  if (!find()) install(isDebianRoot() ? fromDebian('chromium') : 'npx playwright-core install chromium');
  return find();
}

/** The path of Firefox; undefined where there is none and only the user could install one. */
export function provideFirefox() {
  const find = () => chosenBy('FIREFOX_PATH') || onPath(FIREFOXES);
  if (!find() && isDebianRoot()) install(fromDebian('firefox-esr'));
  return find();
}

/** The path of Redis's server; undefined where there is none and only the user could install one. */
export function provideRedis() {
  if (!onPath(['redis-server']) && isDebianRoot()) install(fromDebian('redis-server'));
  return onPath(['redis-server']);
}

/** The path of an engine's shell; undefined where there is none, and this system has no package of it to install. */
export function provideShell(name) {
  const isOffered = () => execSync(`apt-get update >&2 && apt-cache search -n '^${SHELLS[name]}$'`).length > 0;
  if (!onPath([name]) && isDebianRoot() && isOffered()) install(fromDebian(SHELLS[name]));
  return onPath([name]);
}

/** Runs once before the tests, so that they do not race to install. */
export function setup() {
  provideChromium();
  provideFirefox();
  provideRedis();
  Object.keys(SHELLS).forEach(provideShell);
}
