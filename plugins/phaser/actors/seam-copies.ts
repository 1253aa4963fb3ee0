import type * as Phaser from 'phaser';
import type { Rect } from '../../geometry/shapes.js';
import type { Figure } from './figure.js';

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

  draw(figures: ReadonlyMap<unknown, Figure>, cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void {
    const wasUsed = this.used;
    this.used = 0;
    for (const camera of cameras) {
      const { width, height, centerX, centerY } = camera.worldView;
      // A turned camera sees no further than half its diagonal.
      const isTurned = (camera as { rotation?: number }).rotation !== 0;
      const reachX = (isTurned ? Math.hypot(width, height) : width) / 2;
      const reachY = (isTurned ? Math.hypot(width, height) : height) / 2;
      const view = { x: centerX - reachX, y: centerY - reachY, width: 2 * reachX, height: 2 * reachY };
      for (const figure of figures.values()) if (figure.sprite.willRender(camera)) this.repeat(figure, view, camera.id);
    }
    for (let index = this.used; index < wasUsed; index++) this.pool[index].visible = false;
  }

  destroy(): void {
    for (const copy of this.pool) copy.destroy();
  }

  private repeat(figure: Figure, view: Rect, cameraId: number): void {
    const { x, y, displayWidth, displayHeight } = figure.sprite;
    const { width, height } = this.bounds;
    const reach = Math.abs(displayWidth) + Math.abs(displayHeight);
    const lastColumn = Math.floor((view.x + view.width + reach - x) / width);
    const lastRow = Math.floor((view.y + view.height + reach - y) / height);
    for (let row = Math.ceil((view.y - reach - y) / height); row <= lastRow; row++) {
      for (let column = Math.ceil((view.x - reach - x) / width); column <= lastColumn; column++) {
        if (row !== 0 || column !== 0) this.copy(figure, x + column * width, y + row * height, cameraId);
      }
    }
  }

  private copy(figure: Figure, x: number, y: number, cameraId: number): void {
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
