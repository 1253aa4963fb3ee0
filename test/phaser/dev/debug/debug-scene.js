// A level with something for each overlay.
import { makeMap } from '../../../maps/make-map.js';

const ROWS = Array.from({ length: 7 }, (_, y) => (y < 5 ? '.....#....' : '..........'));

export const sceneFiles = (rows = ROWS, map = {}) => ({
  'one.tmx': makeMap(rows, {
    objects: [
      { class: 'Player', cell: [1, 1] },
      { class: 'Enemy', cell: [8, 1] },
    ],
    ...map,
  }),
});

/** Run in the page: starts the level and stops the loop. `level`, `player`, `enemy` and `debug` become globals. */
export async function playScene({ options = { debug: true }, config } = {}) {
  const { Actor, Chase, CircleCollider, Controller, Movement, compose } = LevelKit;
  class Player extends compose(Actor, Movement, CircleCollider, Controller) {}
  class Enemy extends compose(Actor, Movement, CircleCollider, Chase) {}
  const scene = await window.startGame({
    options: options && { seed: 1, ...options },
    config: { type: Phaser.CANVAS, width: 320, height: 224, ...config },
    preload: (scene) => scene.load.level('one', 'one.tmx'),
  });
  window.runFrames(0);
  scene.actors.registerAll({ Player, Enemy });
  const level = scene.levels.start('one');
  Object.assign(window, { level, player: level.actors.first(Player), enemy: level.actors.first(Enemy) });
  window.debug = scene.levels.debug;
}
