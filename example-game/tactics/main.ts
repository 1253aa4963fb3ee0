import { runGame } from 'phaser-levelkit';
import { Battle, MAPS } from './battle.js';
import { actors } from './units.js';

const game = runGame({
  size: { width: 1280, height: 720 },
  fill: true,
  camera: 'none',
  assets: {
    levels: Object.fromEntries(MAPS.map((key) => [key, `assets/${key}.tmx`])),
    widgets: { hud: 'assets/hud.xml' },
    images: { spark: 'assets/spark.png' },
    spritesheets: {
      units: { url: 'assets/units.png', frameWidth: 88, frameHeight: 104 },
      health: { url: 'assets/health.png', frameWidth: 72, frameHeight: 16 },
    },
  },
  actors,
  instance: new Battle(),
  firstLevel: MAPS[0],
  hud: 'hud',
  strict: true,
  phaser: { parent: 'game', backgroundColor: '#2c2a48', audio: { noAudio: true } },
});

// For the browser's console.
Object.assign(window, { game });
