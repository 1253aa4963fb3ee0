import { runGame } from 'phaser-levelkit';
import { actors } from './actors/index.js';
import { savable } from './actors/savable.js';
import { Lobby } from './lobby.js';
import { Roundup } from './roundup.js';
import { Screens } from './screens.js';
import { MAPS } from './stages.js';

class ShownRoundup extends Roundup {
  override onGameStart(): void {
    new Screens(this).start();
    new Lobby(this).start();
  }
}

const game = runGame({
  size: { width: 1280, height: 720 },
  fill: true,
  assets: {
    levels: MAPS,
    widgets: { hud: 'assets/hud.xml' },
    images: {
      player: 'assets/sprites/player.png',
      player2: 'assets/sprites/player2.png',
      player3: 'assets/sprites/player3.png',
      player4: 'assets/sprites/player4.png',
      slime: 'assets/sprites/slime.png',
      imp: 'assets/sprites/imp.png',
      bat: 'assets/sprites/bat.png',
      droplet: 'assets/sprites/droplet.png',
      blot: 'assets/sprites/blot.png',
      logo: 'assets/sprites/logo.png',
    },
    spritesheets: {
      net: { url: 'assets/sprites/net.png', frameWidth: 168 },
      specks: { url: 'assets/sprites/specks.png', frameWidth: 8 },
      plate: { url: 'assets/sprites/plate.png', frameWidth: 16 },
      gate: { url: 'assets/sprites/gate.png', frameWidth: 48, frameHeight: 32 },
      hearts: { url: 'assets/sprites/hearts.png', frameWidth: 45, frameHeight: 8 },
    },
  },
  actors,
  savable,
  instance: new ShownRoundup(),
  firstLevel: 'title',
  hud: 'hud',
  strict: true,
  phaser: {
    parent: 'game',
    scale: { fullscreenTarget: 'game' },
    pixelArt: true,
    backgroundColor: '#1a1426',
    audio: { noAudio: true },
  },
});

// For the browser's console.
Object.assign(window, { game });
