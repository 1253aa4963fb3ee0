// Small files for the browser tests of levels and actors.
import { PNG } from 'pngjs';
import { makeMap } from '../maps/make-map.js';

export const FIELD = Array(8).fill('..........');

/** A sheet of 3 × 4 frames of 32 px. A frame's red is 60 × its row + 60, and its blue 60 × its column + 60. */
export function sheetPng() {
  const png = new PNG({ width: 96, height: 128 });
  for (let pixel = 0; pixel < 96 * 128; pixel++) {
    png.data.set([60 + 60 * Math.floor(pixel / 96 / 32), 0, 60 + 60 * Math.floor((pixel % 96) / 32), 255], 4 * pixel);
  }
  return PNG.sync.write(png);
}

/** A map with one `Player`, drawn from the sheet. */
export function playerFiles({ rows = FIELD, cell = [2, 2], objects = [], ...map } = {}) {
  const player = { class: 'Player', cell, properties: { Image: { type: 'file', value: 'art/hero.png' } } };
  return {
    'maps/one.tmx': makeMap(rows, { objects: [player, ...objects], ...map }),
    'maps/art/hero.png': sheetPng(),
  };
}

/** Run in the page: starts that map, on the quicker Canvas renderer by default, and stops the loop. `player` and `level` become globals. */
export async function playMap(config) {
  const { Actor, CircleCollider, Controller, Movement, SpriteAnimation, compose } = LevelKit;
  window.Player = class extends compose(Actor, Movement, CircleCollider, SpriteAnimation, Controller) {};
  await window.startGame({
    config: { type: Phaser.CANVAS, ...config },
    preload: (scene) => scene.load.level('one', 'maps/one.tmx'),
    create(scene) {
      scene.actors.register('Player', window.Player);
      window.level = scene.levels.start('one');
      window.player = scene.actors.first(window.Player);
    },
  });
  window.runFrames(2);
}

/** The colours on screen at some points, as red, green and blue. */
export async function colorsAt(page, ...points) {
  const { data, width } = PNG.sync.read(await page.locator('canvas').screenshot());
  return points.map(([x, y]) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)]);
}
