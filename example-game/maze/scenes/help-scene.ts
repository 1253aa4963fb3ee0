import * as Phaser from 'phaser';
import { switchScene } from './switch-scene.js';

/** Shows the help in place of a scene, which sleeps meanwhile with its level and its HUD. */
export function showHelp(caller: Phaser.Scene): void {
  caller.game.scene.sleep(caller).start('help', { caller });
}

/** The list of motions. */
export class HelpScene extends Phaser.Scene {
  create({ caller }: { caller: Phaser.Scene }): void {
    const hud = this.widgets.show('help');
    hud.get('Back').on('press', () => this.game.scene.stop(this).wake(caller));
    hud.get('Quit').on('press', () => {
      this.game.scene.stop(caller);
      switchScene(this, 'title');
    });
  }
}
