// A small game in a temporary folder, with the built package installed in it, and the bundlers run as users run them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { phaserScript } from '../../browser/game-page.js';
import { makeMap } from '../../maps/make-map.js';
import { sheetPng } from '../../phaser/sample-files.js';
import { projectFolder } from '../cli/project-folder.js';

const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));
const MODULES = join(REPOSITORY, 'node_modules');

export const OPEN = Array(7).fill('..........');
/** A wall down column 5, with a gap at the bottom. */
export const WALLED = OPEN.map((row, y) => (y < 6 ? '.....#....' : row));

export const stageMap = (rows, enemyProperties = {}) =>
  makeMap(rows, {
    objects: [
      { class: 'Player', cell: [1, 1], properties: { Image: { type: 'file', value: '../hero.png' } } },
      { class: 'Enemy', cell: [8, 1], properties: enemyProperties },
    ],
  });

export const hudFile = (text) => `<widget version="1"><text name="Title">${text} {score}</text></widget>`;

/** The game's loop is stopped, and the test runs its frames. What `create` has made stays in globals. */
const MAIN = `
import * as Phaser from 'phaser';
import { Actor, Chase, CircleCollider, Controller, LevelKitPlugin, Movement, SpriteAnimation, compose } from 'phaser-levelkit';
class Player extends compose(Actor, Movement, CircleCollider, SpriteAnimation, Controller) {}
class Enemy extends compose(Actor, Movement, CircleCollider, Chase) { active = false; }
window.game = new Phaser.Game({
  type: location.hash === '#webgl' ? Phaser.WEBGL : Phaser.CANVAS,
  width: 320, height: 224, banner: false, audio: { noAudio: true }, physics: { default: 'arcade' },
  plugins: { global: [{ key: 'LevelKit', plugin: LevelKitPlugin, start: true }] },
  scene: {
    preload() {
      this.load.level('stage', 'assets/maps/étage 1.tmx').widget('hud', 'assets/hud.xml');
    },
    create() {
      this.actors.registerAll({ Player, Enemy });
      const level = this.levels.start('stage');
      const [player, enemy] = level.actors.all();
      this.cameras.main.startFollow(player);
      Object.assign(window, { scene: this, level, player, enemy, hud: this.widgets.show('hud', { score: 7 }) });
      setTimeout(() => this.game.loop.stop());
    },
  },
});`;

export const MAP = 'public/assets/maps/étage 1.tmx';
export const CACHE = 'public/assets/maps/étage 1.pfd';

const webpackConfig = (copies) => `
const { levelKit } = require('phaser-levelkit/webpack');
const CopyPlugin = require('copy-webpack-plugin');
module.exports = (env) => ({
  entry: './main.js',
  output: { publicPath: '/game/' },
  externals: { phaser: 'var Phaser' },
  optimization: { minimize: false },
  performance: false,
  plugins: [levelKit(), (${copies} || !env.WEBPACK_SERVE) && new CopyPlugin({ patterns: ['public'] })],
  devServer: ${copies} ? { static: false, hot: false } : { static: { publicPath: '/game/' } },
});`;

const VITE_CONFIG = `
import { levelKit } from 'phaser-levelkit/vite';
export default { base: '/game/', build: { minify: false }, plugins: [levelKit()] };`;

const page = (script) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">
<script src="/game/in-page.js"></script>${script}`;

const webpackSetup = (copies) => ({
  // Phaser 3 comes by script tag, which spares the test the bundling of it.
  files: {
    'webpack.config.cjs': webpackConfig(copies),
    'public/phaser.min.js': phaserScript(3),
    'public/index.html': page('<script src="phaser.min.js"></script><script src="main.js"></script>'),
  },
  serve: ['webpack/bin/webpack.js', 'serve', '--mode', 'development', '--host', '127.0.0.1', '--port', '0'],
  build: ['webpack/bin/webpack.js', '--mode', 'production'],
});

const SETUPS = {
  'webpack with static files': webpackSetup(false),
  'webpack with copied files': webpackSetup(true),
  Vite: {
    files: {
      'vite.config.mjs': VITE_CONFIG,
      'index.html': page('<script type="module" src="/main.js"></script>').replaceAll('/game/', '/'),
    },
    serve: ['vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'],
    build: ['vite/bin/vite.js', 'build'],
  },
};

export const BUNDLERS = Object.keys(SETUPS);

export function gameProject(bundler, files = {}) {
  const setup = SETUPS[bundler];
  const project = projectFolder({
    'package.json': '{}',
    'main.js': MAIN,
    [MAP]: stageMap(OPEN),
    'public/assets/hud.xml': hudFile('Before'),
    'public/assets/hero.png': sheetPng(),
    'public/in-page.js': readFileSync(new URL('../../browser/in-page.js', import.meta.url)),
    ...setup.files,
    ...files,
  });
  // A copy, as bundlers treat a linked package as the game's own source.
  const installed = join(project.root, 'node_modules/phaser-levelkit');
  const filter = (path) => !/\.(map|ts)$/.test(path);
  for (const name of ['package.json', 'dist'])
    cpSync(join(REPOSITORY, name), join(installed, name), { recursive: true, filter });
  const { dependencies } = JSON.parse(readFileSync(join(REPOSITORY, 'package.json'), 'utf8'));
  for (const name of [...Object.keys(dependencies), 'copy-webpack-plugin']) {
    const link = join(project.root, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(MODULES, name), link, 'junction');
  }
  symlinkSync(join(MODULES, 'phaser4'), join(project.root, 'node_modules/phaser'), 'junction');

  function run([script, ...args], env) {
    const options = { cwd: project.root, env: { ...process.env, NODE_ENV: undefined, LEVELKIT_DEBUG: '', ...env } };
    const child = spawn(process.execPath, [join(MODULES, script), ...args], options);
    const running = { output: '', ended: once(child, 'close') };
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (running.output += stripVTControlCharacters(String(text))));
    onTestFinished(async () => {
      child.kill();
      await running.ended;
    });
    return running;
  }

  return {
    ...project,
    /** As Tiled does: writes another file, and renames it. */
    save(path, content) {
      project.write(`${path}.AbCdEf`, content);
      renameSync(join(project.root, `${path}.AbCdEf`), join(project.root, path));
    },
    /** Starts the dev server, and gives the game's URL. */
    async serve(env) {
      const server = run(setup.serve, env);
      let hasEnded = false;
      void server.ended.then(() => (hasEnded = true));
      for (;;) {
        const [origin] = /http:\/\/127\.0\.0\.1:\d+(?=\/)/.exec(server.output) ?? [];
        if (origin) return `${origin}/game/`;
        if (hasEnded) throw new Error(server.output);
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    },
    /** Builds into dist/. */
    async build(env) {
      const build = run(setup.build, env);
      const [code] = await build.ended;
      return { code, output: build.output };
    },
    /** The files in dist/, by their paths on a site that has the game at /game/. */
    builtFiles() {
      const dist = join(project.root, 'dist');
      const names = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.'));
      return Object.fromEntries(
        names.map((name) => [`game/${name.replaceAll('\\', '/')}`, readFileSync(join(dist, name))]),
      );
    },
  };
}
