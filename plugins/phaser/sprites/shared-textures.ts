import type * as Phaser from 'phaser';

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
