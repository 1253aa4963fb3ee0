import type * as Phaser from 'phaser';
import type { Color } from '../../tiled/model.js';
import type { Camera } from './camera-views.js';

/** Lends cameras a map's background colour. */
export class Background {
  /** The colour that each camera had, and the one that it was given. */
  private readonly loans: Map<Camera, readonly [own: Phaser.Display.Color, lent: Phaser.Display.Color]> = new Map();

  constructor(private readonly color: Color | undefined) {}

  /** Colours a camera once, so that the game can still give it another colour. */
  lendTo(camera: Camera): void {
    if (!this.color || this.loans.has(camera)) return;
    const { red: r, green: g, blue: b, alpha: a } = this.color;
    const own = camera.backgroundColor;
    this.loans.set(camera, [own, camera.setBackgroundColor({ r, g, b, a }).backgroundColor]);
  }

  destroy(): void {
    for (const [camera, [own, lent]] of this.loans) {
      if (camera.backgroundColor === lent)
        camera.setBackgroundColor({ r: own.red, g: own.green, b: own.blue, a: own.alpha });
    }
    this.loans.clear();
  }
}
