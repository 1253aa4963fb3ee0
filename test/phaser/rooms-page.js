// A small adventure in a world of three maps side by side, for the browser test and the benchmark of travel.
import { makeMap } from '../maps/make-map.js';
import { FIELD, sheetPng } from './sample-files.js';

const BAR = '<widget version="1"><bar origin="50,50" width="6" height="3" value="100" fgcolor="#00ffff"/></widget>';

/** The hero starts in `west`, drawn from an image that only that map names. A wall divides `east`. */
export function adventureFiles() {
  const hero = { class: 'Hero', cell: [8, 2], properties: { Image: { type: 'file', value: 'hero.png' } } };
  const chest = { class: 'Chest', gid: 2, x: 64, y: 96, width: 32, height: 32 };
  const maps = ['west', 'middle', 'east'].map((key, index) => ({ fileName: `${key}.tmx`, x: 320 * index, y: 0 }));
  return {
    'maps/land.world': JSON.stringify({ type: 'world', maps: maps.slice(0, 2), patterns: [{ regexp: 'east()()' }] }),
    'maps/land.world.json': JSON.stringify({ type: 'world', maps: maps.slice(2) }),
    'maps/west.tmx': makeMap(FIELD, { objects: [hero] }),
    'maps/middle.tmx': makeMap(FIELD, { objects: [chest, { class: 'Hero', cell: [5, 6] }] }),
    'maps/east.tmx': makeMap(Array(12).fill('..#.......')),
    'maps/hero.png': sheetPng(),
    'bar.xml': BAR,
  };
}

/** Run in the page: starts the game, from the save in `localStorage` if there is one, and stops the loop. */
export function playAdventure() {
  const { Actor, CircleCollider, Controller, GameInstance, Movement, RectCollider, StillImage, compose } = LevelKit;

  class Marked extends compose(Actor, StillImage) {
    onBeginPlay() {
      this.onRestore();
    }
    onRestore() {
      const { scene } = this.level;
      this.attach(scene.add.rectangle(0, 0, 8, 8, 0xffff00), { y: 24 });
      scene.widgets.follow('bar', this, {}, { y: -24 });
    }
  }

  class Hero extends compose(Marked, Movement, CircleCollider, Controller) {
    radius = 10;
    maxSpeed = 480;
    accel = 1e5;
    decel = 1e5;
    bombs = 0;
    onPress({ control }) {
      if (control === 'Space' && this.bombs > 0) this.after(0.1, 'blast', this.level.map.cellAt(this.x + 32, this.y));
    }
    blast({ x, y }) {
      this.bombs--;
      this.level.layer('Ground').setTile(x, y, 1);
      this.level.layer('Collision').setTile(x, y, null);
    }
  }

  class Chest extends compose(Marked, RectCollider) {
    isSensor = true;
    isOpen = false;
    onEnter(hero) {
      if (!this.isOpen) hero.bombs += 3;
      this.isOpen = true;
    }
  }

  return new Promise((resolve, reject) => {
    addEventListener('error', ({ error }) => reject(error));
    class Story extends GameInstance {
      visits = 0;
      onGameStart() {
        if (localStorage.slot) this.scene.levels.restore(localStorage.slot);
      }
      onLevelStart() {
        this.visits++;
      }
      onLevelEnter({ actors, bounds }) {
        Object.assign(window, { story: this, scene: this.scene, hero: actors.first(Hero), Chest });
        const camera = this.scene.cameras.main;
        if (!camera.useBounds) camera.setBounds(0, 0, bounds.width, bounds.height).startFollow(window.hero);
        resolve();
      }
    }
    window.game = LevelKit.runGame({
      size: { width: 320, height: 256 },
      assets: { worlds: { land: 'maps/land.world' }, widgets: { bar: 'bar.xml' } },
      actors: { Hero, Chest },
      instance: new Story(),
      firstLevel: 'west',
      strict: true,
      phaser: { type: Phaser.WEBGL, banner: false, audio: { noAudio: true }, scale: { mode: Phaser.Scale.NONE } },
    });
  }).then(() => window.runFrames(2));
}
