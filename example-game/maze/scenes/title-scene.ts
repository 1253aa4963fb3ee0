import * as Phaser from 'phaser';
import type { Hud } from 'phaser-levelkit';
import { Campaign } from '../campaign.js';
import { readStart } from '../rules/start.js';
import { showHelp } from './help-scene.js';
import { switchScene } from './switch-scene.js';

/** A menu in front of a map that is only scenery. */
export class TitleScene extends Phaser.Scene {
  declare private hud: Hud;

  create(): void {
    // The instance belongs to the Game, and the last campaign should not hear of this map.
    this.levels.instance = undefined;
    this.levels.start('title');
    this.cameras.main.setOrigin(0).setZoom(2);

    const { stage, lives, problems } = readStart(location.search);
    this.hud = this.widgets.show('title', { stage, problems: problems.join('\n'), hasProblems: problems.length > 0 });
    this.hud.get('Play').on('press', () => switchScene(this, 'stage', new Campaign({ stage, lives })));
    this.hud.get('Help').on('press', () => showHelp(this));
  }
}
