import * as Phaser from 'phaser';
import { Campaign } from '../campaign.js';
import { readStart } from '../rules/start.js';
import { showHelp } from './help-scene.js';

/** A menu in front of a map that is only scenery. */
export class TitleScene extends Phaser.Scene {
  create(): void {
    this.levels.instance = undefined;
    this.levels.start('title');
    this.cameras.main.setOrigin(0).setZoom(2);

    const { stage, lives, problems } = readStart(location.search);
    const hud = this.widgets.show('title', { stage, problems: problems.join('\n'), hasProblems: problems.length > 0 });
    hud.get('Play').on('press', () => this.scene.start('stage', new Campaign({ stage, lives })));
    hud.get('Help').on('press', () => showHelp(this));
  }
}
