import { Actor, StillImage, compose } from 'phaser-levelkit/core';

/** Vim's block cursor, which lies under the hedgehog. */
export class Cursor extends compose(Actor, StillImage) {
  override image: string = 'cursor';
  override layerName: string = 'Cursors';
}

/** What the cursor leaves in each cell that it passes, so that the eye can follow a long walk. */
export class Afterimage extends Cursor {
  override width: number = 16;
  override height: number = 16;
  override alpha: number = 0.7;

  override update(dt: number): void {
    this.alpha -= 2 * dt;
    if (this.alpha <= 0) this.destroy();
  }
}
