// A game for up to four on two maps side by side. Its classes run in a page and in Node.
import { makeMap } from '../../maps/make-map.js';

const BAG = `<widget version="1">
  <vbox name="Bag" origin="50,85" padding="2" bgcolor="#202040" menu="true" hide="true">
    <text>Bag of player {player}</text>
    <button name="Map">Map</button>
    <button name="Potion" control="drink">Potion</button>
  </vbox>
</widget>`;
const SIGN = '<widget version="1"><button name="Help" origin="100,0" shortcut="Pad.Y">Help</button></widget>';
const TAG = '<widget version="1"><text origin="50,100">P{player}</text></widget>';

/** 30 by 20 cells, with a pillar in every fifth. */
const ROWS = Array.from({ length: 20 }, (_, y) => (y % 5 === 4 ? '..#..' : '.....').repeat(6));

export function coopFiles() {
  const hero = (Player, cell) => ({ class: 'Hero', cell, properties: { Player } });
  const rats = [10, 11, 13].map((y) => ({ class: 'Rat', cell: [26, y] }));
  const maps = ['west', 'east'].map((key, index) => ({ fileName: `${key}.tmx`, x: 960 * index, y: 0 }));
  return {
    'land.world': JSON.stringify({ type: 'world', maps }),
    'west.tmx': makeMap(ROWS, {
      objects: [hero(1, [24, 10]), hero(2, [24, 11]), hero(3, [24, 13]), hero(4, [1, 1]), ...rats],
    }),
    'east.tmx': makeMap(ROWS),
    'bag.xml': BAG,
    'sign.xml': SIGN,
    'tag.xml': TAG,
  };
}

/** The actors and the game instance. */
export function coopGame({ Actor, CircleCollider, Controller, GameInstance, Movement, compose }) {
  class Rat extends compose(Actor, CircleCollider) {}

  class Hero extends compose(Actor, Movement, CircleCollider, Controller) {
    radius = 10;
    maxSpeed = 240;
    accel = 1e5;
    decel = 1e5;
    kills = 0;
    potions = 0;
    onBeginPlay() {
      const { scene } = this.level;
      if (scene) this.attach(scene.add.circle(0, 0, 10, [0xff0000, 0xffff00, 0x00ffff, 0xff00ff][this.player - 1]));
      scene?.widgets.follow('tag', this, { player: this.player }, { y: -12 });
    }
    onPress({ control }) {
      if (control === 'drink') this.potions++;
      const near = control === 'attack' ? this.level.collision.overlap({ x: this.x + 20, y: this.y, radius: 4 }) : [];
      for (const rat of near.filter((other) => other instanceof Rat)) (rat.destroy(), this.kills++);
    }
  }

  class Coop extends GameInstance {
    static unsaved = ['bags', 'presses'];
    bags = [];
    presses = [];
    onLevelStart(level) {
      level.input.bind('attack', ['KeyF', 'ShiftRight', 'Pad.X']);
      level.input.bind('bag', ['KeyE', 'Slash', 'Pad.Select']);
      level.input.bind('drink', []);
      level.offerPlayer(['Arrows', 'Enter', 'ShiftRight', 'Slash']);
      for (const pad of ['Pad1', 'Pad2']) level.offerPlayer([pad]);
    }
    onPlayerJoin(player) {
      this.level.effect(({ widgets, levels }) => {
        this.bags[player] = widgets.show('bag', { player }, { player, camera: levels.cameraOf(player) });
        this.bags[player].root.on('press', (event) => this.presses.push(`${event.target.name} ${event.player}`));
      });
    }
    onPress({ control, player }) {
      if (control !== 'bag') return;
      this.level.effect(() => (this.bags[player].get('Bag').hide = !this.bags[player].get('Bag').hide));
    }
  }

  return { actors: { Hero, Rat }, instance: new Coop() };
}

/** Run in the page, once it has `coopGame`: starts the game, recording, and stops the loop. */
export async function playCoop(options) {
  const { actors, instance } = window.coopGame(LevelKit);
  window.coop = instance;
  window.heroes = () => window.scene.actors.ofClass(actors.Hero).sort((a, b) => a.player - b.player);
  await new Promise((resolve, reject) => {
    addEventListener('error', ({ error }) => reject(error));
    instance.onGameStart = () => {
      window.scene = instance.scene;
      instance.hud.get('Help').on('press', ({ player }) => instance.presses.push(`Help ${player}`));
      instance.scene.levels.start('west', { record: true });
      resolve();
    };
    window.game = LevelKit.runGame({
      size: { width: 400, height: 300 },
      fill: true,
      assets: { worlds: { land: 'land.world' }, widgets: { bag: 'bag.xml', sign: 'sign.xml', tag: 'tag.xml' } },
      actors,
      instance,
      firstLevel: 'west',
      hud: 'sign',
      strict: true,
      ...options,
      phaser: { type: Phaser[options.renderer ?? 'CANVAS'], banner: false, audio: { noAudio: true } },
    });
  });
  window.runFrames(2);
}
