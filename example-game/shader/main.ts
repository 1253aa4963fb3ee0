import * as Phaser from 'phaser';
import { runGame, ShaderActor } from 'phaser-levelkit';

/** Tiled sets the uniforms `speed`, `melt` and `paint`. This class adds one that changes. */
class LitScene extends ShaderActor {
  override update(): void {
    const { x, y } = this.level.input.pointer;
    const within = (share: number): number => Math.max(-1, Math.min(1, 2 * share));
    this.uniforms.lamp = [within((x - this.x) / this.width), within((this.y - y) / this.height)];
  }
}

const game = runGame({
  size: { width: 1120, height: 640 },
  assets: { levels: { gallery: 'assets/gallery.tmx' }, widgets: { captions: 'assets/captions.xml' } },
  actors: { LitScene },
  firstLevel: 'gallery',
  hud: 'captions',
  strict: true,
  // Shaders need WebGL. By default, Phaser would go on without it.
  phaser: { parent: 'game', type: Phaser.WEBGL },
});

// For the browser's console.
Object.assign(window, { game });
