import * as Phaser from 'phaser';
import type { Rect } from '../../../geometry/shapes.js';
import { intersection } from '../../../widgets/layout/box.js';
import { updateCamera } from '../../internals.js';
import type { HudView } from './hud-view.js';

/**
 * Draws a scene's HUDs straight after the scene, through a camera of its own. Neither that camera nor the images are in
 * the scene's lists, so HUDs are untouched by the scene's cameras, and show exactly when and where the scene does.
 * Images go to the renderer together, up to each scroll, whose content the camera's viewport clips.
 */
export class HudLayer {
  /** From the bottom to the top. */
  readonly views: Set<HudView> = new Set();
  private readonly camera: Phaser.Cameras.Scene2D.Camera;
  private readonly unclipped: Phaser.GameObjects.Image[] = [];
  private readonly onRender: () => void = (): void => this.render();

  constructor(private readonly scene: Phaser.Scene) {
    // About its centre, Phaser 3's camera is half a pixel off on a screen of odd size, which blurs.
    this.camera = new Phaser.Cameras.Scene2D.Camera(0, 0, 1, 1).setScene(scene).setOrigin(0);
    scene.sys.events.on(Phaser.Scenes.Events.RENDER, this.onRender);
  }

  destroy(): void {
    this.scene.sys.events.off(Phaser.Scenes.Events.RENDER, this.onRender);
    this.camera.destroy();
  }

  private render(): void {
    const { unclipped } = this;
    const { width, height } = this.scene.sys.game.canvas;
    const canvas = { x: 0, y: 0, width, height };
    for (const view of this.views) {
      for (const { clip, images } of view.update()) {
        if (!clip) for (const image of images) unclipped.push(image);
        else {
          this.draw(unclipped.splice(0), canvas);
          this.draw(images, intersection({ ...clip, x: clip.x + view.shift.x, y: clip.y + view.shift.y }, canvas));
        }
      }
    }
    this.draw(unclipped, canvas);
    unclipped.length = 0;
  }

  private draw(images: Phaser.GameObjects.Image[], { x, y, width, height }: Rect): void {
    if (images.length === 0 || width === 0 || height === 0) return;
    updateCamera(this.camera.setViewport(x, y, width, height).setScroll(x, y));
    this.scene.sys.game.renderer.render(this.scene, images, this.camera);
  }
}
