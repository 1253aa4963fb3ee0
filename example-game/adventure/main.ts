import { runGame } from 'phaser-levelkit';
import { actors } from './actors/index.js';
import { EmberHollow } from './ember-hollow.js';

const IMAGES = ['hero', 'boar', 'frog', 'guard', 'golem', 'coin', 'heart', 'ember', 'block', 'shadow'];
const SOUNDS = ['sword', 'hit', 'hurt', 'cut', 'bomb', 'pickup', 'chest', 'door', 'talk', 'win'];

const game = runGame({
  size: { width: 208, height: 208 },
  fill: true,
  assets: {
    worlds: { overworld: 'assets/maps/overworld.world' },
    levels: { cave: 'assets/maps/cave.tmx' },
    widgets: { hud: 'assets/hud.xml', tag: 'assets/tag.xml' },
    images: Object.fromEntries(IMAGES.map((key) => [key, `assets/sprites/${key}.png`])),
    spritesheets: {
      'hero-attack': { url: 'assets/sprites/hero-attack.png', frameWidth: 48 },
      villager: { url: 'assets/sprites/villager.png', frameWidth: 24 },
      bomb: { url: 'assets/sprites/bomb.png', frameWidth: 16 },
      chest: { url: 'assets/sprites/chest.png', frameWidth: 16 },
      plate: { url: 'assets/sprites/plate.png', frameWidth: 16 },
      gate: { url: 'assets/sprites/gate.png', frameWidth: 32 },
      beacon: { url: 'assets/sprites/beacon.png', frameWidth: 32, frameHeight: 48 },
      slash: { url: 'assets/sprites/slash.png', frameWidth: 32 },
      blast: { url: 'assets/sprites/blast.png', frameWidth: 64 },
      puff: { url: 'assets/sprites/puff.png', frameWidth: 24 },
      specks: { url: 'assets/sprites/specks.png', frameWidth: 8 },
      emotes: { url: 'assets/sprites/emotes.png', frameWidth: 12, frameHeight: 14 },
      items: { url: 'assets/ui/items.png', frameWidth: 16 },
      touch: { url: 'assets/ui/touch.png', frameWidth: 16 },
      hearts: { url: 'assets/ui/hearts.png', frameWidth: 11, frameHeight: 10 },
      portrait: { url: 'assets/ui/portrait.png', frameWidth: 20 },
    },
    audio: {
      ...Object.fromEntries(SOUNDS.map((key) => [key, `assets/sounds/${key}.wav`])),
      music: ['assets/sounds/music.ogg', 'assets/sounds/music.mp3'],
    },
    other: (load) => void load.json('demo', 'assets/demo.json'),
  },
  actors,
  instance: new EmberHollow(),
  firstLevel: 'village',
  hud: 'hud',
  strict: true,
  phaser: { parent: 'game', pixelArt: true, backgroundColor: '#1a1426' },
});

// For the browser's console.
Object.assign(window, { game });
