import type * as Phaser from 'phaser';

type Texture = Phaser.Textures.Texture;

/** The frame that shows a rectangle of a texture. It is added when it is first asked for. */
export function cutFrame(texture: Texture, x: number, y: number, width: number, height: number): Phaser.Textures.Frame {
  const name = `levelkit:${x},${y},${width},${height}`;
  if (!texture.has(name)) {
    // Phaser makes the first added frame the texture's default, which would change the game's own use of it.
    const { firstFrame } = texture;
    texture.add(name, 0, x, y, width, height);
    texture.firstFrame = firstFrame;
  }
  return texture.get(name);
}

/** Whether a texture was loaded as one picture, and not as a sheet or an atlas. */
export function isPlainImage({ firstFrame }: Texture): boolean {
  return firstFrame === '__BASE';
}
