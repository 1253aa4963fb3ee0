import type * as Phaser from 'phaser';
import type { Color } from '../../tiled/model.js';
import type { Camera } from './camera-views.js';

/** Gives cameras a map's background colour, and restores their own when the map goes. */
export class Background {
  /** The colour that each camera had, and the one that it was given. */
  private readonly colors: Map<Camera, readonly [own: Phaser.Display.Color, applied: Phaser.Display.Color]> = new Map();

  constructor(private readonly color: Color | undefined) {}

  /** Colours a camera once, so that the game can still give it another colour. */
  applyTo(camera: Camera): void {
    if (!this.color || this.colors.has(camera)) return;
    const { red: r, green: g, blue: b, alpha: a } = this.color;
    const own = camera.backgroundColor;
    this.colors.set(camera, [own, camera.setBackgroundColor({ r, g, b, a }).backgroundColor]);
  }

  destroy(): void {
    for (const [camera, [own, applied]] of this.colors) {
      if (camera.backgroundColor === applied)
        camera.setBackgroundColor({ r: own.red, g: own.green, b: own.blue, a: own.alpha });
    }
    this.colors.clear();
  }
}
