import * as Phaser from 'phaser';

/** Shows the help in place of a scene, which sleeps meanwhile with its level and its HUD. */
export function showHelp(caller: Phaser.Scene): void {
  caller.scene.sleep().launch('help', { caller });
}

/** The list of motions. */
export class HelpScene extends Phaser.Scene {
  create({ caller }: { caller: Phaser.Scene }): void {
    const hud = this.widgets.show('help');
    hud.get('Back').on('press', () => this.scene.stop().wake(caller));
    hud.get('Quit').on('press', () => this.scene.stop(caller).start('title'));
  }
}
