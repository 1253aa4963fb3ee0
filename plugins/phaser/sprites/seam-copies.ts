import type * as Phaser from 'phaser';
import type { Rect } from '../../geometry/shapes.js';
import type { ActorSprite } from './actor-sprite.js';
import { forEachRepeat } from './repeats.js';

/** What makes a copy look like its sprite, on Phaser 3 or 4. */
const LOOKS: readonly string[] = [
  ...['rotation', 'scaleX', 'scaleY', 'flipX', 'flipY', 'displayOriginX', 'displayOriginY', 'alpha', 'blendMode'],
  ...['tintTopLeft', 'tintTopRight', 'tintBottomLeft', 'tintBottomRight'],
];

/** Draws the actors of a looping level again wherever a camera sees past a seam. */
export class SeamCopies {
  private readonly pool: Phaser.GameObjects.Image[] = [];
  private used: number = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly bounds: Readonly<Rect>,
  ) {}

  draw(figures: ReadonlyMap<unknown, ActorSprite>, cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void {
    const wasUsed = this.used;
    this.used = 0;
    for (const camera of cameras) {
      for (const figure of figures.values()) {
        const { sprite } = figure;
        if (!sprite.willRender(camera)) continue;
        const reach = Math.abs(sprite.displayWidth) + Math.abs(sprite.displayHeight);
        forEachRepeat(this.bounds, camera, sprite, reach, (x, y) => {
          if (x !== sprite.x || y !== sprite.y) this.copy(figure, x, y, camera.id);
        });
      }
    }
    for (let index = this.used; index < wasUsed; index++) this.pool[index].visible = false;
  }

  destroy(): void {
    for (const copy of this.pool) copy.destroy();
  }

  private copy(figure: ActorSprite, x: number, y: number, cameraId: number): void {
    const { sprite } = figure;
    const copy = (this.pool[this.used++] ??= this.scene.add.image(x, y, sprite.texture));
    if (copy.frame !== sprite.frame) copy.setTexture(sprite.texture.key, sprite.frame.name);
    for (const look of LOOKS) Reflect.set(copy, look, Reflect.get(sprite, look));
    const fill = 'tintMode' in sprite ? 'tintMode' : 'tintFill';
    Reflect.set(copy, fill, Reflect.get(sprite, fill));
    copy.setPosition(x, y).setVisible(true);
    copy.cameraFilter = ~cameraId;
    // A depth that the game gave the sprite holds for its copies too.
    const depth = sprite.depth >= 0 ? sprite.depth : figure.depthAt(y);
    if (copy.depth !== depth) copy.depth = depth;
  }
}
