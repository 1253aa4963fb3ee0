import * as Phaser from 'phaser';

/** Adds textures to a game under keys that nothing else has, and takes them out again. */
export class MapTextures {
  private readonly prefix: string = `levelkit-map-${Phaser.Utils.String.UUID()}-`;
  private readonly owned: Set<Phaser.Textures.Texture> = new Set();
  private count: number = 0;

  constructor(private readonly game: Phaser.Game) {}

  add(source: HTMLCanvasElement | Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper): Phaser.Textures.Texture {
    const { textures } = this.game;
    const key = `${this.prefix}${this.count++}`;
    // Unlike `addCanvas`, `addImage` keeps no second copy of the pixels.
    const texture = (
      source instanceof HTMLCanvasElement
        ? textures.addImage(key, source as unknown as HTMLImageElement)
        : textures.addGLTexture(key, source)
    ) as Phaser.Textures.Texture;
    this.owned.add(texture);
    return texture;
  }

  remove(texture: Phaser.Textures.Texture): void {
    // A game that ends destroys all its textures, which leaves them without a source.
    if (this.owned.delete(texture) && texture.source.length > 0) this.game.textures.remove(texture);
  }

  destroy(): void {
    for (const texture of this.owned) this.remove(texture);
  }
}
