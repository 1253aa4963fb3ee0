import * as Phaser from 'phaser';
import type { Rect } from '../../geometry/shapes.js';
import { canvasPoint } from '../input/pointer-reader.js';

/** The part of a game's canvas that the player sees, in the canvas's pixels. */
export class GameScreen {
  private area: Readonly<Rect> = { x: 0, y: 0, width: 0, height: 0 };
  /** The sizes that `area` was worked out for. */
  private sizes: readonly number[] = [];

  constructor(private readonly game: Phaser.Game) {}

  /** It is the same object until it changes. */
  get rect(): Readonly<Rect> {
    const { canvas, scale } = this.game;
    // ENVELOP makes the canvas larger than its parent, which crops it.
    const isCropped = scale.scaleMode === Phaser.Scale.ScaleModes.ENVELOP && canvas.isConnected;
    const sizes = [
      canvas.width,
      canvas.height,
      ...(isCropped ? [scale.parentSize.width, scale.parentSize.height] : []),
    ];
    if (sizes.length !== this.sizes.length || sizes.some((size, index): boolean => size !== this.sizes[index])) {
      this.sizes = sizes;
      this.area = (isCropped && this.uncropped()) || { x: 0, y: 0, width: canvas.width, height: canvas.height };
    }
    return this.area;
  }

  private uncropped(): Rect | undefined {
    const { canvas, scale } = this.game;
    const corner = scale.parentIsWindow ? { x: 0, y: 0 } : canvas.parentElement?.getBoundingClientRect();
    if (!corner) return undefined;
    const from = canvasPoint(canvas, { clientX: corner.x, clientY: corner.y });
    const to = canvasPoint(canvas, {
      clientX: corner.x + scale.parentSize.width,
      clientY: corner.y + scale.parentSize.height,
    });
    const width = Math.min(canvas.width, to.x - from.x);
    const height = Math.min(canvas.height, to.y - from.y);
    if (!(width > 0 && height > 0)) return undefined;
    const x = Phaser.Math.Clamp(from.x, 0, canvas.width - width);
    return { x, y: Phaser.Math.Clamp(from.y, 0, canvas.height - height), width, height };
  }
}
