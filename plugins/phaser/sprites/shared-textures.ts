import type * as Phaser from 'phaser';
import { createCanvas } from '../create-canvas.js';

/** The texture key of the picture that stands in for a missing one. */
export const PLACEHOLDER = 'levelkit:placeholder';

const PLACEHOLDER_SIZE = 30;

/** Draws the placeholder: a magenta box with a cross. */
export function drawPlaceholder(): HTMLCanvasElement {
  const context = createCanvas(PLACEHOLDER_SIZE, PLACEHOLDER_SIZE);
  Object.assign(context, { fillStyle: '#e0329b', strokeStyle: '#fff', lineWidth: 2 });
  context.fillRect(0, 0, PLACEHOLDER_SIZE, PLACEHOLDER_SIZE);
  const far = PLACEHOLDER_SIZE - 1;
  context.stroke(new Path2D(`M1 1H${far}V${far}H1ZL${far} ${far}M1 ${far}L${far} 1`));
  return context.canvas;
}

/** Textures that stay for as long as any level of the game uses them. */
export class SharedTextures {
  readonly users: Map<string, number> = new Map();

  constructor(private readonly game: Phaser.Game) {}

  /** Makes a texture unless it is there, and returns the call that gives it up. A game's own texture is left alone. */
  use(key: string, make: () => HTMLImageElement | HTMLCanvasElement): () => void {
    const { textures } = this.game;
    const users = this.users.get(key) ?? 0;
    if (users === 0 && textures.exists(key)) return (): void => undefined;
    if (users === 0) textures.addImage(key, make() as HTMLImageElement);
    this.users.set(key, users + 1);
    return (): void => {
      const left = (this.users.get(key) ?? 0) - 1;
      if (left > 0) this.users.set(key, left);
      else if (this.users.delete(key) && textures.exists(key)) textures.remove(key);
    };
  }
}
