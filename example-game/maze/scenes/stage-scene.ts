import * as Phaser from 'phaser';
import type { Hud } from 'phaser-levelkit';
import type { Campaign } from '../campaign.js';
import { showHelp } from './help-scene.js';
import { hudValues } from './hud-values.js';
import { switchScene } from './switch-scene.js';

/** Shows one attempt at a stage. The campaign has the rules; this has the camera, the HUD and the way to other scenes. */
export class StageScene extends Phaser.Scene {
  // Phaser calls create before the first update.
  declare private campaign: Campaign;
  declare private hud: Hud;

  create(campaign: Campaign): void {
    this.levels.instance = this.campaign = campaign;
    this.levels.start(`stage${campaign.stage}`);
    // The map leaves room for the HUD's bars above and below, and for the line numbers on its left.
    this.cameras.main.setOrigin(0).setZoom(2).setScroll(-32, -24);
    // The board is read once, so saving the map in Tiled starts the stage again.
    this.events.off('levelreload').once('levelreload', () => this.scene.restart(campaign));
    const pause = (): void => campaign.awaitMotion();
    this.game.events.on('blur', pause);
    this.events.once('shutdown', () => this.game.events.off('blur', pause));

    this.hud = this.widgets.show('hud', hudValues(campaign));
    this.hud.get('Help').on('press', () => showHelp(this));
    this.hud.get('Quit').on('press', () => switchScene(this, 'title'));
    this.hud.get('Continue').once('press', () => {
      if (campaign.advance()) switchScene(this, 'stage', campaign);
      else switchScene(this, 'title');
    });
  }

  /** The HUD repaints only what has changed, so it can simply be told everything in each frame. */
  override update(): void {
    this.hud.set(hudValues(this.campaign));
  }
}
