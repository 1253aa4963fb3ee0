import * as Phaser from 'phaser';
import type { Rect } from '../../../geometry/shapes.js';
import type { PlacedElement } from '../../../widgets/hud-model.js';
import type { Picture } from '../../../widgets/painting/picture.js';
import { Surface } from './surface.js';

/** What draws one element. Box and content are painted apart, so that a change to the one leaves the other. */
export class ElementView {
  /** What it last showed, and at which of its revisions. */
  placed?: PlacedElement = undefined;
  revision: number = 0;
  images: readonly Phaser.GameObjects.Image[] = [];
  /** The opacity of the element's look. */
  alpha: number = 1;
  /** The number of the last painting that needed it. */
  pass: number = 0;
  private readonly box: Surface;
  private readonly content: Surface;
  private sprite?: Phaser.GameObjects.Image;

  constructor(private readonly scene: Phaser.Scene) {
    this.box = new Surface(scene);
    this.content = new Surface(scene);
  }

  showBox(picture: Picture | undefined): Phaser.GameObjects.Image | undefined {
    return picture && this.box.show(picture);
  }

  showContent(picture: Picture | undefined): Phaser.GameObjects.Image | undefined {
    return picture && this.content.show(picture);
  }

  /** Stretches a frame of one of the game's own textures over an area. */
  showFrame(frame: Phaser.Textures.Frame, { x, y, width, height }: Rect): Phaser.GameObjects.Image {
    this.sprite ??= new Phaser.GameObjects.Image(this.scene, 0, 0, '__DEFAULT');
    this.sprite.setFrame(frame).setOrigin(0).setPosition(x, y);
    return this.sprite.setScale(width / frame.realWidth, height / frame.realHeight);
  }

  destroy(): void {
    this.box.clear();
    this.content.clear();
    this.sprite?.destroy();
  }
}
