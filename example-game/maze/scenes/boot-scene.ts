import * as Phaser from 'phaser';
import { LevelKitPlugin } from 'phaser-levelkit';
import { CAST } from '../actors/cast.js';
import { Afterimage, Cursor } from '../actors/cursor.js';
import { STAGE_COUNT } from '../rules/start.js';

const IMAGES = ['apple', 'green-apple', 'poison', 'heart', 'cursor'];
const SHEETS = ['hedgehog', 'fox', 'wolf', 'ghost', 'wisp'];

/** Installs the plugin and loads everything. Both are the Game's, so the other scenes have nothing to set up. */
export class BootScene extends Phaser.Scene {
  preload(): void {
    this.plugins.install('LevelKit', LevelKitPlugin, true, undefined, { strict: true });

    // The page shows what is reported.
    this.load.on('loaderror', (file: Phaser.Loader.File & { error?: Error }) => {
      reportError(file.error ?? new Error(`${file.src} did not load.`));
    });
    this.load.setPath('assets');
    this.load.level('title', 'maps/title.tmx');
    for (let stage = 1; stage <= STAGE_COUNT; stage++) this.load.level(`stage${stage}`, `maps/stage${stage}.tmx`);
    for (const widget of ['title', 'hud', 'help']) this.load.widget(widget, `${widget}.xml`);
    for (const image of IMAGES) this.load.image(image, `sprites/${image}.png`);
    for (const sheet of SHEETS) this.load.spritesheet(sheet, `sprites/${sheet}.png`, { frameWidth: 16 });
  }

  create(): void {
    this.actors.registerAll(CAST);
    this.actors.registerSavable({ Afterimage, Cursor });
    this.scene.start('title');
  }
}
