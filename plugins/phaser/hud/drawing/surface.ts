import * as Phaser from 'phaser';
import type { Rect } from '../../../geometry/shapes.js';
import { haveSameItems } from '../../../state/layouts.js';
import type { Picture } from '../../../widgets/painting/picture.js';
import { createCanvas } from '../../create-canvas.js';

/** Canvas sizes are multiples of this, so that a text that grows by a digit keeps its texture. */
const SIZE_STEP = 32;

/** A span, cut to the screen if it is longer than that: a GPU refuses a texture past its limit. */
function cut(start: number, length: number, screenStart: number, screenLength: number): [number, number] {
  return length > screenLength + SIZE_STEP ? [Math.max(start, screenStart), screenLength] : [start, length];
}

/** A Phaser image of a canvas that is painted again only when its picture changes, and not when that only moves. */
export class Surface {
  private held?: {
    context: CanvasRenderingContext2D;
    texture: Phaser.Textures.Texture;
    image: Phaser.GameObjects.Image;
  };
  private inputs: readonly unknown[] = [];

  constructor(private readonly scene: Phaser.Scene) {}

  /** The image that shows a picture; none if that lies off the screen. */
  show(picture: Picture): Phaser.GameObjects.Image | undefined {
    const { x, y, area, isFlat } = picture;
    const { canvas } = this.scene.sys.game;
    const isAcross = x + area.x < canvas.width && x + area.x + area.width > 0 && area.width > 0;
    if (!isAcross || y + area.y >= canvas.height || y + area.y + area.height <= 0 || area.height <= 0) return undefined;
    const [left, width] = isFlat ? [area.x, 1] : cut(area.x, area.width, -x, canvas.width);
    const [top, height] = isFlat ? [area.y, 1] : cut(area.y, area.height, -y, canvas.height);
    const inputs = [left, top, width, height, ...picture.inputs];
    const isPainted = haveSameItems(inputs, this.inputs);
    const image = isPainted && this.held ? this.held.image : this.paint(picture, { x: left, y: top, width, height });
    this.inputs = inputs;
    return image.setPosition(x + left, y + top).setScale(isFlat ? area.width : 1, isFlat ? area.height : 1);
  }

  /** Frees the texture. The surface can show a picture again. */
  clear(): void {
    this.held?.image.destroy();
    this.held?.texture.destroy();
    this.held = undefined;
  }

  private paint(picture: Picture, area: Rect): Phaser.GameObjects.Image {
    const step = picture.isFlat ? 1 : SIZE_STEP;
    const [width, height] = [Math.ceil(area.width / step) * step, Math.ceil(area.height / step) * step];
    if (this.held?.context.canvas.width !== width || this.held.context.canvas.height !== height) this.clear();
    const context = this.held?.context ?? createCanvas(width, height);
    context.clearRect(0, 0, width, height);
    context.save();
    context.imageSmoothingEnabled = this.scene.sys.game.config.antialias;
    // eslint-disable-next-line levelkit/browser-floor -- A hint, which a browser without it ignores.
    context.imageSmoothingQuality = 'high';
    context.translate(-area.x, -area.y);
    picture.paint(context);
    context.restore();
    if (this.held) this.held.texture.source[0].update();
    else {
      // Not in the texture manager's list: no key can clash, and the game's listeners hear nothing of it.
      const texture = new Phaser.Textures.Texture(this.scene.sys.textures, '__LEVELKIT_HUD', context.canvas);
      texture.add('__BASE', 0, 0, 0, width, height);
      this.held = { context, texture, image: new Phaser.GameObjects.Image(this.scene, 0, 0, texture).setOrigin(0) };
    }
    return this.held.image;
  }
}
