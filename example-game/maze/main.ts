import * as Phaser from 'phaser';
import { BootScene } from './scenes/boot-scene.js';
import { HelpScene } from './scenes/help-scene.js';
import { StageScene } from './scenes/stage-scene.js';
import { TitleScene } from './scenes/title-scene.js';

const game = new Phaser.Game({
  parent: 'game',
  width: 1024,
  height: 576,
  backgroundColor: '#1a1426',
  pixelArt: true,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  audio: { noAudio: true },
  scene: [new BootScene('boot'), new TitleScene('title'), new StageScene('stage'), new HelpScene('help')],
});

// For a look inside from the browser's console.
Object.assign(window, { game });
